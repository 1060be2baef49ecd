use std::net::TcpListener;

use assert_cmd::prelude::*;
use predicates::str::contains;
use reqwest::blocking::{Client, Response};

use crate::support::{Arcade, oraksil};

fn get(arcade: &Arcade, path: &str, headers: &[(&str, &str)]) -> Response {
    let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    let request = client.build().unwrap().get(format!("{}{path}", arcade.url));
    headers
        .iter()
        .fold(request, |request, (name, value)| request.header(*name, *value))
        .send()
        .unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |value| value.to_str().unwrap())
}

#[test]
fn every_page_is_served_under_a_strict_policy() {
    let arcade = Arcade::start();
    assert_eq!(get(&arcade, "healthz", &[]).status(), 200);
    for page in ["", "baseball/", "pairs/", "sequence/", "word/", "blocks/", "about/"] {
        let response = get(&arcade, page, &[]);
        assert_eq!(response.status(), 200, "{page}");
        assert!(header(&response, "content-security-policy").starts_with("default-src 'self';"));
        let html = response.text().unwrap();
        assert!(
            html.contains("og:title") && !html.contains("=\"/") && !html.contains("src=\"http")
        );
    }
}

#[test]
fn a_folder_without_its_slash_redirects_and_keeps_its_query() {
    let response = get(&Arcade::start(), "word?mode=daily&seed=a%20b", &[]);
    assert_eq!(response.status(), 308);
    assert_eq!(header(&response, "location"), "word/?mode=daily&seed=a%20b");
}

#[test]
fn a_wrong_address_gets_a_page_with_the_way_back() {
    let arcade = Arcade::start();
    for (path, root) in [("nothing", "./"), ("word/a/b", "./../../")] {
        let response = get(&arcade, path, &[]);
        assert_eq!(response.status(), 404);
        assert!(response.text().unwrap().contains(&format!("href=\"{root}\"")), "{path}");
    }
}

#[test]
fn the_best_encoding_that_the_client_takes_is_sent() {
    let arcade = Arcade::start();
    let cases = [
        ("gzip, deflate, br", "br"),
        ("gzip, deflate", "gzip"),
        ("br;q=0, GZIP;q=0.5", "gzip"),
        ("identity", ""),
    ];
    for (accepted, sent) in cases {
        let response = get(&arcade, "", &[("accept-encoding", accepted)]);
        assert_eq!(header(&response, "content-encoding"), sent, "{accepted}");
        assert_eq!(header(&response, "vary"), "Accept-Encoding");
    }
}

#[test]
fn html_is_revalidated_and_assets_are_kept_for_ever() {
    let arcade = Arcade::start();
    let page = get(&arcade, "", &[]);
    assert_eq!(header(&page, "cache-control"), "no-cache");
    assert_eq!(get(&arcade, "", &[("if-none-match", header(&page, "etag"))]).status(), 304);
    let html = page.text().unwrap();
    let style = html[html.find("assets/base-").unwrap()..].split('"').next().unwrap();
    assert!(header(&get(&arcade, style, &[]), "cache-control").contains("immutable"));
}

#[test]
fn a_port_in_use_and_a_bad_address_are_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let refusal = |address: &str| oraksil().args(["serve", "--listen", address]).assert().code(1);
    refusal(&address).stderr(contains(format!("{address} is already in use")));
    refusal("8080").stderr(contains("looks like 127.0.0.1:8080"));
}
