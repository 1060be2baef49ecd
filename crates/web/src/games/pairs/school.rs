//! A list of words as a teacher pastes it into a lesson. The maker is the place to look into one.

use js_sys::JsString;
use oraksil_rules::pairs::sheet::{Fault, Role, Sheet, SheetError, text_of_deck};
use oraksil_rules::pairs::{Deck, DeckError, QUIZ};

use crate::prelude::*;
use crate::school::{Reading, School, Typed};

/// Of the rows that are left out.
const MOST_NAMED: usize = 8;

pub const SCHOOL: School = School {
    goal: Text::new("우리 반이 찾은 짝", "Pairs that our class has found"),
    typed: Some(Typed {
        mode: QUIZ.name,
        label: Text::new(
            "낱말 목록: 엑셀의 두 열을 복사해 붙여 넣으세요",
            "The list of words: paste two columns of a spreadsheet",
        ),
        example: Text::new("borrow, 빌리다\nquiet, 조용한", "hot, cold\nup, down"),
        is_secret: false,
        read,
        write: |content| Deck::from_bytes(content).as_ref().map(text_of_deck),
    }),
};

fn read(typed: &str) -> Reading {
    let (most, longest) = (Deck::MAX_PAIRS, Deck::MAX_CHARS);
    let too_many = || tr!("{most}쌍까지 돼요.", "A deck has at most {most} pairs.");
    let too_few = || {
        tr!(
            "한 줄에 낱말과 뜻을 하나씩, 두 줄 이상 적어 주세요.",
            "Give two rows or more, each with a word and its meaning."
        )
    };
    let sheet = Sheet::from_text(typed, &|text| JsString::from(text).normalize("NFC").into());
    let sheet = sheet.map_err(|error| match error {
        SheetError::TooLarge | SheetError::TooManyPairs => too_many(),
        _ => too_few(),
    })?;
    let deck = sheet.deck().map_err(|error| match error {
        DeckError::TooManyPairs => too_many(),
        DeckError::LongCard => {
            let is_long = |role| matches!(role, Role::Unusable(Fault::LongCard(_)));
            let row = sheet.rows().iter().find(|row| is_long(row.role)).map_or(0, |row| row.number);
            let row = crate::ui::format::ordinal(row);
            tr!(
                "{row} 줄이 너무 길어요. 카드 한 장은 {longest}자까지예요.",
                "Row {row} is too long: a card has at most {longest} characters."
            )
        }
        _ => too_few(),
    })?;
    let (pairs, [front, back]) = (deck.pairs().len(), &deck.pairs()[0]);
    let mut note = tr!("{pairs}쌍: {front} = {back}, …", "{pairs} pairs: {front} = {back}, …");
    // A header is among them, since it may have been meant as a pair.
    let unused = sheet.rows().iter().filter(|row| !row.is_used);
    let unused: Vec<_> = unused.map(|row| row.number.to_string()).collect();
    if !unused.is_empty() {
        let more = if unused.len() > MOST_NAMED { ", …" } else { "" };
        let rows = unused[..unused.len().min(MOST_NAMED)].join(", ") + more;
        note += &tr!(
            " 제목이거나 짝이 아니어서 뺀 줄: {rows}",
            " Rows left out, as headings or no pairs: {rows}"
        );
    }
    Ok((deck.to_bytes(), note))
}
