//! The site that the build script made, embedded.

use oraksil_server::{Language, Title};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::text::Lang;

#[derive(Clone, Copy)]
pub struct File {
    pub path: &'static str,
    /// Of the plain bytes.
    pub hash: &'static str,
    pub plain: &'static [u8],
    /// `None` where compressing gains nothing.
    pub brotli: Option<&'static [u8]>,
    pub gzip: Option<&'static [u8]>,
}

// `POLICY`: the Content-Security-Policy.
// `NOT_FOUND`: the page for a wrong address, whose links begin with `{root}`.
// `SERVED` and `EXPORTED`: the files of each edition, in order of path.
include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// The dictionary that a variant is played with; empty if it has none.
pub fn dictionary(variant: &oraksil_rules::Variant) -> &'static [u8] {
    let start = variant.dictionary().map(|name| format!("assets/{name}-"));
    let file = start.and_then(|start| SERVED.iter().find(|file| file.path.starts_with(&start)));
    file.map_or(&[], |file| file.plain)
}

/// A variant in the words of its cabinet.
pub fn title(variant: &oraksil_rules::Variant, language: Language) -> Title {
    let lang = match language {
        Language::Ko => Lang::Ko,
        Language::En => Lang::En,
    };
    let cabinet = Cabinet::of(variant.game());
    Title { game: cabinet.title.of(lang).to_owned(), variant: cabinet.variant_name(variant, lang) }
}

impl File {
    /// Whether its name changes with its content.
    pub fn is_immutable(&self) -> bool {
        self.path.starts_with("assets/")
    }

    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("txt") => "text/plain; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("woff2") => "font/woff2",
            Some("webmanifest") => "application/manifest+json",
            _ => "application/octet-stream",
        }
    }
}
