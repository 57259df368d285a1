//! A solo game's result and its very deal, as a challenge compares and sends them.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::deck::{Deck, MAX_LETTERS, write_rows};
use super::link;
use super::reducer::{Game, Setup};
use super::rules::Face;
use crate::common::challenge::{Attempt, Challenge, Outcome, Problem};
use crate::common::{DailyResult, LinkError, Millis, Params, Random};

/// The parameters that name a challenge's deal.
const BOARD: &[&str] = &["daily", "deal", "language", "name", "rows", "speak", "theme", "words"];

/// Links that have been sent depend on it.
const MASK_SEED: u64 = 0x0070_6169_7273;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub turns: u32,
    pub time: Millis,
}

impl Score {
    fn read(text: &str) -> Option<Self> {
        let (turns, time) = text.split_once('t')?;
        Some(Self { turns: turns.parse().ok()?, time: time.parse().ok()? })
    }

    /// Times count as they are shown, in whole seconds.
    fn cost(self) -> (u32, Millis) {
        (self.turns, self.time / 1_000)
    }
}

impl Outcome for Score {
    fn write(&self) -> String {
        format!("{}t{}", self.turns, self.time)
    }

    fn compare(&self, other: &Self) -> Ordering {
        other.cost().cmp(&self.cost())
    }
}

impl Game {
    /// The player's own go, once it is over.
    pub(crate) fn attempt(&self) -> Option<Attempt<Score>> {
        let score = Score { turns: self.turns() as u32, time: self.clock().elapsed(0) };
        self.is_over().then(|| Attempt::new(score, self.is_retry()))
    }

    /// What a challenge names this deal by, if the game can be one. A daily stays that daily.
    pub(crate) fn deal_link(&self) -> Option<Params> {
        let setup = self.setup();
        if !self.is_solo() || setup.face_up || setup.pictures().is_some() {
            return None;
        }
        if let Some(date) = self.daily_date() {
            return Some(DailyResult::link(date));
        }
        let deck = match &setup.deck {
            Deck::Words(list) => Deck::Words(write_rows(self.dealt_part(list)).into()),
            deck => deck.clone(),
        };
        let options = link::write(&Setup { size: self.table().size(), deck, ..setup.clone() });
        let cards = write_cards(self.table().faces().values(), self.texts());
        Some(options.only(BOARD).with("deal", cards))
    }
}

/// The challenge in a link, if it has one, and the game to play against it.
pub(crate) fn read(
    params: &Params,
    seed: u64,
) -> Result<Option<(Challenge<Score>, Game)>, LinkError<Problem>> {
    let Some(challenge) = Challenge::read(params, BOARD, Score::read)? else { return Ok(None) };
    let damaged = LinkError { parameter: "deal", problem: Problem::Damaged };
    let game = laid_out(&challenge.board, seed).ok_or(damaged)?.against(challenge.target.clone());
    Ok(Some((challenge, game)))
}

fn laid_out(board: &Params, seed: u64) -> Option<Game> {
    if board.get("daily").is_some() {
        return link::read(board, seed).ok();
    }
    let (faces, texts) = read_cards(board.get("deal")?)?;
    let alike = link::read(&board.clone().with("cards", faces.len().to_string()), seed).ok()?;
    Game::with_cards(alike.setup().clone(), faces, texts, seed)
}

/// A line of faces and then a line for each text, masked and in hexadecimal.
fn write_cards(faces: &[Face], texts: &[String]) -> String {
    let mut lines = vec![Vec::from_iter(faces.iter().map(Face::to_string)).join(",")];
    lines.extend_from_slice(texts);
    Vec::from_iter(masked(lines.join("\n").into_bytes()).iter().map(|byte| format!("{byte:02x}")))
        .concat()
}

