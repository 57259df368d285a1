//! The words about lines and variations.

use crate::common::Cell;
use crate::reversi::coach::{Judgement, Score};
use crate::reversi::rules::{Position, cell_name};
use crate::reversi::study::StudiedGame;
use crate::reversi::study::analysis::Analysis;
use crate::reversi::study::lines::{LONGEST, Problem};
use crate::reversi::view::text::{Text, signed};
use crate::text::phrases;

phrases! { Text:
    analyse { en: "Analyse", ja: "検討", ko: "분석" }
    analyses { en: "Analyses", ja: "検討", ko: "분석" }
    how_to_analyse {
        en: "Pick a square to play it, for either side.",
        ja: "マスを選ぶと、どちらの色でも打てます。",
        ko: "칸을 고르면 어느 색이든 둘 수 있습니다.",
    }
    how_to_vary { en: "Pick a square to try a variation.", ja: "マスを選ぶと変化を試せます。", ko: "칸을 골라 변화를 둬 보세요." }
    in_variation(state) { en: "Variation: {state}", ja: "変化：{state}", ko: "변화: {state}" }
    variation { en: "Variation", ja: "変化", ko: "변화" }
    as_played { en: "Game", ja: "本譜", ko: "실전" }
    best_is(square) { en: "The best move is {square}.", ja: "最善手は{square}です。", ko: "최선수는 {square}입니다." }
    best_scores(square, score) { en: "The best move is {square}: {score}.", ja: "最善手は{square}（{score}）です。", ko: "최선수는 {square}({score})입니다." }
    promote { en: "Promote", ja: "本筋にする", ko: "주 수순으로" }
    promote_detail { en: "Make this the main line", ja: "この変化を本筋にします", ko: "이 변화를 주 수순으로 올립니다" }
    delete_detail { en: "Delete this variation", ja: "この変化を削除します", ko: "이 변화를 삭제합니다" }
    variation_deleted { en: "The variation was deleted.", ja: "変化を削除しました。", ko: "변화를 삭제했습니다." }
    leave_variation { en: "Leave variation", ja: "本譜に戻る", ko: "실전으로" }

    played_line { en: "Played line", ja: "打った手の進行", ko: "둔 수의 수순" }
    best_line { en: "Best line", ja: "最善の進行", ko: "최선의 수순" }
    after_played(square) { en: "Best play after {square}, as played", ja: "打った手{square}からの進行", ko: "둔 수 {square} 이후의 수순" }
    after_best(square) { en: "Best play after {square}, the best move", ja: "最善手{square}からの進行", ko: "최선수 {square} 이후의 수순" }
    ends_exactly(colour, lead) {
        en: "With perfect play, {colour} ends on {lead}.",
        ja: "最善を尽くすと、{colour}の最終石差は{lead}です。",
        ko: "최선으로 두면 {colour}의 최종 돌 차이는 {lead}입니다.",
    }
    ends_about(colour, lead) {
        en: "{colour} can expect to end on about {lead}.",
        ja: "{colour}の最終石差は{lead}ほどの見込みです。",
        ko: "{colour}의 최종 돌 차이는 {lead} 정도로 예상됩니다.",
    }
    keep_line { en: "Keep as a variation", ja: "変化として残す", ko: "변화로 남기기" }

    a_mistake { en: "Mistake", ja: "悪手", ko: "실수" }
    your_mistake { en: "Your mistake", ja: "あなたの悪手", ko: "내 실수" }
    their_mistake { en: "Computer's", ja: "相手の悪手", ko: "상대 실수" }

    save_analysis { en: "Save the analysis", ja: "検討を保存", ko: "분석 저장" }
    saving_keeps {
        en: "Variations are kept as you make them. Saving names a copy, which stays until you delete it.",
        ja: "変化は打つたびに残ります。保存すると名前つきのコピーができ、削除するまで残ります。",
        ko: "변화는 둘 때마다 남습니다. 저장하면 이름 붙은 사본이 생기고, 삭제할 때까지 보관됩니다.",
    }
    saved_already {
        en: "This analysis is saved with every change. Another name saves a copy.",
        ja: "この検討は変更のたびに保存されます。別の名前にするとコピーを保存します。",
        ko: "이 분석은 바뀔 때마다 저장됩니다. 다른 이름을 쓰면 사본이 저장됩니다.",
    }
    analysis_saved { en: "Saved. It is under Records.", ja: "「棋譜」に保存しました。", ko: "“기보”에 저장했습니다." }
    saved_analyses { en: "Saved", ja: "保存した検討", ko: "저장한 분석" }
    recent_analyses(n) { en: "Recent (the latest {n} are kept)", ja: "最近の検討（{n}件まで）", ko: "최근 분석({n}개까지 보관)" }
    no_analyses {
        en: "The variations that you play in a review or on the analysis board are kept here.",
        ja: "振り返りや検討で打った変化がここに残ります。",
        ko: "복기나 분석에서 둔 변화가 여기에 보관됩니다.",
    }
    variation_count(n) { en: "{n} {n|variation|variations}", ja: "変化{n}本", ko: "변화 {n}개" }

    lines_too_long(limit) {
        en: "it is longer than {limit} characters",
        ja: "{limit}文字を超えています",
        ko: "{limit}자를 넘습니다",
    }
    no_line(text) {
        en: "“{text}” is not a count of moves, such as 12, or a line, such as 12:c4d3",
        ja: "「{text}」は12のような手数でも、12:c4d3のような変化でもありません",
        ko: "“{text}”은(는) 12와 같은 수의 개수도, 12:c4d3과 같은 변화도 아닙니다",
    }
    beyond_the_end(n) {
        en: "it counts past the end of a line of {n} {n|move|moves}",
        ja: "{n}手しかない手順の先を指しています",
        ko: "{n}수뿐인 수순의 끝을 넘어섭니다",
    }
}

