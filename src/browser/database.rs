//! Text that is too large for `localStorage`, such as word lists and pictures, in IndexedDB.

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::window;
use crate::common::backup::ATTACHMENT;
use crate::common::store::Change;
use crate::common::stored::fingerprint;

const DATABASE: &str = "parlour";
const STORE: &str = "shelf";

/// IndexedDB is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

pub(crate) async fn get(key: &str) -> Result<Option<String>, Unavailable> {
    let request = transact(IdbTransactionMode::Readonly, |store| store.get(&key.into())).await?;
    Ok(request.result()?.as_string())
}

pub(crate) async fn put(key: &str, value: &str) -> Result<(), Unavailable> {
    let put = |store: &IdbObjectStore| store.put_with_key(&value.into(), &key.into());
    transact(IdbTransactionMode::Readwrite, put).await.map(drop)
}

/// Reads and writes in one transaction, so that no other write can come between the two. `change`
/// gives `None` to leave the value as it is.
pub(crate) async fn update(
    key: &str,
    change: impl FnOnce(Option<String>) -> Option<String> + 'static,
) -> Result<(), Unavailable> {
    let update = |store: &IdbObjectStore| {
        let (store, key) = (store.clone(), JsValue::from(key));
        let request = store.get(&key)?;
        let read = request.clone();
        Ok(EventListener::once(&request, "success", move |_| {
            if let Some(value) = read.result().ok().and_then(|value| change(value.as_string())) {
                let _ = store.put_with_key(&value.into(), &key);
            }
        }))
    };
    transact(IdbTransactionMode::Readwrite, update).await.map(drop)
}

pub(crate) async fn remove(key: &str) -> Result<(), Unavailable> {
    transact(IdbTransactionMode::Readwrite, |store| store.delete(&key.into())).await.map(drop)
}

/// Every key that starts with `prefix`, in order, with its value.
pub(crate) async fn items(prefix: &str) -> Result<Vec<(String, String)>, Unavailable> {
    let ask = |store: &IdbObjectStore| {
        let range = starting_with(prefix)?;
        Ok([store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?])
    };
    let [keys, values] = transact(IdbTransactionMode::Readonly, ask).await?;
    Ok(texts(keys)?.into_iter().zip(texts(values)?).collect())
}

/// Every key that starts with `prefix`, in order.
pub(crate) async fn keys(prefix: &str) -> Result<Vec<String>, Unavailable> {
    let ask = |store: &IdbObjectStore| store.get_all_keys_with_key(&starting_with(prefix)?.into());
    Ok(texts(transact(IdbTransactionMode::Readonly, ask).await?)?)
}

fn starting_with(prefix: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{FFFF}").into())
}

fn texts(request: IdbRequest) -> Result<Vec<String>, JsValue> {
    let list: Array = request.result()?.unchecked_into();
    Ok(list.iter().map(|text| text.as_string().unwrap_or_default()).collect())
}

/// Makes all the changes, or else none.
pub(crate) async fn apply(changes: &[Change]) -> Result<(), Unavailable> {
    if changes.is_empty() {
        return Ok(());
    }
    let write = |store: &IdbObjectStore| {
        changes.iter().try_for_each(|Change { key, after, .. }| match after {
            Some(value) => store.put_with_key(&value.into(), &key.into()).map(drop),
            None => store.delete(&key.into()).map(drop),
        })
    };
    transact(IdbTransactionMode::Readwrite, write).await
}

/// The key for text that a game's saves refer to, such as a word list. It is made from the text,
/// so games share one copy, and that copy never changes.
pub(crate) fn attachment_key(route: &str, text: &str) -> String {
    format!("{route}{ATTACHMENT}{:x}", fingerprint(text))
}

/// Makes requests in one transaction, and waits for its end.
async fn transact<T>(
    mode: IdbTransactionMode,
    requests: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, Unavailable> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // Closing waits for the transaction.
    database.close();
    let transaction = transaction?;
    let requests =
        requests(&transaction.object_store(STORE)?).inspect_err(|_| drop(transaction.abort()))?;
    // A full disk fails the transaction, after the request itself has succeeded.
    let finished = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(finished).await?;
    Ok(requests)
}

async fn open() -> Result<IdbDatabase, Unavailable> {
    let request = window().indexed_db()?.ok_or(Unavailable)?.open(DATABASE)?;
    let create_store = Closure::<dyn Fn()>::new({
        let request = request.clone();
        move || {
            let database = request.result().map(IdbDatabase::unchecked_from_js);
            let _ = database.and_then(|database| database.create_object_store(STORE));
        }
    });
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(opened).await?;
    Ok(request.result()?.unchecked_into())
}
