//! The room between matches: its code, the next game, and who is here.

use oraksil_protocol::Server;
use oraksil_protocol::rooms::{MatchKind, Request, SeatId, TOP_LEVEL};
use oraksil_web::browser::{self, address, message};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::room::{Room, words};
use oraksil_web::frame::together::creature;
use oraksil_web::frame::together::messages::ShowQr;
use oraksil_web::online::api::Caller;
use oraksil_web::online::handout;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{dialog, fields, icon, share, status};

use web_sys::HtmlElement;

use crate::{planning, seat_list};

const CODE: Text = Text::new("방 코드", "Room code");
const INVITE: Text = Text::new("친구 부르기", "Invite a friend");
const CHANGE: Text = Text::new("바꾸기", "Change");
const USE: Text = Text::new("이걸로 하기", "Play this");
const ADD_COMPUTER: Text = Text::new("+ 컴퓨터", "+ Computer");
const COMPUTER_LEVEL: Text = Text::new("컴퓨터 단계", "Computer's level");
const HOST: Text = Text::new("방장", "Host");
const LOCK: Text = Text::new("방 잠그기", "Lock the room");
const LOCK_MEANS: Text = Text::new("새로 오는 사람을 받지 않아요.", "Nobody new can come in.");
const WATCH: Text = Text::new("구경만 하기", "Only watch");
const LEAVE: Text = Text::new("방에서 나가기", "Leave the room");
const LEAVING_MEANS: Text = Text::new("하던 경기는 기권이 돼요.", "You give up this match.");
const REMOVE: Text = Text::new("내보내기", "Remove");
const REMOVAL_MEANS: Text =
    Text::new("이 방에 다시 들어올 수 없어요.", "They cannot come back to this room.");
const LOCKED: Text = Text::new("방 코드 · 지금은 잠겨 있어요", "Room code · locked for now");
const SOME_SIT_OUT: Text = Text::new(
    "자리보다 사람이 많아서, 오래 쉰 사람부터 해요.",
    "This match seats fewer. Those who have sat out longest play.",
);
const MORE: Text = Text::new("방 설정", "Room settings");
const SEATS: Text = Text::new("자리", "Seats");
pub const HOST_STARTS: Text =
    Text::new("방장이 시작하기를 기다려요.", "Waiting for the host to start.");

pub fn hall(room: Room) -> View {
    let level = create_signal(2);
    let seats = members(room, false).attr("aria-label", SEATS);
    let watchers = members(room, true).class("watchers");
    let ways_on = ui::when(move || room.shows_the_hall(), move || ways_on(room, level));
    let parts = (
        room.code.map(|code| invitation(room, code)),
        next_game(room),
        ui::div("seat-list", (seats, watchers, sitting_out(room))),
        more(room, level),
        ways_on,
    );
    tell_arrivals(room);
    ui::div("hall", parts).flag("hidden", move || !room.shows_the_hall()).into()
}

fn invitation(room: Room, code: &'static str) -> View {
    let root = create_signal(address::absolute(""));
    if address::is_loopback() {
        browser::spawn(async move {
            let server = Caller::default().get::<Server>("server").await;
            server
                .ok()
                .and_then(|server| handout::roots(&server).into_iter().next())
                .into_iter()
                .for_each(|own| root.set(own));
        });
    }
    let link = move || format!("{}room/#{code}", root.get_clone());
    let invite = ui::button("button primary", ui::labelled(icon::SHARE, INVITE))
        .attr("data-action", "invite")
        .live_attr("data-link", move || Some(link()))
        .on_click(move || {
            share::share(format!("{} {}\n{}", site::NAME.get(), site::TOGETHER.get(), link()))
        });
    let digits = html::p().class("room-code").children(handout::spaced(code));
    let scan = ui::button("button", "QR")
        .attr("data-action", "qr")
        .on_click(move || message::send(&ShowQr(link())));
    let label =
        ui::live(move || if room.roster.with(|own| own.locked) { LOCKED } else { CODE }.into());
    ui::div(
        "invitation card",
        (html::p().class("fine").children(label), digits, ui::div("two-buttons", (invite, scan))),
    )
    .into()
}

fn next_game(room: Room) -> View {
    let game = ui::select(move || room.game());
    let picture = html::img()
        .attr("alt", "")
        .live_attr("src", move || browser::asset_url(&format!("{}.svg", game.get().name())));
    let title = html::b().children(ui::live(move || Cabinet::of(game.get()).title.into()));
    let about = html::p().class("fine").children(ui::live(move || words::plan(&room.plan())));
    let change = move || {
        let open =
            move || planning::choose(room.plan(), USE, move |plan| room.ask(Request::Plan(plan)));
        ui::button("button", CHANGE).attr("data-action", "change").on_click(open).into()
    };
    ui::div(
        "next-game card",
        (picture, ui::div("", (title, about)), ui::when(move || room.is_host(), change)),
    )
    .live_attr("data-cabinet", move || Some(game.get().name().into()))
    .into()
}

fn sitting_out(room: Room) -> View {
    let is_crowded = move || {
        room.roster.with(|roster| {
            let seated = roster.members.iter().filter(|member| !member.watching).count();
            seated > *oraksil_room::seats_of(roster.plan.kind).end()
        })
    };
    html::p().class("fine").flag("hidden", move || !is_crowded()).children(SOME_SIT_OUT).into()
}

fn members(room: Room, are_watching: bool) -> html::HtmlUl {
    let seats = move || {
        let roster = room.roster.get_clone();
        let own = roster.members.iter().filter(|member| member.watching == are_watching);
        own.map(|member| member.who.seat).collect()
    };
    let mut list = html::ul();
    let draw = move |seat| member(room, seat, are_watching);
    seat_list::fill(list.element(), Box::new(seats), Box::new(draw));
    list
}

