//! Arriving by a link: an invitation, a seat that is given back, or a player from another device.

use oraksil_web::browser::address;
use oraksil_web::online::account::{self, NICKNAME, NO_ACCOUNT};
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{form, roster};
use oraksil_web::prelude::*;
use serde::Deserialize;
use serde_json::json;

use crate::model::Seat;

const INVITED: Text = Text::pixel("초대장", "Invitation");
const JOIN: Text = Text::new("들어가기", "Join");
const SOMEONE_ELSE: Text = Text::new("다른 사람이라면 새 별명", "Someone else? A new nickname");
const WELCOME: Text = Text::pixel("플레이어", "Player");
const TRANSFER: Text = Text::new(
    "다른 기기에서 쓰던 플레이어를 이 기기에서도 써요. 이 링크는 한 번만 쓸 수 있으니, 평소 쓰는 브라우저에서 눌러 주세요.",
    "This link brings your player from another device. It works once, so use it in your usual browser.",
);
const TAKE: Text = Text::new("이 기기에서 쓰기", "Use on this device");

#[derive(Deserialize)]
struct Invitation {
    name: String,
    /// The member's name, if the code gives a seat back.
    seat: Option<String>,
}

async fn accept(code: String, is_seat: bool, nickname: Option<String>) -> Result<()> {
    if let Some(nickname) = nickname {
        account::sign_up(nickname).await?;
    }
    let seat: Seat = Caller::current().post("invitations/accept", json!({ "code": code })).await?;
    if !is_seat {
        roster::note_invitation(&code);
    }
    address::replace(&format!("club/?id={}", seat.id));
    Ok(())
}

pub async fn by_invitation(code: String) -> Result<View> {
    let Invitation { name, seat } =
        Caller::default().post("invitations/preview", json!({ "code": code })).await?;
    let (is_seat, known) = (seat.is_some(), roster::current());
    let (label, seat_name) = (if known.is_some() { SOMEONE_ELSE } else { NICKNAME }, seat.clone());
    let as_known = known.map(|player| {
        let (name, code) = (player.name, code.clone());
        let label = ui::live(move || tr!("'{name}' 이름으로 들어가기", "Join as {name}"));
        let accept = move || accept(code.clone(), is_seat, None);
        View::from(form::form((), (label, "join-as"), accept))
    });
    let (field, nickname) = form::field(label, "nickname", &seat_name.unwrap_or_default());
    let as_new = form::form(field, (JOIN, "join"), move || {
        accept(code.clone(), is_seat, Some(nickname.value()))
    });
    let as_new = as_new.class(if as_known.is_some() { "lesser" } else { "" });
    let note = match seat {
        Some(seat) => ui::live(move || {
            tr!(
                "'{seat}' 자리와 그 결과를 돌려받아요.",
                "This gives back the seat and the results of {seat}."
            )
        }),
        None => NO_ACCOUNT.into(),
    };
    let club = html::p().class("club-name").children(html::bdi().children(name));
    let parts = (club, as_known, as_new, html::p().class("fine").children(note));
    Ok(ui::panel("card letter", INVITED, parts).into())
}

/// It waits for a tap, since a messenger may open a link in a browser that is not the person's own.
pub fn by_transfer(code: String) -> View {
    let take = move || {
        let code = code.clone();
        async move { account::take_transfer(&code).await.map(|()| address::replace("club/")) }
    };
    let form = form::form(html::p().children(TRANSFER), (TAKE, "take-player"), take);
    ui::panel("card letter", WELCOME, form).into()
}
