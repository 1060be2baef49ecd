//! What a replay may cost: to store, and in a page of rows.

use oraksil_rules::baseball::{Baseball, Move, Note};
use oraksil_rules::blocks::{self, Action, Blocks, COUNTDOWN};
use oraksil_rules::pairs::{Deck, Pairs, Place};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::word::{Key, Word};
use oraksil_rules::{Game, Phase, Run, link};
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, Reply, seed, text};
use crate::support::{play, verify};

#[path = "../../../rules/tests/rules/blocks/player.rs"]
mod player;

on_both!(a_page_of_rows_is_small_whatever_is_stored);

/// A way to make a game longer, and to finish it afterwards.
struct Padding<G> {
    pad: fn(&mut Run<G>),
    finish: fn(Run<G>) -> String,
}

impl<G: Game> Padding<G> {
    /// 500 times is far more than a restless player does, and 20,000 is more than any game needs.
    fn is_bounded(&self, store: &Store, player: &Caller) {
        let ticket = player.ticket(G::RULEBOOK.game.name(), "classic");
        store.sql("UPDATE tickets SET issued = issued - 86400000");
        let send = |times: usize| {
            let mut run = play::start::<G>("mode=classic", seed(&ticket));
            wait_for_play(&mut run);
            (0..times).for_each(|_| (self.pad)(&mut run));
            player.send(&ticket, &(self.finish)(run))
        };
        let problem = send(20_000).refuses(413, "too-large");
        assert!(text(&problem["detail"]).contains("at most"), "{problem}");
        send(500).is(201);
    }
}

fn wait_for_play<G: Game>(run: &mut Run<G>) {
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
}

fn pause<G: Game>(run: &mut Run<G>) {
    run.pause(0).unwrap();
}

fn finish_baseball(run: Run<Baseball>) -> String {
    play::finish_baseball(run, 2)
}

fn finish_blocks(run: Run<Blocks>) -> String {
    play::finish_blocks(run, 0)
}

fn finish_sequence(mut run: Run<Sequence>) -> String {
    let wrong = Pad::all().find(|&pad| Some(pad) != run.game().due()).unwrap();
    run.input(0, wrong).unwrap();
    play::link(&run)
}

fn miss_a_pair(run: &mut Run<Pairs>) {
    let other = (1..).map(Place).find(|&other| !run.game().would_match(Place(0), other)).unwrap();
    [Place(0), other].into_iter().for_each(|place| run.input(0, place).unwrap());
    wait_for_play(run);
}

#[test]
fn pauses_cannot_pad_any_game() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let player = arcade.player("하늘");
    Padding { pad: pause, finish: finish_baseball }.is_bounded(&store, &player);
    Padding { pad: pause, finish: play::finish_pairs }.is_bounded(&store, &player);
    Padding { pad: pause, finish: finish_sequence }.is_bounded(&store, &player);
    Padding { pad: pause, finish: play::finish_word }.is_bounded(&store, &player);
    Padding { pad: pause, finish: finish_blocks }.is_bounded(&store, &player);
}

#[test]
fn inputs_that_come_to_nothing_cannot_pad_any_game() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let note = |run: &mut Run<Baseball>| {
        for note in [Note::Out, Note::Blank] {
            run.input(0, Move::Note { digit: 0, note }).unwrap();
        }
    };
    let erase = |run: &mut Run<Word>| {
        for key in [Key::Letter(run.game().answer()[0]), Key::Erase] {
            run.input(0, key).unwrap();
        }
    };
    let tap = |run: &mut Run<Blocks>| {
        for action in [Action::Press, Action::Release] {
            run.input(0, action(blocks::Key::SoftDrop)).unwrap();
        }
    };
    Padding { pad: note, finish: finish_baseball }.is_bounded(&store, &player);
    Padding { pad: miss_a_pair, finish: play::finish_pairs }.is_bounded(&store, &player);
    Padding { pad: erase, finish: play::finish_word }.is_bounded(&store, &player);
    Padding { pad: tap, finish: finish_blocks }.is_bounded(&store, &player);
}

