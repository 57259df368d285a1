//! Why each game in the history was lost. The coach says so a moment after the entry is made.

use super::{Cause, Finished};
use crate::common::GameId;
use crate::common::saves::{GAMES_KEPT, Saves};
use crate::common::store::Store;
use crate::common::stored::{self, Stored};
use crate::mines::coach::Verdict;
use crate::mines::reducer::Game;

impl From<Verdict> for Cause {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::NeedlessGuess { .. } | Verdict::ProvableMine => Self::Error,
            Verdict::BadLuck { .. } | Verdict::PoorGuess { .. } => Self::BadLuck,
            Verdict::Unclear => Self::Unclear,
        }
    }
}

/// Adds the verdict to the game's entry, if this very finish is what the history counted.
pub(crate) fn record_verdict(store: &dyn Store, id: GameId, game: &Game, verdict: Verdict) {
    let Some(finish) = game.finished() else { return };
    let cause = Some(verdict.into());
    stored::amend(store, id, |entry| (entry == finish).then_some(Finished { cause, ..finish }));
}

/// The latest loss, other than `open`, that the player left before its verdict came, and that still
/// has its save.
pub(crate) fn unjudged_loss(store: &dyn Store, open: GameId) -> Option<(GameId, Game)> {
    let log = store.get(Finished::KEY)?;
    let latest = log.lines().rev().take(GAMES_KEPT);
    let mut saves = None;
    latest.filter_map(|line| stored::read_result::<Finished>(line).ok()).find_map(|(entry, id)| {
        let is_unjudged = !entry.data.won && entry.data.cause.is_none();
        let id = id.filter(|&id| is_unjudged && id != open)?;
        let saves = saves.get_or_insert_with(|| Saves::of::<Game>(store).all());
        let game: Game = saves.iter().find(|save| save.id == id)?.game().ok()?;
        (game.finished() == Some(entry.data)).then_some((id, game))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::saves::{OpenGame, Stamp};
    use crate::common::store::Memory;
    use crate::common::{Date, Params, Reducer};
    use crate::mines::recording::tests::played;
    use crate::mines::{Action, Click, Intent};

    #[test]
    fn a_loss_waits_for_its_verdict_and_gets_only_one() {
        let begun = played("size=8x8&mines=52", &[(Intent::Open, 0, 0, 0)]);
        let mines = begun.position().layout().unwrap().mines();
        let (mine, _) = mines.iter().find(|(_, is_mine)| **is_mine).unwrap();
        let lost = begun.reduce(Action::Click(Click::new(Intent::Open, mine), 500)).unwrap();

        let (store, id, other) = (Memory::default(), GameId::new(1), GameId::new(2));
        let stamp = Stamp { now: 1, today: Date::new(2026, 12, 25).unwrap(), device: "a".into() };
        OpenGame::start(&store, &stamp, &Params::default(), id, &begun)
            .save_move(&store, &stamp, &lost);
        let waiting = |open| unjudged_loss(&store, open).map(|(id, _)| id);
        assert_eq!((waiting(other), waiting(id)), (Some(id), None));

        record_verdict(&store, id, &lost, Verdict::ProvableMine);
        record_verdict(&store, id, &lost, Verdict::Unclear);
        let entry = stored::read_entry::<Finished>(&store.get(Finished::KEY).unwrap()).unwrap();
        assert_eq!((entry.data.cause, waiting(other)), (Some(Cause::Error), None));
    }
}
