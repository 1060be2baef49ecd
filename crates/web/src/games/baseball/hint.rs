//! The hint of baseball: where to look, what that proves, and then a guess.

use oraksil_coach::any::{Hint, Stepped, Steps};
use oraksil_coach::baseball::{Claim, Deduction};

use super::reasoning::{Detail, claim, deduction, tries};
use crate::coach::advice::Advice;
use crate::tr;
use crate::ui::format;

/// A longer step would grow over the board of a phone.
const LONGEST: usize = 110;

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
        _ => tr!(
            "가장 좋은 수(추정): {best} · 후보 {count}개",
            "Best found: {best} · {count} answers left"
        ),
    };
    Some(match fact {
        Some(fact) => Advice::in_steps(nudge(fact), proof(fact), words),
        None => Advice::in_steps(
            tr!("먼저 어떤 숫자가 들어 있는지부터 찾아요.", "First find out which digits are in."),
            tr!("첫 수는 무엇을 내도 똑같이 좋아요.", "Every first guess is as good as any other."),
            words,
        ),
    })
}

fn nudge(fact: &Deduction) -> String {
    let guesses = tries(&fact.tries, Detail::Brief);
    let question = match fact.claim {
        Claim::At { .. } => {
            tr!("자리가 정해지는 숫자를 찾을 수 있나요?", "Can you tell where one digit must go?")
        }
        Claim::Among { .. } => {
            tr!("정답 숫자가 어디에 몇 개 있을까요?", "How many are in, and among which digits?")
        }
        _ => tr!("있는지 없는지 알 수 있는 숫자가 있어요.", "Which digits must be in, or out?"),
    };
    let whole =
        tr!("{guesses}의 판정을 다시 보세요. {question}", "Look again at {guesses}. {question}");
    if fact.tries.is_empty() || is_long(&whole) { question } else { whole }
}

/// A reason that is too long is left to the review.
fn proof(fact: &Deduction) -> String {
    let whole = deduction(fact, Detail::Brief);
    if is_long(&whole) { claim(&fact.claim) + "." } else { whole }
}

fn is_long(step: &str) -> bool {
    step.chars().count() > LONGEST
}
