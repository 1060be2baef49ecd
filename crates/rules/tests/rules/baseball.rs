use oraksil_rules::baseball::{
    BadGuess, Baseball, Clue, Level, MAX_CORRECTIONS, Move, Note, Number, Refusal, Try, Turn,
    choose,
};
use oraksil_rules::{Game, Input, Phase, Refused, Rng, Run, Views};

use crate::laws;
use crate::support::start;

fn number(text: &str) -> Number {
    Number::parse(text, text.len()).unwrap()
}

fn clue(strikes: u8, balls: u8) -> Clue {
    Clue { strikes, balls }
}

fn any_number(length: usize, rng: &mut Rng) -> Number {
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits);
    Number::new(&digits[..length]).unwrap()
}

fn play(run: &mut Run<Baseball>, input: Move) -> Result<(), Refused<Refusal>> {
    run.input(run.now() + 1000, input)
}

/// Found as a player would: by losing a classic game of the same seed.
fn secret(length: usize, seed: &str) -> Number {
    let mut run = start::<Baseball>(&format!("digits={length}"), seed);
    while play(&mut run, Move::Guess(number(&"01234"[..length]))).is_ok() {}
    run.game().answer().unwrap()
}

/// A duel in which the player misses, and gives these clues for these guesses.
fn duel(rounds: &[(&str, Clue)]) -> Run<Baseball> {
    let mut run = start::<Baseball>("mode=duel", "a");
    for &(guess, clue) in rounds {
        for input in [miss(), Move::ComputerGuess(number(guess)), Move::Answer(clue)] {
            play(&mut run, input).unwrap();
        }
    }
    run
}

fn miss() -> Move {
    Move::Guess(number("0123"))
}

fn suspects(run: &Run<Baseball>) -> Vec<usize> {
    (0..20).filter(|&index| run.game().duel().unwrap().is_suspect(index)).collect()
}

#[test]
fn the_laws_hold() {
    laws::hold::<Baseball>(
        |game, rng| {
            let guess = any_number(if rng.below(12) == 0 { 3 } else { game.length() }, rng);
            let any_clue = clue(rng.below(4) as u8, rng.below(4) as u8);
            let mine = number(&"90817"[..game.length()]);
            match (rng.below(12), game.turn().unwrap()) {
                (0, _) => Move::Answer(any_clue),
                (1, _) => {
                    let note = Note::ALL[rng.below(4) as usize];
                    Move::Note { digit: rng.below(11) as u8, note }
                }
                (2, _) => Move::Correct { index: rng.below(10) as u8, clue: any_clue },
                (_, Turn::Guess) => Move::Guess(guess),
                (_, Turn::Computer) => Move::ComputerGuess(guess),
                (_, Turn::Answer(asked)) => Move::Answer(mine.score(asked)),
                (_, Turn::Correct) => {
                    let tries = game.duel().unwrap().tries();
                    let index = tries.iter().position(|&tried| !mine.fits(&[tried])).unwrap();
                    Move::Correct { index: index as u8, clue: mine.score(tries[index].guess) }
                }
            }
        },
        None,
    );
}

#[test]
fn a_move_has_one_code() {
    assert!((0..200_000).filter_map(Move::from_code).count() > 5040);
    for code in (0..200_000).chain([u64::MAX - 7, u64::MAX - 6, u64::MAX - 3]) {
        assert!(Move::from_code(code).is_none_or(|input| input.code() == code), "{code}");
    }
}

fn check_reading(cases: &[(&str, Result<&str, BadGuess>)]) {
    for &(text, expected) in cases {
        let read = Number::parse(text, 4).map(|number| number.to_string());
        assert_eq!(read, expected.map(String::from), "{text:?}");
    }
}

#[test]
fn spaces_and_full_width_digits_are_read_as_meant() {
    let texts = [
        " 1234\n",
        "1 2 3 4",
        "12\u{a0}34",
        "１２３４",
        "１\u{3000}2\t３4",
        "\u{feff}12\u{200b}34",
    ];
    check_reading(&texts.map(|text| (text, Ok("1234"))));
}

