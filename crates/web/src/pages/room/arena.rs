//! A match on the page: the rivals, whose turn it is, one's own board, and what lies over that.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{MatchKind, Phase, Progress, Refusal, Request};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::room::{Board, Room, countdown, words};
use oraksil_web::frame::together::creature;
use oraksil_web::online::form;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;

use crate::{podium, rivals};

const SET_A_SECRET: Text =
    Text::new("상대가 맞힐 정답을 정하세요", "Set the secret for the other to find");
const SECRET: Text = Text::new("정답", "Secret");
const SET: Text = Text::new("이걸로 내기", "Set it");
const DRAW: Text = Text::new("아무거나", "Pick one for me");
const BEING_SET: Text = Text::new("정답을 정하고 있어요…", "A secret is being set…");
const WATCHING: Text = Text::new("구경하고 있어요", "You are watching");
const FINISHED: Text = Text::new(
    "끝냈어요. 다른 사람들을 기다려요.",
    "You have finished. The others are still at it.",
);
const LAST_TURN: Text = Text::new("마지막 기회! 맞히면 비겨요", "Last try! Find it to draw");
const TIME_RAN_OUT: Text =
    Text::new("시간이 다 돼서 차례가 넘어갔어요.", "Your time ran out, and the turn has passed.");
const TURN_COMES: &[Note] = &[Note::bright(79, 0, 70), Note::bright(86, 90, 160)];

pub fn arena(room: Room, board: Board) -> View {
    let phase = ui::select(move || room.phase.get());
    let over_it = ui::dynamic(move || match phase.get() {
        Phase::Setting => untrack(|| setting(room)),
        Phase::Countdown => untrack(|| countdown(room)),
        _ => View::new(),
    });
    let stage = ui::div(
        "stage",
        (
            ui::div("own-board", ()).flag("inert", move || phase.get() == Phase::Setting),
            over_it,
            podium::podium(room),
        ),
    );
    let rivals = ui::when(
        move || room.is_under_way(),
        move || (rivals::rivals(room), turn_line(room)).into(),
    );
    follow_turns(room);
    ui::div("arena", (rivals, stage))
        .live_attr("data-match", move || Some(room.kind()?.name().into()))
        .flag("data-boardless", move || !board.is_shown())
        .flag("data-few", move || {
            room.of_match(|playing| Some(playing.seats.len() <= 4)) == Some(true)
        })
        .flag("data-open", move || phase.get() == Phase::Play)
        .flag("hidden", move || room.shows_the_hall())
        .into()
}

fn is_asked_for_a_secret(room: Room) -> bool {
    room.phase.get() == Phase::Setting
        && room.progress(room.you.get()).is_some_and(|own| !own.ready)
}

fn setting(room: Room) -> View {
    let is_asked = ui::select(move || is_asked_for_a_secret(room));
    let content = ui::dynamic(move || {
        if is_asked.get() {
            untrack(|| secret_form(room))
        } else {
            html::p().children(BEING_SET).into()
        }
    });
    let left = html::p().class("fine").children(ui::live(move || {
        room.seconds_of_phase().map(words::seconds).unwrap_or_default()
    }));
    ui::div("curtain", ui::div("card", (content, left))).into()
}

fn secret_form(room: Room) -> View {
    let Some(secret) = &Cabinet::of(room.game()).secret else { return View::new() };
    let (field, input) = form::field(SECRET, "secret", "");
    for (name, value) in [("inputmode", secret.input_mode), ("autocapitalize", "none")] {
        browser::set_attribute(&input, name, Some(value));
    }
    // The board behind listens to the whole page's keys.
    browser::listen(&input, "keydown", |key: web_sys::Event| key.stop_propagation());
    let focused = input.clone();
    on_mount(move || _ = focused.focus());
    let places = room.progress(room.you.get()).map_or(0, |own| own.sketch.columns);
    let rule =
        ui::live(move || tr!("{places}칸이에요. ", "It has {places} places. ") + secret.rule.get());
    let set = move || {
        room.ask(Request::Secret { secret: Some(input.value()) });
        std::future::ready(Ok(()))
    };
    let draw = ui::button("button", DRAW)
        .attr("data-action", "draw-secret")
        .on_click(move || room.ask(Request::Secret { secret: None }));
    let form =
        form::form((html::p().class("fine").children(rule), field), (SET, "set-secret"), set);
    (html::h3().children(SET_A_SECRET), form, draw).into()
}

