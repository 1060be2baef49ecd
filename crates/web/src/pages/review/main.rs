//! The coach's review of a finished game. Each game words the coach's report as a lesson, and one
//! layout shows them all.

mod layout;

use oraksil_rules::Replay;
use oraksil_rules::link::LinkError;
use oraksil_web::browser::{self, address};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::coach::{self, Silence};
use oraksil_web::frame::{seen, setup_path, shell};
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::status;

const NO_REVIEW: Text = pixel!("복기할 수 없어요", "No review");
const NO_GAME: Text = Text::new(
    "링크에 복기할 판이 없어요. 한 판을 끝내고 결과에서 복기를 눌러 보세요.",
    "This link holds no game. Finish one, and choose Review on its result.",
);
const PLAY_IT: Text = Text::new("이 판 하러 가기", "Play this one");

fn main() {
    ui::start(|| {
        // Another replay is another page, though only the fragment differs.
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        browser::mount(".marquee .tools", ui::preferences::button("plain", View::new));
        match Replay::from_link(&address::fragment()) {
            Ok(replay) => browser::spawn(review(replay)),
            Err(LinkError::NotAReplay) => refuse(|| NO_GAME.into(), View::new()),
            Err(error) => keep_silent(Silence::Trouble(error.into()), None),
        }
    });
}

async fn review(replay: Replay) {
    // Not on the root, where the mark tells the loader that a game may be under way.
    if let Some(body) = browser::document().body() {
        browser::set_attribute(&body, "data-cabinet", Some(replay.setup.variant.game().name()));
    }
    browser::set_attribute(&browser::main(), "aria-busy", Some("true"));
    let report = coach::report(&replay).await;
    browser::set_attribute(&browser::main(), "aria-busy", None);
    match report {
        Ok(report) => {
            seen::note(&replay.setup, replay.setup.variant.dictionary());
            // Both last as long as the page.
            let (replay, report) = &*Box::leak(Box::new((replay, report)));
            shell::fill(layout::review(replay, move || games::lesson(replay, report)));
            status::announce(
                &browser::find(".summary").and_then(|line| line.text_content()).unwrap_or_default(),
            );
        }
        Err(silence) => keep_silent(silence, Some(&replay)),
    }
}

fn keep_silent(silence: Silence, replay: Option<&Replay>) {
    let way_on = match (silence, replay) {
        (Silence::Unfinished, Some(Replay { setup, .. })) => {
            let path = setup_path(Cabinet::of(setup.variant.game()), setup);
            ui::link("button primary", move || path.clone(), PLAY_IT).into()
        }
        _ if silence.may_pass() => {
            ui::button("button primary", site::RELOAD).on_click(address::reload).into()
        }
        _ => View::new(),
    };
    refuse(move || silence.message(), way_on);
}

fn refuse(message: impl Fn() -> String + 'static, way_on: View) {
    status::announce(&message());
    let parts = (
        html::h2().children(NO_REVIEW),
        html::p().children(ui::live(message)),
        way_on,
        ui::link("button", String::new, site::LOBBY),
    );
    shell::fill(ui::div("notice card", parts).into());
}
