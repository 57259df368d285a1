//! What the player has asked of the coach: the odds, and a hint that unfolds in stages.

use super::coach::{HintJob, OddsJob, Sight};
use super::reducer::Game;
use super::rules::Tile;
use crate::common::Reducer;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Help {
    pub shows_odds: bool,
    /// The board as it was when the hint was first asked for, and how much has been told since.
    hint: Option<(Sight, Stage)>,
}

/// How much of a hint shows. Each press of Hint goes on to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Whether a safe cell exists.
    Whether,
    /// The numbers to look at.
    Where,
    /// The proof, with its last step drawn, since that one finds the safe cell.
    Why,
    /// The proof, with this step drawn. After the last comes the first again.
    Step(usize),
}

pub(super) enum HelpAction {
    /// Asks for a hint on this board, or for more of it.
    Hint(Sight),
    ShowStep(usize),
    /// The board has changed, so the hint must not come back if an undo restores it.
    ForgetHint,
    ShowOdds(bool),
}

impl Game {
    /// What the coach is told, if help is allowed now.
    pub(super) fn sight(&self) -> Option<Sight> {
        self.allows_help().then(|| Sight::of(self.position()))
    }
}

impl Help {
    pub fn new(shows_odds: bool) -> Self {
        Self { shows_odds, hint: None }
    }

    /// The hint that shows on this board. It lasts until a cell opens, so that the player can flag
    /// what it proves.
    pub fn hint(&self, sight: &Sight) -> Option<(HintJob, Stage)> {
        let (asked, stage) = self.hint.as_ref()?;
        (without_marks(asked) == without_marks(sight)).then(|| (HintJob(asked.clone()), *stage))
    }

    pub fn odds(&self, sight: &Sight) -> Option<OddsJob> {
        self.shows_odds.then(|| OddsJob(without_marks(sight)))
    }

    pub fn has_hint(&self) -> bool {
        self.hint.is_some()
    }
}

impl Stage {
    /// Which step of a proof of `steps` to draw, once the proof shows.
    pub fn step(self, steps: usize) -> Option<usize> {
        match self {
            Self::Whether | Self::Where => None,
            Self::Why => steps.checked_sub(1),
            Self::Step(step) => step.checked_rem(steps),
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Whether => Self::Where,
            Self::Where => Self::Why,
            Self::Why => Self::Step(0),
            Self::Step(step) => Self::Step(step + 1),
        }
    }
}

impl Reducer for Help {
    type Action = HelpAction;

    fn reduce(&self, action: HelpAction) -> Option<Self> {
        let mut help = self.clone();
        match action {
            HelpAction::Hint(sight) => {
                help.hint = Some(match self.hint(&sight) {
                    Some((HintJob(asked), stage)) => (asked, stage.next()),
                    None => (sight, Stage::Whether),
                });
            }
            HelpAction::ShowStep(step) => help.hint.as_mut()?.1 = Stage::Step(step),
            HelpAction::ForgetHint => help.hint = None,
            HelpAction::ShowOdds(shows_odds) => help.shows_odds = shows_odds,
        }
        (help != *self).then_some(help)
    }
}

/// Marks prove nothing, so placing one needs no new answer.
fn without_marks(sight: &Sight) -> Sight {
    let unmarked = |&tile: &Tile| if let Tile::Covered(_) = tile { Tile::BLANK } else { tile };
    Sight { tiles: sight.tiles.map(unmarked), mines: sight.mines }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sight(rows: &str) -> Sight {
        Sight::parse(rows.split('/'), 2).unwrap()
    }

    fn ask(help: &Help, rows: &str) -> Help {
        help.reduce(HelpAction::Hint(sight(rows))).unwrap()
    }

    #[test]
    fn a_proof_opens_on_its_last_step_and_then_goes_round_from_its_first() {
        let mut help = Help::default();
        let drawn = [(); 7].map(|()| {
            help = ask(&help, ".../121");
            help.hint(&sight(".../121")).unwrap().1.step(3)
        });
        assert_eq!(drawn, [None, None, Some(2), Some(0), Some(1), Some(2), Some(0)]);
    }

    #[test]
    fn a_flag_keeps_the_hint_and_the_odds_but_an_open_cell_ends_the_hint() {
        let help = ask(&Help::new(true), ".../121");
        let (asked, flagged, opened) = (sight(".../121"), sight("F../121"), sight(".2./121"));
        assert_eq!(help.hint(&flagged), Some((HintJob(asked.clone()), Stage::Whether)));
        assert_eq!(help.odds(&flagged), help.odds(&asked));
        assert_eq!(help.hint(&opened), None);
        assert_eq!(ask(&help, ".2./121").hint(&opened).unwrap().1, Stage::Whether);
    }
}
