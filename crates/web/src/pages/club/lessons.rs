//! Lessons on a club's page: the one that is being held, and for the owner the earlier ones.

use oraksil_protocol::{LessonInfo, Lessons, NewLesson, OpenLesson};
use oraksil_web::browser::{self, address, store};
use oraksil_web::frame::room::lesson;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{form, handout};
use oraksil_web::prelude::*;
use oraksil_web::ui::{icon, links};

use crate::club::Club;
use crate::invitation::Door;
use crate::report;

const LESSON: Text = pixel!("수업", "Lesson");
const UNDER_WAY: Text = pixel!("수업 중이에요", "A lesson is on");
const PURPOSE: Text = Text::new(
    "큰 화면에 띄우고, 반 전체가 이번 주 낱말로 동시에 겨뤄요. 끝나면 많이 틀린 낱말을 알려 줘요.",
    "Put it on the big screen, and the whole class plays this week's words at once. You then see which were missed.",
);
const OPEN: Text = Text::new("수업 열기", "Open a lesson");
const TO_PROJECTOR: Text = Text::new("수업 화면으로", "To the lesson's screen");
const GO_IN: Text = Text::new("수업에 들어가기", "Go to the lesson");
pub const END: Text = Text::new("수업 마치기", "End the lesson");
const END_MEANS: Text = Text::new(
    "방이 닫혀요. 끝난 판의 결과는 수업 보고서에 남아요.",
    "Its room closes. The games that are over stay in its report.",
);
const EARLIER: Text = Text::new("수업 보고서", "Reports");
const AGAIN: Text = Text::new("다시 하기", "Run again");
const REPLACE_MEANS: Text =
    Text::new("지금 열려 있는 수업은 끝나요.", "The lesson that is on now ends.");
/// In the address: the lesson whose report is unfolded.
pub const PARAM: &str = "lesson";

fn screen(club: Club, door: Door) -> String {
    club.page(&format!("&view=lesson{}", door.query()))
}

/// `path` is within the club, and `new` is left out where that names an earlier lesson.
pub async fn open(club: Club, door: Door, path: String, new: Option<NewLesson>) -> Result<()> {
    let _: OpenLesson = Caller::current().post(&club.path(&path), &new).await?;
    links::go(&screen(club, door));
    Ok(())
}

/// It opens a lesson in one tap, but asks before it ends one that is on.
pub fn opener(
    (club, door): (Club, Door),
    (class, label, action): (&'static str, Text, &'static str),
    path: String,
    new: Option<NewLesson>,
) -> View {
    form::button(class, (label, action), move || {
        let (path, new) = (path.clone(), new.clone());
        async move {
            if club.lesson().is_none() {
                return open(club, door, path, new).await;
            }
            let open = move || open(club, door, path.clone(), new.clone());
            form::confirm(label, label.into(), REPLACE_MEANS, open);
            Ok(())
        }
    })
}

pub fn end(club: Club) {
    let Some(OpenLesson { id, title, .. }) = club.lesson() else { return };
    let end = move || async move {
        Caller::current().delete(&club.path(&format!("/lessons/{id}/room"))).await
    };
    form::confirm(END, title.unwrap_or_else(|| club.name()), END_MEANS, end);
}

/// `kept` gets the earlier lessons.
pub fn view(club: Club, door: Door, kept: Signal<Vec<LessonInfo>>) -> View {
    let code = ui::select(move || club.lesson().map(|lesson| lesson.code));
    let card = ui::dynamic(move || match (code.get_clone(), club.is_owner) {
        (Some(code), true) => untrack(|| under_way(club, door, &code)),
        (Some(code), false) => untrack(|| bring_in(club, code)),
        (None, true) => {
            let look = ("button primary big", OPEN, "open-lesson");
            let open = opener((club, door), look, "/lessons".into(), Some(NewLesson::default()));
            card(LESSON, (html::p().children(PURPOSE), open).into())
        }
        (None, false) => View::new(),
    });
    (card, club.is_owner.then(|| earlier(club, door, kept))).into()
}

