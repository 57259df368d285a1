//! The words that blame and praise share.

use crate::reversi::coach::{Count, Explanation, Side};
use crate::reversi::rules::cell_name;
use crate::reversi::view::text::Text;
use crate::text::phrases;

phrases! { Text:
    the_line(line) { en: "The engine expects {line}.", ja: "予想される進行は {line} です。", ko: "예상 수순은 {line}입니다." }
    only_move { en: "It is the only move.", ja: "打てるのはここだけです。", ko: "둘 수 있는 유일한 수입니다." }
    all_alike { en: "The other moves are just as good.", ja: "ほかの手も同じくらい良い手です。", ko: "다른 수도 똑같이 좋습니다." }

    an_opponent { en: "the opponent", ja: "相手", ko: "상대" }
    unnamed_rival { en: "the best move", ja: "最善手", ko: "최선의 자리" }
    at_once { en: "at once", ja: "すぐに", ko: "곧바로" }
    straight_away { en: "straight away", ja: "その直後、", ko: "그 직후" }
    in_moves(n) { en: "in {n} moves", ja: "{n}手後に", ko: "{n}수 뒤에" }
    after_the_reply { en: "after the reply", ja: "応手のあと、", ko: "응수 뒤에" }
    moves_later(n) { en: "{n} moves later", ja: "{n}手後に", ko: "{n}수 뒤에" }

    count_moves(who, n, when, instead, rival) {
        en: "{when}, {who} has {n} {n|move|moves}, against {instead} after {rival}.",
        ja: "{when}{who}の打てる場所は{n}か所になります（{rival}なら{instead}か所）。",
        ko: "{when} {who}{who/이/가} 둘 곳은 {n}곳이 됩니다({rival}에 두면 {instead}곳).",
    }
    count_frontier(who, n, when, instead, rival) {
        en: "{when}, {who} has {n} {n|stone|stones} facing empty squares, against {instead} after {rival}.",
        ja: "{when}空きマスに接する{who}の石は{n}個になります（{rival}なら{instead}個）。",
        ko: "{when} 빈칸에 닿는 {who}의 돌은 {n}개가 됩니다({rival}에 두면 {instead}개).",
    }
    count_stable(who, n, when, instead, rival) {
        en: "{when}, {who} has {n}, against {instead} after {rival}.",
        ja: "{when}{who}の確定石は{n}個になります（{rival}なら{instead}個）。",
        ko: "{when} {who}의 확정석은 {n}개가 됩니다({rival}에 두면 {instead}개).",
    }
}

/// The names that a reason's sentence uses.
pub(super) struct Names {
    pub mover: &'static str,
    pub opponent: &'static str,
    /// The move that this one is compared with. An exercise keeps its square a secret.
    pub rival: String,
}

impl Names {
    pub fn of(&self, side: Side) -> &'static str {
        if side == Side::Mover { self.mover } else { self.opponent }
    }
}

/// One of the `count_` phrases.
type Counted = fn(Text, &'static str, usize, String, usize, String) -> String;

impl Text {
    pub(super) fn names(self, explanation: &Explanation) -> Names {
        let [mover, opponent] = explanation
            .colours
            .map(|colour| colour.map_or(self.an_opponent(), |colour| self.colour(colour)));
        let rival = explanation.rival.map_or_else(|| self.unnamed_rival().to_owned(), cell_name);
        Names { mover, opponent, rival }
    }

    pub(super) fn line_of(self, explanation: &Explanation) -> String {
        let line: Vec<String> = explanation.line.iter().copied().map(cell_name).collect();
        self.the_line(line.join(" "))
    }

    /// When something is so: this many moves after the first.
    pub(super) fn when(self, later: usize) -> String {
        match later {
            0 => self.straight_away().to_owned(),
            1 => self.after_the_reply().to_owned(),
            _ => self.moves_later(later),
        }
    }

    /// When a move is made. The reply itself comes at once.
    pub(super) fn when_played(self, later: usize) -> String {
        if later <= 1 { self.at_once().to_owned() } else { self.in_moves(later) }
    }

    /// A count, with the figure of the move that the sentence is about first.
    pub(super) fn counted(
        self,
        phrase: Counted,
        names: &Names,
        count: Count,
        [n, instead]: [usize; 2],
    ) -> String {
        phrase(self, names.of(count.side), n, self.when(count.later), instead, names.rival.clone())
    }
}
