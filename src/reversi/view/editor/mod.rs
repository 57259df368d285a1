//! The board editor.

mod open;
mod previous;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use self::open::OpenBoard;
use self::previous::seat_fields;
use super::board::{Board, Swatch};
use super::open_fresh;
use super::text::Text;
use crate::browser::{location, storage};
use crate::common::{Cell, Params, Size};
use crate::previous::controls::{
    alert, button, filtered, say, select, set_to, text_field, tool, toolbar, wrap,
};
use crate::previous::{GameHandle, GamePage, Words, cell_at, share, toast, use_game};
use crate::reversi::editor::{Action, Draft, Kept, LONGEST_NAME, Pen, Symmetry};
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::Game;
use crate::reversi::rules::{Colour, MAX_SIDE, Position, Square};
use crate::settings::use_language;

/// A finger paints on a board up to this many squares a side. A larger one it must be able to pan.
const DRAGGABLE: u8 = 11;

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub link: Params,
    /// The link's own board, for when no draft is saved.
    pub fresh: Game,
}

#[component]
pub(super) fn Editor(props: &EditorProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let name = props.link.get("name").unwrap_or_default();
    let draft = use_game(&props.link, || Draft::new(&props.fresh, name));
    let pen = use_state(|| Pen { ink: Square::Hole, symmetry: Symmetry::None });
    let opening = use_state(|| false);
    let painted = use_state(String::new);

    let (kept, shared, played) = (draft.clone(), draft.link(), draft.clone());
    let tools = toolbar(vec![
        tool("undo", words.undo(), draft.callback(|()| Action::Undo)).enabled(draft.can_undo()),
        tool("import", words.open(), set_to(&opening, true)),
        tool("star", text.keep(), Callback::from(move |()| keep(text, &kept))),
        tool("link", words.share(), Callback::from(move |()| share(&shared.href(ROUTE)))),
        tool(
            "play",
            text.play(),
            Callback::from(move |()| open_fresh(&played.link(), &played.game)),
        )
        .class("tool go"),
    ]);
    let warnings: String =
        draft.warnings().into_iter().map(|warning| text.warning(warning)).collect();
    let dialog = opening
        .then(|| html! { <OpenBoard draft={draft.clone()} on_close={set_to(&opening, false)} /> });
    let leave = Callback::from(|()| location::go(&Params::default().href(ROUTE)));
    let heading = [
        say("h2", "", text.editor_title()),
        button(words.close(), leave).icon_only("close").into(),
    ];
    let panel = [
        wrap("div", "reversi-editor-heading", heading.into_iter().collect()),
        inks(text, &pen),
        tools,
        wrap("div", "", if warnings.is_empty() { Html::default() } else { alert(&warnings) }),
        wrap("div", "reversi-fields", fields(text, &draft, &pen)),
        dialog.unwrap_or_default(),
    ];
    html! {
        <GamePage class="reversi reversi-editor" status="playing" board={canvas(text, &draft, *pen, painted.setter())}
            announcement={(*painted).clone()}>
            { for panel }
        </GamePage>
    }
}

/// The board, on which a click, a tap or Enter paints a square and a drag paints many.
fn canvas(
    text: Text,
    draft: &GameHandle<Draft>,
    pen: Pen,
    announce: UseStateSetter<String>,
) -> Html {
    let cell = |target: Option<web_sys::EventTarget>| cell_at(&target?.dyn_into::<Element>().ok()?);
    let act = draft.callback(|action| action);
    let picked = act.clone();
    let on_pick = Callback::from(move |cell: Cell| {
        picked.emit(Action::Lift);
        picked.emit(Action::Paint(pen, cell, cell));
        announce.set(text.square(cell, pen.ink, false, false));
    });
    let onpointerdown = act.reform(|event: PointerEvent| {
        // A finger is captured by the square that it lands on, and would never be seen to leave it.
        let _ =
            event.target_unchecked_into::<Element>().release_pointer_capture(event.pointer_id());
        Action::Lift
    });
    let onpointerout = filtered(&act, move |event: PointerEvent| {
        let from = cell(event.target()).filter(|_| event.buttons() == 1)?;
        Some(Action::Paint(pen, from, cell(event.related_target()).unwrap_or(from)))
    });
    let position = draft.game.position().clone();
    let Size { width, height } = position.board().size();
    html! {
        <div class={(width.max(height) <= DRAGGABLE).then_some("draggable")} {onpointerdown} {onpointerout}>
            <Board squares={position.board().clone()} colours={position.colours()} {on_pick} />
        </div>
    }
}

