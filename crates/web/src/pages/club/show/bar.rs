//! The bar at the top of the projector: where the lesson is, and the teacher's next step.

use oraksil_protocol::rooms::{Phase, Request};
use oraksil_web::frame::room::lesson;
use oraksil_web::online::handout;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{format, icon, preferences};

use super::planner;
use super::state::Show;
use crate::{lessons, projector};

pub const TO_CLUB: Text = Text::new("클럽으로", "To the club");
const RESULTS: Text = Text::new("결과", "Results");
const LOCK: Text = Text::new("방 잠그기", "Lock the room");
const END_GAME: Text = Text::new("이 판 끝내기", "End this game");
const END_GAME_MEANS: Text =
    Text::new("모두의 판이 지금 그대로 끝나요.", "It ends for everyone, as it stands now.");
const REVISE: Text = Text::new("틀린 낱말로 한 판 더", "One more with these");
const NEXT: Text = Text::new("다음 판", "Next game");
const HALL: Text = Text::new("대기실", "The room");

pub fn view(show: Show) -> View {
    let Show { club, room, .. } = show;
    let title = ui::live(move || {
        let (played, all) = (show.played() + 1, show.lesson.with(|own| own.games.len()));
        let game = lesson::short_name(&room.plan().challenge).map_or("", |name| name.get());
        match (room.shows_the_hall(), club.lesson().and_then(|lesson| lesson.title)) {
            (true, None) => club.name(),
            (true, Some(title)) => format!("{} · {title}", club.name()),
            _ if room.is_under_way() => {
                tr!("{game} · {played}/{all}판", "{game} · {played} of {all}")
            }
            _ => format!("{} · {}", club.name(), RESULTS.get()),
        }
    });
    let scene = ui::select(move || (room.shows_the_hall(), room.is_under_way()));
    let steps = ui::dynamic(move || match scene.get() {
        (true, _) => untrack(|| in_the_hall(show)),
        (false, true) => untrack(|| in_a_game(show)),
        (false, false) => untrack(|| after_a_game(show)),
    });
    let back = ui::link("plain", move || club.page(&show.door.query()), icon::BACK);
    let parts = (
        back.attr("aria-label", TO_CLUB),
        html::h1().children(html::bdi().children(title)),
        preferences::mute_button("plain"),
        projector::full_screen("plain"),
        ui::div("steps", steps),
    );
    html::header().children(parts).into()
}

fn step(label: Text, action: &'static str, act: impl Fn() + 'static) -> html::HtmlButton {
    ui::button("button", label).attr("data-action", action).on_click(act)
}

/// With no game to come, it asks for one.
fn start(show: Show, label: Text) -> View {
    let start = move || match show.next() {
        Some(_) => show.room.ask(Request::Start),
        None => planner::open(show),
    };
    step(label, "start", start).class("button first").into()
}

fn in_the_hall(show: Show) -> View {
    let is_locked = move || show.room.roster.with(|roster| roster.locked);
    let lock = step(LOCK, "lock", move || show.room.ask(Request::Lock { locked: !is_locked() }));
    let end = step(lessons::END, "end-lesson", move || lessons::end(show.club));
    (end, lock.state("aria-pressed", is_locked), start(show, site::START)).into()
}

fn in_a_game(Show { room, club, .. }: Show) -> View {
    let left = ui::live(move || match room.plan().limit {
        Some(limit) if room.phase.get() == Phase::Play => {
            format::minutes(1000 * room.seconds_until(1000 * limit))
        }
        limit => format::minutes(1000 * limit.unwrap_or(0)),
    });
    let digits = handout::spaced(room.code.unwrap_or_default());
    let code = ui::span("late", ui::live(move || tr!("방 코드 {digits}", "Room {digits}")));
    let end = move || room.ask_when_sure(Request::End, END_GAME, END_GAME.into(), END_GAME_MEANS);
    let code = code.flag("hidden", move || !club.settings().takes_guests());
    (code, step(END_GAME, "end", end), ui::span("clock", left).attr("role", "timer")).into()
}

fn after_a_game(show: Show) -> View {
    let room = show.room;
    let again = move || show.report.with(|report| report.as_ref()?.again.clone());
    // Once, or a double tap would put in two such games.
    let is_asked = create_signal(false);
    let revise = move || {
        if let Some(again) = again().filter(|_| room.line.is_up.get() && !is_asked.replace(true)) {
            [Request::Plan(again), Request::Start].into_iter().for_each(|own| room.ask(own));
        }
    };
    let has_next = ui::select(move || show.next().is_some());
    let last = ui::dynamic(move || match has_next.get() {
        true => start(show, NEXT),
        false => {
            let end = step(lessons::END, "end-lesson", move || lessons::end(show.club));
            end.class("button first").into()
        }
    });
    let revise = step(REVISE, "revise", revise).flag("hidden", move || again().is_none());
    (step(HALL, "hall", move || room.is_in_hall.set(true)), revise, last).into()
}
