use std::error::Error;
use std::fmt::Debug;

use oraksil_coach::guessing::{
    Advice, Analysis, Breadth, Contradiction, Effort, Estimate, Found, Hint, LANES, LISTED, Left,
    MAX_ANSWERS, Outlook, Position, Rating, Report, Riddle, STEPS, Shape, Strategy, Tally,
};
use oraksil_coach::word;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checks::is;

fn use_the_free_items() {
    const _: usize = LANES;
    const _: usize = LISTED;
    const _: usize = MAX_ANSWERS;
    fn alias_report<'a>(it: Report<'a>) -> &'a (dyn Fn(u32) + Sync) {
        it
    }
    const _: u32 = STEPS;
}

fn use_advice<G>() {
    implements!(Advice<u8>: Copy + Debug + Eq + Send + Sync);
    let _ = |Advice { best, optimal, outlook }: Advice<G>| {
        let _: G = best;
        let _: bool = optimal;
        let _: Outlook = outlook;
    };
}

fn use_analysis() {
    implements!(Analysis: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Analysis { before, after, expected, expected_best, skill, luck }: Analysis| {
        let _: Hint = before;
        let _: Left = after;
        let _: u32 = expected;
        let _: u32 = expected_best;
        let _: u8 = skill;
        let _: u8 = luck;
    };
}

fn use_breadth() {
    implements!(Breadth: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Breadth| match it {
        Breadth::All => {}
        Breadth::Best(a) => is::<usize>(a),
    };
}

fn use_contradiction() {
    implements!(Contradiction: Copy + Eq + Error + Send + Sync);
    let _ = |Contradiction { index }: Contradiction| {
        let _: usize = index;
    };
}

fn use_effort() {
    implements!(Effort: Copy + Debug + Eq + Send + Sync);
    let _ = |Effort(field0): Effort| {
        let _: u64 = field0;
    };
    let _: Effort = Effort::PAGE;
    let _: Effort = Effort::PATIENT;
}

fn use_estimate() {
    implements!(Estimate: Copy + Debug + PartialEq + Send + Sync);
    let _ = |Estimate { seconds, bytes }: Estimate| {
        let _: f64 = seconds;
        let _: u64 = bytes;
    };
}

fn use_found<P: Riddle>() {
    implements!(Found<word::Letters>: Send + Sync);
    let _ = |Found { strategy, tally, proved }: Found<P>| {
        let _: Strategy<P> = strategy;
        let _: Tally = tally;
        let _: bool = proved;
    };
}

fn use_hint() {
    implements!(Hint: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Hint { left, best, optimal, can_win }: Hint| {
        let _: Left = left;
        let _: String = best;
        let _: bool = optimal;
        let _: bool = can_win;
    };
}

fn use_left() {
    implements!(Left: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Left { count, listed }: Left| {
        let _: u32 = count;
        let _: Vec<String> = listed;
    };
}

fn use_outlook() {
    implements!(Outlook: Copy + Debug + Default + Eq + Send + Sync);
    let _ = |Outlook { lost, .. }: Outlook| {
        let _: usize = lost;
    };
    let _: fn(Outlook) -> u32 = Outlook::thousandths;
}

fn use_position<P: Riddle>() {
    implements!(Position<word::Letters>: Clone + Send + Sync);
    let _: fn(&Position<P>, Effort) -> Advice<P::Guess> = <Position<P>>::advise;
    let _: fn(&Position<P>, Option<P::Guess>, Breadth) -> Estimate = <Position<P>>::estimate;
    let _: fn(&Position<P>) -> &[P::Guess] = <Position<P>>::answers;
    let _: fn(&Position<P>) -> &[P::Guess] = <Position<P>>::guesses;
    let _: fn(&Position<P>, Option<P::Guess>, Breadth, Report<'_>) -> Found<P> =
        <Position<P>>::search;
}

fn use_rating() {
    implements!(Rating: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Rating { skill, luck }: Rating| {
        let _: u8 = skill;
        let _: u8 = luck;
    };
}

fn use_shape() {
    implements!(Shape: Copy + Debug + Send + Sync);
    let _ = |Shape { codes, clues, steepness }: Shape| {
        let _: usize = codes;
        let _: usize = clues;
        let _: u32 = steepness;
    };
}

fn use_strategy<P: Riddle>() {
    implements!(Strategy<word::Letters>: Send + Sync);
    let _ = |Strategy { guess, answers, branches }: Strategy<P>| {
        let _: P::Guess = guess;
        let _: usize = answers;
        let _: Vec<(P::Clue, Strategy<P>)> = branches;
    };
    let _: fn(&Strategy<P>, P::Guess) -> Option<usize> = <Strategy<P>>::play;
    let _: fn(&Strategy<P>) -> usize = <Strategy<P>>::total;
    let _: fn(&Strategy<P>) -> bool = <Strategy<P>>::can_win;
}

fn use_tally() {
    implements!(Tally: Clone + Debug + Default + Eq + Send + Sync);
    let _ = |Tally { games, lost }: Tally| {
        let _: Vec<usize> = games;
        let _: usize = lost;
    };
    let _: fn(&Tally) -> usize = Tally::answers;
    let _: fn(&Tally) -> usize = Tally::total;
    let _: fn(&Tally) -> usize = Tally::worst;
}
