//! Handing over a file: as a download, or else by the share sheet or the clipboard. A browser inside
//! a messenger may drop a download, and the page is never told.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::{Blob, File, FilePropertyBag, ShareData, Url};

use super::{dialog, share};
use crate::browser::{self, window};
use crate::prelude::*;

/// What browsers inside other apps add to their names. The first is in any Android web view's.
const IN_APP: [&str; 6] = ["; wv)", "KAKAOTALK", "NAVER(inapp", " Line/", "Instagram", "FBAN/"];
const MOST_COPIED_MB: u32 = 5;

const TITLE: Text = pixel!("파일 보내기", "Send the file");
const ABOUT: Text = Text::new(
    "메신저 안의 브라우저는 파일을 내려받지 못할 수 있어요. 그럴 때는 내용을 복사해서 메모장 같은 곳에 붙여 넣으세요.",
    "A browser inside a messenger may not download files. You can copy the text instead, and paste it into a note.",
);
const ABOUT_NO_TEXT: Text = Text::new(
    "메신저 안의 브라우저는 파일을 내려받지 못할 수 있어요. 그럴 때는 CSV로 받아 보세요.",
    "A browser inside a messenger may not download files. If so, try the CSV.",
);
const SHARE: Text = Text::new("파일 공유", "Share the file");
const COPY: Text = Text::new("내용 복사", "Copy its text");
const DOWNLOAD: Text = Text::new("내려받기", "Download");
const NOT_SHARED: Text = Text::new(
    "파일을 공유하지 못했어요. 다른 방법을 써 보세요.",
    "The file could not be shared. Try another way.",
);

/// Has the browser save a file. Inside another app it offers the other ways too.
pub fn download(name: &str, file: &Blob) -> Result<(), JsValue> {
    let agent = window().navigator().user_agent().unwrap_or_default();
    if IN_APP.iter().any(|mark| agent.contains(mark)) {
        return offer_file(name, file);
    }
    save_link(name, &Url::create_object_url_with_blob(file)?).element().click();
    Ok(())
}

/// Opens a dialog with every way that this browser has to take a file.
pub fn offer_file(name: &str, file: &Blob) -> Result<(), JsValue> {
    let (url, data) = (Url::create_object_url_with_blob(file)?, shareable(name, file)?);
    let (name, file) = (name.to_owned(), file.clone());
    let is_text = file.type_().starts_with("text/");
    // The text is read before its button is pressed: Safari lets only a fresh tap copy.
    browser::spawn(async move {
        let text = match is_text && file.size() <= f64::from(MOST_COPIED_MB) * 1e6 {
            true => browser::settle(file.text()).await.ok().and_then(|text| text.as_string()),
            false => None,
        };
        dialog::open(TITLE, || ways(&name, &url, data, is_text.then_some(text)));
    });
    Ok(())
}

/// `text` is `Some(None)` for a text that is too long to copy.
fn ways(name: &str, url: &str, data: Option<ShareData>, text: Option<Option<String>>) -> View {
    // A modal dialog covers the page's own line for messages.
    let mut trouble = html::p().attr("role", "alert");
    let line = trouble.element();
    let share = data.map(|data| {
        let share = move || {
            let (has_failed, line) = (share::sheet_fails(&data), line.clone());
            browser::spawn(async move {
                line.set_text_content(has_failed.await.then(|| NOT_SHARED.get()));
            });
        };
        View::from(ui::button("button", SHARE).attr("data-action", "share-file").on_click(share))
    });
    let about = match text {
        None => ABOUT_NO_TEXT.into(),
        Some(Some(_)) => ABOUT.into(),
        Some(None) => tr!(
            "메신저 안의 브라우저는 파일을 내려받지 못할 수 있어요. {MOST_COPIED_MB} MB가 넘는 파일은 복사할 수 없어요.",
            "A browser inside a messenger may not download files, and one of over {MOST_COPIED_MB} MB cannot be copied."
        ),
    };
    let copy = text.flatten().map(|text| {
        let copy = move || {
            dialog::close();
            share::copy(text.clone());
        };
        View::from(ui::button("button", COPY).attr("data-action", "copy").on_click(copy))
    });
    let save = save_link(name, url).class("button").attr("data-action", "download");
    let name = html::p().children(html::b().children(name.to_owned()));
    let buttons = ui::div("buttons", (share, copy, save.children(DOWNLOAD)));
    (name, html::p().children(about), buttons, trouble).into()
}

/// `url` is never revoked: nothing tells when it is done with.
fn save_link(name: &str, url: &str) -> html::HtmlA {
    html::a().attr("href", url.to_owned()).attr("download", name.to_owned())
}

/// `None` where the share sheet takes no such file.
fn shareable(name: &str, file: &Blob) -> Result<Option<ShareData>, JsValue> {
    // Chromium shares only the types on its list, and none of those has a parameter.
    let options = FilePropertyBag::new();
    options.set_type(file.type_().split(';').next().unwrap_or_default());
    let file = File::new_with_blob_sequence_and_options(&Array::of1(file), name, &options)?;
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&Array::of1(&file));
    Ok((browser::has(&navigator, "canShare") && navigator.can_share_with_data(&data))
        .then_some(data))
}
