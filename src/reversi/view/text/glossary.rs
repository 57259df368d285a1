//! The terms that the coach uses, and what they mean.

use crate::learn::route::lesson_href;
use crate::learn::{Course, Lesson as _};
use crate::reversi::course::{Lesson, Reversi};
use crate::text::{Glossary, Language, phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Corner,
    XSquare,
    CSquare,
    StableDisc,
    Frontier,
    Wall,
    QuietMove,
    Tempo,
    Mobility,
    Access,
    Diagonal,
    UnbalancedEdge,
    Wedge,
    Parity,
    Region,
    Pass,
}

impl Glossary for Term {
    const ALL: &'static [Self] = &[
        Self::Corner,
        Self::XSquare,
        Self::CSquare,
        Self::StableDisc,
        Self::Frontier,
        Self::Wall,
        Self::QuietMove,
        Self::Tempo,
        Self::Mobility,
        Self::Access,
        Self::Diagonal,
        Self::UnbalancedEdge,
        Self::Wedge,
        Self::Parity,
        Self::Region,
        Self::Pass,
    ];

    fn spellings(self, language: Language) -> &'static str {
        self.entry(Entries(language)).0
    }

    fn meaning(self, language: Language) -> &'static str {
        self.entry(Entries(language)).1
    }

    fn lesson(self) -> Option<String> {
        let lesson = match self {
            Self::Pass => Lesson::Rules,
            Self::Corner | Self::StableDisc => Lesson::Corners,
            Self::XSquare | Self::CSquare | Self::Diagonal => Lesson::XSquares,
            Self::Mobility | Self::Access => Lesson::Mobility,
            Self::Frontier | Self::Wall | Self::QuietMove => Lesson::Frontier,
            Self::Wedge | Self::UnbalancedEdge => Lesson::Edges,
            Self::Tempo => Lesson::Tempo,
            Self::Parity | Self::Region => Lesson::Parity,
        };
        Some(lesson_href(Reversi::GAME, lesson.name()))
    }
}

impl Term {
    /// Its spellings and its meaning.
    fn entry(self, entries: Entries) -> (&'static str, &'static str) {
        match self {
            Self::Corner => (entries.corner(), entries.corner_means()),
            Self::XSquare => (entries.x_square(), entries.x_square_means()),
            Self::CSquare => (entries.c_square(), entries.c_square_means()),
            Self::StableDisc => (entries.stable_disc(), entries.stable_disc_means()),
            Self::Frontier => (entries.frontier(), entries.frontier_means()),
            Self::Wall => (entries.wall(), entries.wall_means()),
            Self::QuietMove => (entries.quiet_move(), entries.quiet_move_means()),
            Self::Tempo => (entries.tempo(), entries.tempo_means()),
            Self::Mobility => (entries.mobility(), entries.mobility_means()),
            Self::Access => (entries.access(), entries.access_means()),
            Self::Diagonal => (entries.diagonal(), entries.diagonal_means()),
            Self::UnbalancedEdge => (entries.unbalanced_edge(), entries.unbalanced_edge_means()),
            Self::Wedge => (entries.wedge(), entries.wedge_means()),
            Self::Parity => (entries.parity(), entries.parity_means()),
            Self::Region => (entries.region(), entries.region_means()),
            Self::Pass => (entries.pass(), entries.pass_means()),
        }
    }
}

#[derive(Clone, Copy)]
struct Entries(Language);

