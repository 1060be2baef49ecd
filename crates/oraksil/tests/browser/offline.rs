//! The service worker: the arcade with its server gone, and a new version.

use serde_json::json;

use crate::driver::Browser;
use crate::host::Host;
use crate::sequence::{slip, watch};

fn visit_lobby(browser: &Browser) {
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");
}

fn every_game_opens(browser: &Browser) {
    for page in [
        "baseball/",
        "pairs/",
        "word?words=en",
        "word/?words=ko",
        "word/?words=ko&jamo=5",
        "blocks/",
    ] {
        browser.play(page);
    }
    browser.play("sequence/?speed=fast");
    watch(browser);
    browser.act("start");
    slip(browser);
    assert!(browser.replay_link().starts_with(&format!("{}sequence/#r=", browser.base)));
}

/// Of the page's own files, how many are of the next version, and how many of the first.
const VERSIONS: &str = "(() => {
    const assets = performance.getEntriesByType('resource').map((entry) => entry.name).filter((name) => /(wasm|css|js)$/.test(name));
    const next = assets.filter((name) => name.includes('assets/next-')).length;
    return { next: next > 0, first: next < assets.length };
})()";

#[test]
fn after_one_visit_to_the_lobby_every_game_works_with_the_server_gone() {
    let mut browser = Browser::new();
    visit_lobby(&browser);
    assert_eq!(browser.cdp("Page.getAppManifest", json!({}))["errors"], json!([]));
    browser.arcade = None;
    every_game_opens(&browser);
    assert_eq!(
        browser.eval("fetch('../healthz').then(() => 'answered', () => 'failed')"),
        "failed"
    );
}

#[test]
fn an_export_works_under_a_sub_path_with_its_host_and_without() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    browser.play("word/?words=ko");
    visit_lobby(&browser);
    drop(host);
    every_game_opens(&browser);
}

#[test]
fn a_new_version_waits_for_the_game_to_end_and_never_mixes_with_the_old() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    visit_lobby(&browser);
    browser.play("sequence/?speed=fast");
    watch(&browser);
    browser.act("start");

    host.publish_next();
    browser
        .eval("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => null)");
    browser.find("html[data-update]");
    slip(&browser);
    assert_eq!(browser.eval(VERSIONS), json!({ "first": true, "next": false }));

    browser.act("start");
    browser.await_phase("ready");
    assert_eq!(browser.eval(VERSIONS), json!({ "first": false, "next": true }));
}

#[test]
fn a_game_that_was_opened_and_not_touched_works_with_the_server_gone() {
    let mut browser = Browser::at("sequence/?speed=fast");
    browser.until("navigator.serviceWorker.controller !== null");
    browser.arcade = None;
    every_game_opens(&browser);
}
