//! PGN's results: Black's and White's discs, `33-31`, or only the winner, `1-0`.

use crate::reversi::notation::result::{Ending, GameResult};
use crate::reversi::rules::{Colour, Position};

/// The first number is Black's, as Black moves first.
pub(in crate::reversi::notation) fn read(text: &str) -> Option<GameResult> {
    let (black, white) = text.split_once(['-', '–', ':'])?;
    match (black.trim(), white.trim()) {
        ("1", "0") => Some(GameResult::win(Colour::BLACK)),
        ("0", "1") => Some(GameResult::win(Colour::WHITE)),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Some(GameResult::DRAW),
        ("0", "0") => None,
        (black, white) => {
            let discs = [black.parse::<u16>().ok()?, white.parse().ok()?];
            Some(GameResult::of_discs(discs.map(usize::from)))
        }
    }
}

pub(super) fn write(result: GameResult, end: &Position) -> String {
    // The margin of a win on time or the like is a convention, and no count of discs.
    let discs = result.discs(end).filter(|discs| *discs != [0, 0] && result.ending.is_none());
    match (discs, result.winner) {
        (Some([black, white]), _) => format!("{black}-{white}"),
        (None, Some(winner)) => ["1-0", "0-1"][winner.index()].to_owned(),
        (None, None) => "1/2-1/2".to_owned(),
    }
}

/// The value of `Termination`. Only a loss on time has the standard's own words.
pub(super) fn termination(ending: Ending) -> &'static str {
    if ending == Ending::Time { "time forfeit" } else { ending.name() }
}
