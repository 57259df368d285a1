//! A game that is looked through, and the links that lead to it and on from it.

pub(crate) mod analysis;
pub(crate) mod kept_analysis;
pub(crate) mod kept_review;
pub(crate) mod lines;
pub(crate) mod quiz;
#[cfg(test)]
mod tests;

use self::analysis::Analysis;
use super::coach::{Judgement, Puzzle, PuzzleJob, Review, ReviewJob, Source};
use super::history::Finished;
use super::link;
use super::notation::{Ending, GameResult, Labels, Record, unseated_link};
use super::reducer::{Challenge, Game};
use super::rules::{Colour, Position, Seat};
use crate::common::stored::Entry;
use crate::common::{Cell, Params, Timeline};

/// Who answers a player that tries a move in someone else's game.
const SPARRING_PARTNER: Seat = Seat::Computer(6);

/// How many of the latest games are searched for missed wins.
const GAMES_SEARCHED: usize = 30;

/// The parameters that spell a game and its players, and name nothing on this device.
#[rustfmt::skip]
const SHARED: &[&str] = &[
    "view", "board", "players", "turn", "moves", "name", "names",
    "black", "white", "black_rating", "white_rating", "event", "round", "site", "date", "result",
];

/// A move that loses fewer discs is no mistake, unless it changes the result.
const LEAST_MISTAKE: i32 = 4;

/// A game that is looked at and never changed. Its link holds all of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudiedGame {
    pub game: Game,
    pub link: Params,
}

impl StudiedGame {
    /// The link that reviews a game as far as it has been played.
    pub fn of_game(game: &Game) -> Params {
        let link = link::write(&game.clone().timed(None)).with("view", "review");
        Labels { result: labels_of(game).result, ..Labels::default() }.add_to(link)
    }

    /// The link that opens the analysis board on a game's position.
    pub fn analysis_of(game: &Game) -> Params {
        link::write(game).with("view", "analysis")
    }

    /// The link that shows a record, with the coach still quiet. One with variations opens on the
    /// analysis board.
    pub fn of_record(record: &Record) -> Params {
        let link = record.labels.add_to(unseated_link(&record.timeline()));
        if record.lines.is_empty() {
            return link.with("view", "replay");
        }
        link.with("view", "analysis").with("lines", lines::write(&record.moves, &record.lines))
    }

    pub fn wants_review(&self) -> bool {
        self.link.get("view") == Some("review")
    }

    pub fn is_analysis(&self) -> bool {
        self.link.get("view") == Some("analysis")
    }

    /// Who sat where, if the game was played here.
    pub fn seats(&self) -> Option<&[Seat]> {
        self.link.get("players").map(|_| self.game.seats())
    }

    pub fn labels(&self) -> Labels {
        let labels = Labels::of_link(&self.link);
        if self.seats().is_some() {
            Labels { result: labels.result, ..labels_of(&self.game) }
        } else {
            labels
        }
    }

    /// The link to the game with these variations, and with no game to go back to.
    pub fn with_lines(&self, lines: &str) -> Params {
        let link = self.link.only(SHARED);
        if lines.is_empty() { link } else { link.with("lines", lines) }
    }

    /// The link for someone else, who then sees what the player does.
    pub fn shared(&self, analysis: &Analysis) -> Params {
        let link = self.with_lines(&analysis.written());
        if analysis.is_placed() { link.with("at", analysis.place()) } else { link }
    }

    /// The link of the game that the study was opened from, or else that of the player's own.
    pub fn back(&self) -> Params {
        way_back(&self.link)
    }

    /// The coach's review, in which the player's own mistakes come first.
    pub fn review_job(&self) -> ReviewJob {
        ReviewJob { game: self.game.timeline().clone(), focus: self.humans() }
    }

    /// The places of the player's mistakes in a review. In someone else's game, they are everyone's.
    pub fn own_mistakes(&self, review: &Review) -> Vec<usize> {
        let humans = self.humans();
        let is_own =
            |&index: &usize| humans.is_empty() || humans.contains(&review.moves[index].colour);
        mistakes(review).filter(is_own).collect()
    }

