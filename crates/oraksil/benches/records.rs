//! What a long history costs in Chromium: the records page, the lobby, and a game's start.
#![allow(clippy::unwrap_used)]

// The tests' own helpers, of which this needs only a part.
#[path = "../tests/browser/backups.rs"]
mod backups;
#[allow(dead_code)]
#[path = "../tests/browser/driver/mod.rs"]
mod driver;
#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use oraksil_rules::Date;

use driver::Browser;

const RUNS: usize = 7;
/// Each page, with what is there once it can be used.
const PAGES: [(&str, &str); 3] =
    [("records/", "[data-record]"), ("", "[data-progress]"), ("sequence/", "main[data-phase]")];

/// Three years of dailies, and then every mode of every game in turn.
fn history(games: usize) -> String {
    let dates = (2023..2026).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..).map_while(move |day| Date::new(year, month, day)))
    });
    let links =
        dates.map(backups::lost_daily).chain(backups::finished_goldens().into_iter().cycle());
    backups::backup(&links.take(games).collect::<Vec<_>>())
}

/// The median of the milliseconds from asking for the page until it can be used.
fn time_to_use(browser: &Browser, (page, mark): (&str, &str)) -> u64 {
    let visit = |_| {
        browser.open(page);
        browser.until(&format!("seen[{mark:?}]")).as_f64().unwrap() as u64
    };
    let mut times: Vec<_> = (0..RUNS).map(visit).collect();
    times.sort_unstable();
    times[RUNS / 2]
}

fn main() {
    let row = |cells: [&str; 5]| println!("{}", cells.map(|cell| format!("{cell:>14}")).concat());
    row(["games stored", "import", "records page", "lobby", "game start"]);
    for games in [1, 10_000, 100_000] {
        let browser = Browser::new();
        browser.before_load(&format!(
            "window.seen = {{}};
             new MutationObserver(() => {{
                for (const mark of {:?}) if (document.querySelector(mark)) seen[mark] ??= performance.now();
             }}).observe(document, {{ subtree: true, childList: true, attributes: true }});",
            PAGES.map(|(_, mark)| mark)
        ));
        browser.open("records/");
        let (backup, start) = (history(games), Instant::now());
        let report = backups::import(&browser, backup);
        assert!(report.starts_with(&format!("Added {games} game")), "{report}");
        let import = format!("{:.1?}", start.elapsed());
        let [records, lobby, game] =
            PAGES.map(|page| format!("{} ms", time_to_use(&browser, page)));
        row([&games.to_string(), &import, &records, &lobby, &game]);
    }
}
