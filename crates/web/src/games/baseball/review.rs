//! A guess of baseball as a line of the scoreboard, the clues that it ignored, and what its own proves.

use crate::prelude::*;
use oraksil_coach::any::{self, Explained};
use oraksil_coach::baseball::{Claim, Deduction, Guess, Ignored, Note, Notes, Review};
use oraksil_rules::Replay;
use oraksil_rules::baseball::DUEL;

use super::reasoning::{Detail, call, claim, deduction};
use crate::coach::guessing::{self, BEST_FOUND, OPTIMAL, Secret};
use crate::coach::lesson::Lesson;
use crate::coach::particle::TOPIC;
use crate::coach::sentences::{nth, played};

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
    let guess = |(at, (guess, note)): (usize, (&'static Guess, &Note))| guessing::Guess {
        at: guess.millis,
        text: &guess.text,
        analysis: Some(&guess.analysis),
        remarks: Some(note.remarks),
        picture: Box::new(|| line(guess)),
        facts: Box::new(|| {
            let hint = &guess.analysis.before;
            vec![guessing::best(if hint.optimal { OPTIMAL } else { BEST_FOUND }, &hint.best)]
        }),
        deductions: note.deductions.iter().map(|own| deduction(own, Detail::Full)).collect(),
        slip: slip(at, guess, note),
        ignored: objections(review, guess, note),
        only_fits: false,
        is_unlisted: false,
    };
    let guesses = review.guesses.iter().zip(&notes.guesses).enumerate().map(guess).collect();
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

/// What the guess did wrong, for the review's first lines.
fn slip(at: usize, guess: &Guess, note: &Note) -> Option<String> {
    let (played, clue) = (played(at, &guess.text), nth(guess.ignored.first()?.index.into()));
    let objection = note.objections.iter().flatten().next().map(|own| &own.claim);
    Some(match note.overlooked.as_ref().or(objection).map(claim) {
        Some(claim) => {
            tr!("{played} 답일 수 없었어요. {claim}.", "{played} could not be the answer. {claim}.")
        }
        None => tr!(
            "{played} {clue} 수의 판정과 맞지 않았어요.",
            "{played} went against what guess {clue} had shown."
        ),
    })
}

/// A repeat needs no other objection, and nor does what an earlier card has proved.
fn objections(review: &Review, guess: &Guess, note: &Note) -> Vec<String> {
    let repeat = guess.ignored.iter().find(|clue| usize::from(clue.strikes) == guess.text.len());
    if let Some(nth) = repeat.map(|clue| nth(clue.index.into())) {
        return vec![tr!("{nth}에 이미 해 본 수예요.", "It had been tried as guess {nth}.")];
    }
    if let Some(claim) = note.overlooked.as_ref().map(claim) {
        return vec![tr!("앞에서 밝혀졌듯이 {claim}.", "{claim}, as was shown above.")];
    }
    let clues = guess.ignored.iter().zip(&note.objections).take(OBJECTIONS);
    clues.map(|(clue, objection)| ignored(review, guess, clue, objection.as_ref())).collect()
}

/// Against a guess that has too few or too many of those digits.
fn miscount(guess: &str, among: &Claim, digits: &[u8], count: u8) -> String {
    let (among, named) = (claim(among), TOPIC.on(guess));
    let kept = guess.bytes().filter(|own| digits.contains(&own.wrapping_sub(b'0'))).count();
    match kept {
        0 => tr!(
            "{among}. 그런데 {named} 그중 하나도 쓰지 않았어요.",
            "{among}, and {guess} has none of them."
        ),
        _ if kept < count.into() => {
            tr!(
                "{among}. 그런데 {named} 그중 {kept}개만 썼어요.",
                "{among}, and {guess} has only {kept} of them."
            )
        }
        _ => tr!(
            "{among}. 그런데 {named} 그중 {kept}개나 썼어요.",
            "{among}, and {guess} has {kept} of them."
        ),
    }
}

fn ignored(
    review: &Review,
    guess: &Guess,
    clue: &Ignored,
    objection: Option<&Deduction>,
) -> String {
    let earlier = &review.guesses[usize::from(clue.index)];
    let (nth, text) = (nth(clue.index.into()), &earlier.text);
    if let Some(objection) = objection {
        return match &objection.claim {
            among @ Claim::Among { digits, count } => miscount(&guess.text, among, digits, *count),
            _ => deduction(objection, Detail::Full),
        };
    }
    let (was, would) = (call(earlier.strikes, earlier.balls), call(clue.strikes, clue.balls));
    tr!(
        "{nth} 수({text})의 판정은 {was}인데, 이 수가 답이라면 {would} 판정이 나와야 해요.",
        "Guess {nth} ({text}) got {was}. With this as the secret, it would have got {would}."
    )
}
