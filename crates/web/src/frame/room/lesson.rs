//! What a projector and a pupil's page both say of a lesson.

use oraksil_protocol::rooms::Lesson;
use oraksil_protocol::{Challenge, Outcome};
use oraksil_rules::Measure;

use crate::cabinet::Cabinet;
use crate::text::Text;
use crate::tr;
use crate::ui::{format, settings};

/// The style has its colour, as `[data-team]`.
pub fn team(team: u8) -> Text {
    let (korean, english) = Lesson::TEAMS[usize::from(team) % Lesson::TEAMS.len()];
    Text::new(korean, english)
}

/// Tracked.
pub fn points(points: u32) -> String {
    format::score(Measure::Points, points)
}

/// `Pairs · Quiz`. Tracked.
pub fn game(challenge: &Challenge) -> String {
    let Ok(variant) = challenge.variant() else { return String::new() };
    let cabinet = Cabinet::of(variant.game());
    format!("{} · {}", cabinet.title.get(), cabinet.variant_name(&variant, settings::lang()))
}

/// `Quiz` or `Word`: a deck's modes have little in common with their game's name.
pub fn short_name(challenge: &Challenge) -> Option<Text> {
    let variant = challenge.variant().ok()?;
    let (cabinet, mode) = (Cabinet::of(variant.game()), variant.mode());
    let is_of_a_deck = mode.content.is_some() && mode.measure.is_some();
    Some(if is_of_a_deck { cabinet.mode(mode).title } else { cabinet.title })
}

/// A time has one decimal, which reads from the back of a room. Tracked.
pub fn score(challenge: &Challenge, score: u32) -> String {
    let measure = challenge.variant().ok().and_then(|variant| variant.mode().measure);
    let (seconds, tenths) = (score / 1000, score / 100 % 10);
    match measure.unwrap_or(Measure::Tries) {
        Measure::Millis => tr!("{seconds}.{tenths}초", "{seconds}.{tenths} s"),
        measure => format::score(measure, score),
    }
}

/// Tracked.
pub fn result(challenge: &Challenge, outcome: Outcome, scored: Option<u32>) -> String {
    match (scored, outcome) {
        (Some(scored), _) => score(challenge, scored),
        (None, Outcome::Unfinished) => tr!("못 끝냄", "Not finished"),
        (None, _) => tr!("못 맞힘", "Not found"),
    }
}

/// The points that stand on a podium's steps, the best first. The fewest never do, unless everyone
/// has as many: a class of three is not shown who came third.
pub fn steps(points: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut steps = Vec::from_iter(std::collections::BTreeSet::from_iter(points).into_iter().rev());
    steps.truncate(steps.len().saturating_sub(1).clamp(1, 3));
    steps.retain(|&points| points > 0);
    steps
}

#[test]
fn a_podium_has_no_step_for_the_last() {
    let classes: [&[u32]; 6] = [&[5, 9, 7, 6, 8], &[9, 5, 7], &[9, 9, 5, 5], &[7, 7], &[0], &[]];
    let expected: [&[u32]; 6] = [&[9, 8, 7], &[9, 7], &[9], &[7], &[], &[]];
    assert_eq!(classes.map(|class| steps(class.iter().copied())), expected);
}
