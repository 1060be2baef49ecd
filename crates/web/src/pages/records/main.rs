//! The records page: what the finished games add up to, the games themselves, and the backup.

mod charts;
mod figures;
mod keep;
mod list;
mod matches;
mod mend;
mod overview;
mod progress;
mod selection;
mod transfer;
mod variant;

use oraksil_web::browser;
use oraksil_web::prelude::*;
use oraksil_web::records::archive::Fault;
use oraksil_web::records::present::Present;
use oraksil_web::ui::{format, panel, picker};

use progress::Ratings;
use selection::Selection;

const ALL: Text = Text::new("전체", "All");
const NOTHING_YET: Text = pixel!("아직 기록이 없어요", "No games yet");
const INVITATION: Text = Text::new(
    "한 판을 끝내면 여기에 남아요. 기록은 이 기기에만 저장돼요.",
    "Finish a game and it appears here. Records stay on this device.",
);
const PLAY: Text = Text::new("한 판 하러 가기", "Go and play");

/// What every part of the page is drawn from.
#[derive(Clone, Copy)]
pub struct Page {
    present: Present,
    selection: Selection,
    ratings: Ratings,
    /// How many damaged records the database holds apart.
    set_aside: Signal<u32>,
}

fn explain(fault: Fault) -> Text {
    match fault {
        Fault::Unavailable => Text::new(
            "이 브라우저에서는 저장 공간을 쓸 수 없어서 기록이 저장되지 않아요. 사이트 데이터를 허용하거나 사생활 보호 모드를 꺼 주세요.",
            "Records are not being saved: this browser denies storage. Allow site data, or leave private mode.",
        ),
        Fault::Full => Text::new(
            "저장 공간이 가득 차서 기록이 더 저장되지 않아요. 기기의 공간을 비워 주세요.",
            "No more records are being saved: storage is full. Free some space on this device.",
        ),
        Fault::Newer => Text::new(
            "더 새로운 버전의 오락실이 저장한 기록이에요. 페이지를 다시 불러와 주세요.",
            "A newer version of Oraksil saved these records. Load the page again.",
        ),
    }
}

fn tabs(selection: Selection) -> View {
    let all = ui::button("button", ALL)
        .state("aria-pressed", move || selection.game().is_none())
        .on_click(move || selection.choose_game(None));
    picker::games(
        all.into(),
        move || selection.game(),
        move |game| selection.choose_game(Some(game)),
    )
}

fn warnings(page: Page) -> View {
    let fault = page.present.contents().fault.map(|fault| String::from(explain(fault)));
    let count = page.set_aside.get();
    let s = format::plural(count);
    let damaged = (count > 0).then(|| {
        tr!(
            "손상된 기록 {count}개는 따로 치워 뒀어요. 나머지는 그대로예요.",
            "{count} damaged record{s} had to be set aside. The rest are as they were."
        )
    });
    let line = |text: String| html::p().class("warning").children(text).into();
    fault.into_iter().chain(damaged).map(line).collect::<Vec<View>>().into()
}

fn nothing_yet(selection: Selection) -> View {
    let path = move || selection.game().map(|game| format!("{}/", game.name())).unwrap_or_default();
    let play = ui::link("button primary", path, PLAY);
    panel("card nothing", NOTHING_YET, (html::p().children(INVITATION), play)).into()
}

fn records(page: Page) -> View {
    let Page { present, selection, .. } = page;
    let has_games = ui::select(move || {
        let (contents, game) = (present.contents(), selection.game());
        contents.ledger.records().iter().any(|one| game.is_none_or(|game| one.kind.game() == game))
    });
    ui::dynamic(move || match (has_games.get(), selection.game()) {
        (false, _) => nothing_yet(selection),
        (true, None) => untrack(|| (overview::view(page), list::view(page)).into()),
        (true, Some(game)) => untrack(|| (variant::view(page, game), list::view(page)).into()),
    })
}

fn content(page: Page) -> View {
    mend::audit_soon(page);
    let panels = ui::div("panels", (records(page), matches::view(page.selection)))
        .live_attr("data-cabinet", move || page.selection.game().map(|game| game.name().into()));
    let warnings = ui::div("warnings", ui::dynamic(move || warnings(page))).attr("role", "alert");
    let records = (tabs(page.selection), warnings, panels);
    // A link to it cannot scroll there, because the list above it grows as its games are read.
    if browser::address::fragment() == "#keep" {
        (keep::view(page), records).into()
    } else {
        (records, keep::view(page)).into()
    }
}

fn main() {
    ui::start(|| {
        let present = Present::follow();
        let page = Page {
            present,
            selection: Selection::new(present),
            ratings: Ratings::new(),
            set_aside: create_signal(0),
        };
        browser::mount(".marquee .tools", ui::preferences::button("plain", View::new));
        browser::mount("main .content", ui::when(move || present.is_read(), move || content(page)));
    });
}
