//! Where each picture is in `assets/ikura/`, and the colours that go with them.

use crate::ikura::medals::Medal;
use crate::ikura::world::Kind;
use crate::stage::{Sheet, Sprite};

/// How much larger than in a round the title draws the diner.
pub(crate) const CLOSE_UP: f32 = 1.6;

pub(crate) const SHEETS: &[Sheet] = &[
    Sheet { path: "assets/ikura/room.svg", size: [400, 528], zoom: 1.0 },
    Sheet { path: "assets/ikura/sprites.svg", size: [640, 352], zoom: CLOSE_UP },
    Sheet { path: "assets/ikura/prizes.svg", size: [640, 264], zoom: CLOSE_UP },
];

pub(crate) const CREAM: &str = "#fff7e6";
pub(crate) const YELLOW: &str = "#ffd83d";
pub(crate) const GREEN: &str = "#b4ee6a";
pub(crate) const ORANGE: &str = "#ff8a4a";
pub(crate) const BLUE: &str = "#7fd4ff";
pub(crate) const BROWN: &str = "#3a1d17";
pub(crate) const DUSK: &str = "#0a142848";
pub(crate) const NIGHT: &str = "#223743";
pub(crate) const WOOD: &str = "#f0cf98";

pub(super) const WALL: Sprite = Sprite { sheet: 0, centre: [200, 200], size: [400, 400] };
pub(super) const CURTAIN: Sprite = Sprite { sheet: 0, centre: [200, 434], size: [400, 60] };
pub(super) const COUNTER: Sprite = Sprite { sheet: 0, centre: [200, 497], size: [400, 62] };

pub(super) const HEAD: Sprite = large(0);
pub(super) const RED_HEAD: Sprite = large(1);
pub(super) const GREEN_HEAD: Sprite = large(2);
pub(super) const BODY: Sprite = large(3);
pub(super) const HANDS: Sprite = large(4);

pub(super) const NOSE: Sprite = part(0, 0);
pub(super) const SORE_NOSE: Sprite = part(0, 1);
pub(super) const NOSTRILS: Sprite = part(0, 2);
const TOUPEE: Sprite = part(0, 3);
pub(super) const CAT: Sprite = part(0, 4);
pub(super) const SHOCKED_CAT: Sprite = part(0, 5);
pub(crate) const BUBBLE: Sprite = part(0, 6);
pub(super) const DRIP: Sprite = part(0, 7);

pub(super) const ROE: Sprite = small(0);
pub(super) const PUPIL: Sprite = small(3);
pub(super) const STAR: Sprite = small(4);
pub(super) const WIND: Sprite = small(5);
pub(super) const DROP: Sprite = small(6);
pub(super) const SPLAT: Sprite = small(7);
pub(super) const TISSUES: Sprite = small(8);

pub(super) const GHOST: Sprite = Sprite { sheet: 2, centre: [64, 200], size: [126, 126] };
pub(super) const SNIFFING_GHOST: Sprite = Sprite { centre: [192, 200], ..GHOST };

/// In the sheet's order. The first three have no pupils of their own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Eyes {
    Open,
    Bulging,
    Worried,
    Blissful,
    Squeezed,
    Dizzy,
    Asleep,
    Starry,
}

/// In the sheet's order.
#[derive(Clone, Copy)]
pub(super) enum Mouth {
    Calm,
    Pursed,
    Worried,
    Grinning,
    Sneezing,
    Trembling,
    Panting,
}

pub(super) fn eyes(eyes: Eyes) -> Sprite {
    part(1, eyes as u16)
}

pub(super) fn mouth(mouth: Mouth) -> Sprite {
    part(2, mouth as u16)
}

pub(super) fn item(kind: Kind) -> Sprite {
    small(kind as u16)
}

/// What he has on his head.
pub(super) fn look(look: Option<Medal>) -> Sprite {
    let prize = |medal| Sprite { sheet: 2, centre: [64 + 128 * medal as u16, 48], size: [126, 94] };
    look.map_or(TOUPEE, prize)
}

pub(super) fn medal(medal: Medal) -> Sprite {
    Sprite { sheet: 2, centre: [20 + 40 * medal as u16, 116], size: [40, 40] }
}

const fn large(column: u16) -> Sprite {
    Sprite { sheet: 1, centre: [64 + 128 * column, 64], size: [128, 128] }
}

const fn part(row: u16, column: u16) -> Sprite {
    Sprite { sheet: 1, centre: [40 + 80 * column, 160 + 64 * row], size: [80, 62] }
}

const fn small(column: u16) -> Sprite {
    Sprite { sheet: 1, centre: [16 + 32 * column, 336], size: [32, 32] }
}
