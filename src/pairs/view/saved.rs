//! How a game appears in the list of saved games.

use stylist::css;
use yew::prelude::*;

use super::scoreboard::player_colours;
use super::text::Text;
use crate::pairs::reducer::Game;
use crate::saving::{Listed, ThumbnailProps};
use crate::text::Language;
use crate::widgets::challenge::ChallengeText;

impl Listed for Game {
    type Thumbnail = Thumbnail;

    fn title(&self, language: Language) -> String {
        let kind = Text(language).title(self);
        match self.target() {
            Some(target) => format!("{} · {kind}", ChallengeText(language).title(target)),
            None => kind,
        }
    }

    fn summary(&self, language: Language) -> String {
        let text = Text(language);
        if self.is_over() {
            text.status(self)
        } else {
            text.progress(self.pairs_found(), self.pairs(), text.turn_count(self.turns()))
        }
    }
}

/// The table in small: a back for each card in play, and its taker's colour for each other. It
/// draws no face at all.
#[component]
pub(crate) fn Thumbnail(props: &ThumbnailProps<Game>) -> Html {
    let table = props.game.table();
    let size = table.size();
    // Each card has 10 by 12 units, and the cloth a margin of 2.
    let view_box =
        format!("-2 -2 {} {}", 10 * u32::from(size.width) + 4, 12 * u32::from(size.height) + 4);
    let style = css!(
        r#"
        & { width: 100%; height: 100%; border-radius: var(--space-2); background: #dccfb4; }
        [data-theme="dark"] & { background: #3a3833; }
        rect { fill: var(--player-wash, #b23a3a); stroke: var(--player, #fffaf0); stroke-width: 0.8; }
        "#
    );
    html! {
        <svg class={classes!(style, player_colours())} viewBox={view_box} aria-hidden="true">
            for card in size.cells() {
                <rect
                    x={(10 * u32::from(card.column) + 1).to_string()}
                    y={(12 * u32::from(card.row) + 1).to_string()}
                    width="8" height="10" rx="1"
                    data-player={table.taker(card).map(|player| (player.0 + 1).to_string())}
                />
            }
        </svg>
    }
}
