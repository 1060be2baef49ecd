//! The ways out: play, copy, share, and a QR code for a class to scan.

use oraksil_rules::pairs::sheet::SheetError;
use oraksil_web::browser::{self, address, store};
use oraksil_web::games::pairs::CABINET;
use oraksil_web::games::pairs::shelf::Shelved;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{dialog, icon, qr, share};

use crate::draft::{Draft, Problem};
use crate::{messages, offers, sheets};

const PLAY: Text = Text::new("이 카드로 하기", "Play this deck");
const SHARE: Text = Text::new("공유", "Share");
const CODE: Text = Text::new("이 카드의 QR 코드", "The deck's QR code");
const ENLARGE: Text = Text::new("크게 보기", "Show it large");
const TOO_LONG: Text = Text::new(
    "카드가 많아서 QR 코드에는 담을 수 없어요. 링크를 보내거나, 카드를 둘로 나눠 주세요.",
    "This deck is too long for a QR code. Send its link, or split it in two.",
);
const ONLY_HERE: Text = Text::new(
    "이 링크는 이 컴퓨터에서만 열려요. 다른 기기에 나눠 주려면 오락실을 네트워크 주소로 열어 주세요.",
    "This link opens only on this computer. For other devices, open the arcade by its network address.",
);

/// Brings it into sight, once a deck from further down the page has become the draft.
pub fn show() {
    browser::find(".outcome").inspect(|outcome| outcome.scroll_into_view());
}

pub fn handout(draft: Draft) -> View {
    let path = ui::select(move || draft.path());
    ui::effect(move || {
        // A club or a room takes it from here, and is glad even of a suggested title.
        if let Some(path) = draft.titled().map(|deck| deck.path(draft.mode.name)) {
            CABINET.last_made().map(|name| store::try_set(&name, &path));
        }
    });
    let tone = move || match draft.deck() {
        Ok(_) => Some("ready".into()),
        Err(Problem::Sheet(SheetError::Empty) | Problem::Opening | Problem::WhichSheet) => None,
        Err(_) => Some("problem".into()),
    };
    let outcome = html::p().id("deck-outcome").live_attr("data-outcome", tone);
    let ways = move || ways(draft, move || path.get_clone().unwrap_or_default());
    (
        outcome.children(ui::live(move || messages::outcome(draft))),
        sheets::sheets(draft),
        offers::offers(draft),
        ui::when(move || path.with(Option::is_some), ways),
    )
        .into()
}

fn ways(draft: Draft, path: impl Fn() -> String + Copy + 'static) -> View {
    let link = move || address::absolute(&path());
    let play = ui::link("button primary big", path, ui::labelled(icon::PLAY, PLAY));
    let copy = ui::button("button", ui::labelled(icon::LINK, site::COPY_LINK))
        .attr("data-action", "copy")
        .on_click(move || share::copy(link()));
    let share = ui::button("button", ui::labelled(icon::SHARE, SHARE))
        .attr("data-action", "share")
        .on_click(move || share::share(link()));
    let buttons = ui::div("buttons", (play.attr("data-deck-link", ""), copy, share));
    let warning =
        address::is_loopback().then(|| View::from(html::p().class("fine").children(ONLY_HERE)));
    let code = ui::dynamic(move || {
        // The cards matter more than their title, if a code cannot hold both.
        let untitled = || Some(Shelved::new(&draft.deck().ok()?, "").path(draft.mode.name));
        let code = code(link()).or_else(|| code(address::absolute(&untitled()?)));
        code.unwrap_or_else(|| html::p().class("fine").children(TOO_LONG).into())
    });
    (ui::div("handout", (buttons, code)), warning).into()
}

fn code(link: String) -> Option<View> {
    let button = ui::button("thumbnail", (qr::svg(&link, CODE)?, ui::span("", ENLARGE)))
        .attr("data-action", "qr")
        .attr("aria-haspopup", "dialog");
    Some(button.on_click(move || project(&link)).into())
}

fn project(link: &str) {
    dialog::open(site::SCAN, || qr::svg(link, CODE).into());
    if let Some(dialog) = browser::find("dialog[open]") {
        dialog.set_class_name("projected");
    }
}
