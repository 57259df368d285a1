//! Text that is too large for `localStorage`, such as pictures, in IndexedDB.
//!
//! A value never changes once it is put: changed content takes a new key. So two shelves merge by
//! taking the keys of both. Every call gives `None` if IndexedDB is blocked or full.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::window;

const DATABASE: &str = "parlour";
const STORE: &str = "shelf";

pub(crate) async fn get(key: &str) -> Option<String> {
    ask(IdbTransactionMode::Readonly, &|store| store.get(&key.into())).await?.as_string()
}

pub(crate) async fn put(key: &str, value: &str) -> Option<()> {
    let put = |store: &IdbObjectStore| store.put_with_key(&value.into(), &key.into());
    ask(IdbTransactionMode::Readwrite, &put).await.map(drop)
}

pub(crate) async fn remove(key: &str) -> Option<()> {
    ask(IdbTransactionMode::Readwrite, &|store| store.delete(&key.into())).await.map(drop)
}

pub(crate) async fn keys() -> Option<Vec<String>> {
    let keys: Array =
        ask(IdbTransactionMode::Readonly, &IdbObjectStore::get_all_keys).await?.into();
    Some(keys.iter().filter_map(|key| key.as_string()).collect())
}

type Request<'a> = &'a dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>;

async fn ask(mode: IdbTransactionMode, request: Request<'_>) -> Option<JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // Closing waits for the transaction.
    database.close();
    let transaction = transaction.ok()?;
    let request = request(&transaction.object_store(STORE).ok()?).ok()?;
    // A full disk fails the transaction, after the request itself has succeeded.
    let finished = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(finished).await.ok()?;
    request.result().ok()
}

async fn open() -> Option<IdbDatabase> {
    let request = window().indexed_db().ok()??.open(DATABASE).ok()?;
    let database = || request.result().ok().map(IdbDatabase::unchecked_from_js);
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
    JsFuture::from(opened).await.ok()?;
    database()
}
