//! The words for a player's progress, and for what to practise next.

use std::cmp::Ordering;

use oraksil_coach::skill::Skill;
use oraksil_rules::{Date, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::coach::course::Course;
use oraksil_web::prelude::*;
use oraksil_web::records::weeks::{Focus, Week};
use oraksil_web::ui::format;

use crate::figures::games;

pub const NO_GAME: Text = Text::new(
    "기록이 남는 판을 도움 없이 끝내면 여기에 실력이 나와요. 연습, 힌트를 쓴 판, 이미 본 문제는 세지 않아요.",
    "Finish a scored game without help, and your skill appears here. Practice, hints and puzzles that you had seen do not count.",
);
pub const NOT_PLAYED: Text =
    Text::new("한 판 해 보면 여기에 실력이 나와요.", "Play a game, and your skill appears here.");
pub const NOTHING_TO_RATE: Text = Text::new(
    "코치가 실력을 잴 수 있는 판이 아직 없어요.",
    "The coach has found no game here that it can rate yet.",
);
pub const AWAITED: Text =
    Text::new("코치가 지난 판을 살펴보고 있어요…", "The coach is going over your games…");

pub fn left_out(without_replays: u32) -> String {
    let count = games(without_replays);
    tr!(
        "다시 보기 없이 코드로 옮겨 온 {count}은 빠졌어요. 백업 파일을 가져오면 함께 세요.",
        "This leaves out {count} that a code brought without the moves. A backup file brings those too."
    )
}

/// A figure out of 100 has no fraction.
pub fn number(course: &Course, tenths: u32) -> String {
    match course.most {
        Some(_) => rounded(course, tenths).to_string(),
        None => format!("{}.{}", tenths / 10, tenths % 10),
    }
}

/// As it is shown, so that equal figures are never called different.
fn rounded(course: &Course, tenths: u32) -> u32 {
    if course.most.is_some() { tenths.saturating_add(5) / 10 } else { tenths }
}

pub fn figure(course: &Course, tenths: u32) -> String {
    [course.lead.get(), &number(course, tenths), course.unit.get()].concat()
}

/// `3 weeks ago`
fn when(monday: Date, today: Date) -> String {
    match today.number().checked_sub(monday.number()).map(|days| days / 7) {
        Some(0) => tr!("이번 주", "this week"),
        Some(1) => tr!("지난주", "last week"),
        Some(weeks) => tr!("{weeks}주 전", "{weeks} weeks ago"),
        // The device's clock has been set back.
        None => {
            let day = format::date(monday, today);
            tr!("{day}부터 한 주", "in the week of {day}")
        }
    }
}

/// The latest week against the one before it, and against the earliest. Each has a game.
pub fn trend(course: &Course, weeks: &[Week<Skill>], today: Date) -> Option<String> {
    let (last, earlier) = weeks.split_last()?;
    let (now, lately) = (last.tenths()?, when(last.monday, today));
    let (is, count) = (figure(course, now), games(last.games.len() as u32));
    // 퍼센트 is the one unit that ends in a vowel.
    let copula = if is.ends_with('%') { "예요" } else { "이에요" };
    let standing =
        tr!("{lately} 기록은 {is}{copula}({count}).", "You averaged {is} {lately}, from {count}.");
    let against = |week: &Week<Skill>, is_second| {
        Some(comparison(course, now, week.tenths()?, &when(week.monday, today), is_second))
    };
    let Some((previous, before)) = earlier.split_last() else {
        return Some(tr!(
            "{standing} 몇 주 쌓이면 변화가 보여요.",
            "{standing} Play in another week to see it change."
        ));
    };
    let (step, mut clauses) = against(previous, false)?;
    let mut is_down = step.is_lt();
    if let Some(first) = before.first() {
        let (whole, clause) = against(first, true)?;
        clauses += &if whole == step { tr!("고, ", ", and ") } else { tr!("지만, ", ", but ") };
        clauses += &clause;
        is_down &= whole.is_le();
    }
    let comfort = match is_down {
        true => tr!(" 오르내림은 누구에게나 있어요.", " Everyone has ups and downs."),
        false => String::new(),
    };
    Some(tr!("{standing} {clauses}아요.{comfort}", "{standing} That is {clauses}.{comfort}"))
}

/// `7 lower than last week`. The Korean stops at the adjective's stem, for an ending to follow.
fn comparison(
    course: &Course,
    now: u32,
    was: u32,
    then: &str,
    is_second: bool,
) -> (Ordering, String) {
    let (now, was) = (rounded(course, now), rounded(course, was));
    let gap = number(course, now.abs_diff(was) * if course.most.is_some() { 10 } else { 1 });
    let unit = course.unit.get().replace('%', "%p");
    let topic = if is_second { "는" } else { "" };
    let with = if then.ends_with('주') { "와" } else { "과" };
    let order = now.cmp(&was);
    let clause = match order {
        Ordering::Greater => tr!("{then}보다{topic} {gap}{unit} 높", "{gap} higher than {then}"),
        Ordering::Less => tr!("{then}보다{topic} {gap}{unit} 낮", "{gap} lower than {then}"),
        Ordering::Equal => tr!("{then}{with}{topic} 같", "the same as {then}"),
    };
    (order, clause)
}

/// What to practise next after games of the `played` variant, and the variant in which to do it.
pub fn next(course: &Course, focus: Focus, played: &Variant) -> Option<(String, Variant)> {
    let all = focus.games;
    let among = |count: usize| match all {
        1 => tr!("코치가 본 한 판에서는", "in your one rated game"),
        _ if count == all => {
            tr!("코치가 본 최근 {all}판에서는", "in each of your last {all} rated games")
        }
        _ => tr!(
            "코치가 본 최근 {all}판 중 {count}판에서는",
            "in {count} of your last {all} rated games"
        ),
    };
    let Some((flaw, count)) = focus.flaw else {
        let (among, step) = (among(all), like(played, course.next_step)?);
        let sentence = match step.ranked_as() == played.ranked_as() {
            true => tr!(
                "{among} 눈에 띄는 실수가 없었어요. 지금처럼만 하세요.",
                "You played without a notable slip {among}. Keep it up."
            ),
            false => tr!(
                "{among} 눈에 띄는 실수가 없었어요. 새로운 방식에도 도전해 보세요.",
                "You played without a notable slip {among}. Try a new challenge."
            ),
        };
        return Some((sentence, step));
    };
    let remedy = course.remedies.iter().find(|own| own.flaw == flaw)?;
    let (among, slip, advice) = (among(count), remedy.slip.get(), remedy.advice.get());
    let sentence = tr!(
        "{among} {slip} 것이 가장 아쉬웠어요. {advice}.",
        "Watch out for {slip}. It stood out {among}. {advice}."
    );
    Some((sentence, like(played, remedy.drill)?))
}

/// The variant of that query, with the dictionary that was played.
fn like(played: &Variant, query: &str) -> Option<Variant> {
    let variant = Variant::parse(played.game(), query).ok()?;
    match Cabinet::of(played.game()).follows_language {
        Some(option) => variant.with(option, played.get(option)).ok(),
        None => Some(variant),
    }
}
