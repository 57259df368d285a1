//! The words of a review.

use super::Text;
use crate::reversi::coach::Judgement;
use crate::reversi::rules::cell_name;
use crate::text::phrases;

phrases! { Text:
    how_to_step {
        en: "Step back through the game, or pick a move below.",
        ja: "一手ずつ戻るか、下から手を選んでください。",
        ko: "한 수씩 되돌아가거나 아래에서 수를 고르세요.",
    }
    reviewing { en: "Moves reviewed", ja: "解析の進み具合", ko: "분석 진행률" }
    forecast { en: "Black's expected lead, move by move", ja: "一手ごとの黒の形勢", ko: "수마다 본 흑의 형세" }
    stone_lead { en: "Black's lead in stones, move by move", ja: "一手ごとの黒の石差", ko: "수마다 본 흑의 돌 차이" }
    accuracy(percent) { en: "Accuracy {percent}%", ja: "正確度 {percent}%", ko: "정확도 {percent}%" }
    key_moves { en: "The moves that mattered most", ja: "勝負を分けた手", ko: "승부를 가른 수" }
    no_mistakes { en: "No move lost anything", ja: "悪手はありません", ko: "손해 본 수가 없습니다" }
    plays(n, colour, square) { en: "Move {n}: {colour} plays {square}", ja: "{n}手目：{colour} {square}", ko: "{n}수: {colour} {square}" }
    was_best { en: "No move was better.", ja: "最善手です。", ko: "최선의 수입니다." }
    lost_exactly(n, best) {
        en: "It loses {n} {n|disc|discs} compared with {best}. ",
        ja: "最善の{best}より{n}石損です。",
        ko: "최선인 {best}보다 {n}개 손해입니다. ",
    }
    lost_about(n, best) {
        en: "It loses about {n} {n|disc|discs} compared with {best}. ",
        ja: "最善の{best}より約{n}石損です。",
        ko: "최선인 {best}보다 약 {n}개 손해입니다. ",
    }
    lost_rank(rank, choices, best) {
        en: "It ranks {rank} of {choices}; {best} was best. ",
        ja: "{choices}手中{rank}番目の手で、最善は{best}でした。",
        ko: "{choices}수 중 {rank}순위이며, 최선은 {best}입니다. ",
    }
    missed_win { en: " The best move would have won.", ja: "最善手なら勝っていました。", ko: " 최선수를 두었다면 이겼습니다." }
    retry { en: "Try again from here", ja: "ここから打ち直す", ko: "여기서 다시 두기" }
    play_on { en: "Play from here", ja: "ここから打つ", ko: "여기서부터 두기" }
    back_to_review { en: "Back to the review", ja: "振り返りに戻る", ko: "복기로 돌아가기" }
    as_puzzle { en: "Find the win", ja: "勝ちを探す", ko: "이기는 수 찾기" }

    key_move { en: "This move", ja: "この手", ko: "이 수" }
    key_line { en: "Expected play, in order", ja: "予想される手順", ko: "예상 수순" }
    key_best { en: "Best move", ja: "最善手", ko: "최선수" }
    key_marked { en: "What the coach means", ja: "コーチが指すマス", ko: "코치가 가리키는 칸" }
    key_last { en: "Last move", ja: "直前の手", ko: "직전 수" }
}

impl Text {
    pub fn verdict(self, judgement: &Judgement) -> String {
        match &judgement.book_moves[..] {
            _ if judgement.is_book => self.was_book().to_owned(),
            [] => self.against_the_best(judgement),
            moves => self.against_the_best(judgement) + &self.leaves_book(self.squares(moves)),
        }
    }

    fn against_the_best(self, judgement: &Judgement) -> String {
        let Some(explanation) = &judgement.explanation else {
            return if judgement.choices == 1 { self.only_move() } else { self.was_best() }
                .to_owned();
        };
        let best = cell_name(judgement.best);
        let loss = match judgement.loss {
            Some(loss) if judgement.exact => self.lost_exactly(loss, best),
            Some(loss) => self.lost_about(loss, best),
            None => self.lost_rank(judgement.rank.unwrap_or_default(), judgement.choices, best),
        };
        loss + &self.reason(explanation) + if judgement.missed_win { self.missed_win() } else { "" }
    }
}
