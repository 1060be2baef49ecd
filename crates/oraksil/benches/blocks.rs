//! What a frame of blocks costs the page's main thread, and what a seek does, in Chromium.
//!
//! Both are the thread's own CPU time. It needs an idle machine all the same: Chromium slows a
//! thread by making it spin until another thread lets it go.
#![allow(clippy::unwrap_used)]
#![allow(dead_code, reason = "the tests' helpers, of which this uses a part")]

#[path = "../tests/browser/driver/mod.rs"]
mod driver;
#[path = "../../room/tests/room/page.rs"]
mod page;
#[path = "../../rules/tests/rules/blocks/player.rs"]
mod player;
#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use driver::Browser;
use oraksil_rules::blocks::{Action, Blocks, COUNTDOWN, Side, Turn};
use oraksil_rules::{Choices, Event, GameId, Input, Millis, Run, Seed, Setup, Variant};
use page::Page;
use serde_json::{Value, json};
use support::seat::Seat;

const SLOWDOWNS: [u32; 2] = [1, 4];
/// One sprint has too few frames for a steady 99th percentile.
const ROUNDS: usize = 2;
/// From one key to the next: about three pieces a second.
const KEY_MILLIS: u64 = 80;
const HALF_AN_HOUR: Millis = 30 * 60 * 1000;

fn main() {
    println!(
        "{:<36}{:>8}{:>10}{:>10}{:>10}",
        "blocks page, ms of CPU", "count", "median", "99%", "most"
    );
    let is_wanted = |part| std::env::args().skip(1).all(|own| own.starts_with('-') || own == part);
    if is_wanted("solo") {
        compare(("a sprint", frames), ("a bare page", bare_frames));
        for slowdown in SLOWDOWNS {
            report(&format!("seek in 30 minutes, slowed {slowdown}x"), seeks(slowdown));
        }
    }
    if is_wanted("versus") {
        compare(("versus for eight", versus_frames), ("a sprint", frames));
    }
}

/// What it is called, and how its frames are measured at a slowdown.
type Subject = (&'static str, fn(u32) -> Vec<f64>);

fn compare(one: Subject, other: Subject) {
    for slowdown in SLOWDOWNS {
        // In turns, so that a machine that speeds up or slows down favours neither.
        let rounds = (0..ROUNDS).map(|_| (one.1(slowdown), other.1(slowdown)));
        let (ones, others): (Vec<_>, Vec<_>) = rounds.unzip();
        let [above, below] = [(one.0, ones), (other.0, others)]
            .map(|(name, frames)| report(&format!("{name}, slowed {slowdown}x"), frames.concat()));
        let [median, high] = [0, 1].map(|at| above[at] / below[at]);
        println!("{:<44}{median:>10.2}{high:>10.2}", "the first over the second");
    }
}

/// Prints a row, and gives its median and its 99th percentile.
fn report(name: &str, mut millis: Vec<f64>) -> [f64; 2] {
    millis.sort_by(f64::total_cmp);
    let [median, high, most] = [50, 99, 100].map(|rank| millis[(millis.len() - 1) * rank / 100]);
    println!("{name:<36}{:>8}{median:>10.2}{high:>10.2}{most:>10.2}", millis.len());
    [median, high]
}

fn new_run(mode: &str) -> Run<Blocks> {
    let variant = Variant::new(GameId::Blocks, mode).unwrap();
    Run::new(Setup::new(variant, Seed::new("bench").unwrap()).unwrap(), &[]).unwrap()
}

/// Taps alone, which clear a sprint's rows however late each of them comes.
fn keys_for(mut run: Run<Blocks>) -> Vec<&'static str> {
    run.advance(COUNTDOWN);
    while run.game().stats().rows < 40 {
        player::drag(&mut run);
    }
    let key = |&(_, event): &(Millis, Event)| {
        let Event::Input(code) = event else { return None };
        Some(match Action::from_code(code)? {
            Action::Step(Side::Left) => "ArrowLeft",
            Action::Step(Side::Right) => "ArrowRight",
            Action::Turn(Turn::Clockwise) => "KeyX",
            Action::Turn(Turn::Counter) => "KeyZ",
            Action::Turn(Turn::Half) => "KeyA",
            _ => "Space",
        })
    };
    run.replay().events().iter().filter_map(key).collect()
}

fn traced() -> Browser {
    // Without `-*` every default category is traced too, which is more work than the page's own.
    Browser::traced("-*,disabled-by-default-devtools.timeline")
}

fn slowed(address: &str, slowdown: u32) -> Browser {
    let browser = traced();
    browser.play(address);
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": slowdown }));
    browser
}

/// Has the page press those keys from so many milliseconds on, and gives the frames of that.
fn frames_of_keys(browser: &Browser, keys: &[&str], from: Millis) -> Vec<f64> {
    browser.eval(&format!(
        "{}.forEach((code, at) => setTimeout(() => ['keydown', 'keyup'].forEach((type) =>
            document.body.dispatchEvent(new KeyboardEvent(type, {{ code, bubbles: true, cancelable: true }}))
         ), {from} + (at + 1) * {KEY_MILLIS}))",
        json!(keys)
    ));
    // Asking the page whether it is done would be work for the page.
    std::thread::sleep(Duration::from_millis(u64::from(from) + KEY_MILLIS * keys.len() as u64));
    browser.until("+$('[data-lines]').textContent >= 40");
    let frames = work_by_frame(&browser.trace());
    if frames.len() < keys.len() {
        println!("The next row is not valid: the trace is cut short, or the machine is too busy.");
    }
    frames
}

