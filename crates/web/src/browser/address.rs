//! The page's own address, and addresses within the site. Every one is relative, so that the site
//! works under any path.

use wasm_bindgen::JsValue;
use web_sys::Url;

use super::{root, window};

fn resolve(relative: &str) -> Option<Url> {
    Url::new_with_base(relative, &whole()).ok()
}

fn here() -> Option<Url> {
    Url::new(&whole()).ok()
}

/// A parameter of the query. An empty one counts as none.
pub fn param(name: &str) -> Option<String> {
    here()?.search_params().get(name).filter(|value| !value.is_empty())
}

/// With its `#`; empty if there is none. Some messengers escape its `=`.
pub fn fragment() -> String {
    let fragment = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&fragment).map_or(fragment, String::from)
}

/// Sets or removes a parameter, with no load and no new entry in the history.
pub fn set_param(name: &str, value: Option<&str>) {
    let Some(url) = here() else { return };
    if param(name).as_deref() != value {
        match value {
            Some(value) => url.search_params().set(name, value),
            None => url.search_params().delete(name),
        }
        restore(&url.href());
    }
}

pub fn whole() -> String {
    window().location().href().unwrap_or_default()
}

/// Puts another address of this same page in its place, with no load and no new entry in the history.
pub fn restore(address: &str) {
    replace_entry(state().as_deref(), address);
}

/// What this entry of the history holds. It outlasts a reload, and is there again after Back.
pub fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn set_state(text: Option<&str>) {
    if state().as_deref() != text {
        replace_entry(text, &whole());
    }
}

fn replace_entry(state: Option<&str>, address: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::from(state), "", Some(address));
    }
}

/// Where the site is on its host: `/`, or `/arcade/`.
pub fn root_path() -> String {
    resolve(&relative("")).map(|url| url.pathname()).unwrap_or_default()
}

/// Whether this page's address opens on this computer alone.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0")
}

/// From a path within the site, such as `word/?mode=daily`, to an address relative to this page.
pub fn relative(path: &str) -> String {
    root().get_attribute("data-root").unwrap_or_default() + path
}

/// For sending to someone else.
pub fn absolute(path: &str) -> String {
    resolve(&relative(path)).map(|url| url.href()).unwrap_or_default()
}

/// This page and its fragment, for sending to someone else.
pub fn absolute_here() -> String {
    resolve(&format!("./{}", fragment())).map(|url| url.href()).unwrap_or_default()
}

pub fn reload() {
    let _ = window().location().reload();
}

pub fn escape(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}
