//! The deck maker: from two columns of text to a link that plays them.

mod draft;
mod files;
mod handout;
mod messages;
mod offers;
mod ready;
mod rows;
mod sheets;
mod shelf;
mod ways_in;

use oraksil_rules::pairs::{DECK, Deck, sheet};
use oraksil_rules::{GameId, Variant, link};
use oraksil_web::browser::{self, address};
use oraksil_web::frame::{Help, shell};
use oraksil_web::games::pairs::CABINET;
use oraksil_web::online::made;
use oraksil_web::prelude::*;
use oraksil_web::ui::{icon, status};

use draft::Draft;
use shelf::Entries;

const TITLE: Text = pixel!("내 카드 만들기", "Make a deck");
const PURPOSE: Text = Text::new(
    "낱말과 뜻, 문제와 답으로 짝 찾기 게임을 만들어요. 가입할 필요 없이 링크 하나로 나눠요.",
    "Turn words and meanings, or questions and answers, into a game. One link shares it, with no sign-up.",
);
const STEPS: [Text; 3] = [
    Text::new("짝을 넣으세요", "Put in your pairs"),
    Text::new("링크를 나눠 주세요", "Hand out the link"),
    Text::new("이렇게 읽었어요", "How it was read"),
];
const HELP: [Text; 3] = [
    Text::new(
        "스프레드시트에서 두 열을 복사해 붙여 넣거나, 엑셀이나 CSV 파일을 고르세요.",
        "Paste two columns from a spreadsheet, or pick an Excel or CSV file.",
    ),
    Text::new(
        "한 줄이 한 쌍이에요. 200쌍까지, 카드 한 장에 80자까지 돼요.",
        "Each row is a pair: up to 200 of them, with up to 80 characters a card.",
    ),
    Text::new(
        "링크나 QR 코드를 나눠 주세요. 카드는 링크 안에 들어 있고, 서버에는 가지 않아요.",
        "Hand out the link or its QR code. The cards are inside the link, and go to no server.",
    ),
];

fn page(draft: Draft) -> View {
    let step = |class, title: Text, content: View| {
        html::section().class(class).children((html::h3().children(title), content))
    };
    let [enter, hand_out, check] = STEPS;
    let entries = Entries::load();
    let head = (html::h2().children(TITLE), shelf::shortcut(entries), html::p().children(PURPOSE));
    let head = ui::div("purpose", head);
    let keep = ui::when(move || draft.deck().is_ok(), move || shelf::keep(draft, entries));
    let outcome = (
        step("step card", hand_out, (handout::handout(draft), keep).into()),
        shelf::list(draft, entries),
        ready::ready(draft),
        ui::when(
            move || draft.sheet().is_ok(),
            move || step("step", check, rows::rows(draft)).into(),
        ),
    );
    ui::div(
        "maker",
        (head, step("step card", enter, ways_in::ways_in(draft)), ui::div("outcome", outcome)),
    )
    .into()
}

/// Two rows of a table, and the cards that one of them becomes.
fn example() -> View {
    let cells = ["사과", "apple", "배", "pear"].map(|cell| ui::span("", cell).into());
    let cards = (ui::span("slip", "사과"), ui::span("slip partner", "apple"));
    (ui::div("example-sheet", Vec::<View>::from(cells)), icon::FORWARD, cards).into()
}

/// Spoken when it changes, and not for every letter typed.
fn announce_outcome(draft: Draft) {
    let outcome = ui::select(move || messages::outcome(draft));
    ui::effect(move || outcome.with(|outcome| status::announce(outcome)));
}

/// One that a club's page has sent here.
fn take_a_deck_to_edit(draft: Draft) -> Option<()> {
    let link = made::take_to_edit(GameId::Pairs)?;
    let deck = Deck::from_bytes(&link::from_fragment(DECK.content?, &link)?.ok()?)?;
    draft.replace_titled(sheet::text_of_deck(&deck), made::title(&link).unwrap_or_default());
    Some(())
}

fn main() {
    ui::start(|| {
        // With a deck in its fragment, this same address is the game.
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        if let Ok(variant) = Variant::new(GameId::Pairs, DECK.name) {
            let help = |_: &Variant| Help { lines: HELP, picture: example(), keys: Vec::new() };
            shell::marquee(&CABINET, variant, help, View::new);
        }
        let mode = address::param("mode").and_then(|name| GameId::Pairs.rulebook().mode(&name));
        let draft = Draft::load(mode.unwrap_or(&DECK));
        take_a_deck_to_edit(draft);
        shell::fill_maker(&CABINET, page(draft));
        announce_outcome(draft);
    });
}
