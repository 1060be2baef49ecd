use oraksil_coach::guessing::{Breadth, Contradiction, Effort};
use oraksil_coach::word::{BadLists, Known, Lists, Review, Tile, hint, is_offensive, review};
use oraksil_rules::word::{Key, Puzzle, Row, Spelling, Word};
use oraksil_rules::{Rng, Run};

use crate::replays::{dictionary, play, start};

pub const DICTIONARIES: [&str; 3] = ["words=en", "words=ko", "words=ko&jamo=5"];

pub fn word(text: &str) -> Spelling {
    Spelling::parse(text).unwrap()
}

pub fn lists(query: &str) -> Lists {
    Lists::of(start::<Word>(query, "a", Vec::new()).game().words().unwrap())
}

fn guess(run: &mut Run<Word>, text: &str) {
    word(text).iter().for_each(|&letter| play(run, 0, Key::Letter(letter)));
    play(run, 1000, Key::Submit);
}

pub fn review_of(run: &Run<Word>) -> Review {
    review(run.replay(), dictionary(&run.replay().setup.variant)).unwrap()
}

pub fn made(answer: &str, options: &str, guesses: &[&str]) -> Run<Word> {
    let puzzle = Puzzle::new(answer, "").unwrap();
    let mut run = start(&format!("mode=custom&{options}"), "", puzzle.to_bytes());
    guesses.iter().for_each(|text| guess(&mut run, text));
    run
}

#[test]
fn each_stored_opening_has_the_total_that_the_search_gives_it() {
    let editions = DICTIONARIES.map(|own| [own.into(), format!("{own}&edition=2")]);
    for (query, hard) in editions.iter().flatten().flat_map(|own| [(own, false), (own, true)]) {
        let position = lists(query).position(hard, &[]).unwrap();
        let stored = position.advise(Effort(0));
        let found = position.search(Some(stored.best), Breadth::All, &|_| {});
        let (total, answers) = (found.tally.total(), position.answers().len());
        assert_eq!((found.tally.answers(), found.tally.lost), (answers, 0));
        let thousandths = (1000 * total + answers / 2) / answers;
        assert_eq!(stored.outlook.thousandths() as usize, thousandths, "{query} {hard}: {total}");
    }
}

#[test]
fn the_estimate_tells_a_quick_proof_from_a_long_one() {
    let seconds = |query, first| {
        lists(query).position(false, &[]).unwrap().estimate(first, Breadth::All).seconds
    };
    assert!(seconds("words=en", Some(word("salet"))) < 5.0);
    assert!(seconds("words=ko", None) < 180.0);
    assert!(seconds("words=en", None) > 600.0, "{}", seconds("words=en", None));
}

#[test]
fn a_game_played_by_the_hints_is_won_and_well_rated() {
    for query in DICTIONARIES.into_iter().flat_map(|own| [own.into(), format!("{own}&hard=1")]) {
        for seed in ["a", "b", "c"] {
            let mut run = start::<Word>(&query, seed, Vec::new());
            while let Some(hint) = hint(run.game()) {
                guess(&mut run, &hint.best);
            }
            let review = review_of(&run);
            assert_eq!(run.summary().outcome(), "won", "{query} {seed}");
            assert!(review.rating.unwrap().skill >= 98, "{query} {seed}: {review:?}");
            let last = review.guesses.last().unwrap();
            assert_eq!(last.analysis.as_ref().unwrap().after.listed, [run.game().answer_text()]);
            assert!(last.tiles.iter().all(|&(_, tile)| tile == Tile::Correct));
        }
    }
}

#[test]
fn advice_in_hard_mode_obeys_the_hints_where_a_free_guess_would_not() {
    let (lists, rows) = (lists("words=en"), [Row::new(word("hatch"), word("match"))]);
    let best = |hard| lists.position(hard, &rows).unwrap().advise(Effort::PAGE).best;
    assert!(best(true).ends_with(&word("atch")));
    assert!(!best(false).ends_with(&word("atch")));
}

