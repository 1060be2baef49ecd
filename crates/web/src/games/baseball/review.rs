//! A guess of baseball as a line of the scoreboard, and the clue that it ignored.

use crate::prelude::*;
use oraksil_coach::any::{self, Report};
use oraksil_coach::baseball::{Guess, Ignored, Review};
use oraksil_rules::Replay;
use oraksil_rules::baseball::DUEL;

use crate::coach::guessing::{self, Secret};
use crate::coach::lesson::Lesson;

pub fn lesson(replay: &'static Replay, report: &'static Report) -> Option<Lesson> {
    let any::Review::Baseball { review, answer } = &report.review else { return None };
    let told = match *replay.setup.variant.mode() == DUEL {
        true => tr!("컴퓨터의 숫자: {answer}.", "The computer's number was {answer}."),
        false => tr!("정답: {answer}.", "The answer was {answer}."),
    };
    Some(lesson_of(review, Secret { answer, told, list: None }))
}

fn lesson_of(review: &'static Review, secret: Secret) -> Lesson {
    let guess = |guess: &'static Guess| guessing::Guess {
        at: guess.millis,
        text: &guess.text,
        analysis: Some(&guess.analysis),
        picture: Box::new(|| line(guess)),
        ignored: guess.ignored.iter().map(|clue| ignored(review, clue)).collect(),
        is_unlisted: false,
    };
    guessing::lesson(review.guesses.iter().map(guess).collect(), review.rating, secret)
}

fn call(strikes: u8, balls: u8) -> String {
    if strikes + balls == 0 { tr!("아웃", "Out") } else { format!("{strikes}S {balls}B") }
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

fn ignored(review: &Review, clue: &Ignored) -> String {
    let earlier = &review.guesses[usize::from(clue.index)];
    let (number, text) = (clue.index + 1, &earlier.text);
    if usize::from(clue.strikes) == text.len() {
        return tr!("{number}번째에 이미 해 본 수예요.", "It had been tried as guess {number}.");
    }
    let (was, would) = (call(earlier.strikes, earlier.balls), call(clue.strikes, clue.balls));
    tr!(
        "{number}번째 수({text})의 판정은 {was}인데, 이 수가 답이라면 {would} 판정이 나와야 해요.",
        "Guess {number} ({text}) got {was}. With this as the secret, it would have got {would}."
    )
}
