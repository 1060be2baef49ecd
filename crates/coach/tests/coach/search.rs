//! The search that baseball and word share, against brute force.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use oraksil_coach::baseball::{self, Digits};
use oraksil_coach::guessing::{Breadth, Effort, Found, LANES, Position, Riddle, STEPS};
use oraksil_coach::word::{Letters, Lists};
use oraksil_rules::Rng;
use oraksil_rules::baseball::{MAX_TRIES, Number, Try};
use oraksil_rules::word::{Alphabet, Row, Spelling, TRIES, ignored_hint};

/// The fewest lost games and then the fewest guesses, by trying every strategy.
fn brute_force<P: Riddle<Clue: Eq + Hash>>(
    answers: &[P::Guess],
    guesses: &[P::Guess],
    tries: usize,
    still_allows: &dyn Fn(P::Guess, P::Clue, P::Guess) -> bool,
) -> (usize, usize) {
    if tries == 0 {
        return (answers.len(), 0);
    }
    let outcome = |&guess: &P::Guess| {
        let mut parts: HashMap<P::Clue, Vec<P::Guess>> = HashMap::new();
        for &answer in answers.iter().filter(|&&answer| answer != guess) {
            parts.entry(P::clue(guess, answer)).or_default().push(answer);
        }
        let mut sum = (0, answers.len());
        for (clue, part) in parts {
            if part.len() == answers.len() {
                return None;
            }
            let mut allowed = guesses.to_vec();
            allowed.retain(|&next| still_allows(guess, clue, next));
            let (lost, total) = brute_force::<P>(&part, &allowed, tries - 1, still_allows);
            sum = (sum.0 + lost, sum.1 + total);
        }
        Some(sum)
    };
    guesses.iter().filter_map(outcome).min().unwrap()
}

fn search<P: Riddle>(position: &Position<P>, breadth: Breadth) -> Found<P> {
    position.search(None, breadth, &|_| {})
}

/// A lost game counts only the guesses that it was allowed.
fn outcome<P: Riddle>(found: &Found<P>, tries: usize) -> (usize, usize) {
    let games = found.tally.games.iter().zip(1..);
    (found.tally.lost, games.map(|(games, guesses)| games * tries.min(guesses)).sum())
}

fn check<P: Riddle>(position: &Position<P>, tries: usize, least: (usize, usize), case: u32) {
    let found = search(position, Breadth::All);
    assert_eq!((outcome(&found, tries), found.proved), (least, true), "case {case}");
    assert_eq!(found.tally.answers(), position.answers().len());

    let narrow = search(position, Breadth::Best(1));
    assert!(outcome(&narrow, tries) == least || !narrow.proved, "case {case}");
    for effort in [Effort(0), Effort(2000), Effort::PAGE] {
        let advice = position.advise(effort);
        let after = position.search(Some(advice.best), Breadth::All, &|_| {});
        assert!(outcome(&after, tries) == least || !advice.optimal, "case {case}");
        assert!(advice.optimal || effort != Effort::PAGE, "case {case}");
    }
}

/// Of few letters, so that words repeat letters and resemble each other.
fn words(count: u32, length: usize, letters: u32, rng: &mut Rng) -> Vec<Spelling> {
    let alphabet: Vec<_> = Alphabet::English.letters().collect();
    let mut word = || {
        let word: Vec<_> = (0..length).map(|_| alphabet[rng.below(letters) as usize]).collect();
        Spelling::new(&word).unwrap()
    };
    (0..count).map(|_| word()).collect()
}

#[test]
fn word_agrees_with_brute_force_on_random_lists() {
    let mut rng = Rng::new("brute force", "word");
    let mut lost = 0;
    for case in 0..300 {
        let (length, letters) = [(2, 9), (3, 5), (2, 5), (6, 2)][case as usize % 4];
        let answers = words(3 + rng.below(9), length, letters, &mut rng);
        let lists = Lists::new(&answers, &words(4, length, letters, &mut rng)).unwrap();
        let hard = rng.below(2) == 1;
        // Rows that tell nothing use up tries, until games get lost.
        let blank = Spelling::parse(&"z".repeat(length)).unwrap();
        let rows = vec![Row::new(blank, answers[0]); rng.below(TRIES as u32) as usize];
        let allows =
            |guess, marks, next| !hard || ignored_hint(&[Row { guess, marks }], next).is_none();
        let tries = TRIES - rows.len();
        let least = brute_force::<Letters>(lists.answers(), lists.guesses(), tries, &allows);
        check(&lists.position(hard, &rows).unwrap(), tries, least, case);
        lost += least.0;
    }
    assert!(lost > 0, "no case had a game that must be lost");
}

