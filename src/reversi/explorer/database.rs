//! Many games in little room. A database stays the text that it is stored as, and a game's line is
//! read only when it is asked about. `docs/reversi-openings.md` has the format.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::common::Params;
use crate::common::stored::Entry;
use crate::reversi::engine::classic::{cell_of, square_of};
use crate::reversi::history::Finished;
use crate::reversi::notation::{Labels, Record};
use crate::reversi::rules::{Colour, cell_name};
use crate::reversi::study::StudiedGame;

const MAGIC: &str = "Parlour games 1\t";

/// How a game's line begins if Black won, it was drawn, White won, or it has no result.
const RESULTS: [char; 4] = ['B', '=', 'W', '?'];

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Database {
    text: String,
    /// Where each line begins after the first: that of the labels, each game's, and the end.
    starts: Vec<usize>,
}

/// A game's line.
#[derive(Clone, Copy)]
pub(super) struct Game<'a>(&'a str);

impl Database {
    /// What the key of each starts with. A hash of its files follows.
    pub const KEY: &'static str = "reversi.database.";

    pub fn read(text: String) -> Option<Self> {
        let starts = Vec::from_iter(text.match_indices('\n').map(|(end, _)| end + 1));
        let is_whole = text.starts_with(MAGIC) && text.ends_with('\n') && starts.len() >= 2;
        is_whole.then_some(Self { text, starts })
    }

    /// The player's finished games on the standard board.
    pub fn of_history(history: &[Entry<Finished>]) -> Self {
        let mut builder = Builder::default();
        for (number, Entry { data: game, .. }) in (1..).zip(history) {
            if let (Some((start, moves)), &[black, white]) =
                (game.on_standard_board(), &game.end[..])
            {
                let winner = game.out_of_time.map(|loser| loser.next(2)).or(leader([black, white]));
                builder.add_line(Some(winner), moves, number, "", &format!("{start}&view=review"));
            }
        }
        builder.finish("")
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// That of its files. Pasted text has none.
    pub fn name(&self) -> &str {
        &self.text[MAGIC.len()..self.starts[0] - 1]
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 2
    }

    /// A game's place in the files, from 1.
    pub fn number(&self, index: usize) -> usize {
        self.game(index).field(1).parse().unwrap_or_default()
    }

    /// The link that opens a game.
    pub fn link(&self, index: usize) -> Params {
        let game = self.game(index);
        let link = Params::parse(&format!("view=replay&{}", game.field(3)));
        let mut texts = game.labels().map(|place| self.labels().split('\t').nth(place));
        let texts = std::array::from_fn(|_| texts.next().flatten().unwrap_or_default().to_owned());
        let link = Labels::of_texts(texts).add_to(link);
        let moves: String = game.squares().map(cell_of).map(cell_name).collect();
        if moves.is_empty() { link } else { link.with("moves", moves) }
    }

    /// Every label that any game has, once, with tabs between. The first is the empty one.
    pub(super) fn labels(&self) -> &str {
        self.line(0)
    }

    pub(super) fn game(&self, index: usize) -> Game<'_> {
        Game(self.line(index + 1))
    }

    fn line(&self, index: usize) -> &str {
        &self.text[self.starts[index]..self.starts[index + 1] - 1]
    }
}

impl<'a> Game<'a> {
    /// 0 if Black won, 1 for a draw and 2 if White won.
    pub fn result(self) -> Option<usize> {
        let first = char::from(*self.0.as_bytes().first()?);
        RESULTS[..3].iter().position(|&symbol| symbol == first)
    }

    /// A game that has another start has none, since its moves are in its link.
    pub fn squares(self) -> impl Iterator<Item = usize> {
        // The tab after them comes before `0`.
        let moves = self.0.as_bytes().get(1..).unwrap_or_default().iter();
        moves.map_while(|symbol| Some(usize::from(symbol.checked_sub(b'0')?) % 64))
    }

    /// The places of its labels, in the order of [`Labels::texts`].
    pub fn labels(self) -> impl Iterator<Item = usize> {
        self.field(2).split(',').map(|place| place.parse().unwrap_or_default())
    }

    fn field(self, index: usize) -> &'a str {
        self.0.split('\t').nth(index).unwrap_or_default()
    }
}

fn leader([black, white]: [usize; 2]) -> Option<Colour> {
    (black != white).then_some(if black > white { Colour::BLACK } else { Colour::WHITE })
}

/// Makes a database, a record at a time.
#[derive(Default)]
pub(super) struct Builder {
    labels: String,
    places: HashMap<String, String>,
    games: String,
}

impl Builder {
    pub fn add(&mut self, record: Record) {
        let stated = record.labels.result.map(|result| result.winner);
        let winner = stated.or(record.over.then(|| leader(record.stones)));
        let labels = record.labels.texts().map(|text| self.place_of(text)).join(",");
        let record = Record { labels: Labels::default(), ..record };
        let standard_moves = record.moves.iter().filter(|_| record.start.is_none());
        let moves: String =
            standard_moves.map(|&cell| char::from(b'0' + square_of(cell) as u8)).collect();
        let is_plain = record.start.is_none() && record.lines.is_empty();
        let link =
            if is_plain { String::new() } else { StudiedGame::of_record(&record).to_string() };
        self.add_line(winner, &moves, record.number, labels.trim_end_matches(','), &link);
    }

    pub fn finish(self, name: &str) -> Database {
        let mut text = self.games;
        text.insert_str(
            0,
            &format!("{MAGIC}{}\n{}\n", name.replace(char::is_control, " "), self.labels),
        );
        Database::read(text).expect("it has just been written")
    }

    /// The winner is `None` without a result, and `Some(None)` for a draw.
    fn add_line(
        &mut self,
        winner: Option<Option<Colour>>,
        moves: &str,
        number: usize,
        labels: &str,
        link: &str,
    ) {
        let result =
            RESULTS[winner.map_or(3, |winner| winner.map_or(1, |it| 2 * it.index().min(1)))];
        self.games += &format!("{result}{moves}\t{number}\t{labels}\t{link}\n");
    }

    /// The empty label's place is left out.
    fn place_of(&mut self, text: String) -> String {
        if text.is_empty() {
            return text;
        }
        let next = self.places.len() + 1;
        let place = self.places.entry(text).or_insert_with_key(|text| {
            self.labels.extend(["\t", text]);
            next.to_string()
        });
        place.clone()
    }
}
