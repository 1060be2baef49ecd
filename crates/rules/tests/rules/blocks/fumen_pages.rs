//! `fumen-pages.tsv` has fumens of many pages, and what the npm package `tetris-fumen` 1.1.3 reads
//! in each page: its well, hold, pieces, the cells of its own piece, and its comment.

use oraksil_rules::blocks::FumenError::CutShort;
use oraksil_rules::blocks::{Fumen, FumenPage, Position, Unread};

use super::script::{kinds, table, well};

fn cases() -> Vec<Vec<&'static str>> {
    let cases = table(include_str!("fumen-pages.tsv"));
    assert!(cases.len() >= 33);
    cases
}

fn cells(page: &FumenPage) -> String {
    let cells = page.piece.iter().flat_map(|piece| piece.cells());
    let mut cells: Vec<_> = cells.map(|(x, y)| 10 * i32::from(y) + i32::from(x)).collect();
    cells.sort();
    cells.iter().map(i32::to_string).collect::<Vec<_>>().join("-")
}

#[test]
fn every_page_is_read_as_the_npm_package_does() {
    for case in cases() {
        let [name, text, pages] = case[..] else { panic!("{case:?}") };
        let fumen = Fumen::read(text).unwrap();
        assert_eq!(
            (fumen.pages().len(), fumen.unread()),
            (pages.split('|').count(), None),
            "{text}"
        );
        for (number, (page, expected)) in (1..).zip(fumen.pages().iter().zip(pages.split('|'))) {
            let expected: Vec<_> = expected.split(',').collect();
            let [rows, hold, pieces, own, comment] = expected[..] else { panic!("{expected:?}") };
            let position = Position::new(well(rows), kinds(hold).pop(), kinds(pieces)).unwrap();
            assert_eq!(
                (&page.position, cells(page).as_str(), page.comment.as_str()),
                (&position, own, comment),
                "{name}, page {number} of {text}"
            );
        }
    }
}

#[test]
fn the_letter_of_any_viewer_begins_a_fumen() {
    let expected = Position::from_fumen("v115@bhwwHeA8JeAgH").unwrap();
    for letter in "vmdVMD".chars() {
        let address = format!("https://example.org/?{letter}115@bhwwHeA8JeAgH");
        assert_eq!(Position::from_fumen(&address).as_ref(), Ok(&expected), "{address}");
    }
}

#[test]
fn a_plus_that_became_a_space_is_told_from_a_wrapped_line() {
    let texts: Vec<_> = cases().into_iter().map(|case| case[1]).collect();
    assert!(texts.iter().filter(|text| text.contains('+')).count() >= 3);
    for text in texts {
        for pasted in [
            text.replace('+', " "),
            text.replace('+', "%20").replace('?', "%3F") + "&lng=en",
            text.replace('+', " ").replace('?', "\n"),
            format!("try {} thanks", text.replace('+', " ")),
            text.replace('?', " "),
            format!("({text})."),
        ] {
            assert_eq!(Fumen::read(&pasted), Ok(Fumen::read(text).unwrap()), "{pasted}");
        }
    }
}

#[test]
fn the_pages_before_a_break_are_kept_and_the_break_is_named() {
    // The digit after `vh` promises two more pages, of three digits each.
    for (text, pages) in [("v115@vhCRQJTmBAA", 2), ("v115@vhCRQJTmB", 2), ("v115@vhCRQJT", 1)] {
        let fumen = Fumen::read(text).unwrap();
        let unread = Some(Unread::Broken(CutShort(text.len())));
        assert_eq!((fumen.pages().len(), fumen.unread()), (pages, unread), "{text}");
    }
}

#[test]
fn no_more_than_the_most_pages_are_read() {
    for (pages, unread) in [(Fumen::MAX_PAGES, None), (Fumen::MAX_PAGES + 1, Some(Unread::TooMany))]
    {
        let fumen = Fumen::read(&format!("v115@{}", "vhAAgH".repeat(pages))).unwrap();
        assert_eq!((fumen.pages().len(), fumen.unread()), (Fumen::MAX_PAGES, unread));
    }
}
