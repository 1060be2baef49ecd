//! Lists as flash card programs write them, and the readings that are offered.

use oraksil_rules::pairs::sheet::{Fault, Offer, Role, Sheet, SheetError};

use crate::sheet::{cards, check, left_out, normalize, pasted};

const PETS: &str = "cat=고양이|dog=개";
const LONE: Role = Role::Unusable(Fault::MissingCard);

/// The text as its first offer reads it.
fn accepted(text: &str) -> Sheet {
    let offer = *Sheet::offers(text).first().unwrap_or_else(|| panic!("no offer for {text:?}"));
    Sheet::from_offer(text, offer, &normalize).unwrap()
}

#[test]
fn ankis_header_says_which_columns_are_the_cards() {
    let texts = [
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n\
         a9Xk\tBasic\tcat\t<b>고양이</b>\nc4Lm\tBasic\tdog\t개",
        "#separator:tab\r\n#html:false\r\n#guid column:1\r\n#notetype column:2\r\n#deck column:3\r\n\
         #tags column:7\r\n\"#a\"\"9\"\tBasic\tZoo::Pets\tcat\t고양이\t\tpet\r\n\
         #c,4;\tBasic (and more)\tZoo\tdog\t개\tbarks\t\r\n",
        "#Separator:Semicolon\n#tags:zoo pets\n#deck:Zoo\n#notetype:Basic\ncat;고양이\ndog;개;more",
        "#separator:|\n# a comment | with the separator\ncat|고양이\n#another|one\ndog|개",
        "#separator:Space\ncat 고양이\ndog 개",
        "#separator:Colon\ncat:고양이\ndog:개",
        "#separator:,\n#tags column:1\npet,cat,고양이\n,dog,개",
        "#separator:comma,,\n#html:TRUE,,\ncat,<i>고양이</i>,\ndog,개,",
        "#separator:tab;\n#html:false;\ncat;고양이\ndog;개",
        "#html:false\ncat;고양이\ndog;개",
        "#separator:tab\n#columns:Key\tFront\tBack\tTags\nx\tcat\t고양이\tpet\ny\tdog\t개\tpet",
        "#separator:tab\n#columns:단어\t품사\t뜻\ncat\t명사\t고양이\ndog\t명사\t개",
        "#separator:tab\n#html:true\ncat\t[sound:cat.mp3]\t고양이\ndog\t<img src=\"dog.png\">\t개",
    ];
    check(&texts.map(|text| (text, PETS)));
    assert_eq!(texts.map(|text| Sheet::offers(text).len()), [0; 13]);
    check(&[
        ("#separator:tab\nfront\tback\n1. a\t1, 2\n\"#1\"\tone", "front=back|1. a=1, 2|#1=one"),
        ("#fff,white\n#000,black", "#fff=white|#000=black"),
        ("#deck,갑판\n#tags,꼬리표", "#deck=갑판|#tags=꼬리표"),
    ]);
}

#[test]
fn tags_are_markup_only_where_the_file_says_so() {
    for (field, shown) in [
        ("<div>one</div><div>two<br/>three</div>", "one two three"),
        ("un<b>done</b>&nbsp;&amp; &#xAC1C;&eacute;", "undone & 개é"),
        ("&lt;b&gt; and 1 < 2 > 0", "<b> and 1 < 2 > 0"),
        ("<span title='a > b'>x</span><!-- <y> -->", "x"),
        ("<STYLE>p { color: red }</STYLE>x<script>alert(1)</script>", "x"),
        ("<ruby>猫<rt>ねこ</rt></ruby> a<b", "猫 a<b"),
    ] {
        let back = |head: &str| {
            pasted(&format!("{head}x\t{field}\ny\tz")).unwrap().rows()[0].cells[1].clone()
        };
        assert_eq!(back("#separator:tab\n#html:true\n"), shown);
        for head in ["#separator:tab\n#html:false\n", "#separator:tab\n", ""] {
            assert_eq!(back(head), field, "{head:?}");
        }
    }
}

