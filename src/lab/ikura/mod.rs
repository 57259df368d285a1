//! Measurements of Ikura.

use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::common::Millis;
use crate::common::stored::write_entry;
use crate::ikura::medals::Medal;
use crate::ikura::players::Player;
use crate::ikura::ranking::Round;
use crate::stage::STEPS_PER_SECOND;

/// When a recorded round ended: noon on 2026-12-24, in UTC.
const NOON: Millis = 1_798_113_600_000;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play the same rounds with each scripted player.
    Balance {
        /// How many rounds, from seed 0.
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
        seeds: u32,
    },
    /// Print a round of the casual player's, as a line of the ranking's log.
    Record {
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Balance { seeds } => {
                Player::ALL.into_iter().try_for_each(|player| balance(player, seeds))
            }
            Self::Record { seed } => {
                let (world, replay) = Player::Casual.play(seed);
                let (name, score) = ("はな".into(), world.score);
                let round = Round { game: None, ended: NOON, name, renames: 1, score, replay };
                io::print_line(write_entry(NOON, &round))
            }
        }
    }
}

fn balance(player: Player, seeds: u32) -> Outcome {
    let mut rounds: Vec<_> = (0..seeds).map(|seed| player.play(seed).0).collect();
    rounds.sort_by_key(|round| round.score);
    let mean = |total: u64| (total as f64 * 10.0 / f64::from(seeds)).round() / 10.0;
    let steps: u64 = rounds.iter().map(|round| u64::from(round.steps)).sum();
    io::print(&json!({
        "player": format!("{player:?}"),
        "score": mean(rounds.iter().map(|round| u64::from(round.score)).sum()),
        "score_p10": rounds[rounds.len() / 10].score,
        "score_p90": rounds[rounds.len() * 9 / 10].score,
        "medals": Medal::ALL.map(|medal| rounds.iter().filter(|it| it.score >= medal.score()).count()),
        "caught": mean(rounds.iter().map(|round| u64::from(round.caught)).sum()),
        "seconds": mean(steps / u64::from(STEPS_PER_SECOND)),
        "survived": rounds.iter().filter(|round| round.lives > 0).count(),
    }))
}
