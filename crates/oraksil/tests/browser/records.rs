//! Finished games: filed by the recorder, shown on the records page, and moved by a backup.

use oraksil_rules::Rng;
use serde_json::{Value, json};

use crate::backups::{backup, finished_goldens, import, import_file};
use crate::driver::{Browser, PHONE};

/// Made by the first version. Later ones must open them, so they never change.
const BACKUP: &str = include_str!("../fixtures/records/backup-1.txt");
const CODE: &str = include_str!("../fixtures/records/code-1.txt");
const DATABASE: &str = include_str!("../fixtures/records/database-1.json");
const GAMES: usize = 46;

/// Starts the game of sequence that is on the page, and gives the first pad of its first two stages.
fn start(browser: &Browser) -> [u32; 2] {
    let seed =
        "new URLSearchParams(location.search).get('seed') ?? new Date().toLocaleDateString('sv')";
    let mut pads = Rng::new(browser.eval(seed).as_str().unwrap(), "pads");
    browser.act("start");
    [(); 2].map(|()| pads.below(9))
}

fn press(browser: &Browser, pad: u32) {
    browser.await_phase("play");
    browser.click(&format!("[data-pad='{}']", pad % 9));
}

/// Gives the pad that lost it.
pub fn lose(browser: &Browser) -> u32 {
    let wrong = (start(browser)[0] + 1) % 9;
    press(browser, wrong);
    browser.await_phase("lost");
    wrong
}

fn score_ten(browser: &Browser) {
    let [first, second] = start(browser);
    press(browser, first);
    press(browser, second + 1);
    browser.await_phase("lost");
}

fn standing(browser: &Browser) -> String {
    browser.text(".standing:not(:empty)")
}

#[track_caller]
fn await_figure(browser: &Browser, name: &str, value: &str) {
    browser.until(&format!("$('[data-figure={name}]')?.textContent === {value:?}"));
}

#[track_caller]
fn await_listed(browser: &Browser, count: usize) {
    browser.until(&format!("$$('[data-record]').length === {count}"));
}

/// Writes a database as an earlier visit would have left it.
fn plant(browser: &Browser, database: &Value) {
    browser.open("about/");
    browser.eval(&format!(
        "new Promise((done) => {{
            const {{ name, version, stores }} = {database};
            const request = indexedDB.open(name, version);
            request.onupgradeneeded = () => Object.entries(stores).forEach(([name, rows]) => {{
                const store = request.result.createObjectStore(name);
                Object.entries(rows).forEach(([key, value]) => store.put(value, key));
            }});
            request.onsuccess = () => done(request.result.close());
        }})"
    ));
}

pub fn exported(browser: &Browser) -> String {
    let (name, text) = browser.download("[data-action=export]");
    browser.until(&format!("$('.report').textContent.startsWith({name:?})"));
    assert!(name.starts_with("oraksil-") && name.ends_with(".txt"), "{name}");
    text
}

#[test]
fn a_best_is_celebrated_and_a_daily_counts_once() {
    let browser = Browser::new();
    browser.resize((360, 520));
    browser.play("sequence/?mode=daily");
    assert_eq!(
        browser.eval("performance.getEntries().some(({ name }) => /recorder/.test(name))"),
        false
    );
    lose(&browser);
    assert_eq!(standing(&browser), "1-day streak");
    browser.play("sequence/?mode=daily");
    assert!(browser.status().contains("practice"));
    score_ten(&browser);
    assert_eq!(standing(&browser), "Practice: today's is already done · 1-day streak");
    assert_eq!(browser.text("[data-best]"), "0");
    assert!(browser.fits());

    browser.play("sequence/?speed=fast&seed=best");
    assert_eq!(browser.text("[data-best]"), "–");
    score_ten(&browser);
    assert_eq!(standing(&browser).trim(), "New best!");
    assert_eq!(browser.text("[data-best]"), "10");
    browser.act("settings");
    browser.click("dialog [lang=ko]");
    assert_eq!(standing(&browser).trim(), "최고 기록!");

    browser.open("records/?lang=en");
    await_listed(&browser, 3);
    assert_eq!(
        browser.eval("$$('[data-record] .tag').map((tag) => tag.textContent)"),
        json!(["Best", "Practice", "Best"])
    );
    browser.click("[data-record] [data-action=delete]");
    browser.act("confirm");
    await_listed(&browser, 2);
    assert_eq!(browser.eval("document.activeElement.textContent"), "Past games");
    browser.act("watch");
    browser.find(".viewer");
    browser.play("sequence/?speed=fast&seed=best");
    assert_eq!(browser.text("[data-best]"), "–");
}