#[test]
fn baseball_agrees_with_brute_force_on_random_lists() {
    let mut rng = Rng::new("brute force", "baseball");
    for case in 0..60 {
        let mut numbers = Number::all(3 + case as usize % 2);
        rng.shuffle(&mut numbers);
        let answers = &numbers[..3 + rng.below(10) as usize];
        let guesses = &numbers[..answers.len() + 4];
        let least = brute_force::<Digits>(answers, guesses, MAX_TRIES, &|_, _, _| true);
        check(&baseball::position_among(answers, guesses, &[]).unwrap(), MAX_TRIES, least, case);
    }
}

#[test]
fn symmetry_changes_no_optimum() {
    let mut rng = Rng::new("symmetry", "");
    for (length, sizes) in [(3, 24..130), (4, 24..50), (5, 24..36)] {
        let all = Number::all(length);
        let mut checked = 0;
        while checked < 8 {
            // Low numbers share digits, which keeps more symmetry than any others would.
            let secret = all[rng.below(all.len() as u32) as usize];
            let guesses = (0..=rng.below(3)).map(|_| all[rng.below(all.len() as u32 / 8) as usize]);
            let tries: Vec<_> =
                guesses.map(|guess| Try { guess, clue: secret.score(guess) }).collect();
            let with = baseball::position(length, &tries).unwrap();
            if sizes.contains(&with.answers().len()) {
                let without = baseball::position_among(with.answers(), &all, &tries).unwrap();
                let total = |own: Position<_>| search(&own, Breadth::All).tally.total();
                assert_eq!(total(with), total(without), "{tries:?}");
                checked += 1;
            }
        }
    }
}

fn check_block<P: Riddle>(guesses: &[P::Guess], answers: &[P::Guess]) {
    let symbols = |guess| P::symbols(guess).collect::<Vec<_>>();
    let place = |at: usize| std::array::from_fn(|lane| symbols(guesses[lane])[at]);
    let places: Vec<_> = (0..symbols(guesses[0]).len()).map(place).collect();
    for &answer in answers {
        let scored = std::array::from_fn(|lane| P::code(P::clue(guesses[lane], answer)) as u16);
        assert_eq!(P::codes(&places, &symbols(answer)), scored);
    }
}

#[test]
fn scoring_a_block_agrees_with_the_scorers_of_the_rules() {
    let mut rng = Rng::new("blocks", "");
    for length in 1..=Spelling::MAX {
        let words = words(200, length, 4, &mut rng);
        check_block::<Letters>(&words[..LANES], &words);
    }
    for length in 3..=5 {
        let mut numbers = Number::all(length);
        rng.shuffle(&mut numbers);
        check_block::<Digits>(&numbers[..LANES], &numbers[..500]);
    }
}

#[test]
fn progress_adds_up_to_the_whole_in_many_steps() {
    let (steps, reports) = (AtomicU32::new(0), AtomicU32::new(0));
    baseball::position(3, &[]).unwrap().search(None, Breadth::All, &|more| {
        steps.fetch_add(more, Relaxed);
        reports.fetch_add(1, Relaxed);
    });
    assert_eq!(steps.into_inner(), STEPS);
    assert!(reports.into_inner() > 100);
}

#[test]
fn a_narrow_search_is_not_called_a_proof() {
    let found = search(&baseball::position(4, &[]).unwrap(), Breadth::Best(1));
    assert!(found.tally.total() > 26_274 && !found.proved);
}

#[test]
fn the_estimate_tells_seconds_from_years() {
    let seconds =
        |digits| baseball::position(digits, &[]).unwrap().estimate(None, Breadth::All).seconds;
    assert!(seconds(3) < 1.0);
    assert!((3.0..180.0).contains(&seconds(4)), "{}", seconds(4));
    assert!(seconds(5) > 86_400.0);
}
