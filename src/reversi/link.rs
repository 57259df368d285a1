//! A game as the parameters of a link, and back.

use super::reducer::{Challenge, Game, TimeControl};
use super::rules::{
    Colour, IllegalMove, Position, Preset, Seat, SetupError, cell_name, parse_board, parse_cell,
    write_board,
};
use crate::common::{Cell, GridError, LinkError, Params, Timeline};

pub(crate) const ROUTE: &str = "reversi";

/// The parameters that spell a game without its players.
pub(crate) const UNSEATED: &[&str] = &["board", "turn", "moves"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    Board(GridError),
    Seat,
    Date,
    Number,
    Clock,
    /// It lacks its end.
    CutOff,
    /// It must be one of these words.
    OneOf(&'static str),
    /// The board needs from this many seats to eight.
    SeatCount {
        least: usize,
    },
    Turn {
        colours: usize,
    },
    /// Moves are numbered from 1.
    NoSquare {
        number: usize,
    },
    Illegal {
        number: usize,
        cell: Cell,
        cause: IllegalMove,
    },
}

pub(crate) fn read(params: &Params) -> Result<Game, LinkError<Problem>> {
    let board = params.read("board", |text| parse_board(text).map_err(Problem::Board))?;
    let board = board.unwrap_or_else(|| Preset::Classic.position().board().clone());
    let seats = params.read("players", |list| {
        list.split(',')
            .map(|word| Seat::parse_with_friend(word).ok_or(Problem::Seat))
            .collect::<Result<Vec<_>, _>>()
    })?;
    let colours = seats.as_ref().map_or(Position::colours_needed(&board), Vec::len);
    let turn = params.read("turn", |text| {
        text.parse().ok().and_then(Colour::new).ok_or(Problem::Turn { colours })
    })?;
    let start = Position::new(board, colours, turn.unwrap_or(Colour::BLACK));
    let mut timeline = Timeline::new(start.map_err(|error| match error {
        SetupError::Colours { least } => {
            LinkError { parameter: "players", problem: Problem::SeatCount { least } }
        }
        SetupError::Turn => LinkError { parameter: "turn", problem: Problem::Turn { colours } },
    })?);
    params.read("moves", |moves| play_all(&mut timeline, moves))?;
    let clock = params.read("clock", |text| TimeControl::parse(text).ok_or(Problem::Clock))?;
    let game = Game::new(timeline, seats.unwrap_or(vec![Seat::Human])).timed(clock);
    Ok(with_origin(
        game.with_player_names(params.get("names").unwrap_or_default().split(',')),
        params,
    ))
}

/// Gives a game the board's name and the review that its link names.
pub(super) fn with_origin(game: Game, params: &Params) -> Game {
    let game = game.named(params.get("name").unwrap_or_default());
    match params.get("from") {
        Some(review) => game.retrying(&Params::parse(review)),
        None => game,
    }
}

fn play_all(timeline: &mut Timeline<Position>, moves: &str) -> Result<(), Problem> {
    let mut rest = moves.trim_ascii();
    while !rest.is_empty() {
        let number = timeline.cursor() + 1;
        let (cell, after) = parse_cell(rest).ok_or(Problem::NoSquare { number })?;
        timeline.play(cell).map_err(|cause| Problem::Illegal { number, cell, cause })?;
        rest = after.trim_ascii();
    }
    Ok(())
}

/// The link to the position on the board. It always names the players, so that it is never the
/// bare route, which resumes whatever game its reader has in progress.
pub(crate) fn write(game: &Game) -> Params {
    let start = game.timeline().start();
    let mut params = Params::default().with("players", Seat::write_list(game.seats()));
    if start.board() != Preset::Classic.position().board() {
        params = params.with("board", write_board(start.board()));
    }
    if start.due() != Colour::BLACK {
        params = params.with("turn", start.due().index().to_string());
    }
    if let Some(name) = game.name() {
        params = params.with("name", name);
    }
    if !game.player_names().is_empty() {
        params = params.with("names", game.player_names().join(","));
    }
    if let Some(control) = game.time_control() {
        params = params.with("clock", control.to_string());
    }
    let moves: String = game.timeline().played().iter().copied().map(cell_name).collect();
    if moves.is_empty() { params } else { params.with("moves", moves) }
}

/// The link that gives a game to someone else. A puzzle's gives no move away.
pub(crate) fn share(game: &Game) -> Params {
    game.challenge().map_or_else(|| write(game), Challenge::link)
}

/// The link under which a daily that has its result is tried again, so that the daily's own link
/// goes on leading to the game that counted.
pub(crate) fn of_next_try(game: &Game) -> Option<Params> {
    let is_done = matches!(game.challenge(), Some(Challenge::Daily(_))) && game.allows_review();
    is_done.then(|| Challenge::Own(game.timeline().start().clone()).link())
}

/// Whether a start is none of the presets.
pub(crate) fn is_custom(start: &Position) -> bool {
    Preset::of(start).is_none()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::common::properties::{config, damaged};

    const SAMPLES: [&str; 3] = [
        "clock=5,3&moves=f5d6c3&names=,Ada&players=cpu10,human",
        "board=_12./0.../.21.&name=Tiny&players=human,cpu1,human&turn=2",
        "board=01./.../01.&moves=c1c3",
    ];

    fn through_a_link(game: &Game) -> Result<Game, LinkError<Problem>> {
        read(&Params::parse(&write(game).to_string()))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..config() })]

        #[test]
        fn any_game_survives_a_link(
            preset in select(&Preset::ALL),
            turn: Index,
            seats in prop::collection::vec(select(Vec::from_iter(Seat::all())), 0..5),
            name in "\\PC{0,12}",
            choices in prop::collection::vec(any::<Index>(), 0..25),
        ) {
            let start = preset.position();
            let turn = Colour::new(turn.index(start.colours())).unwrap();
            let start = Position::new(start.board().clone(), start.colours(), turn).unwrap();
            let mut timeline = Timeline::new(start);
            for choice in choices {
                let legal = timeline.position().legal_moves();
                if !legal.is_empty() {
                    timeline.play(*choice.get(&legal)).unwrap();
                }
            }
            let game = Game::new(timeline, seats).named(&name);
            prop_assert_eq!(through_a_link(&game), Ok(game));
        }

        #[test]
        fn a_damaged_link_is_refused_or_gives_a_game_that_can_be_shared(
            query in damaged(SAMPLES.map(Vec::from).into()),
        ) {
            if let Ok(game) = read(&Params::parse(&String::from_utf8_lossy(&query))) {
                prop_assert_eq!(through_a_link(&game), Ok(game));
            }
        }
    }

    #[test]
    fn by_default_a_human_faces_level_3_computers() {
        let game = read(&Params::parse("board=012.")).unwrap();
        assert_eq!(game.seats(), [Seat::Human, Seat::Computer(3), Seat::Computer(3)]);
    }

    #[test]
    fn a_bad_link_names_its_parameter_and_cause() {
        let taken =
            Problem::Illegal { number: 3, cell: Cell::new(4, 5), cause: IllegalMove::Taken };
        for (query, parameter, problem) in [
            (
                "board=01/0",
                "board",
                Problem::Board(GridError::Ragged { row: 1, found: 1, expected: 2 }),
            ),
            ("board=018", "board", Problem::Board(GridError::Symbol { row: 0, symbol: '8' })),
            ("players=human,cpu11", "players", Problem::Seat),
            ("board=012.&players=human,human", "players", Problem::SeatCount { least: 3 }),
            ("turn=2", "turn", Problem::Turn { colours: 2 }),
            ("turn=-1", "turn", Problem::Turn { colours: 2 }),
            ("moves=f5d", "moves", Problem::NoSquare { number: 2 }),
            ("moves=f5é6", "moves", Problem::NoSquare { number: 2 }),
            ("moves=F5d6f5", "moves", taken),
        ] {
            assert_eq!(
                read(&Params::parse(query)),
                Err(LinkError { parameter, problem }),
                "{query}"
            );
        }
    }
}
