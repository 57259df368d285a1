//! The result of a round that was played or watched.

use stylist::css;
use yew::prelude::*;

use super::medals::NextMedal;
use super::name::NameField;
use crate::common::Millis;
use crate::ikura::challenge::Run;
use crate::ikura::link::ROUTE;
use crate::ikura::medals::Medal;
use crate::ikura::ranking::{Round, best_before, place};
use crate::ikura::reducer::Game;
use crate::ikura::session::{Command, Finish};
use crate::ikura::text::Text;
use crate::saving::{GameHandle, Log};
use crate::settings::use_language;
use crate::text::Language;
use crate::widgets::challenge::{BothResults, Described, SendResult};
use crate::widgets::{Button, CoachPanel, LinkButton, ResultPanel, Words};

impl Described for Run {
    fn figure(&self, language: Language) -> String {
        Text(language).points(self.score())
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RoundResultProps {
    pub finish: Finish,
    /// The open game, which is another round if this one was watched.
    pub game: GameHandle<Game>,
    pub ranking: Log<Round>,
    pub worn: Option<Medal>,
    pub can_race: bool,
    pub on_wear: Callback<Option<Medal>>,
    pub on_command: Callback<Command>,
}

#[component]
pub(super) fn RoundResult(props: &RoundResultProps) -> Html {
    let RoundResultProps { finish, game, ranking, on_command, .. } = props;
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let attempt = use_memo((game.clone(), finish.ended), |(game, ended)| {
        game.attempt().filter(|_| game.ended() == Some(*ended))
    });
    let target = game.target().filter(|_| attempt.is_some()).cloned();
    let placed = place(ranking, finish.ended);
    let verdict = match placed {
        Some((place, _)) => text.placed(place),
        None if target.is_some() && game.is_retry() => text.unranked_retry().to_owned(),
        None => text.unplaced().to_owned(),
    };
    let best = best_before(ranking, Millis::MAX);
    let medal = Medal::of(best);
    let is_new = attempt.is_some()
        && placed.is_some()
        && finish.score == best
        && medal > Medal::of(best_before(ranking, finish.ended));
    let name = placed.map_or("", |(_, round)| &round.name);

    let send = |command: Command| on_command.reform(move |_| command);
    let send_result = (*attempt).clone().map(|own| {
        html! { <SendResult<Run> route={ROUTE} board={game.round_link()} target={target.clone()} own={own.named(name)} /> }
    });
    let actions = html! {
        if target.is_some() {
            // This page's own title would only lead to the challenge again.
            <LinkButton href={format!("#/{ROUTE}")}>{ text.title() }</LinkButton>
            <Button onclick={send(Command::Play)}>{ words.try_again() }</Button>
            { send_result }
        } else {
            <Button onclick={send(Command::Title)}>{ text.title() }</Button>
            if props.can_race {
                <Button onclick={send(Command::Race)}>{ text.race() }</Button>
            }
            { send_result }
            <Button primary=true onclick={send(Command::Play)}>{ words.play_again() }</Button>
        }
    };
    html! {
        <ResultPanel title={text.points(finish.score)} {actions}>
            if let Some((target, answer)) = target.zip((*attempt).clone()) {
                <BothResults<Run> {target} {answer} />
            }
            <p class={css!("font-size: 0.875rem;")}>{ text.inhaled(finish.caught) }{ " " }{ verdict }</p>
            <NextMedal score={best} standing={if finish.score < best { text.best_so_far(best) } else { text.standing(medal, is_new) }} />
            if is_new {
                <Button pressed={props.worn == medal} onclick={props.on_wear.reform({
                    let look = medal.filter(|_| props.worn != medal);
                    move |_| look
                })}>
                    { text.wear(text.look(medal)) }
                </Button>
            }
            <CoachPanel><p>{ text.advice(finish.advice) }</p></CoachPanel>
            if let Some((_, round)) = placed {
                <NameField round={round.clone()} />
            }
        </ResultPanel>
    }
}
