//! The sizes of text and of elements.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ResizeObserver};

use super::{document, window};

/// Gives the width of a text in ems, in the page's typeface at this weight.
pub(crate) fn ruler(weight: u16) -> impl Fn(&str) -> f32 {
    let context = text_context(weight);
    move |text| match context.as_ref().and_then(|context| context.measure_text(text).ok()) {
        Some(metrics) => metrics.width() as f32 / 100.0,
        // No letter is much wider than this.
        None => text.chars().count() as f32,
    }
}

fn text_context(weight: u16) -> Option<CanvasRenderingContext2d> {
    let style = window().get_computed_style(&document().body()?.into()).ok()??;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_font(&format!("{weight} 100px {}", style.get_property_value("font-family").ok()?));
    Some(context)
}

/// Reports an element's width and height, at once and on each change, until it is dropped.
pub(crate) struct SizeWatch {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: Element, report: impl Fn(f32, f32) + 'static) -> Option<Self> {
        let watched = element.clone();
        let measure = move || report(element.client_width() as f32, element.client_height() as f32);
        measure();
        let listener = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(&watched);
        Some(Self { observer, _listener: listener })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
