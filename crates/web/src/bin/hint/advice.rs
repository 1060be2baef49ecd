//! Each game's hint, in words and on its board.

use oraksil_coach::any::Hint;
use oraksil_coach::blocks::Choice;
use oraksil_coach::guessing;
use oraksil_web::kit::blocks::place;
use oraksil_web::prelude::*;
use oraksil_web::{browser, spell};

/// How many moves it takes to follow it.
pub fn moves(hint: &Hint) -> usize {
    if let Hint::Cards { places, .. } = hint { places.len() } else { 1 }
}

/// Tracked.
pub fn words(hint: &Hint) -> String {
    match hint {
        Hint::Guess(hint) => guess(hint),
        Hint::Cards { places, columns } => {
            let places: Vec<_> = places.iter().map(|&at| spell::place(at, *columns)).collect();
            match &places[..] {
                [one, other] => tr!("{one}과 {other}이 짝이에요.", "Turn {one} and {other}."),
                partner => {
                    let place = partner.concat();
                    tr!("짝은 {place}에 있어요.", "Its partner is at {place}.")
                }
            }
        }
        Hint::Pad(pad) => {
            let number = pad + 1;
            tr!("다음은 {number}번 칸이에요.", "Pad {number} comes next.")
        }
        Hint::Placement(choice) => placement(choice),
    }
}

fn guess(guessing::Hint { left, best, optimal, .. }: &guessing::Hint) -> String {
    let (count, best) = (spell::thousands(left.count), best.to_ascii_uppercase());
    match (left.count, optimal) {
        (1, _) => tr!("남은 답은 하나예요: {best}", "One answer is left: {best}"),
        (_, true) => {
            tr!("최적의 수: {best} · 후보 {count}개", "Optimal: {best} · {count} answers left")
        }
        _ => tr!("찾은 최선: {best} · 후보 {count}개", "Best found: {best} · {count} answers left"),
    }
}

fn placement(choice: &Choice) -> String {
    let place = place(choice.piece);
    match choice.held {
        true => tr!("보관하고, {place}에 놓아요.", "Hold, then put {place}."),
        false => tr!("{place}에 놓아요.", "Put {place}."),
    }
}

/// The marks last as long as the present reactive scope.
pub fn mark(hint: &Hint) {
    match hint {
        Hint::Guess(_) => {}
        Hint::Cards { places, .. } => {
            places.iter().for_each(|place| ring(&format!("[data-card='{place}']")));
        }
        Hint::Pad(pad) => ring(&format!("[data-pad='{pad}']")),
        Hint::Placement(choice) => choice.piece.cells().into_iter().for_each(outline_cell),
    }
}

fn ring(selector: &str) {
    if let Some(element) = browser::find(selector) {
        browser::set_attribute(&element, "data-advised", Some(""));
        on_cleanup(move || browser::set_attribute(&element, "data-advised", None));
    }
}

fn outline_cell((x, y): (i8, i8)) {
    let cell = ui::span("advised-cell", ()).var("--x", &x.to_string()).var("--y", &y.to_string());
    let cell = cell.attr("data-advised", "").element();
    if browser::find("[data-well] .cells").is_some_and(|well| well.append_child(&cell).is_ok()) {
        on_cleanup(move || cell.remove());
    }
}
