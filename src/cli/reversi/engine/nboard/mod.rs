//! The NBoard protocol, version 2, which Othello's desktop programs use.

mod game;
mod inbox;

use self::game::Game;
use super::search::{self, Choice, Found};
use crate::cli::io::{self, Failure, Outcome};
use crate::reversi::engine::classic::{Bitboard, Classic, cell_of};
use crate::reversi::engine::{Effort, Wanted, native_clock};
use crate::reversi::rules::{cell_name, parse_cell};

const USUAL_DEPTH: u8 = 12;
const GREATEST_DEPTH: u8 = 60;

/// An ending is solved from twice the depth, but only from this many empty squares on, where that
/// is quick. A greater depth solves what it reaches.
const QUICK_SOLVE: u8 = 20;

pub(super) fn run() -> Outcome {
    let engine = search::engine(64 << 20, 1)?;
    let mut session = Session { engine, game: Game::default(), depth: USUAL_DEPTH };
    for line in inbox::lines() {
        match session.answer(&line?) {
            // The protocol has no reply for a refusal, but NBoard shows the status.
            Err(Failure::Message(cause)) => {
                io::print_line(format_args!("status {cause}"))?;
                drop(io::report(cause));
            }
            outcome => outcome?,
        }
    }
    Ok(())
}

struct Session {
    engine: Classic,
    game: Game,
    depth: u8,
}

impl Session {
    /// A command that is not known is passed over, as the protocol asks. So is `set contempt`,
    /// which is about a book.
    fn answer(&mut self, line: &str) -> Outcome {
        let (command, rest) = inbox::split(line);
        let (setting, value) = inbox::split(rest);
        match (command.as_str(), setting.as_str()) {
            ("nboard", _) => io::print_line("set myname Parlour"),
            ("set", "depth") => {
                let depth: u32 =
                    value.parse().map_err(|_| format!("\"{value:.20}\" is no depth"))?;
                self.depth = depth.clamp(1, GREATEST_DEPTH.into()) as u8;
                io::print_line(format_args!("set myname Parlour{}", self.depth))
            }
            ("set", "game") => {
                Game::read(value).map(|game| self.game = game).map_err(Failure::Message)
            }
            ("move", _) => Ok(self.game.play(rest)?),
            ("ping", _) => io::print_line(format!("pong {rest}").trim_end()),
            ("hint", count) => {
                io::print_line("status Thinking")?;
                self.think(count.parse().unwrap_or(1), f64::INFINITY)?;
                io::print_line("status")
            }
            ("go", _) => {
                io::print_line("status Thinking")?;
                let (best, seconds) = self.think(1, self.game.seconds())?;
                let name = self.line(best).swap_remove(0);
                io::print_line(format_args!("=== {name}/{:.2}/{seconds:.2}", best.discs()))
            }
            ("analyze", _) => self.analyze(),
            ("learn", _) => io::print_line("learned"),
            // Version 1 sent a move by itself.
            (word, "") if is_move(word) => Ok(self.game.play(word)?),
            _ => Ok(()),
        }
    }

    /// Reports the best moves at each depth, and gives the best of all with the seconds it took.
    fn think(&mut self, count: usize, seconds: f64) -> Outcome<(Found, f64)> {
        let (board, start) = (self.game.board(), native_clock());
        let elapsed = || (native_clock() - start) / 1000.0;
        let wanted = if count > 1 { Wanted::Each } else { Wanted::Best };
        let last = self.last_depth(board);
        self.engine.nodes = 0;
        let search = |session: &mut Self, depth| {
            let effort = Effort::depth(depth).within((seconds - elapsed()) * 1000.0, inbox::clock);
            search::scores(&mut session.engine, board, wanted, effort)
        };
        let mut best = search(self, last.min(4));
        self.report(&best, count, elapsed())?;
        // On the way to a solve, the depths beyond the one that was set would only take time.
        let steps = (6..last.min(self.depth + 1)).step_by(2).chain((last > 4).then_some(last));
        for depth in steps {
            let deeper = search(self, depth);
            // A search that is cut short may not have got as far as the one before it.
            if deeper[0].depth > best[0].depth {
                best = deeper;
                self.report(&best, count, elapsed())?;
            }
            if inbox::is_interrupted() || elapsed() >= seconds {
                break;
            }
        }
        Ok((best[0], elapsed()))
    }

    fn report(&mut self, found: &[Found], count: usize, seconds: f64) -> Outcome {
        for &found in found.iter().take(count.max(1)) {
            let depth = if found.exact { "100%".to_owned() } else { found.depth.to_string() };
            let line = self.line(found).join("-");
            io::print_line(format_args!("search {line} {:.2} 0 {depth}", found.discs()))?;
        }
        io::print_line(format_args!("nodestats {} {seconds:.2}", self.engine.nodes))
    }

    /// Scores each position of the game for its side to move, from the last to the first.
    fn analyze(&mut self) -> Outcome {
        io::print_line("status Analysing")?;
        for (moves, &board) in self.game.boards.iter().enumerate().rev() {
            let effort = Effort::depth(self.last_depth(board)).within(f64::INFINITY, inbox::clock);
            let best = search::scores(&mut self.engine, board, Wanted::Best, effort)[0];
            if inbox::is_interrupted() {
                break;
            }
            io::print_line(format_args!("analysis {moves} {:.2}", best.discs()))?;
        }
        io::print_line("status")
    }

    fn last_depth(&self, board: Bitboard) -> u8 {
        let solves_from = self.depth.max(QUICK_SOLVE.min(2 * self.depth));
        if board.empties() <= solves_from { board.empties() } else { self.depth }
    }

    /// The play that is expected, in capitals. Only a pass that comes first is spelled.
    fn line(&mut self, found: Found) -> Vec<String> {
        let board = self.game.board();
        let (passes, squares) = match found.choice {
            Choice::Move(root) => (false, self.engine.line(board, root)),
            Choice::Pass(reply) => (true, self.engine.line(board.pass(), reply)),
            Choice::GameOver => (true, Vec::new()),
        };
        let names = squares.into_iter().map(|square| cell_name(cell_of(square)).to_uppercase());
        passes.then(|| "PA".to_owned()).into_iter().chain(names).collect()
    }
}

fn is_move(word: &str) -> bool {
    let name = word.split('/').next().unwrap_or_default();
    name == "pa" || parse_cell(name).is_some_and(|(_, rest)| rest.is_empty())
}
