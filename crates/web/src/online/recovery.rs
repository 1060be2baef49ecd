//! The code that brings a player back to a browser that has forgotten them.

use oraksil_protocol::{Coded, Me};

use super::api::{Caller, Result};
use super::{form, signing_in};
use crate::browser::{self, address, message};
use crate::prelude::*;
use crate::ui::{dialog, share};

pub const TITLE: Text = pixel!("복구 코드", "Recovery code");
pub const MAKE: Text = Text::new("복구 코드 받기", "Get a recovery code");
const PURPOSE: Text = Text::new(
    "브라우저 데이터가 지워지거나 기기를 잃어버려도, 복구 코드가 있으면 이 플레이어와 클럽을 되찾아요.",
    "If this browser is wiped or the device is lost, a recovery code brings back this player and their clubs.",
);
const REPLACES: Text = Text::new(
    "전에 받은 코드가 있어요. 새로 받으면 그 코드는 더 쓸 수 없어요.",
    "You have one already. Getting a new one stops the old one from working.",
);
const KEEP_IT: Text = Text::new(
    "이 코드는 다시 볼 수 없으니 지금 적어 두세요. 코드를 아는 사람은 누구나 이 플레이어가 될 수 있으니 남에게 보여 주지 마세요.",
    "Write it down now: it is not shown again. Anyone who has it can be this player, so show it to nobody.",
);
const USE_IT: Text = Text::new(
    "나중에 클럽 페이지에서 '복구 코드로 돌아오기'를 누르고 넣으면 돼요. 여러 번 쓸 수 있어요.",
    "To use it, press “Come back with a recovery code” on the club page. It works more than once.",
);
const COPY: Text = Text::new("코드 복사", "Copy the code");
const KEPT: Text = Text::new("적어 뒀어요", "I have kept it");
const COME_BACK: Text = Text::new("복구 코드로 돌아오기", "Come back with a recovery code");
const TYPE_IT: Text = Text::new("적어 둔 코드 20자", "The 20 characters that you kept");
const ENTER: Text = Text::new("돌아오기", "Come back");

message::notice! {
    /// This page has made a code.
    Made = "recoverycode"
}

/// Says what the code is for, and what becomes of an earlier one, before one is made.
pub async fn offer() -> Result<()> {
    let Me { recovery: has_one, .. } = Caller::current().get("me").await?;
    dialog::open(TITLE, || {
        let replaces = has_one.then(|| View::from(html::p().class("warning").children(REPLACES)));
        form::form((html::p().children(PURPOSE), replaces), (MAKE, "make-recovery"), make).into()
    });
    Ok(())
}

pub fn on_made(made: impl Fn() + 'static) {
    message::listen(move |Made| made());
}

/// Makes a code, and shows it in place of any other dialog.
async fn make() -> Result<()> {
    let Coded { code } = Caller::current().ask("me/recovery").await?;
    let letters: Vec<char> = code.chars().collect();
    let code = letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join(" ");
    message::send(&Made);
    dialog::close_all();
    dialog::open(TITLE, || {
        let written = html::p().class("code recovery").attr("data-recovery", "");
        let written = written.attr("translate", "no").children(code.clone());
        let copy = ui::button("button", COPY).on_click(move || share::copy(code.clone()));
        let kept = ui::button("button primary", KEPT).attr("data-action", "kept");
        let buttons = ui::div("buttons", (copy, kept.on_click(dialog::close_all)));
        let later = html::p().class("fine").children(USE_IT);
        (html::p().children(KEEP_IT), written, later, buttons).into()
    });
    Ok(())
}

/// For a page that may be missing its player. It is loaded again once they are back.
pub fn way_back(class: &'static str) -> View {
    let ask = || {
        dialog::open(TITLE, || {
            let (field, code) = form::code_field(TYPE_IT, "recovery");
            let come_back = move || {
                let recovered = signing_in::recover(code.value());
                async { recovered.await.map(|()| address::reload()) }
            };
            form::form(field, (ENTER, "recover"), come_back).into()
        });
        browser::focus("dialog:last-of-type input");
    };
    let button = ui::button(class, COME_BACK).attr("data-action", "come-back");
    button.attr("aria-haspopup", "dialog").on_click(ask).into()
}
