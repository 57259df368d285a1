//! Pairs' words.

mod decks;
mod review;

use crate::common::Cell;
use crate::pairs::deck::{MAX_LETTERS, MAX_ROWS};
use crate::pairs::link::Problem;
use crate::pairs::reducer::{Game, Side};
use crate::pairs::rules::{MAX_CARDS, MAX_PLAYERS, Outcome, Player, Seat};
use crate::previous::Words;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    name { en: "Pairs", ja: "神経衰弱", ko: "짝 맞추기" }
    blurb {
        en: "Turn two cards, and remember the rest.",
        ja: "2枚めくって、場所を覚えよう。",
        ko: "두 장씩 뒤집고 자리를 기억하세요.",
    }
    how_to_turn {
        en: "Turn up any two cards. If they differ they turn back, so remember where they are.",
        ja: "好きなカードを2枚めくります。違っていたら裏に戻るので、場所を覚えておきましょう。",
        ko: "카드 두 장을 뒤집습니다. 서로 다르면 다시 엎어지니 자리를 기억해 두세요.",
    }
    how_to_match {
        en: "A pair stays up. Find every pair in as few turns as you can. With a keyboard, move with the arrows and turn a card with Enter or Space.",
        ja: "ペアは表のまま残ります。できるだけ少ない手数ですべてそろえましょう。キーボードでは矢印キーで移動し、EnterかSpaceでめくります。",
        ko: "짝이 맞으면 그대로 남습니다. 되도록 적은 턴으로 모두 찾으세요. 키보드로는 방향키로 이동하고 Enter나 Space로 뒤집습니다.",
    }
    how_to_share {
        en: "Up to four can play, people or computers. A pair goes on your pile and you go again. The most pairs win.",
        ja: "人とコンピューターを合わせて4人まで遊べます。ペアを取ったらもう一度めくれます。いちばん多く取った人の勝ちです。",
        ko: "사람과 컴퓨터를 합쳐 네 명까지 할 수 있습니다. 짝을 맞추면 가져가고 한 번 더 합니다. 가장 많이 가져간 쪽이 이깁니다.",
    }
    how_to_learn {
        en: "In Options, choose sums, hiragana, or a deck of your own words or pictures.",
        ja: "オプションで、たし算やひらがな、自分のことばや写真のデッキを選べます。",
        ko: "옵션에서 덧셈, 히라가나, 또는 내 단어나 사진으로 만든 덱을 고를 수 있습니다.",
    }

    board { en: "Cards", ja: "場のカード", ko: "카드판" }
    at(row, column) { en: "row {row}, column {column}", ja: "{row}行{column}列", ko: "{row}행 {column}열" }
    face_down { en: "face down", ja: "裏向き", ko: "뒷면" }
    paired { en: "matched", ja: "ペア成立", ko: "맞춘 카드" }
    turned(place, name) { en: "{name}, {place}.", ja: "{place}、{name}。", ko: "{place}, {name}." }
    missed(first, second) {
        en: "No match: {first} and {second}.",
        ja: "{first}と{second}、はずれです。",
        ko: "{first}, {second}: 짝이 아닙니다.",
    }
    matched(first, second, n) {
        en: "A pair: {first} and {second}. {n} {n|pair|pairs} left.",
        ja: "{first}と{second}、ペアです。残り{n}組。",
        ko: "{first}, {second}: 짝입니다. {n}쌍 남았습니다.",
    }

    turns { en: "Turns", ja: "手数", ko: "턴" }
    pairs { en: "Pairs", ja: "ペア", ko: "짝" }
    turn_count(n) { en: "{n} {n|turn|turns}", ja: "{n}手", ko: "{n}턴" }
    card_count(n) { en: "{n} cards", ja: "{n}枚", ko: "{n}장" }
    pair_count(n) { en: "{n} {n|pair|pairs}", ja: "{n}組", ko: "{n}쌍" }
    you { en: "You", ja: "あなた", ko: "나" }
    numbered(n) { en: "Player {n}", ja: "プレイヤー{n}", ko: "플레이어 {n}" }
    cpu(level) { en: "CPU level {level}", ja: "CPU レベル{level}", ko: "CPU 레벨 {level}" }
    find_pairs { en: "Turn up two cards that match.", ja: "ペアになる2枚をめくりましょう。", ko: "짝이 되는 두 장을 뒤집으세요." }
    daily(date) { en: "The daily deal, {date}", ja: "{date}のデイリー", ko: "{date} 데일리 게임" }
    your_turn { en: "Your turn", ja: "あなたの番です", ko: "내 차례입니다" }
    turn_of(name) { en: "{name} to play", ja: "{name}の番です", ko: "{name} 차례입니다" }
    finished(n) { en: "Done in {n} {n|turn|turns}", ja: "{n}手でクリア", ko: "{n}턴 만에 완성" }
    you_win(pairs) { en: "You win with {pairs}", ja: "{pairs}であなたの勝ち", ko: "{pairs}으로 이겼습니다" }
    wins(name, pairs) { en: "{name} wins with {pairs}", ja: "{pairs}で{name}の勝ち", ko: "{name} 승리 ({pairs})" }
    tie(names) { en: "A tie: {names}", ja: "引き分け：{names}", ko: "무승부: {names}" }
    new_record { en: "A new best for this size!", ja: "この枚数の自己ベスト更新！", ko: "이 크기의 최고 기록입니다!" }

    size { en: "Size", ja: "枚数", ko: "크기" }
    cards { en: "Cards", ja: "カード", ko: "카드" }
    rows { en: "Rows", ja: "行数", ko: "행" }
    players { en: "Players", ja: "人数", ko: "인원" }
    deals(cards, rows) {
        en: "That deals {cards} cards in {rows} {rows|row|rows}.",
        ja: "{cards}枚を{rows}行に配ります。",
        ko: "{cards}장을 {rows}행으로 놓습니다.",
    }
    no_deal(most) {
        en: "Choose 2 to {most} cards, and rows that an even number of them can fill.",
        ja: "カードは2〜{most}枚、行数は偶数枚で埋められる数にしてください。",
        ko: "카드는 2~{most}장으로, 행은 짝수 장으로 채울 수 있는 수로 정하세요.",
    }

    rows_dont_fit {
        en: "the cards don't fill that many rows with whole pairs",
        ja: "その行数にはカードをペアで並べられません",
        ko: "그 행 수로는 카드를 짝 맞춰 놓을 수 없습니다",
    }
    not_a_face(word) {
        en: "“{word}” is not a face number from 0 to 255",
        ja: "「{word}」は0から255までの絵柄番号ではありません",
        ko: "“{word}”은(는) 0부터 255까지의 그림 번호가 아닙니다",
    }
    face_alone(face) { en: "face {face} has no partner", ja: "絵柄{face}に相手がありません", ko: "그림 {face}의 짝이 없습니다" }
    too_many_cards(most) { en: "it has more than {most} cards", ja: "{most}枚を超えています", ko: "{most}장을 넘습니다" }
    too_many_seats(most) { en: "it has more than {most} players", ja: "{most}人を超えています", ko: "{most}명을 넘습니다" }
    need_theme {
        en: "it must be things, animals, food, numbers, sums or hiragana",
        ja: "things、animals、food、numbers、sums、hiraganaのどれかにしてください",
        ko: "things, animals, food, numbers, sums, hiragana 중 하나여야 합니다",
    }
    not_a_pair(line, rows, letters) {
        en: "line {line} is no pair; a list has up to {rows} lines, each of two cards of up to {letters} characters",
        ja: "{line}行目がペアではありません（最大{rows}行、各行は{letters}文字までのカード2枚）",
        ko: "{line}번째 줄이 짝이 아닙니다(최대 {rows}줄, 각 줄은 {letters}자 이하의 카드 두 장)",
    }
}

