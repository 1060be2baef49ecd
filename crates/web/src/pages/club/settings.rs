//! Who can join the club, and under what names.

use oraksil_protocol::{ClubDoor, ClubNames, SettingsChange};
use oraksil_web::browser;
use oraksil_web::online::api::Caller;
use oraksil_web::prelude::*;
use oraksil_web::text::Lang;
use oraksil_web::ui::{fields, settings, status};

use crate::club::Club;

const TITLE: Text = Text::new("들어오기와 이름", "Joining and names");
const DOOR: Text = Text::new("클럽 문", "The door");
const DOORS: [(ClubDoor, &str, Text, Text); 3] = [
    (
        ClubDoor::Open,
        "open",
        Text::new("열림", "Open"),
        Text::new(
            "초대 코드가 있으면 누구나 바로 들어와요.",
            "Anyone with the invitation comes straight in.",
        ),
    ),
    (
        ClubDoor::Approval,
        "approval",
        Text::new("승인 후", "Ask me"),
        Text::new(
            "새로 오는 사람은 내가 받아 줄 때까지 기다려요.",
            "Newcomers wait until you let them in.",
        ),
    ),
    (
        ClubDoor::Locked,
        "locked",
        Text::new("잠김", "Locked"),
        Text::new(
            "새로 들어올 수 없어요. 자리는 돌려줄 수 있어요.",
            "Nobody new can join. You can still give a seat back.",
        ),
    ),
];
const DEAL: Text = Text::new("이름 나눠 주기", "Deal names");
const DEAL_MEANS: Text = Text::new(
    "별명 대신 '씩씩한 수달' 같은 이름을 받아요.",
    "Members get names like Brave Otter in place of their own.",
);
const YOU_ARE: Text = Text::new("이 클럽에서 내 이름", "Your name in this club");

/// For the owner.
pub fn card(club: Club) -> View {
    ui::panel("card", TITLE, controls(club)).into()
}

/// Each shows what the server has, so a change that failed leaves it as it was.
pub fn controls(club: Club) -> View {
    let at = move || DOORS.iter().position(|door| door.0 == club.settings().door).unwrap_or(0);
    let labels =
        DOORS.map(|(_, mark, label, _)| ui::span("", label).attr("data-door", mark).into());
    let door = fields::choice(DOOR, labels.into(), at, move |at| {
        change(club, SettingsChange { door: Some(DOORS[at].0), names: None });
    });
    let means = html::p().class("fine").children(ui::live(move || DOORS[at()].3.into()));
    let deal = fields::switch(
        DEAL,
        Some(DEAL_MEANS),
        move || club.deals_names(),
        move |is_on| {
            let names = match (is_on, settings::lang()) {
                (false, _) => ClubNames::Own,
                (true, Lang::Ko) => ClubNames::Ko,
                (true, Lang::En) => ClubNames::En,
            };
            change(club, SettingsChange { door: None, names: Some(names) });
        },
    );
    let parts = (ui::div("door", (door, means)), ui::div("", deal).attr("data-deal-names", ""));
    ui::div("joining", parts).into()
}

fn change(club: Club, change: SettingsChange) {
    browser::spawn(async move {
        if let Err(problem) = Caller::current().patch(&club.path("/settings"), &change).await {
            status::say(&problem.message());
        }
    });
}

/// Tells a member the name that they were dealt, for as long as they have it.
pub fn name_tag(club: Club) -> View {
    let tag = move || {
        let own = move || club.members().into_iter().find(|member| member.id == club.me);
        let name = ui::live(move || own().map(|member| member.name).unwrap_or_default());
        let name = html::bdi().attr("data-dealt-name", "").children(name);
        html::p().class("name-tag").children((ui::span("", YOU_ARE), " ", name)).into()
    };
    ui::when(move || !club.is_owner && club.deals_names(), tag)
}
