//! The list of a game's saves.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::session::name_pushed_out;
use super::{GameHandle, Listed, SavingText, use_storage_changes};
use crate::browser::clock;
use crate::browser::storage::Local;
use crate::common::revision::DAYS_DELETED;
use crate::common::saves::{GAMES_KEPT, Progress, Save, Saves};
use crate::common::store::Store;
use crate::common::{GameId, Millis};
use crate::settings::use_language;
use crate::widgets::{Dialog, IconButton, Muted, use_notices};

#[derive(Properties)]
pub(crate) struct SavedGamesProps<G: Listed> {
    pub game: GameHandle<G>,
    pub on_close: Callback<()>,
}

impl<G: Listed> PartialEq for SavedGamesProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game.id() == other.game.id() && self.on_close == other.on_close
    }
}

/// A dialog with the unfinished, finished and deleted games, each with a small picture.
#[component]
pub(crate) fn SavedGames<G: Listed>(props: &SavedGamesProps<G>) -> Html {
    let text = SavingText(use_language());
    let changes = use_storage_changes(G::KEY);
    let groups = use_memo(changes, |_| Groups::<G>::read());
    let (current, on_close) = (props.game.id(), &props.on_close);
    html! {
        <Dialog title={text.your_games()} {on_close}>
            <div class={classes!("saved-games", style())}>
                if groups.is_empty() {
                    <p>{ text.no_games() }</p>
                }
                <Group<G> title={text.unfinished()} games={&groups.unfinished} {current} {on_close} open=true />
                <Group<G> title={text.finished()} games={&groups.finished} {current} {on_close}
                    open={groups.unfinished.is_empty()} />
                <Group<G> title={text.recently_deleted()} games={&groups.deleted} {current} {on_close} open=false />
            </div>
            <Muted>{ text.bounds(GAMES_KEPT, DAYS_DELETED) }</Muted>
        </Dialog>
    }
}

/// A save that has been read, for one row of the list.
struct Item<G> {
    id: GameId,
    href: AttrValue,
    played_at: Option<Millis>,
    is_deleted: bool,
    game: Rc<G>,
}

struct Groups<G> {
    unfinished: Rc<[Item<G>]>,
    finished: Rc<[Item<G>]>,
    deleted: Rc<[Item<G>]>,
}

impl<G: Listed> Groups<G> {
    fn read() -> Self {
        let saves = Saves::of::<G>(&Local).all();
        let (mut unfinished, mut finished, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
        for save in saves.iter().filter(|save| save.progress() != Progress::Fresh) {
            let Some(item) = Item::<G>::read(save) else { continue };
            match item.game.progress() {
                _ if save.is_deleted() => deleted.push(item),
                Progress::Over => finished.push(item),
                // An old save doesn't say whether it had a move.
                Progress::Fresh if save.progress() == Progress::Over => {}
                Progress::Fresh | Progress::Playing => unfinished.push(item),
            }
        }
        Self { unfinished: unfinished.into(), finished: finished.into(), deleted: deleted.into() }
    }

    fn is_empty(&self) -> bool {
        self.unfinished.is_empty() && self.finished.is_empty() && self.deleted.is_empty()
    }
}

impl<G: Listed> Item<G> {
    fn read(save: &Save) -> Option<Self> {
        let set_aside =
            |damage| Local.set_aside(&save.key, &Local.get(&save.key).unwrap_or_default(), damage);
        Some(Self {
            id: save.id,
            href: save.href().into(),
            played_at: save.played_at(),
            is_deleted: save.is_deleted(),
            game: Rc::new(save.game().map_err(set_aside).ok()?),
        })
    }
}

#[derive(Properties)]
struct GroupProps<G: Listed> {
    title: &'static str,
    games: Rc<[Item<G>]>,
    open: bool,
    current: GameId,
    on_close: Callback<()>,
}

impl<G: Listed> PartialEq for GroupProps<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.games, &other.games)
            && (self.title, self.current) == (other.title, other.current)
    }
}

#[component]
fn Group<G: Listed>(props: &GroupProps<G>) -> Html {
    let text = SavingText(use_language());
    let notices = use_notices();

    let restore = Callback::from({
        let notices = notices.clone();
        move |id| {
            name_pushed_out::<G>(&notices, &Saves::of::<G>(&Local).restore(id, clock::timestamp()))
        }
    });
    let delete = Callback::from({
        let restore = restore.clone();
        move |(id, title): (GameId, String)| {
            Saves::of::<G>(&Local).delete(id, clock::timestamp());
            notices.offer(text.deleted(title), text.bring_back(), restore.reform(move |()| id));
        }
    });
    let row = |item: &Item<G>| {
        let (id, title) = (item.id, item.game.title(text.0));
        let is_current = id == props.current;
        let when = match item.played_at {
            _ if is_current => Some(text.on_the_board().to_owned()),
            at => at.map(|at| clock::date_in(text.0, at)),
        };
        // The game on the board is already open, so its link only closes the list.
        let onclick =
            is_current.then(|| props.on_close.reform(|event: MouseEvent| event.prevent_default()));
        html! {
            <li key={id.to_string()}>
                <a href={&item.href} aria-current={is_current.then_some("true")} {onclick}>
                    <span class="thumbnail" aria-hidden="true"><G::Thumbnail game={&item.game} /></span>
                    <strong>{ &title }</strong>
                    <span>{ item.game.summary(text.0) }</span>
                    <small>{ when }</small>
                </a>
                if item.is_deleted {
                    <IconButton icon="undo" label={text.restore_game(&title)} onclick={restore.reform(move |_| id)} />
                } else if !is_current {
                    <IconButton icon="trash" label={text.delete_game(&title)}
                        onclick={delete.reform(move |_| (id, title.clone()))} />
                }
            </li>
        }
    };
    html! {
        if !props.games.is_empty() {
            <details open={props.open}>
                <summary>{ props.title }{ " " }<small>{ props.games.len() }</small></summary>
                <ul aria-label={props.title}>{ for props.games.iter().map(row) }</ul>
            </details>
        }
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        summary { padding: 0.6rem 0; font-weight: 600; cursor: pointer; }
        small { color: var(--muted); font-size: var(--small); font-weight: 400; }
        li { display: flex; align-items: center; gap: var(--space-1); }
        li > a {
            display: grid; flex: 1; grid-template-columns: auto minmax(0, 1fr); align-content: center;
            column-gap: var(--space-3); min-width: 0; padding: var(--space-2); border-radius: var(--radius);
            color: inherit; line-height: 1.3; text-decoration: none; outline-offset: -3px;
        }
        li > a[aria-current] { background: var(--accent-wash); }
        .thumbnail {
            display: grid; grid-row: span 3; grid-template: 100% / 100%; place-items: center;
            width: 4rem; height: 4rem; overflow: hidden; border-radius: var(--space-2);
        }
        @media (hover: hover) {
            li > a:hover { background: var(--tint); }
        }
    "#
    )
}
