//! Finished games, and what they say about the player's level.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::link;
use super::reducer::Game;
use super::rules::{Colour, Seat, Square};
use crate::common::Params;
use crate::common::stored::{self, Entry, Logged, Stored};

/// This many wins or losses in a row at one level suggest another.
pub(crate) const STREAK: usize = 3;

/// A finished game in about 150 characters. Its result can be read without playing it through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finished {
    /// The link to its start.
    start: String,
    /// A character for each move: `0` plus the square's place in reading order.
    moves: String,
    /// Each colour's stones at the end.
    pub end: Vec<usize>,
    /// It was played on from a review, so it says nothing about a level.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    retry: bool,
    /// The coach was asked during the game, so it says nothing about a level either.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// The colour whose time ran out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub out_of_time: Option<Colour>,
}

impl Stored for Finished {
    const KEY: &'static str = "reversi.history";
}

impl Logged for Finished {
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), 10_000)
    }
}

impl Finished {
    /// A game's entry, once it is over. Puzzles have none.
    pub fn of(game: &Game) -> Option<Self> {
        (game.is_over() && game.challenge().is_none()).then(|| Self::new(game))
    }

    fn new(game: &Game) -> Self {
        let (timeline, position) = (game.timeline(), game.position());
        let places = timeline.played().iter().map(|&cell| position.board().size().index(cell));
        let stones = |colour| position.count(Square::Stone(colour));
        Self {
            start: link::write(&game.restarted()).to_string(),
            moves: places
                .filter_map(|place| char::from_u32(u32::from('0') + place as u32))
                .collect(),
            end: Colour::first(position.colours()).map(stones).collect(),
            retry: game.review().is_some(),
            helped: game.was_helped(),
            out_of_time: game.out_of_time(),
        }
    }

    /// The whole game, unless the entry has been tampered with.
    pub fn game(&self) -> Option<Game> {
        let unplayed = link::read(&Params::parse(&self.start)).ok()?;
        let mut timeline = unplayed.timeline().clone();
        for symbol in self.moves.chars() {
            let place = u32::from(symbol).checked_sub('0'.into())?;
            timeline.play(timeline.start().board().size().cell(place as usize)).ok()?;
        }
        let game = Game::new(timeline, unplayed.seats().to_vec());
        let game = game.with_player_names(unplayed.player_names().iter().map(String::as_str));
        let game = game.named(unplayed.name().unwrap_or_default());
        Some(if self.out_of_time.is_some() {
            game.timed(unplayed.time_control()).with_fallen_flag()
        } else {
            game
        })
    }

    /// The link to its start and its moves, if it began on the standard board with Black.
    pub fn on_standard_board(&self) -> Option<(&str, &str)> {
        let is_own_start = |pair: &str| pair.starts_with("board=") || pair.starts_with("turn=");
        (!self.start.split('&').any(is_own_start)).then_some((&self.start, &self.moves))
    }

    /// The computer's level and how the player did, for a game of one against one on the
    /// standard board. Only such games can be compared.
    fn against_level(&self) -> Option<(u8, Ordering)> {
        let seats = self.start.strip_prefix("players=").filter(|_| !self.retry && !self.helped)?;
        let &[black, white] = &self.end[..] else { return None };
        let (level, result) = match seats.split_once(',')? {
            ("human", computer) => (computer, black.cmp(&white)),
            (computer, "human") => (computer, white.cmp(&black)),
            _ => return None,
        };
        let level = level.strip_prefix("cpu")?.parse().ok()?;
        (1..=10).contains(&level).then_some((level, result))
    }
}

/// The wins, draws and losses at each level, from level 1.
pub(crate) fn results(history: &[Entry<Finished>]) -> [[usize; 3]; 10] {
    let mut results = [[0; 3]; 10];
    for (level, result) in history.iter().filter_map(|entry| entry.data.against_level()) {
        results[usize::from(level) - 1][(1 - result as i8) as usize] += 1;
    }
    results
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub from: u8,
    pub to: u8,
}

