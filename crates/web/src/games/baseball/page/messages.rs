//! Tries, turns and refusals in words.

use oraksil_rules::baseball::{BadGuess, Clue, Note, Refusal, SeatView, Turn};
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

pub const OUT: Text = Text::new("아웃", "Out");

pub fn ordinal(index: usize) -> String {
    let number = index + 1;
    tr!("{number}차 시도", "Try {number}")
}

/// `0 1 2 3`, which a screen reader speaks as digits and not as a hundred and twenty-three.
pub fn spaced(digits: &str) -> String {
    digits.chars().flat_map(|digit| [' ', digit]).skip(1).collect()
}

pub fn clue(clue: Clue) -> String {
    let Clue { strikes, balls } = clue;
    let [s, b] = [strikes, balls].map(|count| format::plural(count.into()));
    if clue.is_out() {
        return OUT.into();
    }
    tr!("{strikes} 스트라이크 {balls} 볼", "{strikes} strike{s}, {balls} ball{b}")
}

pub const OVER: Text = Text::new("경기 끝", "Game over");

/// The line above the scoreboard: what to do now.
pub fn prompt(view: &SeatView, is_noting: bool) -> String {
    let (length, left) = (view.length, view.tries_left());
    match view.turn {
        None => OVER.into(),
        Some(Turn::Correct) => {
            tr!("판정이 서로 안 맞아요. 한 줄을 고쳐 주세요.", "Your calls disagree. Correct one.")
        }
        Some(Turn::Computer | Turn::Answer(_)) => {
            tr!("내 숫자와 비교해서 판정해 주세요.", "Score its guess against your number.")
        }
        _ if is_noting => tr!("메모: 없음 → 아마도 → 확실", "Notes: out → maybe → sure"),
        _ if view.tries.is_empty() && view.duel.is_some() => tr!(
            "내 숫자 {length}자리를 마음속에 정하고 시작해요.",
            "Think of {length} different digits, then guess first."
        ),
        _ if view.tries.is_empty() => {
            tr!("서로 다른 숫자 {length}개를 맞혀요.", "Find {length} different digits.")
        }
        _ if left == 1 => tr!("마지막 기회예요!", "Last try!"),
        _ => tr!("기회가 {left}번 남았어요.", "{left} tries left."),
    }
}

/// Of a guess that is typed and not yet made.
pub fn repeated(index: usize) -> String {
    let number = index + 1;
    tr!("{number}차에 이미 해 본 수예요.", "You guessed this in try {number}.")
}

/// The player's last try with its clue, and what comes next.
pub fn latest_try(view: &SeatView) -> String {
    let Some(tried) = view.tries.last() else { return String::new() };
    let (ordinal, guess) = (ordinal(view.tries.len() - 1), spaced(&tried.guess.to_string()));
    format!("{ordinal}, {guess}: {}. {}", clue(tried.clue), next(view))
}

/// After a call or a correction that leaves the clues in agreement.
pub fn called(view: &SeatView) -> String {
    let next = next(view);
    tr!("판정했어요. {next}", "Called. {next}")
}

fn next(view: &SeatView) -> String {
    let prompt = prompt(view, false);
    let Some(Turn::Answer(guess)) = view.turn else { return prompt };
    let guess = spaced(&guess.to_string());
    tr!("컴퓨터가 부른 수: {guess}. {prompt}", "The computer guesses {guess}. {prompt}")
}

pub fn contradiction(view: &SeatView) -> String {
    let suspects = view.duel.iter().flat_map(|duel| {
        (0..duel.tries().len()).filter(|&at| duel.is_suspect(at)).map(|at| (at + 1).to_string())
    });
    let suspects = suspects.collect::<Vec<_>>().join(", ");
    if suspects.is_empty() {
        return tr!(
            "판정이 서로 맞지 않아요. 둘 이상이 틀렸어요.",
            "These calls cannot all be true. At least two are wrong."
        );
    }
    tr!(
        "판정이 서로 맞지 않아요. {suspects}차를 확인해 주세요.",
        "These calls cannot all be true. Check try {suspects}."
    )
}

pub fn offer_correction(is_suspect: bool) -> Text {
    if is_suspect {
        Text::new("틀렸을 수 있는 판정 고치기", "Correct this call, which may be the wrong one")
    } else {
        Text::new("이 판정 고치기", "Correct this call")
    }
}

/// A note's name in the page's marks, and for people. `None` for no note.
pub fn note_name(note: Note) -> Option<(&'static str, Text)> {
    match note {
        Note::Blank => None,
        Note::Out => Some(("out", Text::new("없음", "out"))),
        Note::Maybe => Some(("maybe", Text::new("아마도", "maybe"))),
        Note::Sure => Some(("sure", Text::new("확실", "sure"))),
    }
}

pub fn note(digit: usize, note: Note) -> String {
    let name = note_name(note).map_or(Text::new("메모 지움", "no note"), |(_, name)| name);
    format!("{digit}, {}", name.get())
}

pub fn bad_guess(error: BadGuess) -> String {
    match error {
        BadGuess::NotDigits => {
            tr!("0부터 9까지 숫자만 적어 주세요.", "Use only the digits 0 to 9.")
        }
        BadGuess::WrongLength { wanted, found: 0 } => {
            tr!("숫자 {wanted}개를 적어 주세요.", "Type {wanted} digits first.")
        }
        BadGuess::WrongLength { wanted, found } => tr!(
            "숫자 {wanted}개를 적어 주세요. 지금은 {found}개예요.",
            "A guess has {wanted} digits, and this has {found}."
        ),
        BadGuess::Repeats(digit) => tr!(
            "같은 숫자({digit})가 겹쳐요. 서로 다른 숫자를 적어 주세요.",
            "The {digit} is repeated. Use each digit once."
        ),
    }
}

pub fn refusal(view: &SeatView, refusal: Refusal) -> String {
    let length = view.length;
    match refusal {
        Refusal::ImpossibleClue => tr!(
            "{length}자리에서는 나올 수 없는 판정이에요. 다시 세어 주세요.",
            "No guess of {length} digits can get that call. Count again."
        ),
        Refusal::WrongLength | Refusal::OutOfTurn | Refusal::OutOfRange => prompt(view, false),
    }
}
