use oraksil_coach::guessing::{Point, Takeaway};
use oraksil_coach::word::{
    Fact, Ignored, Known, Notes, Nudge, Review, Standing, explain, hint_in_steps, is_offensive,
};
use oraksil_rules::word::{Key, Letter, Mark, Row, Spelling, TRIES, Word, ignored_hint, score};
use oraksil_rules::{Game, Rng, Run};

use super::{Board, Met, SOLVED_UP_TO, Turn, check_takeaway, pick};
use crate::replays::{dictionary, play, start};
use crate::word::{made, word};

fn fits(word: Spelling, rows: &[Row]) -> bool {
    rows.iter().all(|row| score(row.guess, word) == row.marks)
}

/// With the maker's word, if it is none of them.
fn with_secret(words: &[Spelling], game: &Word) -> Vec<Spelling> {
    let secret = Some(game.answer()).filter(|secret| !words.contains(secret));
    words.iter().copied().chain(secret).collect()
}

fn board(game: &Word, pool: &[Spelling], rows: &[Row]) -> Board<Spelling> {
    let start = Board {
        clue: |guess, answer| score(guess, answer).number().into(),
        allows: match game.is_hard() {
            true => |next, guess, answer| ignored_hint(&[Row::new(guess, answer)], next).is_none(),
            false => |_, _, _| true,
        },
        left: with_secret(game.words().unwrap().answers(), game),
        pool: with_secret(pool, game),
        tries: TRIES,
    };
    rows.iter().fold(start, |board, row| board.after(row.guess, game.answer()))
}

fn explained(run: &Run<Word>) -> (Review, Notes) {
    explain(run.replay(), dictionary(&run.replay().setup.variant)).unwrap()
}

/// Only a maker's rare word may be advised, and only as the last answer left.
fn check_advice(game: &Word, board: &Board<Spelling>, advised: Spelling) {
    let is_common = game.words().unwrap().answers().contains(&advised);
    assert!(is_common || game.is_made() && board.left == [advised], "{advised:?} is rare");
    assert!(board.pool.contains(&advised), "hard mode refuses {advised:?}");
}

fn check_nudge(game: &Word, nudge: &Nudge, left: &[Spelling], advised: Spelling) {
    let tiles = || game.rows().iter().flat_map(|row| row.tiles().zip(0u8..));
    let greens = || tiles().filter(|((_, mark), _)| *mark == Mark::Correct);
    let empty: Vec<_> =
        (0..game.length() as u8).filter(|&at| greens().all(|own| own.1 != at)).collect();
    let is_true = match nudge {
        Nudge::Open => game.rows().is_empty(),
        Nudge::Probe => !left.contains(&advised),
        Nudge::Place(letters) => {
            let is_adrift = |letter| {
                tiles().any(|own| own.0 == (letter, Mark::Present))
                    && greens().all(|own| own.0.0 != letter)
            };
            !letters.is_empty()
                && letters.iter().all(|&own| is_adrift(Letter::from_char(own).unwrap()))
        }
        Nudge::Fresh => tiles().all(|((_, mark), _)| mark == Mark::Absent),
        Nudge::Fill(places) => *places == empty && !empty.is_empty(),
        Nudge::Gather => empty.is_empty(),
    };
    assert!(is_true, "{nudge:?} after {:?}", game.rows());
}

fn checked_hint(game: &Word, met: &mut Met) -> Spelling {
    let (hint, steps) = hint_in_steps(game).unwrap();
    let (words, rows, advised) = (game.words().unwrap(), game.rows(), word(&hint.best));
    let board = board(game, words.answers(), rows);
    check_advice(game, &board, advised);
    let fitting = with_secret(words.guesses(), game).into_iter().filter(|&own| fits(own, rows));
    assert_eq!(
        (hint.left.count as usize, steps.fitting as usize),
        (board.left.len(), fitting.count())
    );
    check_nudge(game, &steps.nudge, &board.left, advised);
    let Fact { letter, place, answers } = steps.fact;
    let letter = Letter::from_char(letter).unwrap();
    let has =
        |own: &&Spelling| place.map_or(own.contains(&letter), |at| own[at as usize] == letter);
    assert!(answers > 0 && board.left.iter().filter(has).count() == answers as usize);
    met.note(&steps.nudge);
    advised
}

/// The players follow the hints, keep to the answers, keep to the clues, or heed little.
fn finish(run: &mut Run<Word>, player: usize, rng: &mut Rng, met: &mut Met) {
    while !run.game().phase().is_over() {
        let (game, advised) = (run.game(), checked_hint(run.game(), met));
        let (words, rows) = (game.words().unwrap(), game.rows());
        let Board { left, pool, .. } = board(game, words.guesses(), rows);
        let fitting: Vec<_> = pool.iter().copied().filter(|&own| fits(own, rows)).collect();
        let guess = match (player % 5, rng.below(8)) {
            (0, _) => advised,
            (1, _) | (3, 0..4) => pick(rng, &left),
            (2, _) => pick(rng, &fitting),
            (_, 7) if !rows.is_empty() => rows[rows.len() - 1].guess,
            _ => pick(rng, &pool),
        };
        guess.iter().for_each(|&letter| play(run, 0, Key::Letter(letter)));
        play(run, 1000, Key::Submit);
    }
}

