use oraksil_coach::baseball::{Ignored, Review, book, hint, position, review};
use oraksil_coach::guessing::{Breadth, Contradiction, Effort};
use oraksil_rules::baseball::{self as rules, Baseball, Clue, Level, Move, Number, Try, choose};
use oraksil_rules::{PlaybackError, Rng, Run};

use crate::replays::{play, start};

fn number(text: &str) -> Number {
    Number::parse(text, text.len()).unwrap()
}

fn tried(guess: &str, strikes: u8, balls: u8) -> Try {
    Try { guess: number(guess), clue: Clue { strikes, balls } }
}

/// The guesses that all these secrets take together, each scored by the rules.
fn play_all(secrets: &[Number], tries: &[Try], next: &mut dyn FnMut(&[Try]) -> Number) -> usize {
    let guess = next(tries);
    let mut total = secrets.len();
    for clue in Clue::all(guess.length()).filter(|clue| !clue.is_home_run(guess.length())) {
        let left: Vec<_> = secrets.iter().copied().filter(|own| own.score(guess) == clue).collect();
        if !left.is_empty() {
            total += play_all(&left, &[tries, &[Try { guess, clue }]].concat(), next);
        }
    }
    total
}

const MINIMA: [(usize, usize); 2] = [(3, 3575), (4, 26_274)];

#[test]
fn following_the_advice_takes_the_fewest_guesses_possible() {
    for (digits, minimum) in MINIMA {
        let mut advised = |tries: &[Try]| {
            let advice = position(digits, tries).unwrap().advise(Effort::PAGE);
            assert!(advice.optimal, "{tries:?}");
            advice.best
        };
        assert_eq!(play_all(&Number::all(digits), &[], &mut advised), minimum);
    }
}

#[test]
fn so_does_the_hard_computer_from_any_first_guess() {
    let mut rng = Rng::new("duel", "");
    for (digits, minimum) in MINIMA {
        let mut hard = |tries: &[Try]| choose(Level::Hard, digits, tries, &mut rng).unwrap();
        assert_ne!([hard(&[]), hard(&[])], [hard(&[]); 2]);
        assert_eq!(play_all(&Number::all(digits), &[], &mut hard), minimum);
    }
}

#[test]
fn the_search_makes_the_book_for_three_digits_again() {
    let found = position(3, &[]).unwrap().search(None, Breadth::All, &|_| {});
    assert_eq!((found.tally.total(), found.proved), (3575, true));
    assert_eq!(book(&found.strategy), rules::book::text(3));
}

/// The whole of it takes half a minute, which the benchmark spends.
#[test]
fn the_search_proves_branches_of_the_book_for_four_digits() {
    for first in [tried("0123", 0, 0), tried("0123", 2, 1), tried("0123", 2, 0)] {
        let found = position(4, &[first]).unwrap().search(None, Breadth::All, &|_| {});
        let stored = rules::book::look_up(4, &[first]).unwrap().total as usize;
        assert_eq!((found.tally.total(), found.proved), (stored, true), "{first:?}");
    }
}

#[test]
fn five_digits_are_only_best_found() {
    let opening = position(5, &[]).unwrap().advise(Effort::PAGE);
    assert_eq!((opening.best, opening.optimal), (number("01234"), false));
    let second = position(5, &[tried("97531", 0, 2)]).unwrap();
    assert_eq!((second.answers().len(), second.advise(Effort::PAGE).optimal), (7800, false));
}

#[test]
fn clues_that_contradict_name_the_first_that_left_nothing() {
    let tries = [tried("0123", 0, 0), tried("4567", 0, 0), tried("0189", 1, 0)];
    assert_eq!(position(4, &tries).err(), Some(Contradiction { index: 1 }));
    assert_eq!(position(4, &[tried("0123", 3, 1)]).err(), Some(Contradiction { index: 0 }));
}

