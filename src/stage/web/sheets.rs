//! Loads sprite sheets, and keeps each as pixels at the size that the display needs.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::painter::context_of;
use crate::browser::clock::precise_now;
use crate::browser::{STALL_MILLISECONDS, document, seed};
use crate::stage::{LoadError, Sheet};

/// Phones refuse a canvas that is much wider.
const WIDEST: f64 = 4096.0;

pub(crate) struct Sheets {
    wanted: &'static [Sheet],
    loaded: RefCell<Vec<Loaded>>,
}

/// Drawing from an SVG renders it afresh each time, so sprites are drawn from `pixels`.
struct Loaded {
    image: HtmlImageElement,
    asked_at: f64,
    pixels: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Sheets {
    pub fn new(wanted: &'static [Sheet]) -> Self {
        Self { wanted, loaded: RefCell::default() }
    }

    /// Starts to fetch them all.
    pub fn load(&self) -> Result<(), LoadError> {
        let mut loaded = self.loaded.borrow_mut();
        // A retry at the same address would wait for a request that hangs.
        let query = if loaded.is_empty() { String::new() } else { format!("?retry={}", seed()) };
        loaded.clear();
        for sheet in self.wanted {
            loaded.push(Loaded::start(sheet, &query).ok_or(LoadError::NoCanvas)?);
        }
        Ok(())
    }

    /// How many have arrived.
    pub fn ready(&self) -> Result<usize, LoadError> {
        let mut ready = 0;
        for (sheet, loaded) in self.wanted.iter().zip(&*self.loaded.borrow()) {
            if loaded.has_failed() {
                return Err(LoadError::Missing(sheet.path));
            }
            ready += usize::from(loaded.image.complete());
        }
        Ok(ready)
    }

    /// Each sheet that has arrived, with its pixels to a unit, for a picture drawn at `density`.
    pub(super) fn pixels(&self, density: f64) -> Vec<Option<(HtmlCanvasElement, f64)>> {
        let loaded = self.loaded.borrow();
        loaded.iter().zip(self.wanted).map(|(loaded, sheet)| loaded.fit(sheet, density)).collect()
    }
}

impl Loaded {
    fn start(sheet: &Sheet, query: &str) -> Option<Self> {
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&[sheet.path, query].concat());
        let pixels: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        pixels.set_width(1);
        Some(Self { image, asked_at: precise_now(), context: context_of(&pixels)?, pixels })
    }

    fn has_failed(&self) -> bool {
        if self.image.complete() {
            self.image.natural_width() == 0
        } else {
            precise_now() - self.asked_at >= STALL_MILLISECONDS
        }
    }

    fn fit(&self, sheet: &Sheet, density: f64) -> Option<(HtmlCanvasElement, f64)> {
        let Self { image, pixels, context, .. } = self;
        if !image.complete() || image.natural_width() == 0 {
            return None;
        }
        let [across, down] = sheet.size.map(f64::from);
        let width = (across * density * f64::from(sheet.zoom)).round().min(WIDEST);
        let height = down * width / across;
        if pixels.width() != width as u32 {
            pixels.set_width(width as u32);
            pixels.set_height(height.ceil() as u32);
            context
                .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
                .ok()?;
        }
        Some((pixels.clone(), width / across))
    }
}
