//! The terms that the coach uses, and what they mean.

use crate::learn::{Lesson as _, route};
use crate::mines::course::Lesson;
use crate::mines::link::ROUTE;
use crate::text::{Glossary, Language, phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    CoveredCell,
    Neighbour,
    BlankCell,
    Flag,
    Proven,
    SingleNumber,
    Chord,
    Wall,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    KnownMines,
    Together,
    MineCounter,
    FiftyFifty,
    Guess,
    ForcedGuess,
    NeedlessGuess,
    Risk,
}

impl Glossary for Term {
    const ALL: &'static [Self] = &[
        Self::CoveredCell,
        Self::Neighbour,
        Self::BlankCell,
        Self::Flag,
        Self::Proven,
        Self::SingleNumber,
        Self::Chord,
        Self::Wall,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::KnownMines,
        Self::Together,
        Self::MineCounter,
        Self::FiftyFifty,
        Self::Guess,
        Self::ForcedGuess,
        Self::NeedlessGuess,
        Self::Risk,
    ];

    fn spellings(self, language: Language) -> &'static str {
        self.entry(Entries(language)).0
    }

    fn meaning(self, language: Language) -> &'static str {
        self.entry(Entries(language)).1
    }

    fn lesson(self) -> Option<String> {
        let lesson = match self {
            Self::CoveredCell | Self::Neighbour | Self::BlankCell | Self::Flag => Lesson::Rules,
            Self::Proven | Self::SingleNumber => Lesson::OneNumber,
            Self::Chord => Lesson::Chords,
            Self::Wall | Self::OneOne => Lesson::OneOne,
            Self::OneTwo => Lesson::OneTwo,
            Self::OneTwoOne => Lesson::OneTwoOne,
            Self::OneTwoTwoOne => Lesson::OneTwoTwoOne,
            Self::KnownMines => Lesson::KnownMines,
            Self::Together => Lesson::CornersAndHoles,
            Self::MineCounter => Lesson::MineCount,
            Self::FiftyFifty => Lesson::FiftyFifty,
            Self::Guess | Self::ForcedGuess | Self::NeedlessGuess | Self::Risk => Lesson::Guessing,
        };
        Some(route::lesson_href(ROUTE, lesson.name()))
    }
}

impl Term {
    /// Its spellings and its meaning.
    fn entry(self, entries: Entries) -> (&'static str, &'static str) {
        match self {
            Self::CoveredCell => (entries.covered_cell(), entries.covered_cell_means()),
            Self::Neighbour => (entries.neighbour(), entries.neighbour_means()),
            Self::BlankCell => (entries.blank_cell(), entries.blank_cell_means()),
            Self::Flag => (entries.flag(), entries.flag_means()),
            Self::Proven => (entries.proven(), entries.proven_means()),
            Self::SingleNumber => (entries.single_number(), entries.single_number_means()),
            Self::Chord => (entries.chord(), entries.chord_means()),
            Self::Wall => (entries.wall(), entries.wall_means()),
            Self::OneOne => (entries.one_one(), entries.one_one_means()),
            Self::OneTwo => (entries.one_two(), entries.one_two_means()),
            Self::OneTwoOne => (entries.one_two_one(), entries.one_two_one_means()),
            Self::OneTwoTwoOne => (entries.one_two_two_one(), entries.one_two_two_one_means()),
            Self::KnownMines => (entries.known_mines(), entries.known_mines_means()),
            Self::Together => (entries.together(), entries.together_means()),
            Self::MineCounter => (entries.mine_counter(), entries.mine_counter_means()),
            Self::FiftyFifty => (entries.fifty_fifty(), entries.fifty_fifty_means()),
            Self::Guess => (entries.guess(), entries.guess_means()),
            Self::ForcedGuess => (entries.forced_guess(), entries.forced_guess_means()),
            Self::NeedlessGuess => (entries.needless_guess(), entries.needless_guess_means()),
            Self::Risk => (entries.risk(), entries.risk_means()),
        }
    }
}

