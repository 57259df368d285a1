//! Pictures from the player's device, made small enough to keep.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use super::document;

/// A JPEG `data:` URL of at most `side` pixels each way, or `None` if the file is no picture.
///
/// An `<img>` applies a photo's orientation in every browser, so the copy is upright. The copy has
/// none of the file's other metadata, such as where it was taken.
pub(crate) async fn scale_down(file: &File, side: u32) -> Option<String> {
    let image = HtmlImageElement::new().ok()?;
    let url = Url::create_object_url_with_blob(file).ok()?;
    image.set_src(&url);
    let copy = JsFuture::from(image.decode()).await.ok().and_then(|_| draw(&image, side));
    let _ = Url::revoke_object_url(&url);
    copy
}

fn draw(image: &HtmlImageElement, side: u32) -> Option<String> {
    // A drawing in SVG may have no size of its own.
    let size = [image.natural_width(), image.natural_height()];
    let size = size.map(|length| if length == 0 { side } else { length });
    let longest = size[0].max(size[1]).max(side);
    let [width, height] = size.map(|length| (length.saturating_mul(side) / longest).max(1));

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let _ = js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
    // JPEG has no transparency, and would make it black.
    context.set_fill_style_str("#fff");
    let (width, height) = (width.into(), height.into());
    context.fill_rect(0.0, 0.0, width, height);
    context
        .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
        .ok()?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &0.85.into()).ok()
}
