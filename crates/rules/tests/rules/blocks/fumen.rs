//! `fumen.tsv` was written by the npm package `tetris-fumen` 1.1.3. A case called `same` holds
//! nothing but a position, so it must also be written letter for letter.

use oraksil_rules::Rng;
use oraksil_rules::blocks::FumenError::{
    BadCharacter, BadField, BadQueue, CutShort, LongQueue, NotAFumen,
};
use oraksil_rules::blocks::Position;

use super::any_position;
use super::script::{kinds, table, well};

fn cases() -> Vec<Vec<&'static str>> {
    let cases = table(include_str!("fumen.tsv"));
    assert_eq!(cases.len(), 38);
    cases
}

#[test]
fn fumens_are_read_and_written_as_the_npm_package_does() {
    for case in cases() {
        let [name, rows, hold, pieces, fumen] = case[..] else { panic!("{case:?}") };
        let position = Position::new(well(rows), kinds(hold).pop(), kinds(pieces)).unwrap();
        assert_eq!(Position::from_fumen(fumen).as_ref(), Ok(&position), "{name}: {fumen}");
        if name == "same" {
            assert_eq!(position.to_fumen().as_deref(), Some(fumen));
        }
    }
}

#[test]
fn a_fumen_is_found_in_what_people_paste() {
    for case in cases() {
        let fumen = case[4];
        let escaped = fumen.replace('@', "%40").replace('+', "%2B").replace('?', "%3F");
        for pasted in [
            format!("  {}\n", fumen.replace('?', "\r\n")),
            format!("https://example.org/?{}#english.js", fumen.replacen('v', "m", 1)),
            format!("여기요: https://example.org/#?d={escaped}&lng=en"),
        ] {
            assert_eq!(Position::from_fumen(&pasted), Position::from_fumen(fumen), "{pasted}");
        }
    }
}

#[test]
fn a_broken_fumen_says_where_it_broke() {
    for (text, error) in [
        ("", NotAFumen),
        ("v110@7eAA4G", NotAFumen),
        ("v115@", CutShort(5)),
        ("v115@vhAAg", CutShort(10)),
        ("v115@vh!AgH", BadCharacter(8)),
        ("판: v115@vh한AgH", BadCharacter(11)),
        ("v115@//AAgH", BadField(6)),
        ("v115@AevhAgH", BadField(8)),
        ("v115@vhAAgWUAFLDmClcJSAVDEHBEooRBYoAVB", BadQueue(12)),
    ] {
        assert_eq!(Position::from_fumen(text), Err(error), "{text}");
    }
}

#[test]
fn a_queue_may_be_as_long_as_a_position_takes() {
    // Each group of five digits is four more pieces, and `/P` is the comment's new length.
    let position = Position::new(well(""), None, kinds(&"I".repeat(1000))).unwrap();
    let fumen = position.to_fumen().unwrap().replace('?', "");
    assert_eq!(Position::from_fumen(&fumen), Ok(position));
    let (head, groups) = (&fumen[..11], &fumen[13..]);
    let (queue, last) = groups.split_at(groups.len() - 5);
    let longer = format!("{head}/P{queue}{}{last}", &queue[queue.len() - 5..]);
    assert_eq!(Position::from_fumen(&longer), Err(LongQueue(12)));
}

#[test]
fn a_stack_of_over_23_rows_has_no_fumen() {
    let position = Position::new(well(&["G........."; 24].join("/")), None, Vec::new()).unwrap();
    assert_eq!(position.to_fumen(), None);
}

#[test]
fn any_position_comes_back_and_no_cut_or_change_panics() {
    let mut rng = Rng::new("fumen", "changes");
    let mut read = 0;
    for _ in 0..300 {
        let position = any_position(&mut rng);
        let mut fumen = position.to_fumen().unwrap();
        assert_eq!(Position::from_fumen(&fumen), Ok(position));
        let at = 5 + rng.below(fumen.len() as u32 - 5) as usize;
        assert_eq!(Position::from_fumen(&fumen[..at]), Err(CutShort(at)));
        fumen.replace_range(at..=at, &char::from(rng.below(256) as u8).to_string());
        if let Ok(other) = Position::from_fumen(&fumen) {
            assert_eq!(Position::from_bytes(&other.to_bytes()), Ok(other));
            read += 1;
        }
    }
    assert!(read > 5, "only {read} changed fumens were read");
}
