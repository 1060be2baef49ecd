use oraksil_rules::pairs::sheet::{Encoding, Sheet, SheetError, text_of_file};
use oraksil_rules::pairs::{Deck, DeckError};

use crate::fuzzer::Target;
use crate::samples;

const LISTS: [&str; 10] = [
    "3단원\n번호,단어,품사,뜻\n1,cat,명사,고양이\n2,\"a, \"\"b\"\"\",명사,개\n",
    "sep=;\r\ncat;고양이\r\ndog;개\r\n",
    "| word | meaning |\n|---|---|\n| cat | 고양이 |\n| dog | 개 |",
    "1. get up 일어나다\n2) go on 계속하다\n③ cat 고양이",
    "cat - 고양이, 야옹이\ndog - 개 - 강아지\ncow - 소",
    "#separator:tab\n#html:true\n#guid column:1\n#columns:Id\tFront\tBack\n\
     a\t<b title='>'>cat</b>&amp;\t고양이[sound:a]\nb\t{{c1::dog::pet}} barks\t",
    "Q: cat\nA: 고양이\nA1: 소\n\n**Q2.** dog A: 개",
    "cat,고양이;dog,개;cow,소;",
    "cat,a small, furry pet\ndog,개\ncow,소",
    "Pets\ncat\n고양이\ndog\n개",
];
const WORDS: &str = "\t¦,¦;¦|¦\"¦ ¦-¦:¦：¦.¦#¦<¦>¦<!--¦&#0;¦&#x200b;¦&nbsp;¦{{c1::¦}}¦[sound:¦Q:¦A:¦**¦\
    1. ¦뜻¦품사¦가¦\u{85}¦\u{2028}¦\u{3000}¦\u{feff}¦\u{301}¦#deck column:2\n¦#separator:space\n";

#[test]
fn decks() {
    let samples = samples::payloads('d', &samples::column("golden/made/decks", 0));
    Target { samples, words: "a\n¦ ¦가", cases: 2000 }.fuzz(|bytes| {
        let Some(deck) = Deck::from_bytes(bytes) else { return false };
        assert_eq!(Deck::from_bytes(&deck.to_bytes()), Some(deck));
        true
    });
}

/// Whether it makes a deck.
fn is_sound(sheet: Result<Sheet, SheetError>) -> bool {
    let Ok(mut sheet) = sheet else { return false };
    assert!(sheet.rows().is_sorted_by(|above, below| above.number < below.number));
    let deck = sheet.deck();
    (1..=5).for_each(|number| sheet.toggle(number));
    assert!(sheet.rows().iter().all(|row| !row.is_used || row.cells.len() == 2));
    assert!(deck != Err(DeckError::BadCard) && sheet.deck() != Err(DeckError::BadCard));
    let Ok(deck) = deck else { return false };
    assert_eq!(Deck::from_bytes(&deck.to_bytes()), Some(deck));
    true
}

fn read_every_way(text: &str) -> bool {
    let offered = Sheet::offers(text).into_iter();
    let offered = offered.map(|offer| Sheet::from_offer(text, offer, &str::to_owned));
    offered.chain([Sheet::from_text(text, &str::to_owned)]).map(is_sound).filter(|&it| it).count()
        > 0
}

#[test]
fn sheets() {
    let target = Target { samples: samples::bytes(LISTS), words: WORDS, cases: 600 };
    target.fuzz(|bytes| read_every_way(&String::from_utf8_lossy(bytes)));
}

#[test]
fn sheet_files() {
    let saved = |text: &str| {
        let marked = format!("\u{feff}{text}");
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [encoding_rs::EUC_KR.encode(text).0.to_vec(), utf16, marked.into_bytes()]
    };
    let decode = |encoding: Encoding, bytes: &[u8]| {
        let decoder = encoding_rs::Encoding::for_label(encoding.label().as_bytes()).unwrap();
        decoder.decode_with_bom_removal(bytes).0.into_owned()
    };
    let samples = LISTS.into_iter().flat_map(saved).collect();
    Target { samples, words: "PK\u{3}\u{4}¦xl/¦RIFF¦<¦</html>¦\u{1a}¦é", cases: 400 }
        .fuzz(|bytes| text_of_file(bytes, &decode).is_ok_and(|text| read_every_way(&text)));
}
