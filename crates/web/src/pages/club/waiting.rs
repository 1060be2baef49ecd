//! What a newcomer sees until the club's owner has answered.

use oraksil_protocol::{Code, Me};
use oraksil_web::browser::{self, address, document};
use oraksil_web::online::account;
use oraksil_web::online::api::Result;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::status;

use crate::club::way_on;

/// A stream is a member's, so a newcomer asks.
const BETWEEN_LOOKS: u32 = 2000;
/// In the address, so that a reload can tell one who was turned away from a stranger.
pub const PARAM: &str = "waiting";

const KNOCKED: Text = pixel!("똑똑!", "Knock, knock");
const SOON: Text = Text::new(
    "클럽장이 받아 주면 바로 들어가요. 이 화면을 닫았다가 다시 와도 돼요.",
    "You will go in as soon as the owner lets you. You can close this page and come back later.",
);
const NOT_NOW: Text = pixel!("들어가지 못했어요", "Not this time");
const TURNED_AWAY: Text = Text::new(
    "클럽장이 받아 주지 않았어요. 실수인 것 같으면 클럽장에게 말하고, 초대 코드로 다시 들어와 보세요.",
    "The owner did not let you in. If that seems a mistake, tell them, and use the invitation again.",
);

/// For a club that is not the player's to see.
pub async fn view(id: &str) -> Result<View> {
    let (id, me) = id.parse().ok().zip(account::me().await?).ok_or(Code::NotFound)?;
    let Some(club) = me.waiting.iter().find(|club| club.id == id) else {
        let has_waited = address::param(PARAM).is_some() || is_member(&me, id);
        return has_waited.then(|| answer(&me, id)).ok_or(Code::NotFound.into());
    };
    address::set_param(PARAM, Some("1"));
    browser::spawn(await_answer(id));
    let name = me.name.clone();
    let under =
        ui::live(move || tr!("'{name}' 이름으로 기다리고 있어요.", "You are waiting as {name}."));
    let dots = ui::div("dots", (ui::span("", ()), ui::span("", ()), ui::span("", ())));
    let parts = (
        html::p().class("club-name").children(html::bdi().children(club.name.clone())),
        dots.attr("aria-hidden", "true"),
        html::p().children(html::b().children(under)),
        html::p().class("fine").children(SOON),
        ui::link("button", String::new, site::LOBBY),
    );
    Ok(ui::panel("card letter waiting", KNOCKED, parts).attr("data-waiting", "").into())
}

fn is_member(me: &Me, id: i64) -> bool {
    me.clubs.iter().any(|club| club.id == id)
}

async fn await_answer(id: i64) {
    loop {
        let rest = if document().hidden() { 60_000 } else { BETWEEN_LOOKS };
        browser::pause(rest, &["online", "visibilitychange"]).await;
        match account::me().await {
            Ok(Some(me)) if me.waiting.iter().any(|club| club.id == id) => {}
            Ok(Some(me)) => return browser::mount("main .content", answer(&me, id)),
            Err(problem) if problem.may_pass() => {}
            // The player is gone, and the page has its own words for that.
            _ => return address::reload(),
        }
    }
}

fn answer(me: &Me, id: i64) -> View {
    if is_member(me, id) {
        address::reload();
        return View::new();
    }
    status::announce(TURNED_AWAY.get());
    let parts = (html::p().children(TURNED_AWAY), way_on());
    ui::panel("card letter waiting", NOT_NOW, parts).attr("data-turned-away", "").into()
}
