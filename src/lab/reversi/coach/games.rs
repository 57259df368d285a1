//! Games between the levels, for the coach to be measured on.

use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::{Cell, Random, Timeline};
use crate::reversi::engine::{Engine, Level, native_clock};
use crate::reversi::rules::{Colour, Position, Preset, cell_name};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Each level plays the next in the list. Level 0 turns as many stones as it can.
    #[arg(long, value_delimiter = ',', default_value = "0,1,2,3,0")]
    levels: Vec<u8>,
    /// For each pair of levels. The colours change with each game.
    #[arg(long, default_value_t = 6)]
    games: usize,
    /// The milliseconds that level 10 takes for a move.
    #[arg(long, default_value_t = Level::MILLIS)]
    move_time: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Prints the games as PGN, with the levels as the players' names.
pub(crate) fn run(options: &Options) -> Outcome {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(options.seed));
    let bar = progress::bar("games", (options.levels.windows(2).len() * options.games) as u64);
    for pair in options.levels.windows(2) {
        for round in 0..options.games {
            let [black, white] = [pair[round % 2], pair[1 - round % 2]];
            let mut game = Timeline::new(Preset::Classic.position());
            while let Some(colour) = game.position().turn() {
                let cell = match [black, white][colour.index()] {
                    0 => greediest(game.position(), colour, &mut random),
                    number => {
                        let level = Level::new(number).taking(options.move_time);
                        level.choose(&mut engine, game.position(), &mut random, native_clock)
                    }
                };
                game.play(cell.ok_or("the game is over")?).map_err(|cause| cause.to_string())?;
            }
            let moves: Vec<String> = game.moves().iter().copied().map(cell_name).collect();
            let moves = moves.join(" ");
            io::print_line(format!("[Black \"{black}\"]\n[White \"{white}\"]\n{moves}\n"))?;
            bar.inc(1);
        }
    }
    Ok(())
}

fn greediest(position: &Position, colour: Colour, random: &mut Random) -> Option<Cell> {
    let mut moves = position.legal_moves();
    random.shuffle(&mut moves);
    moves.into_iter().max_by_key(|&cell| position.flips(cell, colour).count())
}