impl Text {
    /// The move of the game that is shown, or else how the position stands.
    pub fn step_heading(self, analysis: &Analysis, played: Option<Cell>) -> String {
        let heading = self.next_in_line(analysis.position(), analysis.study().cursor() + 1, played);
        let is_variation = !analysis.is_in_game() && !analysis.game().is_empty();
        if is_variation { self.in_variation(heading) } else { heading }
    }

    pub fn next_in_line(self, position: &Position, number: usize, next: Option<Cell>) -> String {
        let colour = position.turn().map_or("", |colour| self.colour(colour));
        match (position.outcome(), next) {
            (Some(outcome), _) => self.outcome(&outcome, position),
            (None, Some(cell)) => self.plays(number, colour, cell_name(cell)),
            (None, None) => {
                let passes = position.passed().map(|colour| self.passes(self.colour(colour)));
                passes.chain([self.to_move(colour)]).collect()
            }
        }
    }

    pub fn best_score(self, best: &Score) -> String {
        let square = cell_name(best.cell);
        if best.discs.is_some() {
            self.best_scores(square, self.score(best))
        } else {
            self.best_is(square)
        }
    }

    /// Where a line leaves the mover, if the engine can count in discs.
    pub fn line_end(self, judgement: &Judgement, lead: Option<i32>) -> Option<String> {
        let (colour, lead) = (self.colour(judgement.colour), signed(lead?));
        Some(if judgement.exact {
            self.ends_exactly(colour, lead)
        } else {
            self.ends_about(colour, lead)
        })
    }

    /// For a screen reader: a heading, and what is said under it.
    pub fn with_remark(self, heading: &str, remark: Option<String>) -> String {
        match remark {
            Some(remark) => format!("{}. {remark}", heading.trim_end_matches(['.', '。'])),
            None => heading.to_owned(),
        }
    }

    /// Its name, or else its players, or else its board.
    pub fn study_title(self, studied: &StudiedGame) -> String {
        let labels = studied.labels();
        match (studied.game.name(), studied.seats()) {
            (None, Some(_)) => self.players(&studied.game),
            (None, None) if !labels.black.is_empty() => {
                format!("{} – {}", labels.black, labels.white)
            }
            _ => self.board_title(&studied.game).to_owned(),
        }
    }

    pub fn lines_problem(self, problem: &Problem) -> String {
        match problem {
            Problem::TooLong => self.lines_too_long(LONGEST),
            Problem::Spelling(text) => self.no_line(text),
            Problem::Beyond { moves } => self.beyond_the_end(moves),
            &Problem::Illegal { number, cell, cause } => {
                self.illegal(number, cell_name(cell), self.illegality(cause))
            }
        }
    }
}
