//! The page with no club chosen: the player's clubs, and the two ways into a new one.

use oraksil_protocol::{Code, Coded, Invitation, Me, MyClub, Named, OwnClub, Server};
use oraksil_web::browser::address;
use oraksil_web::online::account::{self, NICKNAME};
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{Problem, form, recovery, roster, signing_in};
use oraksil_web::prelude::*;
use oraksil_web::ui::{icon, links};

use crate::invitation;

pub const CLUB_NAME: Text = Text::new("클럽 이름", "The club's name");
pub const OWNER: Text = Text::new("클럽장", "Owner");
const PURPOSE: Text = Text::new(
    "반 친구, 동료와 같은 판으로 겨뤄요. 별명만 있으면 돼요.",
    "Play the same game against your class or your office. All it takes is a nickname.",
);
const MINE: Text = Text::new("내 클럽", "Your clubs");
const WAITING: Text = Text::new("기다리는 중", "Waiting");
const JOIN: Text = pixel!("클럽에 들어가기", "Join a club");
const CODE: Text = Text::new("초대 코드", "Invitation code");
const NEXT: Text = Text::new("다음", "Next");
const MAKE: Text = pixel!("클럽 만들기", "Make a club");
const MAKE_IT: Text = Text::new("만들기", "Make it");
const TEACHERS_WAY: Text = Text::new(
    "반이 보이지 않는 선생님은 수업을 시작한 검은 창의 맨 아래 주소를 열어 주세요.",
    "A teacher whose classes are missing can open the address at the bottom of the window that runs the class.",
);

/// `None` if the device has no player whom the server knows.
async fn known_player() -> Result<Option<Me>> {
    match account::me().await {
        Err(problem) if problem.is(Code::NoPlayer) => Ok(None),
        me => me,
    }
}

pub async fn own_clubs() -> Result<Option<Vec<OwnClub>>> {
    Ok(known_player().await?.map(|me| me.clubs))
}

/// With a nickname, its owner is a new player.
pub async fn found(name: String, nickname: Option<String>) -> Result<i64> {
    if let Some(nickname) = nickname {
        signing_in::sign_up(nickname).await?;
    }
    Ok(Caller::current().post::<MyClub>("clubs", &Named { name }).await?.club.id)
}

pub async fn view(server: Server) -> Result<View> {
    let me = known_player().await?;
    let forgotten = (me.is_none() && roster::current().is_some()).then(|| {
        let message = ui::live(|| Problem::from(Code::NoPlayer).message());
        View::from(html::p().class("warning").children(message))
    });
    let ways_in = ui::div("ways-in", (join(), make(me.is_none())));
    let is_owner = me.iter().flat_map(|me| &me.clubs).any(|club| club.owner);
    let teachers_way = (server.class && address::is_loopback() && !is_owner)
        .then(|| View::from(html::p().class("fine").children(TEACHERS_WAY)));
    let ways_back = ui::div("ways-back", (recovery::way_back("tool"), teachers_way));
    let first = match me.filter(|me| !me.clubs.is_empty() || !me.waiting.is_empty()) {
        Some(me) => list(me),
        None => html::p().class("purpose").children(PURPOSE).into(),
    };
    Ok((forgotten, first, ways_in, ways_back, invitation::arcade(server)).into())
}

fn list(Me { clubs, waiting, .. }: Me) -> View {
    let item = |(id, name, tag): (i64, String, Option<Text>)| {
        let tag = tag.map(|tag| View::from(ui::span("tag", tag)));
        let label = (html::bdi().children(name), " ", tag, icon::FORWARD);
        let link = ui::link("button", move || format!("club/?id={id}"), label);
        html::li().attr("data-club", id.to_string()).children(link).into()
    };
    let waiting = waiting.into_iter().map(|club| (club.id, club.name, Some(WAITING)));
    let clubs = clubs.into_iter().map(|club| (club.id, club.name, club.owner.then_some(OWNER)));
    let items: Vec<View> = waiting.chain(clubs).map(item).collect();
    let items = html::ul().class("clubs").children(items);
    ui::panel("card", MINE, items).into()
}

fn join() -> View {
    let (field, code) = form::code_field(CODE, "code");
    let go_on = move || {
        let typed = typed_code(&code.value());
        async move {
            // Asked here, so that a slip is mended where it was typed.
            let _: Invitation = Caller::default()
                .post("invitations/preview", &Coded { code: typed.clone() })
                .await?;
            links::go(&format!("club/#join={typed}"));
            Ok(())
        }
    };
    ui::panel("card", JOIN, form::form(field, (NEXT, "find-club"), go_on)).into()
}

/// From a whole link too.
fn typed_code(text: &str) -> String {
    let code = text.rsplit("join=").next().unwrap_or(text);
    code.chars().filter(char::is_ascii_alphanumeric).map(|key| key.to_ascii_uppercase()).collect()
}

fn make(is_new_player: bool) -> View {
    let (name_field, name) = form::field(CLUB_NAME, "club", "");
    let (nickname_field, nickname) = form::field(NICKNAME, "nickname", "");
    let make = move || {
        let founded = found(name.value(), is_new_player.then(|| nickname.value()));
        async { founded.await.map(|id| links::go(&format!("club/?id={id}"))) }
    };
    let fields = (name_field, is_new_player.then_some(nickname_field));
    ui::panel("card", MAKE, form::form(fields, (MAKE_IT, "make-club"), make)).into()
}
