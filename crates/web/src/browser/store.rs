//! Small values that last on this device, in `localStorage`.

use js_sys::Reflect;
use web_sys::Storage;

use super::{message, window};

/// Other sites may share the origin, as they do on GitHub Pages. The loader knows this too.
const PREFIX: &str = "oraksil:";

message::notice! {
    /// Storage is denied or full.
    Unsaved = "unsaved"
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn get(name: &str) -> Option<String> {
    let key = [PREFIX, name].concat();
    let unsaved =
        Reflect::get(&window(), &key.as_str().into()).ok().and_then(|own| own.as_string());
    unsaved.or_else(|| storage()?.get_item(&key).ok().flatten())
}

/// A value that could not be saved stays on the window, where every program of the page finds it.
fn hold(name: &str, value: Option<&str>) {
    let _ = Reflect::set(&window(), &[PREFIX, name].concat().into(), &value.into());
}

/// If storage is denied or full, it sends [`Unsaved`], and the value lasts as long as the page.
pub fn set(name: &str, value: &str) {
    let is_saved = try_set(name, value);
    hold(name, (!is_saved).then_some(value));
    if !is_saved {
        message::send(&Unsaved);
    }
}

/// Whether it was saved. It is silent, for a caller that has its own way on.
pub fn try_set(name: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&[PREFIX, name].concat(), value).is_ok())
}

pub fn remove(name: &str) {
    hold(name, None);
    if let Some(storage) = storage() {
        let _ = storage.remove_item(&[PREFIX, name].concat());
    }
}

/// The names in use that begin with `start`.
pub fn names(start: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok().flatten());
    keys.filter_map(|key| {
        Some(key.strip_prefix(PREFIX).filter(|name| name.starts_with(start))?.to_owned())
    })
    .collect()
}
