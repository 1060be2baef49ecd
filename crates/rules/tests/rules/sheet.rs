use std::cell::Cell;

use encoding_rs::{EUC_KR, WINDOWS_1252};
use oraksil_rules::pairs::sheet::{
    Encoding, Fault, FileKind, Role, Sheet, SheetError, text_of_deck, text_of_file,
};
use oraksil_rules::pairs::{Deck, DeckError};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::prop_oneof;
use proptest::sample::select;
use unicode_normalization::UnicodeNormalization;

use crate::laws::for_all;

const CLEAN: &str = "사과,apple\n배,pear\n얼음 과자,ice pop\n";
const CARDS: &str = "사과=apple|배=pear|얼음 과자=ice pop";

pub fn normalize(text: &str) -> String {
    text.nfc().collect()
}

fn decode(encoding: Encoding, bytes: &[u8]) -> String {
    let decoder = encoding_rs::Encoding::for_label(encoding.label().as_bytes()).unwrap();
    decoder.decode_with_bom_removal(bytes).0.into()
}

pub fn pasted(text: &str) -> Result<Sheet, SheetError> {
    Sheet::from_text(text, &normalize)
}

fn picked(bytes: &[u8]) -> Result<Sheet, SheetError> {
    pasted(&text_of_file(bytes, &decode)?)
}

/// A link is made of these and nothing else.
pub fn cards(sheet: &Sheet) -> String {
    sheet.deck().unwrap().pairs().iter().map(|pair| pair.join("=")).collect::<Vec<_>>().join("|")
}

pub fn left_out(sheet: &Sheet) -> Vec<(usize, Role)> {
    sheet.rows().iter().filter(|row| !row.is_used).map(|row| (row.number, row.role)).collect()
}

/// Each text gives those cards, and no row of it is unusable.
pub fn check(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let sheet = pasted(text).unwrap();
        assert_eq!(cards(&sheet), expected, "{text:?}");
        assert!(sheet.rows().iter().all(|row| !matches!(row.role, Role::Unusable(_))), "{text:?}");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn numbered(pairs: usize) -> String {
    (0..pairs).map(|at| format!("a{at},b{at}\n")).collect()
}

#[test]
fn any_separator_and_line_end_give_the_same_deck() {
    for separator in [",", "\t", ";", "|", " , ", " - ", " = ", ": ", "，", " → ", "    ", "\t\t"]
    {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}", "\n\n"] {
            check(&[(&CLEAN.replace(',', separator).replace('\n', end), CARDS)]);
        }
    }
}

#[test]
fn a_deck_as_people_save_it_is_the_clean_one() {
    let decomposed: String = CLEAN.nfd().collect();
    let texts = [
        &decomposed,
        "사과,apple\n배,pear\n얼음 과자,ice pop",
        "\"사과\",\"apple\"\n \"배\" , \"pear\"\t\n\"얼음\r\n과자\",\"ice\tpop\"\n",
        "\u{feff} 사과\u{a0},apple\u{200b} \n배\u{3000},\tpear\n얼음  과자,ice\u{a0}pop\n",
        ",,,,\n,사과,,apple,\n,,,,\n\n,배,,pear,\n,얼음 과자,,ice pop,\n \n,,,,",
        "사과,apple,\n배,pear\n얼음 과자,ice pop,,\n",
        "사과\t\tapple\n배\t\t\tpear\n얼음 과자\tice pop\n",
        "sep=;\r\n사과;apple\r\n배;pear\r\n얼음 과자;ice pop\r\n",
        "```csv\n사과,apple\n배,pear\n얼음 과자,ice pop\n```\n",
        "| 단어 | 뜻 |\n|---|:-:|\n| 사과 | apple |\n| 배 | pear |\n| 얼음 과자 | ice pop |\n",
        "1,사과,apple\n2,배,pear\n4,얼음 과자,ice pop\n",
        "사과,apple,\n배,pear,also a boat\n얼음 과자,ice pop,\n",
        "3학년 1반\n과일 단어\n\n\n번호\t과일\tFruit\t비고\n1\t사과\tapple\t\n2\t배\tpear\t\n\
         3\t얼음 과자\tice pop\t여름\n",
        "단어,뜻\n사과,apple\n배,pear\n단어,뜻\n얼음 과자,ice pop\n",
    ];
    check(&texts.map(|text| (text, CARDS)));
}

