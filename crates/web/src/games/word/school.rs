//! A teacher's own word, and what can be wrong with one.

use oraksil_rules::word::{CUSTOM, Puzzle, PuzzleError};

use crate::prelude::*;
use crate::school::{Reading, School, Typed};

pub const SCHOOL: School = School {
    goal: Text::new("우리 반이 맞힌 글자", "Letters that our class has placed"),
    typed: Some(Typed {
        mode: CUSTOM.name,
        label: Text::new("맞힐 낱말 (화면에는 가려져요)", "The word to find (it stays hidden)"),
        example: Text::new("", ""),
        is_secret: true,
        read,
        write: |content| Some(Puzzle::from_bytes(content).ok()?.text().into()),
    }),
};

fn read(typed: &str) -> Reading {
    let puzzle = Puzzle::new(typed, "").map_err(explain)?;
    let tiles = puzzle.answer().len();
    Ok((puzzle.to_bytes(), tr!("{tiles}칸", "{tiles} tiles")))
}

/// Tracked.
pub fn explain(error: PuzzleError) -> String {
    let (least, most) = (Puzzle::MIN_LETTERS, Puzzle::MAX_LETTERS);
    match error {
        PuzzleError::NotALetter(symbol) if symbol.is_whitespace() => {
            tr!("띄어 쓰지 말고 한 낱말로 적어 주세요.", "Write one word, with no spaces.")
        }
        PuzzleError::NotALetter(symbol) => tr!(
            "'{symbol}' 글자는 쓸 수 없어요. 영어나 한글로 적어 주세요.",
            "'{symbol}' cannot be used. Write in A to Z or in Hangul."
        ),
        PuzzleError::MixedAlphabets => {
            tr!("영어와 한글 가운데 하나로만 적어 주세요.", "Use English or Hangul, not both.")
        }
        PuzzleError::TooShort(_) => tr!(
            "영어 {least}~{most}글자, 또는 자모 {least}~{most}개로 적어 주세요.",
            "Write {least} to {most} letters or jamo."
        ),
        PuzzleError::TooLong(count) => tr!(
            "{count}칸이라 너무 길어요. {most}칸까지 돼요.",
            "That takes {count} tiles. The most is {most}."
        ),
        PuzzleError::LongHint(count) => {
            let most = Puzzle::MAX_HINT_CHARS;
            tr!(
                "힌트가 {count}자예요. {most}자 이내로 줄여 주세요.",
                "The hint has {count} characters. Cut it to {most}."
            )
        }
    }
}
