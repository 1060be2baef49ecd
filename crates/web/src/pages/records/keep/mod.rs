//! Keeping the records: the backup, the code, and what this browser promises.

mod messages;

use js_sys::Array;
use oraksil_web::browser::{self, clock};
use oraksil_web::prelude::*;
use oraksil_web::records::backup;
use oraksil_web::records::device::{self, Place};
use oraksil_web::ui::{dialog, share, status};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, HtmlInputElement, HtmlTextAreaElement};

use crate::{Page, explain, figures, panel, transfer};
use messages::*;

#[derive(Clone, Copy)]
struct Keeper {
    page: Page,
    /// The percentage of an import that is under way.
    progress: Signal<Option<u64>>,
    /// How the last transfer ended. It stays, as it may be too long for a toast.
    report: Signal<String>,
}

impl Keeper {
    fn tell(self, report: String) {
        status::say(&report);
        self.report.set(report);
    }

    fn import(self, backup: Blob) {
        if self.progress.get().is_some() {
            return status::say(BUSY.get());
        }
        self.report.set(String::new());
        self.progress.set(Some(0));
        browser::spawn(async move {
            let merged =
                transfer::merge(self.page, &backup, |done| self.progress.set(Some(done))).await;
            self.page.present.read().await;
            self.progress.set(None);
            self.tell(merged.map_or_else(failure, |merged| success(&merged)));
            device::ask_once_to_keep().await;
        });
    }

    /// `hand_over` takes the backup's name and the backup.
    fn export(self, hand_over: fn(&str, &Blob) -> Result<(), JsValue>) {
        browser::spawn(async move {
            let name = format!("oraksil-{}.txt", clock::today());
            match transfer::write_file(self.page).await {
                Ok((pieces, count))
                    if blob(&pieces).and_then(|file| hand_over(&name, &file)).is_ok() =>
                {
                    let games = figures::games(count);
                    self.tell(tr!("{games}을 {name}에 담았어요.", "{name} holds {games}."));
                }
                Ok(_) => self.tell(NO_DOWNLOAD.into()),
                Err(fault) => self.tell(explain(fault).into()),
            }
        });
    }

    /// The code is made before its button is pressed: Safari lets only a fresh tap copy.
    fn show_code(self) {
        browser::spawn(async move {
            let code = match transfer::write_code(self.page).await {
                Ok((_, 0)) => return self.tell(NOTHING_TO_MOVE.into()),
                Ok((Some(code), _)) => code,
                Ok((None, count)) => return self.tell(too_many_for_a_code(count)),
                Err(fault) => return self.tell(explain(fault).into()),
            };
            dialog::open(CODE, || {
                let (field, element) = code_field();
                element.set_value(&code);
                let copy = ui::button("button primary", COPY).attr("data-action", "copy").on_click(
                    move || {
                        dialog::close();
                        share::copy(code.clone());
                    },
                );
                (html::p().children(CODE_OUT), field.bool_attr("readonly", true), copy).into()
            });
        });
    }

    fn take_code(self) {
        dialog::open(CODE, || {
            let (field, element) = code_field();
            let take = ui::button("button primary", TAKE).attr("data-action", "confirm").on_click(
                move || {
                    dialog::close();
                    match blob(&Array::of1(&backup::unwrap_code(&element.value()).into())) {
                        Ok(code) => self.import(code),
                        Err(_) => self.tell(failure(transfer::Failure::Unreadable)),
                    }
                },
            );
            (html::p().children(CODE_IN), field, take).into()
        });
        browser::focus("[data-code]");
    }

    fn file_picker(self) -> View {
        let mut input = html::input().r#type("file").class("unseen").attr("data-import", "");
        let element: HtmlInputElement = input.element().unchecked_into();
        browser::listen(&element.clone(), "change", move |_: Event| {
            element
                .files()
                .and_then(|files| files.get(0))
                .into_iter()
                .for_each(|file| self.import(file.into()));
            // So that the same file can be picked again.
            element.set_value("");
        });
        html::label().class("button").children((IMPORT, input)).into()
    }
}

fn code_field() -> (html::HtmlTextarea, HtmlTextAreaElement) {
    let mut field =
        html::textarea().attr("data-code", "").attr("rows", "5").attr("aria-label", CODE);
    let element = field.element().unchecked_into();
    (field.attr("spellcheck", "false").attr("autocapitalize", "off"), element)
}

fn blob(pieces: &Array) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/plain");
    Blob::new_with_str_sequence_and_options(pieces, &options)
}

fn promise() -> View {
    let is_kept = create_signal(None);
    browser::spawn(async move { is_kept.set(device::is_kept(false).await) });
    let ask = move || {
        browser::spawn(async move {
            is_kept.set(device::is_kept(true).await);
            status::say(if is_kept.get() == Some(true) { KEPT } else { DECLINED }.get());
        });
    };
    let words =
        ui::live(move || if is_kept.get() == Some(true) { KEPT } else { MAY_BE_CLEARED }.into());
    let button =
        move || ui::button("button", ASK).attr("data-action", "persist").on_click(ask).into();
    way(STORAGE, words, ui::when(move || is_kept.get() == Some(false), button))
}

fn way(name: Text, about: impl Into<View>, buttons: impl Into<View>) -> View {
    ui::div(
        "way",
        (html::h3().children(name), html::p().children(about), ui::div("buttons", buttons)),
    )
    .into()
}

pub fn view(page: Page) -> View {
    let keeper =
        Keeper { page, progress: create_signal(None), report: create_signal(String::new()) };
    let button = |name: Text, action, act: fn(Keeper)| {
        ui::button("button", name).attr("data-action", action).on_click(move || act(keeper))
    };
    let advice = Place::here().map(|place| {
        let way_out = (place == Place::KakaoTalk).then(|| device::way_out("records/#keep"));
        View::from(ui::div("warning", (html::p().children(place.advice()), way_out)))
    });
    let file = (
        button(EXPORT, "export", |keeper| keeper.export(ui::download)),
        keeper.file_picker(),
        button(SEND, "send", |keeper| keeper.export(ui::offer_file)),
    );
    let code = (
        button(SHOW_CODE, "code", Keeper::show_code),
        button(PASTE_CODE, "paste", Keeper::take_code),
    );
    let ways =
        ui::div("ways", (way(FILE, ABOUT_FILE, file), way(CODE, ABOUT_CODE, code), promise()));
    let report =
        html::p().class("report").children(ui::live(move || match keeper.progress.get() {
            Some(done) => tr!("가져오는 중… {done}%", "Importing… {done}%"),
            None => keeper.report.get_clone(),
        }));
    let is_unsaid = move || keeper.progress.get().is_none() && keeper.report.with(String::is_empty);
    let report = report.flag("hidden", is_unsaid);
    panel("card", TITLE, (advice, ways, report)).id("keep").into()
}
