//! A club's own page: its name and tools, its rounds, its invitation and its members.

use oraksil_protocol::{Coded, Named};
use oraksil_web::browser::address;
use oraksil_web::online::account::{self, RENAME};
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{form, recovery, roster};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};
use oraksil_web::ui::{dialog, status};

use crate::club::Club;
use crate::dailies::Week;
use crate::home::CLUB_NAME;
use crate::invitation::{self, Door};
use crate::{
    downloads, lessons, members, new_round, newcomers, projector, rounds, settings, shelf,
};

const MANAGE: Text = pixel!("클럽 관리", "Manage");
const ALL_CLUBS: Text = Text::new("내 클럽", "Your clubs");
const RENEW: Text = Text::new("초대 코드 새로 만들기", "Renew the invitation");
const RENEW_MEANS: Text = Text::new(
    "지금의 코드, QR 코드와 링크는 더 쓸 수 없어요. 이미 들어온 멤버는 그대로예요.",
    "The present code, QR code and link stop working. Those who have joined stay.",
);
const RENEWED: Text = Text::new("초대 코드를 새로 만들었어요.", "The invitation is new.");
const DELETE: Text = Text::new("클럽 지우기", "Delete the club");
const DELETE_MEANS: Text = Text::new(
    "라운드, 결과, 카드 묶음이 모두 지워져요. 되돌릴 수 없어요.",
    "All its rounds, results and decks go too. This cannot be undone.",
);
const LEAVE: Text = Text::new("클럽 나가기", "Leave the club");
const LEAVE_MEANS: Text = Text::new(
    "순위에서 빠져요. 초대 코드로 다시 들어오면 결과도 돌아와요.",
    "You leave its standings. If you join again with an invitation, your results come back.",
);
const KEPT_HERE: Text = Text::new(
    "브라우저가 사이트 데이터를 지우면 이 클럽을 관리할 수 없게 돼요. 복구 코드를 받아 두세요.",
    "If this browser clears its site data, you can no longer manage the club. Keep a recovery code.",
);
const DOTS: Icon = Icon("M5 12v.1M12 12v.1M19 12v.1");

pub async fn view(club: Club) -> View {
    let advice = recovery_advice(club).await;
    let week = Week::open(club).await;
    let door = Door::new(club.server);
    let back = ui::link("tool", || "club/".into(), ui::labelled(icon::BACK, ALL_CLUBS));
    let name =
        html::h2().tabindex("-1").children(html::bdi().children(ui::live(move || club.name())));
    let manage = club.is_owner.then(|| {
        let manage = ui::icon_button("button square", DOTS, MANAGE).attr("data-action", "manage");
        View::from(manage.attr("aria-haspopup", "dialog").on_click(move || open_manager(club)))
    });
    let tools = (new_round::button(club), projector::link("button", club, door, None), manage);
    let title = ui::div("title", (ui::div("", (back, name)), ui::div("buttons", tools)));
    let leave = (!club.is_owner).then(|| parting(club, LEAVE, "leave", LEAVE_MEANS));
    let way_in =
        club.is_owner.then(|| View::from((invitation::card(club, door), settings::card(club))));
    let side = (way_in, members::card(club, door), leave);
    let kept = create_signal(Vec::new());
    let main =
        (lessons::view(club, door, kept), rounds::view(club, door), shelf::card(club), week.card());
    let columns = (ui::div("column", main), ui::div("column side", side));
    let notices = (advice, newcomers::card(club), settings::name_tag(club));
    // On a phone the invitation comes first, for as long as nothing else has happened.
    let is_new = move || {
        club.is_owner && club.rounds().is_empty() && kept.with(Vec::is_empty) && !week.is_lively()
    };
    (title, club.connection(), notices, ui::div("room", columns).flag("data-new", is_new)).into()
}

/// For an owner who has no recovery code yet. The code itself waits for a tap, since this page may
/// be on a projector. A teacher needs none on the machine that runs the class.
async fn recovery_advice(club: Club) -> Option<View> {
    if !club.is_owner || club.server.class && address::is_loopback() {
        return None;
    }
    let is_needed = create_signal(!account::me().await.ok()??.recovery);
    recovery::on_made(move || is_needed.set(false));
    let advice = || {
        let button = form::button("button", (recovery::MAKE, "get-recovery"), recovery::offer);
        ui::div("safekeeping", (html::p().children(KEPT_HERE), button)).into()
    };
    Some(ui::when(move || is_needed.get(), advice))
}

/// The owner deletes the club, and a member leaves it.
fn parting(club: Club, verb: Text, action: &'static str, consequence: Text) -> View {
    let part = move || async move {
        match club.is_owner {
            true => Caller::current().delete(&club.path("")).await?,
            false => members::remove(club, club.me).await?,
        }
        Club::leave_page();
        Ok(())
    };
    let button = ui::button("tool", verb).attr("data-action", action);
    ui::div(
        "grave-tools",
        button.on_click(move || form::confirm(verb, club.name(), consequence, part)),
    )
    .into()
}

fn open_manager(club: Club) {
    dialog::open(MANAGE, || {
        let (field, name) = form::field(CLUB_NAME, "club", &club.name());
        let rename = form::form(field, (RENAME, "rename"), move || {
            let body = Named { name: name.value() };
            async move {
                Caller::current().patch(&club.path(""), &body).await.map(|()| dialog::close_all())
            }
        });
        let sheet = downloads::of_club(club);
        let renew = ui::button("button", RENEW)
            .attr("data-action", "renew")
            .on_click(move || form::confirm(RENEW, club.name(), RENEW_MEANS, move || renew(club)));
        (
            rename.class("inline"),
            settings::controls(club),
            sheet,
            renew,
            parting(club, DELETE, "delete-club", DELETE_MEANS),
        )
            .into()
    });
}

async fn renew(club: Club) -> Result<()> {
    let Coded { code } = Caller::current().ask(&club.path("/invitation")).await?;
    roster::note_invitation(&code);
    club.code.set(Some(code));
    status::say(RENEWED.get());
    Ok(())
}
