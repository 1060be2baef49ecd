//! The few things that can be said in a room. There is no typed chat, since children play here.

use oraksil_protocol::rooms::{Reaction, Request, SeatId};
use oraksil_web::browser;
use oraksil_web::frame::room::Room;
use oraksil_web::frame::together::creature;
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, status};

const ALL: [(Reaction, Text); 6] = [
    (Reaction::Hello, Text::new("안녕!", "Hello!")),
    (Reaction::GoodLuck, Text::new("파이팅!", "Good luck!")),
    (Reaction::Wow, Text::new("우와!", "Wow!")),
    (Reaction::SoClose, Text::new("아깝다!", "So close!")),
    (Reaction::WellPlayed, Text::new("잘했어!", "Well played!")),
    (Reaction::OneMore, Text::new("한 판 더!", "One more!")),
];
const MOST_SHOWN: u32 = 3;

pub fn buttons(room: Room) -> View {
    let button = |(reaction, text): (Reaction, Text)| {
        let say = move || {
            dialog::close();
            room.ask(Request::React { reaction });
        };
        ui::button("button", text).attr("data-action", "react").on_click(say).into()
    };
    ui::div("modes", Vec::<View>::from(ALL.map(button))).into()
}

pub fn show(room: Room, seat: SeatId, reaction: Reaction) {
    let said = ALL.iter().find(|own| own.0 == reaction);
    let (Some(member), Some((_, text)), Some(place)) =
        (room.member(seat), said, browser::find(".bubbles"))
    else {
        return;
    };
    let (name, text) = (creature::name(&member.who), text.get());
    // During a match they would drown what a screen reader says of the player's own game.
    if !room.is_under_way() {
        status::mention(&format!("{name}: {text}"));
    }
    let mut bubble = html::p().attr("data-reaction", "").children((
        creature::creature(&member.who),
        html::bdi().children(name),
        html::b().children(text),
    ));
    let _ = place.append_child(&bubble.element());
    place
        .first_element_child()
        .filter(|_| place.child_element_count() > MOST_SHOWN)
        .inspect(|oldest| oldest.remove());
}
