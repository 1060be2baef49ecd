//! Links that people may hold. A row in `tests/golden` is never changed or removed: if one fails
//! here, the change that made it fail has broken links.

use std::fs;
use std::path::{Path, PathBuf};

use oraksil_rules::pairs::Deck;
use oraksil_rules::word::Puzzle;
use oraksil_rules::{GameId, Replay, link};

use crate::support::dictionary;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")
}

fn rows<const N: usize>(path: &Path, header: [&str; N]) -> Vec<[String; N]> {
    let text = fs::read_to_string(path).unwrap();
    let cells = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    let mut rows: Vec<[String; N]> =
        text.lines().map(|line| cells(line).try_into().unwrap()).collect();
    assert_eq!(rows.remove(0), header, "{path:?}");
    assert!(!rows.is_empty(), "{path:?}");
    rows
}

#[test]
fn every_golden_replay_comes_out_as_it_did_and_gives_the_same_link() {
    // Going by the games makes a missing file a failure, and the count does so for a missing game.
    let paths = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(paths.filter(|path| path.is_file()).count(), GameId::ALL.len());
    for game in GameId::ALL {
        let path = folder().join(game.name()).with_extension("tsv");
        let mut modes: Vec<_> = game.rulebook().modes.iter().map(|mode| mode.name).collect();
        for row in rows(&path, ["link", "mode", "outcome", "score", "millis"]) {
            let replay = Replay::from_link(&row[0]).unwrap();
            let variant = &replay.setup.variant;
            let summary = replay.verify(dictionary(variant)).unwrap();
            let again = [
                format!("{}/#{}", variant.game().name(), replay.to_fragment()),
                variant.mode().name.to_owned(),
                summary.outcome().to_owned(),
                summary.score.map_or(String::new(), |score| score.to_string()),
                summary.millis.to_string(),
            ];
            assert_eq!(again, row);
            modes.retain(|&mode| mode != row[1]);
        }
        assert!(modes.is_empty(), "{path:?} has no replay of {modes:?}");
    }
}

#[test]
fn every_golden_deck_has_the_same_cards_and_the_same_link() {
    for [address, cards] in rows(&folder().join("made/decks.tsv"), ["link", "cards"]) {
        let deck = Deck::from_bytes(&link::from_fragment('d', &address).unwrap().unwrap()).unwrap();
        assert_eq!(deck.pairs().as_flattened().join("|"), cards);
        assert_eq!(format!("pairs/#{}", link::to_fragment('d', &deck.to_bytes())), address);
    }
}

#[test]
fn every_golden_puzzle_has_the_same_word_and_the_same_link() {
    for [address, hint, word] in rows(&folder().join("made/puzzles.tsv"), ["link", "hint", "word"])
    {
        let bytes = link::from_fragment('p', &address).unwrap().unwrap();
        let puzzle = Puzzle::from_bytes(&bytes).unwrap();
        assert_eq!([puzzle.text(), puzzle.hint().unwrap_or("")], [word, hint]);
        assert_eq!(format!("word/#{}", link::to_fragment('p', &puzzle.to_bytes())), address);
    }
}
