//! Measurements of Pairs.

use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::common::{Cell, Random, Size, Timeline};
use crate::pairs::coach::{Review, choose};
use crate::pairs::deck::{Deck, rows};
use crate::pairs::notation::List;
use crate::pairs::rules::{Player, Shown, Table, layout};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play each computer against the one below, and a child's memory against level 1.
    Ladder(Games),
    /// Play each computer alone, and split its turns into lapses and luck.
    Solo(Games),
    /// Read a list of pairs as the site does.
    Deck { file: PathBuf },
}

#[derive(clap::Args)]
pub(crate) struct Games {
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u8).range(2..=100))]
    cards: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Contestant {
    Level(u8),
    /// Stands in for a small child: it knows the last turn's two cards, and nothing before them.
    LastTurnOnly,
}

impl Command {
    pub fn run(self) -> Outcome {
        use Contestant::{LastTurnOnly, Level};
        match self {
            Self::Ladder(games) => {
                games.duel([LastTurnOnly, Level(1)])?;
                (2..=4).try_for_each(|level| games.duel([Level(level), Level(level - 1)]))?;
                games.duel([Level(4), Level(4)])
            }
            Self::Solo(games) => (1..=4).try_for_each(|level| games.solo(level)),
            Self::Deck { file } => {
                let list = List::read(&io::read(&file)?);
                for warning in &list.warnings {
                    io::report(format_args!(
                        "line {}: {:?}: {}",
                        warning.line, warning.cause, warning.text
                    ))?;
                }
                if list.more_warnings > 0 {
                    io::report(format_args!("and {} more lines", list.more_warnings))?;
                }
                if let Some(rival) = &list.rival {
                    io::report(format_args!(
                        "read with {:?} between the cards, but it could be {rival:?}",
                        list.separator
                    ))?;
                }
                if list.pairs.is_empty() {
                    return Err("the file holds no pair".into());
                }
                rows(&list.pairs).try_for_each(|row| io::print(&row))
            }
        }
    }
}

impl Games {
    /// The two take turns to start. A tie is half a win.
    fn duel(&self, [one, other]: [Contestant; 2]) -> Outcome {
        let random = &mut Random::new(self.seed);
        let (mut wins, mut ties, mut longest) = (0, 0, 0);
        for round in 0..self.games {
            let seat = round as usize % 2;
            let game =
                play(self.size(), &if seat == 0 { [one, other] } else { [other, one] }, random);
            let [mine, theirs] = [seat, 1 - seat].map(|seat| game.position().score(Player(seat)));
            wins += u32::from(mine > theirs);
            ties += u32::from(mine == theirs);
            longest = longest.max(game.cursor());
        }
        io::print(&json!({
            "player": format!("{one:?}"),
            "against": format!("{other:?}"),
            "percent": self.mean(f64::from(100 * wins + 50 * ties)),
            "ties": ties,
            "most_turns": longest,
        }))
    }

    fn solo(&self, level: u8) -> Outcome {
        let random = &mut Random::new(self.seed);
        let (mut turns, mut lost, mut luck, mut playing, mut reviewing) = (0.0, 0.0, 0.0, 0.0, 0.0);
        for _ in 0..self.games {
            let start = Instant::now();
            let game = play(self.size(), &[Contestant::Level(level)], random);
            let played = Instant::now();
            let review = Review::of(&game);
            playing += (played - start).as_secs_f64() / (2 * review.turns) as f64;
            reviewing += played.elapsed().as_secs_f64();
            turns += review.turns as f64;
            lost += f64::from(review.lost) / 10.0;
            luck += f64::from(review.bad_luck().unwrap_or(0)) / 10.0;
        }
        io::print(&json!({
            "level": level,
            "turns": self.mean(turns),
            "lapses": self.mean(lost),
            "luck": self.mean(luck),
            "choice_us": self.mean(playing * 1e6),
            "review_ms": self.mean(reviewing * 1e3),
        }))
    }

    fn size(&self) -> Size {
        layout(self.cards, None).expect("two cards or more make a deal")
    }

    fn mean(&self, sum: f64) -> f64 {
        (sum / f64::from(self.games) * 100.0).round() / 100.0
    }
}

fn play(size: Size, seats: &[Contestant], random: &mut Random) -> Timeline<Table> {
    let mut game = Timeline::new(Deck::default().deal(size, seats.len(), &[], random).0);
    let seed = random.next_u64() as u32;
    loop {
        let mut card =
            |up| Shown::of(&game, up).map(|s| seats[s.player.0].choose(&s, seed, random));
        let Some(first) = card(None) else { return game };
        let second = card(Some(first)).expect("a turn has a second card");
        game.play([first, second]).expect("a contestant turns cards that are in play");
    }
}

impl Contestant {
    fn choose(self, shown: &Shown, seed: u32, random: &mut Random) -> Cell {
        if let Self::Level(level) = self {
            return choose(shown, level, seed);
        }
        let mut recent = shown.sightings.iter().rev().take(2);
        let partner = recent.find(|seen| {
            shown.face_down.contains(&seen.card)
                && shown.up.is_some_and(|up| up.face.partner() == seen.face)
        });
        partner
            .map_or_else(|| shown.face_down[random.below(shown.face_down.len())], |seen| seen.card)
    }
}
