//! The hint of word: what kind of guess to look for, a letter, and then a common word.

use oraksil_coach::any::{self, Hint, Stepped};
use oraksil_coach::word::{Fact, Nudge, Optimum, Steps};

use crate::coach::advice::Advice;
use crate::coach::sentences::nth;
use crate::tr;
use crate::ui::format::thousands;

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
    let second_line = steps.optimum.as_ref().filter(|_| left > 1).map(optimum);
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
    match steps.nudge {
        Nudge::Open => tr!(
            "자주 쓰는 글자가 골고루 든 낱말로 시작해 보세요.",
            "Start with a word of common letters, all different."
        ),
        Nudge::Aim => tr!("{counts} 정답을 노려 보세요.", "{counts} Go for the win."),
        Nudge::Probe => {
            tr!("{counts} 먼저 후보를 가려낼 낱말을 내 보세요.", "{counts} Tell them apart first.")
        }
    }
}

/// The Korean puts no particle after a letter, since which one is right would depend on its name.
fn fact(Fact { letter, place, answers }: Fact, left: u32) -> String {
    let (letter, some, all) = (letter.to_ascii_uppercase(), thousands(answers), thousands(left));
    match place.map(|place| nth(place.into())) {
        Some(place) if answers == left => {
            tr!("{place} 칸은 {letter} 자리예요.", "Letter {place} is {letter}.")
        }
        None if answers == left => {
            tr!("정답에는 {letter} 글자가 들어 있어요.", "The word contains {letter}.")
        }
        Some(place) => tr!(
            "후보 {all}개 중 {some}개는 {place} 칸이 {letter} 자리예요.",
            "Letter {place} is {letter} in {some} of the {all} answers left."
        ),
        None => tr!(
            "후보 {all}개 중 {some}개에 {letter} 글자가 들어 있어요.",
            "{letter} is in {some} of the {all} answers left."
        ),
    }
}

fn optimum(Optimum { word, is_proved }: &Optimum) -> String {
    let word = word.to_ascii_uppercase();
    match is_proved {
        true => tr!("사전 전체에서 최적의 수: {word}", "Optimal of all words: {word}"),
        false => tr!("사전 전체에서 찾은 최선: {word}", "Best found of all words: {word}"),
    }
}
