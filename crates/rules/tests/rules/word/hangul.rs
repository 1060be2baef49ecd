use oraksil_rules::Rng;
use oraksil_rules::word::{Alphabet, Letter, compose, split, split_text};

use super::any;

const INITIALS: &str = "ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
const VOWELS: &str =
    "ㅏ ㅏㅣ ㅑ ㅑㅣ ㅓ ㅓㅣ ㅕ ㅕㅣ ㅗ ㅗㅏ ㅗㅏㅣ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅓㅣ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ";
/// The first is none.
const FINALS: &str = " ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ \
    ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";

fn tiles(symbol: char) -> Option<String> {
    Some(split(symbol)?.into_iter().map(Letter::to_char).collect())
}

#[test]
fn every_syllable_splits_as_the_rule_says_and_composes_back() {
    let mut syllables = '가'..='힣';
    for (initial, first) in INITIALS.split(' ').zip('\u{1100}'..) {
        for (vowel, second) in VOWELS.split(' ').zip('\u{1161}'..) {
            for (last, third) in FINALS.split(' ').zip('\u{11a7}'..) {
                let syllable = syllables.next().unwrap();
                assert_eq!(tiles(syllable), Some([initial, vowel, last].concat()), "{syllable}");
                let letters = split(syllable).unwrap();
                assert_eq!(compose(&letters), syllable.to_string());
                let decomposed =
                    [first, second].into_iter().chain((!last.is_empty()).then_some(third));
                assert_eq!(split_text(&decomposed.collect::<String>()), Ok(letters));
            }
        }
    }
    assert_eq!(syllables.next(), None);
}

#[test]
fn every_modern_jamo_splits_and_nothing_else_does() {
    assert!(('ㄱ'..='ㅣ').all(|jamo| split(jamo).is_some()));
    for (symbol, expected) in
        [('ㄱ', "ㄱ"), ('ㄲ', "ㄱㄱ"), ('ㄳ', "ㄱㅅ"), ('ㅐ', "ㅏㅣ"), ('ㅞ', "ㅜㅓㅣ"), ('Q', "q")]
    {
        assert_eq!(tiles(symbol).as_deref(), Some(expected));
    }
    let neighbours = "\u{abff}\u{d7a4}\u{10ff}\u{1113}\u{1160}\u{1176}\u{11a7}\u{11c3}\u{3164}";
    for symbol in neighbours.chars().chain("ㆍ 1é漢😀\0".chars()) {
        assert_eq!(split(symbol), None, "{symbol:?}");
    }
}

#[test]
fn a_row_composes_key_by_key_as_a_two_set_keyboard_does() {
    for steps in [
        "ㅎ 하 한 한ㄱ 한그 한글",
        "ㄷ 다 달 닭 달갸 달걀",
        "ㄷ 도 돠 돼 됒 돼지",
        "ㄱ ㄲ 꼬 꼴 꼬리",
        "ㅇ 어 업 없 없ㅇ 없으 없음",
        "ㄴ 나 낙 낚 낚ㅅ 낚시",
        "ㅇ 오 옵 오ㅃ 오빠",
        "ㄴ 나 날 낤 낤ㅅ 날씨",
        "ㅈ 지 진 짅 짅ㅈ 진짜",
        "ㅎ 하 학 핚 학교",
        "ㅊ 치 칫 칬 칫소 칫솔",
        "ㅏ ㅐ ㅐㄴ ㅐ나",
        "ㄱ ㄱㅅ ㄱ사 ㄱ사ㅗ",
        "c ca cat",
    ] {
        let letters = split_text(steps.rsplit(' ').next().unwrap()).unwrap();
        let shown: Vec<_> = (1..=letters.len()).map(|typed| compose(&letters[..typed])).collect();
        assert_eq!(shown.join(" "), steps);
    }
}

#[test]
fn composing_loses_no_tile() {
    let all: Vec<_> = Alphabet::Korean.letters().collect();
    let joining = split_text("ㄱㅅㄹㅂㅗㅏㅣ").unwrap();
    let mut rng = Rng::new("tiles", "test");
    for jamo in [all, joining] {
        for _ in 0..2000 {
            let row: Vec<_> = (0..rng.below(9)).map(|_| any(&jamo, &mut rng)).collect();
            assert_eq!(split_text(&compose(&row)), Ok(row));
        }
    }
}
