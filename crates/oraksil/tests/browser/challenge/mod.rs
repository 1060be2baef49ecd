//! A challenge, from one browser to another and back.

mod bad_links;
mod ghosts;

use oraksil_room::{Attempt, Challenge};
use oraksil_rules::Replay;
use oraksil_rules::blocks::Blocks;
use serde_json::json;
use thirtyfour::Key;

use crate::access::{audit, with_axe};
use crate::backups::{backup, import};
use crate::baseball::{guess, misses, secret};
use crate::blocks::player;
use crate::driver::{Browser, PHONE};
use crate::host::Host;
use crate::players::GAMES;
use crate::seen::{CLIPBOARD, copied};
use crate::support::play;

/// The challenge that someone of that name would send of a replay's link.
fn challenge(name: &str, link: &str) -> String {
    let replay = Replay::from_link(link).unwrap();
    let game = replay.setup.variant.game().name();
    let sent = Attempt { name: name.into(), is_practice: false, replay };
    format!("{game}/?vs=1#{}", Challenge { sent, answered: None }.to_fragment())
}

fn phone(base: &str) -> Browser {
    let browser = Browser::visiting(base);
    browser.resize(PHONE);
    browser.before_load(CLIPBOARD);
    browser
}

fn win_at(browser: &Browser, seed: &str, tries: usize) {
    let secret = secret(seed, 4);
    misses(secret).take(tries - 1).chain([secret]).for_each(|number| guess(browser, number));
    browser.await_phase("won");
}

/// The headline of the comparison, and each side's name and result.
fn compared(browser: &Browser) -> serde_json::Value {
    browser.find("[data-comparison]");
    browser.eval("$$('.comparison h2, [data-side] .to-beat').map((part) => part.textContent)")
}

fn last_line(text: &str) -> &str {
    text.lines().last().unwrap()
}

#[test]
fn a_challenge_goes_to_another_browser_and_back_on_an_export_under_a_sub_path() {
    let host = Host::start();
    let (sky, friend) = (phone(&host.url), phone(&host.url));
    let answer = secret("there", 4).to_string();
    sky.play("baseball/?seed=there&lang=ko");
    win_at(&sky, "there", 4);
    sky.act("name");
    sky.fill("dialog [name=nickname]", "하늘");
    let sent = copied(&sky, "send");
    let link = last_line(&sent);
    assert_eq!(link, sky.attribute("a[data-challenge]", "href"));
    assert!(link.starts_with(&format!("{}baseball/?vs=1#c=", host.url)), "{link}");
    assert!(sent.contains("4/10") && sent.contains("하늘 님"), "{sent}");
    assert!(!sent.replace(link, "").contains(&answer), "{sent}");

    friend.play(&link.replace("?", "?lang=ko&"));
    assert_eq!(friend.text("[data-to-beat]"), "하늘: 4번");
    let first = misses(secret("there", 4)).nth(900).unwrap();
    guess(&friend, first);
    friend.find("[data-ghost] .latest");
    friend.reload();
    friend.await_phase("play");
    assert_eq!(
        (friend.count("[data-try]"), friend.text("[data-to-beat]")),
        (1, "하늘: 4번".into())
    );
    let shown = friend.text("main");
    let theirs = misses(secret("there", 4)).take(3).map(|number| number.to_string());
    assert!(
        theirs.chain([answer.clone()]).all(|guess| !friend.text("[data-ghost]").contains(&guess))
    );
    assert!(!shown.contains(&answer) && friend.count("[data-comparison], [data-answer]") == 0);

    guess(&friend, &answer);
    assert_eq!(compared(&friend), json!(["내가 이겼어요!", "나: 2번", "하늘: 4번"]));
    let guesses = "$$('[data-side]').map((side) => side.querySelectorAll('li').length)";
    assert_eq!(friend.eval(guesses), json!([2, 4]));
    friend.middle(".comparison [name=nickname]");
    friend.fill(".comparison [name=nickname]", "도윤");
    let answered = copied(&friend, "send-back");
    assert!(answered.contains("도윤: 2번\n하늘: 4번\n제가 이겼어요!\n"), "{answered}");

    sky.play(last_line(&answered));
    assert_eq!(compared(&sky), json!(["Your friend wins", "You: 4 tries", "도윤: 2 tries"]));
    assert_eq!(sky.text("[data-action=name]"), "하늘", "the name is remembered");
    sky.act("watch-both");
    sky.until("$$('[data-standing]').map((seat) => seat.querySelector('bdi').textContent).join() === '도윤,하늘'");

    // In a browser that has not played it, the answer is a challenge too, and shows both on request.
    sky.eval("(localStorage.clear(), new Promise((done) => (indexedDB.deleteDatabase('oraksil').onsuccess = () => done(0))))");
    sky.play(last_line(&answered));
    assert_eq!((sky.phase(), sky.text("[data-to-beat]")), ("play".into(), "도윤: 2 tries".into()));
    sky.act("both");
    assert!(!sky.text("dialog").contains(&answer));
    sky.act("watch");
    assert!(sky.text("dialog [data-comparison]").contains(&answer));
    sky.keys(Key::Escape);
    sky.until("$('[role=status]').textContent.includes('sets no record')");
}

