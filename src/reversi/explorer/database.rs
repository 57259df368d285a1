//! Many games in little room.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::common::Params;
use crate::common::stored::{Entry, Stored};
use crate::reversi::engine::classic::{cell_of, square_of};
use crate::reversi::history::Finished;
use crate::reversi::notation::{Labels, Record};
use crate::reversi::rules::{Colour, cell_name};
use crate::reversi::study::StudiedGame;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Database {
    /// That of its first file. Pasted text has none.
    pub name: String,
    /// Every label that any game has, once. The first is the empty one.
    pub(super) labels: Vec<String>,
    pub(super) games: Vec<Game>,
}

impl Stored for Database {
    /// A hash of the files follows it.
    const KEY: &'static str = "reversi.database.";
}

/// It is stored as a list, since its fields' names would double a database's size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub(super) struct Game {
    /// Its place in the files, from 1.
    number: usize,
    /// As in [`Finished`]. A game that has another start has them in `link` instead.
    moves: String,
    /// 1 if Black won, 0 for a draw and -1 if White won.
    pub winner: Option<i8>,
    /// The places of its labels, in the order of [`Labels::texts`].
    pub labels: [u32; Labels::COUNT],
    /// Whatever else its link needs.
    link: String,
}

type Row = (usize, String, Option<i8>, [u32; Labels::COUNT], String);

impl From<Row> for Game {
    fn from((number, moves, winner, labels, link): Row) -> Self {
        Self { number, moves, winner, labels, link }
    }
}

impl From<Game> for Row {
    fn from(Game { number, moves, winner, labels, link }: Game) -> Self {
        (number, moves, winner, labels, link)
    }
}

impl Game {
    pub fn is_standard(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn squares(&self) -> impl Iterator<Item = usize> + Clone {
        self.moves.bytes().map(|symbol| usize::from(symbol.wrapping_sub(b'0')) % 64)
    }
}

impl Database {
    /// The player's finished games on the standard board.
    pub fn of_history(history: &[Entry<Finished>]) -> Self {
        let game = |(number, entry): (usize, &Entry<Finished>)| {
            let (start, moves) = entry.data.on_standard_board()?;
            let [black, white] = entry.data.end[..] else { return None };
            Some(Game {
                number,
                moves: moves.to_owned(),
                winner: Some(
                    entry
                        .data
                        .out_of_time
                        .map_or(black.cmp(&white) as i8, |loser| [-1, 1][loser.index() % 2]),
                ),
                labels: [0; Labels::COUNT],
                link: format!("{start}&view=review"),
            })
        };
        Self { games: (1..).zip(history).filter_map(game).collect(), ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn number(&self, index: usize) -> usize {
        self.games[index].number
    }

    /// The link that opens a game.
    pub fn link(&self, index: usize) -> Params {
        let game = &self.games[index];
        let link = Params::parse(&format!("view=replay&{}", game.link));
        let text = |place: u32| self.labels.get(place as usize).cloned().unwrap_or_default();
        let link = Labels::of_texts(game.labels.map(text)).add_to(link);
        let moves: String = game.squares().map(cell_of).map(cell_name).collect();
        if game.is_standard() { link.with("moves", moves) } else { link }
    }
}

/// Makes a database, a record at a time.
pub(super) struct Builder {
    pub database: Database,
    places: HashMap<String, u32>,
}

impl Builder {
    pub fn new(name: String) -> Self {
        let database = Database { name, labels: vec![String::new()], games: Vec::new() };
        Self { database, places: HashMap::from([(String::new(), 0)]) }
    }

    pub fn add(&mut self, record: Record) {
        let winner = match record.labels.result.map(|result| result.winner) {
            Some(Some(Colour::BLACK)) => Some(1),
            Some(Some(_)) => Some(-1),
            Some(None) => Some(0),
            None => record.over.then(|| record.stones[0].cmp(&record.stones[1]) as i8),
        };
        let labels = record.labels.texts().map(|text| self.place_of(text));
        let record = Record { labels: Labels::default(), ..record };
        let standard_moves = record.moves.iter().filter(|_| record.start.is_none());
        let moves = standard_moves.map(|&cell| char::from(b'0' + square_of(cell) as u8)).collect();
        let is_plain = record.start.is_none() && record.lines.is_empty();
        let link =
            if is_plain { String::new() } else { StudiedGame::of_record(&record).to_string() };
        self.database.games.push(Game { number: record.number, moves, winner, labels, link });
    }

    fn place_of(&mut self, text: String) -> u32 {
        *self.places.entry(text).or_insert_with_key(|text| {
            self.database.labels.push(text.clone());
            self.database.labels.len() as u32 - 1
        })
    }
}
