//! The words that belong to each lesson, outside its own steps.

use crate::learn::pages::Habit;
use crate::reversi::course::Lesson;
use crate::reversi::view::text::Text;
use crate::text::{Language, phrases};

pub(in crate::reversi::view) struct LessonWords {
    pub title: &'static str,
    pub summary: &'static str,
    /// What its drills ask.
    pub task: &'static str,
    /// The mistake that it prevents, as [`Text::habit`] takes it.
    pub fault: &'static str,
}

phrases! { Text:
    in_one_game(fault, n) {
        en: "You {fault} {n} in your last game.",
        ja: "直前の対局で、{fault}が{n}ありました。",
        ko: "지난 대국에서 {fault}이 {n} 있었습니다.",
    }
    in_games(fault, n, games) {
        en: "You {fault} {n} in your last {games} games.",
        ja: "最近の{games}ゲームで、{fault}が{n}ありました。",
        ko: "최근 {games}게임에서 {fault}이 {n} 있었습니다.",
    }
}

impl Text {
    pub fn habit(self, habit @ Habit { lesson, games, .. }: Habit<Lesson>) -> String {
        let (fault, times) = (self.lesson(lesson).fault, habit.how_often(self.0));
        if games == 1 { self.in_one_game(fault, times) } else { self.in_games(fault, times, games) }
    }

    pub fn lesson(self, lesson: Lesson) -> LessonWords {
        type Phrase = fn(Table) -> &'static str;
        use Table as T;
        let phrases: [Phrase; 4] = match lesson {
            Lesson::Rules => [T::rules, T::rules_summary, T::rules_task, T::rules_fault],
            Lesson::Corners => [T::corners, T::corners_summary, T::corners_task, T::corners_fault],
            Lesson::XSquares => {
                [T::x_squares, T::x_squares_summary, T::x_squares_task, T::x_squares_fault]
            }
            Lesson::FewerDiscs => {
                [T::fewer_discs, T::fewer_discs_summary, T::fewer_discs_task, T::fewer_discs_fault]
            }
            Lesson::Mobility => {
                [T::mobility, T::mobility_summary, T::mobility_task, T::mobility_fault]
            }
            Lesson::Frontier => {
                [T::frontier, T::frontier_summary, T::frontier_task, T::frontier_fault]
            }
            Lesson::Edges => [T::edges, T::edges_summary, T::edges_task, T::edges_fault],
            Lesson::Tempo => [T::tempo, T::tempo_summary, T::tempo_task, T::tempo_fault],
            Lesson::Parity => [T::parity, T::parity_summary, T::parity_task, T::parity_fault],
            Lesson::Counting => {
                [T::counting, T::counting_summary, T::counting_task, T::counting_fault]
            }
        };
        let [title, summary, task, fault] = phrases.map(|phrase| phrase(Table(self.0)));
        LessonWords { title, summary, task, fault }
    }
}

#[derive(Clone, Copy)]
struct Table(Language);

