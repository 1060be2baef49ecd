//! The records page, which its program fills from this device's storage.

use super::{Page, empty_body};
use crate::cabinet::site as texts;
use crate::text::Text;

const DESCRIPTION: Text = Text::new(
    "최고 기록, 연속 기록과 지난 게임. 모두 이 기기에만 저장돼요.",
    "Your bests, streaks and past games, kept on this device.",
);

pub fn page() -> Page {
    Page {
        styles: vec!["panels", "records", "calendar"],
        program: Some("records"),
        ..Page::in_folder("records", texts::RECORDS, DESCRIPTION, empty_body(texts::RECORDS))
    }
}
