//! Checked results a second. Each is answered only once it is on disk.

use std::time::Instant;

use oraksil_rules::Game;
use oraksil_rules::blocks::{Blocks, COUNTDOWN};
use oraksil_rules::pairs::Pairs;

use crate::load::{self, Connection};
use crate::player;
use crate::store::Store;
use crate::support::api::{claim, seed};
use crate::support::postgres::Postgres;
use crate::support::{Arcade, play};

const CONNECTIONS: usize = 40;
const RESULTS_EACH: usize = 250;
const RESULTS_A_PLAYER: usize = 10;

/// A game, its mode, and how to win it.
type Kind = (&'static str, &'static str, fn(&str) -> String);

const KINDS: [Kind; 4] = [
    ("baseball", "classic", |seed| play::baseball("mode=classic", seed, 6)),
    ("pairs", "classic", |seed| play::pairs(play::setup::<Pairs>("mode=classic", seed))),
    ("word", "classic", |seed| play::word("mode=classic", seed)),
    ("blocks", "sprint", sprint),
];

fn sprint(seed: &str) -> String {
    let mut run = play::start::<Blocks>("mode=sprint", seed);
    run.advance(COUNTDOWN);
    while !run.game().phase().is_over() {
        player::drag(&mut run);
    }
    play::link(&run)
}

pub fn run() {
    println!("{:<28}{:>12}{:>12}{:>12}", "checked results", "a second", "median ms", "99% ms");
    measure("SQLite", &Store::sqlite(), 1);
    let postgres = Postgres::durable();
    measure("PostgreSQL, one node", &Store::on(&postgres), 1);
    measure("PostgreSQL, two nodes", &Store::on(&postgres), 2);
}

/// Each with its player's token.
fn claims(node: &Arcade) -> Vec<(String, String)> {
    let mut player = node.visitor();
    let make = |count: usize| {
        if count.is_multiple_of(RESULTS_A_PLAYER) {
            player = player.new_player("bench");
        }
        let (game, mode, win) = KINDS[count % KINDS.len()];
        let ticket = player.ticket(game, mode);
        (player.token.clone().unwrap(), claim(&ticket, &win(seed(&ticket))).to_string())
    };
    (0..RESULTS_EACH).map(make).collect()
}

fn measure(name: &str, store: &Store, nodes: usize) {
    let nodes: Vec<_> = (0..nodes).map(|_| load::node(store)).collect();
    let clients = nodes.iter().cycle().take(CONNECTIONS).collect();
    let clients = load::together(clients, |node| (node, claims(node)));
    store.age_tickets();

    let start = Instant::now();
    let times = load::together(clients, |(node, claims)| {
        let mut connection = Connection::to(node);
        let send = |(token, claim): &(String, String)| {
            connection.call("201", ["POST", "results", token, claim]).1
        };
        claims.iter().map(send).collect::<Vec<_>>()
    });
    let (seconds, mut times) = (start.elapsed().as_secs_f64(), times.concat());
    assert_eq!(store.count("results"), times.len() as i64);
    let [median, high] = [50, 99].map(|rank| load::percentile(&mut times, rank));
    println!("{name:<28}{:>12.0}{median:>12.1}{high:>12.1}", times.len() as f64 / seconds);
}
