//! A line chart, which may have a cursor and marked points.

use std::fmt::Write;

use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const WIDTH: i64 = 600;
const HEIGHT: i64 = 200;

/// A finger that lands this close to a marked point means that point.
const SNAP_PIXELS: f64 = 14.0;

#[derive(PartialEq, Properties)]
pub(crate) struct ChartProps {
    /// What it shows, for a screen reader.
    pub label: AttrValue,
    /// One or two lines of equal length. The first is solid and filled from zero; the second is dashed.
    pub lines: Vec<Vec<i32>>,
    /// The values at the foot and the top. What lies beyond is drawn at the edge.
    pub range: (i32, i32),
    /// Words for the foot and the top.
    pub ends: (AttrValue, AttrValue),
    /// The point that the cursor is on, and a callback that lets a click, a drag or the arrows move it.
    #[prop_or_default]
    pub cursor: Option<(usize, Callback<usize>)>,
    /// What a mark means, and the points of the first line that have it. The first kind is drawn as
    /// dots, and the second as rings.
    #[prop_or_default]
    pub marks: Vec<(AttrValue, Vec<usize>)>,
}

#[component]
pub(crate) fn Chart(props: &ChartProps) -> Html {
    let is_touched = use_mut_ref(|| false);
    let (low, high) = (i64::from(props.range.0), i64::from(props.range.1));
    let last = props.lines.first().map_or(0, |line| line.len().saturating_sub(1));
    let x = |index: usize| if last == 0 { WIDTH / 2 } else { index as i64 * WIDTH / last as i64 };
    let y =
        |value: i32| ((high - i64::from(value)) * HEIGHT / (high - low).max(1)).clamp(0, HEIGHT);
    let points = |line: &[i32]| {
        line.iter().enumerate().fold(String::new(), |mut points, (index, &value)| {
            let _ = write!(points, " {},{}", x(index), y(value));
            points
        })
    };

    let mut paths = vec![("zero", format!("M0,{}H{WIDTH}", y(0)))];
    for (line, class) in
        props.lines.iter().zip(["first", "second"]).filter(|(line, _)| !line.is_empty())
    {
        let points = points(line);
        if class == "first" && last > 0 {
            paths.push(("area", format!("M0,{}{points}V{}z", y(0), y(0))));
        }
        paths.push((class, format!("M{points}")));
    }
    // A real slider lies over the picture, and brings its keys, its dragging and its role.
    let slider = props.cursor.as_ref().map(|(index, on_move)| {
        if last > 0 {
            paths.push(("cursor", format!("M{},0V{HEIGHT}", x(*index))));
        }
        let onpointerdown = {
            let is_touched = is_touched.clone();
            move |event: PointerEvent| *is_touched.borrow_mut() = event.pointer_type() == "touch"
        };
        let marked = Vec::from_iter(props.marks.iter().flat_map(|(_, points)| points.clone()));
        let oninput = on_move.reform(move |event: InputEvent| {
            let slider: HtmlInputElement = event.target_unchecked_into();
            let index = slider.value_as_number() as usize;
            let reach = SNAP_PIXELS * last as f64 / f64::from(slider.client_width());
            let nearest = marked.iter().copied().min_by_key(|point| point.abs_diff(index));
            // Only the landing snaps, so that a drag still reaches every point.
            let has_landed = is_touched.take();
            nearest.filter(|point| has_landed && point.abs_diff(index) as f64 <= reach).unwrap_or(index)
        });
        html! {
            <input type="range" max={last.to_string()} value={index.to_string()} aria-label={&props.label}
                {onpointerdown} {oninput} />
        }
    });
    let kinds =
        props.marks.iter().zip(["dot", "ring"]).filter(|((_, points), _)| !points.is_empty());
    let place = |index: usize| {
        let value =
            props.lines.first().and_then(|line| line.get(index)).copied().unwrap_or_default();
        format!("left:{}%;top:{}%", x(index) as f64 * 100.0 / WIDTH as f64, y(value) * 100 / HEIGHT)
    };

    html! {
        <div class={classes!("chart", style())}>
            <svg viewBox="0 0 600 200" preserveAspectRatio="none" role="img" aria-label={&props.label}>
                { for paths.into_iter().map(|(class, d)| html! { <path {class} {d} /> }) }
            </svg>
            <div class="marks">
                // A line of one point has no length.
                for (line, class) in props.lines.iter().zip(["point", "point other"]).rev() {
                    if let [value] = line[..] {
                        <i {class} style={format!("left:50%;top:{}%", y(value) * 100 / HEIGHT)} />
                    }
                }
                for ((_, points), class) in kinds.clone() {
                    for &point in points {
                        <i {class} style={place(point)} />
                    }
                }
            </div>
            <span class="key">
                for ((meaning, _), class) in kinds {
                    <i {class} />{ meaning }
                }
            </span>
            <span class="top">{ &props.ends.1 }</span>
            <span class="foot">{ &props.ends.0 }</span>
            { slider }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & {
            position: relative; height: var(--chart-height, 6.5rem);
            border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface);
        }
        &:has(:focus-visible) { outline: 3px solid var(--focus); }
        svg, input, .marks {
            position: absolute; inset: 1.25rem var(--space-2); overflow: visible;
            width: calc(100% - 1rem); height: calc(100% - 2.5rem);
        }
        path {
            fill: none; stroke: var(--accent); stroke-width: 2.5;
            stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke;
        }
        .area { fill: var(--accent-wash); stroke: none; }
        .zero { stroke: var(--outline); stroke-width: 1; }
        .second { stroke: var(--gold); stroke-dasharray: 4 6; }
        .cursor { stroke: var(--ink); stroke-width: 2; }
        span { position: absolute; left: var(--space-2); color: var(--muted); font-size: 0.75rem; }
        .foot { bottom: 0; }
        i { width: 9px; height: 9px; border-radius: 50%; forced-color-adjust: none; }
        .dot { background: var(--danger); box-shadow: 0 0 0 1.5px var(--surface); }
        .ring { border: 2px solid var(--muted); background: var(--surface); }
        .point { background: var(--accent); }
        .point.other { width: 15px; height: 15px; border: 2px solid var(--gold); background: none; }
        .marks i { position: absolute; translate: -50% -50%; }
        .key { right: var(--space-2); left: auto; display: flex; align-items: center; gap: 0.3rem; }
        .key i { margin-left: 0.4rem; }
        input { top: 0; height: 100%; opacity: 0; cursor: pointer; touch-action: pan-y; appearance: none; }
        /* With a thin thumb, the slider's steps lie where the points are drawn. */
        input::-webkit-slider-thumb { width: 2px; height: var(--chart-height, 6.5rem); appearance: none; }
        input::-moz-range-thumb { width: 2px; }
    "#
    )
}
