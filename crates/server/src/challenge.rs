//! What the API makes of a variant: how it is asked for, how it ranks, and what counts only once.

use oraksil_protocol::{Challenge, Measure, Outcome};
use oraksil_rules::{Date, GameId, MAX_MILLIS, Setting, Summary, Variant};

use crate::problem::{Because, Code, Problem, Result};

/// Gives the packed dictionary that a variant is played with.
pub type Dictionaries = fn(&Variant) -> &'static [u8];

/// A variant that has scores.
pub fn read(challenge: &Challenge) -> Result<Variant> {
    let variant = challenge.variant().map_err(|cause| Code::BadVariant.because(cause))?;
    if variant.mode().measure.is_none() {
        return Err(Code::BadVariant.because("the mode has no score, and so no board"));
    }
    Ok(variant)
}

/// One of the house boards'. A deck is its maker's own, and is ranked only in a club.
pub fn read_public(challenge: &Challenge) -> Result<Variant> {
    let variant = read(challenge)?;
    if variant.mode().content.is_some() {
        return Err(Code::BadVariant.because("a deck is ranked only in a club's round"));
    }
    Ok(variant)
}

/// How a variant is stored: its key, without its content.
pub fn key(variant: &Variant) -> String {
    format!("{}?{}", variant.game().name(), variant.query())
}

pub fn from_key(key: &str) -> Result<Variant> {
    let read = || {
        let (game, query) = key.split_once('?')?;
        Variant::parse(GameId::from_name(game)?, query).ok()
    };
    read().ok_or_else(|| Problem::internal(format!("the stored variant {key} is unknown")))
}

/// Whether a key, or the name of a daily, is one of that game's.
pub fn is_of(key: &str, game: GameId) -> bool {
    key.strip_prefix(game.name()).is_some_and(|rest| rest.starts_with('?'))
}

pub fn read_date(text: &str) -> Result<Date> {
    Date::parse(text).ok_or_else(|| Code::BadRequest.because("a date looks like 2026-03-15"))
}

/// Names a daily. Variants with the same secret are the same daily, and so are its editions.
pub fn daily(variant: &Variant, day: i64) -> String {
    let reset = |plain: Variant, option: &Setting| {
        plain.clone().with(option, option.default).unwrap_or(plain)
    };
    let plain = variant.game().same_secret().iter().fold(variant.ranked_as(), reset);
    format!("{}@{day}", key(&plain))
}

/// Score and time in one number, of which less is better.
pub fn merit(variant: &Variant, summary: &Summary) -> Option<i64> {
    let (score, millis) = variant.mode().measure?.rank(summary.score?, summary.millis);
    Some(i64::from(score) * (i64::from(MAX_MILLIS) + 1) + i64::from(millis))
}

pub fn measure(variant: &Variant) -> Measure {
    use oraksil_rules::Measure::*;
    match variant.mode().measure {
        // A made puzzle has no board, but a lesson counts its tries.
        Some(Tries) | None => Measure::Tries,
        Some(Millis) => Measure::Millis,
        Some(Stages) => Measure::Stages,
        Some(Points) => Measure::Points,
    }
}

/// Reads what [`Summary::outcome`] writes.
pub fn outcome(stored: &str) -> Outcome {
    match stored {
        "won" => Outcome::Won,
        "lost" => Outcome::Lost,
        _ => Outcome::Unfinished,
    }
}
