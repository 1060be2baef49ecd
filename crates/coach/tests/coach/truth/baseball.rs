use oraksil_coach::baseball::{Claim, Deduction, Miss, Reason, Rest, explain, hint_in_steps};
use oraksil_rules::baseball::{Baseball, MAX_TRIES, Move, Number, Try};
use oraksil_rules::{Game, Rng, Run};

use super::{Board, Met, Turn, check_takeaway, pick};
use crate::replays::{play, start};

fn holds(claim: &Claim, number: Number) -> bool {
    let count = |digits: &[u8]| digits.iter().filter(|&&digit| number.has(digit)).count();
    let at = |place: u8| number.digits().nth(place.into()).unwrap();
    match claim {
        Claim::Sorted { inside, outside } => count(inside) == inside.len() && count(outside) == 0,
        Claim::Among { digits, count: told } => count(digits) == usize::from(*told),
        Claim::NotAll(digits) => count(digits) < digits.len(),
        Claim::At { digit, place } => at(*place) == *digit,
        Claim::NotAt { digit, place } => at(*place) != *digit,
    }
}

fn held(tried: Try) -> u8 {
    tried.clue.strikes + tried.clue.balls
}

/// Whether a number agrees with a deduction's misses, and has none of `barred` in a taken place,
/// nor one that is said to be elsewhere in its own.
fn is_barred(number: Number, deduction: &Deduction, barred: Vec<u8>) -> bool {
    let misses = deduction.misses.iter().map(|miss| (miss.digit, miss.place));
    let taken = deduction.taken.iter().map(|&place| (barred[usize::from(place)], place));
    let places = barred.iter().copied().zip(0..);
    let elsewhere = places.filter(|(digit, _)| deduction.elsewhere.contains(digit));
    misses
        .chain(taken)
        .chain(elsewhere)
        .all(|(digit, place)| holds(&Claim::NotAt { digit, place }, number))
}

/// Its reason is true of the game, and proves its claim with no help from any other clue.
fn check(deduction: &Deduction, all: &[Number], tries: &[Try], met: &mut Met) {
    let Deduction { claim, reason, known_in, known_out, taken, misses, rest, .. } = deduction;
    assert!(deduction.tries.iter().all(|own| tries.contains(own)), "{deduction:?}");
    let known = Claim::Sorted { inside: known_in.clone(), outside: known_out.clone() };
    assert!(all.iter().all(|&own| !own.fits(tries) || holds(&known, own)), "{deduction:?}");

    for Miss { digit, place, tried } in misses {
        assert!(deduction.tries.contains(tried) && tried.clue.strikes == 0, "{deduction:?}");
        assert!(holds(&Claim::At { digit: *digit, place: *place }, tried.guess), "{deduction:?}");
    }

    // All that the sentence says of the clues, as a test of a number.
    let agrees = |number: Number| {
        let heard = |at: usize| {
            let guess = deduction.tries[at].guess;
            Try { guess, clue: number.score(guess) }
        };
        match (*reason, deduction.tries.len()) {
            (Reason::Holds(count), 1) => held(heard(0)) == count,
            (Reason::HoldTogether(count), 2) => held(heard(0)) + held(heard(1)) == count,
            (Reason::Changed { from, to }, 2) => (held(heard(0)), held(heard(1))) == (from, to),
            (Reason::NoStrike, 1) => heard(0).clue.strikes == 0,
            (Reason::NoBall, 1) => heard(0).clue.balls == 0,
            (Reason::OnlyStrikes(tried), 1..) if deduction.tries.contains(&tried) => {
                number.score(tried.guess).strikes == tried.clue.strikes
                    && is_barred(number, deduction, tried.guess.digits().collect())
            }
            (Reason::NoOtherPlace, _) => {
                is_barred(number, deduction, vec![known_in[0]; number.length()])
            }
            (Reason::NothingElseFits, 1..) => number.fits(&deduction.tries),
            _ => false,
        }
    };
    for &number in all {
        assert!(!number.fits(tries) || agrees(number), "{deduction:?}");
        assert!(
            !(agrees(number) && holds(&known, number)) || holds(claim, number),
            "{deduction:?}"
        );
    }
    if let Some(Rest { count, digits }) = rest {
        let is_tried = |digit| deduction.tries.iter().any(|own| own.guess.has(digit));
        let left = (0..10).filter(|&digit| !is_tried(digit) && !known_out.contains(&digit));
        assert_eq!(*digits, left.collect::<Vec<_>>(), "{deduction:?}");
        let among = Claim::Among { digits: digits.clone(), count: *count };
        assert!(all.iter().all(|&own| !own.fits(tries) || holds(&among, own)), "{deduction:?}");
        met.note(format_args!("Rest"));
    }
    // A claim about digits that none of the counted guesses has must give the step to them.
    if let (Reason::Holds(_) | Reason::HoldTogether(_), Claim::Sorted { inside, outside }) =
        (reason, claim)
    {
        let digit = inside.iter().chain(outside).next().unwrap();
        assert_eq!(rest.is_none(), deduction.tries.iter().any(|own| own.guess.has(*digit)));
    }
    assert!(taken.is_empty() && misses.is_empty() || matches!(claim, Claim::At { .. }));
    assert!(all.iter().any(|&own| !holds(claim, own)), "{deduction:?} says nothing");
    met.note(claim);
    met.note(reason);
}

