//! The Go Text Protocol, version 2, as Reversi programs speak it.

mod clock;
mod refusal;

use std::time::SystemTime;

use self::clock::Clock;
use self::refusal::{Refusal, colour, number, vertex};
use super::commands;
use crate::cli::io::{self, Outcome};
use crate::common::{Cell, Random, Rules};
use crate::reversi::engine::classic::Bitboard;
use crate::reversi::engine::{Effort, Engine, Level, native_clock};
use crate::reversi::rules::{Colour, Position, Preset, Square, cell_name};

const COMMANDS: &str = "protocol_version name version known_command list_commands quit boardsize \
    clear_board komi play genmove reg_genmove undo time_settings time_left final_score showboard \
    set_game list_games";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Play as the site's level 1 to 10.
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=10))]
    level: u8,
    /// Play the best move at this depth instead, and perfectly from twice as many empty squares.
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// The milliseconds that level 10 takes for a move.
    #[arg(long, value_name = "MS", conflicts_with = "depth", default_value_t = Level::MILLIS)]
    move_time: u32,
    /// Repeat the choices of an earlier run [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(options: &Options) -> Outcome {
    let mut session = Session::new(options);
    for line in commands::lines() {
        let line = line?;
        let mut words: Vec<&str> =
            line.split('#').next().unwrap_or("").split_whitespace().collect();
        let Some(first) = words.first() else { continue };
        let id = if first.bytes().all(|byte| byte.is_ascii_digit()) { words.remove(0) } else { "" };
        let command = words.first().unwrap_or(&"").to_ascii_lowercase();
        let reply = match session.answer(&command, words.get(1..).unwrap_or(&[])) {
            Ok(text) => format!("={id} {text}"),
            Err(Refusal { words, cause }) => {
                // The game goes on even if nobody reads the causes.
                drop(io::report(format_args!("{words}: {cause}")));
                format!("?{id} {words}")
            }
        };
        io::print_line(format_args!("{}\n", reply.trim_end()))?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}

struct Session<'a> {
    options: &'a Options,
    engine: Engine,
    random: Random,
    position: Position,
    /// The position before each move, and each pass that was sent.
    earlier: Vec<Position>,
    clock: Clock,
}

impl<'a> Session<'a> {
    fn new(options: &'a Options) -> Self {
        let time = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
        Self {
            options,
            engine: Engine::built_in(),
            random: Random::new(options.seed.unwrap_or_else(time)),
            position: Preset::Classic.position(),
            earlier: Vec::new(),
            clock: Clock::default(),
        }
    }

    fn answer(&mut self, command: &str, arguments: &[&str]) -> Result<String, Refusal> {
        let is_known = |name: &str| COMMANDS.split(' ').any(|known| known == name);
        match (command, arguments) {
            ("protocol_version", []) => return Ok("2".into()),
            ("name", []) => return Ok("Parlour".into()),
            ("version", []) => return Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => return Ok(is_known(name).to_string()),
            ("list_commands", []) => return Ok(COMMANDS.replace(' ', "\n")),
            ("list_games", []) => return Ok("Othello".into()),
            ("showboard", []) => return Ok(self.picture()),
            ("final_score", []) => return self.final_score(),
            ("genmove" | "reg_genmove", [side]) => {
                let cell = self.choose(colour(side)?)?;
                if command == "genmove" {
                    self.play(colour(side)?, cell)?;
                }
                return Ok(cell.map_or("pass".into(), |cell| cell_name(cell).to_ascii_uppercase()));
            }
            ("play", [side, place]) => self.play(colour(side)?, vertex(place)?)?,
            ("undo", []) => {
                self.position = self
                    .earlier
                    .pop()
                    .ok_or(Refusal::new("cannot undo", "no move has been played"))?;
            }
            ("boardsize", [size]) if number(size)? != 8.0 => {
                return Err(Refusal::new("unacceptable size", "the board is 8 by 8"));
            }
            ("boardsize", [_]) | ("clear_board", []) => {
                self.position = Preset::Classic.position();
                self.earlier.clear();
                self.clock.start_game();
                self.engine.forget();
            }
            ("set_game", [game]) if game.eq_ignore_ascii_case("othello") => {}
            ("set_game", [_, ..]) => {
                return Err(Refusal::new("unsupported game", "only Othello is played"));
            }
            ("komi", [komi]) => drop(number(komi)?),
            ("time_settings", [main, overtime, stones]) => {
                self.clock = Clock::new(number(main)?, number(overtime)?, number(stones)?);
            }
            ("time_left", [side, seconds, stones]) => {
                let to_come = self.position.count(Square::Empty) / 2 + 1;
                let stones = Some(number(stones)?).filter(|&stones| stones > 0.0);
                self.clock.set_left(
                    colour(side)?,
                    number(seconds)?,
                    stones.unwrap_or(to_come as f64),
                );
            }
            ("quit", _) => {}
            _ if is_known(command) => {
                return Err(Refusal::syntax(format!("wrong number of arguments for {command}")));
            }
            _ => return Err(Refusal::new("unknown command", format!("\"{command:.20}\""))),
        }
        Ok(String::new())
    }