#[test]
fn signs_points_and_exponents_are_not_taken_as_digits() {
    let texts = ["1e23", "-123", "1.23", "+123", "0x12", "1,234", "12a", "①②③④", "일이삼사"];
    check_reading(&texts.map(|text| (text, Err(BadGuess::NotDigits))));
}

#[test]
fn a_bad_guess_says_which_fault_it_has() {
    let length = |found| Err(BadGuess::WrongLength { wanted: 4, found });
    check_reading(&[
        ("", length(0)),
        ("123", length(3)),
        ("11234", length(5)),
        ("1231", Err(BadGuess::Repeats(1))),
        ("90０1", Err(BadGuess::Repeats(0))),
    ]);
}

#[test]
fn a_leading_zero_is_not_lost() {
    check_reading(&[("0123", Ok("0123"))]);
    assert_eq!(Move::from_code(miss().code()), Some(miss()));
    let secrets: Vec<_> = (0..200).map(|seed| secret(4, &seed.to_string()).to_string()).collect();
    assert!(secrets.iter().all(|secret| secret.len() == 4));
    assert!(secrets.iter().any(|secret| secret.starts_with('0')));
}

#[test]
fn the_scorer_agrees_with_counting_digit_by_digit() {
    for (length, count) in [(3, 720), (4, 5040), (5, 30_240)] {
        let all = Number::all(length);
        assert_eq!(all.len(), count);
        assert!(all.is_sorted_by(|a, b| a < b && a.to_string() < b.to_string()));
        let mut seen = Vec::new();
        for guess in [all[0], all[count / 3], all[count - 1]] {
            let guessed: Vec<_> = guess.digits().collect();
            for secret in &all {
                let strikes = secret.digits().zip(&guessed).filter(|(a, b)| a == *b).count() as u8;
                let shared = secret.digits().filter(|digit| guessed.contains(digit)).count() as u8;
                assert_eq!(secret.score(guess), clue(strikes, shared - strikes));
                seen.push(secret.score(guess));
            }
        }
        seen.sort_by_key(|clue| clue.index());
        seen.dedup();
        assert_eq!(seen, Clue::all(length).collect::<Vec<_>>());
    }
}

#[test]
fn dailies_are_pinned_for_good() {
    for (date, expected) in [
        ("1970-01-01", "4281"),
        ("2026-03-15", "3610"),
        ("2028-02-29", "4365"),
        ("9999-12-31", "7560"),
    ] {
        let mut run = start::<Baseball>("mode=daily", date);
        play(&mut run, Move::Guess(number(expected))).unwrap();
        assert_eq!(run.game().phase(), Phase::Won, "{date}");
    }
}

#[test]
fn there_is_no_eleventh_try() {
    let mut run = start::<Baseball>("", "a");
    for left in (1..=10).rev() {
        assert_eq!((run.game().tries_left(), run.game().answer()), (left, None));
        play(&mut run, miss()).unwrap();
    }
    assert_eq!((run.game().phase(), run.game().score()), (Phase::Lost, None));
    assert_eq!(play(&mut run, Move::Guess(secret(4, "a"))), Err(Refused::Over));
}

#[test]
fn a_home_run_wins_and_there_is_no_play_after_the_end() {
    for (length, tries) in [(3, 1), (4, 10), (5, 4)] {
        let mut run = start::<Baseball>(&format!("digits={length}"), "a");
        let wrong = Move::Guess(number(&"01234"[..length]));
        (1..tries).for_each(|_| play(&mut run, wrong).unwrap());
        play(&mut run, Move::Guess(secret(length, "a"))).unwrap();
        assert_eq!((run.game().phase(), run.game().score()), (Phase::Won, Some(tries)));
        assert_eq!((run.game().answer(), run.game().turn()), (Some(secret(length, "a")), None));
        assert_eq!(play(&mut run, wrong), Err(Refused::Over));
    }
}