/// The players follow the hints, keep to the clues, change one digit at a time, or heed little.
fn finish(run: &mut Run<Baseball>, all: &[Number], player: usize, rng: &mut Rng, met: &mut Met) {
    while !run.game().phase().is_over() {
        let tries = run.game().tries();
        let left: Vec<_> = all.iter().copied().filter(|own| own.fits(tries)).collect();
        let guess = match (player % 5, rng.below(6), tries.last()) {
            (0, ..) => {
                let (hint, fact) = hint_in_steps(run.game()).unwrap();
                assert_eq!(fact.is_none(), tries.is_empty());
                fact.inspect(|fact| check(fact, all, tries, met));
                Number::parse(&hint.best, hint.best.len()).unwrap()
            }
            (2, 0..4, Some(last)) => {
                let is_near =
                    |own: &Number| usize::from(own.score(last.guess).strikes) + 1 == own.length();
                pick(rng, &all.iter().copied().filter(is_near).collect::<Vec<_>>())
            }
            (3, 0, Some(last)) => last.guess,
            (3, 1..4, _) => pick(rng, all),
            _ => pick(rng, &left),
        };
        play(run, 1000, Move::Guess(guess));
    }
}

fn check_review(run: &Run<Baseball>, all: &[Number], met: &mut Met) {
    let (review, notes) = explain(run.replay()).unwrap();
    let (tries, secret) = (run.game().tries(), run.game().secret());
    assert_eq!((review.guesses.len(), notes.guesses.len()), (tries.len(), tries.len()));
    let mut board = Board {
        clue: |guess: Number, answer| answer.score(guess).index(),
        allows: |_, _, _| true,
        left: all.to_vec(),
        pool: all.to_vec(),
        tries: MAX_TRIES,
    };
    let (mut turns, mut told_in, mut told_out) = (Vec::new(), Vec::new(), Vec::new());
    let (mut claims, mut told_places) = (Vec::new(), Vec::<(u8, u8)>::new());
    for (at, (told, note)) in review.guesses.iter().zip(&notes.guesses).enumerate() {
        let (guess, earlier) = (tries[at].guess, &tries[..at]);
        let turn = Turn {
            board: board.clone(),
            guess,
            secret,
            advised: Number::parse(&told.analysis.before.best, guess.length()).unwrap(),
            is_repeat: earlier.iter().any(|own| own.guess == guess),
            fits: guess.fits(earlier),
            analysis: &told.analysis,
            remarks: note.remarks,
        };
        turn.check(met);
        assert_eq!(
            (told.ignored.is_empty(), told.ignored.len()),
            (turn.fits, note.objections.len())
        );
        for (ignored, objection) in told.ignored.iter().zip(&note.objections) {
            let tried = earlier[usize::from(ignored.index)];
            let would = guess.score(tried.guess);
            assert!(
                would != tried.clue
                    && (would.strikes, would.balls) == (ignored.strikes, ignored.balls)
            );
            if let Some(objection) = objection {
                check(objection, all, &[tried], met);
                assert!(!holds(&objection.claim, guess), "{guess} agrees with {objection:?}");
            }
        }
        let is_told_of = |claim: &Claim| match claim {
            Claim::Sorted { inside, outside } => {
                inside.iter().all(|digit| told_in.contains(digit) && !guess.has(*digit))
                    && outside.iter().all(|digit| told_out.contains(digit) && guess.has(*digit))
            }
            _ => claims.contains(claim),
        };
        let mut settled = claims.iter().filter(|own| !matches!(own, Claim::Among { .. }));
        assert_eq!(note.overlooked.is_none(), settled.all(|own| holds(own, guess)));
        if let Some(claim) = &note.overlooked {
            assert!(is_told_of(claim) && !holds(claim, guess), "{guess} and {claim:?}");
            met.note(format_args!("Overlooked"));
        }
        let mut later = note.deductions.iter().skip(1);
        assert!(later.all(|own| own.reason != Reason::NothingElseFits), "{note:?}");
        for deduction in &note.deductions {
            assert!(!claims.contains(&deduction.claim), "{deduction:?} was told before");
            claims.push(deduction.claim.clone());
            check(deduction, all, &tries[..=at], met);
            let is_told = deduction.known_in.iter().all(|digit| told_in.contains(digit))
                && deduction.known_out.iter().all(|digit| told_out.contains(digit))
                && deduction
                    .taken
                    .iter()
                    .all(|place| told_places.iter().any(|(_, own)| own == place))
                && deduction
                    .elsewhere
                    .iter()
                    .all(|digit| told_places.iter().any(|(own, _)| own == digit));
            assert!(is_told, "{deduction:?} takes as known what was not told");
            if let Claim::Sorted { inside, outside } = &deduction.claim {
                let is_old = |digit| told_in.contains(digit) || told_out.contains(digit);
                assert!(!inside.iter().chain(outside).any(is_old), "{deduction:?} was told before");
                told_in.extend_from_slice(inside);
                told_out.extend_from_slice(outside);
            }
            if let Claim::At { digit, place } = deduction.claim {
                told_in.push(digit);
                told_places.push((digit, place));
            }
        }
        board = board.after(guess, secret);
        turns.push(turn);
    }
    check_takeaway(notes.takeaway.unwrap(), &turns, met);
}

#[test]
fn in_200_games_every_sentence_is_true_and_every_reason_proves_its_claim() {
    let (mut met, mut rng) = (Met::default(), Rng::new("truth", "baseball"));
    for (digits, games) in [(3, 80), (4, 110), (5, 10)] {
        let all = Number::all(digits);
        for game in 0..games {
            let mut run = start(&format!("digits={digits}"), &game.to_string(), Vec::new());
            finish(&mut run, &all, game, &mut rng, &mut met);
            check_review(&run, &all, &mut met);
        }
    }
    met.has("Sorted Among NotAll At NotAt Solved Rest Overlooked");
    met.has("Holds HoldTogether Changed NoStrike NoBall OnlyStrikes NoOtherPlace NothingElseFits");
    met.has("Repeated AgainstAClue Narrower Sound Unbeaten AsGood Slower");
}
