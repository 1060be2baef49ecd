//! A list of words as a teacher pastes it into a lesson. The maker is the place to look into one.

use js_sys::JsString;
use oraksil_rules::pairs::sheet::{Role, Sheet, SheetError};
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
            tr!("카드 한 장은 {longest}자까지예요.", "A card has at most {longest} characters.")
        }
        _ => too_few(),
    })?;
    let (pairs, [front, back]) = (deck.pairs().len(), &deck.pairs()[0]);
    let mut note = tr!("{pairs}쌍: {front} = {back}, …", "{pairs} pairs: {front} = {back}, …");
    let faulty = sheet.rows().iter().filter(|row| matches!(row.role, Role::Unusable(_)));
    let faulty: Vec<_> = faulty.map(|row| row.number.to_string()).collect();
    if !faulty.is_empty() {
        let more = if faulty.len() > MOST_NAMED { ", …" } else { "" };
        let rows = faulty[..faulty.len().min(MOST_NAMED)].join(", ") + more;
        note +=
            &tr!(" 짝이 아니어서 뺀 줄: {rows}", " Rows left out, as they are no pairs: {rows}");
    }
    Ok((deck.to_bytes(), note))
}