#[test]
fn a_cloze_note_is_paired_with_what_fills_its_gaps() {
    check(&[(
        "#separator:tab\n#html:true\n{{c1::<b>Seoul</b>}} is in {{c2::Korea::a country}}\t\n\
         cat\t고양이\n{{cat}}\t{{c1}}",
        "[…] is in [a country]=Seoul, Korea|cat=고양이|{{cat}}={{c1}}",
    )]);
}

#[test]
fn a_note_without_words_is_named_by_its_line() {
    let text = "#separator:tab\n#html:true\ncat\t고양이\n<img src=a>\t소\n<img src=b>\t\ndog\t개";
    let sheet = pasted(text).unwrap();
    assert_eq!((cards(&sheet).as_str(), left_out(&sheet)), (PETS, vec![(4, LONE), (5, LONE)]));
    assert_eq!(pasted("#separator:tab\n#html:true\n"), Err(SheetError::Empty));
}

#[test]
fn labelled_questions_and_answers_are_the_cards() {
    let texts = [
        "Q: cat\nA: 고양이\n\nQ: dog\nA: 개",
        "q:cat\r\na:고양이\r\nq:dog\r\na:개\r\n",
        "Q: cat\n\nA: 고양이\n\nQ: dog\n\nA: 개",
        "Q: cat\nA: 고양이\nA1: 소\nA2: 말\n\nQ: dog\nA: 개\nA1: 닭",
        "Q1. cat\nA1. 고양이\nQ2. dog\nA2. 개",
        "1. Question: cat\n   Answer: 고양이\n2. Question: dog\n   Answer: 개",
        "**Q:** cat\n**A:** 고양이\n\n---\n\n**Q**: dog\n**A**: 개",
        "문제: cat\n정답： 고양이\n질문 : dog\n답 : 개",
        "Q: cat A: 고양이\nQ: dog\tA: 개",
    ];
    check(&texts.map(|text| (text, PETS)));
    check(&[
        (
            "Q: Two pets,\nQ: please\nA: cat\nA: dog\n\nQ: Vitamin A. Where?\nA: carrots,\nliver: 3:1",
            "Two pets, please=cat dog|Vitamin A. Where?=carrots, liver: 3:1",
        ),
        ("P: pig\nQ: queen\nA: ant\nB: bee", "P=pig|Q=queen|A=ant|B=bee"),
        ("Q.E.D.,증명 끝\nA.D.,서기", "Q.E.D.=증명 끝|A.D.=서기"),
    ]);
    let sheet = pasted("Pets\nQ: cat\nA: 고양이\n\nQ: cow\n\nQ: dog\nA: 개").unwrap();
    assert_eq!((cards(&sheet).as_str(), left_out(&sheet)), (PETS, vec![(1, LONE), (5, LONE)]));
}

#[test]
fn quizlets_separators_give_the_same_deck() {
    for between_cards in [",", "\t", " - ", "-"] {
        for between_pairs in [";", "; ", "\n", "\n\n"] {
            let text = "cat=고양이|dog=개|cow=소|".replace('=', between_cards);
            let text = text.replace('|', between_pairs);
            for text in [&text, text.trim_end_matches([';', ' ', '\n'])] {
                check(&[(text, "cat=고양이|dog=개|cow=소")]);
            }
        }
    }
    check(&[
        ("cat,고양이\n야옹이;dog,개;\n", "cat=고양이 야옹이|dog=개"),
        ("ice cream-아이스크림\nget up-일어나다", "ice cream=아이스크림|get up=일어나다"),
        ("cat-chat\ndog-chien", "cat=chat|dog=chien"),
        ("e-mail 이메일\nx-ray 엑스레이", "e-mail=이메일|x-ray=엑스레이"),
        ("0,5;1,5;\n0,2;1,2;", "0,5=1,5|0,2=1,2"),
    ]);
    let sheet = pasted("cat,고양이;야옹이;dog,개;").unwrap();
    assert_eq!((cards(&sheet).as_str(), left_out(&sheet)), (PETS, vec![(2, LONE)]));
    assert_eq!(pasted("big, large;큰").unwrap().rows().len(), 1);
    assert_eq!(pasted("x-ray\ne-mail\ncat"), Err(SheetError::OneColumn));
}

