//! Letters, marks and refusals in words. The Korean never puts a particle after a letter, since
//! which one is right would depend on the letter's name.

use oraksil_rules::Variant;
use oraksil_rules::word::{
    Alphabet, EDITION, IgnoredHint, Letter, Mark, Refusal, Row, SeatView, Surplus,
};
use oraksil_web::prelude::*;

pub fn meaning(mark: Mark) -> Text {
    match mark {
        Mark::Correct => Text::new("제자리", "correct"),
        Mark::Present => Text::new("다른 자리", "elsewhere"),
        Mark::Absent => Text::new("없음", "absent"),
    }
}

fn capital(letter: Letter) -> char {
    letter.to_char().to_ascii_uppercase()
}

fn listed(parts: &mut dyn Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// `C, R, A`
pub fn spelled(letters: &[Letter]) -> String {
    listed(&mut letters.iter().map(|&letter| capital(letter).into()))
}

/// `C correct`
pub fn tile(letter: Letter, mark: Mark) -> String {
    format!("{} {}", capital(letter), meaning(mark).get())
}

/// `crane: C correct, R absent, ...`
pub fn marked(text: &str, row: &Row) -> String {
    let tiles = listed(&mut row.tiles().map(|(letter, mark)| tile(letter, mark)));
    format!("{text}: {tiles}")
}

/// Why a letter that the answer has is grey. Empty if the row has no such letter.
pub fn surplus(row: &Row) -> String {
    let held = listed(&mut row.surplus().map(|Surplus { letter, copies }| {
        let letter = capital(letter);
        match copies {
            1 => tr!("{letter} 하나", "one {letter}"),
            _ => tr!("{letter} {copies}개", "{copies} {letter}s"),
        }
    }));
    if held.is_empty() {
        return held;
    }
    tr!(
        "정답에 {held}만 있어서 나머지는 회색이에요.",
        "The word has only {held}, so any more are grey."
    )
}

pub fn no_room(letters: &[Letter]) -> String {
    let letters = spelled(letters);
    tr!(
        "{letters} 두 칸이 필요한데 한 칸만 남았어요.",
        "{letters} takes two tiles, and one is left."
    )
}

pub fn too_long(view: &SeatView) -> String {
    let length = view.length;
    let tiles = match view.alphabet {
        Alphabet::Korean => tr!("자모", "jamo"),
        Alphabet::English => tr!("글자", "letters"),
    };
    tr!(
        "{tiles} {length}개보다 긴 낱말이라 잘렸어요. 이대로 내려면 입력을 한 번 더 누르세요.",
        "That word is longer than {length} {tiles}. Press Enter again to play what fits."
    )
}

pub fn repeated(index: usize) -> String {
    let number = ui::format::ordinal(index + 1);
    tr!(
        "{number} 줄에 이미 낸 낱말이에요. 다른 낱말을 넣어 보세요.",
        "You tried this in row {number}. Try another word."
    )
}

pub fn refusal(view: &SeatView, variant: &Variant, refusal: Refusal) -> String {
    let length = view.length;
    match refusal {
        Refusal::TooShort if view.alphabet == Alphabet::Korean => {
            tr!("자모가 모자라요. {length}칸을 다 채워 주세요.", "Too short. Type {length} jamo.")
        }
        Refusal::TooShort => {
            tr!(
                "글자가 모자라요. {length}칸을 다 채워 주세요.",
                "Too short. Type {length} letters."
            )
        }
        Refusal::NotAWord if variant.get(&EDITION) == 1 => older_edition(variant),
        Refusal::NotAWord => tr!(
            "사전에 없는 낱말이에요. 다른 낱말을 넣어 보세요.",
            "Not in the dictionary. Try another word."
        ),
        Refusal::Ignored(hint) => ignored(hint),
        Refusal::RowFull => tr!("줄이 다 찼어요.", "The row is full."),
        Refusal::NothingToErase => tr!("지울 글자가 없어요.", "The row is empty."),
        Refusal::OtherAlphabet => tr!("쓸 수 없는 글자예요.", "That letter is not in this game."),
    }
}

/// The page has only this game's dictionary, so it cannot tell whether the newer one has the word.
fn older_edition(variant: &Variant) -> String {
    let mut message = tr!(
        "이 판에서 쓰는 예전 사전에는 없는 낱말이에요.",
        "Not in the dictionary. This game uses the older one."
    );
    if variant.mode().name == "daily" {
        // A test holds this to the rules' date, which costs more bytes to format than to write.
        message += &tr!(
            " 새 사전은 2027년 2월 1일 문제부터 써요.",
            " Dailies use the new one from Feb 1, 2027."
        );
    }
    message
}

fn ignored(hint: IgnoredHint) -> String {
    let (IgnoredHint::Place { letter, .. } | IgnoredHint::Count { letter, .. }) = hint;
    let letter = capital(letter);
    match hint {
        IgnoredHint::Place { position, .. } => {
            let place = position + 1;
            tr!("{place}번 칸에는 {letter} 글자가 와야 해요.", "Letter {place} must be {letter}.")
        }
        IgnoredHint::Count { count: 1, .. } => {
            tr!("{letter} 글자를 꼭 넣어야 해요.", "The guess must contain {letter}.")
        }
        IgnoredHint::Count { count, .. } => tr!(
            "{letter} 글자를 {count}개 넣어야 해요.",
            "The guess must contain {count} {letter}s."
        ),
    }
}
