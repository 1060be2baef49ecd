//! A club's results as a workbook, and the files of a large club.

use serde_json::json;

use crate::store::Store;
use crate::support::workbook::Workbook;

on_both!(
    a_workbook_has_words_and_numbers_and_no_formula,
    downloads_under_way_hold_up_nobody,
    workbooks_under_way_hold_up_nobody_and_are_limited,
);

fn a_workbook_has_words_and_numbers_and_no_formula(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let round =
        club.open(json!({ "game": "baseball", "mode": "classic", "seconds": 60, "title": "007" }));
    club.member("=1+1").0.play_round(&round, 4).is(201);
    let sprint =
        club.open(json!({ "game": "blocks", "mode": "sprint", "rows": 20, "seconds": 60 }));
    store.sql("UPDATE results SET millis = 61250");

    let mut workbook = club.owner.workbook(&format!("{}/results.xlsx", club.path));
    let mut rows = workbook.rows(1);
    assert_eq!((rows.len(), &rows[0][3]), (3, &json!("설정")));
    assert!(rows[1].as_array_mut().unwrap().pop().unwrap().is_string(), "when it was received");
    assert_eq!(
        rows[1],
        json!([1, "007", "숫자 야구", "클래식", 1, "=1+1", "성공", 4, "번", 61.25, 1])
    );
    let xml = workbook.xml(1);
    assert!(xml.contains(r#"state="frozen""#) && xml.contains(r#"customWidth="1""#), "{xml}");

    let query = format!("lang=en&round={}", sprint.rsplit('/').next().unwrap());
    let rows = club.owner.workbook(&format!("{}/results.xlsx?{query}", club.path)).rows(1);
    assert_eq!(rows[1..], [json!([2, "Blocks", "Sprint · 20 rows", "=1+1", "absent", "s", 0])]);
    let csv = club.owner.get(&format!("{}/results.csv?{query}", club.path)).text;
    assert!(csv.contains(r#""2","","blocks","mode=sprint&rows=20","","'=1+1""#), "{csv}");
    assert!(csv.ends_with(",\"Blocks · Sprint · 20 rows\"\r\n"), "{csv}");
}

fn workbooks_under_way_hold_up_nobody_and_are_limited(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (pupil, _) = club.member("하늘");
    store.fill_club(298);
    store.sql(
        "WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 49)
         INSERT INTO rounds (club, variant, seed, opened, closes)
         SELECT 1, 'baseball?mode=classic', 'seed', 0, 1 FROM counter",
    );
    let last = club.open_baseball();

    let path = format!("{}/results.xlsx", club.path);
    let download = || club.owner.request("GET", &path).send().unwrap();
    // They are made one at a time, so at most the first few are done when the last is asked for.
    let mut taken = vec![download()];
    while taken.last().unwrap().status() == 200 && taken.len() < 20 {
        taken.push(download());
    }
    assert!(taken.len() > 8 && taken.last().unwrap().status() == 429, "{}", taken.len());
    pupil.play_round(&last, 4).is(201);

    let first = taken.into_iter().next().unwrap().bytes().unwrap();
    assert_eq!(Workbook::read(first.into()).rows(1).len(), 1 + 50 * 299);
    crate::support::until("a free place", || (download().status() == 200).then_some(()));
}

/// There are more of them than SQLite has readers, and each is far more than its socket holds.
fn downloads_under_way_hold_up_nobody(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (pupil, _) = club.member("하늘");
    store.fill_club(298);
    store.sql(&format!(
        "WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 49)
         INSERT INTO rounds (club, title, variant, seed, opened, closes)
         SELECT 1, '{}', 'baseball?mode=classic', 'seed', 0, 1 FROM counter",
        "long ".repeat(300)
    ));
    let last = club.open_baseball();

    let download = || club.owner.request("GET", &format!("{}/results.csv", club.path));
    let [first, _others @ ..] = [(); 5].map(|()| download().send().unwrap());
    pupil.score(3);
    pupil.play_round(&last, 4).is(201);

    let file = first.text().unwrap();
    assert_eq!(file.lines().count(), 1 + 50 * 299);
    assert!(file.contains(r#""1","하늘","성공","4""#), "the file was made before it was read");
}
