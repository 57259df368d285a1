//! The words of the review and the history.

use super::Text;
use crate::common::Grid;
use crate::pairs::coach::{Lapse, LapseKind};
use crate::pairs::replay::{Annotation, Replay};
use crate::pairs::view::artwork::Artwork;
use crate::text::phrases;

phrases! { Text:
    perfect_memory { en: "Perfect memory", ja: "完璧な記憶", ko: "완벽한 기억" }
    lapses { en: "Lapses", ja: "記憶ミス", ko: "기억 실수" }
    good_luck { en: "Good luck", ja: "幸運", ko: "행운" }
    bad_luck { en: "Bad luck", ja: "不運", ko: "불운" }
    review_key {
        en: "These add up to your turns: what perfect memory needs on average, what forgetting cost, and chance.",
        ja: "合計が今回の手数です。完璧な記憶での平均、忘れて損をした分、運の分に分けています。",
        ko: "더하면 이번 턴 수가 됩니다. 완벽한 기억의 평균, 잊어서 잃은 몫, 운의 몫입니다.",
    }
    no_average {
        en: "Some of these cards read the same, so the game has no average to compare with and sets no record.",
        ja: "同じ内容のカードがあるため、比べる平均はなく、記録にも残りません。",
        ko: "내용이 같은 카드가 있어 비교할 평균이 없고 기록에도 남지 않습니다.",
    }
    replay_lapses(n) { en: "Replay {n} {n|lapse|lapses}", ja: "ミス{n}回を再生", ko: "실수 {n}개 다시 보기" }
    lapse_number(n, count) { en: "Lapse {n} of {count}", ja: "記憶ミス {n}/{count}", ko: "기억 실수 {n}/{count}" }
    turn_number(n, count) { en: "Turn {n} of {count}", ja: "{n}手目（全{count}手）", ko: "{n}턴(총 {count}턴)" }
    next_lapse { en: "Next lapse", ja: "次のミスへ", ko: "다음 실수" }
    just_dealt { en: "The cards have just been dealt.", ja: "カードを配ったところです。", ko: "카드를 막 놓았습니다." }
    done { en: "Done", ja: "完了", ko: "완료" }
    seen_on(turn) { en: "Seen on turn {turn}", ja: "{turn}手目に見た", ko: "{turn}턴에 봄" }
    missed_partner(turn, name, place, seen) {
        en: "On turn {turn} you turned up “{name}”. You had seen its partner at {place}, on turn {seen}.",
        ja: "{turn}手目に「{name}」をめくりました。その相手は{seen}手目に{place}で見ていました。",
        ko: "{turn}턴에 “{name}” 카드를 뒤집었습니다. 그 짝은 {seen}턴에 {place}에서 보았습니다.",
    }
    known_second(turn, name, place, seen) {
        en: "On turn {turn} your second card was “{name}”, which you had seen at {place}, on turn {seen}. Only a new card could have matched.",
        ja: "{turn}手目の2枚目「{name}」は、{seen}手目に{place}で見ていました。合う見込みがあったのは、まだ見ていないカードだけです。",
        ko: "{turn}턴의 두 번째 카드 “{name}”은(는) {seen}턴에 {place}에서 보았습니다. 맞을 수 있는 것은 새 카드뿐이었습니다.",
    }
    known_first(turn, name, place, seen) {
        en: "On turn {turn} you began with “{name}”, which you had seen at {place}, on turn {seen}. Its partner was still hidden, so a new card had better chances.",
        ja: "{turn}手目の1枚目「{name}」は、{seen}手目に{place}で見ていました。相手はまだ出ていなかったので、新しいカードから始めるほうが有利でした。",
        ko: "{turn}턴의 첫 카드 “{name}”은(는) {seen}턴에 {place}에서 보았습니다. 짝이 아직 나오지 않았으니 새 카드로 시작하는 편이 유리했습니다.",
    }

    games { en: "Games", ja: "回数", ko: "게임 수" }
    fewest_turns { en: "Fewest turns", ja: "最少手数", ko: "최소 턴" }
    best_time { en: "Best time", ja: "最速タイム", ko: "최단 시간" }
    recent_lapses { en: "Lapses lately", ja: "最近のミス", ko: "최근 실수" }
    no_history {
        en: "Finish a game of this size on your own, and it will appear here.",
        ja: "この枚数をひとりでクリアすると、ここに表示されます。",
        ko: "이 크기의 게임을 혼자 끝내면 여기에 표시됩니다.",
    }
    chart { en: "Turns lost in each game", ja: "各ゲームで損をした手数", ko: "게임마다 잃은 턴" }
    chart_key(par) {
        en: "Turns beyond the {par} that perfect memory needs. The solid line counts only lapses, so it falls as your memory improves. The dashed line adds luck.",
        ja: "完璧な記憶での平均{par}手との差です。実線は記憶ミスだけなので、記憶力が上がると下がります。破線は運を含みます。",
        ko: "완벽한 기억의 평균인 {par}턴과의 차이입니다. 실선은 기억 실수만 나타내므로 기억력이 좋아지면 내려갑니다. 점선은 운을 더한 값입니다.",
    }
    past_game(date, turns, time, lost, luck) {
        en: "{date}: {turns} in {time}. Lapses {lost}, luck {luck}.",
        ja: "{date}：{turns}、{time}。記憶ミス{lost}、運{luck}。",
        ko: "{date}: {turns}, {time}. 기억 실수 {lost}, 운 {luck}.",
    }
}

impl Text {
    /// What happened on the turn that a replay shows.
    pub fn replayed_turn(self, replay: &Replay, artworks: &Grid<Artwork>) -> String {
        let Some(pair) = replay.pair() else { return self.just_dealt().to_owned() };
        let [first, second] = pair.map(|card| &artworks[card].name);
        let table = replay.table();
        match replay.lapse() {
            Some(Lapse { turn, kind, card, seen }) => {
                let (turn, name, place, seen) =
                    (turn + 1, &artworks[card].name, self.place(card), seen + 1);
                match kind {
                    LapseKind::MissedPartner => self.missed_partner(turn, first, place, seen),
                    LapseKind::KnownSecond => self.known_second(turn, name, place, seen),
                    LapseKind::KnownFirst => self.known_first(turn, name, place, seen),
                }
            }
            None if table.matches(pair) => self.matched(first, second, table.pairs_left()),
            None => self.missed(first, second),
        }
    }

    pub fn annotation(self, annotation: Annotation) -> String {
        match annotation {
            Annotation::SeenOn(turn) => self.seen_on(turn + 1),
        }
    }

    /// The name of luck that added this many tenths of a turn.
    pub fn luck(self, added: i32) -> &'static str {
        if added > 0 { self.bad_luck() } else { self.good_luck() }
    }
}
