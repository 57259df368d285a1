//! Minesweeper's reducer, through the public API.

mod play;
mod records;
mod saves;

use std::rc::Rc;

use parlour::common::{Cell, Date, Millis, Reducer, Size};
use parlour::mines::{
    Action, Category, Click, Field, Game, Intent, KnownBoard, Layout, Setup, Tile,
};

fn category(width: u8, height: u8, mines: usize) -> Category {
    Category { field: Field::new(Size::new(width, height), mines).unwrap(), no_guess: false }
}

fn random(width: u8, height: u8, mines: usize) -> Game {
    Game::new(&Setup::Random(category(width, height, mines)))
}

fn no_guess(width: u8, height: u8, mines: usize) -> Game {
    Game::new(&Setup::Random(Category { no_guess: true, ..category(width, height, mines) }))
}

fn layout(rows: &str) -> Rc<Layout> {
    Rc::new(Layout::parse(rows).unwrap())
}

fn known(rows: &str) -> Game {
    Game::new(&Setup::Known(KnownBoard::new(layout(rows), None).unwrap()))
}

fn unlaid_daily() -> Game {
    Game::new(&Setup::Daily(Date::new(2026, 12, 25).unwrap()))
}

/// A daily with mines in the second row and at the bottom. Opening (8, 8) leaves only the top row.
fn daily() -> Game {
    let (empty, full) = (".".repeat(16), "*".repeat(16));
    let mut rows = vec![empty.as_str(); 16];
    (rows[1], rows[14], rows[15]) = (&full, "********........", &full);
    let game = unlaid_daily();
    game.reduce(Action::Lay(game.ticket().unwrap(), layout(&rows.join("/")), 0)).unwrap()
}

fn click(intent: Intent, row: u8, column: u8, now: Millis) -> Action {
    Action::Click(Click { seed: 7, ..Click::new(intent, Cell::new(row, column)) }, now)
}

fn open(row: u8, column: u8) -> Action {
    click(Intent::Open, row, column, 0)
}

fn mark(row: u8, column: u8) -> Action {
    click(Intent::Mark, row, column, 0)
}

fn open_a_mine(game: &Game) -> Action {
    let layout = game.position().layout().unwrap();
    let mine = game.position().field().size().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    open(mine.row, mine.column)
}

fn after(game: Game, actions: impl IntoIterator<Item = Action>) -> Game {
    actions.into_iter().fold(game, |game, action| game.reduce(action).expect("a change"))
}

fn tile(game: &Game, row: u8, column: u8) -> Tile {
    game.position().tiles()[Cell::new(row, column)]
}
