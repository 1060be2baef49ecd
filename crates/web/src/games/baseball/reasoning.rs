//! A deduction in words: what it claims, and since what.

use oraksil_coach::baseball::{Claim, Deduction, Miss, Reason, Rest};
use oraksil_rules::baseball::Try;

use crate::coach::particle::TOPIC;
use crate::coach::sentences::{list, nth};
use crate::tr;
use crate::ui::format::plural;

/// How much of a deduction is spelt out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// For a hint, which stands over a board that shows the calls.
    Brief,
}

pub fn call(strikes: u8, balls: u8) -> String {
    if strikes + balls == 0 { tr!("아웃", "Out") } else { format!("{strikes}S {balls}B") }
}

/// `0123 (1S 0B) and 4567 (Out)`
pub fn tries(tries: &[Try], detail: Detail) -> String {
    list(tries.iter().map(|own| tried(own, detail)).collect())
}

/// In Korean each clause is a stem that ends in a consonant, so that one ending suits them all.
pub fn deduction(deduction: &Deduction, detail: Detail) -> String {
    let (claim, guesses) = (claim(&deduction.claim), tries(&deduction.tries, detail));
    let mut clauses = vec![match deduction.reason {
        Reason::Holds(0) => {
            tr!("{guesses}에는 정답 숫자가 하나도 없", "{guesses} has none of the answer's digits")
        }
        Reason::Holds(count) if detail == Detail::Brief => {
            let s = plural(count.into());
            tr!("{guesses}에는 정답 숫자가 딱 {count}개 있", "{guesses} has {count} right digit{s}")
        }
        Reason::Holds(count) => tr!(
            "{guesses}에는 정답 숫자가 딱 {count}개 있",
            "{guesses} has exactly {count} of the answer's digits"
        ),
        Reason::HoldTogether(count) => {
            let s = plural(count.into());
            tr!(
                "{guesses}에는 정답 숫자가 합쳐서 {count}개 있",
                "{guesses} have {count} right digit{s} in all"
            )
        }
        Reason::Changed { from, to } => change(&deduction.tries, from, to, detail),
        Reason::NoStrike => tr!("{guesses}에 스트라이크가 없었", "{guesses} got no strike"),
        Reason::NoBall => tr!("{guesses}에 볼이 없었", "{guesses} got no ball"),
        Reason::OnlyStrikes(Try { guess, clue }) => {
            let (count, s) = (clue.strikes, plural(clue.strikes.into()));
            tr!("{guess}에 스트라이크가 {count}개 있", "{guess} got {count} strike{s}")
        }
        Reason::NoOtherPlace => return last_place(deduction),
        Reason::NothingElseFits => {
            let guesses = tries(&deduction.tries, Detail::Brief);
            return tr!(
                "{claim}. {guesses}의 판정에 맞는 수를 다 적어 보면 알 수 있어요.",
                "{claim}. That holds for every number that fits {guesses}."
            );
        }
    }];
    clauses.extend(premises(deduction, detail));
    let (last, others) = (clauses.pop().unwrap_or_default(), clauses.join(&tr!("고, ", ", ")));
    match clauses.is_empty() {
        true => tr!("{claim}. {last}으니까요.", "{claim}, since {last}."),
        false => {
            tr!("{claim}. {others}고, {last}으니까요.", "{claim}, since {others}, and {last}.")
        }
    }
}

