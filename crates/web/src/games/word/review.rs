//! A guess of word as its row of tiles, and the clue that it ignored.

use crate::browser;
use crate::coach::guessing::{self, BEST_FOUND, OPTIMAL, Secret};
use crate::coach::lesson::Lesson;
use crate::coach::particle::{IS, OBJECT, SUBJECT, quoted};
use crate::coach::sentences::nth;
use crate::prelude::*;
use crate::ui::{format, settings};
use oraksil_coach::any::{self, Explained};
use oraksil_coach::word::{Guess, Ignored, Known, Note, Notes, Review, Standing, Tile};
use oraksil_rules::Replay;
use oraksil_rules::word::CUSTOM;

const COMMON_WORDS: Text = Text::new(
    "정답 후보는 이 게임이 문제로 내는 흔한 낱말이에요. 코치는 그 안에서만 추천하고, 실력도 그 추천과 견주어 매겨요. 단서에 맞는 낱말과 최적의 수는 드문 낱말까지 사전 전체에서 찾아요.",
    "Our answers are the common words that the game chooses from. The coach advises only those, and measures your skill against them. Other words may fit the clues too, and the optimal guess may be any word of the dictionary.",
);
const AND_THE_MAKERS: Text = Text::new(
    "정답 후보는 이 게임이 문제로 내는 흔한 낱말에 이 문제의 정답을 더한 것이에요. 코치는 흔한 낱말이 남아 있는 동안 그 안에서만 추천해요. 단서에 맞는 낱말과 최적의 수는 드문 낱말까지 사전 전체에서 찾아요.",
    "Our answers are the common words that the game chooses from, and the puzzle's own word. The coach advises a common word while one is left. Other words may fit the clues too, and the optimal guess may be any word of the dictionary.",
);
const FITTING: Text = Text::new("단서에 맞는 낱말", "Fit the clues");
const ADVISED: Text = Text::new("코치의 추천", "Coach's word");
const OF_ALL: Text = Text::new("(사전 전체에서)", "(of all words)");
const ALSO_OF_ALL: Text = Text::new("(사전 전체에서도 최적)", "(optimal of all words)");

pub fn lesson(replay: &'static Replay, report: &'static Explained) -> Option<Lesson> {
    let any::Review::Word { review, answer } = &report.review else { return None };
    let Some(any::Notes::Word(notes)) = &report.notes else { return None };
    let shown = answer.to_ascii_uppercase();
    let told = tr!("정답: {shown}.", "The answer was {shown}.");
    let list = if *replay.setup.variant.mode() == CUSTOM { AND_THE_MAKERS } else { COMMON_WORDS };
    Some(lesson_of(review, notes, Secret { answer, told, list: Some(list) }))
}

fn lesson_of(review: &'static Review, notes: &'static Notes, secret: Secret) -> Lesson {
    let guess = |(at, guess): (usize, &'static Guess)| {
        let note = notes.guesses.get(at);
        let objections = notes.objections.get(at).map_or(&[][..], Vec::as_slice);
        guessing::Guess {
            at: guess.millis,
            text: &guess.text,
            analysis: guess.analysis.as_ref(),
            remarks: note.map(|note| note.remarks),
            picture: Box::new(|| row(guess)),
            facts: Box::new(move || note.map(|note| facts(guess, note)).unwrap_or_default()),
            deductions: Vec::new(),
            slip: objections.first().map(|clue| slip(&guess.text, clue)),
            ignored: objections.iter().map(ignored).collect(),
            // Before the first clue, every word fits.
            only_fits: at > 0 && note.is_some_and(|note| note.standing == Standing::Fits),
            is_unlisted: guess.is_unlisted(),
        }
    };
    let guesses = review.guesses.iter().enumerate().map(guess).collect();
    guessing::lesson(guesses, review.rating, notes.takeaway, secret)
}

