//! The worker's end of a job. `browser::worker` is the page's.
//!
//! The page posts `[name, job, asset URL or null]`. The worker posts the bytes of each answer,
//! then `null` when the job is done, or a string if it failed.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Response};

use crate::common::job::{Handler, JobContext};
use crate::common::plain_text::DecodeJob;
use crate::{mines, pairs, reversi};

const JOBS: &[&[Handler]] =
    &[&[Handler::of::<DecodeJob>()], reversi::JOBS, mines::JOBS, pairs::JOBS];

thread_local! {
    /// The asset that was last fetched, with its URL.
    static ASSET: RefCell<Option<(String, Rc<[u8]>)>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// Starts listening for jobs.
pub fn run_worker() {
    std::panic::set_hook(Box::new(|panic| post(&panic.to_string().into())));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        spawn_local(async move {
            post(
                &serve(event.data().unchecked_into())
                    .await
                    .map_or_else(Into::into, |()| JsValue::NULL),
            );
        });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

async fn serve(request: Array) -> Result<(), String> {
    let name = request.get(0).as_string().unwrap_or_default();
    let job = Uint8Array::new(&request.get(1)).to_vec();
    let asset = match request.get(2).as_string() {
        Some(url) => asset(url).await,
        None => None,
    };
    let handler = JOBS.iter().copied().flatten().find(|handler| handler.name == name);
    let handler = handler.ok_or_else(|| format!("the worker has no job named {name}"))?;
    let context = JobContext { asset: asset.as_deref(), now: || performance_now() };
    (handler.run)(&job, &context, &mut |answer| post(&Uint8Array::from(answer)))
        .map_err(|error| format!("the job {name} can't be read: {error}"))
}

async fn asset(url: String) -> Option<Rc<[u8]>> {
    if let Some((_, bytes)) = ASSET.with_borrow(Clone::clone).filter(|(cached, _)| *cached == url) {
        return Some(bytes);
    }
    let response = JsFuture::from(scope().fetch_with_str(&url)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    let bytes: Rc<[u8]> = Uint8Array::new(&buffer).to_vec().into();
    ASSET.set(Some((url, bytes.clone())));
    Some(bytes)
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    // Posting fails only for a value that can't be cloned, and these all can.
    let _ = scope().post_message(message);
}
