//! A link for another device: its QR code, and a way to send it.

use oraksil_protocol::Server;

use crate::browser::address;
use crate::prelude::*;
use crate::text::site;
use crate::ui::{dialog, icon, qr, share};

const CODE: Text = Text::new("QR 코드", "QR code");

/// The arcade's addresses for other devices. A teacher's own page is on the loopback address, which
/// is of no use to them.
pub fn roots(server: &Server) -> Vec<String> {
    match address::is_loopback() && !server.addresses.is_empty() {
        true => server.addresses.clone(),
        false => vec![address::absolute("")],
    }
}

pub fn code(link: &str) -> View {
    qr::svg(link, CODE).into()
}

/// `link` is tracked. The element's `data-link` holds it.
pub fn copy_button(link: impl Fn() -> String + Clone + 'static) -> View {
    let marked = link.clone();
    ui::button("button", ui::labelled(icon::LINK, site::COPY_LINK))
        .live_attr("data-link", move || Some(marked()))
        .on_click(move || share::copy(link()))
        .into()
}

/// `K7QM 2XWD`, in halves that are easy to read off a wall.
pub fn spaced(code: &str) -> String {
    let (first, second) = code.split_at_checked(code.len() / 2).unwrap_or((code, ""));
    format!("{first} {second}")
}

/// Shows a link that works once, under what it is for.
pub fn open(link: String, words: View) {
    dialog::open(site::SCAN, || {
        (words, ui::div("pass", code(&link)), copy_button(move || link.clone())).into()
    });
}
