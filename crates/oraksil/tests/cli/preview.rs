//! What a messenger reads to show a link.

use std::fs;
use std::io::Read;
use std::path::Path;

use assert_cmd::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::support::{Arcade, oraksil, serve};

const ROOT: &str = "https://example.org/arcade/";

fn tags<'a>(html: &'a str, property: &str) -> Vec<&'a str> {
    let start = format!(r#"<meta property="og:{property}" content=""#);
    html.split(&start).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn unpack(encoding: &str, bytes: &[u8]) -> String {
    let mut reader: Box<dyn Read> = match encoding {
        "br" => Box::new(brotli::Decompressor::new(bytes, 4096)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(bytes)),
        _ => Box::new(bytes),
    };
    std::io::read_to_string(&mut reader).unwrap()
}

/// The paths that the service worker keeps.
fn kept(worker: &str) -> Vec<String> {
    let list = worker.split_once("FILES = ").unwrap().1;
    serde_json::Deserializer::from_str(list).into_iter().next().unwrap().unwrap()
}

fn pages(worker: &str) -> Vec<String> {
    let mut pages = kept(worker);
    pages.retain(|path| path.is_empty() || path.ends_with('/'));
    assert!(pages.len() >= 9, "{pages:?}");
    pages
}

fn served_at(folder: &Path, url: &str) -> Arcade {
    Arcade::run(serve("sqlite://arcade.db").current_dir(folder).args(["--public-url", url]))
}

fn export(folder: &Path, url: &str) -> impl Fn(&str) -> Vec<u8> {
    oraksil().arg("export").arg(folder).args(["--public-url", url]).assert().success();
    move |path| fs::read(folder.join(path)).unwrap()
}

#[test]
fn every_served_page_has_its_whole_address_and_picture_in_every_encoding() {
    let folder = tempdir().unwrap();
    let arcade = served_at(folder.path(), ROOT.trim_end_matches('/'));
    let visitor = arcade.visitor();
    for page in pages(&visitor.get("/sw.js").text) {
        for encoding in ["br", "gzip", "identity"] {
            let request = visitor.request("GET", &format!("/{page}"));
            let bytes =
                request.header("accept-encoding", encoding).send().unwrap().bytes().unwrap();
            let html = unpack(encoding, &bytes);
            assert_eq!(tags(&html, "url"), [format!("{ROOT}{page}")]);
            assert_eq!(tags(&html, "image"), [format!("{ROOT}preview.png")]);
        }
    }
    let missing = visitor.get("/no/such/page").text;
    assert_eq!(tags(&missing, "image"), [format!("{ROOT}preview.png")]);
}

#[test]
fn a_page_of_another_address_is_not_taken_for_unchanged() {
    let [first, again, other] = [ROOT, ROOT, "https://example.net/"].map(|url| {
        let folder = tempdir().unwrap();
        served_at(folder.path(), url).visitor().get("/word/").headers["etag"].clone()
    });
    let plain = Arcade::start().visitor().get("/word/");
    assert!(first == again && first != other && first != plain.headers["etag"]);
    assert_eq!(tags(&plain.text, "image"), ["../preview.png"]);
    assert!(tags(&plain.text, "url").is_empty());
}

#[test]
fn every_exported_page_has_them_and_the_picture_is_twice_as_wide_as_high() {
    let folder = tempdir().unwrap();
    let read = export(folder.path(), ROOT);
    let worker = unpack("", &read("sw.js"));
    for page in pages(&worker) {
        for (encoding, end) in [("", ""), ("br", ".br"), ("gzip", ".gz")] {
            let html = unpack(encoding, &read(&format!("{page}index.html{end}")));
            assert_eq!(tags(&html, "url"), [format!("{ROOT}{page}")]);
            assert_eq!(tags(&html, "image"), [format!("{ROOT}preview.png")]);
            assert_eq!(
                [tags(&html, "image:width"), tags(&html, "image:height")],
                [["1200"], ["600"]]
            );
        }
    }
    assert_eq!(read("preview.png")[16..24], [1200u32, 600].map(u32::to_be_bytes).concat());
    assert!(!kept(&worker).contains(&"preview.png".into()), "no player needs it offline");
}

#[test]
fn an_odd_address_stays_text_and_names_no_file_that_the_worker_would_miss() {
    let folder = tempdir().unwrap();
    let read = export(folder.path(), "https://오락실.example/a&lt/\"><b>/assets/games");
    let html = unpack("", &read("word/index.html"));
    let path = ".example/a&amp;lt/%22%3E%3Cb%3E/assets&#47;games/word/";
    assert!(matches!(tags(&html, "url")[..], [url] if url.is_ascii() && url.ends_with(path)));
    let kept = kept(&unpack("", &read("sw.js")));
    for (at, _) in html.match_indices("assets/") {
        assert!(kept.iter().any(|own| !own.is_empty() && html[at..].starts_with(own)));
    }
}

#[test]
fn what_is_no_public_address_is_refused_with_the_cause() {
    let folder = tempdir().unwrap();
    for (url, cause) in [
        ("example.org", "looks like https://"),
        ("ftp://example.org/", "looks like https://"),
        ("https://me:secret@example.org/", "leave out the user"),
        ("https://example.org/?lang=en", "no ? or #"),
    ] {
        let mut export = oraksil();
        export.arg("export").arg(folder.path()).args(["--public-url", url]);
        export.assert().code(2).stderr(contains(cause));
    }
}
