//! A game that is looked through, and the links that lead to it and on from it.

mod bookmark;
#[cfg(test)]
mod tests;

pub(crate) use self::bookmark::Bookmark;
use super::coach::{Judgement, Puzzle, PuzzleJob, Review, ReviewJob, Source};
use super::history::Finished;
use super::link::{self, UNSEATED};
use super::notation::{Labels, Record};
use super::overlay::Overlay;
use super::reducer::{Challenge, Game};
use super::rules::{Colour, Position, Seat};
use crate::common::stored::Entry;
use crate::common::study::Study;
use crate::common::{Params, Timeline};

/// Who answers a player that tries a move in someone else's game.
const SPARRING_PARTNER: Seat = Seat::Computer(6);

/// How many of the latest games are searched for missed wins.
const GAMES_SEARCHED: usize = 30;

/// The parameters that spell a study, and name nothing on this device.
const SHARED: &[&str] =
    &["view", "board", "players", "turn", "moves", "name", "black", "white", "event", "date"];

/// A game that is looked at and never changed. Its link holds all of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudiedGame {
    pub game: Game,
    pub link: Params,
}

impl StudiedGame {
    /// The link that reviews a game as far as it has been played.
    pub fn of_game(game: &Game) -> Params {
        link::write(game).with("view", "review")
    }

    /// The link that shows a record, with the coach still quiet.
    pub fn of_record(record: &Record) -> Params {
        let game = Game::new(record.timeline(), Vec::new());
        let Labels { black, white, event, date } = &record.labels;
        let labels = [("black", black), ("white", white), ("event", event), ("date", date)];
        let labels = labels.into_iter().filter(|(_, label)| !label.is_empty());
        let link = link::write(&game).only(UNSEATED).with("view", "replay");
        labels.fold(link, |link, (name, label)| link.with(name, label.clone()))
    }

    pub fn wants_review(&self) -> bool {
        self.link.get("view") == Some("review")
    }

    /// Who sat where, if the game was played here.
    pub fn seats(&self) -> Option<&[Seat]> {
        self.link.get("players").map(|_| self.game.seats())
    }

    pub fn labels(&self) -> Labels {
        if self.seats().is_some() {
            return labels_of(&self.game);
        }
        let label = |name| self.link.get(name).unwrap_or_default().to_owned();
        let (black, white) = (label("black"), label("white"));
        Labels { black, white, event: label("event"), date: label("date") }
    }

    /// The link for someone else, who has no game to go back to.
    pub fn shared(&self) -> Params {
        self.link.only(SHARED)
    }

    /// The link of the game that the study was opened from, or else that of the player's own.
    pub fn back(&self) -> Params {
        way_back(&self.link)
    }

    /// The coach's review, in which the player's own mistakes come first.
    pub fn review_job(&self) -> ReviewJob {
        let seats = Colour::first(Colour::COUNT).zip(self.seats().unwrap_or_default());
        let focus = seats.filter(|(_, seat)| seat.is_human()).map(|(colour, _)| colour).collect();
        ReviewJob { game: self.game.timeline().clone(), focus }
    }

    /// A game that goes on from the cursor, and its link. The link names the study too, which
    /// gives a way back, and never resumes the original game.
    pub fn retry(&self, study: &Study<Position>) -> (Params, Game) {
        let (start, moves) = (self.game.timeline().start(), study.moves().take(study.cursor()));
        let timeline = Timeline::replay(start.clone(), moves.copied()).expect("a study is legal");
        let mut seats = vec![SPARRING_PARTNER; start.colours()];
        seats[timeline.position().turn().map_or(0, Colour::index)] = Seat::Human;
        let own = self.seats().filter(|seats| seats.contains(&Seat::Human));
        let game = Game::new(timeline, own.map_or(seats, <[Seat]>::to_vec));
        let game = game.named(self.game.name().unwrap_or_default()).retrying(&self.link);
        (link::write(&game).with("from", self.link.to_string()), game)
    }
}

/// The link of a review or of the editor, with a way back to the game that `back` opens.
pub(crate) fn with_way_back(link: Params, back: &Params) -> Params {
    if back.is_empty() { link } else { link.with("back", back.to_string()) }
}

pub(crate) fn way_back(link: &Params) -> Params {
    Params::parse(link.get("back").unwrap_or_default())
}

/// What the review says of the move from the cursor. It knows only the game as it was played.
pub(crate) fn judgement<'a>(study: &Study<Position>, review: &'a Review) -> Option<&'a Judgement> {
    let judgement = review.moves.get(study.cursor())?;
    (study.is_on_main_line() && study.next_move() == Some(&judgement.played)).then_some(judgement)
}

/// The move from the cursor, with the review's reason for or against it.
pub(crate) fn overlay(study: &Study<Position>, review: Option<&Review>) -> Overlay {
    match review.and_then(|review| judgement(study, review)) {
        Some(judgement) => Overlay::of_judgement(study.position(), judgement),
        None => Overlay::of_line(study.position(), study.next_move().copied().as_slice()),
    }
}

/// The puzzle at the cursor, if the move from there threw away a win.
pub(crate) fn missed_win(study: &Study<Position>, review: &Review) -> Option<Challenge> {
    let is_puzzle = judgement(study, review)?.missed_win && Puzzle::fits(study.position());
    is_puzzle.then(|| Challenge::Own(study.position().clone()))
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

/// A game's first two seats, as the names in an export.
pub(crate) fn labels_of(game: &Game) -> Labels {
    let [black, white] = [0, 1].map(|colour| game.seats()[colour].to_string());
    Labels { black, white, ..Labels::default() }
}