#[test]
fn clues_that_contradict_name_the_first_that_left_nothing() {
    let rows = [("crane", "crane"), ("slate", "crane"), ("crane", "moist"), ("audio", "moist")];
    let rows = rows.map(|(guess, answer)| Row::new(word(guess), word(answer)));
    assert_eq!(lists("words=en").position(false, &rows).err(), Some(Contradiction { index: 2 }));
}

#[test]
fn lists_must_have_answers_of_one_kind() {
    assert_eq!(Lists::new(&[], &[word("crane")]).err(), Some(BadLists::NoAnswers));
    for other in ["cranes", "사람"] {
        assert_eq!(Lists::new(&[word("crane")], &[word(other)]).err(), Some(BadLists::Mixed));
    }
}

#[test]
fn an_ignored_clue_is_named_with_its_letter() {
    for (second, expected) in [
        ("xlxaxx", Some(('p', Known::At(0)))),
        ("pxxxxx", Some(('a', Known::AtLeast(1)))),
        ("pxaxxz", Some(('z', Known::AtMost(0)))),
        ("pxaxxp", Some(('p', Known::AtMost(1)))),
        ("paxxxx", Some(('a', Known::NotAt(1)))),
        ("pxxxxa", None),
    ] {
        let review = review_of(&made("planet", "", &["papzzz", second]));
        let ignored = review.guesses[1].ignored.first().map(|own| (own.letter, own.known));
        assert_eq!(ignored, expected, "{second}");
    }
}

#[test]
fn a_row_is_ignored_just_when_the_guess_does_not_fit_it() {
    let mut rng = Rng::new("ignored", "");
    let mut text = || (0..4).map(|_| char::from(b'a' + rng.below(3) as u8)).collect::<String>();
    for _ in 0..500 {
        let (answer, first, second) = (text(), text(), text());
        if answer != first {
            let review = review_of(&made(&answer, "", &[&first, &second]));
            let fits =
                Row::new(word(&first), word(&second)) == Row::new(word(&first), word(&answer));
            assert_eq!(review.guesses[1].ignored.is_empty(), fits, "{answer} {first} {second}");
        }
    }
}

#[test]
fn a_made_puzzle_may_be_any_word_and_even_none() {
    let review = review_of(&made("qzqzq", "", &["crane", "moist", "qzqzq"]));
    let analyses: Vec<_> = review.guesses.into_iter().filter_map(|own| own.analysis).collect();
    let decent = lists("words=en").guesses().iter().filter(|&&own| !is_offensive(own)).count();
    assert_eq!(analyses[0].before.left.count as usize, decent + 1);
    assert!(!analyses[0].before.optimal);
    assert_eq!(analyses[2].after.listed, ["qzqzq"]);
}

#[test]
fn a_made_puzzle_with_no_dictionary_has_times_but_no_analysis_or_hint() {
    let run = made("planets", "", &["stellar", "planing"]);
    let review = review_of(&run);
    let seen: Vec<_> =
        review.guesses.iter().map(|own| (own.millis, own.analysis.is_some())).collect();
    assert_eq!((seen, review.rating), (vec![(1000, false), (2000, false)], None));
    assert_eq!(hint(run.game()), None);
}

#[test]
fn where_any_letters_may_be_guessed_no_opening_is_called_optimal() {
    for (query, optimal) in [("words=ko", true), ("words=ko&relaxed=1", false)] {
        assert_eq!(hint(start::<Word>(query, "a", Vec::new()).game()).unwrap().optimal, optimal);
    }
    let mut run = start::<Word>("relaxed=1", "a", Vec::new());
    guess(&mut run, "qqqqq");
    assert!(review_of(&run).guesses[0].analysis.as_ref().unwrap().skill < 20);
}

#[test]
fn on_the_last_try_only_a_possible_answer_has_any_skill() {
    for (last, skill) in [("catch", 100), ("climb", 0)] {
        let run = made("match", "", &["hatch", "hatch", "hatch", "hatch", "hatch", last]);
        let analysis = review_of(&run).guesses.pop().unwrap().analysis.unwrap();
        assert_eq!((analysis.skill, analysis.before.can_win), (skill, true), "{last}");
    }
}
