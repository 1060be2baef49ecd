//! The ways in: typing, pasting, and picking or dropping a file.

use oraksil_web::browser::{self, document};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlInputElement, HtmlTextAreaElement};

use crate::draft::{Draft, is_bulky};

const HOW: Text = Text::new(
    "엑셀이나 구글 시트에서 두 열을 복사해 붙여 넣으세요. 한 줄에 한 짝씩 쉼표로 나눠 써도 되고, Anki나 Quizlet에서 내보낸 글도 돼요.",
    "Paste two columns from a spreadsheet or an export of Anki or Quizlet, or type one pair a line with a comma between.",
);
const PLACEHOLDER: Text =
    Text::new("사과, apple\n배, pear\n포도, grape", "cat, chat\ndog, chien\nbird, oiseau");
const EXAMPLE: Text = Text::new(
    "낱말, 뜻\n사과, apple\n포도, grape\n딸기, strawberry\n수박, watermelon\n복숭아, peach\n귤, tangerine",
    "Country, Capital\nKorea, Seoul\nKenya, Nairobi\nPeru, Lima\nNorway, Oslo\nEgypt, Cairo\nCanada, Ottawa",
);
const NOT_SHOWN: Text =
    Text::new("글이 너무 길어서 여기에는 보여 주지 않아요.", "The text is too long to show here.");
const PICK: Text = Text::new("파일 고르기", "Pick a file");
const FILES: Text = Text::new(
    "엑셀(.xlsx), CSV, TXT 파일을 여기에 끌어다 놓아도 돼요.",
    "You can also drop an Excel (.xlsx), CSV or text file here.",
);
const TRY: Text = Text::new("예시 넣어 보기", "Try an example");
const CLEAR: Text = Text::new("지우기", "Clear");
const UNDO: Text = Text::new("되돌리기", "Undo");
const FILE: Icon = Icon("M6 3h8l5 5v13H6zM13 3v6h6");

pub fn ways_in(draft: Draft) -> View {
    let label = html::label().attr("for", "deck-text").children(HOW);
    // One button, so that the focus stays where it is.
    let fill_name = ui::live(move || if draft.is_empty() { TRY } else { CLEAR }.into());
    let fill = ui::button("button", fill_name)
        .live_attr("data-action", move || {
            Some(if draft.is_empty() { "example" } else { "clear" }.into())
        })
        .on_click(move || {
            draft.replace(if draft.is_empty() { EXAMPLE.into() } else { String::new() })
        });
    let undo = ui::button("button", ui::labelled(icon::RESTART, UNDO))
        .attr("data-action", "undo")
        .flag("hidden", move || !draft.can_undo())
        .on_click(move || {
            draft.undo();
            browser::focus("[data-deck]");
        });
    let buttons = ui::div("buttons", (picker(draft), fill, undo));
    (label, text_box(draft), buttons, html::p().class("fine drop-hint").children(FILES)).into()
}

fn text_box(draft: Draft) -> View {
    let is_dragging = take_drops(draft);
    let mut text_box = html::textarea()
        .id("deck-text")
        .attr("data-deck", "")
        .live_attr("placeholder", move || {
            Some(if draft.is_empty() { PLACEHOLDER } else { NOT_SHOWN }.into())
        })
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .attr("aria-describedby", "deck-outcome")
        .flag("data-dragging", move || is_dragging.get());
    let element: HtmlTextAreaElement = text_box.element().unchecked_into();
    let edited = element.clone();
    browser::listen(&element, "input", move |_: Event| draft.edit(edited.value()));
    browser::listen(&element, "paste", move |paste: ClipboardEvent| screen_paste(draft, &paste));
    ui::effect(move || {
        // Writing what is there already would break off a Korean syllable that is being composed.
        let text = draft.text();
        if element.value() != text {
            element.set_value(if is_bulky(&text) { "" } else { &text });
        }
    });
    text_box.into()
}

/// Cells from a spreadsheet come with a picture of themselves, so text goes before a file.
fn screen_paste(draft: Draft, paste: &ClipboardEvent) {
    let Some(clipboard) = paste.clipboard_data() else { return };
    let text = clipboard.get_data("text/plain").unwrap_or_default();
    match clipboard.files().and_then(|files| files.get(0)) {
        Some(file) if text.is_empty() => draft.open(file),
        _ if is_bulky(&text) => draft.replace(text),
        _ => return,
    }
    paste.prevent_default();
}

/// It takes any file: one that a filter hid could not be told what to do instead.
fn picker(draft: Draft) -> View {
    let mut input = html::input().r#type("file").class("unseen").attr("data-deck-file", "");
    let element: HtmlInputElement = input.element().unchecked_into();
    browser::listen(&element.clone(), "change", move |_: Event| {
        if let Some(file) = element.files().and_then(|files| files.get(0)) {
            draft.open(file);
        }
        // So that the same file can be picked again once it is mended.
        element.set_value("");
    });
    html::label().class("button picker").children((input, ui::labelled(FILE, PICK))).into()
}

/// Anywhere on the page, or a near miss would open the file in its place. Tells whether one is
/// being held over it.
fn take_drops(draft: Draft) -> Signal<bool> {
    let is_dragging = create_signal(false);
    browser::listen(&document(), "dragover", move |drag: DragEvent| {
        if drag.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            drag.prevent_default();
            is_dragging.set(true);
        }
    });
    browser::listen(&document(), "dragleave", move |_: Event| is_dragging.set(false));
    browser::listen(&document(), "drop", move |drop: DragEvent| {
        is_dragging.set(false);
        if let Some(file) = drop.data_transfer().and_then(|data| data.files()?.get(0)) {
            drop.prevent_default();
            draft.open(file);
        }
    });
    is_dragging
}
