//! Arriving by a link: an invitation, a seat that is given back, or a player from another device.

use std::cell::OnceCell;
use std::rc::Rc;

use oraksil_protocol::{Arrival, ClubDoor, Code, Coded, Invitation};
use oraksil_web::browser::address;
use oraksil_web::online::account::{self, NICKNAME, NO_ACCOUNT};
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{Problem, form, roster, signing_in};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::links;

const INVITED: Text = pixel!("초대장", "Invitation");
const JOIN: Text = Text::new("들어가기", "Join");
const SOMEONE_ELSE: Text = Text::new("다른 사람이라면 새 별명", "Someone else? A new nickname");
const SOMEONE_NEW: Text = Text::new("다른 사람으로 들어가기", "Join as someone else");
const DEALT: Text = Text::new(
    "별명은 필요 없어요. 들어가면 이 클럽에서 쓸 이름을 받아요.",
    "No nickname is needed: this club gives you a name.",
);
const BY_APPROVAL: Text =
    Text::new("클럽장이 받아 주면 들어갈 수 있어요.", "The owner lets each newcomer in.");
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
    let Arrival { id, .. } =
        Caller::current().post("invitations/accept", &Coded { code: code.clone() }).await?;
    if !is_seat {
        roster::note_invitation(&code);
    }
    links::replace(&format!("club/?id={id}"));
    Ok(())
}

async fn preview(code: String) -> Result<Invitation> {
    Caller::default().post("invitations/preview", &Coded { code }).await
}

pub async fn by_invitation(code: String) -> Result<View> {
    let Invitation { club, name, seat, door, dealt_name } = preview(code.clone()).await?;
    let ways = match seat {
        Some(seat) => take_seat(code, seat),
        None if door == ClubDoor::Locked => locked(club).await,
        None => {
            let by_approval = html::p().class("fine").children(BY_APPROVAL);
            let ways =
                dealt_name.map_or_else(|| join(code.clone()), |_| join_nameless(code.clone()));
            ((door == ClubDoor::Approval).then(|| View::from(by_approval)), ways).into()
        }
    };
    let club = html::p().class("club-name").children(html::bdi().children(name));
    Ok(ui::panel("card letter", INVITED, (club, ways)).into())
}

fn as_known(code: &str) -> Option<View> {
    roster::current().map(|player| {
        let (name, code) = (player.name, code.to_owned());
        let label = ui::live(move || tr!("'{name}' 이름으로 들어가기", "Join as {name}"));
        form::form((), (label, "join-as"), move || accept(code.clone(), false, None)).into()
    })
}

/// No new player is made for it. A member who scans the code again still gets in.
async fn locked(club: i64) -> View {
    let me = account::me().await.ok().flatten();
    let waits = me.iter().flat_map(|me| &me.waiting).any(|own| own.id == club);
    if waits || me.iter().flat_map(|me| &me.clubs).any(|own| own.id == club) {
        links::replace(&format!("club/?id={club}"));
        return View::new();
    }
    let words = ui::live(|| Problem::from(Code::Locked).message());
    let words = html::p().class("warning").attr("data-locked", "").children(words);
    (words, ui::button("button", site::RELOAD).on_click(address::reload)).into()
}

/// A new player is called by the name that the club deals them.
fn join_nameless(code: String) -> View {
    let as_known = as_known(&code);
    let (label, class) = if as_known.is_some() { (SOMEONE_NEW, "lesser") } else { (JOIN, "") };
    // Drawn at the tap, when it is least likely to go to another; and once, for one new player.
    let drawn = Rc::new(OnceCell::new());
    let as_new = form::form((), (label, "join"), move || {
        let (code, drawn) = (code.clone(), drawn.clone());
        async move {
            if drawn.get().is_none() {
                let Some(name) = preview(code.clone()).await?.dealt_name else {
                    // The club has stopped dealing, and wants a nickname after all.
                    address::reload();
                    return Ok(());
                };
                drawn.get_or_init(|| name);
            }
            accept(code, false, drawn.get().cloned()).await
        }
    });
    (html::p().class("fine").children(DEALT), as_known, as_new.class(class)).into()
}

fn join(code: String) -> View {
    let as_known = as_known(&code);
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