impl Suggestion {
    /// The level to try, if the last game made a streak at its level.
    pub fn after(history: &[Entry<Finished>]) -> Option<Self> {
        history.last()?.data.against_level()?;
        let mut latest = history.iter().rev().filter_map(|entry| entry.data.against_level());
        let (from, result) = latest.next()?;
        let streak = 1 + latest.take(STREAK - 1).filter(|&game| game == (from, result)).count();
        let to = from.checked_add_signed(result as i8).filter(|to| (1..=10).contains(to))?;
        (streak == STREAK && to != from).then_some(Self { from, to })
    }

    /// The same, if the last game is this one as it now stands. It may have been undone and played
    /// to another end since.
    pub fn made_by(game: &Game, history: &[Entry<Finished>]) -> Option<Self> {
        Self::after(history)
            .filter(|_| history.last().map(|it| &it.data) == Finished::of(game).as_ref())
    }

    /// A new standard game at the suggested level. The player keeps their colour from `last`.
    pub fn game(self, last: &Game) -> Game {
        let human_is_black = last.seats()[0].is_human() || !last.seats()[1].is_human();
        let mut seats = vec![Seat::Computer(self.to); 2];
        seats[usize::from(!human_is_black)] = Seat::Human;
        Game::new(Game::default().timeline().clone(), seats)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{Random, Reducer, Timeline};
    use crate::reversi::reducer::Action;
    use crate::reversi::rules::Preset;

    /// Black wins 13 to 0.
    const SAMPLE: &str = r#"{"version":1,"at":1798156800000,"data":{"start":"players=human,cpu3","moves":"\\MD]V[dUR","end":[13,0]}}"#;

    fn wipe_out(players: &str) -> Game {
        link::read(&Params::parse(&format!("moves=e6f4e3f6g5d6e7f5c5&players={players}"))).unwrap()
    }

    fn history(players: &str) -> Vec<Entry<Finished>> {
        let entry = |players| Entry { at: 0, data: Finished::new(&wipe_out(players)) };
        players.split(' ').map(entry).collect()
    }

    #[test]
    fn an_entry_of_version_1_opens() {
        let entry = stored::read_entry::<Finished>(SAMPLE).unwrap();
        assert_eq!(entry.data.game(), Some(wipe_out("human,cpu3")));
        assert_eq!(stored::write_entry(entry.at, &Finished::new(&wipe_out("human,cpu3"))), SAMPLE);
    }

    #[test]
    fn any_game_comes_back_and_a_standard_one_is_small() {
        let mut random = Random::new(1);
        for preset in Preset::ALL {
            let mut timeline = Timeline::new(preset.position());
            while let Some(&cell) = random.pick(&timeline.position().legal_moves()) {
                timeline.play(cell).unwrap();
            }
            let game = Game::new(timeline, vec![Seat::Human]);
            let line = stored::write_entry(1_798_156_800_000, &Finished::new(&game));
            assert_eq!(stored::read_entry::<Finished>(&line).unwrap().data.game(), Some(game));
            assert!(preset != Preset::Classic || line.len() < 160, "{line}");
        }
    }

    #[test]
    fn only_fair_games_against_the_computer_count_for_a_level() {
        let mut games = history("human,cpu3 cpu3,human human,cpu3 human,human cpu3,cpu3");
        let helped = [Action::Undo, Action::Help, Action::Redo]
            .into_iter()
            .fold(wipe_out("human,cpu3"), |game, action| game.reduce(action).unwrap());
        for unfair in [wipe_out("human,cpu3&from=view%3Dreview"), helped] {
            games.push(Entry { at: 0, data: Finished::new(&unfair) });
        }
        assert_eq!(results(&games)[2], [2, 0, 1]);
        assert_eq!(results(&games).as_flattened().iter().sum::<usize>(), 3);
    }

    #[test]
    fn three_in_a_row_suggest_another_level() {
        let to = |players: &str| Suggestion::after(&history(players)).map(|advice| advice.to);
        assert_eq!(to("human,cpu3 human,cpu3 human,cpu3"), Some(4));
        assert_eq!(to("cpu3,human cpu3,human cpu3,human"), Some(2));
        assert_eq!(to("human,cpu3 human,cpu3"), None);
        assert_eq!(to("human,cpu3 cpu3,human human,cpu3"), None);
        assert_eq!(to("human,cpu3 human,cpu3 human,cpu4"), None);
        assert_eq!(to("human,cpu10 human,cpu10 human,cpu10"), None);
        assert_eq!(to("cpu1,human cpu1,human cpu1,human"), None);
    }
}