phrases! { Entries:
    corner { en: "Corner", ja: "隅", ko: "귀,코너" }
    corner_means {
        en: "A square where two edges meet. A stone there can never be turned, and nor can a row of its colour that runs from it along an edge.",
        ja: "盤の角のマス。ここの石は決して返されず、そこから辺に並べた石も返されなくなります。",
        ko: "두 변이 만나는 칸입니다. 이곳의 돌은 절대 뒤집히지 않고, 변을 따라 이어진 돌도 지켜 줍니다.",
    }
    x_square { en: "X-square", ja: "X打ち,Xマス", ko: "X 스퀘어,X스퀘어" }
    x_square_means {
        en: "The square diagonally next to a corner, such as b2. While the corner is empty, a stone there usually lets the opponent take it, now or much later.",
        ja: "隅の斜め隣のマス（b2など）に打つこと。隅が空いているうちに打つと、いずれその隅を取られやすくなります。",
        ko: "b2처럼 귀와 대각선으로 맞닿은 칸입니다. 귀가 비어 있을 때 두면 언젠가 그 귀를 내주기 쉽습니다.",
    }
    c_square { en: "C-square", ja: "C打ち,Cマス", ko: "C 스퀘어,C스퀘어" }
    c_square_means {
        en: "A square on the edge next to a corner, such as b1. While the corner is empty, a stone there can give the opponent a way into it.",
        ja: "隅の隣にある辺のマス（b1など）に打つこと。隅が空いていると、辺から隅を狙われるきっかけになります。",
        ko: "b1처럼 귀 바로 옆에 있는 변의 칸입니다. 귀가 비어 있으면 상대가 변을 따라 귀를 노릴 수 있습니다.",
    }
    stable_disc { en: "Stable disc,stable stone,stable", ja: "確定石", ko: "굳힘돌,굳은돌,확정석" }
    stable_disc_means {
        en: "A stone that can never be turned again, so it is sure to count at the end. Most grow outwards from a corner.",
        ja: "もう二度と返されない石。最後まで自分の石として残ります。多くは隅から増えていきます。",
        ko: "다시는 뒤집히지 않아 끝까지 남는 돌입니다. 대개 귀에서부터 늘어납니다.",
    }
    frontier { en: "Frontier,frontier disc,frontier stone", ja: "外側の石", ko: "바깥 돌,경계 돌" }
    frontier_means {
        en: "The stones that touch an empty square. The opponent's moves come from turning yours, so the fewer you have there, the better.",
        ja: "空きマスに接している石。相手はこの石をはさんで打つので、少ないほど有利です。",
        ko: "빈칸에 닿아 있는 돌입니다. 상대는 이 돌을 뒤집으며 두므로 적을수록 유리합니다.",
    }
    wall { en: "Wall", ja: "壁", ko: "벽" }
    wall_means {
        en: "An unbroken row of one colour's stones along the outside. Its owner can't play on that side until the other player breaks through it.",
        ja: "外側に切れ目なく並んだ同じ色の石。壁を作った側は、相手が破るまでその方面に打てません。",
        ko: "바깥쪽에 끊김 없이 늘어선 한 색의 돌입니다. 벽을 만든 쪽은 상대가 깨 줄 때까지 그쪽에 둘 수 없습니다.",
    }
    quiet_move { en: "Quiet move,quiet", ja: "中割り", ko: "조용한 수" }
    quiet_move_means {
        en: "A move that turns only stones on the inside, away from the empty squares. It gives the opponent few new moves, or none.",
        ja: "まわりを石に囲まれた内側の石だけを返す手。相手の打てる場所をほとんど増やしません。",
        ko: "빈칸에 닿지 않은 안쪽 돌만 뒤집는 수입니다. 상대가 둘 곳을 거의 늘려 주지 않습니다.",
    }
    tempo { en: "Tempo,spare move,free move", ja: "手得,手損,余裕手", ko: "템포,여유수" }
    tempo_means {
        en: "A safe move in hand. With one more of them than your opponent, you can wait until they have to play a move that hurts them.",
        ja: "安全に打てる手（余裕手）を相手より多く得ること。逆が手損です。手得をすれば、相手が先に悪い手を打つことになります。",
        ko: "손해 없이 둘 수 있는 여유수입니다. 상대보다 하나 더 많으면 상대가 먼저 나쁜 수를 두어야 합니다.",
    }
    mobility { en: "Mobility", ja: "手数", ko: "기동력,착수 가능 수" }
    mobility_means {
        en: "How many moves a player can choose from. A player who runs short of them is forced to play bad ones.",
        ja: "打てる場所の数。少なくなると、打ちたくないマスに打たされます。",
        ko: "둘 수 있는 곳의 수입니다. 이것이 모자라면 두기 싫은 곳에 두어야 합니다.",
    }
    access { en: "Access", ja: "種石", ko: "접근,접근권" }
    access_means {
        en: "Being able to play a square, because you have a stone at the far end of a run from it. If that stone is turned, the access is gone.",
        ja: "あるマスに打つとき、相手の石をはさむ支えになる自分の石。種石を返されると、そのマスには打てません。",
        ko: "상대 돌 너머에 내 돌이 있어서 그 칸에 둘 수 있는 상태입니다. 그 돌이 뒤집히면 둘 수 없게 됩니다.",
    }
    diagonal { en: "Diagonal,long diagonal,main diagonal", ja: "対角線,通し", ko: "대각선" }
    diagonal_means {
        en: "The slanting line from corner to corner. While every stone on it is yours, the opponent can't reach a corner along it.",
        ja: "隅と隅を結ぶ斜めのライン。ここを自分の石だけにする（通し）と、相手は斜めから隅を取れません。",
        ko: "귀와 귀를 잇는 비스듬한 줄입니다. 이 줄의 돌이 모두 내 돌이면 상대는 이 줄로 귀를 차지할 수 없습니다.",
    }
    unbalanced_edge { en: "Unbalanced edge,unbalanced", ja: "ウイング", ko: "불균형 변,언밸런스 변,날개" }
    unbalanced_edge_means {
        en: "A row of stones on an edge that comes up to one empty corner and stops a square short at the other end. The opponent can offer that corner, wedge into the gap, and win the first.",
        ja: "両隅が空いた辺で、片方の隅の隣から5つ並んだ石。反対側の隅を取らされたあと、すき間に割り込まれて辺と隅を失いやすい形です。",
        ko: "양쪽 귀가 빈 변에서 한쪽 귀 옆부터 다섯 개가 늘어선 모양입니다. 상대가 반대쪽 귀를 내주고 틈에 끼어들면 변과 남은 귀를 잃기 쉽습니다.",
    }
    wedge {
        en: "Wedge,wedged",
        ja: "割り込み,割り込む,割り込まれ,割り込め",
        ko: "끼워넣기,끼어들기,끼어들,끼어듭니다,쐐기",
    }
    wedge_means {
        en: "A stone played on an edge between two of the opponent's. It can't be turned back along the edge, and it often leads to a corner.",
        ja: "辺で相手の石と石の間に打つこと。その石は辺に沿って返されず、隅を取る足がかりになります。",
        ko: "변에서 상대의 두 돌 사이에 두는 수입니다. 그 돌은 변을 따라 뒤집히지 않아 귀를 차지하는 발판이 됩니다.",
    }
    parity { en: "Parity", ja: "偶数理論,手止まり", ko: "패리티,짝수 이론" }
    parity_means {
        en: "Getting the last move in a region, whose flips tend to stay. Play first where an odd number of squares is left, and let the opponent start where it is even.",
        ja: "空きの最後の一手（手止まり）を打つと得をする、という考え方。奇数個の空きには先に打ち、偶数個の空きは相手に先に打たせます。",
        ko: "한 영역의 마지막 수를 두는 쪽이 유리하다는 원리입니다. 빈칸이 홀수인 곳에는 먼저 두고, 짝수인 곳은 상대가 먼저 두게 합니다.",
    }
    region { en: "Region", ja: "空き領域,個空き,奇数空き,偶数空き", ko: "영역" }
    region_means {
        en: "A group of empty squares that touch each other, cut off from the rest by stones. Late in the game, each is a small fight of its own.",
        ja: "石に囲まれた、ひとつながりの空きマス。終盤は、どちらがそこに最後に打つかが大切です。",
        ko: "돌에 둘러싸여 서로 이어진 빈칸들입니다. 종반에는 영역마다 누가 마지막에 두는지가 중요합니다.",
    }
    pass { en: "Pass", ja: "パス", ko: "패스" }
    pass_means {
        en: "A player with no legal move loses the turn, and the opponent moves again. You can't pass by choice.",
        ja: "打てるマスがないとき、手番が相手に移ること。打てるマスがあるときはパスできません。",
        ko: "둘 곳이 없어 차례가 상대에게 넘어가는 것입니다. 둘 곳이 있으면 패스할 수 없습니다.",
    }
}