#[test]
fn two_windows_that_finish_at_once_and_one_closed_at_once_lose_nothing() {
    let browser = Browser::at("sequence/?speed=fast&seed=twin");
    let wrong = lose(&browser);
    browser.eval(
        // Three games with one first pad. In one mode they would be one game, and recorded once.
        "void (window.others = ['classic', 'growing', 'reverse']
            .map((mode) => open(`?speed=fast&seed=twin&mode=${mode}`, '', 'popup')))",
    );
    let all_in = |phase| {
        format!("others.every((other) => other.document.querySelector('[data-phase={phase}]'))")
    };
    browser.until(&all_in("ready"));
    browser.eval(
        "others.forEach((other) => other.document.querySelector('[data-action=start]').click())",
    );
    browser.until(&all_in("play"));
    browser.eval(&format!(
        "others.forEach((other) => other.document.querySelector('[data-pad=\"{wrong}\"]').click()), others.pop().close()"
    ));
    browser.until("others.every((other) => other.document.querySelector('.standing:not(:empty)'))");
    browser.open("records/");
    await_listed(&browser, 4);
}

#[test]
fn a_game_is_kept_by_whichever_storage_works() {
    let browser = Browser::new();
    // The address says what fails on that page.
    browser.before_load(
        "{
            const fails = (name) => location.search.includes(name);
            const refuse = (name) => () => { throw new DOMException('', name); };
            if (fails('local-full')) Storage.prototype.setItem = refuse('QuotaExceededError');
            if (fails('database-full')) IDBObjectStore.prototype.put = refuse('QuotaExceededError');
            if (fails('denied')) for (const name of ['localStorage', 'indexedDB'])
                Object.defineProperty(window, name, { get: refuse('SecurityError') });
            const { transaction } = IDBDatabase.prototype;
            let drops = fails('dropped') ? 2 : 0;
            IDBDatabase.prototype.transaction = function (...given) {
                if (drops-- > 0) this.close();
                return transaction.apply(this, given);
            };
        }",
    );
    // The recorder is done when it has found the standing, or has failed to.
    let cases =
        [("dropped", false), ("local-full", false), ("denied", true), ("database-full", true)];
    for (fault, fails) in cases {
        browser.play(&format!("sequence/?speed=fast&seed={fault}"));
        score_ten(&browser);
        browser.find(if fails { ".unsaved span" } else { ".standing:not(:empty)" });
        assert_eq!(browser.count(".unsaved span"), usize::from(fault != "dropped"), "{fault}");
    }
    browser.open("records/?denied");
    assert!(browser.text(".warning").contains("denies storage"));
    browser.open("records/?database-full");
    await_listed(&browser, 3);
    assert!(import(&browser, BACKUP).contains("storage is full"));
    browser.open("records/");
    await_listed(&browser, 3);
    assert_eq!(
        browser.eval("Object.keys(localStorage).filter((name) => /inbox/.test(name))"),
        json!([])
    );
}

