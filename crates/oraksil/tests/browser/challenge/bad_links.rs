//! Links that were cut, altered or made up.

use oraksil_rules::baseball::Baseball;
use oraksil_rules::{Replay, Seed};

use super::{challenge, compared, win_at};
use crate::driver::{Browser, PHONE};
use crate::support::play;

#[test]
fn a_link_that_is_not_whole_and_true_gets_a_message_and_no_game() {
    let won = play::baseball("", "true", 3);
    let whole = challenge("Sky", &won);
    let mut altered = whole.clone();
    altered.replace_range(30..31, if &whole[30..31] == "A" { "B" } else { "A" });
    let with_seed = |link: &str, seed| {
        let mut replay = Replay::from_link(link).unwrap();
        replay.setup.seed = Seed::new(seed).unwrap();
        challenge("Sky", &replay.to_fragment())
    };
    // Under a seed whose secret is one of its guesses, a lost game goes on after its end.
    let lost = play::baseball("", "true", 11);
    let is_refused = |seed: &&str| {
        let mut replay = Replay::from_link(&lost).unwrap();
        replay.setup.seed = Seed::new(seed).unwrap();
        replay.verify(&[]).is_err()
    };
    let seeds: Vec<_> = (0..5000).map(|number| number.to_string()).collect();
    let refused = seeds.iter().map(String::as_str).find(is_refused).unwrap();

    let (browser, cut) = (Browser::new(), "cut short or altered");
    for (link, message) in [
        (whole[..whole.len() - 1].to_owned(), cut),
        (altered, cut),
        (whole.replace("#c=", "#x="), cut),
        ("baseball/?vs".into(), cut),
        ("baseball/#c".into(), cut),
        // The moves that won one game do not win another.
        (with_seed(&won, "false"), cut),
        (challenge("Sky", &play::link(&play::start::<Baseball>("", "true"))), cut),
        (with_seed(&lost, refused), "the rules do not allow"),
        (challenge("Sky", &play::baseball("mode=daily", "9000-01-01", 3)), "has not come yet"),
    ] {
        browser.open(&link);
        assert!(browser.text("main .notice").contains(message), "{link}");
        assert_eq!(browser.count("main[data-phase], [data-ghost]"), 0, "{link}");
    }
}

#[test]
fn the_fragment_decides_the_game_whatever_the_page_and_the_query_say() {
    let link = challenge("Sky", &play::baseball("", "true", 3));
    let browser = Browser::new();
    for start in ["word/?vs=1", "baseball/", "baseball/?vs=1&mode=duel&digits=5&seed=other"] {
        browser.play(&link.replace("baseball/?vs=1", start));
        assert_eq!(browser.eval("location.search"), "?mode=classic&seed=true&vs=1");
        assert_eq!(browser.text("[data-to-beat]"), "Sky: 3 tries");
    }
}

#[test]
fn a_name_stays_text_and_within_its_limit() {
    let name = "<img src=x><b>WWWWWW";
    let browser = Browser::at(&challenge(name, &play::baseball("", "named", 3)));
    browser.resize(PHONE);
    assert_eq!(browser.text("[data-to-beat] bdi"), name);
    win_at(&browser, "named", 5);
    assert_eq!(compared(&browser)[2], format!("{name}: 3 tries"));
    browser.middle("[name=nickname]");
    browser.fill("[name=nickname]", "<i>12345678901234567890");
    assert_eq!(browser.text("[data-action=name]"), "<i>12345678901234567");
    assert_eq!(browser.count("main img, bdi *"), 0);
    assert!(browser.fits_every_screen());
}