#[test]
fn splitting_at_the_first_comma_is_offered_and_not_guessed() {
    let text = "cat,a small, furry pet\ndog,개\ncow,소";
    assert_eq!(left_out(&pasted(text).unwrap()), [(1, Role::Unusable(Fault::ExtraCells))]);
    assert!(matches!(Sheet::offers(text)[..], [Offer::SplitAtFirst { separator: ",", .. }]));
    for (text, expected) in [
        (text, "cat=a small, furry pet|dog=개|cow=소"),
        ("cat,small, furry\ndog,big,loyal", "cat=small, furry|dog=big,loyal"),
        ("cat,small, furry;dog,개;", "cat=small, furry|dog=개"),
        ("word,meaning\n\"a, b\",c, d\ne,\"f, g\"\nh,i,", "a, b=c, d|e=f, g|h=i"),
        ("1. noon: 12:00\n2. dog: 개", "noon=12:00|dog=개"),
    ] {
        assert_eq!(cards(&accepted(text)), expected, "{text:?}");
    }
}

#[test]
fn pairing_alternate_lines_is_offered_and_not_guessed() {
    let text = "cat\n고양이\ndog\n개";
    assert_eq!(pasted(text), Err(SheetError::OneColumn));
    assert_eq!(Sheet::offers(text), [Offer::PairLines]);
    for (text, expected, left) in [
        (text, PETS, &[][..]),
        ("cat\r\n고양이\r\n\r\ndog\r\n개\r\n", PETS, &[]),
        ("cat\n\n고양이\n\ndog\n\n개", PETS, &[]),
        ("1. cat\n고양이\n2. dog\n개", PETS, &[]),
        ("cat\n고양이, 야옹이\ndog\n개, 강아지", "cat=고양이, 야옹이|dog=개, 강아지", &[]),
        ("get up\n잠을 깨다\ngo on\n계속 하다", "get up=잠을 깨다|go on=계속 하다", &[]),
        ("Pets\ncat\n고양이\ndog\n개", PETS, &[(1, Role::Title)]),
        ("동물\n\ncat\n고양이\ndog\n개", PETS, &[(1, Role::Title)]),
        ("cat\n고양이\ncow\ndog\n개", PETS, &[(3, LONE)]),
        ("cat\n고양이\ndog\n개\ncow", PETS, &[(5, LONE)]),
    ] {
        let sheet = accepted(text);
        assert_eq!((cards(&sheet).as_str(), &left_out(&sheet)[..]), (expected, left), "{text:?}");
    }
}

#[test]
fn nothing_is_offered_for_a_plain_table() {
    for text in [
        "",
        "cat\ndog\ncow",
        "cat,고양이\ndog,개\ncow,소\npig,돼지\nhen",
        "cat 고양이\ndog 개\ncow 소\npig 돼지",
        "cat\t고양이\t명사\ndog\t개\t명사",
        "1,cat,고양이\n2,dog,개",
        "단어,뜻,메모\ncat,고양이,쉬움\ndog,개,쉬움",
        "Q: cat\nA: a small, furry, pet\nQ: dog\nA: 개",
    ] {
        assert_eq!(Sheet::offers(text), [], "{text:?}");
    }
}

#[test]
fn every_form_holds_as_many_pairs_as_a_deck_and_no_more() {
    for (head, pair) in [
        ("#separator:tab\n", "# a comment\n# another\na@\tb@\n"),
        ("", "Q: a@\nA: b@\n\n"),
        ("", "a@,b@;"),
        ("", "a@,b@, c\n"),
        ("", "a@\nb@\n"),
    ] {
        for (count, expected) in [
            (200, Ok(200)),
            (201, Err(SheetError::TooManyPairs)),
            (900, Err(SheetError::TooManyPairs)),
        ] {
            let pairs: String = (0..count).map(|at| pair.replace('@', &at.to_string())).collect();
            let text = format!("{head}{pairs}");
            let sheet = match Sheet::offers(&text).first() {
                Some(&offer) => Sheet::from_offer(&text, offer, &normalize),
                None => pasted(&text),
            };
            assert_eq!(sheet.map(|it| it.deck().unwrap().pairs().len()), expected, "{pair:?}");
        }
    }
}
