//! The files of meanings, against the lists of answers.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::meanings::{Row, lines_in, rows};

fn is_hangul(symbol: char) -> bool {
    ('가'..='힣').contains(&symbol)
}

fn words(gloss: &str) -> impl Iterator<Item = &str> {
    gloss.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

#[test]
fn every_answer_of_every_edition_has_one_row_and_no_other_word_has() {
    let answers: BTreeSet<_> = lines_in("rules/words", "-answers.txt").into_iter().collect();
    assert!(answers.len() > 3000);
    let mut glossed = BTreeSet::new();
    for Row { word, .. } in rows() {
        assert!(glossed.insert(word.clone()), "{word} has two rows");
    }
    let odd: Vec<_> = answers.symmetric_difference(&glossed).collect();
    assert!(odd.is_empty(), "only an answer, or only glossed: {odd:?}");
}

#[test]
fn a_gloss_is_short_in_its_own_language_and_does_not_lean_on_its_word() {
    for Row { word, ko, en } in rows() {
        assert!(ko.contains(is_hangul) && ko.chars().count() <= 24, "{word}: {ko}");
        assert!(!en.is_empty() && en.is_ascii() && en.len() <= 44, "{word}: {en}");
        let own = if word.is_ascii() { &en } else { &ko };
        assert!(words(own).all(|used| used != word), "{word}: {own}");
    }
}

/// Many English answers and Korean answers translate each other. Glosses that had slipped by a
/// row would leave a long run in which no two do.
#[test]
fn no_run_of_glosses_has_slipped_from_its_words() {
    let rows = rows();
    let translation = |row: &Row| if row.word.is_ascii() { row.ko.clone() } else { row.en.clone() };
    let translations: BTreeMap<_, _> =
        rows.iter().map(|row| (row.word.as_str(), translation(row))).collect();
    let is_confirmed = |row: &Row| {
        let mut backs = words(&translations[row.word.as_str()]).filter_map(|w| translations.get(w));
        backs.any(|back| words(back).any(|word| word == row.word))
    };
    for run in rows.split(is_confirmed) {
        assert!(run.len() < 50, "{} rows from {} on", run.len(), run[0].word);
    }
}

#[test]
fn the_english_glosses_are_spelt_the_british_way() {
    const AMERICAN: &str = "ardor behavior center color favor fiber flavor gray harbor honor humor \
        jewelry labor liter meter mold mom mommy neighbor odor pajamas plow rumor theater vapor vigor";
    for Row { word, en, .. } in rows() {
        let is_american = |used: &str| {
            AMERICAN.split(' ').any(|own| {
                used.strip_prefix(own).is_some_and(|end| ["", "s", "ed", "ful"].contains(&end))
            })
        };
        assert!(!words(&en).any(is_american), "{word}: {en}");
    }
}
