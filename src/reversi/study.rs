//! A game that is looked through, and the links that lead to it and on from it.

use super::link::{self, UNSEATED};
use super::notation::{Labels, Record};
use super::reducer::Game;
use super::rules::{Colour, Seat};
use crate::common::{Params, Timeline};

/// Who answers a player that tries a move in someone else's game.
const SPARRING_PARTNER: Seat = Seat::Computer(6);

/// A game that is looked at and never changed. Its link holds all of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    pub game: Game,
    pub link: Params,
}

impl Study {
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

    /// The colours that humans played, if the game was played here.
    pub fn own_colours(&self) -> Vec<Colour> {
        let seats = Colour::first(Colour::COUNT).zip(self.seats().unwrap_or_default());
        seats.filter(|(_, seat)| seat.is_human()).map(|(colour, _)| colour).collect()
    }

    /// A game that goes on after this many moves, and its link. The link names the study too,
    /// which gives a way back, and never resumes the original game.
    pub fn retry(&self, moves: usize) -> (Params, Game) {
        let original = self.game.timeline();
        let mut timeline = Timeline::new(original.start().clone());
        for &cell in &original.moves()[..moves] {
            timeline.play(cell).expect("the moves were legal before");
        }
        let mut seats = vec![SPARRING_PARTNER; original.start().colours()];
        seats[timeline.position().turn().map_or(0, Colour::index)] = Seat::Human;
        let own = self.seats().filter(|seats| seats.contains(&Seat::Human));
        let game = Game::new(timeline, own.map_or(seats, <[Seat]>::to_vec));
        let game = game.named(self.game.name().unwrap_or_default()).retrying(&self.link);
        (link::write(&game).with("from", self.link.to_string()), game)
    }
}

/// A game's first two seats, as the names in an export.
pub(crate) fn labels_of(game: &Game) -> Labels {
    let [black, white] = [0, 1].map(|colour| game.seats()[colour].to_string());
    Labels { black, white, ..Labels::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::notation;
    use crate::reversi::route::{PARAMETERS, Route};

    fn read(link: &Params) -> Route {
        Route::read(&Params::parse(&link.to_string()).only(PARAMETERS)).unwrap()
    }

    fn study(link: &Params) -> Study {
        let Route::Study(study) = read(link) else { panic!("{link} is no study") };
        study
    }

    #[test]
    fn a_record_keeps_its_names_in_a_link() {
        let record = notation::read(&["(;PB[<b>=1+1</b>]PW[A&B]B[f5];)"]).records.remove(0);
        let study = study(&Study::of_record(&record));
        assert_eq!(
            (study.labels(), study.game.timeline()),
            (record.labels.clone(), &record.timeline())
        );
        assert_eq!((study.seats(), study.wants_review()), (None, false));
    }

    #[test]
    fn trying_again_has_a_link_of_its_own() {
        let original = Params::parse("players=human,cpu3&moves=f5d6");
        let study = study(&original.clone().with("view", "review"));
        let (link, game) = study.retry(2);
        assert_ne!(link, original);
        assert_eq!(read(&link), Route::Play(game));
        assert_eq!(Params::parse(link.get("from").unwrap()), study.link);
    }

    #[test]
    fn in_anothers_game_the_player_takes_the_side_to_move() {
        let (_, game) = study(&Params::parse("view=replay&moves=f5d6c3")).retry(1);
        assert_eq!(
            (game.seats(), game.timeline().moves().len()),
            (&[SPARRING_PARTNER, Seat::Human][..], 1)
        );
    }
}
