//! The server's resident memory: idle, and with 2,000 live viewers who have each heard a result.

use crate::load::{self, Connection};
use crate::store::Store;
use crate::support::Arcade;

const CLUBS: usize = 50;
const MEMBERS: usize = 40;

pub fn megabytes(node: &Arcade, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", node.process.0.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn run() {
    rlimit::increase_nofile_limit(1 << 16).unwrap();
    let store = Store::sqlite();
    let node = load::node(&store);
    node.player("first").score(3);
    println!("{:<44}{:>8.1}", "MB of memory, idle", megabytes(&node, "VmRSS:"));

    let classes = load::together(vec![(); CLUBS], |()| {
        let club = node.player("teacher").found_club();
        let pupils: Vec<_> =
            (0..MEMBERS).map(|count| club.member(&format!("학생 {count}")).0).collect();
        let watch = |token: &str| {
            let mut viewer = Connection::to(&node);
            viewer.send("GET", &format!("{}/events", club.path), token, "");
            viewer.until("event: club");
            viewer
        };
        let viewers: Vec<_> =
            pupils.iter().map(|pupil| watch(pupil.token.as_ref().unwrap())).collect();
        (club, pupils, viewers)
    });
    let viewers = load::together(classes, |(club, pupils, mut viewers)| {
        let round = club.open_baseball();
        pupils.iter().for_each(|pupil| drop(pupil.play_round(&round, 5).is(201)));
        viewers.iter_mut().for_each(|viewer| drop(viewer.until(&format!("\"rank\":{MEMBERS}"))));
        viewers
    });
    let name = format!("MB at the peak, with {} live viewers", viewers.iter().flatten().count());
    println!("{name:<44}{:>8.1}", megabytes(&node, "VmHWM:"));
}
