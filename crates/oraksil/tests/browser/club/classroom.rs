//! A lesson from start to end, with a profile for each person.

use serde_json::json;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE, over_plain_http};
use crate::support::postgres::Postgres;
use crate::support::{self, Arcade};

/// The teacher is at the first node, and the pupils at the last.
fn hold_a_lesson(nodes: &[Arcade]) {
    let teacher = Browser::visiting(&nodes[0].url);
    teacher.make_club("3학년 2반");
    let (code, link) = (teacher.text("[data-code]"), teacher.attribute("[data-link]", "data-link"));
    teacher.act("new-round");
    teacher.open_unsealed();
    teacher.find("[data-round][data-open]");
    teacher.click(".title [data-action=projector]");
    teacher.find("html[data-projector] .qr");
    teacher.eval("window.loaded = 'once'");

    let school = over_plain_http(&nodes[nodes.len() - 1].url);
    let [scanner, typist] = [(); 2].map(|()| Browser::visiting(&school));
    scanner.resize(PHONE);
    scanner.open(&link.replace(&nodes[0].url, ""));
    assert_eq!(
        (scanner.text(".club-name"), scanner.eval("isSecureContext")),
        ("3학년 2반".into(), json!(false))
    );
    scanner.join("하늘");
    typist.open("club/");
    typist.fill("[name=code]", &code.to_lowercase());
    typist.act("find-club");
    typist.join("<b>바다</b>");

    let seed = scanner.enter_round();
    teacher.until("$('[data-standing]')?.textContent.includes('Playing')");
    scanner.win(&seed, 3);
    assert_eq!(scanner.ranking("counted"), "It counts · No. 1 in the round");
    assert!(scanner.fits_every_screen());
    assert_eq!(typist.enter_round(), seed);
    typist.win(&seed, 2);
    teacher.until("$('.foot p').textContent === '2 of 2 finished'");
    teacher.await_standings(json!(["<b>바다</b>", "하늘"]));
    assert_eq!(
        teacher.eval("$$('[data-standing] .score b').map((b) => b.textContent)"),
        json!(["2 tries", "3 tries"])
    );
    assert_eq!(teacher.eval("window.loaded"), "once");
    assert!(teacher.fits());

    scanner.act("standings");
    scanner.await_standings(json!(["<b>바다</b>", "하늘"]));
    assert_eq!(scanner.count("[data-action=play], [data-action=watch]"), 0);
    teacher.act("close-round");
    teacher.act("confirm");
    scanner.until("$$('[data-action=watch]').length === 2");
    assert_eq!(support::verify(&scanner.attribute("[data-action=watch]", "href"))["score"], 2);
}

#[test]
fn a_projector_shows_two_pupils_without_a_reload_on_sqlite() {
    hold_a_lesson(&[Arcade::start()]);
}

#[test]
fn a_projector_shows_two_pupils_of_another_node_on_postgres() {
    let database = Postgres::shared().database();
    let under_a_sub_path =
        |()| Arcade::run(support::serve(&database).args(["--base-path", "/a/b"]));
    hold_a_lesson(&[(); 2].map(under_a_sub_path));
}

#[test]
fn a_class_opens_on_its_qr_code_and_a_whole_class_fits_the_wall() {
    let folder = tempfile::tempdir().unwrap();
    let database = format!("sqlite://{}", folder.path().join("class.db").display());
    let mut class = support::oraksil();
    let arcade = Arcade::run(class.args([
        "class",
        "--no-open",
        "--listen",
        "127.0.0.1:0",
        "--database",
        &database,
    ]));
    let teacher = with_axe(Browser::visiting(&arcade.url));
    // Whatever network this machine has, the page is told of two addresses on it.
    teacher.before_load(
        "const real = fetch;
         window.fetch = async (url, ...rest) => !String(url).endsWith('v1/server') ? real(url, ...rest)
            : Response.json({ ...await (await real(url)).json(), addresses: ['http://a.test:1/', 'http://b.test:1/'] });",
    );
    teacher.open("club/#class");
    assert!(teacher.text("[data-trouble]").contains("firewall"));
    let code = teacher.text("[data-code]").replace(' ', "");
    assert_eq!(
        teacher.attribute("[data-link]", "data-link"),
        format!("http://a.test:1/club/#join={code}")
    );
    teacher.click("[data-trouble] button");
    assert_eq!(
        teacher.attribute("[data-link]", "data-link"),
        format!("http://b.test:1/club/#join={code}")
    );
    audit(&teacher, "a new club");
    teacher.open("club/#class");
    assert_eq!(
        teacher.text("[data-code]").replace(' ', ""),
        code,
        "it is the same club the next time"
    );

    teacher.click("[data-action=projector]");
    teacher.find(".wall [data-trouble]");
    let pupils: Vec<_> = (1..=40).map(|number| arcade.player(&format!("학생 {number}"))).collect();
    pupils.iter().for_each(|pupil| drop(pupil.accept(&code).is(200)));
    teacher.until("$$('[data-member]').length === 41 && !$('[data-trouble]')");
    teacher.act("new-round");
    audit(&teacher, "a new round");
    teacher.open_unsealed();
    let round = format!("clubs/1/rounds/{}", teacher.attribute("[data-round]", "data-round"));
    pupils
        .iter()
        .zip((1..=10).cycle())
        .for_each(|(pupil, tries)| drop(pupil.play_round(&round, tries).is(201)));
    teacher.find("[data-standing='40']");
    assert!(teacher.fits());
    assert_eq!(teacher.eval("$('.screen').scrollHeight <= $('.screen').clientHeight"), true);
    audit(&teacher, "the projector");

    teacher.act("top");
    teacher.reload();
    teacher.await_standings(json!(["학생 1", "학생 11", "학생 21", "학생 31", "학생 2"]));
}

#[test]
fn a_live_view_says_when_its_server_is_away_and_catches_up() {
    let postgres = Postgres::shared().database();
    let arcade = Arcade::run(&mut support::serve(&postgres));
    let teacher = Browser::visiting(&arcade.url);
    teacher.make_club("Office");
    let (address, code) =
        (arcade.url.split('/').nth(2).unwrap().to_owned(), teacher.text("[data-code]"));
    drop(arcade);
    teacher.find(".connection .warning");

    let arcade = Arcade::run(support::serve(&postgres).args(["--listen", &address]));
    arcade.player("late").accept(&code).is(200);
    teacher.until("$$('[data-member]').length === 2 && !$('.connection .warning')");
}
