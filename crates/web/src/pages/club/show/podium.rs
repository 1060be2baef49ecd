//! After a game: the podium of the lesson so far, and the words that were missed most.

use oraksil_protocol::rooms::{Ending, Pupil, SeatId};
use oraksil_web::frame::room::lesson;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound;

use super::state::Show;
use crate::missed;

const VOID: Text = Text::new(
    "서버가 다시 켜져서 이 판은 처음부터 다시 해요. 지금까지의 점수는 그대로예요.",
    "The server restarted, so this game is played again. The points so far stay.",
);
const NO_POINTS: Text = Text::new("아직 점수가 없어요.", "There are no points yet.");
const BEST: Text = Text::new("이번 판 1등", "Best in this game");
const MOST_WORDS: usize = 4;
/// On one step. Any others are counted.
const MOST_SHOWN: usize = 6;

pub fn view(show: Show) -> View {
    // The points come in a frame of their own, just before the ending.
    let ending = ui::select(move || show.room.ending.get_clone());
    let podium = ui::dynamic(move || match ending.get_clone() {
        None => View::new(),
        Some(ending) if ending.replay.is_none() => html::p().class("warning").children(VOID).into(),
        Some(ending) => untrack(|| podium(show, &ending)),
    });
    let words = ui::dynamic(move || {
        let words =
            show.report.with(|own| own.as_ref().map(|it| it.words.clone())).unwrap_or_default();
        let list = missed::list(&words[..words.len().min(MOST_WORDS)]);
        (!words.is_empty()).then(|| View::from(ui::panel("card", missed::TITLE, list))).into()
    });
    ui::div("results", (ui::div("winners", podium), words)).into()
}

fn podium(show: Show, ending: &Ending) -> View {
    let (pupils, teams) = (show.pupils(), show.lesson.with(|lesson| lesson.teams.clone()));
    let members = |team: u8| pupils.iter().filter(move |pupil| pupil.team == Some(team));
    let teams: Vec<_> =
        (0..).zip(teams).filter(|&(team, _)| members(team).next().is_some()).collect();
    let has_played = |pupil: &&Pupil| pupil.points > 0 || pupil.gained.is_some();
    let steps = match teams.is_empty() {
        true => lesson::steps(pupils.iter().filter(has_played).map(|pupil| pupil.points)),
        false => lesson::steps(teams.iter().map(|team| team.1)),
    };
    if steps.is_empty() {
        return html::p().class("empty").children(NO_POINTS).into();
    }
    let step = |(place, &points): (u32, &u32)| {
        let tied = teams.iter().filter(|team| team.1 == points).map(|team| team.0);
        let seats =
            |own: &mut dyn Iterator<Item = &Pupil>| own.map(|it| it.seat).collect::<Vec<_>>();
        let alone = seats(&mut pupils.iter().filter(|it| teams.is_empty() && it.points == points));
        let on_it = (
            tied.map(|own| team(show, own, &seats(&mut members(own)))).collect::<Vec<_>>(),
            crowd(show, &alone),
        );
        let earned = earned(show, ending, alone.first().copied(), points);
        let block = ui::div("block", (html::b().children(place.to_string()), earned));
        html::li()
            .attr("data-standing", place.to_string())
            .children((ui::div("on-it", on_it), block))
            .into()
    };
    let best = best(show, ending).filter(|_| show.played() > 1 || !teams.is_empty());
    sound::play(sound::WON);
    let steps: Vec<View> = (1..).zip(&steps).map(step).collect();
    (best, html::ol().class("steps").children(steps), ui::confetti()).into()
}

fn team(show: Show, team: u8, seats: &[SeatId]) -> View {
    let creatures: Vec<_> = seats.iter().map(|&seat| show.creature(seat)).collect();
    let parts = (ui::div("huddle", creatures), ui::span("team", lesson::team(team)));
    ui::div("winner", parts).attr("data-team", team.to_string()).into()
}

fn crowd(show: Show, seats: &[SeatId]) -> View {
    let winner =
        |&seat: &SeatId| View::from(ui::div("winner", (show.creature(seat), show.name(seat))));
    let more = seats.len().checked_sub(MOST_SHOWN).filter(|&more| more > 0);
    let shown: Vec<_> = seats.iter().take(MOST_SHOWN).map(winner).collect();
    (shown, more.map(|more| View::from(ui::div("winner", format!("+{more}"))))).into()
}

/// After one game a pupil's own score says more than points do.
fn earned(show: Show, ending: &Ending, seat: Option<SeatId>, points: u32) -> View {
    let standing = ending.standings.iter().find(|own| Some(own.who.seat) == seat);
    let score = standing.and_then(|own| own.score).filter(|_| show.played() == 1);
    let played = show.room.plan().challenge;
    let said =
        move || score.map_or_else(|| lesson::points(points), |own| lesson::score(&played, own));
    ui::span("", ui::live(said)).into()
}

/// Of the game that has just ended, where the podium tells of more than that.
fn best(show: Show, ending: &Ending) -> Option<View> {
    let best = ending.standings.first().filter(|_| !ending.is_first_place_shared())?;
    let (seat, score, played) = (best.who.seat, best.score?, show.room.plan().challenge);
    let score = ui::live(move || format!("· {}", lesson::score(&played, score)));
    let parts = (ui::span("", BEST), show.creature(seat), show.name(seat), ui::span("", score));
    Some(html::p().class("best").children(parts).into())
}
