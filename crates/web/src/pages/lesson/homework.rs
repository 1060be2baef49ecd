//! A sealed round: one attempt, begun when the member is ready.

use oraksil_protocol::rooms::{Phase, Request, Standing};
use oraksil_protocol::{MyClub, RoundView};
use oraksil_web::browser::{self, message};
use oraksil_web::frame::room::{Board, Room, lesson};
use oraksil_web::frame::together::messages::Filed;
use oraksil_web::online::RoundId;
use oraksil_web::online::api::{Backoff, Caller, Result};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::icon::Icon;

use crate::desk::{self, Desk};

const ROUND: Text = pixel!("라운드", "Round");
const READY: Text = pixel!("준비됐나요?", "Ready?");
const ONCE: Text = Text::new(
    "도전은 한 번뿐이에요. 정답은 서버에만 있어서, 하는 동안 연결돼 있어야 해요.",
    "You have one attempt. Only the server has the answer, so stay connected while you play.",
);
const TIMED: Text =
    Text::new("시작하면 시계가 멈추지 않아요.", "Once you start, the clock does not stop.");
const TO_CLUB: Text = Text::new("클럽으로", "To the club");
const GIVE_UP: Text = Text::new("포기하기", "Give up");
const GIVE_UP_MEANS: Text = Text::new(
    "지금까지 한 대로 끝나고, 다시 할 수 없어요.",
    "It ends as it stands, with no second attempt.",
);
const HANDED_IN: Text = pixel!("제출했어요", "Handed in");
const TOO_LATE: Text = pixel!("라운드가 먼저 끝났어요", "The round had closed");
const HANDING_IN: Text = pixel!("확인하는 중…", "Checking…");
const FLAG: Icon = Icon("M6 21V4h12l-3 4 3 4H6");

pub fn fill(room: Room, board: Board, club: i64, round: i64) {
    let round = RoundId { club: club as u64, round: round as u64 };
    message::listen(move |Filed { fragment, .. }| room.own_replay.set(fragment));
    let has_counted = create_signal(None);
    let is_over = ui::select(move || room.phase.get() == Phase::Over);
    ui::effect(move || _ = is_over.get().then(|| browser::spawn(check(round, has_counted))));

    let give_up = move || {
        let ask = move || room.ask_when_sure(Request::End, GIVE_UP, GIVE_UP.into(), GIVE_UP_MEANS);
        ui::icon_button("plain", FLAG, GIVE_UP).attr("data-action", "end").on_click(ask).into()
    };
    let tools = ui::when(move || room.phase.get() == Phase::Play, give_up);
    let start = ui::button("button primary big", site::START).attr("data-action", "start");
    let is_timed = room.plan().limit.is_some();
    let waiting = (
        html::h2().children(READY),
        html::p()
            .children(html::b().children(ui::live(move || lesson::game(&room.plan().challenge)))),
        html::p().children((ONCE, is_timed.then(|| View::from((" ", TIMED))))),
        start.on_click(move || room.ask(Request::Start)),
        ui::link("button", move || round.club_page(), TO_CLUB),
    );
    let sheet = Box::new(move |own: &Standing| sheet(room, round, own, *has_counted));
    desk::fill(
        room,
        board,
        Desk { title: ROUND, tools, waiting: waiting.into(), meanwhile: View::new(), sheet },
    );
}

/// The room has handed the game in by now, but the round may have closed before.
async fn check(round: RoundId, has_counted: Signal<Option<bool>>) {
    let read = async || -> Result<bool> {
        let club: MyClub = Caller::current().get(&format!("clubs/{}", round.club)).await?;
        let view: RoundView = Caller::current().get(&round.path()).await?;
        Ok(view.rows.iter().any(|row| row.member == club.me && row.received.is_some()))
    };
    let mut backoff = Backoff::default();
    loop {
        match read().await {
            Err(problem) if problem.may_pass() => backoff.wait(&problem).await,
            counted => return has_counted.set(Some(counted.unwrap_or(false))),
        }
    }
}

fn sheet(room: Room, round: RoundId, own: &Standing, counted: ReadSignal<Option<bool>>) -> View {
    let headline =
        move || counted.get().map_or(HANDING_IN, |it| if it { HANDED_IN } else { TOO_LATE });
    let mark = move || Some(if counted.get()? { "counted" } else { "refused" }.into());
    let headline =
        html::h2().live_attr("data-ranking", mark).children(ui::live(move || headline().into()));
    let review = ui::dynamic(move || {
        let Some(fragment) = room.own_replay.get_clone() else { return View::new() };
        let review = ui::link("button", move || format!("review/#{fragment}"), site::REVIEW);
        review.attr("data-action", "review").into()
    });
    let back = ui::link("button primary", move || round.club_page(), TO_CLUB);
    let ways = ui::div("two-buttons", (back.attr("data-action", "standings"), review));
    (ui::div("verdict", (headline, desk::outcome(room, own))), ways).into()
}
