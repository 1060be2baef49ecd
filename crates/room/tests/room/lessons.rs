//! A club's rooms: lessons with their teams and points, and homework.

use oraksil_protocol::MissedWord;
use oraksil_room::{
    Event, Finished, LessonGame, Limits, Miss, PlayerId, Roll, Room, race, revision,
};
use oraksil_rules::pairs::Deck;
use oraksil_rules::{GameId, Rng, Seed, Setup, Variant};
use serde_json::{Value, json};

use crate::rig::{Rig, column, house, plan};

/// `w0` is `m0`, and so on.
fn quiz_of(pairs: usize) -> Variant {
    let deck = Deck::new((0..pairs).map(|at| [format!("w{at}"), format!("m{at}")]).collect());
    let quiz = Variant::parse(GameId::Pairs, "mode=quiz&ask=front").unwrap();
    quiz.with_content(deck.unwrap().to_bytes()).unwrap()
}

/// The teacher is player 1, and the pupils follow.
fn lesson(games: Value, teams: u8, pupils: PlayerId) -> Rig {
    let new = serde_json::from_value(json!({ "games": games, "teams": teams })).unwrap();
    let room = Room::for_lesson(house("lesson", Limits::default()), (1, "P1"), (7, 8), &new);
    let mut rig = Rig::of(room.unwrap());
    (1..=pupils + 1).for_each(|player| rig.come(player));
    rig
}

fn told(rig: &mut Rig) -> Value {
    rig.view(1);
    rig.last(1, "club")["for"]["lesson"].clone()
}

fn handed_in(rig: &mut Rig) -> LessonGame {
    let Some(Finished::Lesson(game)) = rig.room.take_finished() else { panic!("no game ended") };
    game
}

/// Those pupils find the number of baseball, in that order.
fn win(rig: &mut Rig, pupils: &[PlayerId]) {
    let secret = rig.secrets().remove(0);
    for &pupil in pupils {
        rig.wait(1000);
        rig.play(pupil, 1, secret.as_str());
    }
}

/// Answers a quiz to its end, but first takes `w0` for another word. Gives that one's front.
fn miss_the_first_word(rig: &mut Rig, pupil: PlayerId) -> String {
    let mut taken_for = None;
    for n in 1.. {
        let own = rig.view(pupil)["playing"]["own"]["view"].take();
        if own["phase"] == "won" {
            break;
        }
        let (prompt, choices) =
            (&own["question"]["prompt"], own["question"]["choices"].as_array().unwrap());
        let right = choices
            .iter()
            .position(|it| *it == prompt.as_str().unwrap().replace('w', "m"))
            .unwrap();
        let is_slip = prompt == "w0" && taken_for.is_none();
        let choice = (right + usize::from(is_slip)) % choices.len();
        if is_slip {
            taken_for = Some(choices[choice].as_str().unwrap().replace('m', "w"));
        }
        rig.play(pupil, n, choice);
        rig.wait(2000);
    }
    taken_for.unwrap()
}

#[test]
fn points_are_summed_and_a_late_pupil_plays_the_next_game() {
    let mut rig = lesson(json!([plan("baseball", "race"), plan("baseball", "race")]), 0, 3);
    rig.start(&[]);
    rig.come(5);
    assert_eq!(rig.play(5, 1, "0123")["refusal"], "watching");
    win(&mut rig, &[3, 2, 4]);
    assert_eq!(column(&told(&mut rig)["pupils"], "points"), json!([750, 1000, 500, 0]));

    rig.start(&[]);
    win(&mut rig, &[5, 2]);
    let secret = rig.secrets().remove(0);
    rig.play(4, 1, [&secret[..2], &secret[3..], &secret[2..3]].concat());
    rig.finish();
    let lesson = told(&mut rig);
    assert_eq!(column(&lesson["pupils"], "gained"), json!([834, 0, 300, 1000]));
    assert_eq!(column(&lesson["pupils"], "points"), json!([1584, 1000, 800, 1000]));
    assert_eq!(rig.say(1, json!({ "type": "start" }))["refusal"], "not-now", "no game is left");
}

