//! Ghosts that run against the clock: a friend's, and that of one's own best.

use oraksil_rules::blocks::Blocks;
use oraksil_rules::{GameId, Replay, Variant};
use serde_json::json;
use thirtyfour::Key;

use super::challenge;
use crate::backups::{backup, import};
use crate::blocks::player;
use crate::driver::Browser;
use crate::pairs::{Twin, turn};
use crate::support::play;

const GHOST_ROWS: &str = "parseInt($('[data-lane=ghost] .count-of').textContent)";

/// A sprint with a key about every `pace` milliseconds.
fn sprint(query: &str, seed: &str, pace: u32) -> String {
    let mut run = play::start::<Blocks>(query, seed);
    player::play(&mut run, pace, |_| false);
    play::link(&run)
}

/// The page's clock stands still but for `skip(millis)`, which also rings its timers.
const HELD_CLOCK: &str = "let now = 1000;
    const timers = new Map(), later = setTimeout, forget = clearTimeout;
    performance.now = () => now;
    window.setTimeout = (ring, wait) => { const id = later(() => (timers.delete(id), ring()), wait); if (wait < 5000) timers.set(id, ring); return id; };
    window.clearTimeout = (id) => (timers.delete(id), forget(id));
    window.skip = (millis) => { now += millis; for (const [id, ring] of [...timers]) (clearTimeout(id), ring()); };";

#[test]
fn a_ghost_keeps_the_games_time_through_a_pause_a_reload_and_a_restart() {
    let link = sprint("mode=sprint", "ghost", 60);
    let mut ghost = oraksil_room::ghost(&Replay::from_link(&link).unwrap(), &[]).unwrap();
    let [early, late] = [6000, 10_000].map(|at| ghost.at(at).headway.0);
    assert!(0 < early && early < late && late < 40, "{early} {late}");

    let browser = Browser::new();
    browser.before_load(&format!("{{ {HELD_CLOCK} }}"));
    browser.play(&challenge("Sky", &link));
    let after = |millis: u32, rows: u32| {
        browser.eval(&format!("skip({millis})"));
        browser.until(&format!("{GHOST_ROWS} === {rows}"));
    };
    after(6000, 0);
    browser.act("start");
    after(6000, early);
    browser.keys(Key::Escape);
    browser.await_phase("paused");
    after(4000, early);
    browser.reload();
    browser.await_phase("paused");
    after(0, early);
    browser.act("resume");
    after(4000, late);

    // A restart is another try at the same pieces.
    browser.act("start");
    after(0, 0);
    after(6000, early);
    assert_eq!(browser.eval("new URLSearchParams(location.search).get('seed')"), "ghost");
}

#[test]
fn a_dailys_ghost_shows_its_rows_and_not_the_pieces_to_come() {
    let browser = Browser::at(&challenge("Sky", &sprint("mode=daily", "2026-03-15", 60)));
    browser.act("start");
    browser.until(&format!("{GHOST_ROWS} > 0"));
    assert_eq!(browser.count("[data-ghost] [data-cell]"), 0);
}

#[test]
fn the_fastest_sprint_in_the_records_is_the_ghost_of_a_new_one() {
    let links = [("slow", 90), ("fast", 30), ("slower", 120)];
    let links = links.map(|(seed, pace)| sprint("mode=sprint&rows=20", seed, pace));
    let best = Replay::from_link(&links[1]).unwrap().verify(&[]).unwrap().score.unwrap();
    let browser = Browser::new();
    browser.open("records/");
    import(&browser, backup(&links));
    browser.play("blocks/?mode=sprint&rows=20");
    browser.act("modes");
    browser.act("ghost");
    let expected = format!("Your ghost: {}.{:03} s", best / 1000, best % 1000);
    assert_eq!(browser.text("[data-to-beat]"), expected);
    browser.act("start");
    browser.until(&format!("{GHOST_ROWS} > 0"));
    browser.act("no-ghost");
    assert_eq!(
        browser.eval("[$('[data-ghost]').hidden, location.search]"),
        json!([true, "?mode=sprint&rows=20"])
    );
}

#[test]
fn a_first_best_in_pairs_runs_beside_the_next_deal() {
    let browser = Browser::at("pairs/?mode=classic&preview=0&seed=first&vs=best");
    browser.until("$('[data-ghost]').textContent.includes('Set a time')");
    browser.act("start");
    let variant = Variant::parse(GameId::Pairs, "preview=0").unwrap();
    browser.eval(&turn(&Twin::new(variant, "first").solve_round()));
    browser.await_phase("won");
    browser.act("start");
    assert!(browser.text("[data-to-beat]").starts_with("Your ghost: "));
    browser
        .until("$$('[data-lane] .count-of').map((lane) => lane.textContent).join() === '6/6,0/6'");
    assert_eq!(browser.eval("location.search"), "?mode=classic&preview=0&vs=best");
}
