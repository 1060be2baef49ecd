//! A game under way: a lane for each pupil, and the goal of the whole class.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{Progress, SeatId};
use oraksil_web::games::school;
use oraksil_web::prelude::*;
use oraksil_web::ui::{format, sound};

use super::state::Show;

const ALMOST: Text = pixel!("거의 다 왔어요!", "Nearly there!");
const LANES_A_COLUMN: usize = 11;

pub fn view(show: Show) -> View {
    let sum = move |part: fn(&Progress) -> u32| {
        let sum = move |seats: &[Progress]| {
            seats.iter().filter(|own| show.who(own.seat).is_some()).map(part).sum()
        };
        ui::select(move || {
            show.room.of_match(|playing| Some(sum(&playing.course.seats))).unwrap_or(0)
        })
    };
    let (playing, finished) = (sum(|_| 1), sum(|own| (own.outcome != Outcome::Unfinished).into()));
    let mut heard = finished.get();
    ui::effect(move || {
        if std::mem::replace(&mut heard, finished.get()) < finished.get() {
            sound::play(sound::CLEAR);
        }
    });
    // From here on the lanes would point at the slowest.
    let is_nearly_over = ui::select(move || 2 * finished.get() >= playing.get());
    let field = ui::dynamic(move || match is_nearly_over.get() {
        false => untrack(|| lanes(show)),
        true => {
            let count = ui::live(move || {
                let (all, done) = (playing.get(), finished.get());
                tr!("{all}명 중 {done}명이 끝냈어요", "{done} of {all} finished")
            });
            let count = html::p().attr("aria-live", "polite").children(count);
            ui::div("nearly", (html::h2().children(ALMOST), count)).into()
        }
    });
    let headway =
        [sum(|own| own.headway.map_or(0, |it| it.0)), sum(|own| own.headway.map_or(0, |it| it.1))];
    ui::div("race", (field, goal(show, headway))).into()
}

fn lanes(show: Show) -> View {
    let seats = ui::select(move || {
        let seats = show.pupils().into_iter().map(|pupil| pupil.seat);
        seats.filter(|&seat| show.room.entrant(seat).is_some()).map(i64::from).collect::<Vec<_>>()
    });
    let lanes = ui::keyed(move || seats.get_clone(), move |seat| lane(show, seat as SeatId));
    let count = seats.with(Vec::len).max(1);
    let columns = count.div_ceil(LANES_A_COLUMN).min(4);
    let letters = |seat: &i64| Some(show.who(*seat as SeatId)?.name.chars().count());
    let longest = seats.get_clone().iter().filter_map(letters).max().unwrap_or(0).clamp(3, 10);
    let list = html::ul()
        .children(lanes)
        .var("--letters", &longest.to_string())
        .var("--columns", &columns.to_string());
    ui::div("lanes", list.var("--rows", &count.div_ceil(columns).max(5).to_string()))
        .measured()
        .into()
}

/// A track that is filled to `--share` percent.
fn track(content: View, headway: impl Fn() -> (u32, u32) + 'static) -> View {
    let mut track = ui::span("track", (html::i(), content));
    let (element, headway) = (track.element(), ui::select(headway));
    ui::effect(move || {
        let (done, all) = headway.get();
        let _ = element.style().set_property("--share", &(100 * done / all.max(1)).to_string());
    });
    track.into()
}

fn lane(show: Show, seat: SeatId) -> View {
    let headway = move || show.room.progress(seat).and_then(|own| own.headway).unwrap_or_default();
    html::li()
        .attr("data-rival", seat.to_string())
        .live_attr("data-headway", move || Some(headway().0.to_string()))
        .live_attr("data-team", move || show.team(seat))
        .flag("data-away", move || show.room.member(seat).is_some_and(|member| member.away))
        .children((show.name(seat), track(show.creature(seat), headway)))
        .into()
}

fn goal(show: Show, [done, all]: [ReadSignal<u32>; 2]) -> View {
    let figure = move || [done, all].map(|count| format::thousands(count.get())).join("/");
    let parts = (
        html::b().children(school(show.room.game()).goal),
        track(View::new(), move || (done.get(), all.get())),
        ui::span("figure", ui::live(figure)).attr("data-goal", ""),
    );
    ui::div("goal card", parts).into()
}
