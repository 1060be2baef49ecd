//! Arriving by a link: an invitation, a seat that is given back, or a player from another device.

use oraksil_protocol::{Coded, Invitation, MyClub};
use oraksil_web::online::account::{self, NICKNAME, NO_ACCOUNT};
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{form, roster, signing_in};
use oraksil_web::prelude::*;
use oraksil_web::ui::links;

const INVITED: Text = pixel!("초대장", "Invitation");
const JOIN: Text = Text::new("들어가기", "Join");
const SOMEONE_ELSE: Text = Text::new("다른 사람이라면 새 별명", "Someone else? A new nickname");
const TAKE_SEAT: Text = Text::new("자리 돌려받기", "Take the seat back");
const WELCOME: Text = pixel!("플레이어", "Player");
const TRANSFER: Text = Text::new(
    "다른 기기에서 쓰던 플레이어를 이 기기에서도 써요. 이 링크는 한 번만 쓸 수 있으니, 평소 쓰는 브라우저에서 눌러 주세요.",
    "This link brings your player from another device. It works once, so use it in your usual browser.",
);
const TAKE: Text = Text::new("이 기기에서 쓰기", "Use on this device");

async fn accept(code: String, is_seat: bool, nickname: Option<String>) -> Result<()> {
    if let Some(nickname) = nickname {
        signing_in::sign_up(nickname).await?;
    }
    let seat: MyClub =
        Caller::current().post("invitations/accept", &Coded { code: code.clone() }).await?;
    if !is_seat {
        roster::note_invitation(&code);
    }
    links::replace(&format!("club/?id={}", seat.club.id));
    Ok(())
}

pub async fn by_invitation(code: String) -> Result<View> {
    let Invitation { name, seat, .. } =
        Caller::default().post("invitations/preview", &Coded { code: code.clone() }).await?;
    let ways = match seat {
        Some(seat) => take_seat(code, seat),
        None => join(code),
    };
    let club = html::p().class("club-name").children(html::bdi().children(name));
    Ok(ui::panel("card letter", INVITED, (club, ways)).into())
}

fn join(code: String) -> View {
    let as_known = roster::current().map(|player| {
        let (name, code) = (player.name, code.clone());
        let label = ui::live(move || tr!("'{name}' 이름으로 들어가기", "Join as {name}"));
        View::from(form::form((), (label, "join-as"), move || accept(code.clone(), false, None)))
    });
    let (label, class) = if as_known.is_some() { (SOMEONE_ELSE, "lesser") } else { (NICKNAME, "") };
    let (field, nickname) = form::field(label, "nickname", "");
    let as_new = form::form(field, (JOIN, "join"), move || {
        accept(code.clone(), false, Some(nickname.value()))
    });
    (as_known, as_new.class(class), html::p().class("fine").children(NO_ACCOUNT)).into()
}

/// It goes to a player of its own name. Any other who is playing on this tablet would lose their
/// own seat to it.
fn take_seat(code: String, seat: String) -> View {
    let name = seat.clone();
    let words = ui::live(move || {
        tr!(
            "'{name}' 자리와 그 결과를 돌려받아요.",
            "This gives back the seat and the results of {name}."
        )
    });
    let take = move || {
        let (code, seat) = (code.clone(), seat.clone());
        async move {
            let is_known = roster::current().is_some_and(|player| player.name == seat)
                && account::me().await.is_ok();
            accept(code, true, (!is_known).then_some(seat)).await
        }
    };
    form::form(html::p().children(words), (TAKE_SEAT, "join"), take).into()
}

/// It waits for a tap, since a messenger may open a link in a browser that is not the person's own.
pub fn by_transfer(code: String) -> View {
    let take = move || {
        let code = code.clone();
        async move { signing_in::take_transfer(code).await.map(|()| links::replace("club/")) }
    };
    let form = form::form(html::p().children(TRANSFER), (TAKE, "take-player"), take);
    ui::panel("card letter", WELCOME, form).into()
}
