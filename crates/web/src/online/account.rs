//! Making, renaming, moving and deleting the device's player.

use oraksil_protocol::{Arrival, Code, Coded, Me, Named, Pass, Server};

use super::api::{Caller, Result};
use super::roster::{self, Player};
use super::{form, handout, recovery, signing_in, switcher};
use crate::browser::{self, address};
use crate::prelude::*;
use crate::ui::{dialog, links, preferences};

pub const NICKNAME: Text = Text::new("별명", "Nickname");
pub const RENAME: Text = Text::new("이름 바꾸기", "Rename");
pub const NO_ACCOUNT: Text = Text::new(
    "이메일도 비밀번호도 필요 없어요. 별명은 순위에서 누구나 볼 수 있어요.",
    "No e-mail and no password. Anyone can see a nickname on the boards.",
);
const BEGIN: Text = Text::new("이 별명으로 하기", "Use this nickname");
const ADD: Text = Text::new("플레이어 추가", "Add a player");
const MOVE: Text = Text::new("다른 기기에서 쓰기", "Use on another device");
const MOVE_HOW: Text = Text::new(
    "다른 기기에서 이 링크를 열면 같은 플레이어가 돼요. 한 시간 안에 한 번만 쓸 수 있으니 남에게 주지 마세요.",
    "Open this on the other device, and it is the same player. It works once, within an hour. Give it to nobody else.",
);
const FORGET: Text = Text::new("이 기기에서 빼기", "Remove from this device");
const FORGET_MEANS: Text = Text::new(
    "순위와 클럽에는 그대로 남아요. 다른 기기에 옮겨 두지 않았고 복구 코드도 없다면 이 플레이어로 다시 들어올 수 없고, 만든 클럽도 관리할 수 없어요.",
    "Their results stay. Without another device or a recovery code, nobody can be them again or manage their clubs.",
);
const DELETE: Text = Text::new("플레이어 지우기", "Delete the player");
const DELETE_MEANS: Text = Text::new(
    "서버에 있는 이 플레이어의 결과와, 이 플레이어가 만든 클럽이 모두 지워져요. 되돌릴 수 없어요.",
    "All their results on the server go too, and every club that they own. This cannot be undone.",
);

/// Also takes up a name that was changed on another device.
pub async fn me() -> Result<Option<Me>> {
    let Some(player) = roster::current() else { return Ok(None) };
    let me: Me = Caller::current().get("me").await?;
    if me.name != player.name {
        roster::keep(&Player { name: me.name.clone(), ..player });
    }
    Ok(Some(me))
}

/// Asks for a nickname in a dialog.
pub fn ask_nickname(then: fn()) {
    dialog::open(switcher::TITLE, || {
        let (field, name) = form::field(NICKNAME, "nickname", "");
        let fields = (field, html::p().class("fine").children(NO_ACCOUNT));
        let sign_up = move || {
            let signed_up = signing_in::sign_up(name.value());
            async move { signed_up.await.map(|()| then()) }
        };
        form::form(fields, (BEGIN, "sign-up"), sign_up).into()
    });
    browser::focus("dialog:last-of-type input");
}

/// Puts the player and the settings on the marquee.
pub fn mount_tools() {
    let tools = (switcher::button("chip", manage), preferences::button("plain", View::new));
    browser::mount(".marquee .tools", tools.into());
}

fn manage(player: &Player) -> View {
    let (field, name) = form::field(NICKNAME, "nickname", &player.name);
    let rename = form::form(field, (RENAME, "rename"), move || rename(name.value()));
    let add = ui::button("button", ADD).attr("data-action", "add-player").on_click(|| {
        ask_nickname(|| browser::spawn(join_the_last_club()));
    });
    let transfer = form::button("button", (MOVE, "transfer"), offer_transfer);
    let recovery = form::button("button", (recovery::TITLE, "recovery"), recovery::offer);
    let part = |verb, action, consequence, is_deleted| {
        let player = player.clone();
        ui::button("tool", verb).attr("data-action", action).on_click(move || {
            let leaver = player.clone();
            form::confirm(verb, player.name.clone(), consequence, move || {
                leave(leaver.clone(), is_deleted)
            });
        })
    };
    let partings = (
        part(FORGET, "forget-player", FORGET_MEANS, false),
        part(DELETE, "delete-player", DELETE_MEANS, true),
    );
    (
        rename.class("inline"),
        ui::div("buttons", (add, transfer, recovery)),
        ui::div("grave-tools", partings),
    )
        .into()
}

/// A tablet's next pupil belongs in the club that its last one joined.
async fn join_the_last_club() {
    let Some(code) = roster::invitation() else { return address::reload() };
    match Caller::current().post("invitations/accept", &Coded { code }).await {
        Ok(Arrival { id, .. }) => links::replace(&format!("club/?id={id}")),
        Err(_) => links::replace("club/"),
    }
}

async fn rename(name: String) -> Result<()> {
    Caller::current().patch("me", &Named { name }).await?;
    me().await.map(|_| address::reload())
}

async fn offer_transfer() -> Result<()> {
    let server: Server = Caller::default().get("server").await?;
    let pass: Pass = Caller::current().ask("me/transfer").await?;
    let link = format!("{}club/#player={}", handout::roots(&server)[0], pass.code);
    handout::open(link, html::p().children(MOVE_HOW).into());
    Ok(())
}

async fn leave(player: Player, is_deleted: bool) -> Result<()> {
    if is_deleted {
        match Caller(Some(player.token.clone())).delete("me").await {
            Err(problem) if !problem.is(Code::NoPlayer) => return Err(problem),
            _ => {}
        }
    }
    roster::forget(&player);
    links::go("club/");
    Ok(())
}