/// What leads from the reason to the claim.
fn premises(deduction: &Deduction, detail: Detail) -> Vec<String> {
    let Deduction { claim, known_in, known_out, elsewhere, misses, rest, .. } = deduction;
    let is_in = matches!(claim, Claim::Sorted { outside, .. } if outside.is_empty());
    let (is_brief, mut clauses) = (detail == Detail::Brief, Vec::new());
    let known = if is_brief { String::new() } else { tr!("이미 ", "known to be ") };
    if !known_in.is_empty() {
        let digits = subject(known_in);
        clauses.push(tr!("{digits} {known}있다고 밝혀졌", "{digits} {known}in"));
    }
    // "Only these are left" says as much.
    if !(known_out.is_empty() || is_brief && is_in && rest.is_some()) {
        let digits = subject(known_out);
        clauses.push(tr!("{digits} {known}없다고 밝혀졌", "{digits} {known}out"));
    }
    if !elsewhere.is_empty() {
        let digits = subject(elsewhere);
        clauses.push(tr!("{digits} 다른 자리에 있", "{digits} placed elsewhere"));
    }
    for tried in &deduction.tries {
        let missed = misses.iter().filter(|miss| miss.tried == *tried);
        let missed: Vec<_> = missed.map(|miss| miss.digit).collect();
        if !missed.is_empty() {
            let (named, own, guess) = (subject(&missed), digits(&missed), tried.guess);
            clauses.push(tr!(
                "{named} {guess}의 같은 자리에서 스트라이크가 아니었",
                "{own} got none in {guess}"
            ));
        }
    }
    clauses.extend(taken(deduction));
    clauses.extend(rest.as_ref().map(|Rest { count, digits: own }| {
        let (own, named) = (digits(own), subject(own));
        match claim {
            Claim::Among { .. } => tr!(
                "나머지 {count}개는 그 밖의 숫자 중에 있",
                "the other {count} must be elsewhere"
            ),
            _ if is_in => tr!(
                "나머지 {count}개가 될 숫자는 {own}밖에 없",
                "only {named} left for the other {count}"
            ),
            _ => tr!("더 들어갈 자리가 없", "there is no room for more"),
        }
    }));
    clauses
}

fn last_place(deduction: &Deduction) -> String {
    let Claim::At { digit, place } = deduction.claim else { return String::new() };
    let missed = |Miss { place, tried, .. }: &Miss| {
        let (place, guess) = (nth((*place).into()), tried.guess);
        tr!("{place}({guess})", "{place}\u{a0}({guess})")
    };
    let missed = (!deduction.misses.is_empty()).then(|| {
        let s = plural(deduction.misses.len() as u32);
        let places = list(deduction.misses.iter().map(missed).collect());
        tr!("{places} 자리에서는 스트라이크가 아니었", "it got no strike in place{s} {places}")
    });
    let barred =
        missed.into_iter().chain(taken(deduction)).collect::<Vec<_>>().join(&tr!("고, ", ", and "));
    let (digit, place) = (subject(&[digit]), nth(place.into()));
    tr!(
        "{digit} 정답에 있는데 {barred}어요. 그러니 {place} 자리예요.",
        "{digit} in, but {barred}. So it is in place {place}."
    )
}

fn taken(Deduction { taken, .. }: &Deduction) -> Option<String> {
    let places = list(taken.iter().map(|&place| nth(place.into())).collect());
    match taken.len() {
        0 => None,
        1 => Some(tr!("{places} 자리는 이미 찼", "place {places} is taken")),
        _ => Some(tr!("{places} 자리는 이미 찼", "places {places} are taken")),
    }
}

fn change(pair: &[Try], from: u8, to: u8, detail: Detail) -> String {
    let [earlier, later] = pair else { return String::new() };
    let (earlier, later) = (tried(earlier, detail), tried(later, detail));
    let s = plural(from.into());
    match from == to {
        true => tr!(
            "{earlier}에도 {later}에도 정답 숫자가 {from}개씩 있",
            "{earlier} and {later} each have {from} right digit{s}"
        ),
        false => tr!(
            "정답 숫자가 {earlier}에는 {from}개, {later}에는 {to}개 있",
            "{earlier} has {from} right digit{s} but {later} has {to}"
        ),
    }
}

pub fn claim(claim: &Claim) -> String {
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

fn tried(Try { guess, clue }: &Try, detail: Detail) -> String {
    let call = call(clue.strikes, clue.balls).replace(' ', "\u{a0}");
    match detail {
        Detail::Full => tr!("{guess}({call})", "{guess}\u{a0}({call})"),
        Detail::Brief => guess.to_string(),
    }
}

/// `1, 2는`, `1 and 2 are`
fn subject(own: &[u8]) -> String {
    let (are, own) = (if own.len() == 1 { "is" } else { "are" }, digits(own));
    let topic = TOPIC.on(&own);
    tr!("{topic}", "{own} {are}")
}

fn digits(digits: &[u8]) -> String {
    list(digits.iter().map(u8::to_string).collect())
}
