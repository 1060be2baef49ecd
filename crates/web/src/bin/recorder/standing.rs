//! The line on the result sheet: the best, the streak, or why the game sets no record.

use oraksil_rules::{Event, Replay};
use oraksil_web::browser::clock;
use oraksil_web::prelude::*;
use oraksil_web::records::{Standing, StoredGame};
use oraksil_web::ui::format;

const NEW_BEST: Text = Text::new("최고 기록!", "New best!");
const PRACTICE_TODAY: Text =
    Text::new("연습: 오늘 문제는 이미 끝냈어요", "Practice: today's is already done");
const PRACTICE: Text =
    Text::new("연습: 이날 문제는 이미 끝냈어요", "Practice: that day's is already done");
const HINTED: Text = Text::new("힌트를 써서 기록에서 빠져요", "No record: a hint was used");
const SEEN: Text = Text::new("이미 본 판이라 기록에서 빠져요", "No record: you had seen this one");
const PAUSED: Text = Text::new("도중에 멈춰서 기록에서 빠져요", "No record, as it was paused");

/// `is_fresh` if the game has just ended.
pub fn view(standing: Standing, entry: &StoredGame, is_fresh: bool) -> View {
    let excuse = excuse(&standing, entry);
    let badge = standing.is_new_best.then(|| {
        // A win has thrown its own, and a first score has beaten nothing.
        let has_beaten = standing.best_of_others.is_some();
        let confetti = (is_fresh && has_beaten && !standing.record.is_won()).then(ui::confetti);
        View::from((html::b().attr("data-new-best", "").children(NEW_BEST), " ", confetti))
    });
    let words = ui::live(move || {
        let parts = [excuse.map(String::from).or_else(|| best(&standing)), streak(&standing)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    (badge, words).into()
}

/// Why a game of a mode that has records sets none.
fn excuse(Standing { record, .. }: &Standing, entry: &StoredGame) -> Option<Text> {
    if record.is_practice && record.day.is_some() {
        return Some(if record.day == Some(clock::today()) { PRACTICE_TODAY } else { PRACTICE });
    }
    record.kind.measure().filter(|_| !record.summary.counts)?;
    let replay = Replay::from_link(&entry.fragment).ok()?;
    Some(match replay.events() {
        // The page marks a second look with a hint that comes before the clock has run.
        [(0, Event::Hint), ..] => SEEN,
        _ if replay.has(Event::Hint) => HINTED,
        _ => PAUSED,
    })
}

fn best(standing: &Standing) -> Option<String> {
    let score = format::score(standing.record.kind.measure()?, standing.best_of_others?);
    Some(if standing.is_new_best {
        tr!("이전 {score}", "Before: {score}")
    } else {
        tr!("최고 {score}", "Best {score}")
    })
}

fn streak(standing: &Standing) -> Option<String> {
    match (standing.record.day, standing.streak) {
        (Some(_), days @ 1..) => Some(format::days_in_a_row(days)),
        (None, wins @ 2..) if standing.record.kind.measure().is_some() => {
            Some(tr!("{wins}연승", "{wins} wins in a row"))
        }
        _ => None,
    }
}
