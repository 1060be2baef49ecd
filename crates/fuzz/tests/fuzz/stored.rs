//! The short texts that a page keeps in `localStorage` and in its history.

use oraksil_web::browser::message::Message;
use oraksil_web::frame::messages::Ending;
use oraksil_web::games::blocks::parts::{Bindings, Command, LAYOUTS};
use oraksil_web::online::outbox::Parcel;

use crate::fuzzer::Target;
use crate::samples;

#[test]
fn results_that_wait_to_be_sent() {
    let parcels = ["token  ticket r=AQ 7.word?mode=classic.a seed", "token 3.14  r=AQ 7.3.14"];
    Target { samples: samples::bytes(parcels.map(String::from)), words: " ¦.¦9", cases: 1000 }
        .fuzz(|bytes| {
            let Some(parcel) = Parcel::parse(&String::from_utf8_lossy(bytes)) else { return false };
            assert_eq!(Parcel::parse(&parcel.text()), Some(parcel));
            true
        });
}

#[test]
fn key_bindings() {
    let samples = samples::bytes(LAYOUTS.map(|(_, keys)| keys.to_owned()));
    Target { samples, words: ",¦KeyA¦Space", cases: 1000 }.fuzz(|bytes| {
        let bindings = Bindings::read(&String::from_utf8_lossy(bytes));
        let keys: Vec<_> = Command::ALL.iter().flat_map(|&own| bindings.keys(own)).collect();
        assert!((0..keys.len()).all(|at| !keys[..at].contains(&keys[at])), "{keys:?}");
        true
    });
}

#[test]
fn finished_games_in_the_history() {
    let backup = samples::file("oraksil/tests/fixtures/records/backup-1.txt");
    let endings = backup.lines().filter_map(|line| Some(format!("3#{}", line.split_once('#')?.1)));
    Target { samples: samples::bytes(endings), words: "#¦9¦r=", cases: 1000 }.fuzz(|bytes| {
        let Some(ending) = Ending::read(&String::from_utf8_lossy(bytes)) else { return false };
        assert_eq!(Ending::read(&ending.write()).map(|again| again.write()), Some(ending.write()));
        true
    });
}