fn frames(slowdown: u32) -> Vec<f64> {
    let browser = slowed("blocks/?mode=sprint&seed=bench", slowdown);
    // A real key, which lets the page make sound.
    browser.keys("q");
    browser.trace();
    browser.eval("$('[data-action=start]').click()");
    frames_of_keys(&browser, &keys_for(new_run("sprint")), COUNTDOWN)
}

/// The same keys, beside seven scripts that place three pieces a second each.
fn versus_frames(slowdown: u32) -> Vec<f64> {
    let browser = traced();
    browser.open("room/?game=blocks&match=versus");
    browser.act("make-room");
    let code = browser.attribute("[data-room]", "data-room");
    let arcade = browser.arcade.as_ref().unwrap();
    let mut seats: Vec<_> =
        (0..7).map(|at| arcade.player(&format!("상대 {at}")).sit(&code)).collect();
    browser.find("[data-seat='8']");
    // Its keys are blind to the grey rows, and would not outlast all of them.
    for share in ["50%", "25%"] {
        browser.click("[data-seat='1'] [data-action=handicap]");
        browser.until(&format!("$('[data-seat]').innerText.includes('{share}')"));
    }
    browser.act("start");
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": slowdown }));
    browser.keys("q");
    // Paces that differ a little keep the rivals out of step with each other.
    let page = |(seat, pace): (&mut Seat, _)| {
        Page::new(&seat.until_phase("play").to_string(), pace, Choices::default())
    };
    let pages: Vec<_> = seats.iter_mut().zip((315..).step_by(6)).map(page).collect();
    let keys = keys_for(pages[0].game.run().clone());
    for (seat, page) in seats.into_iter().zip(pages) {
        std::thread::spawn(|| play_rival(seat, page));
    }
    browser.await_phase("play");
    browser.trace();
    let frames = frames_of_keys(&browser, &keys, 0);
    assert_eq!(browser.count("[data-rival]:not([data-out])"), 7);
    frames
}

/// Until its server is gone.
fn play_rival(mut seat: Seat, mut page: Page) -> Option<()> {
    let began = Instant::now();
    seat.0.get_ref().set_nonblocking(true).ok()?;
    loop {
        std::thread::sleep(Duration::from_millis(50));
        let now = began.elapsed().as_millis() as Millis;
        while let Ok(frame) = seat.0.read() {
            page.hear(frame.to_text().ok()?, now);
        }
        page.play(now);
        seat.try_send(&page.unsent(now)?)?;
    }
}

/// What any game would cost here: one square moves on a canvas like the well's, and a number counts.
fn bare_frames(slowdown: u32) -> Vec<f64> {
    let browser = slowed("blocks/", slowdown);
    browser.close_page();
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": slowdown }));
    browser.trace();
    browser.eval(
        "new Promise((done) => {
            document.body.innerHTML = '<p></p><canvas width=300 height=720></canvas>';
            const pen = $('canvas').getContext('2d');
            const draw = (frame) => {
                pen.clearRect(0, 0, 300, 720);
                pen.fillRect(0, frame % 690, 30, 30);
                $('p').textContent = frame;
                frame < 1000 ? requestAnimationFrame(() => draw(frame + 1)) : done(true);
            };
            draw(0);
        })",
    );
    work_by_frame(&browser.trace())
}

/// To and fro over the whole replay, each with the frame that shows it.
fn seeks(slowdown: u32) -> Vec<f64> {
    let mut run = new_run("classic");
    player::play(&mut run, 120, |run| run.now() >= HALF_AN_HOUR);
    assert!(run.now() >= HALF_AN_HOUR);
    let browser = slowed(&format!("blocks/?at=0#{}", run.replay().to_fragment()), slowdown);
    browser.trace();
    for turn in 1..=100 {
        let to = HALF_AN_HOUR / 100 * (turn * 61 % 101);
        browser.eval(&format!(
            "Object.assign($('[data-seek]'), {{ value: {to} }}).dispatchEvent(new Event('input')),
             new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        ));
    }
    work_by_frame(&browser.trace())
}

/// A frame's work is every task of the main thread since the last one that committed a frame:
/// events, timers, script, style, layout and paint.
fn work_by_frame(trace: &[Value]) -> Vec<f64> {
    let micros = |event: &Value, field: &str| event[field].as_f64().unwrap_or(0.0);
    let named = |name: &str| {
        let mut events: Vec<_> = trace.iter().filter(|event| event["name"] == name).collect();
        events.sort_by(|a, b| micros(a, "ts").total_cmp(&micros(b, "ts")));
        events
    };
    let commits = named("Commit");
    let main = commits[commits.len() / 2];
    let is_main = |event: &&Value| event["pid"] == main["pid"] && event["tid"] == main["tid"];
    let mut tasks = named("RunTask").into_iter().filter(is_main).peekable();
    let frame = |commit: &Value| {
        let own =
            std::iter::from_fn(|| tasks.next_if(|task| micros(task, "ts") <= micros(commit, "ts")));
        own.map(|task| micros(task, "tdur")).sum::<f64>() / 1000.0
    };
    commits.into_iter().filter(is_main).map(frame).collect()
}
