//! The pages that need a server, which an export leaves out.

use oraksil_web::text::Text;
use oraksil_web::text::site as texts;

use super::{Page, empty_body};

pub fn club() -> Page {
    let description = Text::new(
        "반 친구, 동료와 같은 판으로 겨뤄요. 별명만 있으면 돼요.",
        "Play the same game against your class or your office. All it takes is a nickname.",
    );
    let mut page = page("club", texts::CLUB, description);
    // For a lesson's projector: its confetti and its teams.
    page.styles.splice(..0, ["later", "teams"]);
    page
}

pub fn boards() -> Page {
    let description = Text::new(
        "오늘, 이번 주, 역대 최고 기록과 그 판의 다시 보기",
        "The best of today, this week and all time, each with its replay",
    );
    page("boards", texts::BOARDS, description)
}

fn page(name: &'static str, title: Text, description: Text) -> Page {
    Page {
        styles: vec!["panels", "online", name],
        program: Some(name),
        ..Page::in_folder(name, title, description, empty_body(title))
    }
}