fn facts(guess: &Guess, note: &Note) -> Vec<(Text, View)> {
    let counts = note.fitting.map(format::thousands).join(" → ");
    let counts = html::span().attr("data-fitting", note.fitting[1].to_string()).children(counts);
    let mut facts = vec![(FITTING, counts.into())];
    let Some(hint) = guess.analysis.as_ref().map(|own| &own.before) else { return facts };
    let (name, mut advised) = guessing::best(ADVISED, &hint.best);
    let optimum = note.optimum.as_ref();
    if let Some(same) = optimum.filter(|own| own.word == hint.best) {
        let is_news = same.is_proved && hint.left.count > 1;
        let remark = is_news.then(|| View::from((" ", ui::span("fine", ALSO_OF_ALL.get()))));
        advised = (html::span().attr("data-optimum", "").children(advised), remark).into();
    }
    facts.push((name, advised));
    facts.extend(optimum.filter(|own| own.word != hint.best).map(|optimum| {
        let word = html::span().attr("data-optimum", "").attr("translate", "no");
        let line = (word.children(optimum.word.clone()), " ", ui::span("fine", OF_ALL.get()));
        (if optimum.is_proved { OPTIMAL } else { BEST_FOUND }, line.into())
    }));
    facts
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

/// What the guess did wrong, for the review's first lines.
fn slip(guess: &str, &Ignored { index, letter, known }: &Ignored) -> String {
    let (guess, letter) = (guess.to_ascii_uppercase(), letter.to_uppercase().to_string());
    let (row, named) = (nth(index.into()), quoted(&guess));
    let (subject, object) = (SUBJECT.on(&letter), OBJECT.on(&letter));
    match known {
        Known::At(place) => {
            let place = nth(place.into());
            tr!(
                "{named}에서는 {place} 칸에 와야 할 {object} 그 자리에 두지 않았어요.",
                "{guess} did not keep {letter} in place {place}."
            )
        }
        Known::NotAt(place) => {
            let place = nth(place.into());
            tr!(
                "{named}에서는 {place} 칸에 올 수 없는 {object} 또 그 자리에 넣었어요.",
                "{guess} had {letter} in place {place} again, where it cannot be."
            )
        }
        Known::AtLeast(1) => tr!(
            "{named}에는 꼭 들어가야 할 {subject} 없었어요.",
            "{guess} lacked {letter}, which row {row} had found."
        ),
        Known::AtLeast(copies) => tr!(
            "{named}에는 {copies}개 이상 들어가야 할 {subject} 모자랐어요.",
            "{guess} had fewer {letter}s than the {copies} that row {row} had found."
        ),
        Known::AtMost(0) => tr!(
            "{named}에는 정답에 없다고 나온 {subject} 들어 있었어요.",
            "{guess} had {letter}, which row {row} had ruled out."
        ),
        Known::AtMost(copies) => tr!(
            "{named}에는 정답에 {copies}개뿐인 {subject} 그보다 많았어요.",
            "{guess} had more {letter}s than the {copies} that row {row} had allowed."
        ),
    }
}

fn ignored(&Ignored { index, letter, known }: &Ignored) -> String {
    let (row, letter) = (nth(index.into()), letter.to_uppercase().to_string());
    let (subject, is) = (SUBJECT.on(&letter), IS.on(&letter));
    let shown = match known {
        Known::At(place) => {
            let place = nth(place.into());
            tr!("{place} 칸은 {is}", "letter {place} is {letter}")
        }
        Known::NotAt(place) => {
            let place = nth(place.into());
            tr!("{place} 칸은 {subject} 아니에요", "letter {place} is not {letter}")
        }
        Known::AtLeast(1) => tr!("정답에는 {subject} 들어 있어요", "the word contains {letter}"),
        Known::AtLeast(copies) => tr!(
            "정답에는 {subject} {copies}개 이상 있어요",
            "the word has at least {copies} {letter}s"
        ),
        Known::AtMost(0) => tr!("정답에는 {subject} 없어요", "the word has no {letter}"),
        Known::AtMost(copies) => {
            let s = format::plural(copies.into());
            tr!("정답에는 {subject} {copies}개뿐이에요", "the word has only {copies} {letter}{s}")
        }
    };
    tr!("{row} 줄을 보면 {shown}.", "Row {row} had shown that {shown}.")
}
