//! The link by which a game goes to a friend.
//!
//! It is the game's link as the friend sees it, and `with`, the id under which every player saves
//! the game. That comes last and ends in a letter or a digit, so punctuation after it does no harm.

use super::link::{self, Problem};
use super::notation::find_link;
use super::reducer::Game;
use crate::common::{GameId, LinkError, Params, stored};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Letter {
    pub id: GameId,
    pub game: Game,
}

impl Letter {
    /// The letter to the next friend in turn.
    pub fn about(game: &Game, id: GameId) -> Option<Self> {
        Some(Self { id: id.original(), game: game.seen_by(game.addressee()?) })
    }

    /// The id in a link that is a letter.
    pub fn id_in(params: &Params) -> Result<Option<GameId>, LinkError<Problem>> {
        params.read("with", |text| {
            let digits = text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next();
            let id = digits
                .and_then(|it| GameId::parse(it).filter(|id| id.to_string().len() == it.len()));
            id.ok_or(Problem::CutOff)
        })
    }

    /// The link of a letter that has been pasted as text.
    pub fn pasted(text: &str) -> Option<Params> {
        Some(Params::parse(find_link(text)?)).filter(|link| link.get("with").is_some())
    }

    pub fn link(&self) -> Params {
        link::write(&self.game).with("with", self.id.to_string())
    }

    /// The same moves as another game, for a letter that contradicts its own.
    pub fn apart(&self) -> Self {
        let id = GameId::new(stored::fingerprint(&self.link().to_string()));
        Self { id, game: self.game.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::saves::{Progress, Saved};
    use crate::common::{Random, Reducer, Timeline};
    use crate::reversi::reducer::{Action, News};
    use crate::reversi::route::Route;
    use crate::reversi::rules::{Colour, Preset, Seat, parse_cells};

    const ID: u64 = 0x00ab_cdef_0123;

    fn linked(query: &str) -> Game {
        link::read(&Params::parse(query)).unwrap()
    }

    fn opened(query: &str) -> Letter {
        let Ok(Route::Letter(letter)) = Route::read(&Params::parse(query)) else {
            panic!("{query}")
        };
        letter
    }

    /// Sends a game, and gives the link's query.
    fn send(game: &mut Game) -> String {
        *game = game.reduce(Action::Sent).unwrap();
        Letter::about(game, GameId::new(ID)).unwrap().link().to_string()
    }

    fn receive(game: Option<Game>, query: &str) -> Game {
        let theirs = opened(query).game;
        let game = game.unwrap_or_else(|| theirs.before_the_last_move());
        game.reduce(Action::Receive(theirs.into())).unwrap_or(game)
    }

    fn play(game: &Game, moves: &str) -> Option<Game> {
        parse_cells(moves).try_fold(game.clone(), |game, cell| game.reduce(Action::Play(cell)))
    }

    #[test]
    fn any_board_is_played_to_its_end_by_links_that_a_chat_has_punctuated() {
        let mut random = Random::new(1);
        for preset in Preset::ALL {
            let start = preset.position();
            let mut devices: Vec<Option<Game>> = vec![None; start.colours()];
            let seats = vec![Seat::Friend; start.colours()];
            let mut game = Game::new(Timeline::new(start), seats).seen_by(Colour::BLACK);
            let mut here = Colour::BLACK;
            while !game.is_over() || game.needs_sending() {
                while let Some(&cell) = random.pick(&game.playable_cells()) {
                    assert!(game.position().turn() == Some(here) && !game.allows_help());
                    game = game.reduce(Action::Play(cell)).unwrap();
                }
                let (query, there) = (send(&mut game), game.addressee().unwrap());
                assert!(preset != Preset::Classic || "/reversi?".len() + query.len() < 200);
                let mark = random.pick(&["", ".", "!)", "。", "%20"]).unwrap();
                let theirs = receive(devices[there.index()].take(), &format!("{query}{mark}"));
                assert_eq!(theirs.timeline(), game.timeline());
                (devices[here.index()], game, here) = (Some(game), theirs, there);
            }
            assert!(game.allows_review());
        }
    }

    #[test]
    fn an_old_link_and_one_that_contradicts_change_nothing() {
        let mut ada = play(&linked("players=human,friend"), "f5").unwrap();
        let first = send(&mut ada);
        let ben = play(&receive(None, &first), "d6").unwrap();
        for (moves, news) in [("f5", News::Old), ("f5f6e6", News::Contradicts(Some(2)))] {
            let theirs = linked(&format!("players=friend,human&moves={moves}"));
            assert_eq!(ben.news_in(&theirs), news);
            assert_eq!(ben.reduce(Action::Receive(theirs.into())), None);
        }
        assert_eq!(receive(Some(ada.clone()), &first), ada);
        assert_eq!(ben.news_in(&linked("moves=f5d6c3d3c4")), News::Moves { has_own: true });
    }

    #[test]
    fn a_move_can_be_taken_back_only_until_it_is_sent() {
        let mut ada = play(&linked("players=human,friend"), "f5").unwrap();
        assert!(ada.can_undo() && play(&ada, "d6").is_none());
        let ben = receive(None, &send(&mut ada));
        assert!(!ada.can_undo() && !ben.can_undo() && !ada.needs_sending());
    }

    #[test]
    fn an_invitation_is_a_game_in_progress_and_each_player_names_themselves() {
        let mut ben = linked("players=friend,human&names=Addy,Ben");
        let ada = receive(None, &send(&mut ben));
        assert_eq!([ada.progress(), ben.progress()], [Progress::Playing; 2]);
        let ada = ada.reduce(Action::Name(Colour::BLACK, "Ada, <b>".into())).unwrap();
        let ben = receive(Some(ben), &send(&mut play(&ada, "f5").unwrap()).replace("Ben", "X"));
        assert_eq!(
            [Colour::BLACK, Colour::WHITE].map(|it| ben.player_name(it)),
            [Some("Ada  <b>"), Some("Ben")]
        );
    }

    #[test]
    fn a_link_that_is_cut_off_is_refused() {
        let error = Route::read(&Params::parse("players=friend,human&with=00abcd")).unwrap_err();
        assert_eq!(error, LinkError { parameter: "with", problem: Problem::CutOff });
    }
}
