//! A game's figure follows how it was played, and not how it happened to end.

use oraksil_coach::any::Declined;
use oraksil_coach::skill::{self, Flaw};
use oraksil_rules::baseball::{Baseball, Move, Number};
use oraksil_rules::blocks::{Action, Blocks};
use oraksil_rules::pairs::{Pairs, Place};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::word::{Key, Spelling, Word};
use oraksil_rules::{Game, Run};

use crate::blocks::sprinter::{self, Way};
use crate::replays::{dictionary, play, start, watch};

fn rated<G: Game>(run: &Run<G>) -> Option<(u32, Option<Flaw>)> {
    let skill = skill::of(run.replay(), dictionary(&run.replay().setup.variant)).unwrap();
    skill.map(|skill| (skill.tenths, skill.flaw))
}

#[test]
fn a_lucky_short_game_of_baseball_is_below_a_longer_one_that_was_well_played() {
    let fresh = start::<Baseball>("", "skill", Vec::new());
    let (secret, opening) = (fresh.game().secret(), Number::parse("0123", 4).unwrap());
    let guessed = |guesses: &[Number]| {
        let mut run = fresh.clone();
        guesses.iter().for_each(|&guess| play(&mut run, 1, Move::Guess(guess)));
        run
    };
    assert_eq!(rated(&guessed(&[secret])), None);
    let (lucky, flaw) = rated(&guessed(&[opening, opening, secret])).unwrap();
    assert!(lucky < 700 && flaw == Some(Flaw::AgainstAClue), "{lucky} {flaw:?}");

    let mut run = fresh.clone();
    while let Some(hint) = oraksil_coach::baseball::hint(run.game()) {
        play(&mut run, 1, Move::Guess(Number::parse(&hint.best, 4).unwrap()));
    }
    assert!(run.game().tries().len() > 3);
    assert!(matches!(rated(&run), Some((990.., None))), "{:?}", rated(&run));
    assert_eq!(skill::of(guessed(&[opening]).replay(), &[]), Err(Declined::Unfinished));
}

/// A game of word that is won after these misses.
fn word_after(seed: &str, misses: &[&str]) -> Run<Word> {
    let mut run = start::<Word>("edition=1", seed, Vec::new());
    let answer = run.game().answer();
    for word in misses.iter().map(|text| Spelling::parse(text).unwrap()).chain([answer]) {
        let keys = word.iter().map(|&letter| Key::Letter(letter)).chain([Key::Submit]);
        keys.for_each(|key| play(&mut run, 1, key));
    }
    run
}

#[test]
fn word_has_the_skill_of_its_review_and_a_win_in_two_has_no_flaw() {
    let run = word_after("skill", &["fuzzy"]);
    let words = dictionary(&run.replay().setup.variant);
    let rating = oraksil_coach::word::explain(run.replay(), words).unwrap().0.rating.unwrap();
    assert_eq!(rated(&run), Some((u32::from(rating.skill) * 10, None)));
}

#[test]
fn a_flaw_of_word_tells_a_weak_opening_from_trying_answers_one_by_one() {
    let flaw = |seed, misses| rated(&word_after(seed, misses)).unwrap().1;
    assert_eq!(flaw("skill", &["fuzzy", "slate"]), Some(Flaw::WeakOpening));
    // The answer is hound.
    assert_eq!(flaw("s4282", &["slate", "round", "pound", "found"]), Some(Flaw::OneByOne));
}

#[test]
fn pairs_counts_the_partners_that_had_been_seen_and_no_lucky_one() {
    let fresh = start::<Pairs>("preview=0", "skill", Vec::new());
    let cards = fresh.game().cards();
    let pair = |face| (0..12).map(Place).filter(|at| cards[at.index()].face() == face).collect();
    let pairs: Vec<Vec<Place>> = (0..6).map(pair).collect();
    let after = |misses: &[Place]| {
        let mut run = fresh.clone();
        misses.iter().chain(&pairs.concat()).for_each(|&place| play(&mut run, 1, place));
        rated(&run)
    };
    assert_eq!(after(&[]), None);
    // The second turn forgets the first. Then two pairs end with a card that had shown.
    let misses = [pairs[0][0], pairs[1][1], pairs[0][1], pairs[2][0]];
    assert_eq!(after(&misses), Some((666, Some(Flaw::ForgotCards))));
}

#[test]
fn sequence_has_its_span_and_the_kind_of_its_slip() {
    let mut run = start::<Sequence>("", "skill", Vec::new());
    for _ in 0..3 {
        run.game().pads().to_vec().into_iter().for_each(|pad| play(&mut run, 1, pad));
        watch(&mut run);
    }
    let due = run.game().pads().to_vec();
    let flaws = Pad::all().filter(|&pad| pad != due[0]).map(|pad| {
        let mut run = run.clone();
        play(&mut run, 1, pad);
        let (tenths, flaw) = rated(&run).unwrap();
        let (own, right) = (pad.index(), due[0].index());
        let is_beside = (own / 3).abs_diff(right / 3) + (own % 3).abs_diff(right % 3) == 1;
        let is_true = match flaw.unwrap() {
            Flaw::NearMiss => is_beside,
            Flaw::LostOrder => due.contains(&pad),
            other => other == Flaw::StrayPad && !due.contains(&pad),
        };
        assert!(is_true && tenths == 30, "{pad:?}: {flaw:?}, {tenths}");
        flaw
    });
    let flaws: Vec<_> = flaws.flatten().collect();
    assert!(
        [Flaw::NearMiss, Flaw::LostOrder, Flaw::StrayPad].iter().all(|own| flaws.contains(own))
    );
}

#[test]
fn blocks_has_its_rows_a_minute_which_dropping_at_random_does_not_raise() {
    let fresh = start::<Blocks>("mode=sprint&rows=20", "skill", Vec::new());
    let plain = Way::default();
    for (way, flaw) in [
        (Way { wavers: true, ..plain }, Flaw::WastedKeys),
        (Way { is_soft: true, ..plain }, Flaw::SlowDrops),
        (Way { wait: 3000, ..plain }, Flaw::SlowChoices),
    ] {
        let mut run = fresh.clone();
        sprinter::play(&mut run, u32::MAX, 8, |at| if at % 4 == 0 { way } else { plain });
        let tenths = run.game().stats().rows * 600_000 / run.game().score().unwrap();
        assert_eq!(rated(&run), Some((tenths, Some(flaw))));
    }
    let mut run = fresh.clone();
    assert_eq!(skill::of(run.replay(), &[]), Err(Declined::Unfinished));
    while !run.game().phase().is_over() {
        play(&mut run, 20, Action::HardDrop);
    }
    assert_eq!(rated(&run), Some((0, Some(Flaw::Holes))));
}
