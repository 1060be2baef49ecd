//! What the frame does for every game, tried on sequence.

use thirtyfour::Key;

use crate::driver::Browser;
use crate::sequence::{slip, watch};

fn finished(query: &str) -> Browser {
    let browser = Browser::at(&format!("sequence/?speed=fast&{query}"));
    watch(&browser);
    browser.act("start");
    slip(&browser);
    browser
}

fn seed_of(link: &str) -> String {
    oraksil_rules::Replay::from_link(link).unwrap().setup.seed.as_str().to_owned()
}

#[test]
fn a_seed_names_the_first_game_and_the_same_again_but_not_the_next() {
    let browser = finished("seed=%EC%94%A8%20%3C%26%3E");
    assert_eq!(seed_of(&browser.replay_link()), "씨 <&>");
    browser.act("same");
    slip(&browser);
    assert_eq!(seed_of(&browser.replay_link()), "씨 <&>");
    browser.keys(Key::Enter);
    slip(&browser);
    assert_ne!(seed_of(&browser.replay_link()), "씨 <&>");
    assert_eq!(browser.eval("location.search"), "?speed=fast");
}

#[test]
fn a_hidden_tab_a_dialog_and_escape_each_pause_and_cover_the_board() {
    let browser = Browser::at("sequence/");
    browser.act("start");
    let pauses: [&dyn Fn(); 3] = [
        &|| [true, false].into_iter().for_each(|hidden| browser.set_hidden(hidden)),
        &|| {
            browser.act("help");
            browser.click("dialog .plain");
        },
        &|| browser.keys(Key::Escape),
    ];
    for pause in pauses {
        pause();
        browser.until("$('dialog') === null");
        assert_eq!(browser.phase(), "paused");
        assert_eq!(
            [".cover.opaque", "[data-action=start]"].map(|part| browser.count(part)),
            [1, 1]
        );
        browser.act("resume");
        assert_ne!(browser.phase(), "paused");
    }
}

#[test]
fn language_theme_and_mute_apply_at_once_and_are_remembered() {
    let browser = Browser::at("sequence/");
    browser.act("mute");
    browser.act("settings");
    browser.click("dialog [lang=ko]");
    browser.click("dialog [aria-label=화면] button:last-child");
    for _ in 0..2 {
        assert_eq!(browser.text("[data-action=start]"), "시작");
        assert_eq!(browser.eval("document.title"), "기억력 테스트 · 오락실");
        assert_eq!(browser.attribute("[data-action=mute]", "aria-pressed"), "true");
        assert_eq!(
            browser.eval("getComputedStyle(document.documentElement).backgroundColor"),
            "rgb(29, 27, 44)"
        );
        browser.reload();
    }
    browser.play("sequence/?lang=en");
    assert_eq!(browser.text("[data-action=start]"), "Start");
}

#[test]
fn the_menu_leads_to_a_mode_with_its_options() {
    let browser = Browser::at("sequence/?speed=slow&lang=en");
    browser.act("modes");
    browser.click("dialog [data-mode=reverse]");
    browser.act("play");
    browser.until("$('main').dataset.mode === 'reverse'");
    assert_eq!(browser.eval("location.search"), "?mode=reverse&speed=slow&lang=en");
}

#[test]
fn the_viewer_plays_seeks_steps_and_offers_the_same_game() {
    let browser = finished("seed=seen");
    let answer = browser.text("[data-answer]");
    browser.click("a[data-replay]");
    browser.find("main[data-viewer]");
    browser.await_phase("lost");
    assert_eq!(browser.text("[data-answer]"), answer);

    browser.eval("$('[data-seek]').value = 0, $('[data-seek]').dispatchEvent(new Event('input'))");
    assert_eq!((browser.phase().as_str(), browser.count("[data-answer]")), ("paused", 0));
    browser.act("forward");
    assert_eq!(browser.text("[data-lit]"), answer);
    browser.keys(Key::Left);
    assert_eq!(browser.count("[data-lit]"), 0);
    browser.act("speed");
    assert_eq!(browser.text("[data-action=speed]"), "Speed2×");
    browser.act("pause");
    browser.await_phase("lost");

    browser.act("play");
    browser.await_phase("ready");
    assert_eq!(browser.eval("location.search"), "?mode=classic&speed=fast&seed=seen");
}

#[test]
fn a_bad_address_gets_a_plain_message_and_a_way_on() {
    let browser = finished("");
    let link = browser.replay_link();
    let newer = oraksil_rules::link::to_fragment('r', &[2, 200]);
    let cases = [
        (link[..link.len() - 3].to_owned(), "cut short or altered"),
        (link.replace("#r=A", "#r=B"), "cut short or altered"),
        ("sequence/#r=".into(), "cut short or altered"),
        ("sequence/#d".into(), "cut short or altered"),
        ("sequence/#p=AQ".into(), "cut short or altered"),
        (format!("sequence/#{newer}"), "newer version"),
        ("sequence/?mode=<b>x".into(), "no mode called '<b>x'"),
        ("sequence/?speed=9".into(), "slow, normal, fast"),
        (format!("sequence/?seed={}", "x".repeat(65)), "at most 64"),
        ("sequence/?mode=daily&date=2026-02-30".into(), "date cannot be read"),
        ("sequence/?mode=daily&date=9000-01-01".into(), "has not come yet"),
    ];
    for (address, message) in cases {
        browser.open(&address);
        assert!(browser.text("main .notice").contains(message), "{address}");
        assert!(browser.status().contains(message));
    }
    browser.click("main .notice .primary");
    browser.await_phase("ready");

    for mangled in [link.replace("#r=", "#r%3D"), link.replace("sequence/", "")] {
        browser.open(&mangled);
        browser.find("main[data-viewer][data-game=sequence]");
    }
}

#[test]
fn a_browser_without_wasm_is_told_so_and_can_still_read_the_lobby() {
    let browser = Browser::new();
    browser.before_load("delete window.WebAssembly");
    for page in ["sequence/", ""] {
        browser.open(page);
        browser.until("document.body.innerText.includes('need WebAssembly')");
    }
    assert!(browser.eval("$('main').innerText").as_str().unwrap().contains("Find the hidden word"));
}

#[test]
fn an_idle_page_asks_for_no_frame_and_no_timer() {
    let browser = Browser::new();
    browser.before_load(
        "window.waiting = new Set();
         for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
             const [realSet, realClear] = [window[set], window[clear]];
             window[set] = (ring, wait) => {
                 const id = realSet(() => { waiting.delete(set + id); ring(); }, wait);
                 if (new Error().stack.includes('/assets/')) waiting.add(set + id);
                 return id;
             };
             window[clear] = (id) => { waiting.delete(set + id); realClear(id); };
         }",
    );
    browser.play("sequence/?speed=fast");
    assert_eq!(
        browser.eval("[waiting.size, ($('[data-action=start]').click(), waiting.size)]"),
        serde_json::json!([0, 1])
    );
    browser.await_phase("play");
    browser.until("document.getAnimations().length === 0");
    assert_eq!(browser.eval("waiting.size"), 0);
}
