//! A replay's pointer, drawn over the board with its trail and its latest clicks.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::common::Millis;
use crate::mines::replay::Point;
use crate::mines::viewing::Viewing;

/// How long the path and a click stay in view.
const TRAIL: Millis = 600;

#[derive(PartialEq, Properties)]
pub(super) struct PointerProps {
    pub viewing: Rc<Viewing>,
    pub time: Millis,
}

#[component]
pub(super) fn Pointer(&PointerProps { ref viewing, time }: &PointerProps) -> Html {
    let (size, since) = (viewing.size(), time.saturating_sub(TRAIL));
    let [width, height] = [size.width, size.height].map(|cells| i16::from(cells) * Point::CELL);
    let trail = viewing.trail(since, time);
    let points: String = trail.iter().map(|Point { x, y }| format!("{x},{y} ")).collect();
    let is_down = viewing.replay.pointer_at(time).is_some_and(|pointer| pointer.is_down);
    let recent = viewing.clicks_by(time).iter().rev().take_while(|click| click.time >= since);
    let wasted =
        recent.filter(|click| click.wasted).filter_map(|click| click.cell.map(Point::centre));

    let style = css!(
        r#"
        & { display: block; width: 100%; height: 100%; fill: none; stroke-linecap: round; stroke-linejoin: round; }
        polyline { stroke: #ff7a1a; stroke-width: 1.5; opacity: 0.8; }
        circle { fill: #ff7a1a; stroke: #fff; stroke-width: 1; }
        circle.down { fill-opacity: 0.3; }
        path { stroke: var(--blast); stroke-width: 2; }
        "#
    );
    html! {
        <svg class={classes!("mines-pointer", style)} viewBox={format!("0 0 {width} {height}")}>
            <polyline {points} />
            if let Some(Point { x, y }) = trail.last() {
                <circle class={classes!(is_down.then_some("down"))} cx={x.to_string()} cy={y.to_string()}
                    r={if is_down { "5" } else { "3" }} />
            }
            for Point { x, y } in wasted {
                <path class="wasted" d={format!("M{x},{y}m-5,-5l10,10m0,-10l-10,10")} />
            }
        </svg>
    }
}
