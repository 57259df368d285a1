//! The dialog in which the opponent, the colour, the board and the opening are chosen.

use stylist::css;
use yew::prelude::*;

use super::opening::OpeningSelect;
use super::setup::{BoardChoice, BoardChoices, SeatFields, SeatSelect};
use super::table::TableFields;
use super::text::Text;
use crate::browser::seed;
use crate::common::Reducer;
use crate::common::stored::Entry;
use crate::reversi::editor::Kept;
use crate::reversi::reducer::{DEFAULT_OPPONENT, Game, Options};
use crate::reversi::rules::{Colour, Preset, Seat};
use crate::reversi::setup::{Choice, Setup};
use crate::saving::{use_log, use_stored};
use crate::settings::use_language;
use crate::widgets::{Actions, Button, Dialog, Muted, Segments, Switch, Words, filtered, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct NewGameDialogProps {
    /// The game on the board, whose choices are offered again.
    pub game: Game,
    pub on_start: Callback<Game>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn NewGameDialog(props: &NewGameDialogProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let (options, set_options) = use_stored::<Options>();
    let state = use_state(|| Setup::after(&props.game));
    let setup = (*state).clone();
    let on_choose = filtered(&Callback::from(move |next| state.set(next)), {
        let setup = setup.clone();
        move |choice| setup.reduce(choice)
    });
    let on_submit = props.on_start.reform({
        let setup = setup.clone();
        move |()| setup.game(seed())
    });
    // The foot stays in view while a long list of boards scrolls.
    let foot = css!(
        r#"
        & {
            position: sticky;
            bottom: -1.125rem;
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            justify-content: space-between;
            gap: 0 var(--space-4);
            margin-bottom: -1.125rem;
            padding: var(--space-2) 0 var(--space-3);
            border-top: 1px solid var(--line);
            background: var(--surface);
        }
        & > label { color: var(--muted); font-size: var(--small); }
        & > .actions { flex: 1; }
        .primary { flex: 0 1 10rem; }
        "#
    );
    html! {
        <Dialog title={words.new_game()} on_close={&props.on_close} {on_submit}>
            <Players setup={setup.clone()} on_choose={&on_choose} />
            if setup.has_several_people() {
                <TableFields setup={setup.clone()} on_choose={&on_choose} />
            }
            <Boards setup={setup.clone()} current={Setup::after(&props.game)} on_choose={&on_choose} />
            if setup.has_openings() {
                <OpeningSelect chosen={setup.opening} on_change={on_choose.reform(Choice::Opening)} />
            }
            if setup.seats == [Seat::Human; 2] {
                <Switch label={text.facing()} checked={!options.one_sided}
                    on_change={set_options.reform(move |is_on: bool| Options { one_sided: !is_on, ..options })} />
            }
            if setup.company() != Seat::Friend {
                <div>
                    <Switch label={text.warnings()} checked={options.warnings}
                        on_change={set_options.reform(move |warnings| Options { warnings, ..options })} />
                    <Muted>{ text.warnings_detail(&setup.start) }</Muted>
                </div>
            }
            <div class={foot}>
                <Switch label={text.markers()} checked={options.markers}
                    on_change={set_options.reform(move |markers| Options { markers, ..options })} />
                <Actions><Button submit=true primary=true>{ words.start() }</Button></Actions>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct PlayersProps {
    setup: Setup,
    on_choose: Callback<Choice>,
}

/// An opponent and a colour, where those say it all. Otherwise, a player for each colour.
#[component]
fn Players(PlayersProps { setup, on_choose }: &PlayersProps) -> Html {
    let text = Text(use_language());
    let by_colour = use_state(|| setup.seats.iter().all(|seat| !seat.is_human()));
    let colours = [Colour::BLACK, Colour::WHITE];
    let names: Vec<AttrValue> =
        colours.iter().map(|&colour| text.play_as(text.colour(colour)).into()).collect();
    let kinds =
        [text.against_computer(), text.at_one_table(), text.play_a_friend()].map(AttrValue::from);
    let computer =
        Some(setup.company()).filter(|seat| !seat.is_person()).unwrap_or(DEFAULT_OPPONENT);
    let company = [computer, Seat::Human, Seat::Friend];
    let link = css!(
        "&& { justify-self: end; min-height: 1.75rem; padding: 0; color: var(--accent); font-size: var(--small); font-weight: 500; }"
    );
    html! {
        <div class={css!("display: grid; grid-template-columns: 100%; gap: var(--space-1);")}>
            <Segments label={text.company()} options={kinds.to_vec()} chosen={company.iter().position(|&it| it == setup.company())}
                on_pick={on_choose.reform(move |index: usize| Choice::Opponent(company[index]))} />
            if let Some((own, opponent)) = setup.one_against_one().filter(|_| !*by_colour) {
                <SeatSelect label={text.opponent()} seat={opponent}
                    on_change={on_choose.reform(Choice::Opponent)} />
                if !opponent.is_human() {
                    <Segments label={text.your_colour()} options={names} chosen={Some(own.index())}
                        on_pick={on_choose.reform(move |index: usize| Choice::OwnColour(colours[index]))} />
                }
                <Button quiet=true class={link} onclick={set_to(&by_colour, true)}>{ text.choose_each() }</Button>
            } else {
                <SeatFields seats={setup.seats.clone()}
                    on_change={on_choose.reform(|(colour, seat)| Choice::Seat(colour, seat))} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BoardsProps {
    setup: Setup,
    current: Setup,
    on_choose: Callback<Choice>,
}

/// The presets, the kept boards, and the board in play if it is none of those.
#[component]
fn Boards(BoardsProps { setup, current, on_choose }: &BoardsProps) -> Html {
    let text = Text(use_language());
    let mut own = kept_games(&use_log::<Kept>());
    let is_preset =
        |setup: &Setup, preset: Preset| setup.name.is_empty() && setup.start == preset.position();
    let is_listed = Preset::ALL.into_iter().any(|preset| is_preset(current, preset))
        || own.iter().any(|kept| kept.has_board_of(current));
    if !is_listed {
        own.insert(0, current.clone());
    }
    html! {
        <BoardChoices>
            for preset in Preset::ALL {
                <BoardChoice name={text.preset(preset)} start={preset.position()}
                    pressed={is_preset(setup, preset)}
                    on_pick={on_choose.reform(move |()| Choice::Board(preset.position()))} />
            }
            for board in own {
                <BoardChoice name={if board.name.is_empty() { text.unnamed().to_owned() } else { board.name.clone() }}
                    start={board.start.clone()} pressed={setup.has_board_of(&board)}
                    on_pick={on_choose.reform({
                        let board = board.clone();
                        move |()| Choice::All(board.clone().into())
                    })} />
            }
        </BoardChoices>
    }
}

fn kept_games(kept: &[Entry<Kept>]) -> Vec<Setup> {
    kept.iter().map(|entry| Setup::of(&entry.data.game())).collect()
}
