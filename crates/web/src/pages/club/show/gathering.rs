//! Before a game: the way in, those who have come, and the lesson's games.

use oraksil_protocol::rooms::{Lesson, Pupil, Request, SeatId};
use oraksil_web::frame::room::lesson;
use oraksil_web::online::handout;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::{fields, icon};

use super::planner;
use super::state::Show;
use crate::{invitation, members, newcomers, report};

const PEOPLE: Text = pixel!("명", " here");
const LOCKED: Text = Text::new("방이 잠겨 있어요", "The room is locked");
const REMOVE: Text = Text::new("내보내기", "Remove");
const REMOVAL_MEANS: Text =
    Text::new("이 수업에 다시 들어올 수 없어요.", "They cannot come back to this lesson.");
const TEAMS: Text = Text::new("팀", "Teams");
const ALONE: Text = Text::new("개인전", "Alone");
const ADD: Text = Text::new("+ 게임 추가", "+ Add a game");
const NAME_IT: Text = Text::new("수업 이름", "Title");
const ARRIVAL: &[Note] = &[Note::soft(76, 0, 60), Note::soft(83, 60, 110)];

pub fn view(show: Show) -> View {
    let Show { club, door, .. } = show;
    let is_here = move |pupil: &&Pupil| show.room.member(pupil.seat).is_some_and(|own| !own.away);
    let count = ui::select(move || show.pupils().iter().filter(is_here).count());
    let mut heard = count.get();
    ui::effect(move || {
        if std::mem::replace(&mut heard, count.get()) < count.get() {
            sound::play(ARRIVAL);
        }
    });
    let seats = move || show.pupils().iter().map(|pupil| pupil.seat.into()).collect();
    let tiles = html::ul()
        .class("tiles")
        .children(ui::keyed(seats, move |seat| tile(show, seat as SeatId)));
    let trouble = ui::when(move || count.get() == 0, move || door.trouble());
    let arrivals = ui::div("arrivals", (newcomers::card(club), tiles, trouble)).tabindex("0");
    let heading = html::h2().children((ui::live(move || count.get().to_string()), PEOPLE));
    let class = (
        ui::div("roll", (heading, teams(show))),
        arrivals.flag("data-many", move || count.get() > 24),
        games(show),
    );
    ui::div("gathering", (way_in(show), ui::div("class", class))).into()
}

/// The QR code is the club's invitation, so that those who scan it are brought in next time.
fn way_in(Show { club, door, room, .. }: Show) -> View {
    let takes_guests = ui::select(move || club.settings().takes_guests());
    let poster = ui::dynamic(move || match takes_guests.get() {
        false => untrack(|| invitation::poster(club, door)),
        true => {
            let link = move || door.link(&club.code.get_clone().unwrap_or_default());
            let digits = handout::spaced(room.code.unwrap_or_default());
            let words = (door.written(""), html::p().class("digits").children(digits));
            let picture = ui::div("pass", ui::dynamic(move || handout::code(&link())));
            let poster = ui::div("poster", (picture, ui::div("words", words)));
            poster.live_attr("data-link", move || Some(link())).into()
        }
    });
    let is_locked = move || room.roster.with(|roster| roster.locked);
    let locked = html::p().class("warning").flag("hidden", move || !is_locked()).children(LOCKED);
    ui::div("way-in card", (poster, locked)).into()
}

fn tile(show: Show, seat: SeatId) -> View {
    // No two in a room have one name, and a member's is the club's. A guest can only be removed.
    let manage = move || {
        let name = show.who(seat).map(|who| who.name).unwrap_or_default();
        match show.club.members().into_iter().find(|member| member.name == name && !member.owner) {
            Some(member) => members::manage(show.club, show.door, member),
            None => show.room.ask_when_sure(Request::Remove { seat }, REMOVE, name, REMOVAL_MEANS),
        }
    };
    html::li()
        .attr("data-seat", seat.to_string())
        .live_attr("data-team", move || show.team(seat))
        .flag("data-away", move || show.room.member(seat).is_some_and(|member| member.away))
        .children(ui::button("card", (show.creature(seat), show.name(seat))).on_click(manage))
        .into()
}

/// They can change until the first game has given points.
fn teams(show: Show) -> View {
    let counts = || [0].into_iter().chain(2..=Lesson::TEAMS.len());
    let choice = move || {
        let label = |count: usize| {
            let label = if count == 0 { ALONE.into() } else { View::from(count.to_string()) };
            ui::span("", label).attr("data-teams", count.to_string()).into()
        };
        let at = move || show.lesson.with(|lesson| lesson.teams.len().saturating_sub(1));
        let choose =
            move |at| show.room.ask(Request::Teams { teams: counts().nth(at).unwrap_or(0) as u8 });
        fields::choice(TEAMS, counts().map(label).collect(), at, choose)
    };
    ui::when(move || show.played() == 0, choice)
}

fn games(show: Show) -> View {
    let listed = ui::select(move || show.lesson.with(|own| (own.games.clone(), own.played)));
    let list = ui::dynamic(move || {
        let (games, played) = listed.get_clone();
        let item = |(at, plan): (usize, &oraksil_protocol::rooms::Plan)| {
            let name = lesson::game(&plan.challenge);
            let remove = ui::button("plain", icon::CLOSE)
                .attr("aria-label", tr!("{name} 빼기", "Take out {name}"))
                .attr("data-action", "unqueue")
                .on_click(move || show.room.ask(Request::Unqueue { at }));
            let last = if at < played { icon::CHECK.into() } else { View::from(remove) };
            html::li()
                .attr("data-queued", (at + 1).to_string())
                .attr("data-cabinet", plan.challenge.game.clone())
                .bool_attr("data-played", at < played)
                .children((name, last))
                .into()
        };
        games.iter().enumerate().map(item).collect::<Vec<View>>().into()
    });
    let add = ui::button("button", ADD).attr("data-action", "add-game");
    let name_it = move || {
        if let Some(lesson) = show.club.lesson() {
            report::rename(show.club, lesson.id, lesson.title, || {});
        }
    };
    let name_it =
        ui::button("tool", NAME_IT).attr("data-action", "rename-lesson").on_click(name_it);
    let parts = (html::ol().children(list), add.on_click(move || planner::open(show)), name_it);
    ui::div("games", parts).into()
}
