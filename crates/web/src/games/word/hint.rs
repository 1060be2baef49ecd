//! The hint of word: what to think about, a letter, and then a common word.

use oraksil_coach::any::{self, Hint, Stepped};
use oraksil_coach::word::{Fact, Nudge, Optimum, Steps};

use crate::coach::advice::Advice;
use crate::coach::particle::{AND, IS, SUBJECT};
use crate::coach::sentences::{list, nth};
use crate::tr;
use crate::ui::format::{plural, thousands};

pub fn advice(stepped: &Stepped) -> Option<Advice> {
    let (Hint::Guess(hint), Some(any::Steps::Word(steps))) = (&stepped.hint, &stepped.steps) else {
        return None;
    };
    let left = hint.left.count;
    let (count, best) = (thousands(left), hint.best.to_ascii_uppercase());
    let words = match left {
        1 => tr!("남은 후보는 하나예요: {best}", "One answer is left: {best}"),
        _ => tr!("코치의 추천: {best} · 후보 {count}개", "Try: {best} · {count} answers left"),
    };
    let second_line = steps.optimum.as_ref().filter(|own| own.word != hint.best).map(optimum);
    Some(Advice {
        second_line,
        ..Advice::in_steps(nudge(steps, left), fact(steps.fact, left), words)
    })
}

fn nudge(steps: &Steps, left: u32) -> String {
    let (fitting, count) = (thousands(steps.fitting), thousands(left));
    let counts = match steps.fitting {
        1 => tr!("단서에 맞는 낱말은 하나뿐이에요.", "Only one word fits the clues."),
        _ => tr!(
            "단서에 맞는 낱말 {fitting}개 중 정답 후보는 {count}개예요.",
            "{fitting} words fit the clues, {count} of them among our answers."
        ),
    };
    let task = match &steps.nudge {
        Nudge::Open => {
            return tr!(
                "자주 쓰는 글자가 골고루 든 낱말로 시작해 보세요.",
                "Start with a word of common letters, all different."
            );
        }
        Nudge::Probe => tr!(
            "헷갈리는 글자를 한꺼번에 확인할 낱말을 찾아보세요.",
            "Test the doubtful letters in one word."
        ),
        Nudge::Place(letters) => {
            let letters: Vec<_> =
                letters.iter().map(|own| own.to_uppercase().to_string()).collect();
            let subject = match &letters[..] {
                [one, other] => format!("{} {}", AND.on(one), SUBJECT.on(other)),
                [others @ .., last] => {
                    others.iter().map(|own| format!("{own}, ")).collect::<String>()
                        + &SUBJECT.on(last)
                }
                [] => String::new(),
            };
            let letters = list(letters);
            tr!("{subject} 들어갈 자리를 찾아보세요.", "Where can {letters} go?")
        }
        Nudge::Fresh => {
            tr!("아직 안 써 본 글자로 낱말을 만들어 보세요.", "Make a word of untried letters.")
        }
        Nudge::Fill(places) => {
            let s = plural(places.len() as u32);
            let places = list(places.iter().map(|&place| nth(place.into())).collect());
            tr!("{places} 칸에 올 글자를 생각해 보세요.", "What can fill place{s} {places}?")
        }
        Nudge::Gather => {
            tr!("제자리를 찾은 글자를 한 줄에 모아 보세요.", "Put the placed letters in one row.")
        }
    };
    format!("{task} {counts}")
}

fn fact(Fact { letter, place, answers }: Fact, left: u32) -> String {
    let (letter, some, all) =
        (letter.to_uppercase().to_string(), thousands(answers), thousands(left));
    let (subject, is) = (SUBJECT.on(&letter), IS.on(&letter));
    match place.map(|place| nth(place.into())) {
        Some(place) if answers == left => tr!("{place} 칸은 {is}.", "Letter {place} is {letter}."),
        None if answers == left => {
            tr!("정답에는 {subject} 들어 있어요.", "The word contains {letter}.")
        }
        Some(place) => tr!(
            "후보 {all}개 중 {some}개는 {place} 칸이 {is}.",
            "Letter {place} is {letter} in {some} of the {all} answers left."
        ),
        None => tr!(
            "후보 {all}개 중 {some}개에 {subject} 들어 있어요.",
            "{letter} is in {some} of the {all} answers left."
        ),
    }
}

fn optimum(Optimum { word, is_proved }: &Optimum) -> String {
    let word = word.to_ascii_uppercase();
    match is_proved {
        true => tr!("사전 전체에서 최적의 수: {word}", "Optimal of all words: {word}"),
        false => tr!("사전 전체에서 가장 좋은 수(추정): {word}", "Best found of all words: {word}"),
    }
}
