//! A deduction in words: what it claims, and since what.

use oraksil_coach::baseball::{Claim, Deduction, Reason};
use oraksil_rules::baseball::Try;

use crate::coach::sentences::nth;
use crate::tr;

pub fn call(strikes: u8, balls: u8) -> String {
    if strikes + balls == 0 { tr!("아웃", "Out") } else { format!("{strikes}S {balls}B") }
}

/// `0123 (1S 0B) and 4567 (Out)`
pub fn tries(tries: &[Try]) -> String {
    list(tries.iter().map(tried).collect())
}

/// In Korean each reason is a stem that ends in a consonant, so that one ending suits them all.
pub fn deduction(deduction: &Deduction) -> String {
    let (claim, mut reasons) = (claim(&deduction.claim), vec![reason(deduction)]);
    if !deduction.known_in.is_empty() {
        let known = subject(&deduction.known_in);
        reasons.push(tr!("{known} 있다고 이미 밝혀졌", "{known} known to be in"));
    }
    if !deduction.known_out.is_empty() {
        let known = subject(&deduction.known_out);
        reasons.push(tr!("{known} 없다고 이미 밝혀졌", "{known} known to be out"));
    }
    let reasons = reasons.join(&tr!("고, ", ", and "));
    tr!("{claim}. {reasons}으니까요.", "{claim}, since {reasons}.")
}

fn claim(claim: &Claim) -> String {
    match claim {
        Claim::Sorted { inside, outside } => {
            let (is_in, is_out) = (subject(inside), subject(outside));
            match (inside.is_empty(), outside.is_empty()) {
                (true, _) => tr!("{is_out} 정답에 없어요", "{is_out} out"),
                (_, true) => tr!("{is_in} 정답에 있어요", "{is_in} in"),
                _ => tr!("{is_in} 정답에 있고 {is_out} 없어요", "{is_in} in and {is_out} out"),
            }
        }
        Claim::Among { digits: own, count } => {
            let (own, are) = (digits(own), if *count == 1 { "is" } else { "are" });
            tr!("{own} 중 {count}개가 정답에 있어요", "Exactly {count} of {own} {are} in")
        }
        Claim::NotAll(own) if own.len() == 2 => {
            let own = digits(own);
            tr!("{own} 둘 다 정답에 있을 수는 없어요", "{own} cannot both be in")
        }
        Claim::NotAll(own) => {
            let own = digits(own);
            tr!("{own} 모두 정답에 있을 수는 없어요", "{own} cannot all be in")
        }
        Claim::OneOf(own) => {
            let own = digits(own);
            tr!("{own} 중 적어도 하나는 정답에 있어요", "At least one of {own} is in")
        }
        &Claim::At { digit, place } => {
            let (digit, place) = (subject(&[digit]), nth(place.into()));
            tr!("{digit} {place} 자리예요", "{digit} in place {place}")
        }
        &Claim::NotAt { digit, place } => {
            let (digit, place) = (subject(&[digit]), nth(place.into()));
            tr!("{digit} {place} 자리가 아니에요", "{digit} not in place {place}")
        }
    }
}

fn reason(deduction: &Deduction) -> String {
    let guesses = tries(&deduction.tries);
    match deduction.reason {
        Reason::Holds(0) => {
            tr!("{guesses}에는 정답 숫자가 하나도 없", "{guesses} has none of the answer's digits")
        }
        Reason::Holds(count) => tr!(
            "{guesses}에는 정답 숫자가 딱 {count}개 있",
            "{guesses} has exactly {count} of the answer's digits"
        ),
        Reason::HoldTogether(count) => tr!(
            "{guesses}에는 정답 숫자가 합쳐서 {count}개 있",
            "{guesses} have {count} of the answer's digits between them"
        ),
        Reason::Changed { from, to } => {
            let change = deduction.tries.iter().map(tried).collect::<Vec<_>>();
            let change = change.join(&tr!("에서 ", " to "));
            tr!(
                "{change} 쪽으로 바꾸자 맞는 숫자가 {from}개에서 {to}개가 됐",
                "going from {change} took the right digits from {from} to {to}"
            )
        }
        Reason::NoStrike => tr!("{guesses}에 스트라이크가 없었", "{guesses} got no strike"),
        Reason::NoBall => tr!("{guesses}에 볼이 없었", "{guesses} got no ball"),
        Reason::NothingElseFits => {
            tr!("그렇지 않으면 {guesses} 판정이 나올 수 없", "otherwise no number fits {guesses}")
        }
    }
}

fn tried(Try { guess, clue }: &Try) -> String {
    let call = call(clue.strikes, clue.balls).replace(' ', "\u{a0}");
    tr!("{guess}({call})", "{guess}\u{a0}({call})")
}

/// `1, 2는`, `1 and 2 are`
fn subject(own: &[u8]) -> String {
    // 영, 일, 삼, 육, 칠 and 팔 end in a consonant.
    let topic = if matches!(own.last(), Some(2 | 4 | 5 | 9)) { "는" } else { "은" };
    let (are, own) = (if own.len() == 1 { "is" } else { "are" }, digits(own));
    tr!("{own}{topic}", "{own} {are}")
}

fn digits(digits: &[u8]) -> String {
    list(digits.iter().map(u8::to_string).collect())
}

fn list(mut items: Vec<String>) -> String {
    let (last, others) = (items.pop().unwrap_or_default(), items.join(", "));
    if items.is_empty() { last } else { tr!("{others}, {last}", "{others} and {last}") }
}
