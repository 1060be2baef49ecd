//! The hint of baseball: where to look, what that proves, and then a guess.

use oraksil_coach::any::{Hint, Stepped, Steps};
use oraksil_coach::baseball::{Claim, Deduction};

use super::reasoning::{deduction, tries};
use crate::coach::advice::Advice;
use crate::tr;
use crate::ui::format;

pub fn advice(stepped: &Stepped) -> Option<Advice> {
    let (Hint::Guess(hint), Some(Steps::Baseball(fact))) = (&stepped.hint, &stepped.steps) else {
        return None;
    };
    let (count, best) = (format::thousands(hint.left.count), &hint.best);
    let words = match (hint.left.count, hint.optimal) {
        (1, _) => tr!("남은 답은 하나예요: {best}", "One answer is left: {best}"),
        (_, true) => {
            tr!("최적의 수: {best} · 후보 {count}개", "Optimal: {best} · {count} answers left")
        }
        _ => tr!("찾은 최선: {best} · 후보 {count}개", "Best found: {best} · {count} answers left"),
    };
    Some(match fact {
        Some(fact) => Advice::in_steps(nudge(fact), deduction(fact), words),
        None => Advice::in_steps(
            tr!("먼저 어떤 숫자가 들어 있는지부터 찾아요.", "First find out which digits are in."),
            tr!("첫 수는 무엇을 내도 똑같이 좋아요.", "Every first guess is as good as any other."),
            words,
        ),
    })
}

fn nudge(fact: &Deduction) -> String {
    let guesses = tries(&fact.tries);
    let question = match fact.claim {
        Claim::At { .. } => tr!("자리가 정해지는 숫자가 있어요.", "Which digit has its place?"),
        Claim::Among { .. } => {
            tr!("정답 숫자가 어디에 몇 개 있을까요?", "How many are in, and among which digits?")
        }
        _ => tr!("있는지 없는지 알 수 있는 숫자가 있어요.", "Which digits must be in, or out?"),
    };
    tr!("{guesses} 판정을 다시 보세요. {question}", "Look again at {guesses}. {question}")
}
