//! WTHOR, the French Othello Federation's database: a 16-byte header, then records of one size.
//!
//! A `.wtb` holds games, and refers by number to the players in `WTHOR.JOU` and the tournaments
//! in `WTHOR.TRN`. Those are told by their contents, as they go by other names too.

use super::draft::Draft;
use super::fault::Cause;
use super::labels::Labels;
use super::record::Reading;
use super::result::GameResult;
use super::steps::Step;
use crate::common::{Cell, plain_text};
use crate::reversi::rules::Preset;

const HEADER: usize = 16;
/// Before a game's moves come its tournament, its two players and two scores.
const GAME_HEADER: usize = 8;
/// The first score is Black's discs, with the empty squares going to the winner.
const SCORE: usize = 6;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

struct Header {
    games: usize,
    names: usize,
    year: usize,
    side: u8,
}

fn word(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

/// There is no signature, but no text starts with a plausible date and this many zeros.
fn header(file: &[u8]) -> Option<Header> {
    let bytes @ &[century, _, month, day, _, _, _, 0, _, _, _, _, side, 0, ..] =
        file.first_chunk::<HEADER>()?
    else {
        return None;
    };
    let plausible = century <= 21 && month <= 12 && day <= 31 && [0, 8, 10].contains(&side);
    let games = word(bytes, 4) + (word(bytes, 6) << 16);
    let header = Header { games, names: word(bytes, 8), year: word(bytes, 10), side };
    (plausible && (header.games == 0) != (header.names == 0)).then_some(header)
}

pub(super) fn detect(file: &[u8]) -> bool {
    header(file).is_some_and(|header| header.games > 0)
}

#[derive(Default)]
pub(super) struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Names {
    /// Takes the names of a file, and tells whether it was a file of names.
    pub fn learn(&mut self, file: &[u8]) -> bool {
        let Some(header) = header(file).filter(|header| header.names > 0) else { return false };
        let body = &file[HEADER..];
        let (list, size) = if body.len() >= header.names * TOURNAMENT {
            (&mut self.tournaments, TOURNAMENT)
        } else {
            (&mut self.players, PLAYER)
        };
        let names = body.chunks_exact(size).filter_map(|name| name.split(|&byte| byte == 0).next());
        // Together, the names show their encoding better than each does alone.
        let text = plain_text::decode(&names.collect::<Vec<_>>().join(&0));
        *list = text.split('\0').map(str::to_owned).collect();
        true
    }
}

pub(super) fn read(file: &[u8], names: &Names, reading: &mut Reading<'_>) {
    let Some(header) = header(file) else { return };
    // A move is its column plus its row times this base, both from 1.
    let (base, length, start) = match header.side {
        10 => (12, 96, Some(Preset::Grand.position())),
        _ => (10, 60, None),
    };
    let games = file[HEADER..].chunks_exact(GAME_HEADER + length);
    let whole = games.len();
    // Some copies are padded to a whole block, so the header's count is the one to trust.
    for game in games.take(header.games) {
        let name = |list: &[String], at| {
            let number = word(game, at);
            list.get(number).cloned().unwrap_or_else(|| format!("#{number}"))
        };
        let black = usize::from(game[SCORE]);
        let white = (length + 4).checked_sub(black);
        let labels = Labels {
            event: name(&names.tournaments, 0),
            black: name(&names.players, 2),
            white: name(&names.players, 4),
            date: header.year.to_string(),
            result: white.map(|white| GameResult::of_discs([black, white])),
            ..Labels::default()
        };
        let moves = &game[GAME_HEADER..];
        let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
        let steps = moves[..played].iter().map(|&code| match (code / base, code % base) {
            (0, 0) => Step::Pass,
            (0, _) | (_, 0) => Step::Unknown("?"),
            (row, column) => Step::Move(Cell::new(row - 1, column - 1), None),
        });
        let steps = steps.collect();
        reading.add(Draft { labels, start: start.clone(), steps, ..Draft::default() });
    }
    if whole < header.games {
        reading.add(Draft::flawed(Cause::CutShort));
    }
}
