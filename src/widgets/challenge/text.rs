//! The words of challenges.

use super::Described;
use crate::common::challenge::{Attempt, Problem};
use crate::text::{Language, phrases};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ChallengeText(pub Language);

phrases! { ChallengeText:
    challenge { en: "Challenge", ja: "挑戦状", ko: "도전장" }
    challenge_from(name) { en: "Challenge from {name}", ja: "{name}からの挑戦状", ko: "{name}의 도전장" }
    to_beat { en: "To beat", ja: "目標", ko: "목표" }
    second_try { en: "second try", ja: "再挑戦", ko: "재도전" }
    your_second_try { en: "Your second try", ja: "あなたは再挑戦", ko: "나는 재도전" }

    you { en: "You", ja: "あなた", ko: "나" }
    challenger { en: "The challenger", ja: "挑んだ人", ko: "도전한 사람" }
    replier { en: "The friend", ja: "受けた人", ko: "받은 사람" }
    you_win { en: "You win!", ja: "あなたの勝ち！", ko: "이겼습니다!" }
    wins(name) { en: "{name} wins.", ja: "{name}の勝ち。", ko: "{name} 승리." }
    on_a_second_try(verdict) { en: "{verdict} It was a second try.", ja: "{verdict}再挑戦での結果です。", ko: "{verdict} 재도전 결과입니다." }
    tie { en: "It's a tie.", ja: "引き分けです。", ko: "비겼습니다." }
    answered { en: "An answer to a challenge", ja: "挑戦状への返事", ko: "도전장에 대한 답장" }
    answered_by(name) { en: "{name} has answered", ja: "{name}からの返事", ko: "{name}의 답장" }
    try_to_beat(figure) { en: "Try to beat {figure}", ja: "{figure}に挑む", ko: "{figure}에 도전" }

    answer { en: "Answer", ja: "返事する", ko: "답장" }
    challenge_a_friend { en: "Challenge a friend", ja: "友だちに挑戦状を送る", ko: "친구에게 도전장 보내기" }
    friend_gets(figure) {
        en: "Your friend plays this very game, with your {figure} to beat.",
        ja: "友だちは同じゲームで、あなたの記録（{figure}）に挑みます。",
        ko: "친구가 똑같은 게임으로 내 기록({figure})에 도전합니다.",
    }
    send_answer { en: "Send your answer", ja: "返事を送る", ko: "답장 보내기" }
    answer_shows {
        en: "The link shows both results, side by side.",
        ja: "リンクを開くと、2人の結果が並んで表示されます。",
        ko: "링크를 열면 두 결과가 나란히 표시됩니다.",
    }
    sender { en: "From (optional)", ja: "差出人（省略可）", ko: "보내는 사람(선택)" }
    send_link { en: "Send the link", ja: "リンクを送る", ko: "링크 보내기" }

    cut_short {
        en: "the challenge has been cut short, so ask for the whole link again",
        ja: "挑戦状が途中で切れています。リンク全体をもう一度送ってもらってください",
        ko: "도전장이 중간에 잘렸습니다. 링크 전체를 다시 받아 주세요",
    }
    damaged {
        en: "the challenge has been damaged or changed, so ask for the link again",
        ja: "挑戦状が壊れているか、書き換えられています。リンクをもう一度送ってもらってください",
        ko: "도전장이 손상되었거나 바뀌었습니다. 링크를 다시 받아 주세요",
    }
}

impl ChallengeText {
    /// What a game that is played against this target is called.
    pub fn title<O>(self, target: &Attempt<O>) -> String {
        match target.name.as_str() {
            "" => self.challenge().to_owned(),
            name => self.challenge_from(name),
        }
    }

    pub fn problem(self, problem: Problem) -> &'static str {
        match problem {
            Problem::CutShort => self.cut_short(),
            Problem::Damaged => self.damaged(),
        }
    }

    pub(super) fn answer_title<O>(self, answer: &Attempt<O>) -> String {
        match answer.name.as_str() {
            "" => self.answered().to_owned(),
            name => self.answered_by(name),
        }
    }

    pub(super) fn won_by<O>(self, verdict: String, winner: &Attempt<O>) -> String {
        if winner.retry { self.on_a_second_try(verdict) } else { verdict }
    }

    pub(super) fn remarks<O: Described>(self, attempt: &Attempt<O>) -> String {
        let retry = attempt.retry.then(|| self.second_try().to_owned());
        attempt.outcome.remark(self.0).into_iter().chain(retry).collect::<Vec<_>>().join(" · ")
    }
}
