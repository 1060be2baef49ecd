//! An answered result is neither lost nor doubled, whatever happens to a node or its database.

use std::sync::{Barrier, mpsc};
use std::thread;

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, Reply, claim, seed};
use crate::support::postgres::Postgres;
use crate::support::{Arcade, play, until};

on_both!(no_result_is_lost_or_doubled_over_fifty_kills, two_nodes_take_one_result_once);

/// Plays as a page does: it sends a result until it has an answer.
struct Sender {
    player: Caller,
    unanswered: Option<Value>,
    answered: Vec<Value>,
}

impl Sender {
    fn several(arcade: &Arcade) -> [Self; 4] {
        let new =
            |name| Self { player: arcade.player(name), unanswered: None, answered: Vec::new() };
        ["하늘", "바다", "구름", "바람"].map(new)
    }

    /// `None` if the node or its database is away.
    fn call(&self, path: &str, body: &Value) -> Option<Reply> {
        let reply = self.player.try_call("POST", path, body).ok().filter(|it| it.status != 503)?;
        assert!(matches!(reply.status, 200 | 201), "{}", reply.text);
        Some(reply)
    }

    fn send_one(&mut self) -> Option<()> {
        if self.unanswered.is_none() {
            let asked = json!({ "game": "baseball", "mode": "classic" });
            let ticket = self.call("tickets", &asked)?.is(201);
            let tries = 10 - self.answered.len() % 10;
            self.unanswered = Some(claim(&ticket, &play::baseball("", seed(&ticket), tries)));
        }
        self.call("results", self.unanswered.as_ref()?)?;
        self.answered.extend(self.unanswered.take());
        Some(())
    }
}

/// All send without pause. The fault strikes after that many answers, and each goes on until it is hit.
fn strike(senders: &mut [Sender], answers: usize, fault: impl FnOnce()) {
    thread::scope(|scope| {
        let (answer, answered) = mpsc::channel();
        for sender in senders {
            let answer = answer.clone();
            scope.spawn(move || while sender.send_one().is_some() && answer.send(()).is_ok() {});
        }
        drop(answer);
        assert_eq!(answered.iter().take(answers).count(), answers);
        fault();
        answered.iter().for_each(drop);
    });
}

fn assert_each_is_there_once(senders: &mut [Sender], store: &Store) {
    for sender in &mut *senders {
        until("the last result", || sender.send_one());
        for claim in &sender.answered {
            sender.player.post("results", claim.clone()).is(200);
        }
    }
    let answered: usize = senders.iter().map(|sender| sender.answered.len()).sum();
    assert_eq!(store.count("results"), answered as i64);
    let best = "(SELECT MIN(merit) FROM results WHERE player = players.id)";
    let on_board =
        format!("players WHERE {best} = (SELECT MIN(merit) FROM bests WHERE player = players.id)");
    assert_eq!(store.count(&on_board), senders.len() as i64);
}

fn no_result_is_lost_or_doubled_over_fifty_kills(store: &Store) {
    let mut arcade = store.serve();
    let mut senders = Sender::several(&arcade);
    for life in 0..50 {
        strike(&mut senders, 1 + life % 7, || arcade.process.0.kill().unwrap());
        arcade = store.serve();
        senders.iter_mut().for_each(|sender| sender.player = sender.player.at(&arcade));
    }
    assert_each_is_there_once(&mut senders, store);
}

#[test]
fn the_games_go_on_while_postgres_is_away_and_nothing_is_lost() {
    let postgres = Postgres::durable();
    let store = Store::on(&postgres);
    let is_away = |arcade: &Arcade| {
        let visitor = arcade.visitor();
        until("the loss to be noticed", || (visitor.get("/readyz").status == 503).then_some(()));
        visitor.get("boards/word/classic").refuses(503, "unavailable");
        visitor.post("players", json!({ "name": "하늘" })).refuses(503, "unavailable");
        visitor.get("/word/").is(200);
        visitor.get("/healthz").is(200);
    };
    let come_back = |arcade: &Arcade| {
        postgres.start();
        until("the database", || (arcade.visitor().get("/readyz").status == 200).then_some(()));
    };

    postgres.stop();
    let arcade = store.serve();
    is_away(&arcade);
    come_back(&arcade);

    let club = arcade.player("선생님").found_club();
    let mut projector = club.owner.watch(&club);
    let mut senders = Sender::several(&arcade);
    strike(&mut senders, 40, || postgres.stop());
    is_away(&arcade);
    come_back(&arcade);
    assert_each_is_there_once(&mut senders, &store);
    club.member("새 친구");
    projector.until(|club| club["members"][1]["name"] == "새 친구");
}

fn two_nodes_take_one_result_once(store: &Store) {
    let nodes = [store.serve(), store.serve()];
    let player = nodes[0].player("하늘");
    let race = |tickets: [&Value; 2], query: &str| {
        let start = Barrier::new(2);
        let send = |at: usize| {
            let replay = play::baseball(query, seed(tickets[at]), 2);
            start.wait();
            player.at(&nodes[at]).send(tickets[at], &replay).status
        };
        let mut statuses = thread::scope(|scope| {
            [0, 1].map(|at| scope.spawn(move || send(at))).map(|sent| sent.join().unwrap())
        });
        statuses.sort_unstable();
        statuses
    };
    for _ in 0..20 {
        assert_eq!(race([&player.ticket("baseball", "classic"); 2], ""), [200, 201]);
    }
    let dailies = [(); 2].map(|()| player.ticket("baseball", "daily"));
    assert_eq!(race(dailies.each_ref(), "mode=daily"), [201, 409]);
    let round = player.found_club().open_baseball();
    let ticket = player.post(&format!("{round}/ticket"), Value::Null).is(201);
    assert_eq!(race([&ticket; 2], ""), [200, 201]);
    assert_eq!(store.count("results"), 22);
}
