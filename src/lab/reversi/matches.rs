//! Matches on the standard board: between programs, and between the levels.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;

use super::tally::Tally;
use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::{Cell, Random, Rules};
use crate::reversi::engine::{DISC, Effort, Engine, Level, native_clock};
use crate::reversi::rules::{Colour, Position, Preset, Square, cell_name, parse_cell};

#[derive(clap::Args)]
pub(crate) struct Schedule {
    /// Each opening is played twice, with the colours exchanged.
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub(super) trait Player {
    fn start_game(&mut self) -> Outcome {
        Ok(())
    }

    /// Is told of a move that it didn't choose.
    fn observe(&mut self, _colour: Colour, _cell: Cell) -> Outcome {
        Ok(())
    }

    fn choose(&mut self, position: &Position, colour: Colour) -> Outcome<Cell>;
}

/// Plays two GTP programs against each other, and prints the first one's result.
pub(super) fn between_programs(first: &str, second: &str, schedule: &Schedule) -> Outcome {
    let mut players = [Program::start(first)?, Program::start(second)?];
    let [one, other] = &mut players;
    let tally = play_match([one, other], &openings(schedule))?;
    io::print(&json!({ "first": first, "second": second, "result": tally.summary() }))
}

/// Plays a beginner against level 1, and then each level against the one below.
pub(super) fn ladder(levels: &[u8], move_time: u32, schedule: &Schedule) -> Outcome {
    let openings = openings(schedule);
    let computer = |number| Computer::new(number, move_time, schedule);
    for &level in levels {
        let (name, tally) = if level <= 1 {
            let mut beginner = Beginner(Random::new(schedule.seed));
            ("beginner".into(), play_match([&mut computer(1), &mut beginner], &openings)?)
        } else {
            let tally = play_match([&mut computer(level), &mut computer(level - 1)], &openings)?;
            (format!("level {}", level - 1), tally)
        };
        io::print(&json!({ "level": level, "against": name, "result": tally.summary() }))?;
    }
    Ok(())
}

/// Different positions after eight random moves, which a search puts within two discs of a draw.
pub(super) fn openings(schedule: &Schedule) -> Vec<Vec<Cell>> {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(schedule.seed));
    let (mut openings, mut seen) = (Vec::new(), Vec::new());
    while openings.len() < schedule.games.div_ceil(2) {
        let mut position = Preset::Classic.position();
        let moves = (0..8).map_while(|_| {
            let cell = *random.pick(&position.legal_moves())?;
            position.play(&cell).ok().map(|()| cell)
        });
        let moves: Vec<Cell> = moves.collect();
        let mut is_within = |depth, discs| {
            let best = engine.best_move(&position, Effort::depth(depth));
            best.is_some_and(|best| best.score.abs() <= discs * DISC)
        };
        if is_within(2, 5) && is_within(8, 2) && !seen.contains(&position) {
            seen.push(position);
            openings.push(moves);
        }
    }
    openings
}

pub(super) fn play_match(
    mut players: [&mut dyn Player; 2],
    openings: &[Vec<Cell>],
) -> Outcome<Tally> {
    let mut tally = Tally::default();
    let bar = progress::bar("games", 2 * openings.len() as u64);
    for opening in openings {
        for first_plays in [Colour::BLACK, Colour::WHITE] {
            players.iter_mut().try_for_each(|player| player.start_game())?;
            let mut position = Preset::Classic.position();
            let mut given = opening.iter();
            while let Some(colour) = position.turn() {
                let mover = usize::from(colour != first_plays);
                let cell = match given.next() {
                    Some(&cell) => players[mover].observe(colour, cell).map(|()| cell)?,
                    None => players[mover].choose(&position, colour)?,
                };
                players[1 - mover].observe(colour, cell)?;
                position.play(&cell).map_err(|cause| format!("{}: {cause}", cell_name(cell)))?;
            }
            tally.add(&position, first_plays);
            bar.inc(1);
        }
    }
    Ok(tally)
}

pub(super) struct Computer {
    level: Level,
    engine: Engine,
    random: Random,
}

impl Computer {
    pub fn new(number: u8, move_time: u32, schedule: &Schedule) -> Self {
        Self {
            level: Level::new(number).taking(move_time),
            engine: Engine::built_in(),
            random: Random::new(schedule.seed.wrapping_add(number.into())),
        }
    }
}

impl Player for Computer {
    fn choose(&mut self, position: &Position, _: Colour) -> Outcome<Cell> {
        let cell = self.level.choose(&mut self.engine, position, &mut self.random, native_clock);
        Ok(cell.ok_or("the game is over")?)
    }
}

/// Knows to take a corner and to keep off the squares by an empty one, and else turns the most.
struct Beginner(Random);

impl Player for Beginner {
    fn choose(&mut self, position: &Position, colour: Colour) -> Outcome<Cell> {
        let mut moves = position.legal_moves();
        self.0.shuffle(&mut moves);
        let best = moves.into_iter().max_by_key(|&cell| {
            let corner = Cell::new(cell.row / 4 * 7, cell.column / 4 * 7);
            let is_risky = cell.distance(corner) == 1 && position.board()[corner] == Square::Empty;
            (cell == corner, !is_risky, position.flips(cell, colour).count())
        });
        Ok(best.ok_or("the game is over")?)
    }
}

/// A program that speaks GTP. Passes are implied.
struct Program {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Program {
    fn start(command: &str) -> Outcome<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().ok_or("a player's command is empty")?);
        let started = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| format!("can't run {command}: {error}"))?;
        let replies = BufReader::new(child.stdout.take().expect("its output is piped"));
        Ok(Self { child, replies })
    }

    fn ask(&mut self, command: &str) -> Outcome<String> {
        let input = self.child.stdin.as_mut().expect("its input is piped");
        input.write_all(format!("{command}\n").as_bytes())?;
        let mut reply = String::new();
        while !reply.ends_with("\n\n") && self.replies.read_line(&mut reply)? > 0 {}
        let text = reply.trim().strip_prefix('=');
        Ok(text.ok_or_else(|| format!("\"{command}\" got \"{}\"", reply.trim()))?.trim().into())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Player for Program {
    fn start_game(&mut self) -> Outcome {
        self.ask("boardsize 8")?;
        self.ask("clear_board").map(drop)
    }

    fn observe(&mut self, colour: Colour, cell: Cell) -> Outcome {
        self.ask(&format!("play {} {}", SIDES[colour.index()], cell_name(cell))).map(drop)
    }

    fn choose(&mut self, _: &Position, colour: Colour) -> Outcome<Cell> {
        let reply = self.ask(&format!("genmove {}", SIDES[colour.index()]))?;
        Ok(parse_cell(&reply).ok_or_else(|| format!("\"{reply}\" is no move"))?.0)
    }
}

const SIDES: [&str; 2] = ["black", "white"];
