//! The coach's words: hints, scores, reasons and puzzles.

mod blame;
mod praise;
mod reasons;
mod story;

use super::{Text, signed};
use crate::reversi::coach::{Advice, Score};
use crate::reversi::overlay::Annotation;
use crate::reversi::reducer::Challenge;
use crate::text::phrases;

phrases! { Text:
    working { en: "Thinking…", ja: "考えています…", ko: "생각 중…" }
    scores { en: "Scores", ja: "評価値", ko: "평가값" }
    best_move { en: "best move", ja: "最善手", ko: "최선수" }
    marked { en: "marked", ja: "注目のマス", ko: "표시된 칸" }
    step(n, colour) { en: "step {n}, {colour}", ja: "手順{n}、{colour}", ko: "수순 {n}, {colour}" }
    exactly(lead) { en: "exactly {lead}", ja: "確定{lead}", ko: "확정 {lead}" }
    about(lead) { en: "about {lead}", ja: "予想{lead}", ko: "예상 {lead}" }
    ranked(n) { en: "rank {n}", ja: "{n}番目", ko: "{n}순위" }
    legend_exact {
        en: "Boxed scores are exact: the final lead in discs with perfect play.",
        ja: "枠つきの数字は完全読みの結果で、最善を尽くしたときの最終石差です。",
        ko: "네모 안의 값은 완전 수읽기 결과로, 최선으로 두었을 때의 최종 돌 차이입니다.",
    }
    legend_discs(depth) {
        en: "The expected final lead in discs, {depth} {depth|move|moves} deep",
        ja: "最終石差の予想（{depth}手読み）",
        ko: "예상 최종 돌 차이({depth}수 읽기)",
    }
    legend_ranks(depth) {
        en: "The moves by rank, #1 the best, {depth} {depth|move|moves} deep",
        ja: "良い手の順位。#1が最善（{depth}手読み）",
        ko: "좋은 수의 순위, #1이 최선({depth}수 읽기)",
    }

    play_here(square) { en: "Play {square}. ", ja: "{square}が最善です。", ko: "최선은 {square}입니다. " }
    perfect_win(n) { en: " With perfect play it wins by {n}.", ja: "最善を尽くせば{n}石勝ちです。", ko: " 최선으로 두면 {n}개 차이로 이깁니다." }
    perfect_loss(n) { en: " With perfect play it still loses by {n}.", ja: "最善を尽くしても{n}石負けです。", ko: " 최선으로 두어도 {n}개 차이로 집니다." }
    perfect_draw { en: " With perfect play it draws.", ja: "最善を尽くせば引き分けです。", ko: " 최선으로 두면 비깁니다." }

    grades { en: "Easy,Medium,Hard", ja: "初級,中級,上級", ko: "초급,중급,고급" }
    numbered(grade, n) { en: "{grade} puzzle {n}", ja: "{grade} 第{n}問", ko: "{grade} {n}번 문제" }
    daily { en: "Daily puzzle", ja: "今日の問題", ko: "오늘의 문제" }
    own_puzzle { en: "A missed win", ja: "逃した勝ち", ko: "놓친 승리" }
    defence { en: "Perfect", ja: "完全読み", ko: "완벽 수비" }
    task(colour, n) {
        en: "{colour} to play and win. {n} {n|move wins|moves win}.",
        ja: "{colour}番です。勝てる手は{n}つあります。",
        ko: "{colour} 차례입니다. 이기는 수는 {n}개입니다.",
    }
    next_puzzle { en: "Next puzzle", ja: "次の問題", ko: "다음 문제" }
    show_why { en: "Show me why", ja: "理由を見る", ko: "이유 보기" }
    no_puzzle {
        en: "The link's “board” is no puzzle. It needs two colours, a winning move, and at most 20 empty squares (14 on a custom board).",
        ja: "リンクの「board」は問題になりません。2色で、空きが20マス（変形盤は14マス）以下で、勝てる手が必要です。",
        ko: "링크의 “board” 값은 문제가 될 수 없습니다. 두 가지 색, 20칸(변형 판은 14칸) 이하의 빈칸, 이기는 수가 필요합니다.",
    }
}

impl Text {
    /// What an annotation adds to its square's accessible name.
    pub fn annotation(self, annotation: Annotation) -> String {
        match annotation {
            Annotation::Marked => self.marked().to_owned(),
            Annotation::Step(number, colour) => self.step(number, self.colour(colour)),
            Annotation::Best => self.best_move().to_owned(),
            Annotation::Score(score) => self.score(&score),
        }
    }

    pub fn score(self, score: &Score) -> String {
        match score.discs.map(signed) {
            Some(lead) if score.exact => self.exactly(lead),
            Some(lead) => self.about(lead),
            None => self.ranked(score.rank),
        }
    }

    /// What the overlay's figures mean, and whether they may still change.
    pub fn legend(self, advice: &Advice) -> String {
        let legend = match advice.scores[0] {
            Score { exact: true, .. } => return self.legend_exact().to_owned(),
            Score { discs: Some(_), .. } => self.legend_discs(advice.depth),
            Score { discs: None, .. } => self.legend_ranks(advice.depth),
        };
        legend + if advice.settled { "" } else { "…" }
    }

    pub fn hint(self, advice: &Advice) -> String {
        let best = advice.scores[0];
        self.praise(&advice.explanation)
            + &match best.discs.filter(|_| best.exact) {
                None => String::new(),
                Some(0) => self.perfect_draw().to_owned(),
                Some(lead @ 1..) => self.perfect_win(lead),
                Some(lead) => self.perfect_loss(-lead),
            }
    }

    pub fn challenge(self, challenge: &Challenge) -> String {
        match *challenge {
            Challenge::Numbered(grade, number) => self
                .numbered(self.grades().split(',').nth(grade as usize).unwrap_or_default(), number),
            Challenge::Daily(date) => format!("{} · {date}", self.daily()),
            Challenge::Own(_) => self.own_puzzle().to_owned(),
        }
    }
}
