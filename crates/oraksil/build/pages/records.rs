//! The records page, which its program fills from this device's storage.

use oraksil_web::text::Text;
use oraksil_web::text::site as texts;

use super::review::COACH;
use super::{Page, empty_body};

const DESCRIPTION: Text = Text::new(
    "최고 기록, 연속 기록과 지난 게임. 모두 이 기기에만 저장돼요.",
    "Your bests, streaks and past games, kept on this device.",
);

pub fn page() -> Page {
    Page {
        styles: vec!["panels", "records", "progress", "calendar"],
        program: Some("records"),
        has_dictionaries: true,
        assets: COACH.to_vec(),
        ..Page::in_folder("records", texts::RECORDS, DESCRIPTION, empty_body(texts::RECORDS))
    }
}
