//! Downloads the worker's files, once for each visit.
//!
//! The page fetches them, and not the worker, so that a cancelled job loses nothing and a download
//! that hangs can be noticed. A finished file is kept as a `blob:` URL, which any worker can load.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Interval;
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AbortController, Blob, BlobPropertyBag, ReadableStreamDefaultReader, ReadableStreamReadResult,
    RequestCache, RequestInit, Response, Url,
};

use crate::browser::{STALL_MILLISECONDS, root, window};

/// The script that a worker starts with, wasm-bindgen's script, and the wasm.
const PROGRAM: [&str; 3] = ["assets/scripts/start-worker.js", "worker.js", "worker_bg.wasm"];
/// How often progress is reported. A download that ends sooner never shows any.
const REPORT_MILLISECONDS: u32 = 300;

thread_local! {
    static DOWNLOADS: RefCell<Vec<Rc<Download>>> = const { RefCell::new(Vec::new()) };
    /// These are called whenever a download ends.
    static WATCHERS: RefCell<Vec<Weak<dyn Fn()>>> = const { RefCell::new(Vec::new()) };
}

/// How far the files that a job needs have come.
pub(crate) enum Readiness {
    /// The percentage that has arrived, if the page knows the files' sizes.
    Downloading(Option<u8>),
    /// Nothing is arriving. The download stays open, and may yet go on.
    Stalled,
    Failed,
    Ready(Urls),
}

/// Where a worker finds the downloaded files.
pub(crate) struct Urls {
    /// In the order of [`PROGRAM`].
    pub(super) program: [String; 3],
    /// `None` if there is no asset, or it couldn't be fetched.
    pub(super) asset: Option<String>,
}

/// Dropping this ends the reports, but not the downloads.
#[must_use]
pub(crate) struct Watch {
    _watcher: Rc<dyn Fn()>,
    _interval: Interval,
}

/// Fetches whatever is missing of the worker and of a file under `assets/`, and reports on it.
/// The first report is made at once if everything is already here.
pub(crate) fn watch(asset: Option<&str>, report: impl Fn(Readiness) + 'static) -> Watch {
    let asset = asset.map(|name| format!("assets/{name}"));
    for path in PROGRAM.into_iter().chain(asset.as_deref()) {
        if find(path).is_none_or(|download| download.has_failed() || download.is_discarded.get()) {
            start(path);
        }
    }
    let current = move || readiness(asset.as_deref());
    if let ready @ Readiness::Ready(_) = current() {
        report(ready);
    }
    let report = Rc::new(report);
    let interval = Interval::new(REPORT_MILLISECONDS, {
        let (report, current) = (report.clone(), current.clone());
        move || report(current())
    });
    let watcher: Rc<dyn Fn()> = Rc::new(move || match current() {
        Readiness::Downloading(_) => {}
        settled => report(settled),
    });
    WATCHERS.with_borrow_mut(|watchers| {
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(&watcher));
    });
    Watch { _watcher: watcher, _interval: interval }
}

/// Starts every download that has failed or is still under way again, on a new request.
pub(crate) fn retry() {
    for download in DOWNLOADS.with_borrow(Clone::clone) {
        if download.url().is_none() {
            start(&download.path);
        }
    }
}

/// Has the next job fetch the program again, since a copy that doesn't start may be damaged.
pub(super) fn discard_program() {
    for download in PROGRAM.into_iter().filter_map(find) {
        download.is_discarded.set(true);
    }
}

