//! The members, and what the owner can do about each.

use oraksil_protocol::{Member, Named, Pass};
use oraksil_web::online::account::RENAME;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{form, handout};
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, status};

use crate::club::Club;
use crate::home::OWNER;
use crate::invitation::Door;

const MEMBER: Text = pixel!("멤버", "Member");
const NAME_HERE: Text = Text::new("이 클럽에서 쓸 이름", "Their name in this club");
const TAP: Text = Text::new(
    "이름을 누르면 이름을 바꾸거나, 자리를 돌려주거나, 내보낼 수 있어요.",
    "Press a name to change it, give a lost seat back, or remove the member.",
);
const DEAL_AGAIN: Text = Text::new("다른 이름 뽑아 주기", "Deal another name");
const GIVE_BACK: Text = Text::new("자리 돌려주기", "Give the seat back");
const GIVE_BACK_WHEN: Text = Text::new(
    "기기를 바꿨거나 브라우저 데이터가 지워져서 못 들어올 때 써요. 이름과 결과가 그대로 이어져요.",
    "For one who has a new device, or whose browser was wiped. Their name and results stay.",
);
const REMOVE: Text = Text::new("내보내기", "Remove");
const REMOVE_MEANS: Text = Text::new(
    "클럽과 라운드 순위에서 빠져요. 새 별명으로 다시 들어오지 못하게 하려면 클럽 문을 잠그거나 '승인 후'로 바꾸세요.",
    "They leave the club and its standings. To keep them from joining under a new nickname, lock the door or set it to Ask me.",
);

pub fn count(club: Club) -> View {
    ui::live(move || {
        let count = club.members().len();
        tr!("멤버 {count}명", "Members: {count}")
    })
}

/// Keyed, so that a name keeps the focus while others join. With a `door`, each can be managed.
pub fn list(club: Club, door: Option<Door>) -> View {
    let item = move |id: i64| {
        let member = ui::select(move || club.members().into_iter().find(|member| member.id == id));
        let name =
            ui::live(move || member.get_clone().map(|member| member.name).unwrap_or_default());
        let is_owner = member.get_clone_untracked().is_some_and(|member| member.owner);
        let label =
            (html::bdi().children(name), " ", is_owner.then(|| View::from(ui::span("tag", OWNER))));
        let label: View = match door {
            Some(door) => ui::button("", label)
                .attr("aria-haspopup", "dialog")
                .on_click(move || {
                    member.get_clone().into_iter().for_each(|member| manage(club, door, member))
                })
                .into(),
            None => ui::span("", label).into(),
        };
        html::li()
            .attr("data-member", id.to_string())
            .bool_attr("data-own", id == club.me)
            .children(label)
            .into()
    };
    let ids = move || club.members().iter().map(|member| member.id).collect();
    html::ul().class("members").children(ui::keyed(ids, item)).into()
}

pub fn card(club: Club, door: Door) -> View {
    let hint = club.is_owner.then(|| View::from(html::p().class("fine").children(TAP)));
    ui::panel("card", count(club), (list(club, club.is_owner.then_some(door)), hint)).into()
}

fn path(club: Club, member: i64, rest: &str) -> String {
    club.path(&format!("/members/{member}{rest}"))
}

pub async fn remove(club: Club, member: i64) -> Result<()> {
    Caller::current().delete(&path(club, member, "")).await
}

pub fn manage(club: Club, door: Door, Member { id, name, owner }: Member) {
    dialog::open(MEMBER, || {
        let (field, typed) = form::field(NAME_HERE, "member", &name);
        let rename = form::form(field, (RENAME, "rename"), move || {
            let body = Named { name: typed.value() };
            async move {
                Caller::current()
                    .patch(&path(club, id, ""), &body)
                    .await
                    .map(|()| dialog::close_all())
            }
        });
        let others = (!owner).then(|| {
            let seat_name = name.clone();
            let give_back = form::form(
                html::p().class("fine").children(GIVE_BACK_WHEN),
                (GIVE_BACK, "seat"),
                move || offer_seat(club, door, id, seat_name.clone()),
            );
            let remove =
                ui::button("tool", REMOVE).attr("data-action", "remove").on_click(move || {
                    form::confirm(REMOVE, name.clone(), REMOVE_MEANS, move || remove(club, id))
                });
            let deal = club.deals_names().then(|| {
                form::button("button", (DEAL_AGAIN, "deal-again"), move || deal_again(club, id))
            });
            View::from((deal, give_back.class("lesser"), ui::div("grave-tools", remove)))
        });
        (rename.class("inline"), others).into()
    });
}

async fn deal_again(club: Club, member: i64) -> Result<()> {
    let Named { name } = Caller::current().ask(&path(club, member, "/name")).await?;
    dialog::close_all();
    status::say(&tr!("새 이름: {name}", "The new name is {name}."));
    Ok(())
}

async fn offer_seat(club: Club, door: Door, member: i64, name: String) -> Result<()> {
    let Pass { code, .. } = Caller::current().ask(&path(club, member, "/seat")).await?;
    let words = tr!(
        "'{name}'의 새 기기로 찍거나, 클럽 페이지에 코드를 넣으세요. 하루 안에 한 번만 쓸 수 있어요.",
        "Have {name} scan this, or enter the code on the club page. It works once, within a day."
    );
    let written = html::p().class("code").attr("translate", "no").children(handout::spaced(&code));
    handout::open(door.link(&code), (html::p().children(words), written).into());
    Ok(())
}
