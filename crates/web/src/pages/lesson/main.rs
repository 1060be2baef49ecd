//! A member's page in a club's room: a lesson, or a sealed round.

mod desk;
mod homework;
mod pupil;

use std::cell::OnceCell;

use oraksil_protocol::MyClub;
use oraksil_protocol::rooms::{Closing, ClubRoom, Frame, Phase, Purpose, Refusal};
use oraksil_web::browser::{self, address};
use oraksil_web::frame::room::{Board, Line, Room, words};
use oraksil_web::frame::together::styles;
use oraksil_web::online::api::Caller;
use oraksil_web::online::roster;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{links, sound, status};

const ENDED: Text = Text::new("수업이 끝났어요.", "The lesson is over.");
const REMOVED: Text =
    Text::new("선생님이 수업에서 내보냈어요.", "The teacher has removed you from the lesson.");
const COME_BACK: Text = Text::new("여기서 이어 하기", "Go on here");

fn main() {
    ui::start(|| {
        sound::wake_on_gestures();
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        let code: String = address::fragment().chars().filter(char::is_ascii_digit).collect();
        match roster::current().filter(|_| !code.is_empty()) {
            Some(player) => attend(code.leak(), player.token),
            None => ask_at_the_door(&code),
        }
    });
}

/// A room's page asks for a code or a nickname, and sends a pupil back here.
fn ask_at_the_door(code: &str) {
    links::replace(&if code.is_empty() { "room/".into() } else { format!("room/#{code}") });
}

fn attend(code: &'static str, token: String) {
    let page: &OnceCell<(Room, Board)> = Box::leak(Box::default());
    let (line, told) = (Line::new(), create_signal(None::<ClubRoom>));
    line.on_club(move |text| {
        let (Ok(club), Some(&(room, board))) = (serde_json::from_str::<ClubRoom>(text), page.get())
        else {
            return;
        };
        if told.replace(Some(club.clone())).is_none() {
            build(room, board, club, *told);
        }
    });
    line.on_frame(move |frame| {
        if let Frame::Room(view) = &frame {
            page.get_or_init(|| {
                let room = Room::new(Some(code), line, view);
                (room, Board::new(room))
            });
        }
        match (frame, page.get()) {
            (Frame::Closed { reason: Closing::NoPlayer, .. }, _) => ask_at_the_door(code),
            (Frame::Closed { reason, .. }, page) => {
                page.inspect(|(room, board)| {
                    board.clear();
                    room.phase.set(Phase::Waiting);
                });
                close(reason, told.with(|told| told.as_ref().map(|told| told.club)));
            }
            // The second half of a double tap.
            (Frame::Refused { refusal: Refusal::NotNow, .. }, _) => {}
            (Frame::Refused { refusal, .. }, _) => status::say(words::refusal(refusal).get()),
            (frame, Some(&(room, board))) => {
                room.take(&frame);
                // The board needs its place on the page, which the club's frame brings.
                told.with(Option::is_some).then(|| board.take(frame));
            }
            (_, None) => {}
        }
    });
    line.connect(code, token);
}

fn build(room: Room, board: Board, first: ClubRoom, told: ReadSignal<Option<ClubRoom>>) {
    match first.purpose {
        Purpose::Lesson(_) if room.is_host() => {
            return links::replace(&format!("club/?id={}&view=lesson", first.club));
        }
        Purpose::Lesson(lesson) => {
            let lesson = ui::select(move || match told.get_clone().map(|told| told.purpose) {
                Some(Purpose::Lesson(latest)) => latest,
                _ => lesson.clone(),
            });
            pupil::fill(room, board, lesson);
        }
        Purpose::Round(round) => homework::fill(room, board, first.club, round),
    }
    board.seat();
}

/// When a lesson ends, a member goes back to the club's page, which brings them to the next.
fn close(reason: Closing, club: Option<i64>) {
    styles::dress(None);
    desk::clear_marquee();
    let is_over = reason == Closing::NoRoom;
    let message = match reason {
        Closing::NoRoom => ENDED,
        Closing::Removed => REMOVED,
        _ => words::closing(reason),
    };
    let again = matches!(reason, Closing::Replaced | Closing::TooMany).then(|| {
        let button = ui::button("button primary", COME_BACK).attr("data-action", "come-back");
        View::from(button.on_click(address::reload))
    });
    let parts = (
        html::p().attr("role", "alert").children(message),
        again,
        ui::link("button", || "club/".into(), site::CLUB),
        ui::link("button", String::new, site::LOBBY),
    );
    browser::mount("main .content", ui::div("notice card", parts).into());
    if let Some(club) = club.filter(|_| is_over) {
        browser::spawn(async move {
            if Caller::current().get::<MyClub>(&format!("clubs/{club}")).await.is_ok() {
                links::replace(&format!("club/?id={club}"));
            }
        });
    }
}
