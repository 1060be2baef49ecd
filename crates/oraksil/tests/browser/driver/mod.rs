//! A browser with a fresh profile, driven step by step. Whatever reads the page waits for it.

mod faults;
mod launch;
mod tabs;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use thirtyfour::prelude::*;
use tokio::runtime::Runtime;

use crate::support::{self, Arcade, PATIENCE, Process, deadline};
#[allow(unused_imports, reason = "not for benchmarks")]
pub use faults::fault_watcher;

/// What every expression may use. A check of `every` element fails where there is none.
const PRELUDE: &str = "
    class Found extends Array { every(test) { return this.length > 0 && super.every(test); } }
    const $ = (s) => document.querySelector(s), $$ = (s) => Found.from(document.querySelectorAll(s));";

pub const PHONE: (u32, u32) = (360, 640);
pub const DESKTOP: (u32, u32) = (1280, 800);

pub struct Browser {
    /// What relative addresses are opened against.
    pub base: String,
    pub arcade: Option<Arcade>,
    driver: WebDriver,
    runtime: Runtime,
    /// The faults of any other browser are collected by its relay.
    is_chromium: bool,
    emulation: Mutex<tabs::Emulation>,
    _processes: Vec<Process>,
}

impl Browser {
    /// Loads a path of the site, or a whole address.
    pub fn open(&self, address: &str) {
        let base = if address.contains("://") { "" } else { &self.base };
        // An address that differs only in its fragment would not load.
        if address.contains('#') {
            self.close_page();
        }
        self.runtime.block_on(self.driver.goto(format!("{base}{address}"))).unwrap();
    }

    pub fn close_page(&self) {
        self.runtime.block_on(self.driver.goto("about:blank")).unwrap();
    }

