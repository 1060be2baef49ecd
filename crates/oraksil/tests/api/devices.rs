//! How a player gets onto a device: by a link, by a recovery code, or as the teacher of a class.

use serde_json::{Value, json};

use crate::store::{DAY, Store};
use crate::support::api::{Caller, Reply, column, text};
use crate::support::class::{Class, claim};

on_both! {
    past_twenty_devices_the_longest_unused_is_signed_out,
    a_recovery_code_brings_an_owner_back_again_and_again,
    a_class_gets_its_teacher_back_in_any_browser,
}

fn signed_in(caller: &Caller, reply: &Reply) -> Caller {
    caller.with_token(text(&reply.is(201)["token"]))
}

fn past_twenty_devices_the_longest_unused_is_signed_out(store: &Store) {
    let arcade = store.serve();
    let laptop = arcade.player("하늘");
    let carry = || {
        let link = laptop.post("me/transfer", Value::Null).is(201);
        signed_in(&laptop, &arcade.visitor().post("transfers", link))
    };
    let [phone, lost] = [(); 2].map(|()| carry());
    (0..17).for_each(|_| _ = carry());
    store.sql(&format!("UPDATE tokens SET used = used - 2 * {DAY}"));
    phone.get("me").is(200);

    let newer: Vec<_> = (0..18).map(|_| carry()).collect();
    assert_eq!(store.count("tokens"), 20);
    lost.get("me").refuses(401, "no-player");
    for device in newer.iter().chain([&laptop, &phone]) {
        device.get("me").is(200);
    }
    (0..25).for_each(|_| _ = carry());
    assert_eq!(store.count("tokens"), 20);
}

fn a_recovery_code_brings_an_owner_back_again_and_again(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    assert_eq!(club.owner.get("me").is(200)["recovery"], false);
    let renew = || club.owner.post("me/recovery", Value::Null).is(201)["code"].take();
    let (lapsed, code) = (renew(), renew());
    let code = text(&code);
    assert_eq!(club.owner.get("me").is(200)["recovery"], true);
    assert_eq!(store.count(&format!("recoveries WHERE hash LIKE '%{code}%'")), 0);

    let visitor = arcade.visitor();
    let recover = |code: &str| visitor.post("recoveries", json!({ "code": code }));
    for wrong in [text(&lapsed), "", "\0", &club.code] {
        recover(wrong).refuses(404, "wrong-code");
    }
    for typed in [code, &format!(" {}-{} ", &code[..4], &code[4..]).to_lowercase()] {
        assert_eq!(signed_in(&visitor, &recover(typed)).get(&club.path).is(200)["owner"], true);
    }
    assert!((0..200).any(|_| recover("WRONG").status == 429));
    recover(code).refuses(429, "too-many");
}

fn a_class_gets_its_teacher_back_in_any_browser(store: &Store) {
    let class = Class::start(&store.url, &[]);
    let (browser, code) = (class.arcade.visitor(), class.next_code());
    claim(&browser, "WRONG").refuses(404, "wrong-code");
    let teacher = signed_in(&browser, &claim(&browser, &code));
    claim(&browser, &code).refuses(404, "wrong-code");
    // A pupil was quicker to make a club, and then used the teacher's browser.
    let pupil = class.arcade.player("하늘").found_club().owner;
    teacher.found_club();
    let me = teacher.get("me").is(200);
    assert_eq!((&me["name"], column(&me["clubs"], "owner")), (&json!("선생님"), json!([true])));
    assert_eq!(class.open(&pupil).get("me").is(200), me);

    assert_eq!(class.open(&teacher).token, teacher.token);

    let unused = class.next_code();
    drop(class);
    let class = Class::start(&store.url, &[]);
    let browser = class.arcade.visitor();
    claim(&browser, &unused).refuses(404, "wrong-code");
    for browser in [browser.clone(), browser.with_token("of another database")] {
        assert_eq!(class.open(&browser).get("me").is(200), me);
    }

    teacher.at(&class.arcade).delete("me").is(204);
    let successor = class.open(&browser).get("me").is(200);
    assert_eq!((&successor["name"], &successor["clubs"]), (&json!("선생님"), &json!([])));
    assert_eq!(class.open(&browser).get("me").is(200), successor);
}

#[test]
fn an_owner_who_first_opens_a_class_is_its_teacher() {
    let store = Store::sqlite();
    let class = Class::start(&store.url, &[]);
    let [_, owner] = ["하늘", "선생님"].map(|name| class.arcade.player(name).found_club().owner);
    for browser in [&owner, &class.arcade.visitor()] {
        assert_eq!(class.open(browser).get("me").is(200), owner.get("me").is(200));
    }
}

#[test]
fn a_class_code_is_of_no_use_on_another_machine() {
    let store = Store::sqlite();
    let class = Class::start(&store.url, &["--trusted-proxy", "127.0.0.1"]);
    let (browser, code) = (class.arcade.visitor(), class.next_code());
    let request = browser.request("POST", "teacher").header("x-forwarded-for", "192.0.2.1");
    let body = json!({ "code": code, "name": "하늘" }).to_string();
    Reply::to(request.body(body)).unwrap().refuses(404, "not-found");
    claim(&browser, &code).is(201);
}
