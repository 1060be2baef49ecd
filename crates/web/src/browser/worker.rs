//! Workers, in which a program thinks away from the page.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, Worker, WorkerOptions, WorkerType};

use super::{asset_url, settle, window};

pub fn start(script: &str) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&url(script)?, &options).ok()
}

/// A whole address, since the worker has another base than the page.
pub fn url(asset: &str) -> Option<String> {
    let base = window().location().href().ok()?;
    Some(Url::new_with_base(&asset_url(asset)?, &base).ok()?.href())
}

/// Asks `js/worker.js` a question. `None` if it or its program failed.
pub async fn exchange(worker: &Worker, message: &Array) -> Option<Uint8Array> {
    let answer = Promise::new(&mut |answered, failed| {
        worker.set_onmessage(Some(&answered));
        worker.set_onerror(Some(&failed));
    });
    worker.post_message(message).ok()?;
    let answer: MessageEvent = settle(answer).await.ok()?.unchecked_into();
    answer.data().dyn_into().ok()
}
