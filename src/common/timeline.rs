//! A game as its starting board, its moves and a cursor.
//!
//! Undo, redo, saving, links and review all come from this one type. Loading plays the stored
//! moves through [`Rules::play`], as live play does, so a save can't hold an impossible position.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize};

/// A position that moves can be played on.
pub trait Rules: Clone {
    /// What a player does on a turn.
    type Move: Clone;
    /// Why a move is not legal.
    type Error;

    /// Plays a move. After an error the position is as it was.
    fn play(&mut self, step: &Self::Move) -> Result<(), Self::Error>;
}

/// A game's start, its legal moves, and a cursor that undo and redo move along them.
///
/// ```
/// use parlour::common::{Rules, Timeline};
///
/// /// A heap that players take from.
/// #[derive(Clone)]
/// struct Heap(u8);
///
/// impl Rules for Heap {
///     type Move = u8;
///     type Error = &'static str;
///
///     fn play(&mut self, take: &u8) -> Result<(), Self::Error> {
///         self.0 = self.0.checked_sub(*take).ok_or("too few are left")?;
///         Ok(())
///     }
/// }
///
/// let mut game = Timeline::replay(Heap(9), [1, 2, 3]).unwrap();
/// assert_eq!(game.play(4), Err("too few are left"));
/// game.seek(1);
/// assert_eq!((game.position().0, game.played()), (8, &[1][..]));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "G: Serialize, G::Move: Serialize")]
pub struct Timeline<G: Rules> {
    start: G,
    moves: Vec<G::Move>,
    /// How many of the moves are on the board. The rest can be redone.
    cursor: usize,
    #[serde(skip)]
    position: G,
}

impl<G: Rules> Timeline<G> {
    /// A game with no moves yet.
    pub fn new(start: G) -> Self {
        Self { position: start.clone(), start, moves: Vec::new(), cursor: 0 }
    }

    /// Plays `moves` from `start`. An error comes with the index of the move at fault.
    pub fn replay(
        start: G,
        moves: impl IntoIterator<Item = G::Move>,
    ) -> Result<Self, (usize, G::Error)> {
        let mut timeline = Self::new(start);
        for (index, step) in moves.into_iter().enumerate() {
            timeline.play(step).map_err(|error| (index, error))?;
        }
        Ok(timeline)
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The position at the cursor.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// How many of the moves are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves up to the cursor.
    pub fn played(&self) -> &[G::Move] {
        &self.moves[..self.cursor]
    }

    /// Every move, including those that were undone.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// Plays a move at the cursor, in place of any that were undone.
    pub fn play(&mut self, step: G::Move) -> Result<(), G::Error> {
        self.position.play(&step)?;
        self.moves.truncate(self.cursor);
        self.moves.push(step);
        self.cursor += 1;
        Ok(())
    }

    /// Moves the cursor to just after move number `cursor`, or to the end if there are fewer.
    pub fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.moves.len());
        if cursor < self.cursor {
            self.position = self.start.clone();
            self.cursor = 0;
        }
        for step in &self.moves[self.cursor..cursor] {
            play_again(&mut self.position, step);
        }
        self.cursor = cursor;
    }

    /// The start, then the position after each of [`Timeline::moves`].
    pub fn positions(&self) -> impl Iterator<Item = G> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            let step = moves.next()?;
            let mut next = position.clone();
            play_again(&mut next, step);
            Some(next)
        })
    }
}

fn play_again<G: Rules>(position: &mut G, step: &G::Move) {
    assert!(position.play(step).is_ok(), "a timeline holds only legal moves");
}

impl<'de, G> Deserialize<'de> for Timeline<G>
where
    G: Rules + Deserialize<'de>,
    G::Move: Deserialize<'de>,
    G::Error: Display,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked<G, M> {
            start: G,
            moves: Vec<M>,
            cursor: usize,
        }

        let Unchecked { start, moves, cursor } = Unchecked::deserialize(deserializer)?;
        let mut timeline = Self::replay(start, moves).map_err(|(index, error)| {
            serde::de::Error::custom(format_args!("move {} is not legal: {error}", index + 1))
        })?;
        timeline.seek(cursor);
        Ok(timeline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A heap that players take from.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Heap(u8);

    impl Rules for Heap {
        type Move = u8;
        type Error = &'static str;

        fn play(&mut self, take: &u8) -> Result<(), &'static str> {
            self.0 = self.0.checked_sub(*take).ok_or("too few are left")?;
            Ok(())
        }
    }

    #[test]
    fn a_move_after_an_undo_replaces_the_undone_ones() {
        let mut timeline = Timeline::replay(Heap(9), [1, 2, 3]).unwrap();
        timeline.seek(1);
        assert_eq!((timeline.position(), timeline.moves()), (&Heap(8), &[1, 2, 3][..]));
        timeline.play(4).unwrap();
        assert_eq!(timeline.positions().collect::<Vec<_>>(), [Heap(9), Heap(8), Heap(4)]);
    }

    #[test]
    fn an_illegal_move_keeps_what_could_be_redone() {
        let mut timeline = Timeline::replay(Heap(3), [1, 2]).unwrap();
        timeline.seek(1);
        assert!(timeline.play(5).is_err());
        timeline.seek(usize::MAX);
        assert_eq!(timeline.position(), &Heap(0));
    }

    #[test]
    fn loading_replays_the_moves() {
        let load = serde_json::from_str::<Timeline<Heap>>;
        let saved = r#"{"start":9,"moves":[1,2],"cursor":1}"#;
        let timeline = load(saved).unwrap();
        assert_eq!(timeline.position(), &Heap(8));
        assert_eq!(serde_json::to_string(&timeline).unwrap(), saved);

        let error = load(r#"{"start":2,"moves":[1,2],"cursor":1}"#).unwrap_err();
        assert!(error.to_string().starts_with("move 2 is not legal: too few are left"));
    }
}