    fn humans(&self) -> Vec<Colour> {
        let seats = Colour::first(Colour::COUNT).zip(self.seats().unwrap_or_default());
        seats.filter(|(_, seat)| seat.is_human()).map(|(colour, _)| colour).collect()
    }

    /// The same players and board, with a legal line for its moves.
    pub fn game_along(&self, line: &[Cell]) -> Game {
        let game = Game::new(self.timeline_along(line), self.game.seats().to_vec());
        let game = game.with_player_names(self.game.player_names().iter().map(String::as_str));
        game.named(self.game.name().unwrap_or_default())
    }

    pub fn timeline_along(&self, line: &[Cell]) -> Timeline<Position> {
        let start = self.game.timeline().start().clone();
        Timeline::replay(start, line.iter().copied()).expect("a study is legal")
    }

    /// A game that goes on from the cursor, and its link. The link names the study too, which
    /// gives a way back, and never resumes the original game.
    pub fn retry(&self, analysis: &Analysis) -> (Params, Game) {
        let timeline = self.timeline_along(&analysis.path());
        let from = self.link.clone().with("at", analysis.place());
        let mut seats = vec![SPARRING_PARTNER; timeline.start().colours()];
        seats[timeline.position().turn().map_or(0, Colour::index)] = Seat::Human;
        let own =
            self.seats().filter(|seats| seats.contains(&Seat::Human) && !self.game.has_friends());
        let game = Game::new(timeline, own.map_or(seats, <[Seat]>::to_vec));
        let game = game.named(self.game.name().unwrap_or_default()).retrying(&from);
        (link::write(&game).with("from", from.to_string()), game)
    }
}

/// The link of a review or of the editor, with a way back to the game that `back` opens.
pub(crate) fn with_way_back(link: Params, back: &Params) -> Params {
    if back.is_empty() { link } else { link.with("back", back.to_string()) }
}

pub(crate) fn way_back(link: &Params) -> Params {
    Params::parse(link.get("back").unwrap_or_default())
}

/// The places of the moves that are worth a mark on the chart, and a second try.
pub(crate) fn mistakes(review: &Review) -> impl Iterator<Item = usize> {
    (0..review.moves.len()).filter(|&index| {
        let by = &review.moves[index];
        let is_costly = match (by.loss, by.rank) {
            (Some(loss), _) => loss >= LEAST_MISTAKE || by.missed_win,
            (None, rank) => 2 * rank.unwrap_or(1) > by.choices + 1,
        };
        by.explanation.is_some() && (is_costly || review.turning_point == Some(index))
    })
}

/// The puzzle in a position, if the move from there threw away a win.
pub(crate) fn missed_win(position: &Position, judgement: &Judgement) -> Option<Challenge> {
    (judgement.missed_win && Puzzle::fits(position)).then(|| Challenge::Own(position.clone()))
}

/// The search for missed wins in each colour that a human has played lately, the latest game first.
pub(crate) fn missed_wins_job(history: &[Entry<Finished>]) -> Option<PuzzleJob> {
    let mut games = Vec::new();
    for game in history.iter().rev().take(GAMES_SEARCHED).filter_map(|entry| entry.data.game()) {
        let humans = Colour::first(2).filter(|colour| game.seats()[colour.index()].is_human());
        games.extend(humans.map(|colour| (game.timeline().clone(), colour)));
    }
    (!games.is_empty()).then_some(PuzzleJob(Source::Games(games)))
}

/// A game's first two seats, as the names in an export, and a win on time.
pub(crate) fn labels_of(game: &Game) -> Labels {
    let [black, white] =
        [Colour::BLACK, Colour::WHITE].map(|colour| match game.seats()[colour.index()] {
            _ if let Some(name) = game.player_name(colour) => name.to_owned(),
            Seat::Human | Seat::Friend => "Human".to_owned(),
            Seat::Computer(level) => format!("Parlour level {level}"),
        });
    let loser = game.out_of_time().filter(|_| game.seats().len() == 2);
    let result = loser.map(|loser| GameResult {
        winner: Some(loser.next(2)),
        margin: None,
        ending: Some(Ending::Time),
    });
    Labels { black, white, result, ..Labels::default() }
}
