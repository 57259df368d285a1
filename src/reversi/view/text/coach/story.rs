//! A game in one sentence.

use crate::reversi::coach::{Course, Habit, Review, Story, Theme};
use crate::reversi::view::text::Text;
use crate::text::phrases;

// A story is a clause for its course, and then perhaps one for its habit.
phrases! { Text:
    story_you { en: "You", ja: "あなた", ko: "당신" }
    you_were_ahead(n) { en: "You were ahead until move {n}", ja: "{n}手目まではあなたが優勢でした", ko: "{n}수까지는 앞서 있었습니다" }
    was_ahead(who, n) { en: "{who} was ahead until move {n}", ja: "{n}手目までは{who}が優勢でした", ko: "{n}수까지는 {who}{who/이/가} 앞서 있었습니다" }
    fell_behind(who, n) { en: "{who} fell behind for good at move {n}", ja: "{who}は{n}手目から劣勢になりました", ko: "{who}{who/은/는} {n}수부터 뒤졌습니다" }
    came_back(n) {
        en: "You were behind until the opponent's mistake at move {n}",
        ja: "{n}手目に相手が間違えるまでは劣勢でした",
        ko: "{n}수에서 상대가 실수하기 전까지는 뒤져 있었습니다",
    }
    pulled_ahead(n) {
        en: "You pulled ahead for good after the opponent's mistake at move {n}",
        ja: "{n}手目の相手のミスから、優勢を保ちました",
        ko: "{n}수에서 상대가 실수한 뒤로 우세를 지켰습니다",
    }
    costliest(who, n) { en: "{who} lost most at move {n}", ja: "{who}のいちばん痛い手は{n}手目でした", ko: "{who}의 가장 아쉬운 수는 {n}수였습니다" }
    you_were_faultless { en: "None of your moves lost anything", ja: "あなたに悪手はありませんでした", ko: "손해 본 수가 없었습니다" }
    all_faultless { en: "No move lost anything", ja: "どちらにも悪手はありませんでした", ko: "어느 쪽도 손해 본 수가 없었습니다" }

    full_stop { en: ".", ja: "。", ko: "." }
    story_and { en: ", and ", ja: "。", ko: ". " }
    story_but { en: ", but ", ja: "。ただし、", ko: ". 다만 " }
    beside_corners(n) {
        en: "gave up {n} corners by playing beside them.",
        ja: "隅の隣に打って、隅を{n}つ渡しています。",
        ko: "귀 옆에 두어 귀를 {n}개 내주었습니다.",
    }
    repeated(n, theme) {
        en: "made {n} costly moves {theme}.",
        ja: "{theme}損をした手が{n}回ありました。",
        ko: "{theme} 손해 본 수가 {n}번 있었습니다.",
    }
    theme_corners { en: "around the corners", ja: "隅の取り合いで", ko: "귀 싸움에서" }
    theme_edges { en: "on the edges", ja: "辺で", ko: "변에서" }
    theme_mobility { en: "in the fight for mobility", ja: "手数で", ko: "기동력에서" }
    theme_ending { en: "over parity or stable discs", ja: "手止まりや確定石で", ko: "패리티나 확정석에서" }
}

impl Text {
    pub fn story(self, review: &Review) -> String {
        let Story { colour, is_you, course, habit } = review.story;
        let who = if is_you { self.story_you() } else { self.colour(colour) };
        let n = review.turning_point.map_or(0, |place| place + 1);
        let opening = match course {
            Course::AheadUntil if is_you => self.you_were_ahead(n),
            Course::AheadUntil => self.was_ahead(who, n),
            Course::FellBehind => self.fell_behind(who, n),
            Course::CameBack => self.came_back(n),
            Course::PulledAhead => self.pulled_ahead(n),
            Course::Costliest => self.costliest(who, n),
            Course::Faultless if is_you => self.you_were_faultless().to_owned(),
            Course::Faultless => self.all_faultless().to_owned(),
        };
        let habit = match habit {
            None => return opening + self.full_stop(),
            Some(Habit::BesideCorners(count)) => self.beside_corners(count),
            Some(Habit::Repeated(theme, count)) => self.repeated(count, self.theme(theme)),
        };
        let went_well = matches!(course, Course::CameBack | Course::PulledAhead);
        opening + if went_well { self.story_but() } else { self.story_and() } + &habit
    }

    fn theme(self, theme: Theme) -> &'static str {
        match theme {
            Theme::Corners => self.theme_corners(),
            Theme::Edges => self.theme_edges(),
            Theme::Mobility => self.theme_mobility(),
            Theme::Ending => self.theme_ending(),
        }
    }
}
