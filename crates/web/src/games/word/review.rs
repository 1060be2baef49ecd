//! A guess of word as its row of tiles, and the clue that it ignored.

use crate::browser;
use crate::coach::guessing::{self, Secret};
use crate::coach::lesson::Lesson;
use crate::prelude::*;
use crate::ui::{format, settings};
use oraksil_coach::any::{self, Report};
use oraksil_coach::word::{Guess, Ignored, Known, Review, Tile};
use oraksil_rules::Replay;
use oraksil_rules::word::CUSTOM;

const COMMON_WORDS: Text = Text::new(
    "후보는 정답으로 나올 수 있는 흔한 낱말만 세었어요. 단서에 맞는 낱말은 그 밖에도 있을 수 있어요.",
    "The coach's list of answers holds the common words that the game chooses from. Other words may fit the clues too.",
);
const ALL_WORDS: Text = Text::new(
    "후보는 욕설 따위를 뺀 사전의 낱말과 이 문제의 정답만 세었어요. 단서에 맞는 낱말은 그 밖에도 있을 수 있어요.",
    "The coach's list of answers holds the puzzle's own word and those of the dictionary that are not offensive. Other words may fit the clues too.",
);

pub fn lesson(replay: &'static Replay, report: &'static Report) -> Option<Lesson> {
    let any::Review::Word { review, answer } = &report.review else { return None };
    let shown = answer.to_ascii_uppercase();
    let told = tr!("정답: {shown}.", "The answer was {shown}.");
    let list = if *replay.setup.variant.mode() == CUSTOM { ALL_WORDS } else { COMMON_WORDS };
    Some(lesson_of(review, Secret { answer, told, list: Some(list) }))
}

fn lesson_of(review: &'static Review, secret: Secret) -> Lesson {
    let guess = |guess: &'static Guess| guessing::Guess {
        at: guess.millis,
        text: &guess.text,
        analysis: guess.analysis.as_ref(),
        picture: Box::new(|| row(guess)),
        ignored: guess.ignored.iter().map(ignored).collect(),
        is_unlisted: guess.is_unlisted(),
    };
    guessing::lesson(review.guesses.iter().map(guess).collect(), review.rating, secret)
}

/// In the colours and patterns that were chosen in the game.
fn row(guess: &Guess) -> View {
    let tile = |&(letter, tile): &(char, Tile)| ui::span(mark(tile).0, letter.to_string()).into();
    let spoken = |&(letter, tile): &(char, Tile)| format!("{letter} {}", mark(tile).1.get());
    let spoken = guess.tiles.iter().map(spoken).collect::<Vec<_>>().join(", ");
    let reading =
        (!guess.text.is_ascii()).then(|| View::from(html::b().children(guess.text.clone())));
    let chosen = |name, wish| {
        let switch = untrack(|| settings::saved_switch(name, browser::matches_media(wish)));
        move || switch.get()
    };
    ui::div("tiles", (guess.tiles.iter().map(tile).collect::<Vec<View>>(), reading))
        .attr("role", "img")
        .attr("aria-label", format!("{}: {spoken}", guess.text))
        .attr("translate", "no")
        .flag("data-contrast", chosen("word:contrast", "(prefers-contrast: more)"))
        .flag("data-patterns", chosen("word:patterns", "(forced-colors: active)"))
        .into()
}

fn mark(tile: Tile) -> (&'static str, Text) {
    match tile {
        Tile::Correct => ("correct", Text::new("제자리", "correct")),
        Tile::Present => ("present", Text::new("다른 자리", "elsewhere")),
        Tile::Absent => ("absent", Text::new("없음", "absent")),
    }
}

/// The Korean puts no particle after a letter, since which one is right would depend on its name.
fn ignored(&Ignored { index, letter, known }: &Ignored) -> String {
    let (number, letter) = (index + 1, letter.to_ascii_uppercase());
    let shown = match known {
        Known::At(place) => {
            let place = place + 1;
            tr!("{place}번 칸은 {letter} 자리예요", "letter {place} is {letter}")
        }
        Known::NotAt(place) => {
            let place = place + 1;
            tr!("{place}번 칸은 {letter} 자리가 아니에요", "letter {place} is not {letter}")
        }
        Known::AtLeast(1) => {
            tr!("정답에는 {letter} 글자가 들어 있어요", "the word contains {letter}")
        }
        Known::AtLeast(copies) => tr!(
            "정답에는 {letter} 글자가 {copies}개 이상 있어요",
            "the word has at least {copies} {letter}s"
        ),
        Known::AtMost(0) => tr!("정답에는 {letter} 글자가 없어요", "the word has no {letter}"),
        Known::AtMost(copies) => {
            let s = format::plural(copies.into());
            tr!(
                "정답에는 {letter} 글자가 {copies}개뿐이에요",
                "the word has only {copies} {letter}{s}"
            )
        }
    };
    tr!("{number}번 줄을 보면 {shown}.", "Row {number} had shown that {shown}.")
}
