//! A [`Pen`] for a canvas.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::Sheets;
use crate::browser::window;
use crate::stage::{Align, Pen, Place, SIDE, Sprite};

const FONT: &str = "900 20px ui-rounded, 'Hiragino Maru Gothic ProN', system-ui, sans-serif";
const OUTLINE: &str = "#24100c";

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()?.map(JsCast::unchecked_into)
}

/// It draws one frame. A call that the canvas refuses is skipped: the next frame is on its way.
pub(super) struct Painter {
    context: CanvasRenderingContext2d,
    sheets: Vec<Option<(HtmlCanvasElement, f64)>>,
}

impl Painter {
    /// Gives the canvas one pixel for each of the display's, and maps the picture's units onto it.
    pub fn begin(canvas: &HtmlCanvasElement, sheets: &Sheets) -> Option<Self> {
        let context = context_of(canvas)?;
        let shown = canvas.get_bounding_client_rect().width() * window().device_pixel_ratio();
        let side = shown.round().max(1.0) as u32;
        if (canvas.width(), canvas.height()) != (side, side) {
            canvas.set_width(side);
            canvas.set_height(side);
        }
        let density = f64::from(side) / f64::from(SIDE);
        context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok()?;
        context.set_font(FONT);
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(4.0);
        context.set_stroke_style_str(OUTLINE);
        Some(Self { context, sheets: sheets.pixels(density) })
    }
}

impl Pen for Painter {
    fn enter(&mut self, place: Place) {
        let context = &self.context;
        context.save();
        let _ = context.translate(place.x.into(), place.y.into());
        if place.angle != 0.0 {
            let _ = context.rotate(place.angle.into());
        }
        if place.scale != [1.0; 2] {
            let _ = context.scale(place.scale[0].into(), place.scale[1].into());
        }
        if place.opacity < 1.0 {
            context.set_global_alpha(context.global_alpha() * f64::from(place.opacity));
        }
    }

    fn leave(&mut self) {
        self.context.restore();
    }

    fn sprite(&mut self, sprite: Sprite, place: Place) {
        if place.opacity < 0.01 {
            return;
        }
        self.enter(place);
        if let Some(Some((pixels, density))) = self.sheets.get(usize::from(sprite.sheet)) {
            let [x, y] = sprite.centre.map(f64::from);
            let [width, height] = sprite.size.map(f64::from);
            let (left, top) = (-width / 2.0, -height / 2.0);
            let _ = self
                .context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    pixels,
                    (x + left) * density,
                    (y + top) * density,
                    width * density,
                    height * density,
                    left,
                    top,
                    width,
                    height,
                );
        }
        self.leave();
    }

    fn rectangle(&mut self, area: [f32; 4], colour: &str) {
        let [left, top, width, height] = area.map(f64::from);
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(left, top, width, height);
    }

    fn text(&mut self, text: &str, place: Place, align: Align, colour: &str) {
        self.enter(place);
        let widest = f64::from(SIDE * 0.94 / place.scale[0]);
        self.context.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        self.context.set_fill_style_str(colour);
        let _ = self.context.stroke_text_with_max_width(text, 0.0, 0.0, widest);
        let _ = self.context.fill_text_with_max_width(text, 0.0, 0.0, widest);
        self.leave();
    }
}