#[test]
fn a_separator_or_a_quote_inside_a_card_stays_there() {
    check(&[
        ("hi, you\t안녕\nbye, you\t잘 가", "hi, you=안녕|bye, you=잘 가"),
        ("\"hi, you\",안녕\n\"a; b\",\"\"\"c\"\"\"", "hi, you=안녕|a; b=\"c\""),
        ("\"a;b\",c\n\"d;e\",f", "a;b=c|d;e=f"),
        ("half;0,5\nfifth;0,2", "half=0,5|fifth=0,2"),
        ("big,큰; 커다란\nsmall,작은", "big=큰; 커다란|small=작은"),
        ("5 - 3,2\n9 - 2,7\n1:30,007", "5 - 3=2|9 - 2=7|1:30=007"),
        ("a - 가, 나\nb - 다\nc - 라", "a=가, 나|b=다|c=라"),
        ("12\",1 ft\n\"Hi\" he said,인사", "12\"=1 ft|\"Hi\" he said=인사"),
        ("사과 apple\n배 pear", "사과=apple|배=pear"),
        ("<b>x</b>,=1+1\n👩\u{200d}🎨,?", "<b>x</b>==1+1|👩\u{200d}🎨=?"),
        ("1,one\n2,two\n1,one", "1=one|2=two|1=one"),
    ]);
}

#[test]
fn the_separator_of_a_typed_list_wins_over_punctuation() {
    check(&[
        (
            "apple - 사과, 능금\npear - 배\nrun - 달리다, 뛰다",
            "apple=사과, 능금|pear=배|run=달리다, 뛰다",
        ),
        ("apple: 사과,능금\nrun: 달리다,뛰다", "apple=사과,능금|run=달리다,뛰다"),
        (
            "반대\n크다 - 작다,잘다\n밤 - 낮\n춥다 - 덥다,따뜻하다",
            "크다=작다,잘다|밤=낮|춥다=덥다,따뜻하다",
        ),
        ("크다 - 작다, 잘다\n춥다 - 덥다, 따뜻하다", "크다=작다, 잘다|춥다=덥다, 따뜻하다"),
        ("apple,사과 - 과일\npear,배 - 과일", "apple=사과 - 과일|pear=배 - 과일"),
        ("apple => 사과\npear => 배", "apple=사과|pear=배"),
    ]);
}

#[test]
fn a_sum_stays_on_one_card() {
    for (text, expected) in [
        ("3 - 1 = 2\n5 - 2 = 3", ["3 - 1", "2"]),
        ("3 - 1=2\n5 - 2=3", ["3 - 1", "2"]),
        ("3 - 1 → 2\n5 - 2 → 3", ["3 - 1", "2"]),
        ("1) 3 - 1 = 2\n2) 5 - 2 = 3", ["3 - 1", "2"]),
        ("3 - 1, 2\n5 - 2, 3\n8 - 1", ["3 - 1", "2"]),
        ("3 + 4 = □, 7\n1 + 1 = □, 2", ["3 + 4 = □", "7"]),
        ("1+1=2 - 덧셈\n2×3=6 - 곱셈", ["1+1=2", "덧셈"]),
    ] {
        assert_eq!(pasted(text).unwrap().rows()[0].cells, expected, "{text:?}");
    }
}

#[test]
fn a_row_with_only_spaces_is_split_where_its_script_changes() {
    check(&[
        (
            "apple 사과\nget up 일어나다\ngo to bed 자러 가다",
            "apple=사과|get up=일어나다|go to bed=자러 가다",
        ),
        ("사과 apple\n아이스크림 ice cream", "사과=apple|아이스크림=ice cream"),
        (
            "Unit 3\n단어 뜻\nlook at ~을 보다\nPC방 internet cafe",
            "look at=~을 보다|PC방=internet cafe",
        ),
        (
            "apple 사과, 능금\npear 배\nrun 달리다, 뛰다",
            "apple=사과, 능금|pear=배|run=달리다, 뛰다",
        ),
        ("山 뫼 산\n川 내 천", "山=뫼 산|川=내 천"),
        ("사과 apple\nTV television\n배 pear", "사과=apple|TV=television|배=pear"),
        ("apple, 사과, 과일\nice pop, 얼음 과자, 간식", "apple=사과|ice pop=얼음 과자"),
        (&CLEAN.replace(',', " ").nfd().collect::<String>(), CARDS),
    ]);
    let twice = pasted("get up 일어나다\nwatch 보다 TV\ngo on 계속하다").unwrap();
    assert_eq!(left_out(&twice), [(2, Role::Unusable(Fault::MissingCard))]);
}

