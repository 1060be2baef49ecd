//! The page of the coach's review, for every game.

use maud::html;
use oraksil_web::text::Text;
use oraksil_web::text::site as texts;

use super::{Page, both, marquee, status};

/// The worker and its program.
pub const COACH: &[&str] = &["worker.js", "coach.js", "coach.wasm"];
/// The program that asks the worker on a game's page.
pub const HINTS: &[&str] = &["hint.js", "hint.wasm", "hint.css"];

const DESCRIPTION: Text =
    Text::new("코치와 함께 한 수씩 돌아봐요", "A game, move by move, with the coach");
const THINKING: Text =
    Text::new("코치가 판을 살펴보고 있어요…", "The coach is going over the game…");

pub fn page() -> Page {
    let body = html! {
        (marquee(texts::REVIEW))
        main {
            .content { .thinking.notice.card {
                .bars aria-hidden="true" { @for _ in 0..5 { i {} } }
                p { (both(THINKING)) }
            } }
            (status())
        }
    };
    Page {
        styles: vec!["review"],
        program: Some("review"),
        has_dictionaries: true,
        assets: COACH.to_vec(),
        ..Page::in_folder("review", texts::REVIEW, DESCRIPTION, body)
    }
}