#[test]
fn teams_stay_even_as_pupils_come_and_go_before_the_first_game() {
    let mut rng = Rng::new("teams", "");
    for teams in 2..=6 {
        let mut rig = lesson(json!([plan("baseball", "race")]), teams, 0);
        for _ in 0..120 {
            let pupil = 2 + PlayerId::from(rng.below(30));
            match rng.below(3) {
                0 => drop(rig.say(pupil, json!({ "type": "leave" }))),
                _ => rig.come(pupil),
            }
            let dealt = column(&told(&mut rig)["pupils"], "team");
            let size = |team| dealt.as_array().unwrap().iter().filter(|&own| own == team).count();
            let sizes: Vec<_> = (0..teams).map(size).collect();
            assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1, "{sizes:?}");
            assert_eq!(sizes.iter().sum::<usize>(), dealt.as_array().unwrap().len());
        }
    }
}

#[test]
fn a_team_gets_the_mean_of_its_pupils_who_keep_their_team_and_points() {
    let mut rig = lesson(json!([plan("baseball", "race")]), 2, 3);
    rig.start(&[]);
    win(&mut rig, &[2, 4, 3]);
    assert_eq!(told(&mut rig)["teams"], json!([875, 500]));
    assert_eq!(rig.say(1, json!({ "type": "teams", "teams": 3 }))["refusal"], "not-now");
    rig.say(3, json!({ "type": "leave" }));
    rig.come(3);
    let pupils = told(&mut rig)["pupils"].take();
    assert_eq!(
        [column(&pupils, "team"), column(&pupils, "points")],
        [json!([0, 0, 1]), json!([1000, 750, 500])]
    );
}

#[test]
fn a_pupil_who_has_gone_is_not_waited_for_nor_held_against_their_team() {
    let mut rig = lesson(json!([plan("baseball", "race")]), 2, 4);
    rig.go(5);
    rig.wait(5000);
    rig.go(4);
    rig.start(&[]);
    assert_eq!(column(&rig.view(1)["playing"]["seats"], "seat"), json!([2, 3, 4]));
    win(&mut rig, &[2, 3]);
    rig.finish();
    assert_eq!(told(&mut rig)["teams"], json!([1000, 750]));
    assert_eq!(handed_in(&mut rig).pupils.len(), 2);
}

#[test]
fn a_restart_keeps_the_points_and_a_game_that_it_cuts_is_played_again() {
    let mut rig = lesson(json!([plan("baseball", "race"), plan("sequence", "race")]), 2, 2);
    rig.start(&[]);
    win(&mut rig, &[2]);
    let mut rig = Rig::restore(&rig.stored);
    (1..=3).for_each(|player| rig.come(player));
    win(&mut rig, &[3]);
    assert_eq!(handed_in(&mut rig).pupils.len(), 2);
    rig.start(&[]);

    let mut rig = Rig::restore(&rig.stored);
    (1..=3).for_each(|player| rig.come(player));
    let lesson = told(&mut rig);
    assert_eq!((&lesson["played"], &lesson["teams"]), (&json!(1), &json!([1000, 500])));
    rig.start(&[]);
    assert_eq!(rig.view(2)["playing"]["plan"]["game"], "sequence");
}

#[test]
fn only_the_teacher_plans_and_nobody_takes_the_lesson_from_them() {
    let mut rig = lesson(json!([]), 0, 1);
    let queue = |game| json!({ "type": "queue", "game": game, "mode": "classic" });
    assert_eq!(rig.say(2, queue("word"))["refusal"], "host-only");
    for request in [
        json!({ "type": "start" }),
        json!({ "type": "leave" }),
        json!({ "type": "remove", "seat": 1 }),
        json!({ "type": "watch", "watching": false }),
        json!({ "type": "add-computer", "level": 1 }),
        json!({ "type": "unqueue", "at": 0 }),
    ] {
        assert_eq!(rig.say(1, request.clone())["refusal"], "not-now", "{request}");
    }
    let duel = json!({ "type": "queue", "game": "word", "mode": "classic", "match": "duel" });
    assert_eq!(rig.say(1, duel)["refusal"], "bad-plan");
    ["word", "blocks", "pairs"].into_iter().for_each(|game| drop(rig.say(1, queue(game))));
    rig.say(1, json!({ "type": "unqueue", "at": 1 }));
    rig.say(1, json!({ "type": "plan", "game": "sequence", "mode": "classic" }));
    assert_eq!(column(&told(&mut rig)["games"], "game"), json!(["sequence", "word", "pairs"]));
    (3..20).for_each(|_| drop(rig.say(1, queue("word"))));
    assert_eq!(rig.say(1, queue("word"))["refusal"], "full");

    rig.go(1);
    rig.wait(600_000);
    assert_eq!(rig.view(2)["roster"]["host"], 1);
}