fn inks(text: Text, pen: &UseStateHandle<Pen>) -> Html {
    let inks = [Square::Empty, Square::Hole]
        .into_iter()
        .chain(Colour::first(Colour::COUNT).map(Square::Stone));
    let ink = |ink: Square| {
        let blank = if ink == Square::Hole { "swatch hole" } else { "swatch" };
        let sample = ink.colour().map_or_else(
            || say("span", blank, ""),
            |colour| html! { <Swatch {colour} marked=true /> },
        );
        let onclick = set_to(pen, Pen { ink, ..**pen }).reform(drop);
        html! {
            <button type="button" class="tool" aria-pressed={(pen.ink == ink).to_string()} {onclick}>
                { sample }{ text.ink(ink) }
            </button>
        }
    };
    wrap("div", "reversi-inks many-colours", inks.map(ink).collect())
}

fn fields(text: Text, draft: &GameHandle<Draft>, pen: &UseStateHandle<Pen>) -> Html {
    let position = draft.game.position();
    let Size { width, height } = position.board().size();
    let numbers: Vec<String> = (1..=MAX_SIDE).map(|number| number.to_string()).collect();
    let side = |label, now: u8, size: fn(u8, u8) -> Size, other| {
        let on_pick =
            draft.callback(move |index: usize| Action::Resize(size(index as u8 + 1, other)));
        select(label, &numbers, usize::from(now) - 1, on_pick)
    };
    let (ink, set_pen) = (pen.ink, pen.setter());
    let on_symmetry = Callback::from(move |index: usize| {
        set_pen.set(Pen { ink, symmetry: Symmetry::ALL[index] })
    });
    let symmetries: Vec<&str> = text.symmetries().split(',').collect();
    let colours: Vec<&str> =
        Colour::first(position.colours()).map(|colour| text.colour(colour)).collect();
    let on_turn =
        draft.callback(|index| Action::FirstTurn(Colour::new(index).unwrap_or(Colour::BLACK)));
    // Every colour on the board needs a seat.
    let least = Position::colours_needed(position.board());
    let on_count = draft.callback(move |index| Action::SeatCount(index + least));
    let fields = [
        select(text.symmetry(), &symmetries, pen.symmetry as usize, on_symmetry),
        wrap(
            "div",
            "pair",
            [
                side(text.width(), width, Size::new, height),
                side(text.height(), height, |height, width| Size::new(width, height), width),
            ]
            .into_iter()
            .collect(),
        ),
        wrap(
            "div",
            "pair",
            [
                select(
                    text.seats(),
                    &numbers[least - 1..Colour::COUNT],
                    position.colours() - least,
                    on_count,
                ),
                select(text.first_turn(), &colours, position.due().index(), on_turn),
            ]
            .into_iter()
            .collect(),
        ),
        seat_fields(
            text,
            draft.game.seats(),
            &draft.callback(|(colour, seat)| Action::Seat(colour, seat)),
        ),
        text_field(text.board_name(), &draft.name, LONGEST_NAME, draft.callback(Action::Name)),
    ];
    fields.into_iter().collect()
}

/// Keeps the board, unless the very same one is kept already. Another of its name stays too.
fn keep(text: Text, draft: &Draft) {
    if !storage::entries::<Kept>().iter().any(|kept| kept.data.0.link() == draft.link()) {
        storage::append(&Kept(draft.clone()));
    }
    toast(text.kept());
}
