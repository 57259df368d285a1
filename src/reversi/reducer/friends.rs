//! A game with friends, whose moves come and go by link.

use super::Game;
use crate::reversi::rules::{Colour, Seat};
use crate::reversi::study::lines::shared_moves;

/// How the game in a link stands to the one on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    None,
    /// The game here has gone further.
    Old,
    /// It has more moves. Some of them are for a colour of this device, if so marked.
    Moves {
        has_own: bool,
    },
    /// It has another board, or another move with this number.
    Contradicts(Option<usize>),
}

impl Game {
    pub(crate) fn has_friends(&self) -> bool {
        self.seats.contains(&Seat::Friend)
    }

    /// Whether a friend has yet to be told: that it is their turn, or of the game's last move.
    pub(crate) fn needs_sending(&self) -> bool {
        self.is_for_a_friend() && self.context.shared != Some(self.timeline.cursor())
    }

    /// Whether this device has sent any link.
    pub(crate) fn has_sent(&self) -> bool {
        self.context.has_sent
    }

    /// Whether it is a friend's turn, or the game is over.
    pub(crate) fn is_for_a_friend(&self) -> bool {
        let turn = self.position().turn();
        self.has_friends() && turn.is_none_or(|colour| self.seats[colour.index()] == Seat::Friend)
    }

    /// The friend whom the link is for: the next to move, or at the end the next in turn.
    pub(crate) fn addressee(&self) -> Option<Colour> {
        let first = self.position().turn().unwrap_or(self.position().due());
        let colours = self.seats.len();
        let in_turn = std::iter::successors(Some(first), |colour| Some(colour.next(colours)));
        in_turn.take(colours).find(|colour| self.seats[colour.index()] == Seat::Friend)
    }

    /// The same game at the device of the person who plays `own`.
    pub(crate) fn seen_by(&self, own: Colour) -> Self {
        let mut game = self.clone();
        for (colour, seat) in Colour::first(Colour::COUNT).zip(&mut game.seats) {
            if seat.is_person() {
                *seat = if colour == own { Seat::Human } else { Seat::Friend };
            }
        }
        game
    }

    /// Whether the player may still say that they are another of the people. A link that several
    /// friends can see is addressed to only one of them.
    pub(crate) fn allows_another_seat(&self) -> bool {
        let people = self.seats.iter().filter(|seat| seat.is_person()).count();
        self.has_friends()
            && people > 2
            && self.context.shared == Some(self.timeline.cursor())
            && !self.context.has_sent
    }

    pub(crate) fn news_in(&self, theirs: &Self) -> News {
        if self.timeline.start() != theirs.timeline.start() {
            return News::Contradicts(None);
        }
        let (here, there) = (self.timeline.played(), theirs.timeline.played());
        let agreed = shared_moves(here, there);
        match (here.len() > agreed, there.len() > agreed) {
            (false, false) => News::None,
            (true, false) => News::Old,
            (true, true) => News::Contradicts(Some(agreed + 1)),
            (false, true) => {
                let has_own = theirs.played()[agreed..].iter().any(|it| self.is_human(it.colour));
                News::Moves { has_own }
            }
        }
    }

    /// The game before its last move, so that a link can be seen to play that.
    pub(crate) fn before_the_last_move(&self) -> Self {
        self.at(self.timeline.cursor().saturating_sub(1))
    }

    /// Takes a link's new moves, and the names that its friends have given themselves.
    pub(super) fn after_receiving(&self, theirs: &Self) -> Option<Self> {
        if !self.has_friends() || !matches!(self.news_in(theirs), News::None | News::Moves { .. }) {
            return None;
        }
        let mut next = self.clone();
        if theirs.timeline.cursor() > self.timeline.cursor() || self.context.shared.is_none() {
            (next.timeline, next.moves) = (theirs.timeline.clone(), theirs.moves.clone());
            next.context.shared = Some(theirs.timeline.cursor());
        }
        for colour in Colour::first(self.seats.len()).filter(|&it| !self.is_human(it)) {
            if let Some(name) = theirs.player_name(colour) {
                next = next.with_player_name(colour, name);
            }
        }
        (next != *self).then_some(next)
    }

    pub(super) fn after_sending(&self) -> Option<Self> {
        self.needs_sending().then(|| {
            let mut next = self.clone();
            (next.context.shared, next.context.has_sent) = (Some(self.timeline.cursor()), true);
            next
        })
    }
}
