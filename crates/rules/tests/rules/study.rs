//! A deck that is played face up: the match and the quiz.

use oraksil_rules::pairs::{CardState, Deck, Focus, PENALTY, Pairs, Place, Question, Refusal};
use oraksil_rules::{Game, GameId, Millis, Phase, Refused, Rng, Run, Seed, Views};

use crate::pairs::{deck, numbered_deck, tangled_deck, watch};
use crate::support::setup;

const MODES: [&str; 2] = ["mode=match", "mode=quiz"];
/// For each card that is pressed.
const PACE: Millis = 1200;

fn start(query: &str, deck: &Deck, seed: &str) -> Run<Pairs> {
    let mut setup = setup(GameId::Pairs, query, seed);
    setup.variant = setup.variant.with_content(deck.to_bytes()).unwrap();
    Run::new(setup, &[]).unwrap()
}

fn question(run: &Run<Pairs>) -> Question {
    run.game().seat_view().question.unwrap()
}

fn press(run: &mut Run<Pairs>, place: Place) {
    watch(run);
    run.input(run.now() + PACE, place).unwrap();
}

fn belong(deck: &Deck, one: &str, other: &str) -> bool {
    deck.pairs().iter().any(|pair| *pair == [one, other] || *pair == [other, one])
}

/// What is asked next, and what it could be paired with, as the view alone shows them. In a match
/// that is the first front, which this chooses.
fn ask(run: &mut Run<Pairs>) -> (String, Vec<(Place, String)>) {
    watch(run);
    let view = run.game().seat_view();
    if let Some(Question { prompt, choices, .. }) = view.question {
        return (prompt, (0..).map(Place).zip(choices).collect());
    }
    let cards =
        (0..).map(Place).zip(view.cards.into_iter().flatten()).filter(|own| !own.1.is_matched);
    let (backs, fronts): (Vec<_>, Vec<_>) = cards.partition(|own| own.1.is_back);
    let (first, card) = fronts.into_iter().next().unwrap();
    press(run, first);
    (card.text.unwrap(), backs.into_iter().map(|(at, card)| (at, card.text.unwrap())).collect())
}

/// Gives what was asked.
fn answer(run: &mut Run<Pairs>, deck: &Deck, is_right: bool) -> String {
    let (asked, choices) = ask(run);
    press(run, choices.iter().find(|own| belong(deck, &asked, &own.1) == is_right).unwrap().0);
    asked
}

/// A guesser at their best: no guess is made twice, and a quiz's correction is remembered.
fn guess_to_the_end(run: &mut Run<Pairs>, deck: &Deck, rng: &mut Rng) {
    let mut tried: Vec<(String, String)> = Vec::new();
    while !run.game().phase().is_over() {
        let (asked, mut choices) = ask(run);
        let is_corrected =
            run.game().right_choice().is_some() && tried.iter().any(|own| own.0 == asked);
        choices.retain(|(_, text)| match is_corrected {
            true => belong(deck, &asked, text),
            false => !tried.contains(&(asked.clone(), text.clone())),
        });
        let (place, text) = choices.swap_remove(rng.below(choices.len() as u32) as usize);
        tried.push((asked, text));
        press(run, place);
    }
}

#[test]
fn a_pupil_who_knows_every_word_takes_under_half_a_guesser_s_time() {
    let deck = numbered_deck(20).unwrap();
    for mode in MODES {
        let times = (0..100).map(|seed| {
            let [mut knower, mut guesser] = [(); 2].map(|()| start(mode, &deck, &seed.to_string()));
            while !knower.game().phase().is_over() {
                answer(&mut knower, &deck, true);
            }
            guess_to_the_end(&mut guesser, &deck, &mut Rng::new(&seed.to_string(), "guesses"));
            [knower, guesser].map(|run| run.summary().score.unwrap())
        });
        let times: Vec<_> = times.collect();
        let [knowing, guessing] = [0, 1].map(|at| times.iter().map(|own| own[at]).sum::<u32>());
        println!("{mode}: {} ms against {} ms", knowing / 100, guessing / 100);
        assert!(2 * knowing <= guessing && times.iter().all(|own| own[0] < own[1]), "{mode}");
    }
}

#[test]
fn a_wrong_answer_costs_three_seconds_and_is_remembered_with_what_it_was_taken_for() {
    let deck = numbered_deck(5).unwrap();
    for mode in MODES {
        let mut run = start(mode, &deck, "a");
        let asked = answer(&mut run, &deck, false);
        assert_eq!(
            (run.game().phase(), run.game().clock(run.now())),
            (Phase::Watch, run.now() + PENALTY)
        );
        while !run.game().phase().is_over() {
            answer(&mut run, &deck, true);
        }
        let [miss] = run.game().misses()[..] else { panic!("{:?}", run.game().misses()) };
        assert_eq!(run.game().text(miss.asked), Some(&*asked));
        assert_ne!(miss.given.face(), miss.asked.face());
        assert_eq!((run.game().answers().len(), run.summary().counts), (6, true));
    }
}

