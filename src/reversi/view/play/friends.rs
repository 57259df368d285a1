//! A game with friends: taking in their link, and sending one back.

use stylist::css;
use yew::prelude::*;

use crate::reversi::letter::Letter;
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::{Action, Game, LONGEST_PLAYER_NAME, News};
use crate::reversi::rules::Colour;
use crate::reversi::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Alert, Button, Muted, Select, TextField, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct ArrivalProps {
    pub game: GameHandle<Game>,
    pub letter: Letter,
}

/// Plays the letter's moves, and says what is unusual about it.
#[component]
pub(super) fn Arrival(ArrivalProps { game, letter }: &ArrivalProps) -> Html {
    let text = Text(use_language());
    let news = *use_state(|| game.is_stored().then(|| game.news_in(&letter.game)));
    let receive = game.callback(|game: Game| Action::Receive(game.into()));
    let theirs = letter.game.clone();
    use_effect_with((), move |()| receive.emit(theirs));
    // A remark is about the position that the letter found.
    let length = *use_state(|| game.played().len().max(letter.game.played().len()));
    let is_current = game.played().len() <= length;
    let has_passed = matches!(game.played(), [.., before, last] if before.colour == last.colour);
    match news {
        Some(News::Contradicts(number)) => html! {
            <Alert>
                { number.map_or(text.other_board().to_owned(), |number| text.contradicts(number)) }
                { " " }<a href={letter.apart().link().href(ROUTE)}>{ text.open_apart() }</a>
            </Alert>
        },
        Some(News::Old) if is_current => html! { <Muted>{ text.old_link() }</Muted> },
        Some(News::Moves { has_own: true }) if is_current => {
            html! { <Muted>{ text.moved_elsewhere() }</Muted> }
        }
        _ if is_current && has_passed => html! { <Muted>{ text.you_passed() }</Muted> },
        _ => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SendProps {
    pub game: GameHandle<Game>,
}

/// The button that sends the game on, and who the player is.
#[component]
pub(super) fn Send(SendProps { game }: &SendProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let people = Vec::from_iter(
        Colour::first(game.seats().len()).filter(|it| game.seats()[it.index()].is_person()),
    );
    let own = people.iter().copied().find(|it| game.seats()[it.index()].is_human());
    // The field stays while it is typed in.
    let lacked_name =
        *use_memo((game.id(), own), |_| own.is_some_and(|it| game.player_name(it).is_none()));
    let name = use_state(String::new);

    let onclick = {
        let game = game.clone();
        move |_| {
            if let Some(letter) = Letter::about(&game.latest(), game.id()) {
                notices.send(&letter.link().href(ROUTE), game.callback(|()| Action::Sent));
            }
        }
    };
    let friend = game.addressee().map(|it| text.friend_at(game, it)).unwrap_or_default();
    let label = match (game.needs_sending(), game.played().len() > game.given().len()) {
        (false, _) if game.is_over() => None,
        (false, _) => Some(text.send_again().to_owned()),
        (true, true) => Some(text.send_move(friend)),
        (true, false) => Some(text.send_invitation(friend)),
    };
    let options = Vec::from_iter(people.iter().map(|&it| text.colour_and_name(game, it).into()));
    let chosen = people.iter().position(|&it| Some(it) == own);
    html! {
        <div class={css!("& { display: grid; grid-template-columns: 100%; gap: var(--space-1); } &:empty { display: none; }")}>
            if game.is_for_a_friend() {
                if let Some(label) = label.or(game.has_sent().then(|| text.send_again().to_owned())) {
                    <Button primary={game.needs_sending()} icon="link" {onclick}>{ label }</Button>
                }
            }
            if game.allows_another_seat() {
                <Select label={text.you_play()} {options} {chosen}
                    on_pick={game.callback(move |index: usize| Action::Sit(people[index]))} />
            }
            if let Some(own) = own.filter(|_| lacked_name && !game.has_sent() && !game.is_over()) {
                <TextField label={text.your_name()} value={(*name).clone()} placeholder={text.optional()}
                    max_length={LONGEST_PLAYER_NAME} on_input={game.callback(move |typed: String| {
                        name.set(typed.clone());
                        Action::Name(own, typed)
                    })} />
            }
        </div>
    }
}