#[test]
fn running_list_numbers_are_no_part_of_a_card() {
    let texts = [
        "1. 사과 apple\n2. 배 pear\n3. 얼음 과자 ice pop",
        "1. 사과, apple\n2) 배, pear\n(3) 얼음 과자, ice pop",
        "과일\r\n\r\n9.사과 - apple\r\n10.배 - pear\r\n12.얼음 과자 - ice pop\r\n",
        "① 사과: apple\n② 배: pear\n③ 얼음 과자: ice pop",
        "1.\t사과 apple\n2.\t배 pear\n3.\t얼음 과자 ice pop",
        "번호\t단어\t뜻\n1.\t사과\tapple\n2.\t배\tpear\n3.\t얼음 과자\tice pop",
    ];
    check(&texts.map(|text| (text, CARDS)));
    check(&[
        ("1.5,3/2\n2.5,5/2", "1.5=3/2|2.5=5/2"),
        ("1.,erste\n2.,zweite", "1.=erste|2.=zweite"),
        ("1. first\n2. second", "1.=first|2.=second"),
        ("1. Mai,May Day\n3. Oktober,Unity Day", "1. Mai=May Day|3. Oktober=Unity Day"),
        ("1 o'clock,한 시\n2 o'clock,두 시", "1 o'clock=한 시|2 o'clock=두 시"),
    ]);
}

#[test]
fn a_column_that_the_header_calls_no_card_is_skipped() {
    for (text, unused) in [
        ("번호,영단어,품사,뜻\n1,apple,명사,사과\n2,run,동사,달리다", &[1, 3][..]),
        ("Word,Part of speech,Meaning\napple,n.,사과\nrun,v.,달리다", &[2]),
        (
            "Day,No.,단어,발음 기호,뜻,예문\n1,1,apple,ˈæpl,사과,a\n1,2,run,rʌn,달리다,b",
            &[1, 2, 4, 6],
        ),
        ("3단원\n#,Spell it,품사,Say it\n1,apple,명사,사과\n2,run,동사,달리다", &[1, 3]),
        ("단어,비고,발음\napple,쉬움,사과\nrun,쉬움,달리다", &[2]),
        ("단어,예문\napple,사과\nrun,달리다", &[]),
    ] {
        let sheet = pasted(text).unwrap();
        let expected = ("apple=사과|run=달리다", unused);
        assert_eq!((cards(&sheet).as_str(), sheet.unused_columns()), expected, "{text:?}");
    }
    check(&[("note,메모,명사\nrun,달리다,동사", "note=메모|run=달리다")]);
}

#[test]
fn a_korean_header_above_korean_cards_is_left_out() {
    for (first, is_header) in [
        ("단어,뜻풀이", true),
        ("낱말,반대말", true),
        ("속담,뜻풀이", true),
        ("낱말,비슷한 말", true),
        ("관용 표현,낱말뜻", true),
        ("사투리,표준어", true),
        ("흉내 내는 말,뜻풀이", true),
        ("속담,옛말", false),
        ("의지,뜻", false),
    ] {
        let sheet = pasted(&format!("{first}\n크다,작다\n밤,낮")).unwrap();
        assert_eq!(sheet.rows()[0].role == Role::Header, is_header, "{first}");
    }
}

#[test]
fn any_usual_encoding_gives_the_same_deck() {
    let korean =
        [CLEAN, "가,각\n간,갈", "山,mountain\n川,river", "똠방,x\nPC방,게임방", "3×4,12\n6÷2,3"];
    let western = ["Äpfel,apples\nGröße,size", "it’s,c’est\n25°C,tiède", "año,year\n¿qué?,what"];
    let all = korean.map(|text| (text, EUC_KR)).into_iter();
    for (text, legacy) in all.chain(western.map(|text| (text, WINDOWS_1252))) {
        let marked = format!("\u{feff}{text}");
        let files = [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            legacy.encode(text).0.to_vec(),
            [text.as_bytes(), b"\x1a\0\0\0"].concat(),
        ];
        for bytes in files {
            assert_eq!(picked(&bytes), Ok(pasted(text).unwrap()), "{text:?} as {bytes:x?}");
        }
    }
}