fn readiness(asset: Option<&str>) -> Readiness {
    let program = PROGRAM.map(find);
    if program.iter().flatten().any(|download| download.has_failed()) {
        return Readiness::Failed;
    }
    let asset = asset.and_then(find).filter(|download| !download.has_failed());
    let all = || program.iter().flatten().chain(&asset);
    // The files share one connection, so one may well wait while another is moving.
    let last_moved = all()
        .any(|download| download.url().is_none())
        .then(|| all().map(|download| download.moved_at.get()).fold(0.0, f64::max));
    match last_moved {
        None => Readiness::Ready(Urls {
            program: program.map(|file| file.and_then(|file| file.url()).unwrap_or_default()),
            asset: asset.and_then(|file| file.url()),
        }),
        Some(time) if Date::now() - time >= STALL_MILLISECONDS => Readiness::Stalled,
        Some(_) => {
            let received: u64 = all().map(|download| download.received.get()).sum();
            let total: Option<u64> = all().map(|download| size_of_file(&download.path)).sum();
            let percent = total.and_then(|total| (100 * received).checked_div(total));
            Readiness::Downloading(percent.map(|percent| percent.min(100) as u8))
        }
    }
}

/// The build lists the sizes in the page, since `Content-Length` counts the compressed bytes.
fn size_of_file(path: &str) -> Option<u64> {
    let sizes = root().get_attribute("data-sizes")?;
    sizes.split(' ').find_map(|entry| entry.strip_prefix(path)?.strip_prefix('=')?.parse().ok())
}

fn find(path: &str) -> Option<Rc<Download>> {
    DOWNLOADS.with_borrow(|all| all.iter().find(|download| download.path == path).cloned())
}

fn start(path: &str) {
    let earlier = find(path).inspect(|earlier| earlier.request.abort());
    let download = Rc::new(Download {
        path: path.to_owned(),
        request: AbortController::new().unwrap_throw(),
        received: Cell::new(0),
        moved_at: Cell::new(Date::now()),
        result: RefCell::new(None),
        is_discarded: Cell::new(false),
    });
    DOWNLOADS.with_borrow_mut(|all| {
        all.retain(|other| other.path != path);
        all.push(download.clone());
    });
    // The browser's cache would make a second request wait for one that hangs.
    let cache = if earlier.is_some() { RequestCache::Reload } else { RequestCache::Default };
    spawn_local(async move {
        let result = download.fetch(cache).await;
        download.result.replace(Some(result));
        for watcher in WATCHERS.with_borrow(Clone::clone).iter().filter_map(Weak::upgrade) {
            watcher();
        }
    });
}

struct Download {
    path: String,
    request: AbortController,
    received: Cell<u64>,
    /// When it began, or last received something.
    moved_at: Cell<f64>,
    result: RefCell<Option<Result<String, JsValue>>>,
    is_discarded: Cell<bool>,
}

impl Download {
    fn url(&self) -> Option<String> {
        self.result.borrow().clone()?.ok()
    }

    fn has_failed(&self) -> bool {
        matches!(*self.result.borrow(), Some(Err(_)))
    }

    async fn fetch(&self, cache: RequestCache) -> Result<String, JsValue> {
        let options = RequestInit::new();
        options.set_signal(Some(&self.request.signal()));
        options.set_cache(cache);
        // Trunk doesn't hash these files' names, so the query keeps an old one from a new page.
        let build = root().get_attribute("data-build").unwrap_or_default();
        let url = format!("{}?build={build}", self.path);
        let response = JsFuture::from(window().fetch_with_str_and_init(&url, &options)).await?;
        let response: Response = response.unchecked_into();
        let body = response.body().filter(|_| response.ok()).ok_or(response.status())?;

        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        let chunks = Array::new();
        loop {
            self.moved_at.set(Date::now());
            let read = JsFuture::from(reader.read()).await?;
            let chunk = read.unchecked_into::<ReadableStreamReadResult>().get_value();
            let Some(chunk) = chunk.dyn_ref::<Uint8Array>() else { break };
            self.received.update(|received| received + u64::from(chunk.length()));
            chunks.push(chunk);
        }
        let kind = BlobPropertyBag::new();
        kind.set_type(&response.headers().get("content-type")?.unwrap_or_default());
        let blob = Blob::new_with_u8_array_sequence_and_options(&chunks, &kind)?;
        Url::create_object_url_with_blob(&blob)
    }
}
