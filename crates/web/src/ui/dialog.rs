//! Modal dialogs. The browser's own `<dialog>` traps the focus, closes on Escape and gives the
//! focus back to where it was.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, MouseEvent};

use super::icon;
use crate::browser::{self, document, message};
use crate::prelude::*;

message::notice! {
    /// A dialog has opened or closed.
    Changed = "dialogchange"
}

const CLOSE: Text = Text::new("닫기", "Close");

pub fn is_open() -> bool {
    browser::find("dialog[open]").is_some()
}

/// Calls back with [`is_open`] whenever a dialog has opened or closed.
pub fn on_change(changed: impl Fn(bool) + 'static) {
    message::listen(move |Changed| changed(is_open()));
}

/// Closes the dialog on top.
pub fn close() {
    if let Some(dialog) = browser::find("dialog[open]:last-of-type") {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
}

pub fn close_all() {
    let Ok(dialogs) = document().query_selector_all("dialog[open]") else { return };
    for dialog in (0..dialogs.length()).rev().filter_map(|at| dialogs.get(at)) {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
}

/// The content is made now and thrown away on closing. The title is in the pixel font.
pub fn open(title: Text, content: impl FnOnce() -> View) {
    fn show(title: Text, content: View) {
        let close_button = ui::icon_button("plain", icon::CLOSE, CLOSE).on_click(close);
        let head = ui::div("dialog-head", (html::h2().children(title), close_button));
        // It takes the first focus, so that a screen reader begins at the top and keys scroll it.
        let body = ui::div("dialog-body", content).tabindex("0").bool_attr("autofocus", true);
        let mut dialog = html::dialog().attr("aria-label", title).children((head, body));
        let element: HtmlDialogElement = dialog.element().unchecked_into();

        let backdrop = element.clone();
        browser::listen(&element, "click", move |click: MouseEvent| {
            // The second half of a double click on the button that opened it is no wish to close it.
            if click.detail() < 2 && click.target().is_some_and(|target| target == ****backdrop) {
                backdrop.close();
            }
        });
        let (scope, closed) = (use_current_scope(), element.clone());
        browser::listen(&element, "close", move |_: Event| {
            closed.remove();
            message::send(&Changed);
            scope.dispose();
        });
        if document().body().is_some_and(|body| body.append_child(&element).is_ok()) {
            let _ = element.show_modal();
            message::send(&Changed);
        }
    }
    use_global_scope().run_in(|| create_child_scope(|| untrack(|| show(title, content()))));
}