#[test]
fn a_likely_header_or_title_is_left_out_visibly() {
    use Role::{Header, Title};
    for (above, expected) in [
        ("단어,뜻\n", &[(1, Header)][..]),
        ("한국어,영어\n", &[(1, Header)]),
        ("Korean,English\n", &[(1, Header)]),
        ("FRONT,Back:\n", &[(1, Header)]),
        ("Side A,Side B\n", &[(1, Header)]),
        ("Fruit,Words (EN)\n", &[(1, Header)]),
        ("Unit 3\n", &[(1, Title)]),
        ("\n3단원,\n,\nterm,definition\n", &[(2, Title), (4, Header)]),
        ("Unit 3, fruit\n\nword,meaning\n", &[(1, Title), (3, Header)]),
        ("Unit 3, fruit\n\n", &[(1, Header)]),
        ("# saved on Monday, at noon\n", &[(1, Title)]),
        ("질문,question\n", &[]),
        ("나라,country\n", &[]),
        ("TV,television\n", &[]),
        ("포도,grape\n\n", &[]),
        ("big,small\nfront,back\nup,down\n", &[]),
    ] {
        let sheet = pasted(&format!("{above}{CLEAN}")).unwrap();
        assert_eq!(left_out(&sheet), expected, "{above:?}");
    }
}

#[test]
fn a_header_can_be_taken_in_and_left_out_again() {
    let mut sheet = pasted(&format!("Unit 3\nfront,back\n{CLEAN}")).unwrap();
    for expected in [&format!("front=back|{CARDS}"), CARDS] {
        [1, 2, 4].into_iter().for_each(|number| sheet.toggle(number));
        assert_eq!(cards(&sheet), expected);
    }
}

#[test]
fn a_header_with_names_of_its_own_can_be_left_out() {
    let mut sheet = pasted(&format!("Unit 3\n과일,Fruit\n{CLEAN}")).unwrap();
    for expected in [CARDS, &format!("과일=Fruit|{CARDS}")] {
        sheet.toggle(2);
        assert_eq!(cards(&sheet), expected);
    }
}

#[test]
fn a_row_that_cannot_be_used_is_named_and_spoils_no_other() {
    for (row, fault) in [
        (&b"lonely"[..], Fault::MissingCard),
        (b"lonely,", Fault::MissingCard),
        (b"\"\",lonely", Fault::MissingCard),
        (b"hi, you,hello", Fault::ExtraCells),
        (b"\"open,quote", Fault::OpenQuote),
        (b"caf\xe9,coffee", Fault::Garbled),
        (b"nu\0l,zero", Fault::Garbled),
        (b"\x1b[31mred,colour", Fault::Garbled),
        (b"?? ??,lost", Fault::Garbled),
        (b"sum,#REF!", Fault::FormulaError),
    ] {
        let (above, below) = ("사과,apple\n\n", "\n\"배\",pear\n얼음 과자,ice pop");
        let sheet = picked(&[above.as_bytes(), row, below.as_bytes()].concat()).unwrap();
        assert_eq!(left_out(&sheet), [(3, Role::Unusable(fault))], "{}", row.escape_ascii());
        assert_eq!(cards(&sheet), CARDS);
    }
}

#[test]
fn other_columns_are_named_and_never_stand_in_for_a_card() {
    let sheet = pasted("1,a,b,\n2,c,,note\n3,e,f,\n4,g,h,\n5,i").unwrap();
    let missing = Role::Unusable(Fault::MissingCard);
    assert_eq!(left_out(&sheet), [(2, missing), (5, missing)]);
    assert_eq!((cards(&sheet).as_str(), sheet.unused_columns()), ("a=b|e=f|g=h", &[1, 4][..]));
}

#[test]
fn a_file_that_is_no_text_is_refused_by_its_kind() {
    use FileKind::{Document, Other, Picture, Workbook};
    let every_byte: Vec<u8> = (0..=255).collect();
    let photo = [&b"\xff\xd8\xff\xe0"[..], &[7; Sheet::MAX_BYTES]].concat();
    for (bytes, kind) in [
        (&b"PK\x03\x04\x14\0[Content_Types].xml xl/workbook.xml"[..], Workbook),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", Workbook),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Workbook),
        (b"<?xml version=\"1.0\"?>\n<Workbook>a,b</Workbook>\n", Workbook),
        (b"PK\x03\x04\x14\0word/document.xml", Document),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1HWP Document File", Document),
        (b"%PDF-1.7\n", Document),
        (b"{\\rtf1 a,b}", Document),
        (b"<!DOCTYPE html><html>a,b</html>", Document),
        (b"\x89PNG\r\n\x1a\n", Picture),
        (b"GIF89a", Picture),
        (b"RIFF\x10\0\0\0WEBP", Picture),
        (b"\0\0\0\x18ftypheic", Picture),
        (b"<svg></svg>", Picture),
        (&photo, Picture),
        (&every_byte, Other),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01\0\0\0", Other),
    ] {
        assert_eq!(picked(bytes), Err(SheetError::NotText(kind)), "{:x?}", &bytes[..6]);
    }
    for text in ["BMW,car\nKTX,train", "<html>,root\n<p>,paragraph"] {
        assert_eq!(picked(text.as_bytes()), Ok(pasted(text).unwrap()));
    }
}

