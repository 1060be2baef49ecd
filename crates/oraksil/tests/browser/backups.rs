//! Backups of made-up histories, and the records page's way to take them in.

use std::path::Path;

use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Date, Game, GameId, Phase, Run, Setup, Variant};
use serde_json::json;

use crate::driver::Browser;
use crate::support;

/// The link of every golden replay that is played to its end.
pub fn finished_goldens() -> Vec<String> {
    let goldens = support::goldens().into_iter().filter(|one| one.line["outcome"] != "unfinished");
    let links: Vec<_> = goldens.map(|golden| golden.link).collect();
    assert!(!links.is_empty(), "no golden replay is finished");
    links
}

/// That day's sequence, lost at the first press.
pub fn lost_daily(date: Date) -> String {
    let setup = Setup::new(Variant::new(GameId::Sequence, "daily").unwrap(), date.into()).unwrap();
    let mut run = Run::<Sequence>::new(setup, &[]).unwrap();
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
    let pressed = Pad::all().map(|pad| {
        let mut run = run.clone();
        run.input(run.now(), pad).unwrap();
        run
    });
    let lost = pressed.into_iter().find(|run| run.game().phase() == Phase::Lost).unwrap();
    format!("sequence/#{}", lost.replay().to_fragment())
}

/// The games end a minute apart, from the start of 2026.
pub fn backup(links: &[String]) -> String {
    let line = |(at, link): (u64, _)| format!("{} {link}\n", 1_767_225_600_000 + at * 60_000);
    let lines: String = (0..).zip(links).map(line).collect();
    format!("Oraksil backup 1\n{lines}end {}\n", links.len())
}

/// Picks the file on the records page, and gives what the page then reports.
pub fn import_file(browser: &Browser, file: &Path) -> String {
    browser.find("[data-import]");
    browser.eval("$('[role=status]').replaceChildren()");
    let input = json!({ "expression": "document.querySelector('[data-import]')" });
    let input = browser.cdp("Runtime.evaluate", input)["result"]["objectId"].clone();
    browser.cdp("DOM.setFileInputFiles", json!({ "files": [file], "objectId": input }));
    // A long import is waited for as long as it moves on.
    loop {
        let (status, report) = ("$('[role=status]').textContent", "$('.report').textContent");
        let before = browser.eval(report);
        let now = browser.until(&format!("{status} || ({report} !== {before} && '')"));
        if now != "" {
            return now.as_str().unwrap().to_owned();
        }
    }
}

pub fn import(browser: &Browser, bytes: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    import_file(browser, file.path())
}