/// Says it under the field, with the rule that it broke.
pub fn refuse_secret(room: Room) {
    let rule = Cabinet::of(room.game()).secret.as_ref().map(|secret| secret.rule.get());
    let told = [words::refusal(Refusal::BadSecret).get(), rule.unwrap_or_default()].join(" ");
    browser::find(".curtain .fault").inspect(|fault| fault.set_text_content(Some(&told)));
}

fn is_found(room: Room) -> bool {
    let has_won = |seat: &Progress| seat.outcome == Outcome::Won;
    room.of_match(|playing| Some(playing.course.seats.iter().any(has_won))) == Some(true)
}

fn turn_line(room: Room) -> View {
    let is_own = move || room.whose_turn() == Some(room.you.get());
    let has_finished =
        move || room.progress(room.you.get()).is_some_and(|own| own.outcome != Outcome::Unfinished);
    let line = ui::live(move || {
        let Some(turn) = room.of_match(|playing| playing.course.turn) else {
            let idle = [(!room.is_playing(), WATCHING), (has_finished(), FINISHED)];
            return idle.into_iter().find(|own| own.0).map(|own| own.1.into()).unwrap_or_default();
        };
        let name = room.entrant(turn.seat).as_ref().map(creature::name).unwrap_or_default();
        let is_last = room.kind() == Some(MatchKind::Duel) && is_found(room);
        let whose = match (is_own(), is_last) {
            (true, true) => LAST_TURN.into(),
            (true, false) => words::YOUR_TURN.into(),
            (false, true) => tr!("{name}의 마지막 기회예요", "{name} has a last try"),
            (false, false) => tr!("{name} 차례예요", "{name} to play"),
        };
        let left = turn
            .until
            .map(|until| room.seconds_until(until))
            .map(|left| tr!(" · {left}초", " · {left} s"));
        whose + &left.unwrap_or_default()
    });
    let has_turns = move || room.kind().is_some_and(MatchKind::has_turns);
    html::p()
        .class("turn-line")
        .flag("data-own", is_own)
        .flag("data-turns", has_turns)
        .children(line)
        .into()
}

/// A turn that comes is heard, and in a hidden tab it shows in the title.
fn follow_turns(room: Room) {
    let (document, shows) = (browser::document(), create_signal(()));
    browser::listen(&document, "visibilitychange", move |_: web_sys::Event| shows.set(()));
    let is_due = ui::select(move || {
        room.whose_turn() == Some(room.you.get()) || is_asked_for_a_secret(room)
    });
    ui::effect(move || {
        if is_due.get() {
            sound::play(TURN_COMES);
            status::mention(untrack(|| words::YOUR_TURN.get()));
        }
    });
    let mut own_ends = None;
    ui::effect(move || {
        let course = room.of_match(|playing| Some((playing.course.turn?, playing.course.elapsed)));
        if course.zip(own_ends).is_some_and(|((_, now), ends)| now >= ends) {
            status::say(untrack(|| TIME_RAN_OUT.get()));
        }
        own_ends = course.and_then(|(turn, _)| turn.until.filter(|_| turn.seat == room.you.get()));
    });
    let title = document.title();
    ui::effect(move || {
        shows.track();
        let is_missed = is_due.get() && document.hidden();
        document.set_title(&if is_missed {
            format!("● {} · {title}", words::YOUR_TURN.get())
        } else {
            title.clone()
        });
    });
}
