//! The words of "Find a better move".

use crate::reversi::coach::Judgement;
use crate::reversi::rules::cell_name;
use crate::reversi::study::quiz::{Answer, Quiz};
use crate::reversi::view::text::Text;
use crate::text::phrases;

phrases! { Text:
    find_better { en: "Find a better move", ja: "もっと良い手を探す", ko: "더 좋은 수 찾기" }
    question_number(n, total) { en: "Mistake {n} of {total}", ja: "悪手 {n}／{total}", ko: "실수 {n}/{total}" }
    ask_better(n, colour, square) {
        en: "At move {n}, {colour} played {square}. Find a better move on the board.",
        ja: "{n}手目、{colour}は{square}に打ちました。盤上でもっと良い手を探してください。",
        ko: "{n}수에서 {colour}{colour/은/는} {square}에 두었습니다. 판에서 더 좋은 수를 찾아보세요.",
    }
    answer_best(square) { en: "Yes! No move is better than {square}.", ja: "正解です。{square}が最善です。", ko: "정답입니다. {square}보다 좋은 수는 없습니다." }
    answer_close(square, best) {
        en: "Yes! {square} is nearly as good as the best move, {best}.",
        ja: "正解です。{square}は最善の{best}に近い手です。",
        ko: "정답입니다. {square}{square/은/는} 최선인 {best}에 가까운 수입니다.",
    }
    answer_played(square) {
        en: "{square} is the move that was played. Try another.",
        ja: "{square}は実際に打った手です。ほかの手を試してください。",
        ko: "{square}{square/은/는} 실전에서 둔 수입니다. 다른 수를 찾아보세요.",
    }
    answer_changes_result(square) {
        en: "{square} comes close, but another move gets a better result. Try again.",
        ja: "{square}は惜しい手ですが、勝敗が変わる手がほかにあります。もう一度どうぞ。",
        ko: "{square}{square/은/는} 아쉬운 수입니다. 승패를 바꾸는 다른 수가 있습니다. 다시 찾아보세요.",
    }
    answer_loses(square, n) {
        en: "{square} loses about {n} discs. Try another.",
        ja: "{square}は約{n}石損です。ほかの手を試してください。",
        ko: "{square}{square/은/는} 약 {n}개 손해입니다. 다른 수를 찾아보세요.",
    }
    answer_worse(square) {
        en: "There are better moves than {square}. Try another.",
        ja: "{square}より良い手があります。ほかの手を試してください。",
        ko: "{square}보다 좋은 수가 있습니다. 다른 수를 찾아보세요.",
    }
    show_answer { en: "Show the answer", ja: "答えを見る", ko: "정답 보기" }
    why { en: "Show why", ja: "理由を見る", ko: "이유 보기" }
    skip { en: "Skip", ja: "飛ばす", ko: "건너뛰기" }
    next_question { en: "Next mistake", ja: "次の悪手へ", ko: "다음 실수" }
    finish { en: "Finish", ja: "終わる", ko: "마치기" }
    ask_again { en: "Ask again", ja: "もう一度解く", ko: "다시 풀기" }
    found_count(n, total) {
        en: "You found a better move for {n} of {total} {total|mistake|mistakes}.",
        ja: "{total}問中{n}問で、もっと良い手を見つけました。",
        ko: "실수 {total}개 중 {n}개에서 더 좋은 수를 찾았습니다.",
    }
}

impl Text {
    pub fn next_mistake(self, is_last: bool) -> &'static str {
        if is_last { self.finish() } else { self.next_question() }
    }

    /// The question about move `number`, what the latest try is worth, or the answer.
    pub fn quiz_remark(
        self,
        number: usize,
        mistake: &Judgement,
        quiz: Quiz,
        answer: Option<Answer>,
    ) -> String {
        let (colour, played) = (self.colour(mistake.colour), cell_name(mistake.played));
        if quiz.is_shown {
            return self
                .with_remark(&self.plays(number, colour, played), Some(self.verdict(mistake)));
        }
        let Some(square) = quiz.attempt.map(cell_name) else {
            return self.ask_better(number, colour, played);
        };
        match answer {
            None => self.working().to_owned(),
            Some(Answer::Best) => self.answer_best(square),
            Some(Answer::Close) => self.answer_close(square, cell_name(mistake.best)),
            Some(Answer::Played) => self.answer_played(square),
            Some(Answer::ChangesResult) => self.answer_changes_result(square),
            Some(Answer::Worse(Some(loss))) => self.answer_loses(square, loss),
            Some(Answer::Worse(None)) => self.answer_worse(square),
        }
    }
}
