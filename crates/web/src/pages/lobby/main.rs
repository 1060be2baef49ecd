//! What the lobby's HTML cannot say by itself.

mod today;
mod turns;
mod unfinished;

use oraksil_rules::GameId;
use oraksil_web::browser::{self, address};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::{ranked, roster, switcher};
use oraksil_web::prelude::*;
use oraksil_web::records::Ledger;
use oraksil_web::records::device::{self, Place};
use oraksil_web::records::present::Present;
use oraksil_web::text::{Lang, site};
use oraksil_web::ui::{format, links, settings};

const IN_KAKAOTALK: Text =
    Text::new("카카오톡 안에서는 기록이 따로 남아요.", "KakaoTalk keeps your records apart.");
const IN_SAFARI: Text = Text::new(
    "Safari는 일주일 동안 들르지 않으면 기록을 지워요.",
    "Safari clears your records after a week away.",
);
const NO_OFFLINE: Text = Text::new(
    "이 주소와 브라우저에서는 오프라인용으로 저장할 수 없어요. 연결되어 있으면 그대로 할 수 있어요.",
    "At this address, this browser cannot keep the games for offline play. They work while connected.",
);
const KEEP_THEM: Text = Text::new("기록 지키기", "How to keep them");

fn tools() -> View {
    let other = || if settings::lang() == Lang::Ko { Lang::En } else { Lang::Ko };
    let language = ui::button("button", ui::live(move || site::LANGUAGE.of(other()).into()))
        .live_attr("lang", move || Some(other().code().into()))
        .attr("data-action", "language")
        .on_click(move || settings::set_lang(other()));
    (language, ui::preferences::button("button square", View::new)).into()
}

/// The best of the variant that Start opens, or else of the one that was played last.
fn best(ledger: &Ledger, game: GameId) -> Option<String> {
    let cabinet = Cabinet::of(game);
    let usual = cabinet.usual(settings::lang()).key();
    let own = ledger.records().iter().rev().filter(|one| one.kind.game() == game);
    let mut ranked = own.filter(|one| one.rank().is_some());
    let kind = &ranked.clone().find(|one| one.kind.ranked == usual).or_else(|| ranked.next())?.kind;
    let best = ledger.bests().find(|best| best.kind.ranked == kind.ranked)?;
    let score = format::score(kind.measure()?, best.summary.score?);
    let mode = cabinet.variant_name(&kind.variant, settings::lang());
    Some(tr!("최고 {score} ({mode})", "Best {score} ({mode})"))
}

fn under_cabinet(present: Present, game: GameId) -> String {
    let ledger = &present.contents().ledger;
    let days = ledger.daily_streak(Some(game), present.today()).current;
    let parts = [best(ledger, game), (days > 1).then(|| format::days_in_a_row(days))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Safari's is for those who have something to lose.
fn advice(present: Present) -> View {
    let (message, way_out) = match Place::here() {
        Some(Place::KakaoTalk) => (IN_KAKAOTALK, Some(device::way_out(&today::path_here()))),
        Some(Place::Safari) if !present.contents().ledger.records().is_empty() => (IN_SAFARI, None),
        _ => return View::new(),
    };
    let more = ui::link("", || "records/#keep".into(), KEEP_THEM);
    (html::p().children((message, " ", more)), way_out).into()
}

/// The menu opens by itself. It closes on Escape, and is closed when the lobby comes Back.
fn close_menu_when_done() {
    let close =
        || browser::find(".menu[open]").inspect(|own| browser::set_attribute(own, "open", None));
    browser::listen(&browser::window(), "pagehide", move |_: web_sys::Event| _ = close());
    browser::listen(&browser::window(), "keydown", move |key: web_sys::KeyboardEvent| {
        if key.key() == "Escape" && !ui::dialog::is_open() && close().is_some() {
            browser::focus(".menu summary");
        }
    });
}

fn main() {
    ui::start(|| {
        // A replay's link that lost its path. Any game's page sends it on to the right one.
        if address::fragment().starts_with("#r=") {
            links::replace(&format!("{}/{}", GameId::ALL[0].name(), address::fragment()));
        }
        let present = Present::follow();
        browser::mount(".sign .tools", tools());
        if roster::all().len() > 1 {
            browser::mount(".sign .playing", switcher::button("button", |_| View::new()));
        }
        if !browser::has(&browser::window().navigator(), "serviceWorker") {
            browser::mount(".about .offline", NO_OFFLINE.into());
        }
        close_menu_when_done();
        ranked::send_waiting();
        browser::mount(".today", today::strip(present));
        unfinished::fill(present);
        turns::fill();
        browser::mount(".advice", ui::dynamic(move || advice(present)));
        for &game in GameId::ALL {
            let place = format!(".cabinet[data-cabinet={}] .best", game.name());
            browser::mount(&place, ui::live(move || under_cabinet(present, game)));
        }
    });
}