fn read_cards(hex: &str) -> Option<(Vec<Face>, Vec<String>)> {
    let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    let bytes = (0..hex.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    let text = String::from_utf8(masked(bytes)).ok()?;
    let mut lines = text.split('\n');
    let faces = lines.next()?.split(',').map(Face::parse).collect::<Option<_>>()?;
    let fits = |line: &str| (1..=MAX_LETTERS).contains(&line.chars().count());
    let texts = lines.map(|line| fits(line).then(|| line.to_owned())).collect::<Option<_>>()?;
    Some((faces, texts))
}

/// Keeps a glance at the link from showing where the pairs lie. Doing it twice undoes it.
fn masked(bytes: Vec<u8>) -> Vec<u8> {
    let mut random = Random::new(MASK_SEED);
    bytes.into_iter().map(|byte| byte ^ random.next_u64() as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::saves::Saved;
    use crate::common::stored::{read_document, write_document};
    use crate::common::{Cell, Reducer, Size};
    use crate::pairs::reducer::Action;

    fn open(query: &str) -> Game {
        link::read(&Params::parse(query), 1).unwrap()
    }

    fn received(board: Params) -> Result<Game, Problem> {
        let own = Attempt::new(Score { turns: 9, time: 4_200 }, false).named("Ada");
        let link = Challenge::after(board, None, own).link().to_string();
        read(&Params::parse(&link), 2).map(|it| it.unwrap().1).map_err(|error| error.problem)
    }

    fn challenge(game: &Game) -> Game {
        received(game.deal_link().unwrap()).unwrap()
    }

    #[test]
    fn each_kind_of_deal_arrives_as_it_lay() {
        let small = open("words=cat%09Katze%0Adog%09Hund%0A2%2B2%094&name=Pets&speak=en,de");
        let games = [
            "",
            "theme=animals&cards=100",
            "theme=numbers",
            "theme=sums",
            "theme=hiragana&speak=ja",
            "theme=food&language=ko&cards=100",
            "words=a%09b%0Aa%09c%0Ad%09c%0Ae%09e&cards=6",
            "deck=0,0,0,0&rows=1",
            "daily=2026-12-25",
        ];
        let arranged = small.reduce(Action::Arrange(Size::new(6, 1))).unwrap();
        for sent in games.map(open).into_iter().chain([small, arranged]) {
            let game = challenge(&sent);
            assert_eq!((game.table(), game.texts()), (sent.table(), sent.texts()));
            assert_eq!((game.deal_link(), game.daily()), (sent.deal_link(), sent.daily()));
            assert!(game.is_first_try_at_challenge() && !game.counts());
            assert_eq!(read_document::<Game>(&write_document(&game)).unwrap(), game);
        }
    }

    #[test]
    fn only_the_dealt_words_travel() {
        let list: String = (0..200).map(|row| format!("q{row}%09a{row}%0A")).collect();
        let game = challenge(&open(&format!("cards=4&words={list}")));
        assert_eq!(game.setup().deck.pairs(), 2);
    }

    #[test]
    fn company_open_cards_and_own_pictures_make_no_challenge() {
        let pictures = Setup { deck: Deck::Pictures("mine".into(), 3), ..Setup::default() };
        for game in [open("players=human,human"), open("mode=face-up"), Game::deal(pictures, 1)] {
            assert_eq!(game.deal_link(), None);
        }
    }

    #[test]
    fn cards_that_make_no_deal_are_refused() {
        let single = write_cards(&[0, 1].map(Face::twin), &[]);
        let one_text = write_cards(&[0, 0].map(Face::twin), &["a".to_owned()]);
        for deal in ["", "f", "é", single.as_str(), one_text.as_str()] {
            assert_eq!(received(Params::default().with("deal", deal)), Err(Problem::Damaged));
        }
    }

    #[test]
    fn another_go_has_the_same_cards_and_is_a_second_try() {
        for query in ["theme=sums", "daily=2026-12-25"] {
            let fresh = challenge(&open(query));
            let begun = fresh.reduce(Action::Click(Cell::new(0, 0), 0)).unwrap();
            assert!(!fresh.restarted(3).is_retry());
            for again in [begun.restarted(3), fresh.clone().after_seeing(&begun)] {
                assert!(again.is_retry() && !again.has_begun());
                assert_eq!(
                    (again.deal_link(), again.target()),
                    (fresh.deal_link(), fresh.target())
                );
            }
        }
    }

    #[test]
    fn fewer_turns_win_and_then_less_time() {
        let score = |text| Score::read(text).unwrap();
        let rising = ["11t1000", "10t9000", "10t8999"].map(score);
        assert!(rising.is_sorted_by(|worse, better| worse.compare(better).is_lt()));
        assert!(score("10t8000").compare(&score("10t8999")).is_eq());
    }

    #[test]
    fn a_save_from_before_names_and_challenges_is_unchanged() {
        let text = r#"{"version":3,"data":{"setup":{"size":{"width":2,"height":1},"seats":["human","human"],"deck":{"theme":"things"}},"origin":"given","id":7,"timeline":{"start":{"faces":"0,0","size":{"width":2,"height":1},"players":2},"moves":[],"cursor":0},"texts":[],"up":[],"clock":0}}"#;
        assert_eq!(write_document(&read_document::<Game>(text).unwrap()), text);
    }
}
