//! The words of a game in play.

use super::Text;
use crate::common::{Cell, Grid};
use crate::pairs::deck::Deck;
use crate::pairs::reducer::{Game, Setup, Side, Turn};
use crate::pairs::rules::{Outcome, Player, Seat};
use crate::pairs::view::artwork::Artwork;
use crate::text::phrases;
use crate::widgets::minutes;

phrases! { Text:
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
    name_of_seat(n) { en: "Name of player {n}", ja: "プレイヤー{n}の名前", ko: "플레이어 {n} 이름" }
    name_is_optional { en: "Optional", ja: "省略可", ko: "선택 사항" }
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

    retried_daily(date) { en: "The daily deal, {date} (a retry)", ja: "{date}のデイリー（再挑戦）", ko: "{date} 데일리 게임(재도전)" }
    retry_deal { en: "Retry", ja: "再挑戦", ko: "재도전" }
    was_retry {
        en: "This was a retry, so it sets no record.",
        ja: "再挑戦なので、記録には残りません。",
        ko: "재도전이어서 기록에는 남지 않습니다.",
    }
    player_count(n) { en: "{n} players", ja: "{n}人", ko: "{n}명" }
    progress(found, pairs, turns) {
        en: "{found} of {pairs} {pairs|pair|pairs}, {turns}",
        ja: "{pairs}組中{found}組、{turns}",
        ko: "{pairs}쌍 중 {found}쌍, {turns}",
    }
}

impl Text {
    pub fn place(self, card: Cell) -> String {
        self.at(card.row + 1, card.column + 1)
    }

    /// A card's accessible name, given its face if that shows.
    pub fn card(
        self,
        card: Cell,
        side: Side,
        face: Option<&Artwork>,
        players: &[String],
    ) -> String {
        let mut parts = vec![face.map_or(self.face_down(), |face| &face.name).to_owned()];
        if let Side::Matched(player) = side {
            parts.push(self.paired().to_owned());
            parts.extend(players.get(player.0).cloned());
        }
        parts.push(self.place(card));
        parts.join(", ")
    }

    /// What each seat is called, or nothing in a solo game.
    pub fn seat_names(self, game: &Game) -> Vec<String> {
        let players = game.table().players().filter(|_| !game.is_solo());
        players.map(|player| self.player(game.setup(), player)).collect()
    }

    /// Without a name, the only human is "You", and the only computer at its level goes by that level.
    pub fn player(self, setup: &Setup, player: Player) -> String {
        if let Some(name) = setup.player_names.get(player.0).filter(|name| !name.is_empty()) {
            return name.clone();
        }
        let seats = &setup.seats;
        let is_unique = seats.iter().filter(|&&seat| seat == seats[player.0]).count() == 1;
        match seats[player.0] {
            Seat::Human if is_unique => self.you().to_owned(),
            Seat::Human | Seat::Friend => self.numbered(player.0 + 1),
            Seat::Computer(level) if is_unique => self.cpu(level),
            Seat::Computer(level) => format!("{} ({})", self.cpu(level), player.0 + 1),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(self, game: &Game) -> String {
        let table = game.table();
        let name = |player| self.player(game.setup(), player);
        match (table.outcome(), table.turn().map(name)) {
            (Some(_), _) if game.setup().face_up => {
                self.finished_in(minutes(game.clock().elapsed(0)))
            }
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
                Some(date) if game.is_retry() => self.retried_daily(date),
                Some(date) => self.daily(date),
                _ if game.setup().face_up => self.match_quickly().to_owned(),
                _ if game.is_solo() => self.find_pairs().to_owned(),
                _ => self.your_turn().to_owned(),
            },
        }
    }

    /// The card that has just come up, or how the turn ended. It names no card that is face down.
    pub fn announcement(self, game: &Game, artworks: &Grid<Artwork>) -> String {
        let table = game.table();
        if let Some(&card) = game.unsettled().last() {
            return self.turned(self.place(card), &artworks[card].name);
        }
        let mut sentences = Vec::new();
        if let Some(&pair) = game.timeline().played().last() {
            let [first, second] = pair.map(|card| &artworks[card].name);
            if let Turn::Missed(_) = game.turn() {
                sentences.push(self.missed(first, second));
            } else if table.matches(pair) {
                sentences.push(self.matched(first, second, table.pairs_left()));
            }
        }
        if game.is_over() || !game.is_solo() {
            sentences.push(self.status(game));
        }
        sentences.join(" ")
    }

    /// What kind of game it is, for the list of saved games.
    pub fn title(self, game: &Game) -> String {
        let setup = game.setup();
        let deck = match (game.daily_date(), &setup.deck) {
            (Some(date), _) if game.is_retry() => return self.retried_daily(date),
            (Some(date), _) => return self.daily(date),
            (None, Deck::Theme(theme)) => self.theme(*theme),
            (None, Deck::Words(_)) => self.words(),
            (None, Deck::Pictures(..)) => self.pictures(),
        };
        let mut parts = vec![
            setup.name.as_deref().unwrap_or(deck).to_owned(),
            self.card_count(2 * game.pairs()),
        ];
        parts.extend(setup.names.map(|language| language.name().to_owned()));
        parts.extend(setup.face_up.then(|| self.mode_face_up().to_owned()));
        if !setup.player_names.is_empty() {
            parts.push(self.seat_names(game).join(", "));
        } else if setup.seats.len() > 1 {
            parts.push(self.player_count(setup.seats.len()));
        }
        parts.join(" · ")
    }
}