#[test]
fn the_first_database_opens_and_its_backup_moves_to_a_fresh_profile() {
    let old = Browser::new();
    old.resize(PHONE);
    plant(&old, &serde_json::from_str(DATABASE).unwrap());
    old.open("records/");
    await_listed(&old, 20);
    old.act("older");
    old.act("older");
    await_listed(&old, GAMES - 40);
    old.click(".tabs [data-cabinet=baseball]");
    old.eval("$('[data-variant]').value = 'baseball?mode=classic', $('[data-variant]').dispatchEvent(new Event('change'))");
    old.reload();
    await_figure(&old, "won", "50%");
    await_figure(&old, "best", "4 tries");
    let spread = old.eval("$$('.spread td').map((cell) => cell.textContent).join('')");
    assert_eq!(spread, "0001001");
    let file = exported(&old);
    assert_eq!(file, BACKUP);

    let fresh = Browser::visiting(&old.base);
    fresh.open("records/");
    fresh.act("paste");
    fresh.eval(&format!("$('[data-code]').value = {CODE:?}"));
    fresh.act("confirm");
    let coded = CODE.matches("#r=").count();
    await_figure(&fresh, "played", &format!("{coded} games"));
    let merged = format!("Added {} games. Already here: {coded}.", GAMES - coded);
    assert_eq!(import(&fresh, format!("\u{feff}{file}").replace('\n', "\r\n")), merged);
    assert_eq!(import(&fresh, &file), format!("Added 0 games. Already here: {GAMES}."));
    assert_eq!(exported(&fresh), BACKUP);
    fresh.act("code");
    assert_eq!(fresh.until("$('[data-code]')?.value"), BACKUP.replace(' ', "").replace('\n', ";"));
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let browser = Browser::new();
    browser.open("records/");
    let cases = [
        (BACKUP[..BACKUP.len() - 30].to_owned(), "cut short"),
        ("name,score\nA,1\n".into(), "not an Oraksil backup"),
        (BACKUP.replace("backup 1", "backup 3"), "newer version"),
    ];
    for (text, cause) in cases {
        let report = import(&browser, text);
        assert!(report.contains(cause) && report.ends_with("Nothing was changed."), "{report}");
    }
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(500_000_001).unwrap();
    assert!(import_file(&browser, huge.path()).contains("500 MB"));
    browser.reload();
    browser.find(".nothing");

    let report = import(&browser, BACKUP.replacen("#r=A", "#r=B", 1));
    assert!(report.starts_with("Added 45 games.") && report.ends_with("1 (the first on line 2)."));
}

#[test]
fn a_damaged_summary_is_made_again_and_a_damaged_replay_is_set_aside() {
    let mut database: Value = serde_json::from_str(DATABASE).unwrap();
    let mut spoil = |store: &str, variant: &str, with: Value| {
        let mut rows = database["stores"][store].as_object_mut().unwrap().iter_mut();
        *rows.find(|(id, _)| id.starts_with(variant)).unwrap().1 = with;
    };
    spoil("summaries", "word?mode=classic", json!({ "not": "text" }));
    spoil("games", "blocks?mode=finesse", json!("1 blocks/#r=AQ"));
    database["stores"]["games"]["stray"] = json!(7);

    let browser = Browser::new();
    plant(&browser, &database);
    browser.open("records/");
    browser.until("$('.warning')?.textContent.startsWith('2 damaged records')");
    await_figure(&browser, "played", &format!("{} games", GAMES - 1));
    await_listed(&browser, 20);
    assert!(import(&browser, BACKUP).starts_with("Added 1 game."));
}

#[test]
fn only_a_game_that_can_be_won_is_listed_as_won() {
    let browser = Browser::new();
    browser.open("records/");
    import(&browser, backup(&finished_goldens()));
    for (variant, outcome) in [
        ("blocks?mode=practice", "Finished Practice"),
        ("blocks?mode=finesse", "Finished Practice"),
        ("pairs?mode=versus", "Finished"),
        ("word?mode=custom", "Won"),
    ] {
        let (game, mode) = variant.split_once('?').unwrap();
        browser.open(&format!("records/?game={game}"));
        browser.until(&format!(
            "Object.assign($('[data-variant]'), {{ value: $('option[value*={mode:?}]').value }})
                .dispatchEvent(new Event('change'))"
        ));
        browser.until("$('[data-record] .what').textContent.includes($('option:checked').text)");
        assert_eq!(browser.text("[data-record] .outcome").trim(), outcome, "{variant}");
    }
}
