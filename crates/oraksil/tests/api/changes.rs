//! The stream of a club's changes.

use oraksil_protocol::{Club, ClubChange};
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, Events};

on_both!(the_changes_add_up_to_the_club, a_result_in_a_large_club_sends_one_row);

/// A club, as a page makes it of the stream.
struct Follower {
    events: Events,
    club: Club,
}

impl Follower {
    fn start(member: &Caller, path: &str) -> Self {
        let mut events = member.stream(&format!("{path}/changes"));
        let (name, club) = events.next().unwrap();
        assert_eq!(name, "club");
        Self { events, club: serde_json::from_value(club).unwrap() }
    }

    /// Reads changes until it has the club that `reader` is given now. Returns their bytes.
    fn catch_up(&mut self, reader: &Caller, path: &str) -> usize {
        let now: Club = serde_json::from_value(reader.get(path).is(200)).unwrap();
        let mut bytes = 0;
        while self.club != now {
            let (name, change) = self.events.next().unwrap();
            assert_eq!(name, "change");
            bytes += change.to_string().len();
            serde_json::from_value::<ClubChange>(change).unwrap().apply(&mut self.club);
        }
        bytes
    }
}

fn the_changes_add_up_to_the_club(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let mut follower = Follower::start(&club.owner, &club.path);
    let mut check = || assert_ne!(follower.catch_up(&club.owner, &club.path), 0);

    let [(one, seat), (two, _), (three, _)] = ["하늘", "하늘", "바다"].map(|it| club.member(it));
    let rounds = [club.open_baseball(), club.open_baseball()];
    check();
    one.play_round(&rounds[0], 5).is(201);
    two.play_round(&rounds[0], 11).is(201);
    three.post(&format!("{}/ticket", rounds[0]), Value::Null).is(201);
    check();
    three.play_round(&rounds[0], 2).is(201);
    club.owner.call("PATCH", &club.path, json!({ "name": "4학년 2반" })).is(204);
    check();
    club.owner.delete(&seat).is(204);
    check();
    club.owner.call("PATCH", &rounds[0], json!({ "seconds": 0 })).is(204);
    check();
    club.owner.delete(&rounds[1]).is(204);
    check();

    club.owner.delete(&club.path).is(204);
    assert_eq!(follower.events.last().unwrap().0, "gone");
}

fn a_result_in_a_large_club_sends_one_row(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let rounds = [(); 5].map(|()| club.open_baseball());
    store.fill_club(299);
    store.fill_rounds("");
    let mut follower = Follower::start(&club.owner, &club.path);
    let mut whole = club.owner.watch(&club);
    assert!(whole.until(|_| true).to_string().len() > 180_000);

    club.owner.play_round(&rounds[4], 1).is(201);
    let bytes = follower.catch_up(&club.owner, &club.path);
    assert!(bytes < 1000, "{bytes}");
    let rows = &follower.club.rounds[0].rows;
    assert_eq!((&rows[0].name[..], rows[299].rank), ("선생님", Some(300)));
    whole.until(|club| club["rounds"][0]["rows"][0]["score"] == 1);
}
