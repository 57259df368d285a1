//! The lessons' names, and the habits that each one mends.

use crate::mines::course::Lesson;
use crate::mines::view::text::Text;
use crate::text::phrases;

phrases! { Text:
    rules_title { en: "The rules", ja: "ルール", ko: "규칙" }
    rules_summary { en: "Cells, numbers and flags", ja: "マスと数字と旗", ko: "칸, 숫자, 깃발" }
    one_number_title { en: "One number", ja: "数字ひとつで解く", ko: "숫자 하나로 풀기" }
    one_number_summary { en: "Two checks that clear most of a board", ja: "盤面の大半が解ける2つの見方", ko: "판의 대부분을 푸는 두 가지 확인" }
    chords_title { en: "Chords", ja: "まとめて開く", ko: "한꺼번에 열기" }
    chords_summary { en: "Open several cells with one press", ja: "1回押して何マスも開く", ko: "한 번 눌러 여러 칸 열기" }
    one_one_title { en: "The 1-1 pattern", ja: "1-1の定石", ko: "1-1 패턴" }
    one_one_summary { en: "Two numbers that share a mine", ja: "2つの数字が同じ地雷を数える", ko: "두 숫자가 같은 지뢰를 셉니다" }
    one_two_title { en: "The 1-2 pattern", ja: "1-2の定石", ko: "1-2 패턴" }
    one_two_summary { en: "A mine past the 2, a safe cell past the 1", ja: "2の先は地雷、1の先は安全", ko: "2 너머는 지뢰, 1 너머는 안전" }
    one_two_one_title { en: "The 1-2-1 pattern", ja: "1-2-1の定石", ko: "1-2-1 패턴" }
    one_two_one_summary { en: "The mines face the 1s", ja: "地雷は1の正面", ko: "지뢰는 1의 맞은편" }
    one_two_two_one_title { en: "The 1-2-2-1 pattern", ja: "1-2-2-1の定石", ko: "1-2-2-1 패턴" }
    one_two_two_one_summary { en: "The mines face the 2s", ja: "地雷は2の正面", ko: "지뢰는 2의 맞은편" }
    known_mines_title { en: "Taking known mines off", ja: "判明した地雷を引く", ko: "찾은 지뢰 빼기" }
    known_mines_summary { en: "See the patterns behind bigger numbers", ja: "大きな数字に隠れた定石を見抜く", ko: "큰 숫자에 숨은 패턴 찾기" }
    corners_title { en: "Corners and holes", ja: "角と穴", ko: "모서리와 구멍" }
    corners_summary { en: "Where the wall isn't straight", ja: "壁がまっすぐでないとき", ko: "벽이 곧지 않을 때" }
    mine_count_title { en: "The mine count", ja: "残りの地雷数", ko: "남은 지뢰 수" }
    mine_count_summary { en: "The counter is one more number", ja: "カウンターも手がかりのひとつ", ko: "카운터도 하나의 단서입니다" }
    fifty_fifty_title { en: "Spotting a 50/50", ja: "二択を見抜く", ko: "반반 알아보기" }
    fifty_fifty_summary { en: "When no number will ever help", ja: "どの数字も助けにならないとき", ko: "어떤 숫자도 도움이 안 될 때" }
    guessing_title { en: "Choosing a guess", ja: "賭けるマスの選び方", ko: "찍을 칸 고르기" }
    guessing_summary { en: "Take the smallest risk", ja: "いちばん小さい危険を選ぶ", ko: "가장 작은 위험 고르기" }

    habit(deed, times, games) {
        en: "You {deed} {times} in your last {games} games.",
        ja: "最近の{games}ゲームで、{deed}ことが{times}ありました。",
        ko: "최근 {games}게임에서 {deed} 적이 {times} 있습니다.",
    }
    habit_in_one(deed, times) {
        en: "You {deed} {times} in your last game.",
        ja: "前回のゲームで、{deed}ことが{times}ありました。",
        ko: "지난 게임에서 {deed} 적이 {times} 있습니다.",
    }
    overlooked(subject) { en: "overlooked {subject}", ja: "{subject}を見落とした", ko: "{subject}{subject/을/를} 놓친" }
    paused_at(subject) { en: "paused long over {subject}", ja: "{subject}で長く止まった", ko: "{subject}에서 오래 멈춘" }
    chorded_badly { en: "chorded on a wrong flag", ja: "誤った旗のまま、まとめて開いた", ko: "틀린 깃발을 둔 채 한꺼번에 연" }
    guessed_badly { en: "took a bigger risk than you had to", ja: "必要以上に危ないマスに賭けた", ko: "필요 이상으로 위험한 칸을 찍은" }
    a_single_number { en: "what a single number proved", ja: "数字ひとつでわかる手", ko: "숫자 하나로 알 수 있는 칸" }
    a_chord { en: "a chord", ja: "まとめて開ける場面", ko: "한꺼번에 열 수 있는 곳" }
    a_reduced_pattern { en: "a reduced pattern", ja: "地雷を引いた定石", ko: "지뢰를 뺀 패턴" }
    a_corner_or_hole { en: "a corner or a hole", ja: "角や穴の形", ko: "모서리나 구멍" }
    a_fifty_fifty { en: "a 50/50", ja: "二択", ko: "반반" }
    a_guess { en: "a guess", ja: "賭けの場面", ko: "찍어야 하는 곳" }
}