phrases! { Table:
    rules { en: "The rules", ja: "ルール", ko: "규칙" }
    rules_summary { en: "Place, turn, pass and count.", ja: "打つ、返す、パス、数える。", ko: "두고, 뒤집고, 패스하고, 셉니다." }
    rules_task { en: "Find a move.", ja: "打てる場所を見つけましょう。", ko: "둘 곳을 찾으세요." }
    rules_fault { en: "made a costly move", ja: "損な手を打ったこと", ko: "손해 보는 수를 둔 일" }

    corners { en: "Corners and stable discs", ja: "隅と確定石", ko: "귀와 확정석" }
    corners_summary { en: "Stones that can never be turned.", ja: "二度と返されない石。", ko: "절대 뒤집히지 않는 돌." }
    corners_task {
        en: "Think of the corners, and find the best move.",
        ja: "隅に注目して、最善手を見つけましょう。",
        ko: "귀를 생각하며 가장 좋은 수를 찾으세요.",
    }
    corners_fault { en: "gave away a corner or stable discs", ja: "隅や確定石で損をしたこと", ko: "귀나 확정석에서 손해를 본 일" }

    x_squares { en: "X-squares and C-squares", ja: "X打ちとC打ち", ko: "X 스퀘어와 C 스퀘어" }
    x_squares_summary { en: "The squares that give a corner away.", ja: "隅を渡してしまうマス。", ko: "귀를 내주게 되는 칸." }
    x_squares_task {
        en: "Mind the empty corners, and find a good move.",
        ja: "空いた隅に気をつけて、良い手を見つけましょう。",
        ko: "빈 귀를 조심하며 좋은 수를 찾으세요.",
    }
    x_squares_fault {
        en: "played beside an empty corner",
        ja: "空いた隅の隣に打ったこと",
        ko: "빈 귀 옆에 둔 일",
    }

    fewer_discs { en: "Fewer discs", ja: "序盤は少なく", ko: "초반에는 적게" }
    fewer_discs_summary {
        en: "Why it pays to be behind early on.",
        ja: "序盤は石が少ないほうが有利な理由。",
        ko: "초반에 돌이 적어야 유리한 이유.",
    }
    fewer_discs_task {
        en: "It is still early. Find a good move that isn't greedy.",
        ja: "まだ前半です。取りすぎない良い手を見つけましょう。",
        ko: "아직 초반입니다. 욕심내지 않는 좋은 수를 찾으세요.",
    }
    fewer_discs_fault { en: "turned too many stones too early", ja: "序盤に石を返しすぎたこと", ko: "초반에 돌을 너무 많이 뒤집은 일" }

    mobility { en: "Mobility", ja: "手数", ko: "기동력" }
    mobility_summary { en: "Leave your opponent only bad moves.", ja: "相手に悪い手しか残さない。", ko: "상대에게 나쁜 수만 남깁니다." }
    mobility_task {
        en: "Find a safe move that leaves your opponent few moves.",
        ja: "相手の打てる場所が少なくなる、安全な手を見つけましょう。",
        ko: "상대가 둘 곳을 줄이는 안전한 수를 찾으세요.",
    }
    mobility_fault { en: "lost ground in mobility", ja: "手数で損をしたこと", ko: "기동력에서 손해를 본 일" }

    frontier { en: "Frontier and quiet moves", ja: "外側の石と中割り", ko: "바깥 돌과 조용한 수" }
    frontier_summary { en: "Keep your stones on the inside.", ja: "自分の石は内側に。", ko: "내 돌은 안쪽에 둡니다." }
    frontier_task {
        en: "Find a good move that keeps your frontier short.",
        ja: "外側の石を増やさない良い手を見つけましょう。",
        ko: "바깥 돌을 늘리지 않는 좋은 수를 찾으세요.",
    }
    frontier_fault { en: "turned too many stones on the outside", ja: "外側の石を返しすぎたこと", ko: "바깥 돌을 너무 많이 뒤집은 일" }

    edges { en: "Edges and wedges", ja: "辺と割り込み", ko: "변과 끼워넣기" }
    edges_summary { en: "How a gap on an edge loses a corner.", ja: "辺のすき間が隅を失わせる。", ko: "변의 틈이 귀를 잃게 합니다." }
    edges_task {
        en: "Look for gaps on the edges, and find the best move.",
        ja: "辺のすき間に注目して、最善手を見つけましょう。",
        ko: "변의 틈을 살피며 가장 좋은 수를 찾으세요.",
    }
    edges_fault { en: "went wrong on an edge", ja: "辺で間違えたこと", ko: "변에서 실수한 일" }

    tempo { en: "Tempo", ja: "手得", ko: "템포" }
    tempo_summary { en: "Have the last safe move.", ja: "最後の安全な手を自分が打つ。", ko: "마지막 안전한 수를 내가 둡니다." }
    tempo_task {
        en: "Gain a tempo: find a move that gives your opponent nothing new.",
        ja: "相手に新しい手を与えずに、手得をしましょう。",
        ko: "상대에게 새로 둘 곳을 주지 않고 템포를 얻으세요.",
    }
    tempo_fault { en: "lost a tempo", ja: "手損をしたこと", ko: "템포를 잃은 일" }

    parity { en: "Parity", ja: "偶数理論", ko: "패리티" }
    parity_summary { en: "Move last in each region.", ja: "どの空きでも最後に打つ。", ko: "영역마다 마지막에 둡니다." }
    parity_task {
        en: "Count the squares in each region, and find the best move.",
        ja: "空き領域ごとにマスを数えて、最善手を見つけましょう。",
        ko: "영역마다 빈칸을 세어 가장 좋은 수를 찾으세요.",
    }
    parity_fault { en: "gave away the last move in a region", ja: "手止まりを相手に渡したこと", ko: "영역의 마지막 수를 내준 일" }

    counting { en: "Counting an ending", ja: "終盤を数える", ko: "끝내기 계산" }
    counting_summary { en: "Work out the last few moves.", ja: "最後の数手を読み切る。", ko: "마지막 몇 수를 끝까지 읽습니다." }
    counting_task {
        en: "Count what each move wins and gives back, and find the best.",
        ja: "返す石と返される石を数えて、最善手を見つけましょう。",
        ko: "얻는 돌과 잃는 돌을 세어 가장 좋은 수를 찾으세요.",
    }
    counting_fault { en: "miscounted an ending", ja: "終盤を数え間違えたこと", ko: "끝내기를 잘못 계산한 일" }
}
