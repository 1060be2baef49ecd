//! The words that were missed, as a projector and a report both list them.

use oraksil_protocol::MissedWord;
use oraksil_web::prelude::*;

pub const TITLE: Text = pixel!("많이 헷갈린 낱말", "Missed most");
pub const NONE: Text = Text::new("틀린 낱말이 없어요.", "No word was missed.");
const TAKEN_FOR: Text = Text::new("헷갈린 낱말: ", "Taken for: ");
/// Of the words that one was taken for.
const MOST_NAMED: usize = 3;

fn as_written(text: String) -> View {
    html::bdi().attr("translate", "no").children(text).into()
}

pub fn word(word: &MissedWord) -> View {
    let taken_for = word.taken_for[..word.taken_for.len().min(MOST_NAMED)].join(", ");
    let parts = (
        html::b().children(as_written(word.front.clone())),
        " ",
        as_written(word.back.clone()),
        html::small().children((TAKEN_FOR, as_written(taken_for))),
    );
    ui::span("missed-word", parts).into()
}

/// Each with the count of pupils who missed it.
pub fn list(words: &[MissedWord]) -> View {
    let row = |missed: &MissedWord| {
        let (pupils, s) = (missed.pupils, ui::format::plural(missed.pupils));
        let count = ui::span("count", ui::live(move || tr!("{pupils}명", "{pupils} pupil{s}")));
        html::li().attr("data-missed", pupils.to_string()).children((word(missed), count)).into()
    };
    html::ol().class("missed-words").children(words.iter().map(row).collect::<Vec<View>>()).into()
}
