//! The game that a link asks for, and the link to a game.

use std::rc::Rc;

use super::coach::Sight;
use super::reducer::{Category, Game, KnownBoard, Setup, Source};
use super::rules::{Field, FieldError, Layout, MAX_SIDE, Tile, parse_cell, parse_size};
use crate::common::{Cell, Date, Grid, GridError, LinkError, Params, Size};

pub(crate) const ROUTE: &str = "mines";

/// The parameters that name a game.
pub(crate) const PARAMETERS: &[&str] =
    &["size", "mines", "noguess", "layout", "hex", "start", "daily"];

/// What is wrong with a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Field(FieldError),
    Grid(GridError),
    /// The digits aren't hexadecimal, or aren't as many as the size needs.
    Hex {
        digits: usize,
    },
    /// It isn't a safe cell of a given layout.
    Start,
    Switch,
    Date,
}

impl Setup {
    pub(crate) fn from_link(params: &Params) -> Result<Self, LinkError<Problem>> {
        if let Some(date) = params.read("daily", |text| Date::parse(text).ok_or(Problem::Date))? {
            return Ok(Self::Daily(date));
        }
        let size = params.read("size", read_size)?.unwrap_or(Field::DEFAULT.size());
        let playable = |layout| KnownBoard::new(Rc::new(layout), None).map_err(Problem::Field);
        let spelled =
            params.read("layout", |text| playable(Layout::parse(text).map_err(Problem::Grid)?))?;
        let packed = params.read("hex", |text| playable(read_hex(text, size)?))?;
        let board = spelled.or(packed);
        let start = params.read("start", |text| {
            let is_safe = |&cell: &Cell| board.as_ref().is_some_and(|board| board.is_safe(cell));
            parse_cell(text).filter(is_safe).ok_or(Problem::Start)
        })?;
        if let Some(board) = board {
            return Ok(Self::Known(board.starting_at(start)));
        }
        let field = |mines| Field::new(size, mines).map_err(Problem::Field);
        let field = params.read("mines", |text| field(text.trim().parse().unwrap_or(0)))?;
        let no_guess = params.read("noguess", |text| match text {
            "" | "1" => Ok(true),
            "0" => Ok(false),
            _ => Err(Problem::Switch),
        })?;
        Ok(Self::Random(Category {
            field: field.unwrap_or_else(|| usual_field(size)),
            no_guess: no_guess == Some(true),
        }))
    }
}

impl Category {
    pub(crate) fn to_link(self) -> Params {
        let params = size_link(self.field).with("mines", self.field.mines().to_string());
        if self.no_guess { params.with("noguess", "1") } else { params }
    }
}

impl KnownBoard {
    /// Its link. Hexadecimal is a quarter as long as `layout`, doesn't show the mines at a glance,
    /// and has no `*` for a chat app to take as emphasis.
    pub(crate) fn to_link(&self) -> Params {
        let params = size_link(self.field()).with("hex", write_hex(self.layout()));
        match self.start() {
            Some(Cell { row, column }) => params.with("start", format!("{row},{column}")),
            None => params,
        }
    }
}

impl Game {
    /// The link that gives someone else this board, once its mines are laid. A daily's is its date.
    pub(crate) fn share_link(&self) -> Option<Params> {
        match self.source() {
            Source::Daily(date) => Some(Params::default().with("daily", date)),
            Source::Random | Source::Known => self.board().map(|board| board.to_link()),
        }
    }
}

impl Sight {
    /// The position that a link spells out, if it has one.
    pub(crate) fn from_link(params: &Params) -> Result<Option<Self>, LinkError<Problem>> {
        let read = |text: &str| Self::parse(text.split('/'), 0).map_err(Problem::Grid);
        let Some(sight) = params.read("position", read)? else { return Ok(None) };
        let most = sight.tiles.size().area();
        let mines = params.get("mines").and_then(|text| text.trim().parse().ok());
        match mines.filter(|&mines| usize::from(mines) <= most) {
            Some(mines) => Ok(Some(Self { mines, ..sight })),
            None => Err(LinkError {
                parameter: "mines",
                problem: Problem::Field(FieldError::Mines { most }),
            }),
        }
    }

    pub(crate) fn to_link(&self) -> Params {
        let rows = self.tiles.write('/', |&tile| match tile {
            Tile::Open(count) => char::from(b'0' + count),
            Tile::FLAG => 'F',
            Tile::Covered(_) | Tile::Exploded => '.',
        });
        Params::default().with("position", rows).with("mines", self.mines.to_string())
    }
}

fn size_link(field: Field) -> Params {
    let Size { width, height } = field.size();
    Params::default().with("size", format!("{width}x{height}"))
}

fn read_size(text: &str) -> Result<Size, Problem> {
    let fits = |size: &Size| size.area() > 1 && size.width.max(size.height) <= MAX_SIDE;
    parse_size(text).filter(fits).ok_or(Problem::Field(FieldError::Size))
}

/// The default count of mines or, on a board too small for it, about the default density.
fn usual_field(size: Size) -> Field {
    Field::new(size, Field::DEFAULT.mines())
        .or_else(|_| Field::new(size, size.area().div_ceil(10)))
        .unwrap_or(Field::DEFAULT)
}

/// Four cells to a digit, in reading order from the highest bit.
fn write_hex(layout: &Layout) -> String {
    let digit = |cells: &[bool]| {
        let bits = cells.iter().zip([8, 4, 2, 1]).map(|(&mine, bit)| u32::from(mine) * bit);
        char::from_digit(bits.sum(), 16)
    };
    layout.mines().values().chunks(4).filter_map(digit).collect()
}

