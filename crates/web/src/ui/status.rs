//! The page's one live region: the latest message, which a screen reader speaks once.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::browser::{self, document};
use crate::text::Text;

const UNSAVED: Text = Text::new(
    "저장 공간을 쓸 수 없어서 아무것도 저장되지 않아요. 게임은 그대로 할 수 있어요.",
    "Nothing is being saved: storage is denied or full. You can still play.",
);

/// Shows a message for a few seconds, and has it spoken.
pub fn say(message: &str) {
    tell(message, "toast");
}

/// Has a message spoken that others can already see on the board.
pub fn announce(message: &str) {
    tell(message, "unseen");
}

/// Has the latest message spoken although another is about to take its place.
pub fn set_aside() {
    if let (Some(latest), Some(aside)) =
        (browser::find("[role=status]"), browser::find(".aside-status"))
    {
        aside.set_text_content(latest.text_content().as_deref());
    }
}

/// Has something spoken that is not about the player's own move, and must not take its place.
pub fn mention(message: &str) {
    browser::find(".aside-status")
        .inspect(|aside| aside.replace_children_with_node_1(&message_line(message, "")));
}

pub fn clear() {
    tell("", "unseen");
}

/// For a new game, of which nothing that was said of the last is true.
pub fn clear_all() {
    clear();
    set_aside();
}

/// Says, once for the page, that storage is denied or full. It has a line of its own, so that the
/// game's next message does not sweep it away.
pub fn warn_unsaved() {
    if let Some(line) = browser::find(".unsaved:empty") {
        line.append_with_node_1(&message_line(UNSAVED.get(), "toast")).ok();
    }
}

fn message_line(message: &str, class: &'static str) -> HtmlElement {
    let line: HtmlElement = document().create_element("span").unwrap_throw().unchecked_into();
    line.set_class_name(class);
    line.set_text_content(Some(message));
    line
}

/// Each message is a new element, so that one that repeats is shown and spoken again.
fn tell(message: &str, class: &'static str) {
    if let Some(region) = browser::find("[role=status]") {
        region.replace_children_with_node_1(&message_line(message, class));
    }
}
