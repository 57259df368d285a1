//! Reversi's words.

mod coach;
mod course;
mod glossary;
mod library;
mod openings;
mod people;
mod records;
mod review;
mod warning;

pub(super) use self::glossary::Term;
pub(super) use self::records::rated_names;
use crate::common::Cell;
use crate::reversi::link::Problem;
use crate::reversi::reducer::Game;
use crate::reversi::rules::{
    Colour, IllegalMove, Outcome, Position, Preset, Seat, Square, cell_name,
};
use crate::text::{Language, phrases};
use crate::widgets::Words;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Text(pub Language);

phrases! { Text:
    name { en: "Reversi", ja: "リバーシ", ko: "리버시" }
    blurb {
        en: "Surround, flip, and hold the corners.",
        ja: "はさんで返して、隅を取ろう。",
        ko: "둘러싸고 뒤집고 귀를 차지하세요.",
    }
    how_to_move {
        en: "Place a stone so that it encloses a straight run of other colours, in any direction. A red ▼ marks each square where you can.",
        ja: "縦・横・斜めに、ほかの色の石をはさめるマスに打ちます。打てるマスには赤い▼が出ます。",
        ko: "가로, 세로, 대각선으로 다른 색 돌을 사이에 끼울 수 있는 칸에 둡니다. 둘 수 있는 칸에는 빨간 ▼가 표시됩니다.",
    }
    how_to_begin {
        en: "Place a stone so that it encloses a straight run of your opponent's.",
        ja: "相手の石をはさめるマスに打ちましょう。",
        ko: "상대의 돌을 사이에 끼울 수 있는 칸에 두세요.",
    }
    how_to_flip {
        en: "Every stone that you enclose turns to your colour. If you have no move, you pass.",
        ja: "はさんだ石はすべて自分の色に返ります。打てるマスがなければパスです。",
        ko: "사이에 낀 돌은 모두 내 색으로 뒤집힙니다. 둘 곳이 없으면 패스합니다.",
    }
    how_to_win {
        en: "When no one can move, the colour with the most stones wins.",
        ja: "だれも打てなくなったら、石がいちばん多い色の勝ちです。",
        ko: "아무도 둘 수 없게 되면 돌이 가장 많은 색이 이깁니다.",
    }
    how_to_think {
        en: "A stone in a corner can never be turned. On a keyboard, the arrows move and Enter plays.",
        ja: "隅の石は決して返されません。キーボードでは矢印キーで移動し、Enterで打ちます。",
        ko: "귀에 놓인 돌은 절대 뒤집히지 않습니다. 키보드에서는 화살표로 이동하고 Enter로 둡니다.",
    }

    colours {
        en: "Black,White,Red,Blue,Yellow,Purple,Orange,Pink",
        ja: "黒,白,赤,青,黄,紫,橙,桃",
        ko: "흑,백,빨강,파랑,노랑,보라,주황,분홍",
    }
    presets {
        en: "Classic,Small,Grand,Octagon,Cross,Pillars,Trio,Diamond,Quartet,Courtyard",
        ja: "標準,ミニ,グランド,八角形,十字,四本柱,トリオ,ダイヤ,カルテット,中庭",
        ko: "기본,미니,그랜드,팔각형,십자,네 기둥,트리오,다이아,콰르텟,안뜰",
    }
    player_count(n) { en: "{n} players", ja: "{n}人", ko: "{n}인" }
    opponent { en: "Opponent", ja: "相手", ko: "상대" }
    your_colour { en: "Your colour", ja: "自分の色", ko: "내 색" }
    play_as(colour) { en: "Play {colour}", ja: "{colour}で打つ", ko: "{colour}으로 두기" }
    choose_each { en: "Choose a player for each colour", ja: "色ごとに打ち手を選ぶ", ko: "색마다 둘 사람 고르기" }
    custom_board { en: "Custom board", ja: "変形盤", ko: "변형 판" }
    after_moves(n, score) { en: "{score} after {n} {n|move|moves}", ja: "{n}手目、{score}", ko: "{n}수, {score}" }
    markers { en: "Mark the legal moves", ja: "打てるマスを表示", ko: "둘 수 있는 칸 표시" }

    board { en: "Reversi board", ja: "リバーシの盤", ko: "리버시 판" }
    hole { en: "hole", ja: "穴", ko: "구멍" }
    empty { en: "empty", ja: "空き", ko: "빈칸" }
    legal { en: "legal move", ja: "打てます", ko: "둘 수 있음" }
    last_move { en: ", last move", ja: "、直前の手", ko: ", 직전 수" }

    you { en: "You", ja: "あなた", ko: "나" }
    level(n) { en: "Level {n}", ja: "レベル{n}", ko: "레벨 {n}" }
    pass { en: "Pass", ja: "パス", ko: "패스" }
    moves { en: "Moves", ja: "棋譜", ko: "기보" }
    empty_squares(n) { en: "{n} empty {n|square|squares}", ja: "残り{n}マス", ko: "빈칸 {n}개" }
    passes(colour) { en: "{colour} must pass. ", ja: "{colour}はパスです。", ko: "{colour}{colour/은/는} 패스합니다. " }
    to_move(colour) { en: "{colour} to move.", ja: "{colour}の番です。", ko: "{colour} 차례입니다." }
    thinking(colour) { en: "{colour} is thinking…", ja: "{colour}が考えています…", ko: "{colour}{colour/이/가} 생각 중입니다…" }
    played(colour, square, n) {
        en: "{colour} played {square} and turned {n} {n|stone|stones}.",
        ja: "{colour}が{square}に打ち、{n}個返しました。",
        ko: "{colour}{colour/이/가} {square}에 두어 {n}개를 뒤집었습니다.",
    }
    count(colour, n) { en: "{colour} {n}.", ja: "{colour}{n}。", ko: "{colour} {n}." }
    can_play(squares) { en: "Legal moves: {squares}.", ja: "打てるマス：{squares}。", ko: "둘 수 있는 칸: {squares}." }
    wins(colour, score) { en: "{colour} wins, {score}", ja: "{score}で{colour}の勝ち", ko: "{colour} 승리, {score}" }
    draw(score) { en: "A draw, {score}", ja: "{score}で引き分け", ko: "무승부, {score}" }
    draw_between(colours, last, n) {
        en: "{colours} and {last} draw, with {n} each",
        ja: "{colours}、{last}が{n}石ずつで引き分け",
        ko: "{colours}, {last} 무승부, 각 {n}개",
    }
    comma { en: ", ", ja: "、", ko: ", " }
    solved { en: "Solved", ja: "正解", ko: "성공" }
    missed { en: "Not solved", ja: "不正解", ko: "실패" }
    weights_missing {
        en: "The engine's weights could not be loaded, so the computer plays on with a simpler search.",
        ja: "評価データを読み込めなかったため、コンピューターは簡易な読みで打ちます。",
        ko: "평가 데이터를 불러오지 못해 컴퓨터가 간단한 탐색으로 둡니다.",
    }

    need_seats(least) {
        en: "this board needs from {least} to 8 seats",
        ja: "この盤には{least}から8の席が必要です",
        ko: "이 판에는 자리가 {least}개에서 8개까지 필요합니다",
    }
    need_one_of(words) {
        en: "it must be one of {words}",
        ja: "{words}のどれかにしてください",
        ko: "{words} 중 하나여야 합니다",
    }
    no_square(number) {
        en: "move {number} is not a square such as f5",
        ja: "{number}手目がf5のようなマスの名前ではありません",
        ko: "{number}번째 수가 f5와 같은 칸 이름이 아닙니다",
    }
    illegal(number, square, cause) {
        en: "move {number} ({square}) is not legal: {cause}",
        ja: "{number}手目（{square}）は打てません：{cause}",
        ko: "{number}번째 수({square})는 둘 수 없습니다: {cause}",
    }
    game_over { en: "the game is over", ja: "対局は終わっています", ko: "대국이 끝났습니다" }
    off_board { en: "the square is not on the board", ja: "盤上にないマスです", ko: "판에 없는 칸입니다" }
    taken { en: "the square is taken", ja: "すでに石があります", ko: "이미 돌이 있습니다" }
    no_flips { en: "it turns no stone", ja: "返せる石がありません", ko: "뒤집을 돌이 없습니다" }
}

