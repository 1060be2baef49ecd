//! A lesson as a pupil has it: their own game, team and points, and nobody else's.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{Lesson, Pupil, Standing};
use oraksil_web::frame::room::{Board, Room, lesson};
use oraksil_web::frame::together::messages::ToBoard;
use oraksil_web::frame::together::{creature, styles};
use oraksil_web::prelude::*;
use oraksil_web::text::matches::ordinal;
use oraksil_web::ui::status;

use crate::desk::{self, Desk};

const LESSON: Text = pixel!("수업", "Lesson");
const WELCOME: Text = pixel!("들어왔어요!", "You are in!");
const SOON: Text =
    Text::new("선생님이 시작하면 바로 떠요.", "It begins here when the teacher starts.");
const LATE: Text = Text::new(
    "지금 게임이 진행 중이에요. 다음 판부터 같이 해요.",
    "A game is on. You play the next one.",
);
const FINISHED: Text =
    Text::new("끝냈어요! 친구들을 기다려요.", "You have finished! The others are still at it.");
const LOOK_UP: Text = Text::new("큰 화면을 보세요!", "Look at the big screen!");

#[derive(Clone, Copy)]
struct Place {
    room: Room,
    lesson: ReadSignal<Lesson>,
}

impl Place {
    fn pupil(self) -> Option<Pupil> {
        let is_own = |pupil: &&Pupil| pupil.seat == self.room.you.get();
        self.lesson.with(|lesson| lesson.pupils.iter().find(is_own).copied())
    }

    fn team(self) -> View {
        let team = move || self.pupil()?.team;
        let name = ui::live(move || team().map(|own| lesson::team(own).into()).unwrap_or_default());
        ui::span("team", name).live_attr("data-team", move || Some(team()?.to_string())).into()
    }

    fn next(self) -> String {
        let next = self
            .lesson
            .with(|lesson| Some(lesson::game(&lesson.games.get(lesson.played)?.challenge)));
        next.map(|next| tr!("다음 판: {next}", "Next: {next}")).unwrap_or_default()
    }
}

pub fn fill(room: Room, board: Board, lesson: ReadSignal<Lesson>) {
    let place = Place { room, lesson };
    // The next game is fetched while the class looks at the podium.
    let next = ui::select(move || room.roster.with(|own| own.plan.challenge.variant().ok()));
    ui::effect(move || {
        if let Some(game) = next.get_clone().map(|next| next.game()) {
            styles::fetch(game);
            ToBoard::Prepare.send(game);
        }
    });
    let has_finished = ui::select(move || {
        let own = room.progress(room.you.get()).filter(|_| room.is_under_way());
        own.is_some_and(|own| own.outcome != Outcome::Unfinished)
    });
    let finished = || {
        status::mention(FINISHED.get());
        on_cleanup(|| status::mention(""));
        ui::div(
            "podium card",
            html::p().class("verdict").children(html::strong().children(FINISHED)),
        )
        .into()
    };
    let meanwhile = ui::when(move || has_finished.get(), finished);
    let sheet = Box::new(move |own: &Standing| sheet(place, own));
    desk::fill(
        room,
        board,
        Desk { title: LESSON, tools: View::new(), waiting: waiting(place), meanwhile, sheet },
    );
}

fn waiting(place: Place) -> View {
    let room = place.room;
    let who = ui::select(move || room.member(room.you.get()).map(|member| member.who));
    let badge = ui::dynamic(move || who.get_clone().as_ref().map(creature::badge).into());
    let is_late = move || room.is_under_way();
    let next = move || if is_late() { String::new() } else { place.next() };
    (
        html::h2().children(WELCOME),
        ui::div("self", badge).live_attr("data-seat", move || Some(room.you.get().to_string())),
        place.team(),
        html::p().children(ui::live(move || if is_late() { LATE } else { SOON }.into())),
        html::p().class("fine").children(ui::live(next)),
    )
        .into()
}

fn sheet(place: Place, own: &Standing) -> View {
    let gained = move || place.pupil().and_then(|pupil| pupil.gained).unwrap_or(0);
    let gains =
        place.lesson.with(|own| own.pupils.iter().filter_map(|it| it.gained).collect::<Vec<_>>());
    // A place is told only to those who would stand on a podium.
    let rank = lesson::steps(gains).contains(&gained());
    let rank = (rank && own.score.is_some()).then_some(own.rank);
    let headline = ui::live(move || {
        let (points, nth) = (lesson::points(gained()), rank.map(ordinal).unwrap_or_default());
        match rank {
            Some(rank) => tr!("{rank}등! +{points}", "{nth}! +{points}"),
            None => format!("+{points}"),
        }
    });
    let total = ui::live(move || {
        let points = lesson::points(place.pupil().map_or(0, |pupil| pupil.points));
        tr!("지금까지 {points}", "{points} so far")
    });
    let next = move || Some(place.next()).filter(|own| !own.is_empty()).unwrap_or(LOOK_UP.into());
    let parts = (
        html::h2().class("gained").children(headline),
        desk::outcome(place.room, own),
        html::p().children((ui::span("", total).attr("data-points", ""), " ", place.team())),
        html::p().class("fine").children(ui::live(next)),
    );
    (ui::div("verdict", parts), (rank == Some(1)).then(ui::confetti)).into()
}
