//! The CSV file of a large club.

use crate::store::Store;

on_both!(downloads_under_way_hold_up_nobody);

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
