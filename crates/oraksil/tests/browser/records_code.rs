//! The records code: a new device shows every figure that the old one did.

use oraksil_rules::Date;
use serde_json::{Value, json};

use crate::backups::{backup, finished_goldens, import, lost_daily};
use crate::baseball::{guess, secret};
use crate::driver::Browser;
use crate::records::exported;
use crate::support::play;

/// Every panel of figures, for all games together and for each variant of each. The coach's
/// ratings are made from replays, and come later.
const PANELS: &str = "$$('.tabs button').flatMap((tab) => {
    tab.click();
    const menu = $('[data-variant]');
    return (menu ? [...menu.options].map(({ value }) => value) : ['all']).map((value) => {
        if (menu) Object.assign(menu, { value }).dispatchEvent(new Event('change'));
        const panels = $$('.panels > :not(.list, .skill, :has(.skills))');
        const lines = $$('.plot path').map((path) => path.getAttribute('d'));
        return [value, ...panels.map((panel) => panel.textContent), ...lines].join(' | ');
    });
})";

/// It ends on the records page.
fn every_figure(browser: &Browser) -> Vec<Value> {
    browser.open("");
    browser.find("[data-progress]");
    let lobby = browser.eval("$$('.cabinet .best, .today').map((part) => part.textContent)");
    browser.open("records/");
    let list = browser.until("$('[data-record]') && $('.list').textContent");
    let panels = browser.eval(PANELS).as_array().unwrap().clone();
    assert!(panels.len() > 30, "{panels:?}");
    // The list is still following those choices, and would move what is clicked next.
    browser.open("records/");
    browser.find("[data-record]");
    panels.into_iter().chain([lobby, list]).collect()
}

#[track_caller]
fn assert_shows(browser: &Browser, expected: &[Value]) {
    let shown = every_figure(browser);
    shown.iter().zip(expected).for_each(|(shown, expected)| assert_eq!(shown, expected));
    assert_eq!(shown.len(), expected.len());
}

fn paste(browser: &Browser, code: &str) -> String {
    // The list above it may still be growing, so a click at its place could miss.
    browser.until("$('[data-action=paste]').click(), true");
    browser.eval(&format!("void ($('[data-code]').value = {code:?})"));
    browser.eval("$('[role=status]').replaceChildren()");
    browser.act("confirm");
    browser.text("[role=status]:not(:empty)")
}

/// Baseball with a streak of three at its end, dailies with a repeat, and then more of every mode
/// than a code has room for the replays of.
fn history() -> Vec<String> {
    let tries = [4, 5, 6, 7, 8, 11, 3, 11, 9, 2, 6];
    let baseball = tries.map(|tries| play::baseball("digits=3", "streak", tries));
    let dailies = [6, 7, 7, 8].map(|day| lost_daily(Date::new(2026, 3, day).unwrap()));
    let goldens = finished_goldens();
    let is_blocks = |link: &&String| link.starts_with("blocks");
    let blocks = goldens.iter().filter(is_blocks).cycle().take(200).cloned();
    goldens.iter().cloned().chain(baseball).chain(dailies).chain(blocks).collect()
}

#[test]
fn every_figure_is_equal_on_the_new_device_whatever_is_played_or_imported_after() {
    let (old, games) = (Browser::new(), history());
    let (file, count) = (backup(&games), games.len());
    old.open("records/");
    import(&old, &file);
    let figures = every_figure(&old);
    old.act("code");
    let code = old.until("$('[data-code]')?.value").as_str().unwrap().to_owned();

    let new = Browser::visiting(&old.base);
    new.open("records/");
    assert!(paste(&new, &code).starts_with("Added "));
    assert_shows(&new, &figures);
    assert_eq!(paste(&new, &code), format!("Added 0 games. Already here: {count}."));

    // The oldest games came without their replays.
    let bare = count - code.matches("#r=").count();
    assert!(bare > 0);
    new.open("records/?game=baseball&variant=baseball%3Fmode%3Dclassic%26digits%3D3");
    new.find("[data-record]");
    let links = "[$$('[data-record]').find((row) => row.querySelector('.best')), $('[data-record]:last-child')]
        .map((row) => row.querySelectorAll('a').length)";
    assert_eq!(new.eval(links), json!([2, 0]), "the best keeps its replay");
    assert!(new.text("[data-left-out]").contains("that a code brought without the moves"));

    new.play("baseball/?digits=3&seed=on");
    guess(&new, secret("on", 3));
    assert!(new.text(".standing:not(:empty)").ends_with("4 wins in a row"));
    let played_on = every_figure(&new);
    assert_ne!(played_on, figures);

    // Its own backup has every game, and takes no replay from the old device.
    old.open("records/");
    assert_eq!(import(&old, exported(&new)), format!("Added 1 game. Already here: {count}."));
    assert_shows(&old, &played_on);
    let whole = exported(&old);
    assert_eq!(whole.matches("#r=").count(), count + 1);

    let report = format!("Added 0 games. Already here: {count}. Replays restored: {bare}.");
    assert_eq!(import(&new, &file), report);
    assert_shows(&new, &played_on);
    assert_eq!(exported(&new), whole);
    let skill = |browser: &Browser| {
        browser.open("records/?game=baseball&variant=baseball%3Fmode%3Dclassic%26digits%3D3");
        browser.find("[data-trend]");
        browser.text("[data-skill]")
    };
    assert_eq!(skill(&new), skill(&old));
}
