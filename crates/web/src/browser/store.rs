//! Small values that last on this device, in `localStorage`.

use web_sys::Storage;

use super::window;
use crate::ui::status;

/// Other sites may share the origin, as they do on GitHub Pages. The loader knows this too.
const PREFIX: &str = "oraksil:";

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn get(name: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, name].concat()).ok().flatten()
}

/// Whether it was saved: storage may be denied or full.
pub fn set(name: &str, value: &str) -> bool {
    let is_saved = try_set(name, value);
    if !is_saved {
        status::warn_unsaved();
    }
    is_saved
}

/// Like [`set`], but silent: for a value whose loss costs the person nothing.
pub fn try_set(name: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&[PREFIX, name].concat(), value).is_ok())
}

pub fn remove(name: &str) {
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
