//! A lesson's projector, from which the teacher also runs it. It shows no secret, and never who is
//! last.

mod bar;
mod gathering;
mod planner;
mod podium;
mod race;
mod state;

use std::cell::OnceCell;

use oraksil_protocol::rooms::{Closing, ClubRoom, Frame, Phase, Purpose, Refusal};
use oraksil_web::browser::{self, address};
use oraksil_web::frame::room::{Line, Room, countdown, words};
use oraksil_web::online::roster;
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, links, sound, status};

use crate::club::Club;
use crate::invitation::Door;
use crate::lessons;
use state::Show;

const OPENING: Text = Text::new("수업을 여는 중…", "Opening the lesson…");
const ELSEWHERE: Text = Text::new(
    "수업 화면이 다른 창에 열렸어요.",
    "The lesson's screen has opened in another window.",
);
const COME_BACK: Text = Text::new("여기에 띄우기", "Show it here");
const NOBODY: Text = Text::new("아직 아무도 들어오지 않았어요.", "Nobody has come in yet.");
const FULL: Text =
    Text::new("한 수업에 더 넣을 수 없어요.", "The lesson has no room for another game.");

pub fn view(club: Club) -> View {
    let Some((open, player)) = club.lesson().filter(|_| club.is_owner).zip(roster::current())
    else {
        links::replace(&club.page(""));
        return View::new();
    };
    browser::set_attribute(&browser::root(), "data-projector", Some(""));
    sound::wake_on_gestures();
    let (door, id) = (Door::new(club.server), open.id);
    let held = ui::select(move || club.lesson().map(|lesson| lesson.id));
    ui::effect(move || match held.get() {
        Some(held) if held == id => {}
        Some(_) => address::reload(),
        None => links::replace(&club.page(&format!("&{}={id}{}", lessons::PARAM, door.query()))),
    });
    let code = &*open.code.leak();
    attend(club, door, code).connect(code, player.token);
    html::p().class("empty").children(OPENING).into()
}

fn attend(club: Club, door: Door, code: &'static str) -> &'static Line {
    let (line, shown) = (Line::new(), OnceCell::<Show>::new());
    let room: &OnceCell<Room> = Box::leak(Box::default());
    line.on_club(move |text| {
        if let (Ok(ClubRoom { purpose: Purpose::Lesson(lesson), .. }), Some(&room)) =
            (serde_json::from_str(text), room.get())
        {
            let build = || {
                let show = Show::new(club, door, room, lesson.clone());
                browser::mount("main .content", screen(show));
                show
            };
            shown.get_or_init(build).lesson.set(lesson);
        }
    });
    line.on_frame(move |frame| match frame {
        Frame::Room(ref view) => {
            room.get_or_init(|| Room::new(Some(code), line, view)).take(&frame)
        }
        // The club's own events tell that the lesson is over.
        Frame::Closed { reason: Closing::NoRoom, .. } => {}
        Frame::Closed { reason, .. } => close(club, reason),
        Frame::Refused { refusal, .. } => match refusal {
            // The second half of a double tap.
            Refusal::NotNow => {}
            Refusal::TooFewSeats => status::say(NOBODY.get()),
            Refusal::Full => status::say(FULL.get()),
            _ => status::say(words::refusal(refusal).get()),
        },
        frame => room.get().into_iter().for_each(|room| room.take(&frame)),
    });
    line
}

fn close(club: Club, reason: Closing) {
    dialog::close_all();
    let message = if reason == Closing::Replaced { ELSEWHERE } else { words::closing(reason) };
    let again = ui::button("button primary", COME_BACK).attr("data-action", "come-back");
    let parts = (
        html::p().attr("role", "alert").children(message),
        again.on_click(address::reload),
        ui::link("button", move || club.page(""), bar::TO_CLUB),
    );
    browser::mount("main .content", ui::div("notice card", parts).into());
}

fn screen(show: Show) -> View {
    let room = show.room;
    let scene = ui::select(move || (room.shows_the_hall(), room.phase.get() == Phase::Over));
    let stage = ui::dynamic(move || match scene.get() {
        (true, _) => untrack(|| gathering::view(show)),
        (false, false) => untrack(|| race::view(show)),
        (false, true) => untrack(|| podium::view(show)),
    });
    let curtain = ui::when(move || room.phase.get() == Phase::Countdown, move || countdown(room));
    let away = ui::when(move || !room.line.is_up.get(), || words::RECONNECTING.into());
    let away = html::p().class("offline").attr("role", "alert").children(away);
    ui::div("show", (bar::view(show), away, ui::div("scene", (stage, curtain))))
        .attr("data-room", room.code.unwrap_or_default())
        .live_attr("data-cabinet", move || Some(show.game()?.name().into()))
        .into()
}
