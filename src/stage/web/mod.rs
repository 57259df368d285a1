//! Runs a stage on a canvas.
//!
//! A press belongs to the stage if it is inside an element with a `data-stage` attribute. One with
//! `data-stage="pad"` is a touch pad.

mod events;
mod meter;
mod painter;
mod sheets;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use meter::Meter;
use painter::Painter;
pub(crate) use sheets::Sheets;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, FocusOptions, HtmlCanvasElement};

use super::{SharedState, Stage};
use crate::browser::clock::precise_now;
use crate::browser::window;

/// What a stage is shown on.
pub(crate) struct Screen<S: SharedState> {
    pub canvas: HtmlCanvasElement,
    pub sheets: Rc<Sheets>,
    /// Where to write the frame and memory figures, if they are wanted.
    pub debug: Option<Element>,
    /// Called after every frame and event, so that the page can follow the stage.
    pub observe: Observer<S>,
}

type Observer<S> = Box<dyn Fn(&Stage<S>)>;

/// A stage that is running. Dropping it stops the loop and removes the listeners.
pub(crate) struct Running<S: SharedState> {
    shared: Rc<Shared<S>>,
    _listeners: Vec<EventListener>,
}

struct Shared<S: SharedState> {
    stage: RefCell<Stage<S>>,
    screen: Screen<S>,
    meter: RefCell<Meter>,
    on_frame: OnceCell<Closure<dyn Fn(f64)>>,
    request: Cell<i32>,
    focus_is_left_over: Cell<bool>,
}

impl<S: SharedState> Running<S> {
    pub fn start(stage: Stage<S>, screen: Screen<S>) -> Self {
        let (meter, on_frame, request, focus_is_left_over) = Default::default();
        let shared = Rc::new(Shared {
            stage: stage.into(),
            screen,
            meter,
            on_frame,
            request,
            focus_is_left_over,
        });
        // The closure is kept in what it refers to, so a strong reference would never be freed.
        let weak = Rc::downgrade(&shared);
        let on_frame = move |now| drop(weak.upgrade().inspect(|shared| shared.frame(now)));
        shared.on_frame.get_or_init(|| Closure::new(on_frame));
        shared.request_frame();

        let listen = |name: &&'static str| {
            let shared = shared.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), *name, options, move |event| {
                let Shared { stage, screen, focus_is_left_over, .. } = &*shared;
                // A scene that follows a link causes an event while it is still running.
                let Ok(mut stage) = stage.try_borrow_mut() else { return };
                let takes_focus =
                    events::pass(event, &mut stage, &screen.canvas, focus_is_left_over);
                drop(stage);
                shared.after_input(takes_focus);
            })
        };
        Self { _listeners: events::EVENTS.iter().map(listen).collect(), shared }
    }

    /// Acts on the stage for one of the page's controls, and gives the keyboard back to the picture.
    pub fn act(&self, act: impl FnOnce(&mut Stage<S>)) {
        act(&mut self.shared.stage.borrow_mut());
        self.shared.after_input(true);
    }

    /// Changes the stage, and leaves the focus where it is.
    pub fn update(&self, update: impl FnOnce(&mut Stage<S>)) {
        update(&mut self.shared.stage.borrow_mut());
        self.shared.after_input(false);
    }
}

impl<S: SharedState> Drop for Running<S> {
    fn drop(&mut self) {
        let _ = window().cancel_animation_frame(self.shared.request.get());
    }
}

impl<S: SharedState> Shared<S> {
    fn request_frame(&self) {
        let request = |on_frame: &Closure<_>| {
            window().request_animation_frame(on_frame.as_ref().unchecked_ref())
        };
        if let Some(Ok(request)) = self.on_frame.get().map(request) {
            self.request.set(request);
        }
    }

    fn frame(&self, now: f64) {
        self.request_frame();
        let Screen { canvas, sheets, debug, observe } = &self.screen;
        let stage = &mut self.stage.borrow_mut();
        let began = precise_now();
        let steps = stage.advance(now);
        let stepped = precise_now();
        if let Some(mut painter) = Painter::begin(canvas, sheets) {
            stage.draw(&mut painter);
        }
        if let Some(debug) = debug {
            let meter = &mut self.meter.borrow_mut();
            let reading = meter.count(now, steps, stepped - began, precise_now() - stepped);
            debug.set_text_content(Some(&[reading, "\n", &stage.describe()].concat()));
        }
        observe(stage);
    }

    fn after_input(&self, takes_focus: bool) {
        if takes_focus {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = self.screen.canvas.focus_with_options(&options);
        }
        (self.screen.observe)(&self.stage.borrow());
    }
}