#[test]
fn a_long_game_has_room_to_match_but_one_player_cannot_fill_the_disk() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let round = club.open(json!({ "game": "blocks", "mode": "marathon", "seconds": 600 }));
    let deal = || {
        let ticket = club.owner.post(&format!("{round}/ticket"), Value::Null).is(201);
        store.age_tickets();
        ticket
    };
    let mut run = play::start::<Blocks>("mode=marathon", seed(&deal()));
    run.advance(COUNTDOWN);
    while !run.game().phase().is_over() {
        (0..70).for_each(|_| pause(&mut run));
        player::drag(&mut run);
    }
    let link = play::link(&run);
    assert!(run.replay().events().len() > 20_000, "{}", run.replay().events().len());

    let mut replies = (0..200).map(|_| club.owner.send(&deal(), &link)).enumerate();
    let (stored, refusal) = replies.find(|(_, reply)| reply.status != 201).unwrap();
    assert!(refusal.refuses(429, "too-many")["retry_after"].is_u64());
    assert!(stored * link.len() >= 2 << 20, "{stored}");
    club.owner.score(3);
}

#[test]
fn the_largest_deck_is_played_but_cannot_fill_a_page_or_the_disk() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let card = |number: usize| format!("{number:03}{}", "🍎".repeat(Deck::MAX_CHARS - 3));
    let pairs = (0..Deck::MAX_PAIRS).map(|pair| [card(2 * pair), card(2 * pair + 1)]);
    let deck = Deck::new(pairs.collect()).unwrap().to_bytes();
    let content = link::to_fragment('d', &deck);
    let new = json!({ "game": "pairs", "mode": "deck", "seconds": 600, "content": content });
    let round = club.open(new.clone());

    let (pupil, _) = club.member("하늘");
    let ticket = pupil.post(&format!("{round}/ticket"), Value::Null).is(201);
    store.age_tickets();
    let mut setup = play::setup::<Pairs>("mode=deck", seed(&ticket));
    setup.variant = setup.variant.with_content(deck).unwrap();
    pupil.send(&ticket, &play::pairs(setup)).is(201);
    let page = pupil.get(&round);
    assert!(page.text.len() < 1000 && page.is(200)["rows"][0]["replay"].is_string());

    let open_another = |_| {
        store.sql("DELETE FROM rounds");
        club.owner.post(&format!("{}/rounds", club.path), new.clone())
    };
    let mut replies = (0..40).map(open_another).enumerate();
    let (opened, refusal) = replies.find(|(_, reply)| reply.status != 201).unwrap();
    refusal.refuses(429, "too-many");
    assert!(opened >= 15, "{opened}");
}

fn a_page_of_rows_is_small_whatever_is_stored(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let round = club.open_baseball();
    let pupils = ["하늘", "바다", "구름"].map(|name| club.member(name).0);
    for (pupil, tries) in pupils.iter().zip(1..) {
        pupil.score(tries);
        pupil.play_round(&round, tries).is(201);
    }
    // As version 0.1 would have stored it.
    let mut run = play::start::<Baseball>("mode=classic", "padded");
    (0..393_000).for_each(|_| pause(&mut run));
    let padded = play::finish_baseball(run, 1);
    store.sql(&format!("UPDATE results SET replay = '{padded}' WHERE score < 3"));

    let open = |link: &Value| arcade.visitor().get(&format!("/{}", text(link)));
    let hidden = pupils[2].get(&round).is(200)["rows"].take();
    assert_eq!([&hidden[0]["replay"], &hidden[1]["replay"]], [&Value::Null; 2]);
    let own = pupils[0].get(&round);
    club.owner.call("PATCH", &round, json!({ "seconds": 0 })).is(204);
    let pages = [pupils[0].get("boards/baseball/classic"), pupils[0].get(&round)];
    for page in pages.iter().chain([&own]) {
        assert!(page.text.len() < 2000, "{}", page.text.len());
        assert_eq!(open(&page.is(200)["rows"][0]["replay"]).is(200)["replay"], padded);
    }
    for page in &pages {
        assert_eq!(verify(text(&page.is(200)["rows"][2]["replay"]))["score"], 3);
    }

    let link = pages[0].is(200)["me"]["replay"].take();
    let browser = arcade.visitor().request("GET", &format!("/{}", text(&link)));
    let page = Reply::to(browser.header("accept", "text/html")).unwrap();
    assert!(page.text.contains(&format!("url=../../../{padded}\"")));
    pupils[0].delete("me").is(204);
    open(&link).refuses(404, "not-found");
    arcade.visitor().get("replays/%00").refuses(404, "not-found");
}

#[test]
fn the_rows_of_a_large_round_share_a_page() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let round = club.open_baseball();
    store.fill_club(299);
    store.fill_rounds(&"A".repeat(10_000));
    club.owner.call("PATCH", &round, json!({ "seconds": 0 })).is(204);
    let page = club.owner.get(&round);
    assert!(page.is(200)["rows"][298]["replay"].is_string());
    assert!(page.text.len() < 400_000, "{}", page.text.len());
}
