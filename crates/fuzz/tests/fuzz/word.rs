use crc::{CRC_32_ISO_HDLC, Crc};
use oraksil_rules::word::{Dictionary, Puzzle, Spelling, compose};
use oraksil_rules::{Rng, link};

use crate::fuzzer::Target;
use crate::samples::{self, DICTIONARIES};

const LETTERS: &str = "a¦Z¦ ¦가¦닭¦왜¦ㄲ¦ㅘ¦ㅄ¦\u{1100}¦\u{1161}¦\u{11a8}¦é";

/// The salt of a puzzle's bytes works as a checksum, so the word and the hint are tried under each.
#[test]
fn puzzles() {
    let samples = samples::bytes(["crane\n", "oraksil\nan arcade", "도끼\n나무를 베요", "독기\n"]);
    Target { samples, words: LETTERS, cases: 400 }.fuzz(|plain| {
        let veiled = |salt: u8| {
            let mut rng = Rng::new(&char::from(salt).to_string(), "veil");
            let veiled = plain.iter().take(400).map(|byte| byte ^ rng.below(256) as u8);
            [salt].into_iter().chain(veiled).collect::<Vec<_>>()
        };
        let read: Vec<_> =
            (0..=255).filter_map(|salt| Puzzle::from_bytes(&veiled(salt)).ok()).collect();
        assert!(read.len() <= 1, "a puzzle has one link");
        for puzzle in &read {
            let link = link::to_fragment('p', &puzzle.to_bytes());
            let bytes = link::from_fragment('p', &link).unwrap().unwrap();
            assert_eq!(Puzzle::from_bytes(&bytes).as_ref(), Ok(puzzle));
        }
        !read.is_empty()
    });
}

/// As typed into the word maker, or in a line of a word list.
#[test]
fn words() {
    let samples = samples::bytes(["crane", "사람", "도끼", "닭살", "\u{1100}\u{1161}\u{11bc}아"]);
    Target { samples, words: LETTERS, cases: 2000 }.fuzz(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        if let Ok(puzzle) = Puzzle::new(&text, &text) {
            assert_eq!(Puzzle::from_bytes(&puzzle.to_bytes()), Ok(puzzle));
        }
        let Some(word) = Spelling::parse(&text) else { return false };
        assert_eq!(Spelling::parse(&compose(&word)), Some(word));
        true
    });
}

#[test]
fn dictionaries() {
    const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let samples = DICTIONARIES.iter().map(|(_, bytes)| bytes[..bytes.len() - 4].to_vec()).collect();
    Target { samples, words: "\u{5}", cases: 24 }.fuzz(|covered| {
        let sealed = [covered, &CRC.checksum(covered).to_le_bytes()].concat();
        let Ok(words) = Dictionary::unpack(&sealed) else { return false };
        assert!(words.guesses().is_sorted() && !words.answers().is_empty());
        assert!(words.guesses().iter().all(|guess| guess.len() == words.length()));
        assert!(words.answers().iter().all(|&answer| words.contains(answer)));
        true
    });
}
