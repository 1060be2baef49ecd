//! A replay of today's daily shows its secret, so neither its sender nor its reader is surprised.

use oraksil_rules::Setup;

use super::request::setup_path;
use crate::browser::{address, clock};
use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::ui::{dialog, share};

const TITLE: Text = pixel!("정답이 보여요", "It shows the answer");
const WARNING: Text = Text::new(
    "이 링크를 열면 오늘 문제의 정답이 보여요. 아직 안 한 친구에게는 문제 링크를 보내 주세요.",
    "This link shows the answer to today's daily. Send a friend who has not played it the daily itself.",
);
const COPY_DAILY: Text = Text::new("정답 없는 문제 링크 복사", "Copy the daily, with no answer");
const COPY_ANYWAY: Text = Text::new("정답이 보이는 링크 복사", "Copy it with the answer");
const UNPLAYED: Text = Text::new(
    "아직 하지 않은 오늘 문제의 다시 보기예요. 보고 나서 하면 기록에 남지 않아요.",
    "This is a replay of today's daily, which you have not finished. Once you have watched it, your own game sets no record.",
);
const PLAY_FIRST: Text = Text::new("먼저 해 보기", "Play it first");
const WATCH_ANYWAY: Text = Text::new("그래도 보기", "Watch it anyway");

/// A friend further east may be a day ahead.
pub(super) fn is_spoiler(setup: &Setup) -> bool {
    setup.variant.game().is_puzzle() && setup.date().is_some_and(|date| date >= clock::today())
}

fn own_game(setup: &Setup) -> String {
    setup_path(Cabinet::of(setup.variant.game()), setup)
}

/// Copies the link to a replay or a review of that game.
pub fn copy(setup: &Setup, link: String) {
    if !is_spoiler(setup) {
        return share::copy(link);
    }
    let choice = |class, name, action: &'static str, link: String| {
        ui::button(class, name).attr("data-action", action).on_click(move || {
            dialog::close();
            share::copy(link.clone());
        })
    };
    dialog::open(TITLE, || {
        let daily = address::absolute(&own_game(setup));
        (
            html::p().children(WARNING),
            choice("button primary", COPY_DAILY, "copy-daily", daily),
            choice("button", COPY_ANYWAY, "copy-anyway", link),
        )
            .into()
    });
}

/// What stands in the place of the viewer until the reader asks for it.
pub(super) fn notice(setup: &Setup, watch: impl Fn() + 'static) -> View {
    let path = own_game(setup);
    let parts = (
        html::h2().children(TITLE),
        html::p().children(UNPLAYED),
        ui::link("button primary", move || path.clone(), PLAY_FIRST).attr("data-action", "play"),
        ui::button("button", WATCH_ANYWAY).attr("data-action", "watch").on_click(watch),
    );
    ui::div("notice card", parts).into()
}