#[test]
fn notes_and_refused_moves_cost_no_try() {
    let mut run = start::<Baseball>("", "a");
    play(&mut run, Move::Note { digit: 7, note: Note::Blank.next() }).unwrap();
    for (input, refusal) in [
        (Move::Guess(number("123")), Refusal::WrongLength),
        (Move::Note { digit: 10, note: Note::Sure }, Refusal::OutOfRange),
        (Move::ComputerGuess(number("1234")), Refusal::OutOfTurn),
        (Move::Correct { index: 0, clue: clue(0, 0) }, Refusal::OutOfTurn),
    ] {
        assert_eq!(play(&mut run, input), Err(Refused::Rule(refusal)));
    }
    assert_eq!((run.game().notes()[7], run.game().tries_left()), (Note::Out, 10));
}

#[test]
fn a_duel_goes_guess_computer_answer_and_refuses_moves_out_of_turn() {
    let mut run = duel(&[]);
    let asked = number("4567");
    let turns = [
        (Turn::Guess, miss()),
        (Turn::Computer, Move::ComputerGuess(asked)),
        (Turn::Answer(asked), Move::Answer(clue(0, 0))),
    ];
    for (turn, due) in turns.into_iter().chain(turns) {
        assert_eq!(run.game().turn(), Some(turn));
        for (_, other) in turns.into_iter().filter(|&(_, input)| input != due) {
            assert_eq!(play(&mut run, other), Err(Refused::Rule(Refusal::OutOfTurn)));
        }
        play(&mut run, due).unwrap();
    }
    assert_eq!(run.game().duel().unwrap().fitting(), 6 * 5 * 4 * 3);
}

#[test]
fn the_first_home_run_wins_a_duel_and_the_tenth_miss_loses_it() {
    let mut won = duel(&[("4567", clue(2, 2))]);
    play(&mut won, Move::Guess(secret(4, "a"))).unwrap();
    assert_eq!((won.game().phase(), won.game().score()), (Phase::Won, Some(2)));

    let beaten = duel(&[("4567", clue(4, 0))]);
    assert_eq!(beaten.game().phase(), Phase::Lost);
    assert_eq!(beaten.game().duel().unwrap().home_run(), Some(number("4567")));

    let mut out = duel(&[("4567", clue(0, 0)); 9]);
    play(&mut out, miss()).unwrap();
    assert_eq!((out.game().phase(), out.game().duel().unwrap().home_run()), (Phase::Lost, None));
}

#[test]
fn a_clue_that_no_guess_can_get_is_refused() {
    let mut run = duel(&[("4567", clue(0, 0))]);
    play(&mut run, miss()).unwrap();
    play(&mut run, Move::ComputerGuess(number("0123"))).unwrap();
    for clue in [clue(3, 1), clue(2, 3), clue(5, 0), clue(255, 255)] {
        for input in [Move::Answer(clue), Move::Correct { index: 0, clue }] {
            assert_eq!(play(&mut run, input), Err(Refused::Rule(Refusal::ImpossibleClue)));
        }
    }
}

#[test]
fn clues_that_contradict_stop_the_duel_until_one_is_corrected() {
    let mut run = duel(&[("0123", clue(0, 0)), ("4567", clue(0, 3)), ("0189", clue(1, 1))]);
    assert_eq!((run.game().turn(), suspects(&run)), (Some(Turn::Correct), vec![1, 2]));
    assert_eq!(play(&mut run, miss()), Err(Refused::Rule(Refusal::OutOfTurn)));
    play(&mut run, Move::Correct { index: 1, clue: clue(0, 2) }).unwrap();
    assert_eq!((run.game().turn(), suspects(&run)), (Some(Turn::Guess), vec![]));
    assert_eq!(run.game().duel().unwrap().tries().len(), 3);
}

#[test]
fn only_a_clue_that_could_be_the_wrong_one_is_a_suspect() {
    let run = duel(&[("0123", clue(0, 0)), ("4567", clue(1, 1)), ("3210", clue(0, 1))]);
    assert_eq!(suspects(&run), [0, 2]);
}