#[test]
fn a_game_is_handed_in_with_its_misses_and_the_projector_is_told_no_card() {
    let mut rig = lesson(json!([race(&quiz_of(6))]), 0, 2);
    rig.start(&[]);
    let taken_for = miss_the_first_word(&mut rig, 2);
    let headway = column(&rig.view(1)["playing"]["course"]["seats"], "headway");
    assert_eq!(headway, json!([[6, 6], [0, 6]]));
    let heard = json!(rig.heard(1)).to_string();
    assert!(!heard.contains("w0") && !heard.contains("content"), "{heard}");

    rig.finish();
    let LessonGame { lesson: 8, number: 0, pupils, .. } = handed_in(&mut rig) else { panic!() };
    assert_eq!(pupils[0].work.misses, [Miss { front: "w0".into(), back: "m0".into(), taken_for }]);
    assert_eq!((pupils[0].points, pupils[1].points), (1000, 0));
}

#[test]
fn names_follow_the_club_and_a_removed_member_goes() {
    let mut rig = lesson(json!([]), 0, 3);
    let names = vec![(2, "P4".into()), (9, "absent".into())];
    rig.step(Event::Called(Roll { names, removed: vec![3] }));
    assert_eq!(column(&rig.view(1)["roster"]["members"], "name"), json!(["P1", "P4 (2)", "P4"]));
    assert_eq!(rig.last(3, "closed")["reason"], "removed");
}

#[test]
fn one_more_game_has_the_missed_words_those_they_were_taken_for_and_four_choices() {
    let missed = |at: usize, taken_for: &str| MissedWord {
        front: format!("w{at}"),
        back: format!("m{at}"),
        pupils: 1,
        taken_for: vec![taken_for.into()],
    };
    let fronts = |words: &[MissedWord]| {
        let again = revision(&[Variant::usual(GameId::Word), quiz_of(40)], words)?;
        let deck = Deck::from_bytes(again.content()).unwrap();
        Some(deck.pairs().iter().map(|pair| pair[0].clone()).collect::<Vec<_>>())
    };
    assert_eq!(fronts(&[missed(7, "w9")]).unwrap(), ["w7", "w9", "w0", "w1"]);
    let many: Vec<_> = (10..40).map(|at| missed(at, "w0")).collect();
    assert_eq!(fronts(&many).unwrap(), Vec::from_iter((10..30).map(|at| format!("w{at}"))));
    assert_eq!(fronts(&[]), None);
}

fn homework(dice: &str, variant: Variant) -> Rig {
    let setup = Setup::new(variant, Seed::new("the round's").unwrap()).unwrap();
    let room = Room::for_homework(house(dice, Limits::default()), (1, "P1"), (7, 9), &setup);
    let mut rig = Rig::of(room.unwrap());
    rig.come(1);
    rig
}

#[test]
fn homework_has_one_attempt_at_the_rounds_secret_and_waits_for_a_pupil_who_is_called_away() {
    let [mut other, rig] = ["a", "b"].map(|dice| homework(dice, Variant::usual(GameId::Word)));
    other.start(&[]);
    let mut rig = Rig::restore(&rig.stored);
    rig.come(1);
    rig.start(&[]);
    assert_eq!(rig.secrets(), other.secrets());
    assert!(!json!(rig.heard(1)).to_string().contains("the round's"));
    assert!(rig.room.patience() >= 30 * 24 * 3_600_000);

    rig.wait(5 * 3_600_000);
    rig.play(1, 1, rig.secrets().remove(0));
    let Some(Finished::Homework { round: 9, member: 1, work }) = rig.room.take_finished() else {
        panic!()
    };
    assert_eq!(work.summary.score, Some(1));
    for again in
        [json!({ "type": "start" }), json!({ "type": "plan", "game": "word", "mode": "classic" })]
    {
        assert_eq!(rig.say(1, again)["refusal"], "not-now");
    }
}