fn card(title: Text, content: View) -> View {
    let head = ui::div("head", html::h2().children(title));
    html::section().class("card lesson").children((head, content)).into()
}

fn under_way(club: Club, door: Door, code: &str) -> View {
    let digits = handout::spaced(code);
    let state = ui::live(move || {
        let played = club.lesson().map_or(0, |lesson| lesson.played);
        tr!("방 코드 {digits} · 끝난 판 {played}", "Room {digits} · games played: {played}")
    });
    let screen = ui::link("button primary", move || screen(club, door), TO_PROJECTOR);
    let end =
        ui::button("button", END).attr("data-action", "end-lesson").on_click(move || end(club));
    let buttons = ui::div("buttons", (screen.attr("data-action", "lesson"), end));
    card(UNDER_WAY, (html::p().children(state), buttons).into())
}

/// Once for each lesson, so that a member can go Back to the club.
fn bring_in(club: Club, code: String) -> View {
    let (name, visit) = (format!("lesson {}", address::root_path()), format!("{code} {}", club.me));
    let path = move || format!("lesson/#{code}");
    if store::get(&name).as_ref() != Some(&visit) && store::try_set(&name, &visit) {
        links::go(&path());
    }
    let go_in = ui::link("button primary big", path, ui::labelled(icon::PLAY, GO_IN));
    card(UNDER_WAY, go_in.attr("data-action", "lesson").into())
}

fn earlier(club: Club, door: Door, all: Signal<Vec<LessonInfo>>) -> View {
    let reread = create_signal(());
    let held = ui::select(move || club.lesson());
    ui::effect(move || {
        held.track();
        reread.track();
        browser::spawn(async move {
            if let Ok(Lessons { lessons }) = Caller::current().get(&club.path("/lessons")).await {
                all.set(lessons);
            }
        });
    });
    let ids = move || all.with(|all| all.iter().map(|lesson| lesson.id).collect());
    let item = move |id| {
        let info = ui::select(move || all.with(|all| all.iter().find(|own| own.id == id).cloned()));
        folded(club, door, id, info, reread)
    };
    ui::when(
        move || all.with(|all| !all.is_empty()),
        move || ui::panel("card earlier reports", EARLIER, ui::keyed(ids, item)).into(),
    )
}

/// Its own title, or else its games. Tracked.
pub fn name(info: &LessonInfo) -> String {
    let mut games: Vec<_> =
        info.games.iter().filter_map(lesson::short_name).map(Text::get).collect();
    games.dedup();
    info.title.clone().unwrap_or_else(|| games.join(", "))
}

/// Its report is fetched when it is unfolded.
fn folded(
    club: Club,
    door: Door,
    id: i64,
    info: ReadSignal<Option<LessonInfo>>,
    reread: Signal<()>,
) -> View {
    let said = move |say: fn(Club, &LessonInfo) -> String| {
        ui::live(move || {
            info.with(|info| info.as_ref().map(|info| say(club, info))).unwrap_or_default()
        })
    };
    let name = html::bdi().children(said(|_, info| name(info)));
    let time = html::small().children(said(|club, info| club.clock.spell(info.began)));
    let is_open = create_signal(address::param(PARAM) == Some(id.to_string()));
    let mut details = html::details().bool_attr("open", is_open.get_untracked());
    let element = details.element();
    browser::listen(&element.clone(), "toggle", move |_: web_sys::Event| {
        is_open.set(element.has_attribute("open"));
    });
    let report =
        ui::when(move || is_open.get(), move || report::view(club, door, id, info, reread));
    let summary = html::summary().children(ui::span("", (name, time)));
    let again =
        opener((club, door), ("button", AGAIN, "again"), format!("/lessons/{id}/again"), None);
    ui::div("kept", (details.children((summary, ui::div("unfolded", report))), again))
        .attr("data-lesson", id.to_string())
        .into()
}