#[test]
fn two_wrong_clues_can_be_corrected_one_after_the_other() {
    let mut run = duel(&[("0123", clue(0, 0)), ("0145", clue(0, 0)), ("0167", clue(2, 2))]);
    for (index, turn) in [(0, Turn::Correct), (1, Turn::Guess)] {
        play(&mut run, Move::Correct { index, clue: clue(2, 0) }).unwrap();
        assert_eq!(run.game().turn(), Some(turn));
    }
}

#[test]
fn a_home_run_counts_only_when_the_other_clues_allow_it() {
    let mut run = duel(&[("0123", clue(0, 0)), ("0456", clue(4, 0))]);
    assert_eq!(run.game().turn(), Some(Turn::Correct));
    play(&mut run, Move::Correct { index: 0, clue: clue(1, 0) }).unwrap();
    assert_eq!(run.game().phase(), Phase::Lost);
}

#[test]
fn endless_corrections_forfeit_the_duel() {
    let mut run = duel(&[("0123", clue(0, 0))]);
    for _ in 0..=MAX_CORRECTIONS {
        play(&mut run, Move::Correct { index: 0, clue: clue(1, 0) }).unwrap();
    }
    assert_eq!(run.game().phase(), Phase::Lost);
}

/// The computer's tries at a secret, up to its home run.
fn solve(level: Level, secret: Number, rng: &mut Rng) -> usize {
    let mut tries = Vec::<Try>::new();
    while !tries.last().is_some_and(Try::is_home_run) {
        let guess = choose(level, secret.length(), &tries, rng).unwrap();
        assert!(tries.iter().all(|tried| tried.guess != guess));
        assert!(level != Level::Normal || guess.fits(&tries));
        tries.push(Try { guess, clue: secret.score(guess) });
    }
    tries.len()
}

#[test]
fn each_level_needs_fewer_tries_than_the_one_below() {
    let totals = [Level::Easy, Level::Normal, Level::Hard].map(|level| {
        let mut rng = Rng::new("levels", "");
        let secrets = Number::all(3).into_iter().step_by(6);
        secrets.map(|secret| solve(level, secret, &mut rng)).sum::<usize>()
    });
    assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
}

#[test]
fn the_computer_has_no_guess_when_the_clues_leave_no_number() {
    let tries = ["012", "345", "678"].map(|guess| Try { guess: number(guess), clue: clue(0, 0) });
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(choose(level, 3, &tries, &mut Rng::new("a", "")), None);
    }
}

#[test]
fn a_call_can_be_tried_out_before_it_ends_the_duel() {
    let mut run = duel(&[("0123", clue(0, 0))]);
    let loses = |run: &Run<Baseball>, call| Some(run.game().duel()?.after(call)?.is_lost());
    assert_eq!(loses(&run, Move::Answer(clue(4, 0))), None);
    assert_eq!(loses(&run, Move::Correct { index: 0, clue: clue(4, 0) }), Some(true));
    for input in [miss(), Move::ComputerGuess(number("4567"))] {
        play(&mut run, input).unwrap();
    }
    let calls = [clue(4, 0), clue(2, 0), clue(3, 1)].map(|own| loses(&run, Move::Answer(own)));
    assert_eq!(calls, [Some(true), Some(false), None]);

    let run = duel(&[("0123", clue(0, 0)), ("0456", clue(4, 0))]);
    assert_eq!(loses(&run, Move::Correct { index: 0, clue: clue(1, 0) }), Some(true));
    assert_eq!(loses(&run, Move::Correct { index: 1, clue: clue(1, 0) }), Some(false));
}

#[test]
fn a_seat_sees_its_tries_and_a_rival_their_clues() {
    let mut run = start::<Baseball>("", "a");
    let guesses = ["0123", "4567"].map(number);
    guesses.into_iter().for_each(|guess| play(&mut run, Move::Guess(guess)).unwrap());
    let (seat, rival) = (run.game().seat_view(), run.game().rival_view());
    assert_eq!((&seat.tries[..], seat.tries_left()), (run.game().tries(), 8));
    assert_eq!([seat.tried_in(guesses[1]), seat.tried_in(number("7654"))], [Some(1), None]);
    assert_eq!(rival.clues, guesses.map(|guess| secret(4, "a").score(guess)));
}
