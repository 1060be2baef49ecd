//! A round's mark on the marquee of its game: who is playing, and how long it stays open.

use oraksil_protocol::{RoundInfo, Server};
use oraksil_web::browser::{self, address};
use oraksil_web::online::api::Caller;
use oraksil_web::online::{RoundId, ServerClock, roster};
use oraksil_web::prelude::*;
use oraksil_web::ui::{links, status};

/// The owner may close a round sooner or later. A stream for each game would cost more than asking.
const BETWEEN_LOOKS: i64 = 15_000;
const CLOSED: Text = Text::new(
    "라운드가 끝났어요. 이 판은 순위에 오르지 않아요.",
    "The round has closed. This game will not count.",
);

/// Shows it for as long as the page's game is that round's.
pub fn follow(round: ReadSignal<Option<RoundId>>) {
    // A page never goes from one round to another, and only a game's has a place for the badge.
    let Some(id) = RoundId::here().filter(|_| browser::find(".marquee .round").is_some()) else {
        return;
    };
    ui::effect(move || {
        let page = round.get().map(RoundId::club_page).unwrap_or_default();
        if let (Some(marquee), Some(back)) =
            (browser::find(".marquee"), browser::find(".marquee > a"))
        {
            browser::set_attribute(&marquee, "data-round", round.get().map(|_| ""));
            browser::set_attribute(&back, "href", Some(&links::href(&page)));
            browser::set_attribute(&back, "data-path", Some(&page));
        }
    });
    browser::spawn(async move {
        let Ok(server) = Caller::default().get::<Server>("server").await else { return };
        let (clock, closes) = (ServerClock::of(&server), create_signal(None));
        let mut is_shown = false;
        while round.get().is_some() {
            if let Ok(RoundInfo { closes: time, open, .. }) =
                Caller::current().get(&id.path()).await
            {
                closes.set(open.then_some(time));
                if !std::mem::replace(&mut is_shown, true) {
                    let name = roster::current().map(|player| player.name).unwrap_or_default();
                    let parts =
                        (html::bdi().children(name), " ", clock.countdown(move || closes.get()));
                    browser::mount(".marquee .round", parts.into());
                }
                if !open {
                    return tell_closed();
                }
            }
            let left = closes.get().map_or(i64::MAX, |closes| closes - clock.now());
            browser::pause(left.clamp(1000, BETWEEN_LOOKS) as u32, &["visibilitychange"]).await;
        }
    });
}

fn tell_closed() {
    if browser::find(".result").is_some() {
        leave_round();
    } else if RoundId::here().is_some() {
        status::say(CLOSED.get());
    }
}

/// So that the next game is an ordinary one.
pub fn leave_round() {
    address::set_param(RoundId::PARAM, None);
}
