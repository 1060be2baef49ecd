//! The pages of a room and of a match's replay. An export has them too, for playing computers.

use maud::html;
use oraksil_web::text::Text;
use oraksil_web::text::site as texts;

use super::{Page, both, marquee, status};

pub fn room() -> Page {
    let description = Text::new(
        "링크 하나로 친구와 다섯 게임을 같이 해요.",
        "One link, and you play any of the five games with a friend.",
    );
    Page {
        assets: vec!["alone.js", "recorder.js", "recorder.wasm"],
        ..page("room", texts::TOGETHER, description)
    }
}

/// It needs a server, so an export leaves it out.
pub fn lesson() -> Page {
    let description = Text::new("반 친구들과 같이 해요.", "Play with your class.");
    let mut page = page("lesson", texts::CLUB, description);
    page.styles.extend(["teams", "lesson"]);
    Page { assets: vec!["recorder.js", "recorder.wasm"], ..page }
}

pub fn replay() -> Page {
    page(
        "match",
        texts::MATCH,
        Text::new("모두의 판을 한 번에 다시 봐요.", "A match, with every seat on one timeline."),
    )
}

fn page(folder: &'static str, title: Text, description: Text) -> Page {
    let body = html! {
        (marquee(title))
        main {
            .content { p .loading { (both(Text::new("불러오는 중…", "Loading…"))) } }
            (status())
        }
    };
    Page {
        styles: vec!["later", "room"],
        program: Some(folder),
        has_dictionaries: true,
        has_boards: true,
        ..Page::in_folder(folder, title, description, body)
    }
}
