//! Handing text to a friend: by the share sheet, else the clipboard, else a box to copy it from.
//! Plain HTTP has neither of the first two.

use wasm_bindgen::JsCast;
use web_sys::{DomException, HtmlTextAreaElement, ShareData};

use super::{dialog, status};
use crate::browser::{self, window};
use crate::prelude::*;

const COPIED: Text = Text::new("복사했어요. 붙여 넣어 보내세요.", "Copied. Paste it anywhere.");
const COPY: Text = pixel!("복사하기", "Copy this");
const COPY_BY_HAND: Text =
    Text::new("아래 글을 복사해서 보내세요.", "Copy the text below and send it.");

pub fn share(text: String) {
    if !browser::has(&window().navigator(), "share") {
        return copy(text);
    }
    let data = ShareData::new();
    data.set_text(&text);
    let has_failed = sheet_fails(&data);
    browser::spawn(async move {
        if has_failed.await {
            copy(text);
        }
    });
}

/// Opens the share sheet at once, while the tap still counts.
pub(super) fn sheet_fails(data: &ShareData) -> impl Future<Output = bool> + use<> {
    let shared = browser::settle(window().navigator().share_with_data(data));
    // An abort is the person closing the sheet.
    async {
        shared
            .await
            .is_err_and(|error| error.unchecked_ref::<DomException>().name() != "AbortError")
    }
}

pub fn copy(text: String) {
    let navigator = window().navigator();
    let written =
        browser::has(&navigator, "clipboard").then(|| navigator.clipboard().write_text(&text));
    browser::spawn(async move {
        let copied = match written {
            Some(written) => browser::settle(written).await.is_ok(),
            None => false,
        };
        if copied { status::say(COPIED.get()) } else { offer(text) }
    });
}

fn offer(text: String) {
    let mut field =
        html::textarea().bool_attr("readonly", true).attr("rows", "8").attr("aria-label", COPY);
    let element: HtmlTextAreaElement = field.element().unchecked_into();
    element.set_value(&text);
    dialog::open(COPY, || (html::p().children(COPY_BY_HAND), field).into());
    let _ = element.focus();
    element.select();
}
