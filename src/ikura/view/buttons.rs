//! The buttons that lead from one scene to another.

use stylist::css;
use yew::prelude::*;

use crate::ikura::session::{Command, SceneName};
use crate::ikura::text::Text;
use crate::settings::use_language;
use crate::widgets::{Button, Words};

#[derive(PartialEq, Properties)]
pub(super) struct SceneButtonsProps {
    pub scene: SceneName,
    /// Whether the round that was left for the title is unfinished.
    pub can_resume: bool,
    pub can_race: bool,
    pub on_command: Callback<Command>,
}

#[component]
pub(super) fn SceneButtons(props: &SceneButtonsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let send = |command: Command| props.on_command.reform(move |_| command);
    // Pause stays small, out of the way of a thumb that lands high.
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; gap: var(--space-2); }
        &:empty { display: none; }
        & > :not(:only-child) { flex: 1 1 auto; }
    "#
    );
    let buttons = match props.scene {
        SceneName::Loading => Html::default(),
        SceneName::Title => html! {
            <>
                <Button primary=true onclick={send(Command::Play)}>{ words.start() }</Button>
                if props.can_resume {
                    <Button onclick={send(Command::Resume)}>{ text.resume() }</Button>
                }
                if props.can_race {
                    <Button onclick={send(Command::Race)}>{ text.race() }</Button>
                }
                <Button onclick={send(Command::Ranking)}>{ text.ranking() }</Button>
            </>
        },
        SceneName::Game => html! {
            <Button icon="pause" onclick={send(Command::Pause)}>{ text.pause() }</Button>
        },
        SceneName::Pause => html! {
            <>
                <Button primary=true onclick={send(Command::Resume)}>{ text.resume() }</Button>
                <Button onclick={send(Command::Play)}>{ words.new_game() }</Button>
                <Button onclick={send(Command::Title)}>{ text.title() }</Button>
            </>
        },
        SceneName::Ranking => html! {
            <>
                <Button primary=true onclick={send(Command::Play)}>{ words.start() }</Button>
                <Button onclick={send(Command::Title)}>{ text.title() }</Button>
            </>
        },
    };
    html! { <div class={style}>{ buttons }</div> }
}
