//! What is refused, and that the other seats do not notice.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::store::Store;
use crate::support::seat::plan;
use crate::support::{Arcade, until};

#[test]
fn a_bad_frame_is_refused_or_closes_its_own_socket_with_the_reason() {
    let arcade = Arcade::start();
    let (host, guest) = (arcade.player("하늘"), arcade.player("바다"));
    let code = host.make_room(plan("baseball", "race"));
    let (mut bystander, mut seat) = (host.sit(&code), guest.sit(&code));
    let mut silent = guest.socket(&code).unwrap();
    bystander.start();

    let texts = ["", "{", "[]", r#"{"type":"dance"}"#, r#"{"type":"move","n":-1,"move":0}"#];
    for frame in
        texts.map(Message::from).into_iter().chain([vec![0xff].into(), "[".repeat(9999).into()])
    {
        seat.0.send(frame).unwrap();
        assert_eq!(seat.until("refused")["refusal"], "malformed");
    }
    let _ = seat.0.send(" ".repeat(200_000).into());
    assert_eq!(seat.until("closed")["reason"], "too-large");

    let mut seat = guest.sit(&code);
    (0..2000).for_each(|_| _ = seat.try_send(&json!({ "type": "ping" })));
    assert_eq!(seat.until("closed")["reason"], "too-many");

    let mut rude = guest.socket(&code).unwrap();
    rude.send(json!({ "type": "start" }));
    assert_eq!(rude.until("closed")["reason"], "no-hello");
    assert_eq!(guest.with_token("unknown").knock(&code).unwrap().1["reason"], "no-player");
    assert!(bystander.play(1, "0123")["clue"].is_string());
    assert_eq!(silent.until("closed")["reason"], "no-hello");
}

#[test]
fn a_socket_that_answers_no_ping_is_dropped_and_the_others_see_it_gone() {
    let arcade = Arcade::start();
    let host = arcade.player("하늘");
    let code = host.make_room(plan("word", "race"));
    let (mut seat, _deaf) = (host.sit(&code), arcade.player("바다").sit(&code));
    seat.try_until(|frame| frame["members"][1]["away"] == true).unwrap();
    assert!(host.get("/metrics").text.contains("oraksil_room_drops_total 1\n"));
}

#[test]
fn each_limit_has_a_flag_and_a_refusal() {
    let store = Store::sqlite();
    let flags =
        "--rooms 3 --rooms-per-address 2 --room-seats 1 --room-watchers 0 --wrong-room-codes 1";
    let arcade = Arcade::run(store.command().args(flags.split(' ')));
    let (host, guest) = (arcade.player("하늘"), arcade.player("바다"));
    host.post("rooms", plan("blocks", "duel")).refuses(422, "bad-variant");
    let [code, _] = [(); 2].map(|()| host.make_room(plan("word", "race")));
    host.post("rooms", plan("word", "race")).refuses(429, "too-many");
    assert_eq!(guest.knock(&code).unwrap().1["reason"], "full");
    until("the bar on wrong codes", || (guest.get("rooms/000000").status == 429).then_some(()));
    guest.get(&format!("rooms/{code}")).refuses(429, "too-many");
    assert_eq!(guest.knock(&code).unwrap().1["reason"], "too-many");

    drop(arcade);
    let arcade = Arcade::run(store.command().args(["--rooms", "2"]));
    host.at(&arcade).post("rooms", plan("word", "race")).refuses(409, "full");
}

#[test]
fn sixty_pupils_behind_one_address_who_mistype_meet_no_limit() {
    let arcade = Arcade::start();
    let teacher = arcade.player("선생님");
    let code = teacher.make_room(plan("word", "race"));
    let pupils = (0..60).map(|_| arcade.player("학생")).collect::<Vec<_>>();
    for (pupil, wrong) in pupils.iter().flat_map(|pupil| [(pupil, "000001"), (pupil, "12345")]) {
        pupil.get(&format!("rooms/{wrong}")).is(404);
    }
    let mut host = teacher.sit(&code);
    host.send(json!({ "type": "watch", "watching": true }));
    let mut seats: Vec<_> = pupils.iter().map(|pupil| pupil.sit(&code)).collect();
    assert_eq!(host.start()["playing"]["seats"].as_array().unwrap().len(), 60);
    assert!(seats.iter_mut().all(|seat| seat.play(1, "crane")["clue"].is_string()));
    teacher.post("invitations/preview", json!({ "code": code })).is(404);
}
