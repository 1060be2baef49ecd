//! Clubs and boards with many members, namesakes and long replays.

use oraksil_rules::baseball::Baseball;
use serde_json::json;

use super::store::Store;
use crate::driver::Browser;
use crate::support::{Arcade, play, serve};

#[test]
fn a_club_page_follows_changes_alone_and_tells_namesakes_apart() {
    let browser = Browser::new();
    browser.before_load(
        "const real = fetch;
         window.heard = '';
         window.fetch = async (url, ...rest) => {
             const answer = await real(url, ...rest);
             if (answer.headers.get('content-type') === 'text/event-stream') {
                 const copy = answer.clone().body.pipeThrough(new TextDecoderStream());
                 copy.pipeTo(new WritableStream({ write: (text) => heard += text })).catch(() => {});
             }
             return answer;
         };",
    );
    let club = browser.join_new_club("하늘");
    browser.until("heard.includes('event: club')");
    let round = club.open_baseball();
    let [namesake, impostor] = ["하늘", "선생님"].map(|name| club.member(name).0);
    namesake.play_round(&round, 5).is(201);
    browser.await_standings(json!(["하늘 (2)"]));
    impostor.play_round(&round, 2).is(201);
    browser.await_standings(json!(["선생님 (2)", "하늘 (2)"]));

    assert_eq!(
        browser.eval("$$('[data-standing]').map((row) => row.dataset.standing)"),
        json!(["1", "2"])
    );
    assert_eq!(
        browser.eval("$$('[data-member] bdi').map((name) => name.textContent)"),
        json!(["선생님", "하늘", "하늘 (2)", "선생님 (2)"])
    );
    assert_eq!(browser.eval("heard.match(/event: club/g).length"), 1);
}

#[test]
fn a_replay_too_long_for_its_row_opens_from_the_board() {
    let store = Store::sqlite();
    let arcade = Arcade::run(serve(&store.url).args(["--base-path", "/a/b"]));
    arcade.player("하늘").score(2);
    let mut run = play::start::<Baseball>("mode=classic", "padded");
    (0..393_000).for_each(|_| run.pause(0).unwrap());
    let padded = play::finish_baseball(run, 2);
    store.sql(&format!("UPDATE results SET replay = '{padded}'"));

    let browser = Browser::visiting(&arcade.url);
    browser.open("boards/?game=baseball&mode=classic");
    assert!(browser.attribute("[data-action=watch]", "href").len() < 100);
    browser.act("watch");
    browser.find("main[data-game=baseball][data-phase]");
    assert!(browser.eval("location.href") == format!("{}{padded}", arcade.url));
    browser.back();
    browser.find("[data-board] [data-standing]");
}