fn member(room: Room, seat: SeatId, is_watching: bool) -> Option<HtmlElement> {
    let who = room.member(seat)?.who;
    let is_away = move || room.member(seat).is_some_and(|member| member.away);
    let remark = ui::live(move || {
        let wins = room.member(seat).map_or(0, |member| member.wins);
        let is_host = room.roster.with(|roster| roster.host == seat);
        let parts = [
            is_away().then(|| words::RECONNECTING.into()),
            is_watching.then(|| tr!("구경", "Watching")),
            is_host.then(|| HOST.into()),
            words::wins(wins),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let named = who.clone();
    let remove = move || {
        let name = creature::name(&named);
        let button = ui::button("plain", icon::CLOSE)
            .attr("aria-label", tr!("{name} 내보내기", "Remove {name}"));
        let is_computer = named.computer.is_some();
        let remove = move || {
            if is_computer {
                room.ask(Request::Remove { seat })
            } else {
                room.ask_when_sure(Request::Remove { seat }, REMOVE, name.clone(), REMOVAL_MEANS)
            }
        };
        button.attr("data-action", "remove").on_click(remove).into()
    };
    let is_own = seat == room.you.get();
    let you = is_own.then(|| View::from(ui::span("you", Text::new("나", "You"))));
    let mut row = html::li()
        .attr(if is_watching { "data-watcher" } else { "data-seat" }, seat.to_string())
        .flag("data-away", is_away)
        .children((
            creature::badge(&who),
            you,
            html::small().children(remark),
            (!is_watching).then(|| handicap(room, seat)),
            ui::when(move || room.is_host() && !is_own, remove),
        ));
    Some(row.element())
}

/// The share of an attack that the seat takes. Each tap of the host's halves it, down to a quarter.
fn handicap(room: Room, seat: SeatId) -> View {
    let one_in = move || room.member(seat).and_then(|member| member.handicap).unwrap_or(1);
    let share = ui::live(move || {
        let percent = 100 / one_in();
        tr!("받는 공격 {percent}%", "Takes {percent}%")
    });
    let is_of_use = move || {
        room.roster.with(|own| own.plan.kind == MatchKind::Versus)
            && (room.is_host() || one_in() > 1)
    };
    ui::button("button", share)
        .attr("data-action", "handicap")
        .flag("hidden", move || !is_of_use())
        .flag("disabled", move || !room.is_host())
        .on_click(move || {
            room.ask(Request::Handicap {
                seat,
                handicap: if one_in() < 4 { 2 * one_in() } else { 1 },
            })
        })
        .into()
}

/// For those who cannot see the list grow.
fn tell_arrivals(room: Room) {
    let newest = ui::select(move || {
        room.roster.with(|roster| roster.members.last().map(|member| member.who.clone()))
    });
    let mut known = untrack(|| newest.with(|who| who.as_ref().map(|who| who.seat)));
    ui::effect(move || {
        if let Some(who) = newest.get_clone().filter(|who| Some(who.seat) > known) {
            known = Some(who.seat);
            untrack(|| {
                let name = creature::name(&who);
                room.shows_the_hall().then(|| {
                    status::announce(&tr!("{name} 님이 들어왔어요.", "{name} has come in."))
                });
            });
        }
    });
}

fn more(room: Room, level: Signal<u8>) -> View {
    let levels = move || {
        let labels = (1..=TOP_LEVEL).map(|level| level.to_string().into()).collect();
        let chosen = move || usize::from(level.get() - 1);
        let lock = room.code.map(|_| {
            fields::switch(
                LOCK,
                Some(LOCK_MEANS),
                move || room.roster.with(|own| own.locked),
                move |locked| room.ask(Request::Lock { locked }),
            )
        });
        (fields::choice(COMPUTER_LEVEL, labels, chosen, move |at| level.set(at as u8 + 1)), lock)
            .into()
    };
    let is_watching = move || room.member(room.you.get()).is_some_and(|member| member.watching);
    let watch = fields::switch(WATCH, None, is_watching, move |watching| {
        room.ask(Request::Watch { watching })
    });
    html::details()
        .children((
            html::summary().children(MORE),
            ui::when(move || room.is_host(), levels),
            watch,
            leave(room),
        ))
        .into()
}

pub fn leave(room: Room) -> Option<View> {
    let leave = move || {
        if room.is_under_way() && room.is_playing() {
            room.ask_when_sure(Request::Leave, LEAVE, LEAVE.into(), LEAVING_MEANS);
        } else {
            dialog::close_all();
            room.ask(Request::Leave);
        }
    };
    room.code
        .map(|_| ui::button("button", LEAVE).attr("data-action", "leave").on_click(leave).into())
}

fn ways_on(room: Room, level: Signal<u8>) -> View {
    let is_host = ui::select(move || room.is_host());
    let buttons = ui::dynamic(move || match is_host.get() {
        false => html::p().class("fine").children(HOST_STARTS).into(),
        true => {
            let add = move || room.ask(Request::AddComputer { level: level.get() });
            let start = ui::button("button primary", site::START)
                .attr("data-action", "start")
                .on_click(move || room.ask(Request::Start));
            (
                ui::button("button", ADD_COMPUTER)
                    .attr("data-action", "add-computer")
                    .on_click(add),
                start,
            )
                .into()
        }
    });
    ui::div("two-buttons at-the-foot", buttons).into()
}