/// Found by losing a game of the same seed.
fn secret(digits: usize) -> Number {
    let mut run = start::<Baseball>(&format!("digits={digits}"), "a", Vec::new());
    while run.input(0, Move::Guess(Number::all(digits)[0])).is_ok() {}
    run.game().answer().unwrap()
}

fn reviewed(query: &str, guesses: &[Number]) -> Review {
    let mut run: Run<Baseball> = start(query, "a", Vec::new());
    for &guess in guesses {
        play(&mut run, 1000, Move::Guess(guess));
    }
    review(run.replay(), &[]).unwrap()
}

#[test]
fn a_review_counts_what_each_guess_left_and_rates_it() {
    let first = number("9876");
    let review = reviewed("", &[first, first, secret(4)]);
    let [opening, again, last] = &review.guesses[..] else { panic!("{review:?}") };
    let clue = secret(4).score(first);
    let left = Number::all(4).iter().filter(|own| own.score(first) == clue).count() as u32;

    assert_eq!((opening.millis, opening.strikes, opening.balls), (1000, clue.strikes, clue.balls));
    let analysis = &opening.analysis;
    assert_eq!((analysis.before.left.count, analysis.after.count), (5040, left));
    assert_eq!((&*analysis.before.best, analysis.before.optimal), ("9876", true));
    assert_eq!((analysis.expected, analysis.expected_best, analysis.skill), (5213, 5213, 100));

    assert_eq!((again.analysis.after.count, again.analysis.skill), (left, 0));
    assert_eq!(again.analysis.luck, 50);
    assert_eq!(again.ignored, [Ignored { index: 0, strikes: 4, balls: 0 }]);

    assert_eq!(last.analysis.after.listed, [secret(4).to_string()]);
    assert_eq!((last.millis, last.analysis.luck, last.ignored.len()), (3000, 99, 0));
}

#[test]
fn a_game_played_by_the_hints_is_flawless() {
    for digits in [3, 4] {
        let mut run: Run<Baseball> = start(&format!("digits={digits}"), "a", Vec::new());
        while let Some(hint) = hint(run.game()) {
            run.hint(run.now()).unwrap();
            play(&mut run, 500, Move::Guess(number(&hint.best)));
        }
        let review = review(run.replay(), &[]).unwrap();
        assert_eq!((run.summary().outcome(), review.rating.unwrap().skill), ("won", 100));
        assert_eq!(review.guesses.len(), run.game().tries().len());
        assert!(review.guesses.iter().all(|guess| guess.analysis.before.best == guess.text));
    }
}

#[test]
fn a_lost_game_of_five_digits_is_reviewed_to_its_end() {
    let guesses: Vec<_> = Number::all(5).into_iter().step_by(7).take(10).collect();
    let review = reviewed("digits=5", &guesses);
    assert_eq!(review.guesses.len(), 10);
    for analysis in review.guesses.iter().map(|guess| &guess.analysis) {
        assert!(analysis.expected >= analysis.expected_best, "{analysis:?}");
    }
}

#[test]
fn a_duel_is_reviewed_by_the_players_guesses() {
    let mut run: Run<Baseball> = start("mode=duel", "a", Vec::new());
    let (miss, out) = (number("0123"), Clue { strikes: 0, balls: 0 });
    for input in [Move::Guess(miss), Move::ComputerGuess(miss), Move::Answer(out)] {
        play(&mut run, 1000, input);
    }
    play(&mut run, 1000, Move::Guess(secret(4)));
    let guesses = review(run.replay(), &[]).unwrap().guesses;
    assert_eq!(guesses.iter().map(|guess| guess.millis).collect::<Vec<_>>(), [1000, 4000]);
}

#[test]
fn there_is_nothing_to_rate_before_a_guess_or_in_another_game() {
    assert_eq!(reviewed("", &[]), Review { guesses: Vec::new(), rating: None });
    let other = start::<oraksil_rules::sequence::Sequence>("", "a", Vec::new());
    assert_eq!(review(other.replay(), &[]), Err(PlaybackError::OtherGame));
}