impl Text {
    /// Its title and its summary.
    pub fn lesson(self, lesson: Lesson) -> (&'static str, &'static str) {
        match lesson {
            Lesson::Rules => (self.rules_title(), self.rules_summary()),
            Lesson::OneNumber => (self.one_number_title(), self.one_number_summary()),
            Lesson::Chords => (self.chords_title(), self.chords_summary()),
            Lesson::OneOne => (self.one_one_title(), self.one_one_summary()),
            Lesson::OneTwo => (self.one_two_title(), self.one_two_summary()),
            Lesson::OneTwoOne => (self.one_two_one_title(), self.one_two_one_summary()),
            Lesson::OneTwoTwoOne => (self.one_two_two_one_title(), self.one_two_two_one_summary()),
            Lesson::KnownMines => (self.known_mines_title(), self.known_mines_summary()),
            Lesson::CornersAndHoles => (self.corners_title(), self.corners_summary()),
            Lesson::MineCount => (self.mine_count_title(), self.mine_count_summary()),
            Lesson::FiftyFifty => (self.fifty_fifty_title(), self.fifty_fifty_summary()),
            Lesson::Guessing => (self.guessing_title(), self.guessing_summary()),
        }
    }

    /// What a player did, who went wrong for want of this lesson.
    pub fn erred_at(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Chords => self.chorded_badly().to_owned(),
            Lesson::Guessing => self.guessed_badly().to_owned(),
            _ => self.overlooked(self.subject(lesson)),
        }
    }

    /// What the lesson teaches a player to see.
    pub fn subject(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Rules | Lesson::OneNumber => self.a_single_number().to_owned(),
            Lesson::Chords => self.a_chord().to_owned(),
            Lesson::OneOne => self.by_pattern("1-1"),
            Lesson::OneTwo => self.by_pattern("1-2"),
            Lesson::OneTwoOne => self.by_pattern("1-2-1"),
            Lesson::OneTwoTwoOne => self.by_pattern("1-2-2-1"),
            Lesson::KnownMines => self.a_reduced_pattern().to_owned(),
            Lesson::CornersAndHoles => self.a_corner_or_hole().to_owned(),
            Lesson::MineCount => self.by_mine_count().to_owned(),
            Lesson::FiftyFifty => self.a_fifty_fifty().to_owned(),
            Lesson::Guessing => self.a_guess().to_owned(),
        }
    }
}
