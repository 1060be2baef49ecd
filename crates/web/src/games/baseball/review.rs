//! A guess of baseball as a line of the scoreboard, the clues that it ignored, and what its own proves.

use crate::prelude::*;
use oraksil_coach::any::{self, Explained};
use oraksil_coach::baseball::{Deduction, Guess, Ignored, Note, Notes, Review};
use oraksil_rules::Replay;
use oraksil_rules::baseball::DUEL;

use super::reasoning::{call, deduction};
use crate::coach::guessing::{self, BEST_FOUND, OPTIMAL, Secret};
use crate::coach::lesson::Lesson;
use crate::coach::sentences::nth;

/// A careless guess goes against many clues, of which the first few make the point.
const OBJECTIONS: usize = 2;

pub fn lesson(replay: &'static Replay, report: &'static Explained) -> Option<Lesson> {
    let any::Review::Baseball { review, answer } = &report.review else { return None };
    let Some(any::Notes::Baseball(notes)) = &report.notes else { return None };
    let told = match *replay.setup.variant.mode() == DUEL {
        true => tr!("컴퓨터의 숫자: {answer}.", "The computer's number was {answer}."),
        false => tr!("정답: {answer}.", "The answer was {answer}."),
    };
    Some(lesson_of(review, notes, Secret { answer, told, list: None }))
}

fn lesson_of(review: &'static Review, notes: &'static Notes, secret: Secret) -> Lesson {
    let guess = |(guess, note): (&'static Guess, &Note)| guessing::Guess {
        at: guess.millis,
        text: &guess.text,
        analysis: Some(&guess.analysis),
        remarks: Some(note.remarks),
        picture: Box::new(|| line(guess)),
        facts: Box::new(|| {
            let hint = &guess.analysis.before;
            vec![guessing::best(if hint.optimal { OPTIMAL } else { BEST_FOUND }, &hint.best)]
        }),
        deductions: note.deductions.iter().map(deduction).collect(),
        first_ignored: guess.ignored.first().map(|clue| clue.index),
        ignored: (guess.ignored.iter().zip(&note.objections).take(OBJECTIONS))
            .map(|(clue, objection)| ignored(review, clue, objection.as_ref()))
            .collect(),
        only_fits: false,
        is_unlisted: false,
    };
    let guesses = review.guesses.iter().zip(&notes.guesses).map(guess).collect();
    guessing::lesson(guesses, review.rating, notes.takeaway, secret)
}

fn line(guess: &Guess) -> View {
    let lamp = |at| {
        let class = match at {
            _ if at < guess.strikes => "strike",
            _ if at < guess.strikes + guess.balls => "ball",
            _ => "dark",
        };
        View::from(html::i().class(class))
    };
    let parts = (
        ui::span("digits", guess.text.clone()),
        ui::span("lamps", (0..guess.text.len() as u8).map(lamp).collect::<Vec<_>>()),
        html::b().children(call(guess.strikes, guess.balls)),
    );
    ui::div("scoreboard", parts).into()
}

fn ignored(review: &Review, clue: &Ignored, objection: Option<&Deduction>) -> String {
    let earlier = &review.guesses[usize::from(clue.index)];
    let (nth, text) = (nth(clue.index.into()), &earlier.text);
    if usize::from(clue.strikes) == text.len() {
        return tr!("{nth}에 이미 해 본 수예요.", "It had been tried as guess {nth}.");
    }
    if let Some(objection) = objection {
        return deduction(objection);
    }
    let (was, would) = (call(earlier.strikes, earlier.balls), call(clue.strikes, clue.balls));
    tr!(
        "{nth} 수({text})의 판정은 {was}인데, 이 수가 답이라면 {would} 판정이 나와야 해요.",
        "Guess {nth} ({text}) got {was}. With this as the secret, it would have got {would}."
    )
}