/// It holds for every word that fits that row, and not for the guess.
fn check_ignored(game: &Word, ignored: Ignored, guess: Spelling) {
    let letter = Letter::from_char(ignored.letter).unwrap();
    let holds = |word: Spelling| match ignored.known {
        Known::At(place) => word[usize::from(place)] == letter,
        Known::NotAt(place) => word[usize::from(place)] != letter,
        Known::AtLeast(copies) => word.count(letter) >= copies.into(),
        Known::AtMost(copies) => word.count(letter) <= copies.into(),
    };
    let row = [game.rows()[usize::from(ignored.index)]];
    let mut fitting = game.words().unwrap().guesses().iter().filter(|&&own| fits(own, &row));
    assert!(!holds(guess) && fitting.all(|&own| holds(own)), "{ignored:?}");
}

fn check_review(run: &Run<Word>, met: &mut Met) {
    let (game, (review, notes)) = (run.game(), explained(run));
    let (words, rows) = (game.words().unwrap(), game.rows());
    let all = with_secret(words.guesses(), game);
    assert_eq!((review.guesses.len(), notes.guesses.len()), (rows.len(), rows.len()));
    let mut turns = Vec::new();
    for (at, (told, note)) in review.guesses.iter().zip(&notes.guesses).enumerate() {
        let (guess, earlier, analysis) =
            (rows[at].guess, &rows[..at], told.analysis.as_ref().unwrap());
        let turn = Turn {
            board: board(game, words.answers(), earlier),
            guess,
            secret: game.answer(),
            advised: word(&analysis.before.best),
            is_repeat: earlier.iter().any(|row| row.guess == guess),
            fits: fits(guess, earlier),
            analysis,
            remarks: note.remarks,
        };
        check_advice(game, &turn.board, turn.advised);
        turn.check(met);

        let fitting = |rows| all.iter().filter(|&&own| fits(own, rows)).count() as u32;
        assert_eq!(note.fitting, [fitting(earlier), fitting(&rows[..=at])]);
        let standing = match (turn.fits, turn.board.left.contains(&guess)) {
            (false, _) => Standing::AgainstAClue,
            (true, false) => Standing::Fits,
            (true, true) => Standing::Answer,
        };
        assert_eq!((note.standing, told.is_unlisted()), (standing, turn.is_unlisted()));
        met.note(standing);
        told.ignored.iter().for_each(|&own| check_ignored(game, own, guess));
        let objections = &notes.objections[at];
        assert!(objections.iter().all(|own| told.ignored.contains(own)));
        for Ignored { letter, known, .. } in &told.ignored {
            let same = objections.iter().filter(|own| (own.letter, own.known) == (*letter, *known));
            assert_eq!(same.count(), 1, "{objections:?}");
        }

        let proved = note.optimum.as_ref().filter(|own| own.is_proved);
        if let Some(optimum) = proved.filter(|_| turn.board.left.len() <= SOLVED_UP_TO) {
            let (board, best) = (board(game, words.guesses(), earlier), word(&optimum.word));
            assert_eq!(board.cost_of(best), board.least_cost(), "{optimum:?} after {earlier:?}");
            met.note(format_args!(
                "{}",
                if best == turn.advised { "SameOptimum" } else { "RareOptimum" }
            ));
        }
        turns.push(turn);
    }
    check_takeaway(notes.takeaway.unwrap(), &turns, met);
}

/// A third of the games are hard.
fn check_games(queries: &[&str]) {
    let (mut met, mut rng) = (Met::default(), Rng::new("truth", queries[0]));
    for game in 0..200 {
        let query = format!("{}&hard={}", queries[game % queries.len()], u8::from(game % 3 == 0));
        let mut run = start(&query, &game.to_string(), Vec::new());
        finish(&mut run, game, &mut rng, &mut met);
        check_review(&run, &mut met);
    }
    met.has("Open Probe Place Fresh Fill Answer Fits AgainstAClue Solved SameOptimum RareOptimum");
    met.has("Hit NoneRuledOut Lucky Unlucky Narrowed Found Missed Unbeaten NoBetterFound AsGood");
    met.has("Slower Repeated Narrower Unlisted Sound Sharpest CoinToss");
}

#[test]
fn in_200_english_games_all_advice_is_common_and_every_sentence_true() {
    check_games(&["words=en"]);
}

#[test]
fn in_200_korean_games_all_advice_is_common_and_every_sentence_true() {
    check_games(&["words=ko&jamo=6", "words=ko&jamo=5"]);
}

#[test]
fn a_made_puzzle_is_advised_in_common_words_until_only_its_own_is_left() {
    let (mut met, mut rng) = (Met::default(), Rng::new("truth", "made"));
    for query in ["words=en", "words=ko"] {
        let dealt = start::<Word>(query, "a", Vec::new());
        let words = dealt.game().words().unwrap();
        for game in 0..20 {
            let secret =
                pick(&mut rng, if game % 4 == 0 { words.answers() } else { words.guesses() });
            if !is_offensive(secret) {
                let mut run = made(&words.text(secret), &format!("hard={}", game % 2), &[]);
                finish(&mut run, game, &mut rng, &mut met);
                check_review(&run, &mut met);
            }
        }
    }
    met.has("Found Missed Fits");
}

#[test]
fn without_a_dictionary_the_takeaway_is_about_the_clues_alone() {
    for (guesses, index, point) in [
        (["dogish", "planer", "planet"], 2, Point::Consistent),
        (["dogish", "plants", "planet"], 1, Point::AgainstAClue),
        (["dogish", "dogish", "planet"], 1, Point::Repeated),
    ] {
        let (_, notes) = explained(&made("planet", "hard=0", &guesses));
        assert_eq!((notes.takeaway, notes.guesses), (Some(Takeaway { index, point }), Vec::new()));
    }
}