#[derive(Clone, Copy)]
struct Entries(Language);

phrases! { Entries:
    covered_cell { en: "Covered cell", ja: "未開のマス", ko: "닫힌 칸" }
    covered_cell_means {
        en: "A cell that hasn't been opened. It may hide a mine, with or without a flag on it.",
        ja: "まだ開いていないマス。旗があってもなくても、地雷が隠れているかもしれません。",
        ko: "아직 열지 않은 칸입니다. 깃발이 있든 없든 지뢰가 숨어 있을 수 있습니다.",
    }
    neighbour { en: "Neighbour", ja: "隣のマス", ko: "이웃 칸" }
    neighbour_means {
        en: "One of the eight cells that touch a cell, by a side or by a corner. A number counts the mines among its neighbours.",
        ja: "上下左右と斜めに接する8つのマス。数字は、この中にある地雷の数です。",
        ko: "상하좌우와 대각선으로 닿은 여덟 칸입니다. 숫자는 이 안에 있는 지뢰의 수입니다.",
    }
    blank_cell { en: "Blank cell", ja: "空白のマス", ko: "빈칸" }
    blank_cell_means {
        en: "An open cell that touches no mine, so it shows no number. Its neighbours open by themselves.",
        ja: "地雷に接していないので数字のないマス。隣のマスはひとりでに開きます。",
        ko: "닿은 지뢰가 없어 숫자가 없는 칸입니다. 이웃 칸은 저절로 열립니다.",
    }
    flag { en: "Flag", ja: "旗", ko: "깃발" }
    flag_means {
        en: "Your note that a cell is a mine. It keeps the cell from opening, but the game doesn't check that it is right.",
        ja: "地雷だと思うマスにつける印。そのマスは開かなくなりますが、正しいかどうかは判定されません。",
        ko: "지뢰라고 생각하는 칸에 하는 표시입니다. 그 칸은 열리지 않지만 맞는지는 확인해 주지 않습니다.",
    }
    proven { en: "Proven,provable,proved,certainly safe", ja: "証明,確実に安全,確定", ko: "증명,확실히 안전,확정" }
    proven_means {
        en: "True however the mines lie, so long as they fit the numbers. No luck is involved.",
        ja: "数字に合うどの地雷の配置でも成り立つこと。運は関係ありません。",
        ko: "숫자에 맞는 어떤 지뢰 배치에서도 참이라는 뜻입니다. 운과는 상관없습니다.",
    }
    single_number { en: "Single number", ja: "数字ひとつ", ko: "숫자 하나" }
    single_number_means {
        en: "If a number touches only as many covered cells as it counts, they are all mines. If all its mines are found, its other neighbours are safe.",
        ja: "接する未開のマスが数字と同じ数なら、すべて地雷です。地雷がすべて判明していれば、残りは安全です。",
        ko: "닿은 닫힌 칸이 숫자와 같은 수면 모두 지뢰입니다. 지뢰를 모두 찾았다면 나머지는 안전합니다.",
    }
    chord { en: "Chord,chorded", ja: "まとめて開く,まとめて開き,まとめて開け", ko: "한꺼번에 열기,한꺼번에" }
    chord_means {
        en: "A press on a number that has that many flags around it. It opens the number's other neighbours, so a wrong flag makes it hit a mine.",
        ja: "同じ数の旗に囲まれた数字を押すと、残りの隣のマスが一度に開きます。旗が誤っていると地雷を踏みます。",
        ko: "깃발이 그 수만큼 꽂힌 숫자를 누르면 나머지 이웃 칸이 한 번에 열립니다. 깃발이 틀리면 지뢰를 밟습니다.",
    }
    wall { en: "Wall", ja: "壁", ko: "벽" }
    wall_means {
        en: "A straight line of covered cells with numbers along it. A number faces the cell of the wall that is right beside it.",
        ja: "数字に沿ってまっすぐ並んだ未開のマス。数字のすぐ隣にある壁のマスが、その数字の正面です。",
        ko: "숫자를 따라 곧게 늘어선 닫힌 칸입니다. 숫자 바로 옆에 있는 벽의 칸이 그 숫자의 맞은편입니다.",
    }
    one_one { en: "1-1 pattern,1-1", ja: "1-1の定石,1-1", ko: "1-1 패턴,1-1" }
    one_one_means {
        en: "Two 1s, of which the second touches every covered cell that the first does. They share a mine, so the second one's other cells are safe.",
        ja: "一方の1の未開のマスすべてに、もう一方の1も接している形。同じ地雷を数えているので、後者の残りのマスは安全です。",
        ko: "한 1의 닫힌 칸 모두에 다른 1도 닿은 모양입니다. 같은 지뢰를 세므로 뒤쪽 1의 나머지 칸은 안전합니다.",
    }
    one_two { en: "1-2 pattern,1-2", ja: "1-2の定石,1-2", ko: "1-2 패턴,1-2" }
    one_two_means {
        en: "A 1 beside a 2, along a wall of covered cells. The cell past the 2 is a mine, and the cell past the 1 is safe.",
        ja: "未開のマスの壁に沿って1と2が並ぶ形。2の先のマスは地雷で、1の先のマスは安全です。",
        ko: "닫힌 칸의 벽을 따라 1과 2가 나란한 모양입니다. 2 너머의 칸은 지뢰이고 1 너머의 칸은 안전합니다.",
    }
    one_two_one { en: "1-2-1 pattern,1-2-1", ja: "1-2-1の定石,1-2-1", ko: "1-2-1 패턴,1-2-1" }
    one_two_one_means {
        en: "These three numbers along a wall of covered cells. The mines face the 1s, and the other cells that they touch are safe.",
        ja: "未開のマスの壁に沿ってこの3つが並ぶ形。地雷は1の正面にあり、接するほかのマスは安全です。",
        ko: "닫힌 칸의 벽을 따라 이 세 숫자가 나란한 모양입니다. 지뢰는 1의 맞은편에 있고 닿은 다른 칸은 안전합니다.",
    }
    one_two_two_one { en: "1-2-2-1 pattern,1-2-2-1", ja: "1-2-2-1の定石,1-2-2-1", ko: "1-2-2-1 패턴,1-2-2-1" }
    one_two_two_one_means {
        en: "These four numbers along a wall of covered cells. The mines face the 2s, and the other cells that they touch are safe.",
        ja: "未開のマスの壁に沿ってこの4つが並ぶ形。地雷は2の正面にあり、接するほかのマスは安全です。",
        ko: "닫힌 칸의 벽을 따라 이 네 숫자가 나란한 모양입니다. 지뢰는 2의 맞은편에 있고 닿은 다른 칸은 안전합니다.",
    }
    known_mines { en: "Known mine,reduced", ja: "判明した地雷,地雷を引いた", ko: "찾은 지뢰,지뢰를 뺀" }
    known_mines_means {
        en: "A mine that is already proven. Take it off each number that it touches, and a 2 acts as a 1. A pattern that shows only then is a reduced one.",
        ja: "すでに証明できた地雷。接する数字から引くと、2は1と同じに働き、隠れていた定石が見えてきます。",
        ko: "이미 증명된 지뢰입니다. 닿은 숫자에서 빼면 2는 1처럼 되어 숨어 있던 패턴이 보입니다.",
    }
    together {
        en: "Numbers together,two numbers together,several numbers together",
        ja: "数字の組み合わせ,数字ふたつの組み合わせ,複数の数字の組み合わせ,数字を同時に満たす",
        ko: "숫자의 조합,숫자 둘의 조합,여러 숫자의 조합,함께 만족",
    }
    together_means {
        en: "Numbers that touch the same covered cells count the same mines. What one puts in those cells, another needn't find elsewhere.",
        ja: "同じ未開のマスに接する数字は、同じ地雷を数えています。一方がそこに置く地雷の分だけ、もう一方はほかの場所に要りません。",
        ko: "같은 닫힌 칸에 닿은 숫자들은 같은 지뢰를 셉니다. 한쪽이 그곳에 두는 지뢰만큼 다른 쪽은 다른 곳에 필요하지 않습니다.",
    }
    mine_counter {
        en: "Mine counter,mine count,how many mines are left",
        ja: "地雷カウンター,残りの地雷数,残りの地雷の数",
        ko: "지뢰 카운터,남은 지뢰 수",
    }
    mine_counter_means {
        en: "The figure called Mines: all the board's mines, less your flags. Near the end it can settle what the numbers can't.",
        ja: "「地雷」と表示される数で、地雷の総数から旗の数を引いたもの。終盤には、数字だけでは決まらないマスを決めてくれます。",
        ko: "‘지뢰’라고 표시된 수로, 전체 지뢰에서 깃발 수를 뺀 값입니다. 끝 무렵에는 숫자만으로 모르는 칸을 정해 줍니다.",
    }
    fifty_fifty { en: "50/50,no number will ever settle it", ja: "二択,数字では決まらない", ko: "반반,숫자로는 정해지지 않" }
    fifty_fifty_means {
        en: "Cells whose mines can lie in two ways that no number will ever tell apart. You have to guess, and half the time you lose.",
        ja: "地雷の置き方が2通りあり、どの数字でも区別できないマス。賭けるしかなく、半分は負けます。",
        ko: "지뢰가 놓이는 방법이 둘인데 어떤 숫자로도 구별할 수 없는 칸입니다. 찍을 수밖에 없고 절반은 집니다.",
    }
    guess { en: "Guess,best guess", ja: "賭け,最善の賭け,推測", ko: "찍기,가장 나은 선택,추측" }
    guess_means {
        en: "Opening a cell that may be a mine. The best guess is the one likeliest to win the game, which is usually among the safest cells.",
        ja: "地雷かもしれないマスを開くこと。最善の賭けは勝ちにいちばんつながるマスで、たいていは危険の小さいマスです。",
        ko: "지뢰일 수도 있는 칸을 여는 것입니다. 가장 나은 선택은 이길 가능성이 가장 큰 칸이며 대개 위험이 작은 칸입니다.",
    }
    forced_guess { en: "Forced guess,had to guess", ja: "避けられない賭け,賭けるしかなく", ko: "피할 수 없는 찍기,찍을 수밖에" }
    forced_guess_means {
        en: "A guess when no cell could be proven safe, or in a 50/50. To lose by a good one is bad luck, and no error.",
        ja: "安全だと証明できるマスがないときや、二択での賭け。よい賭けで負けたなら、ミスではなく不運です。",
        ko: "안전이 증명되는 칸이 없을 때나 반반에서 찍는 것입니다. 잘 찍고도 졌다면 실수가 아니라 불운입니다.",
    }
    needless_guess { en: "Needless guess", ja: "不要な賭け", ko: "불필요한 찍기" }
    needless_guess_means {
        en: "A guess while another cell could be proven safe. It is an error even if it works.",
        ja: "安全だと証明できるマスがあるのに賭けること。当たってもミスです。",
        ko: "안전이 증명되는 칸이 있는데도 찍는 것입니다. 맞아도 실수입니다.",
    }
    risk { en: "Chance of a mine,risk", ja: "地雷の確率,危険度,危険", ko: "지뢰 확률,위험" }
    risk_means {
        en: "Of all the ways in which the mines could lie, the share that has a mine in this cell. At 25%, one in four has.",
        ja: "ありうる地雷の配置のうち、そのマスが地雷になる割合。25%なら4通りに1通りです。",
        ko: "가능한 지뢰 배치 가운데 그 칸이 지뢰인 비율입니다. 25%라면 넷 중 하나입니다.",
    }
}
