//! A deck's text, as large as its card can hold. Only the browser knows how it wraps.

use oraksil_web::browser;
use oraksil_web::prelude::*;
use web_sys::HtmlElement;

/// In pixels. Rather than go below this, a long word is broken.
const SMALLEST_UNBROKEN: i32 = 10;
/// A broken word stays small, so that it breaks as seldom as it can.
const LARGEST_BROKEN: i32 = 14;
const SMALLEST: i32 = 4;

pub fn fitted(class: &'static str, text: String) -> View {
    let is_picture = is_picture(&text);
    let mut words = ui::span("words", text).attr("dir", "auto").attr("translate", "no");
    let inner = words.element();
    let mut room = ui::span("room", words);
    let outer = room.element();
    ui::on_resize(&outer.clone(), move || fit(&inner, &outer, is_picture));
    ui::span(class, room).into()
}

/// One emoji, perhaps with the mark that asks for it in colour.
fn is_picture(text: &str) -> bool {
    let mut letters = text.chars().filter(|&letter| letter != '\u{fe0f}');
    matches!((letters.next(), letters.next()), (Some('\u{1f300}'..='\u{1faff}'), None))
}

fn fit(words: &HtmlElement, room: &HtmlElement, is_picture: bool) {
    let (width, height) = (room.client_width(), room.client_height());
    let fits_at = |size: i32| {
        let _ = words.style().set_property("font-size", &format!("{size}px"));
        words.scroll_width() <= width && words.offset_height() <= height
    };
    browser::set_attribute(words, "data-broken", None);
    let mut largest =
        if is_picture { height.min(width) * 3 / 4 } else { (height / 2).min(width / 4) };
    if !fits_at(SMALLEST_UNBROKEN) {
        browser::set_attribute(words, "data-broken", Some(""));
        largest = largest.min(LARGEST_BROKEN);
    }
    let sizes: Vec<_> = (SMALLEST..=largest).collect();
    let fitting = &sizes[..sizes.partition_point(|&size| fits_at(size))];
    fits_at(fitting.last().copied().unwrap_or(SMALLEST));
}
