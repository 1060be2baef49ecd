use std::collections::HashSet;

use crc::{CRC_32_ISO_HDLC, Crc};
use oraksil_rules::word::{Dictionary, Word, packed_dictionaries};
use oraksil_rules::{Game, GameId, Rng, SetupError};

use super::{NAMES, spell, words};
use crate::support::{packed, setup, variant};

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

fn list(name: &str, kind: &str) -> String {
    let path = format!("{}/words/{name}-{kind}.txt", env!("CARGO_MANIFEST_DIR"));
    // A checkout may have turned the line ends.
    std::fs::read_to_string(path).unwrap().replace('\r', "")
}

#[test]
fn the_lists_of_an_edition_never_change() {
    for (name, guesses, answers) in [
        ("en5-1", 0x65a3_3150, 0x0951_5a6b),
        ("ko6-1", 0x56fe_b5df, 0x6953_7fde),
        ("ko5-1", 0x1845_c15b, 0x9055_abf9),
        ("en5-2", 0x54a4_fb1e, 0x8d16_c8d7),
        ("ko6-2", 0x9f68_5d32, 0x43b0_aeb7),
        ("ko5-2", 0x4b34_a047, 0x0f9c_5777),
    ] {
        let sums = ["guesses", "answers"].map(|kind| CRC.checksum(list(name, kind).as_bytes()));
        assert_eq!(sums, [guesses, answers], "{name}: changed lists need a new edition");
    }
}

#[test]
fn each_variant_names_a_dictionary_that_is_packed_small() {
    let cases = [
        ("", 10_100),
        ("words=ko", 24_000),
        ("words=ko&jamo=5", 9_400),
        ("edition=2", 11_100),
        ("words=ko&edition=2", 25_700),
        ("words=ko&jamo=5&edition=2", 10_000),
    ];
    let all = packed_dictionaries();
    assert_eq!(all.len(), cases.len());
    for ((query, most), (name, bytes)) in cases.into_iter().zip(all) {
        assert_eq!(variant(GameId::Word, query).dictionary(), Some(name));
        assert!(bytes.len() <= most, "{name} takes {} bytes", bytes.len());
    }
}

#[test]
fn unpacking_gives_exactly_the_lists() {
    for name in NAMES {
        for (kind, unpacked) in
            [("guesses", words(name).guesses()), ("answers", words(name).answers())]
        {
            let mut listed: Vec<_> = list(name, kind).lines().map(spell).collect();
            listed.sort();
            listed.dedup();
            assert!(listed == unpacked, "{name}-{kind}");
        }
    }
}

#[test]
fn every_answer_is_a_listed_guess_that_can_be_typed_and_composes_back() {
    for name in NAMES {
        let (words, guesses) = (words(name), list(name, "guesses"));
        let guesses: HashSet<_> = guesses.lines().collect();
        let keys: Vec<_> = words.alphabet().letters().collect();
        for text in list(name, "answers").lines() {
            let answer = spell(text);
            assert!(guesses.contains(text) && words.contains(answer), "{text}");
            assert!(answer.iter().all(|letter| keys.contains(letter)), "{text}");
            assert_eq!((answer.len(), words.text(answer).as_str()), (words.length(), text));
        }
    }
}

#[test]
fn every_guess_is_shown_as_a_listed_word() {
    for name in ["ko6-1", "ko5-1", "ko6-2", "ko5-2"] {
        let guesses = list(name, "guesses");
        let listed: HashSet<_> = guesses.lines().collect();
        for &guess in words(name).guesses() {
            let text = words(name).text(guess);
            assert!(listed.contains(text.as_str()), "{text}");
        }
    }
}

#[test]
fn screened_words_are_guesses_but_never_answers() {
    for (name, screened) in [
        ("en5-1", "bitch idiot whore penis death lynch slave fraud vodka cigar opium china haler"),
        ("ko6-1", "새끼 속옷 살인 죽음 맥주 담배 라이터 중독 일본 인천 일쑤"),
        ("ko5-1", "가슴 자살 테러 음주 마약 서울 미국 호실"),
    ] {
        for text in screened.split(' ') {
            assert!(words(name).contains(spell(text)), "{text}");
            assert!(!words(name).answers().contains(&spell(text)), "{text}");
        }
    }
}

#[test]
fn a_cut_altered_or_other_dictionary_is_refused() {
    let good = packed("en5-1");
    let mut altered = good.to_vec();
    altered[5000] ^= 1;
    let setup = setup(GameId::Word, "", "a");
    for bytes in [&[], &good[..good.len() - 1], &altered, b"<!doctype html>", packed("ko5-1")] {
        assert_eq!(Word::new(&setup, bytes), Err(SetupError::BadDictionary));
    }
}

/// The checksum is made right again, so that the bytes reach the decoder.
#[test]
fn no_bytes_make_unpacking_panic_or_run_away() {
    let mut rng = Rng::new("bytes", "test");
    let mut unpacked = 0;
    for case in 0..120 {
        let mut bytes = packed("ko5-1").to_vec();
        bytes[1..3].copy_from_slice(&[rng.below(3) as u8, rng.below(11) as u8]);
        let from = 3 + rng.below(if case % 2 == 0 { 4 } else { 9000 }) as usize;
        match case % 3 {
            0 => bytes.truncate(from),
            1 => bytes[from..].fill(if rng.below(2) == 0 { 0 } else { 0xff }),
            _ => bytes[from] = rng.below(256) as u8,
        }
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        if let Ok(words) = Dictionary::unpack(&bytes) {
            assert!(words.guesses().len() <= 1 << 16 && !words.answers().is_empty());
            assert!(words.guesses().iter().all(|guess| guess.len() == words.length()));
            unpacked += 1;
        }
    }
    assert!(unpacked > 0, "no case was unpacked");
}
