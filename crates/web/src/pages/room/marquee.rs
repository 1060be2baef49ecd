//! The bar at the top: the game, its clock, and the room's menu.

use oraksil_protocol::rooms::{MatchKind, Phase, Request};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::room::{Board, Room};
use oraksil_web::frame::together::messages::ToBoard;
use oraksil_web::prelude::*;
use oraksil_web::text::{matches, site};
use oraksil_web::ui::icon::{self, Icon};
use oraksil_web::ui::{dialog, format, preferences};

use crate::{hall, reactions};

const HALL: Text = pixel!("대기실", "Room");
const SAY: Text = pixel!("한마디", "Say something");
const END: Text = Text::new("경기 끝내기", "End the match");
const END_MEANS: Text =
    Text::new("모두의 판이 지금 그대로 끝나요.", "It ends for everyone, as it stands now.");
const SPEECH: Icon = Icon("M4 5h16v11h-9l-4 4v-4H4zM9 10.5v.1M15 10.5v.1");

pub fn settings_alone() {
    browser::mount(".marquee .tools", preferences::button("plain", View::new));
}

pub fn fill(room: Room, board: Board) {
    let title =
        move || if room.shows_the_hall() { HALL } else { Cabinet::of(room.game()).title }.into();
    browser::mount(".marquee h1", ui::live(title));
    let pill = ui::live(move || match room.of_match(|playing| playing.plan.limit) {
        Some(limit) if room.phase.get() == Phase::Play => {
            format::minutes(1000 * room.seconds_until(1000 * limit))
        }
        _ if room.kind() == Some(MatchKind::Versus) && room.is_under_way() => {
            matches::kind(MatchKind::Versus).into()
        }
        _ => {
            let count =
                room.roster.with(|roster| roster.members.iter().filter(|own| !own.away).count());
            tr!("{count}명", "{count} here")
        }
    });
    let say = ui::icon_button("plain", SPEECH, SAY)
        .attr("data-action", "menu")
        .on_click(move || dialog::open(SAY, || menu(room)));
    let has_help = ui::select(move || board.is_shown() && !room.shows_the_hall());
    let last = ui::dynamic(move || match has_help.get() {
        true => ui::icon_button("plain", icon::HELP, site::HELP)
            .attr("data-action", "help")
            .on_click(move || board.tell(&ToBoard::Help))
            .into(),
        false => preferences::button("plain", move || board.settings()),
    });
    browser::mount(".marquee .tools", (ui::span("pill", pill), say, last).into());
}

fn menu(room: Room) -> View {
    let end = move || room.ask_when_sure(Request::End, END, END.into(), END_MEANS);
    let end = (room.is_host() && room.is_under_way())
        .then(|| View::from(ui::button("button", END).attr("data-action", "end").on_click(end)));
    let leave = room.is_under_way().then(|| hall::leave(room)).flatten();
    (
        reactions::buttons(room),
        ui::div("two-buttons", (end, leave, preferences::mute_button("button square"))),
    )
        .into()
}
