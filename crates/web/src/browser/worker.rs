//! Workers, in which a program thinks away from the page.

use web_sys::{Url, Worker, WorkerOptions, WorkerType};

use super::{asset_url, window};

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
