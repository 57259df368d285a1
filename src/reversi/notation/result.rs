//! How a game ended, which its last position doesn't always show.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::reversi::rules::{Colour, Position, Square};

/// A link spells it as `black:2:time`, `white:resignation` or `draw`. So does an export, beside
/// a format's own spelling, where that would lose a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    /// `None` is a draw.
    pub winner: Option<Colour>,
    pub margin: Option<Margin>,
    /// `None` if the record gives no cause.
    pub ending: Option<Ending>,
}

/// The winner's lead, in thousandths of a disc because of komi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Margin(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Resignation,
    Time,
    Forfeit,
    Agreement,
}

const WINNERS: [(Option<Colour>, &str); 3] =
    [(Some(Colour::BLACK), "black"), (Some(Colour::WHITE), "white"), (None, "draw")];

impl GameResult {
    pub(super) const DRAW: Self = Self { winner: None, margin: None, ending: None };

    pub(super) fn win(winner: Colour) -> Self {
        Self { winner: Some(winner), ..Self::DRAW }
    }

    /// A win by no margin is a draw.
    pub(super) fn win_by(winner: Colour, margin: Margin) -> Self {
        if margin.0 == 0 { Self::DRAW } else { Self { margin: Some(margin), ..Self::win(winner) } }
    }

    pub(super) fn of_discs([black, white]: [usize; 2]) -> Self {
        let winner = if black > white { Colour::BLACK } else { Colour::WHITE };
        Self::win_by(winner, Margin::of_discs(black.abs_diff(white)))
    }

    /// The result of a finished game, with the empty squares going to the winner.
    pub(super) fn on_board(end: &Position) -> Option<Self> {
        let mut discs = stones(end);
        if let Some(winner) = Self::of_discs(discs).winner {
            discs[winner.index()] += end.count(Square::Empty);
        }
        end.turn().is_none().then(|| Self::of_discs(discs))
    }

    /// Whether the last position says as much, with or without its empty squares.
    pub(super) fn is_shown_by(self, end: &Position) -> bool {
        Self::on_board(end).is_some_and(|shown| {
            [shown, Self { margin: None, ..shown }, Self::of_discs(stones(end))].contains(&self)
        })
    }

    /// The margin as a score, Black's first: the stones on the board, or else shares of all of it.
    pub fn discs(self, end: &Position) -> Option<[usize; 2]> {
        let bare = Self { ending: None, ..self };
        let shares = (0..=area(end)).map(|black| [black, area(end) - black]);
        [stones(end)].into_iter().chain(shares).find(|&discs| Self::of_discs(discs) == bare)
    }

    pub fn winner_name(self) -> &'static str {
        WINNERS.iter().find(|(winner, _)| *winner == self.winner).map_or("", |(_, name)| name)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(':');
        let first = parts.next()?;
        let (winner, _) = WINNERS.into_iter().find(|(_, name)| *name == first)?;
        parts.try_fold(Self { winner, ..Self::DRAW }, |result, part| {
            Some(match Ending::ALL.into_iter().find(|ending| ending.name() == part) {
                Some(ending) => Self { ending: Some(ending), ..result },
                None => {
                    Self { ending: result.ending, ..Self::win_by(winner?, Margin::parse(part)?) }
                }
            })
        })
    }

    /// The result with the parts that its format lost, unless someone has changed the winner since.
    pub(super) fn completed_by(self, in_full: Option<&str>) -> Self {
        in_full.and_then(Self::parse).filter(|full| full.winner == self.winner).unwrap_or(self)
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.winner_name())?;
        self.margin.iter().try_for_each(|margin| write!(f, ":{margin}"))?;
        self.ending.iter().try_for_each(|ending| write!(f, ":{}", ending.name()))
    }
}

impl Margin {
    pub(super) const DISC: u32 = 1000;

    pub fn discs(self) -> f64 {
        f64::from(self.0) / f64::from(Self::DISC)
    }

    pub(super) fn of_discs(discs: usize) -> Self {
        Self(discs as u32 * Self::DISC)
    }

    /// Reads a decimal number without `f64`, whose parser would add to the page's download.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let thousandths: u32 = format!("{fraction:0<3.3}").parse().ok()?;
        Some(Self(u32::from(whole.parse::<u16>().ok()?) * Self::DISC + thousandths))
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{}.{:03}", self.0 / Self::DISC, self.0 % Self::DISC);
        f.write_str(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Ending {
    pub(super) const ALL: [Self; 4] =
        [Self::Resignation, Self::Time, Self::Forfeit, Self::Agreement];

    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Forfeit => "forfeit",
            Self::Agreement => "agreement",
        }
    }

    /// The ending that a site's own words name, such as `time forfeit` or `LOSE:RESIGN`.
    pub(super) fn named_in(words: &str) -> Option<Self> {
        let words = words.to_ascii_lowercase();
        let signs: [(Self, &[&str]); 4] = [
            (Self::Resignation, &["resign"]),
            (Self::Time, &["time"]),
            (Self::Forfeit, &["forfeit", "abandon", "disconnect", "infraction"]),
            (Self::Agreement, &["agree", "adjudicat"]),
        ];
        let mut named = signs.iter().filter(|(_, signs)| signs.iter().any(|it| words.contains(it)));
        named.next().map(|&(ending, _)| ending)
    }
}

/// Black's and White's stones.
pub(super) fn stones(position: &Position) -> [usize; 2] {
    [Colour::BLACK, Colour::WHITE].map(|colour| position.count(Square::Stone(colour)))
}

/// How many stones the board can hold.
pub(super) fn area(position: &Position) -> usize {
    position.board().size().area() - position.count(Square::Hole)
}