    /// Opens a game or a replay, and waits until it takes input.
    pub fn play(&self, address: &str) {
        self.open(address);
        self.find("main[data-phase]");
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.driver.refresh()).unwrap();
    }

    /// Not by a script, which the driver runs again if its page goes away under it.
    pub fn back(&self) {
        self.runtime.block_on(self.driver.back()).unwrap();
    }

    /// The value of a JavaScript expression, in which `$` and `$$` select one element and all.
    pub fn eval(&self, expression: &str) -> Value {
        self.try_eval(expression).unwrap_or_else(|error| panic!("{expression}: {error}"))
    }

    fn try_eval(&self, expression: &str) -> WebDriverResult<Value> {
        deadline::check();
        let script = format!("{PRELUDE} return ({expression});");
        Ok(self.runtime.block_on(self.driver.execute(script, []))?.json().clone())
    }

    /// Waits until the expression is neither null nor false, and gives its value.
    #[track_caller]
    pub fn until(&self, expression: &str) -> Value {
        let start = Instant::now();
        loop {
            match self.try_eval(expression) {
                Ok(value) if !matches!(value, Value::Null | Value::Bool(false)) => return value,
                last if start.elapsed() > PATIENCE => {
                    let page = self
                        .try_eval("[window.faults, document.body.innerText]")
                        .unwrap_or_default();
                    panic!("waited in vain for {expression}\nlast: {last:?}\npage: {page}")
                }
                _ => std::thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    #[track_caller]
    pub fn find(&self, selector: &str) -> WebElement {
        self.until(&format!("$({selector:?}) !== null"));
        self.runtime.block_on(self.driver.find(By::Css(selector))).unwrap()
    }

    pub fn count(&self, selector: &str) -> usize {
        self.eval(&format!("$$({selector:?}).length")).as_u64().unwrap() as usize
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.until(&format!("$({selector:?})?.textContent")).as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> String {
        self.until(&format!("$({selector:?})?.getAttribute({name:?})")).as_str().unwrap().to_owned()
    }

    pub fn phase(&self) -> String {
        self.attribute("main", "data-phase")
    }

    #[track_caller]
    pub fn await_phase(&self, phase: &str) {
        self.until(&format!("$('main').dataset.phase === {phase:?}"));
    }

    pub fn status(&self) -> String {
        self.text("[role=status]")
    }

    /// The middle of an element, once it is at rest and nothing lies over it.
    #[track_caller]
    pub fn middle(&self, selector: &str) -> (f64, f64) {
        let point = self.until(&format!(
            "(() => {{
                const element = $({selector:?});
                element.scrollIntoView({{ block: 'nearest' }});
                const isMoving = (move) => move.playState === 'running' && move.effect.target !== element
                    && move.effect.target.contains(element);
                if (document.getAnimations().some(isMoving)) return null;
                const {{ x, y, width, height }} = element.getBoundingClientRect();
                const point = [x + width / 2, y + height / 2];
                return element.contains(document.elementFromPoint(...point)) && point;
            }})()"
        ));
        (point[0].as_f64().unwrap(), point[1].as_f64().unwrap())
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        let (x, y) = self.middle(selector);
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.cdp("Input.dispatchMouseEvent", event);
        }
    }

    /// A slower click, that every browser has.
    #[track_caller]
    pub fn click_anywhere(&self, selector: &str) {
        self.middle(selector);
        self.runtime.block_on(self.find(selector).click()).unwrap();
    }

    /// Clicks `[data-action=NAME]`.
    #[track_caller]
    pub fn act(&self, name: &str) {
        self.click(&format!("[data-action={name}]"));
    }

    #[track_caller]
    pub fn tap(&self, selector: &str) {
        let (x, y) = self.middle(selector);
        self.touch("touchStart", &[(x, y)]);
        self.touch("touchEnd", &[]);
    }

    /// `kind` is `touchStart`, `touchMove` or `touchEnd`.
    pub fn touch(&self, kind: &str, fingers: &[(f64, f64)]) {
        let points =
            fingers.iter().enumerate().map(|(id, (x, y))| json!({ "id": id, "x": x, "y": y }));
        let points: Vec<_> = points.collect();
        self.cdp("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// Types into whatever has the focus. `thirtyfour::Key` has the keys without a letter.
    pub fn keys(&self, keys: impl Into<thirtyfour::TypingData>) {
        self.runtime.block_on(self.driver.action_chain().send_keys(keys).perform()).unwrap();
    }

    /// Chooses a file in an `input[type=file]`.
    pub fn pick_file(&self, selector: &str, file: &std::path::Path) {
        let input = self.find(selector);
        self.runtime.block_on(input.send_keys(file.display().to_string())).unwrap();
    }

    /// Puts a text in a field, in the place of what it held.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.until(&format!("($({selector:?}).focus(), $({selector:?}).select(), true)"));
        self.cdp("Input.insertText", json!({ "text": text }));
    }

    /// The name and the text of the file that a click saves.
    #[track_caller]
    pub fn download(&self, selector: &str) -> (String, String) {
        let folder = tempfile::tempdir().unwrap();
        let downloads = json!({ "behavior": "allow", "downloadPath": folder.path() });
        self.cdp("Browser.setDownloadBehavior", downloads);
        self.click(selector);
        support::until("the download", || {
            let file = folder.path().read_dir().unwrap().next()?.ok()?;
            let (name, text) =
                (file.file_name().into_string().ok()?, std::fs::read_to_string(file.path()).ok()?);
            // The browser gives the file its name once it is whole.
            (!name.starts_with('.') && !name.ends_with("download") && !text.is_empty())
                .then_some((name, text))
        })
    }

    pub fn set_offline(&self, is_offline: bool) {
        self.cdp("Network.enable", json!({}));
        let conditions = json!({ "offline": is_offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
        self.cdp("Network.emulateNetworkConditions", conditions);
    }

    /// A command of the Chrome DevTools Protocol.
    pub fn cdp(&self, method: &str, parameters: Value) -> Value {
        let answer = self.runtime.block_on(self.driver.cdp().send_raw(method, parameters));
        answer.unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// Runs a script at the start of every later page, before the page's own.
    pub fn before_load(&self, script: &str) {
        self.emulation.lock().unwrap().scripts.push(script.to_owned());
        self.add_script(script);
    }

    fn add_script(&self, script: &str) {
        self.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// From the next page on, `travel(MOMENT)` sets the device's clock, which starts at `moment`.
    pub fn set_clock(&self, zone: &str, moment: &str) {
        self.cdp("Emulation.setTimezoneOverride", json!({ "timezoneId": zone }));
        self.before_load(&format!(
            "{{
                const Real = window.RealDate ??= Date;
                let ahead;
                window.travel = (moment) => ahead = Real.parse(moment) - Real.now();
                window.Date = class extends Real {{
                    constructor(...given) {{ super(...(given.length ? given : [Real.now() + ahead])); }}
                    static now() {{ return Real.now() + ahead; }}
                }};
                travel({moment:?});
            }}"
        ));
    }

    /// A narrow screen is also one that is touched.
    pub fn resize(&self, (width, height): (u32, u32)) {
        self.emulation.lock().unwrap().screen = (width, height);
        let is_phone = width.min(height) < 500;
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone });
        self.cdp("Emulation.setDeviceMetricsOverride", screen);
        self.cdp(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": is_phone, "maxTouchPoints": 5 }),
        );
    }

    /// Tells the page that its tab was hidden, or shown again.
    pub fn set_hidden(&self, hidden: bool) {
        self.eval(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }}),
             document.dispatchEvent(new Event('visibilitychange'))"
        ));
    }

    pub fn replay_link(&self) -> String {
        self.until("$('a[data-replay]')?.href").as_str().unwrap().to_owned()
    }

    /// What `oraksil verify` makes of the finished game, whose outcome must be the page's.
    pub fn verified(&self) -> Value {
        let line = support::verify(&self.replay_link());
        assert_eq!(line["outcome"], self.phase());
        assert_eq!(line["game"], self.attribute("main", "data-game"));
        line
    }

    /// Whether the whole page is in view, with nothing to scroll to.
    pub fn fits(&self) -> bool {
        self.until("document.getAnimations().every((move) => move.animationName !== 'rise')");
        let fits = "[document.documentElement, $('main')].every((box) =>
            box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)";
        self.eval(fits) == true
    }

    /// Whether it [`fits`](Self::fits) a desktop, and a phone on its side, short and whole. It
    /// leaves the screen a [`PHONE`].
    pub fn fits_every_screen(&self) -> bool {
        [DESKTOP, (640, 360), (360, 520), PHONE].into_iter().all(|screen| {
            self.resize(screen);
            // A board is measured in the frame after the screen has changed.
            self.eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
            self.fits()
        })
    }
}

/// The same server under a name that the browser does not trust, as on a school's network: plain
/// HTTP, with no service worker, clipboard or brotli.
pub fn over_plain_http(url: &str) -> String {
    url.replace("127.0.0.1", "arcade.test")
}

/// The viewer opens a replay only if wasm takes its every input, and ends it at the millisecond
/// that the native rules did.
pub fn goldens_play_in_wasm(game: &str) {
    let (goldens, browser) = (support::goldens_of(game), Browser::new());
    // Later than every daily among them, whose replay would otherwise ask before it shows.
    browser.set_clock("UTC", "2030-01-01T12:00:00Z");
    for support::Golden { link, line } in goldens {
        browser.play(&link.replace('#', &format!("?at={}#", line["millis"])));
        assert_eq!(browser.phase().replace("paused", "unfinished"), line["outcome"], "{link}");
    }
}