impl Text {
    pub fn how_to_play(self) -> Vec<&'static str> {
        vec![self.how_to_turn(), self.how_to_match(), self.how_to_share(), self.how_to_learn()]
    }

    pub fn place(self, card: Cell) -> String {
        self.at(card.row + 1, card.column + 1)
    }

    /// A card's accessible name. `name` is its face's, if that shows.
    pub fn card(self, game: &Game, card: Cell, side: Side, name: Option<String>) -> String {
        let mut parts = vec![name.unwrap_or_else(|| self.face_down().to_owned())];
        if let Side::Matched(player) = side {
            parts.push(self.paired().to_owned());
            parts.extend((!game.is_solo()).then(|| self.player(game, player)));
        }
        parts.push(self.place(card));
        parts.join(", ")
    }

    /// The only human is "You", and the only computer at its level goes by that level.
    pub fn player(self, game: &Game, player: Player) -> String {
        let seats = &game.setup().seats;
        let is_unique = seats.iter().filter(|&&seat| seat == seats[player.0]).count() == 1;
        match seats[player.0] {
            Seat::Human if is_unique => self.you().to_owned(),
            Seat::Human => self.numbered(player.0 + 1),
            Seat::Computer(level) if is_unique => self.cpu(level),
            Seat::Computer(level) => format!("{} ({})", self.cpu(level), player.0 + 1),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(self, game: &Game) -> String {
        let table = game.table();
        let name = |player| self.player(game, player);
        match (table.outcome(), table.turn().map(name)) {
            (Some(_), _) if game.setup().seats.len() == 1 => self.finished(game.turns()),
            (Some(Outcome::Win(player)), _) => {
                let (name, pairs) = (name(player), self.pair_count(table.score(player)));
                if name == self.you() { self.you_win(pairs) } else { self.wins(name, pairs) }
            }
            (Some(Outcome::Tie(players)), _) => {
                self.tie(players.into_iter().map(name).collect::<Vec<_>>().join(", "))
            }
            (_, Some(name)) if name != self.you() => self.turn_of(name),
            _ => match game.daily_date() {
                Some(date) => self.daily(date),
                _ if game.is_solo() => self.find_pairs().to_owned(),
                _ => self.your_turn().to_owned(),
            },
        }
    }

    pub fn link_problem(self, problem: &Problem) -> String {
        let words = Words(self.0);
        match problem {
            Problem::Number { least } => words.need_number(least, MAX_CARDS),
            Problem::RowsDontFit => self.rows_dont_fit().to_owned(),
            Problem::NotAFace(word) => self.not_a_face(word),
            Problem::NoPartner(face) => self.face_alone(face),
            Problem::TooManyCards => self.too_many_cards(MAX_CARDS),
            Problem::NotASeat => words.need_seat(4),
            Problem::TooManySeats => self.too_many_seats(MAX_PLAYERS),
            Problem::UnknownTheme => self.need_theme().to_owned(),
            Problem::NotAPair(line) => self.not_a_pair(line, MAX_ROWS, MAX_LETTERS),
            Problem::NotADate => words.need_date().to_owned(),
        }
    }
}

/// Tenths as a decimal: `15.6`.
pub(super) fn decimal(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Tenths as a decimal with its sign: `+3.4`, `−0.9` or `0.0`.
pub(super) fn signed(tenths: i32) -> String {
    let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
    sign.to_owned() + &decimal(tenths.unsigned_abs())
}
