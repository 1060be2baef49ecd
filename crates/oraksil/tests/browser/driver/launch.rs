//! A browser's start and its end.

use std::process::{Command, Stdio};
use std::sync::Mutex;

use serde_json::{Value, json};
use thirtyfour::prelude::*;

use super::{Browser, DESKTOP};
use crate::support::{self, Arcade, Process};

impl Browser {
    /// With a server of its own, at a page of it that takes input.
    pub fn at(path: &str) -> Self {
        let browser = Self::new();
        browser.play(path);
        browser
    }

    pub fn new() -> Self {
        Self::serving(capabilities())
    }

    /// One that keeps the pages that it leaves, for Back, as a browser with a screen does.
    pub fn with_back_forward_cache() -> Self {
        let mut wanted = json!(capabilities());
        wanted["goog:chromeOptions"]["args"]
            .as_array_mut()
            .unwrap()
            .push("--enable-bfcache".into());
        Self::serving(serde_json::from_value(wanted).unwrap())
    }

    /// One that records the DevTools trace events of those categories.
    #[allow(dead_code, reason = "for benchmarks")]
    pub fn traced(categories: &str) -> Self {
        let mut wanted = json!(capabilities());
        wanted["goog:loggingPrefs"] = json!({ "performance": "ALL" });
        wanted["goog:chromeOptions"]["perfLoggingPrefs"] =
            json!({ "enableNetwork": false, "enablePage": false, "traceCategories": categories });
        Self::serving(serde_json::from_value(wanted).unwrap())
    }

    /// The trace events since the last call.
    #[allow(dead_code, reason = "for benchmarks")]
    pub fn trace(&self) -> Vec<Value> {
        let log = || self.runtime.block_on(self.driver.get_log("performance")).unwrap();
        // The driver answers every second time with nothing, and keeps those events for the next.
        let log = [log(), log()];
        let entries =
            log.iter().flatten().map(|entry| serde_json::from_str::<Value>(&entry.message));
        entries.map(|entry| entry.unwrap()["message"]["params"].take()).collect()
    }

    fn serving(wanted: Capabilities) -> Self {
        let arcade = Arcade::start();
        let mut browser = Self::chromium(&arcade.url, wanted);
        browser.arcade = Some(arcade);
        browser
    }

    pub fn visiting(base: &str) -> Self {
        Self::chromium(base, capabilities())
    }

    fn chromium(base: &str, wanted: Capabilities) -> Self {
        let port = |line: &str| Some(line.split("successfully on port ").nth(1)?.replace('.', ""));
        // It calls every browser that is closed under it a severe error.
        let mut chromedriver = Command::new("chromedriver");
        chromedriver.arg("--port=0").stderr(Stdio::null());
        // It takes a free IPv6 port, and ends if that one is in use on IPv4.
        let (chromedriver, port) =
            support::until("chromedriver", || Process::try_start(&mut chromedriver, port));
        let mut browser = Self::attach(base, &port, wanted, vec![chromedriver]);
        browser.is_chromium = true;
        browser.resize(DESKTOP);
        browser.watch_for_faults();
        browser
    }

    /// Any browser, by the port of its WebDriver. Only Chromium has what needs [`Self::cdp`].
    pub fn attach(base: &str, port: &str, wanted: Capabilities, processes: Vec<Process>) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let session = WebDriver::new(format!("http://127.0.0.1:{port}"), wanted);
        let driver = runtime.block_on(session.into_future()).unwrap();
        Self {
            base: base.to_owned(),
            arcade: None,
            driver,
            runtime,
            is_chromium: false,
            emulation: Mutex::default(),
            _processes: processes,
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let is_judged = self.is_chromium && !std::thread::panicking();
        let faults = if is_judged { self.take_faults() } else { Vec::new() };
        // Its driver would end only the script that Debian starts Chromium with.
        let _ = self.runtime.block_on(self.driver.cdp().send_raw("Browser.close", json!({})));
        let _ = self.runtime.block_on(self.driver.clone().quit());
        assert!(faults.is_empty(), "the pages had faults: {faults:?}");
    }
}

fn capabilities() -> Capabilities {
    let mut arguments = vec![
        "--headless=new",
        "--lang=en-US",
        "--mute-audio",
        "--disable-gpu",
        // Fewer processes to start, which is a quarter of a short test's time.
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2",
        "--disable-audio-output",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--no-proxy-server",
        "--host-resolver-rules=MAP arcade.test 127.0.0.1",
    ];
    // Chromium has no sandbox for root, and will not start unless told so.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        arguments.push("--no-sandbox");
    }
    let mut capabilities = DesiredCapabilities::chrome();
    // The same engine without a browser's own interface, which takes most of the time of a start.
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut shells = std::env::split_paths(&path).map(|dir| dir.join("chromium-headless-shell"));
    if let Some(shell) = shells.find(|shell| shell.exists()) {
        capabilities.set_binary(shell.to_str().unwrap()).unwrap();
    }
    for argument in arguments {
        capabilities.add_arg(argument).unwrap();
    }
    capabilities.into()
}
