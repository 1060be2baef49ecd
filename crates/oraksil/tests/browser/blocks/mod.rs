//! Blocks, played from what `[data-well]` shows. Practice has no gravity, so whatever is not about
//! time is checked there.

mod devices;
mod drawing;
mod fumen;
mod keyboard;
mod layout;
#[path = "../../../../rules/tests/rules/blocks/player.rs"]
pub mod player;
mod practice;
mod settings;

use std::ops::RangeInclusive;

use oraksil_rules::blocks::{Side, Stroke, Turn};
use serde_json::json;

use crate::driver::{Browser, PHONE};

/// Key events made in the page: several of them fit into one task, which no clock can interrupt.
/// `down` and `up` tell whether the page left the event to the browser.
const KEYS: &str = "
    const send = (type) => (code, more) => document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true, ...more }));
    window.down = send('keydown');
    window.up = send('keyup');
    window.tap = (...codes) => codes.forEach((code) => (down(code), up(code)));";

fn browser() -> Browser {
    let browser = Browser::new();
    browser.before_load(&format!("{{ {KEYS} }}"));
    browser
}

fn start(browser: &Browser, query: &str) {
    browser.play(&format!("blocks/?{query}"));
    browser.act("start");
    browser.await_phase("play");
}

/// Practice, with a chosen queue.
fn practise(browser: &Browser, query: &str, queue: &str) {
    start(browser, &format!("mode=practice&{query}"));
    browser.act("edit");
    submit(browser, "queue", queue);
    browser.until("!$('dialog')");
}

fn submit(browser: &Browser, field: &str, text: &str) {
    browser.find(&format!("[name={field}]"));
    browser.eval(&format!("$('[name={field}]').value = {text:?}"));
    browser.eval(&format!("$('[name={field}]').form.requestSubmit()"));
}

fn well(browser: &Browser) -> String {
    browser.attribute("[data-well]", "data-well")
}

/// The rows of the stack, top first, without the falling piece.
pub fn stack(browser: &Browser) -> String {
    let well = well(browser);
    let rows = well.split('/').filter(|row| row.contains(|cell: char| cell.is_ascii_uppercase()));
    rows.collect::<Vec<_>>().join("/")
}

fn columns_in(well: &str) -> RangeInclusive<usize> {
    let falling = || well.match_indices(|cell: char| cell.is_lowercase()).map(|(at, _)| at % 11);
    falling().min().unwrap()..=falling().max().unwrap()
}

/// Those of the falling piece.
fn columns(browser: &Browser) -> RangeInclusive<usize> {
    columns_in(&well(browser))
}

/// Waits until a flat I, or the flat side of a T, is against that wall.
fn await_wall(browser: &Browser, side: Side) {
    let row = if side == Side::Left { "/[a-z]{3}" } else { "[a-z]{3}/" };
    browser.until(&format!("RegExp({row:?}).test($('[data-well]').dataset.well)"));
}

/// What takes the piece in play to a good place; `None` once the game is over.
pub fn strokes(browser: &Browser) -> Option<Vec<Stroke>> {
    let (well, kind) = player::read_well(&well(browser));
    Some(player::taps(kind?, &well))
}

/// Plays a piece on the real keyboard.
pub fn type_piece(browser: &Browser, strokes: &[Stroke]) {
    let key = |stroke: &Stroke| match stroke {
        Stroke::Tap(Side::Left) => thirtyfour::Key::Left.value(),
        Stroke::Tap(_) | Stroke::Slide(_) => thirtyfour::Key::Right.value(),
        Stroke::Turn(Turn::Clockwise) => 'x',
        Stroke::Turn(Turn::Counter) => 'z',
        Stroke::Turn(Turn::Half) => 'a',
    };
    browser.keys(strokes.iter().map(key).chain([' ']).collect::<String>());
}

#[test]
fn a_sprint_is_finished_by_keyboard_and_its_replay_is_taken_over() {
    let browser = browser();
    start(&browser, "mode=sprint&seed=race&das=300&arr=100");
    while let Some(strokes) = strokes(&browser) {
        type_piece(&browser, &strokes);
    }
    assert_eq!(browser.phase(), "won");
    assert!(browser.text("[data-lines]").parse::<u32>().unwrap() >= 40);
    let millis = browser.verified()["score"].as_u64().unwrap();
    let time = format!("{}:{:02}.{:02}", millis / 60_000, millis / 1000 % 60, millis / 10 % 100);
    assert_eq!(browser.text("[data-timer]"), time);
    let link = browser.replay_link();
    assert!(link.len() <= 4000, "{}", link.len());

    browser.play(&link.replace('#', "?at=0#"));
    let step = |pieces| browser.keys(thirtyfour::Key::Right.value().to_string().repeat(pieces));
    let moment = || (stack(&browser), browser.attribute("[data-next]", "data-next"));
    step(13);
    let (_, later_queue) = moment();
    browser.keys(thirtyfour::Key::Left.value().to_string().repeat(3));
    let taken = moment();
    browser.act("take-over");
    browser.find("main[data-mode=practice]");
    // A restart comes back to the same moment, with the same pieces after it.
    for _ in 0..2 {
        browser.act("start");
        assert_eq!(moment(), taken);
        browser.keys("   ");
        assert_eq!(moment().1, later_queue);
    }
}

#[test]
fn classic_is_played_to_its_end_and_fits_every_screen() {
    let browser = browser();
    browser.resize(PHONE);
    start(&browser, "mode=classic&seed=tower");
    let check_fit = || {
        for screen in [(360, 520), (640, 360), (1280, 800), PHONE] {
            browser.resize(screen);
            browser.until(
                "$$('.well, .side > *, .thumb').map((part) => part.getBoundingClientRect())
                    .every((box) => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)
                 && $$('.side').every((side) => side.scrollHeight <= side.clientHeight)",
            );
            assert!(browser.fits(), "{screen:?}");
        }
    };
    while browser.text("[data-lines]") == "0" {
        type_piece(&browser, &strokes(&browser).unwrap());
    }
    check_fit();
    browser.keys(" ".repeat(30));
    browser.await_phase("lost");
    let rows: u32 = browser.text("[data-lines]").parse().unwrap();
    assert_eq!(browser.text("[data-score]"), (10 * rows).to_string());
    assert_eq!(browser.verified()["score"], 10 * rows);
    check_fit();

    let anew =
        "tap('KeyR'), ['score', 'lines', 'level'].map((name) => $(`[data-${name}]`).textContent)";
    assert_eq!(browser.eval(anew), json!(["0", "0", "1"]));
    assert_eq!(stack(&browser), "");
}

#[test]
fn the_golden_replays_play_in_wasm() {
    crate::driver::goldens_play_in_wasm("blocks");
}