    /// A colour may pass, or be skipped, exactly when it has no move.
    fn play(&mut self, colour: Colour, cell: Option<Cell>) -> Result<(), Refusal> {
        let mut next = self.position.clone();
        match cell {
            None if next.moves_of(colour).next().is_some() => {
                return Err(Refusal::illegal(format!(
                    "{} has a move, so can't pass",
                    name(colour)
                )));
            }
            None => {}
            Some(cell) => {
                self.check_turn(colour)?;
                next.play(&cell).map_err(Refusal::illegal)?;
            }
        }
        self.earlier.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn check_turn(&self, colour: Colour) -> Result<(), Refusal> {
        let other = self.position.turn().filter(|&turn| turn != colour);
        other.map_or(Ok(()), |turn| Err(Refusal::illegal(format!("it is {}'s turn", name(turn)))))
    }

    fn choose(&mut self, colour: Colour) -> Result<Option<Cell>, Refusal> {
        let position = &self.position;
        if position.moves_of(colour).next().is_none() {
            return Ok(None);
        }
        self.check_turn(colour)?;
        if let Some(depth) = self.options.depth {
            let solves = position.count(Square::Empty) <= 2 * usize::from(depth);
            let effort = if solves { Effort::EXACT } else { Effort::depth(depth) };
            return Ok(self.engine.best_move(position, effort).map(|scored| scored.cell));
        }
        let millis = self.options.move_time.min(self.clock.millis(colour));
        let level = Level::new(self.options.level).taking(millis);
        Ok(level.choose(&mut self.engine, position, &mut self.random, native_clock))
    }

    fn final_score(&self) -> Result<String, Refusal> {
        if self.position.turn().is_some() {
            return Err(Refusal::new("cannot score", "the game is not over"));
        }
        Ok(match Bitboard::read(self.position.board(), Colour::BLACK).final_score() {
            0 => "0".into(),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        })
    }

    fn picture(&self) -> String {
        let next = self.position.turn().map(|turn| format!("Next move: {}", name(turn)));
        let mut text = next.unwrap_or("Game over".into()) + "\n    a b c d e f g h";
        for (row, squares) in self.position.board().values().chunks(8).enumerate() {
            text += &format!("\n  {}", row + 1);
            for square in squares {
                text += square.colour().map_or(" .", |colour| [" X", " O"][colour.index()]);
            }
        }
        text
    }
}

fn name(colour: Colour) -> &'static str {
    ["Black", "White"][colour.index()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_game_keeps_the_time_settings_but_not_the_time_left() {
        let options = Options { level: 1, depth: None, move_time: 0, seed: None };
        let mut session = Session::new(&options);
        let mut millis_after = |command, arguments: &[&str]| {
            session.answer(command, arguments).unwrap();
            session.clock.millis(Colour::BLACK)
        };
        assert_eq!(millis_after("time_settings", &["30", "0", "0"]), 900);
        assert_eq!(millis_after("time_left", &["b", "1", "10"]), 90);
        assert_eq!(millis_after("clear_board", &[]), 900);
    }
}
