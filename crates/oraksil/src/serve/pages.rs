//! Serves the embedded site.

use anyhow::Result;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    IF_NONE_MATCH, LOCATION, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};

use crate::preview;
use crate::site::{self, File};

const GUARDS: [(HeaderName, &str); 3] = [
    (CONTENT_SECURITY_POLICY, site::POLICY),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "same-origin"),
];

pub struct Pages {
    /// In order of path.
    files: Vec<File>,
    not_found: String,
}

impl Pages {
    pub fn new(preview: &preview::Options) -> Result<Self> {
        let not_found = preview.page(site::NOT_FOUND, "");
        Ok(Self { files: preview.apply(site::SERVED)?, not_found })
    }

    /// `path` is that of `uri`, without the base path.
    pub fn serve(&self, path: &str, uri: &Uri, headers: &HeaderMap) -> Response {
        let path = path.strip_prefix('/').unwrap_or_default();
        let is_folder = path.is_empty() || path.ends_with('/');
        let file =
            if is_folder { self.find(&format!("{path}index.html")) } else { self.find(path) };
        match file {
            Some(file) => send(file, headers),
            None if self.find(&format!("{path}/index.html")).is_some() => {
                add_slash(path, uri.query())
            }
            None => self.not_found(path),
        }
    }

    fn find(&self, path: &str) -> Option<&File> {
        self.files.binary_search_by_key(&path, |file| file.path).ok().map(|at| &self.files[at])
    }

    fn not_found(&self, path: &str) -> Response {
        let root = format!("./{}", "../".repeat(path.matches('/').count().min(32)));
        let page = Html(self.not_found.replace("{root}", &root));
        (StatusCode::NOT_FOUND, GUARDS, page).into_response()
    }
}

fn send(file: &File, request: &HeaderMap) -> Response {
    let header = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let cache =
        if file.is_immutable() { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [(CACHE_CONTROL, cache), (VARY, "Accept-Encoding")];
    // Weak, because one tag stands for all three encodings.
    let tag = [(ETAG, format!("W/\"{}\"", file.hash))];
    if header(IF_NONE_MATCH).contains(file.hash) {
        return (StatusCode::NOT_MODIFIED, caching, tag).into_response();
    }
    let packed =
        [("br", file.brotli), ("gzip", file.gzip)].into_iter().find_map(|(name, bytes)| {
            bytes.filter(|_| accepts(header(ACCEPT_ENCODING), name)).map(|bytes| (name, bytes))
        });
    let encoding = packed.map(|(name, _)| [(CONTENT_ENCODING, name)]);
    let body = packed.map_or(file.plain, |(_, bytes)| bytes);
    (GUARDS, caching, tag, [(CONTENT_TYPE, file.media_type())], encoding, body).into_response()
}

fn accepts(header: &str, encoding: &str) -> bool {
    header.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}

/// The new address is relative, so it holds behind a proxy that adds a path of its own.
fn add_slash(folder: &str, query: Option<&str>) -> Response {
    let query = query.map(|query| format!("?{query}")).unwrap_or_default();
    (StatusCode::PERMANENT_REDIRECT, [(LOCATION, format!("{folder}/{query}"))]).into_response()
}