fn read_hex(text: &str, size: Size) -> Result<Layout, Problem> {
    let digits = size.area().div_ceil(4);
    let values: Vec<u32> = text.chars().map_while(|digit| digit.to_digit(16)).collect();
    if text.len() != digits || values.len() != digits {
        return Err(Problem::Hex { digits });
    }
    let is_mine = |index: usize| values[index / 4] & (8 >> (index % 4)) != 0;
    Ok(Layout::new(Grid::from_fn(size, |cell| is_mine(size.index(cell)))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::{Random, Reducer, properties};
    use crate::mines::rules::FirstClick;
    use crate::mines::{Action, Status, coach};

    fn read(query: &str) -> Result<Setup, LinkError<Problem>> {
        Setup::from_link(&Params::parse(query))
    }

    #[test]
    fn every_parameter_is_optional() {
        for (query, [width, height, mines], no_guess) in [
            ("", [15, 15, 22], false),
            ("mines=40", [15, 15, 40], false),
            ("size=9x7&noguess=1", [9, 7, 22], true),
            ("size=4x4&noguess=0", [4, 4, 2], false),
            ("size=100X100&mines=9999", [100, 100, 9999], false),
        ] {
            let category =
                Category { field: Field::try_from([width, height, mines]).unwrap(), no_guess };
            assert_eq!(read(query), Ok(Setup::Random(category)), "{query}");
            assert_eq!(read(&category.to_link().to_string()), read(query));
        }
    }

    #[test]
    fn a_bad_parameter_is_named_with_its_cause() {
        let size = Problem::Field(FieldError::Size);
        let mines = |most| Problem::Field(FieldError::Mines { most });
        for (query, parameter, problem) in [
            ("size=0x0", "size", size),
            ("size=1x1", "size", size),
            ("size=101x5", "size", size),
            ("size=99999x99999", "size", size),
            ("size=big", "size", size),
            ("mines=-1", "mines", mines(224)),
            ("size=3x3&mines=9", "mines", mines(8)),
            ("layout=**", "layout", mines(1)),
            (
                "layout=.*/.",
                "layout",
                Problem::Grid(GridError::Ragged { row: 1, found: 1, expected: 2 }),
            ),
            ("layout=.*&start=0,1", "start", Problem::Start),
            ("layout=.*&start=5,0", "start", Problem::Start),
            ("start=0,0", "start", Problem::Start),
            ("size=3x3&hex=80", "hex", Problem::Hex { digits: 3 }),
            ("size=3x3&hex=8g0", "hex", Problem::Hex { digits: 3 }),
            ("noguess=maybe", "noguess", Problem::Switch),
            ("daily=2026-02-30", "daily", Problem::Date),
        ] {
            assert_eq!(read(query), Err(LinkError { parameter, problem }), "{query}");
        }
    }

    #[test]
    fn the_short_spelling_is_the_same_board() {
        let Ok(Setup::Known(board)) = read("layout=*../..*/..*&start=2,0") else { panic!() };
        assert_eq!(board.to_link().to_string(), "hex=848&size=3x3&start=2,0");
    }

    #[test]
    fn a_position_has_a_link_of_its_own() {
        let read = |query| Sight::from_link(&Params::parse(query));
        let sight = Sight::parse(["F..", "121"], 2).unwrap();
        assert_eq!(sight.to_link().to_string(), "mines=2&position=F../121");
        assert_eq!(read("mines=2&position=F../121"), Ok(Some(sight)));
        assert_eq!(read("mines=2"), Ok(None));
        for (query, parameter) in [
            ("position=.9&mines=1", "position"),
            ("position=.1", "mines"),
            ("position=.1&mines=3", "mines"),
        ] {
            assert_eq!(read(query).map_err(|error| error.parameter), Err(parameter));
        }
    }

    #[test]
    fn a_date_always_gives_the_same_board_and_is_shared_by_its_date() {
        let waiting = Game::new(&read("daily=2026-12-25").unwrap());
        let ticket = waiting.ticket().unwrap();
        let layout = coach::no_guess(ticket.field, ticket.start, ticket.seed, &|| true).unwrap();
        let ready = waiting.reduce(Action::Lay(ticket, Rc::new(layout), 0)).unwrap();
        assert_eq!(
            ready.board().unwrap().to_link().get("hex"),
            Some("04016004820008000842600034800020420a0004018000004400d010a102e810")
        );
        assert_eq!(ready.share_link().unwrap().to_string(), "daily=2026-12-25");
    }

    fn any_board() -> impl Strategy<Value = KnownBoard> {
        (2..=MAX_SIDE, 1..=20u8, any::<u64>()).prop_map(|(width, height, seed)| {
            let (size, mut random) = (Size::new(width, height), Random::new(seed));
            let field = Field::new(size, 1 + random.below(size.area() - 1)).unwrap();
            let start = size.cell(random.below(size.area()));
            let layout = Layout::random(field, start, FirstClick::Safe, &mut random);
            KnownBoard::new(Rc::new(layout), Some(start)).unwrap()
        })
    }

    proptest! {
        #![proptest_config(properties::config())]

        #[test]
        fn any_board_survives_its_link(board in any_board()) {
            prop_assert_eq!(read(&board.to_link().to_string()), Ok(Setup::Known(board)));
        }

        #[test]
        fn any_link_is_a_game_or_names_one_of_its_parameters(
            query in "(size=[0-4]x[0-4]&)?(mines=-?[0-9]{0,2}&)?(layout=[.*/]{0,6}&)?\
                      (hex=[0-9a-g]{0,3}&)?(start=[0-3],[0-3]&)?(noguess=.?)?",
        ) {
            match read(&query) {
                Ok(setup) => prop_assert_eq!(Game::new(&setup).status(), Status::Playing),
                Err(error) => prop_assert!(Params::parse(&query).get(error.parameter).is_some()),
            }
        }
    }
}