#[test]
fn every_game_is_sent_played_beside_its_ghost_and_compared() {
    let sender = Browser::new();
    let friend = with_axe(phone(&sender.base));
    for game in GAMES {
        sender.play(game.page);
        (game.begin)(&sender);
        (game.finish)(&sender);
        friend.play(&sender.attribute("a[data-challenge]", "href"));
        assert!(friend.text("[data-to-beat]").starts_with("A friend: "), "{}", game.page);
        friend.find("[data-ghost] .sketch");
        assert!(friend.fits_every_screen(), "{}", game.page);
        audit(&friend, game.page);
        (game.begin)(&friend);
        (game.finish)(&friend);
        friend.find("[data-comparison]");
        let setups =
            [&sender, &friend].map(|own| Replay::from_link(&own.replay_link()).unwrap().setup);
        assert_eq!(setups[0], setups[1]);
        audit(&friend, game.page);
        assert!(friend.fits_every_screen(), "{}", game.page);
        friend.act("close-comparison");
        assert_eq!(friend.count("[data-comparison]"), 0);
        friend.act("compare");
        friend.find("[data-comparison]");
    }
}

#[test]
fn todays_daily_counts_for_the_friend_and_once_played_is_compared_at_once() {
    let browser = Browser::new();
    browser.open("about/");
    let today = browser.eval("new Date().toLocaleDateString('sv')");
    let today = today.as_str().unwrap();
    let from = |name, tries| challenge(name, &play::baseball("mode=daily", today, tries));
    browser.play(&from("Sky", 2));
    assert_eq!(browser.text("[data-to-beat]"), "Sky: 2 tries");
    let page = browser.eval("document.documentElement.innerText + document.title");
    assert!(!page.as_str().unwrap().contains(&secret(today, 4).to_string()));
    assert_eq!(browser.count("[data-comparison], [data-answer], [data-action=hint]"), 0);
    win_at(&browser, today, 3);
    assert!(browser.text(".standing:not(:empty)").contains("New best"));
    browser.open("");
    browser.find(".today [data-done]");

    browser.play(&from("Doyun", 5));
    assert_eq!(compared(&browser), json!(["You win!", "You: 3 tries", "Doyun: 5 tries"]));

    // What is played after that is sent as what it is.
    browser.act("start");
    win_at(&browser, today, 1);
    assert_eq!(browser.text("[data-side='0'] .caveat"), "Had seen it");
    assert_eq!(
        (compared(&browser)[0].clone(), browser.count("[data-winner]")),
        (json!("No contest"), 0)
    );
    let link = browser.attribute("a[data-challenge]", "href");
    assert!(Challenge::from_link(&link).unwrap().unwrap().sent.is_practice);
}

#[test]
fn the_next_game_leaves_the_challenge_and_an_undone_restart_brings_it_back() {
    let link = challenge("Sky", &play::baseball("", "left", 4));
    let browser = Browser::at(&link);
    guess(&browser, misses(secret("left", 4)).next().unwrap());
    browser.act("start");
    browser.find("[data-action=take-on]");
    assert_eq!(browser.eval("location.search + location.hash"), "?mode=classic");
    browser.act("undo-restart");
    browser.find("[data-ghost] .latest");
    browser.reload();
    browser.await_phase("play");
    win_at(&browser, "left", 1);
    assert_eq!(compared(&browser)[1], "You: 2 tries");

    browser.act("start");
    browser.until("!$('[data-comparison]') && $('[data-ghost]').hidden");
    browser.reload();
    browser.await_phase("play");
    assert_eq!(browser.count("[data-ghost], [data-try]"), 0);
    browser.play(&link);
    assert_eq!(compared(&browser)[1], "You: 2 tries");
}

#[test]
fn the_lobby_leads_back_to_a_challenge_and_the_smallest_phone_shows_all_of_it() {
    let browser = Browser::at(&challenge("Sky", &play::baseball("", "back", 4)));
    browser.resize((568, 270));
    guess(&browser, misses(secret("back", 4)).next().unwrap());
    browser.open("");
    assert_eq!(browser.text("[data-unfinished=baseball] small"), "Challenge from Sky");
    browser.click("[data-unfinished=baseball]");
    browser.find("[data-ghost] .latest");
    assert!(browser.fits());
    win_at(&browser, "back", 1);
    assert_eq!(compared(&browser), json!(["You win!", "You: 2 tries", "Sky: 4 tries"]));
    browser.middle("[data-action=send-back]");
    assert!(browser.fits());
}

#[test]
fn a_made_puzzle_travels_in_its_challenge_and_an_exercise_has_none() {
    let browser = Browser::at(&crate::word::puzzle("piano", ""));
    guess(&browser, "piano");
    let friend = phone(&browser.base);
    friend.play(&browser.attribute("a[data-challenge]", "href"));
    guess(&friend, "crane");
    friend.reload();
    friend.await_phase("play");
    guess(&friend, "piano");
    assert_eq!(compared(&friend), json!(["Your friend wins", "You: 2 tries", "A friend: 1 try"]));

    friend.play("blocks/?mode=practice&seed=free");
    friend.act("start");
    friend.act("finish");
    assert!(copied(&friend, "share").ends_with("blocks/?mode=practice&seed=free"));
    assert_eq!(friend.count("[data-challenge], [data-action=name]"), 0);
}

#[test]
fn a_game_too_long_for_a_messenger_is_shared_as_its_plain_link() {
    let mut run = play::start::<Blocks>("mode=classic", "long");
    player::play(&mut run, 80, |run| run.game().stats().pieces > 900);
    let replay = play::finish_blocks(run, 0);
    let (browser, link) = (Browser::new(), challenge("", &replay));
    assert!(link.len() > 8000, "{}", link.len());
    browser.before_load(CLIPBOARD);
    browser.open("records/");
    import(&browser, backup(&[replay]));
    browser.play(&link);
    assert_eq!(compared(&browser)[0], "Your own link");
    assert_eq!(
        browser.attribute("a[data-challenge]", "href"),
        browser.base.clone() + link.as_str()
    );
    assert!(copied(&browser, "share").ends_with("blocks/?mode=classic&seed=long"));
}
