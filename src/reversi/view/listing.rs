//! How a game looks in the list of saved games.

use stylist::css;
use yew::prelude::*;

use super::board::Thumbnail;
use super::text::Text;
use crate::reversi::reducer::Game;
use crate::reversi::rules::Preset;
use crate::saving::{Listed, ThumbnailProps};
use crate::text::Language;

impl Listed for Game {
    type Thumbnail = GameThumbnail;

    fn title(&self, language: Language) -> String {
        let text = Text(language);
        match self.challenge() {
            Some(challenge) => text.challenge(challenge),
            None if self.name().is_none()
                && Preset::of(self.timeline().start()) == Some(Preset::Classic) =>
            {
                text.players(self)
            }
            None => format!("{} · {}", text.board_title(self), text.players(self)),
        }
    }

    fn summary(&self, language: Language) -> String {
        Text(language).progress(self)
    }
}

#[component]
pub(crate) fn GameThumbnail(props: &ThumbnailProps<Game>) -> Html {
    let style =
        css!("width: 100%; height: 100%; padding: 3px; background: #432b19; --thumbnail: 100%;");
    html! {
        <div class={style}><Thumbnail squares={props.game.position().board().clone()} /></div>
    }
}