#[test]
fn a_sheet_keeps_to_its_limits() {
    let padded = |bytes: usize| format!("{CLEAN}{}", " ".repeat(bytes - CLEAN.len()));
    for (text, expected) in [
        (String::new(), Err(SheetError::Empty)),
        (" \n\n\t\n".to_owned(), Err(SheetError::Empty)),
        ("apple\npear\nice pop\n".to_owned(), Err(SheetError::OneColumn)),
        ("word,meaning\na,b".to_owned(), Ok(Err(DeckError::TooFewPairs))),
        (format!("word,meaning\n{}", numbered(200)), Ok(Ok(200))),
        (numbered(201), Err(SheetError::TooManyPairs)),
        (numbered(5000), Err(SheetError::TooManyPairs)),
        (format!("{CLEAN}{},x", "가".repeat(80).nfd()), Ok(Ok(4))),
        (format!("{CLEAN}{},x", "가".repeat(81)), Ok(Err(DeckError::LongCard))),
        (format!("{}\n{CLEAN}", "title".repeat(30)), Ok(Ok(3))),
        (padded(Sheet::MAX_BYTES + 1), Err(SheetError::TooLarge)),
    ] {
        for sheet in [pasted(&text), picked(text.as_bytes())] {
            let pairs = sheet.map(|sheet| sheet.deck().map(|deck| deck.pairs().len()));
            assert_eq!(pairs, expected, "{:?}", text.lines().next());
        }
    }
    let long = pasted(&format!("{CLEAN}x,{}", "y".repeat(81))).unwrap();
    assert_eq!(left_out(&long), [(4, Role::Unusable(Fault::LongCard(81)))]);
}

#[test]
fn a_deck_is_found_among_any_number_of_empty_rows() {
    let empty = ";;\r\n".repeat(20_000);
    check(&[(&format!("{empty}{}{empty}", CLEAN.replace(',', ";")), CARDS)]);
}

#[test]
fn no_long_run_of_marks_is_normalised() {
    let short_only = |text: &str| {
        assert!(text.len() < 2000);
        normalize(text)
    };
    let text = format!("{CLEAN}x,y{}", "\u{301}\u{323}".repeat(5000));
    assert_eq!(Sheet::from_text(&text, &short_only).unwrap().deck(), Err(DeckError::LongCard));
}

#[test]
fn whatever_is_read_the_rows_that_are_used_make_sound_cards() {
    let used = Cell::new(0);
    let check = |sheet: Result<Sheet, SheetError>| {
        let Ok(mut sheet) = sheet else { return };
        used.set(used.get() + sheet.rows().iter().filter(|row| row.is_used).count());
        (1..=10).for_each(|number| sheet.toggle(number));
        assert!(sheet.rows().iter().all(|row| !row.is_used || row.cells.len() == 2));
        assert_ne!(sheet.deck(), Err(DeckError::BadCard));
    };
    let pieces = &[
        "a", "뜻", "품사", "word", "1", "2", ".", " - ", ",", ",", "\t", ";", "\"", " ", "\n",
        "\n", "\r", "\0",
    ];
    for_all(600, vec(select(&pieces[..]), 0..40), |pieces| check(pasted(&pieces.concat())));
    assert!(used.take() > 100, "too few pasted rows were used to tell");
    let byte = prop_oneof![any::<u8>(), 0x20..=0xffu8, select(&b"aa,,\n"[..])];
    for_all(300, vec(byte, 0..60), |bytes| check(picked(&bytes)));
    assert!(used.take() > 50, "too few rows of files were used to tell");
}

#[test]
fn a_deck_s_text_is_read_as_that_very_deck() {
    let cards = [
        "word",
        "meaning",
        "단어",
        "뜻",
        "1. first",
        "2. second",
        "# one",
        "#separator:comma",
        "a, b",
        "a; b;",
        "\"so\"",
        "5\"",
        "Q: why",
        "A: so",
        "<b>x</b>",
        "3 - 1 = 2",
        "sep=;",
        "a | b",
        "🐰",
    ];
    for_all(500, vec([select(cards.to_vec()), select(cards.to_vec())], 2..5), |pairs| {
        let deck = Deck::new(pairs.iter().map(|pair| pair.map(String::from)).collect()).unwrap();
        assert_eq!(pasted(&text_of_deck(&deck)).unwrap().deck(), Ok(deck));
    });
    let plain = CLEAN.replace(',', "\t");
    assert_eq!(text_of_deck(&pasted(CLEAN).unwrap().deck().unwrap()), plain);
}