/// A lead with its sign: +4, 0 or −4.
pub(super) fn signed(lead: i32) -> String {
    let sign = ["−", "", "+"][(lead.signum() + 1) as usize];
    format!("{sign}{}", lead.unsigned_abs())
}

impl Text {
    pub fn how_to_play(self) -> Vec<&'static str> {
        vec![self.how_to_move(), self.how_to_flip(), self.how_to_win(), self.how_to_think()]
    }

    pub fn daily_summary(self, won: bool) -> &'static str {
        if won { self.solved() } else { self.missed() }
    }

    pub fn colour(self, colour: Colour) -> &'static str {
        self.colours().split(',').nth(colour.index()).unwrap_or_default()
    }

    pub fn preset(self, preset: Preset) -> &'static str {
        self.presets().split(',').nth(preset as usize).unwrap_or_default()
    }

    /// A seat in a word or two. The only human is "You".
    pub fn seat(self, seat: Seat, seats: &[Seat]) -> String {
        match seat {
            Seat::Computer(level) => self.level(level),
            Seat::Human if seats.iter().filter(|seat| seat.is_human()).count() == 1 => {
                self.you().to_owned()
            }
            Seat::Human | Seat::Friend => Words(self.0).seat(seat),
        }
    }

    /// Who plays a colour.
    pub fn player(self, game: &Game, colour: Colour) -> String {
        match game.seats()[colour.index()] {
            Seat::Computer(_) if game.challenge().is_some() => self.defence().to_owned(),
            _ if let Some(name) = game.player_name(colour) => name.to_owned(),
            seat => self.seat(seat, game.seats()),
        }
    }

    /// Everyone who plays, in turn order.
    pub fn players(self, game: &Game) -> String {
        let players = Colour::first(game.seats().len()).map(|colour| self.player(game, colour));
        players.collect::<Vec<_>>().join(" – ")
    }

    pub fn board_title(self, game: &Game) -> &str {
        let preset = || Preset::of(game.timeline().start()).map(|preset| self.preset(preset));
        game.name().or_else(preset).unwrap_or(self.custom_board())
    }

    /// How a game ended, or else its score so far.
    pub fn progress(self, game: &Game) -> String {
        let position = game.position();
        match self.ending_of(game) {
            Some(_) if game.challenge().is_some() => {
                self.daily_summary(game.is_solved()).to_owned()
            }
            Some(ending) if game.needs_sending() => format!("{} {ending}", self.not_sent()),
            Some(ending) => ending,
            None => {
                let count = |colour| position.count(Square::Stone(colour)).to_string();
                let counts: Vec<String> = Colour::first(position.colours()).map(count).collect();
                let score = self.after_moves(game.played().len(), counts.join("–"));
                self.wait_of(game).map(|wait| format!("{wait} {score}")).unwrap_or(score)
            }
        }
    }

    pub fn square(self, cell: Cell, square: Square, legal: bool, last: bool) -> String {
        let content = match square {
            Square::Hole => self.hole(),
            Square::Empty if legal => self.legal(),
            Square::Empty => self.empty(),
            Square::Stone(colour) => self.colour(colour),
        };
        [cell_name(cell).as_str(), ", ", content, if last { self.last_move() } else { "" }].concat()
    }

    /// Who has just passed, and whose turn it is.
    pub fn turn(self, game: &Game) -> String {
        let position = game.position();
        let turn = position.turn().map(|colour| match (game.is_humans_turn(), game.check()) {
            _ if let Some(wait) = self.wait_of(game) => wait,
            (true, None) => self.to_move(self.colour(colour)),
            (true, Some(_)) => self.checking().to_owned(),
            (false, _) => self.thinking(self.colour(colour)),
        });
        position.passed().map(|colour| self.passes(self.colour(colour))).chain(turn).collect()
    }

    /// For a screen reader: the last move, the score, any passes, and what can be done now.
    pub fn announcement(self, game: &Game, legal: &[Cell]) -> String {
        let position = game.position();
        let last = game.played().last();
        let last = last.map(|it| self.played(self.colour(it.colour), cell_name(it.cell), it.flips));
        let count = |colour| self.count(self.colour(colour), position.count(Square::Stone(colour)));
        let mut sentences = Vec::from_iter(last);
        sentences.extend(Colour::first(position.colours()).map(count));
        sentences.push(self.ending_of(game).unwrap_or_else(|| self.turn(game)));
        if !legal.is_empty() {
            let names: Vec<String> = legal.iter().copied().map(cell_name).collect();
            sentences.push(self.can_play(names.join(", ")));
        }
        sentences.join(" ")
    }

    /// The winner or the draw, with the two highest counts. Among more colours, it says who drew.
    pub fn outcome(self, outcome: &Outcome, position: &Position) -> String {
        let stones = |colour| position.count(Square::Stone(colour));
        match *outcome {
            Outcome::Win(winner) => {
                let others = Colour::first(position.colours()).filter(|&colour| colour != winner);
                let second = others.map(stones).max().unwrap_or_default();
                self.wins(self.colour(winner), format_args!("{}–{second}", stones(winner)))
            }
            Outcome::Draw(ref leaders) if position.colours() == 2 => {
                self.draw(format_args!("{0}–{0}", stones(leaders[0])))
            }
            Outcome::Draw(ref leaders) => {
                let mut names = Vec::from_iter(leaders.iter().map(|&colour| self.colour(colour)));
                let last = names.pop().unwrap_or_default();
                self.draw_between(names.join(self.comma()), last, stones(leaders[0]))
            }
        }
    }

    pub fn illegality(self, cause: IllegalMove) -> &'static str {
        match cause {
            IllegalMove::GameOver => self.game_over(),
            IllegalMove::OffBoard => self.off_board(),
            IllegalMove::Taken => self.taken(),
            IllegalMove::NoFlips => self.no_flips(),
        }
    }

    pub fn link_problem(self, problem: &Problem) -> String {
        let words = Words(self.0);
        match *problem {
            Problem::Board(error) => words.grid_error(error),
            Problem::Seat => words.need_seat(10),
            Problem::Clock => self.need_clock().to_owned(),
            Problem::CutOff => self.cut_off().to_owned(),
            Problem::Date => words.need_date().to_owned(),
            Problem::Number => words.need_number(1, u16::MAX),
            Problem::OneOf(choices) => self.need_one_of(choices),
            Problem::SeatCount { least } => self.need_seats(least),
            Problem::Turn { colours } => words.need_number(0, colours - 1),
            Problem::NoSquare { number } => self.no_square(number),
            Problem::Illegal { number, cell, cause } => {
                self.illegal(number, cell_name(cell), self.illegality(cause))
            }
        }
    }
}
