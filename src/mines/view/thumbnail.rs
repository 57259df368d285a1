//! How a saved game is listed: its name, and a small picture of its position.

use std::fmt::Write;

use stylist::css;
use yew::prelude::*;

use super::board::palette;
use super::text::Text;
use crate::common::{Grid, Size};
use crate::mines::reducer::Game;
use crate::mines::rules::Tile;
use crate::saving::{Listed, ThumbnailProps};
use crate::text::Language;
use crate::widgets::challenge::ChallengeText;

/// With a longer side, a cell is too small for the lines between cells to help.
const LONGEST_RULED_SIDE: u8 = 30;

impl Listed for Game {
    type Thumbnail = Thumbnail;

    fn title(&self, language: Language) -> String {
        let text = Text(language);
        match self.target() {
            Some(target) => {
                format!("{} · {}", ChallengeText(language).title(target), text.title(self))
            }
            None => text.caption(self),
        }
    }

    fn summary(&self, language: Language) -> String {
        Text(language).progress(self)
    }
}

/// It is a few SVG paths whatever the size of the board, and it fills the box that it is put in.
/// It reads only the tiles that the player sees, so it can't give a mine away.
#[component]
pub(crate) fn Thumbnail(props: &ThumbnailProps<Game>) -> Html {
    let tiles = props.game.position().tiles();
    let Size { width, height } = tiles.size();
    let path = |wanted: fn(Tile) -> bool| outline(tiles, wanted);
    let class = classes!(palette(), css!("display: block; width: 100%; height: 100%;"));
    html! {
        <svg {class} viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <rect width="100%" height="100%" fill="var(--tile)" />
            <path fill="var(--open)" d={path(|tile| tile == Tile::Open(0))} />
            <path fill="var(--revealed)" d={path(|tile| matches!(tile, Tile::Open(1..)))} />
            <path fill="var(--ring)" d={path(|tile| tile == Tile::FLAG)} />
            <path fill="var(--blast)" d={path(|tile| tile == Tile::Exploded)} />
            if width.max(height) <= LONGEST_RULED_SIDE {
                <path stroke="var(--ground)" stroke-width="0.1" d={lines(tiles.size())} />
            }
        </svg>
    }
}

/// Path data with one rectangle for each run of wanted tiles in a row.
fn outline(tiles: &Grid<Tile>, wanted: fn(Tile) -> bool) -> String {
    let mut path = String::new();
    for (y, row) in tiles.rows().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|&left, &right| wanted(left) == wanted(right)) {
            if wanted(run[0]) {
                let _ = write!(path, "M{x} {y}h{}v1H{x}z", run.len());
            }
            x += run.len();
        }
    }
    path
}

fn lines(Size { width, height }: Size) -> String {
    let down = (0..=width).map(|x| format!("M{x} 0V{height}"));
    let across = (0..=height).map(|y| format!("M0 {y}H{width}"));
    down.chain(across).collect()
}
