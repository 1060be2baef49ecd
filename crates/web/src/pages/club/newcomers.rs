//! Those who wait at the door, for the owner to answer.

use oraksil_protocol::{Approval, Newcomer};
use oraksil_web::browser;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::form;
use oraksil_web::prelude::*;
use oraksil_web::ui::status;

use crate::club::Club;

const ADMIT: Text = Text::new("받기", "Let in");
const TURN_AWAY: Text = Text::new("거절", "Turn away");
const ADMIT_ALL: Text = Text::new("모두 받기", "Let all in");
const TURN_ALL_AWAY: Text = Text::new("모두 거절하기", "Turn all away");
const TURN_AWAY_MEANS: Text = Text::new(
    "들어오지 못했다는 안내를 받아요. 초대 코드로 다시 신청할 수는 있어요.",
    "They are told so, and can ask again with the invitation.",
);

/// Tracked.
pub fn count(club: Club) -> String {
    let count = club.newcomers().len();
    tr!("{count}명이 기다려요", "Waiting to join: {count}")
}

/// It is there only while someone waits.
pub fn card(club: Club) -> View {
    let ids = ui::select(move || club.newcomers().iter().map(|it| it.id).collect::<Vec<_>>());
    let mut newest = None;
    ui::effect(move || {
        let last = ids.with(|ids| ids.last().copied());
        if last > newest {
            newest = last;
            status::announce(&untrack(|| count(club)));
        }
    });
    let card = move || {
        let rows = ui::keyed(move || ids.get_clone(), move |id| row(club, id));
        let all = ui::when(move || ids.with(Vec::len) > 1, move || for_all(club, ids));
        let parts = (all, html::ul().children(rows));
        ui::panel("card newcomers", ui::live(move || count(club)), parts).into()
    };
    ui::when(move || !ids.with(Vec::is_empty), card)
}

fn row(club: Club, id: i64) -> View {
    let newcomer = move || club.newcomers().into_iter().find(|newcomer| newcomer.id == id);
    let said = move |say: fn(Club, Newcomer) -> String| {
        ui::live(move || newcomer().map(|newcomer| say(club, newcomer)).unwrap_or_default())
    };
    let name = html::bdi().children(said(|_, newcomer| newcomer.name));
    let since = html::small().children(said(|club, newcomer| club.clock.spell(newcomer.since)));
    let button = |class, label, action, admit| {
        // A list of buttons that all say the same tells a screen reader nothing.
        let whom = ui::span("unseen", (" ", said(|_, newcomer| newcomer.name)));
        form::button(class, ((label, whom), action), move || answer(club, vec![id], admit))
    };
    let parts = (
        ui::span("name", (name, since)),
        button("tool", TURN_AWAY, "turn-away", false),
        button("button", ADMIT, "admit", true),
    );
    html::li().attr("data-newcomer", id.to_string()).children(parts).into()
}

fn for_all(club: Club, ids: ReadSignal<Vec<i64>>) -> View {
    let admit = move || answer(club, ids.get_clone(), true);
    let turn_away = move || {
        let ids = ids.get_clone();
        let act = move || answer(club, ids.clone(), false);
        form::confirm(TURN_ALL_AWAY, count(club), TURN_AWAY_MEANS, act);
    };
    let turn_away = ui::button("button", TURN_ALL_AWAY)
        .attr("data-action", "turn-all-away")
        .on_click(turn_away);
    let admit = form::button("button primary", (ADMIT_ALL, "admit-all"), admit);
    ui::div("buttons", (admit, turn_away)).into()
}

async fn answer(club: Club, newcomers: Vec<i64>, admit: bool) -> Result<()> {
    let is_last = newcomers.len() == club.newcomers().len();
    Caller::current().patch(&club.path("/newcomers"), &Approval { newcomers, admit }).await?;
    // The button that was pressed is about to go.
    browser::focus(if is_last { "main h2[tabindex]" } else { ".newcomers h2" });
    Ok(())
}