#[test]
fn a_missed_card_comes_back_after_three_others_until_it_is_known() {
    let deck = numbered_deck(8).unwrap();
    let mut run = start("mode=quiz", &deck, "a");
    let asked = [false, true, true, true, false, true, true, true, true, true];
    let asked = asked.map(|is_right| answer(&mut run, &deck, is_right));
    let again: Vec<_> = (0..asked.len()).filter(|&at| asked[at] == asked[0]).collect();
    assert_eq!((again, run.game().phase()), (vec![0, 4, 8], Phase::Won));
}

#[test]
fn a_quiz_asks_either_way_round_or_with_one_column() {
    let deck = numbered_deck(20).unwrap();
    for (ask, sides) in [("both", &[false, true][..]), ("front", &[false]), ("back", &[true])] {
        let (mut run, mut asked) = (start(&format!("mode=quiz&ask={ask}"), &deck, "a"), Vec::new());
        while !run.game().phase().is_over() {
            watch(&mut run);
            let Question { is_back, choices, .. } = question(&run);
            assert!(
                choices.len() == 4 && choices.iter().all(|own| own.starts_with("front") == is_back)
            );
            asked.push(is_back);
            answer(&mut run, &deck, true);
        }
        asked.sort_unstable();
        asked.dedup();
        assert_eq!(asked, sides, "{ask}");
    }
}

#[test]
fn cards_with_the_same_text_and_small_decks_never_make_a_right_answer_wrong() {
    for seed in (0..300).map(|seed: u32| seed.to_string()) {
        let mut rng = Rng::new(&seed, "tangled");
        let deck = Deck::from_bytes(&tangled_deck(&mut rng)).unwrap();
        for mode in MODES {
            let mut run = start(mode, &deck, &seed);
            while !run.game().phase().is_over() {
                let (asked, mut choices) = ask(&mut run);
                choices.retain(|own| belong(&deck, &asked, &own.1));
                press(&mut run, choices[rng.below(choices.len() as u32) as usize].0);
            }
            assert_eq!(
                (run.game().misses(), run.game().answers().len()),
                (vec![], deck.pairs().len())
            );
        }
    }
    let run = start("mode=quiz", &numbered_deck(2).unwrap(), "a");
    assert_eq!(question(&run).choices.len(), 2);
    assert_eq!(run.clone().input(0, Place(2)), Err(Refused::Rule(Refusal::NoSuchCard)));
}

#[test]
fn in_a_match_a_change_of_mind_is_free() {
    let mut run = start("mode=match", &numbered_deck(4).unwrap(), "a");
    let fronts = (0..).map(Place).zip(run.game().cards()).filter(|own| !own.1.is_back());
    let fronts: Vec<_> = fronts.map(|own| own.0).collect();
    let chosen =
        |run: &Run<Pairs>| run.game().cards().iter().position(|own| own.state == CardState::Up);
    [fronts[0], fronts[1]].into_iter().for_each(|place| press(&mut run, place));
    assert_eq!(chosen(&run), Some(fronts[1].index()));
    press(&mut run, fronts[1]);
    assert_eq!((chosen(&run), run.game().clock(run.now())), (None, 3 * PACE));
}

#[test]
fn no_view_tells_which_cards_belong_together() {
    let deck = numbered_deck(6).unwrap();
    let cards = start("mode=match", &deck, "a").game().seat_view().cards;
    assert!(cards.iter().all(|card| card.as_ref().is_some_and(|card| card.face == 0)));
    let places = (0..40).map(|seed| start("mode=quiz", &deck, &seed.to_string()));
    let rights: Vec<_> = places.inspect(|run| assert_eq!(question(run).answered, None)).collect();
    let is_ever_right =
        |at| rights.iter().any(|run| run.game().right_choice() == Some((Place(at), 4)));
    assert!((0..4).all(is_ever_right));
}

#[test]
fn long_cards_are_dealt_fewer_at_a_time() {
    for (length, cards) in [(20, 12), (21, 8), (45, 6)] {
        let texts: Vec<_> = (0..24).map(|at| format!("{at:>length$}")).collect();
        let pairs: Vec<_> = texts.chunks(2).map(|pair| [&*pair[0], &*pair[1]]).collect();
        assert_eq!(start("mode=match", &deck(&pairs).unwrap(), "a").game().cards().len(), cards);
    }
}

#[test]
fn a_focus_asks_its_pairs_first_or_alone_and_then_sets_no_record() {
    let (deck, plain) = (numbered_deck(200).unwrap(), Seed::from_bits(7));
    for mode in ["mode=match", "mode=quiz&ask=front"] {
        for (focus, count) in
            [(Focus::first(vec![3, 64, 199]), 200), (Focus::only(vec![3, 64, 199]), 3)]
        {
            let (mut run, mut asked) =
                (start(mode, &deck, focus.seed(&plain).as_str()), Vec::new());
            while !run.game().phase().is_over() {
                asked.push(answer(&mut run, &deck, true));
            }
            let first = &asked[..count.min(if mode == MODES[0] { 6 } else { 3 })];
            assert!(
                ["front 3", "front 64", "front 199"]
                    .iter()
                    .all(|own| first.iter().any(|it| it == own))
            );
            assert_eq!((asked.len(), run.summary().counts), (count, count == 200), "{mode}");
        }
    }
    assert_eq!(question(&start("mode=quiz", &deck, "typed~~by hand")).all, 200);
}
