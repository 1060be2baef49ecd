//! Going to a path within the site, in the language that this page was asked for.

use wasm_bindgen::JsCast;
use web_sys::Element;

use super::settings;
use crate::browser::address::{self, param, relative};
use crate::browser::{self, window};

/// For following: like [`relative`], but a language that this page was asked for goes along.
/// Tracked.
pub fn href(path: &str) -> String {
    let lang = settings::lang().code();
    // A cut of a text that can panic would link Unicode tables for its message.
    let cut = path.find('#').and_then(|at| path.split_at_checked(at));
    let (page, fragment) = cut.unwrap_or((path, ""));
    match param("lang") {
        Some(_) => format!(
            "{}{}lang={lang}{fragment}",
            relative(page),
            if page.contains('?') { '&' } else { '?' }
        ),
        None => relative(path),
    }
}

/// Does what [`href`] does for the links of the built HTML, which name their path in `data-path`.
pub(super) fn keep_language() {
    let Ok(links) = browser::document().query_selector_all("a[data-path]") else { return };
    super::effect(move || {
        for link in (0..links.length()).filter_map(|at| links.get(at)) {
            let link: &Element = link.unchecked_ref();
            let path = link.get_attribute("data-path").unwrap_or_default();
            browser::set_attribute(link, "href", Some(&href(&path)));
        }
    });
}

pub fn go(path: &str) {
    let _ = window().location().assign(&href(path));
}

/// Like [`go`], but this page leaves no entry in the history.
pub fn replace(path: &str) {
    let _ = window().location().replace(&href(path));
}

/// Puts another path of this same page in the address, with no load and no new entry in the history.
pub fn rewrite(path: &str) {
    address::restore(&href(path));
}
