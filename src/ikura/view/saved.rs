//! A round as the list of saved games shows it.

use yew::prelude::*;

use super::picture;
use crate::ikura::presentation::art;
use crate::ikura::reducer::Game;
use crate::ikura::text::Text;
use crate::ikura::world::Kind;
use crate::saving::{Listed, ThumbnailProps};
use crate::text::Language;
use crate::widgets::challenge::ChallengeText;

impl Listed for Game {
    type Thumbnail = Thumbnail;

    fn title(&self, language: Language) -> String {
        let kind = Text(language).kind_of(self);
        match self.target() {
            Some(target) => format!("{} · {kind}", ChallengeText(language).title(target)),
            None => kind,
        }
    }

    fn summary(&self, language: Language) -> String {
        let (text, world) = (Text(language), self.world());
        let points = text.points(world.score());
        if world.is_over() { points } else { text.saved_round(points, world.seconds_left()) }
    }
}

/// The diner and what is in the air. They are drawn larger than in a round, to be seen at this size.
#[component]
pub(crate) fn Thumbnail(ThumbnailProps { game }: &ThumbnailProps<Game>) -> Html {
    let sprite = |name: &str| format!("assets/{}", picture(name));
    let shape = |kind| match kind {
        Kind::Roe => "roe",
        Kind::Gold => "gold",
        Kind::Wasabi => "wasabi",
    };
    let diner = if game.is_finished() { "diner-finished" } else { "diner-asleep" };
    let (x, y) = game.world().nose();
    html! {
        <svg viewBox="0 0 400 400" width="100%" height="100%" fill="none">
            <rect width="400" height="400" fill={art::NIGHT} />
            <use href={sprite(diner)} transform={format!("translate({} {}) scale(1.6)", x.clamp(96, 304), y - 20)} />
            <rect y="360" width="400" height="40" fill={art::WOOD} />
            for (kind, x, y) in game.world().items() {
                <use href={sprite(shape(kind))} transform={format!("translate({x} {y}) scale(1.6)")} />
            }
        </svg>
    }
}
