//! An attack flies from its sender's well to its victim's meter.

use oraksil_web::browser::{self, document};
use oraksil_web::prelude::*;
use web_sys::HtmlElement;

use super::Shown;

/// The well of that place among the seats, or else one's own.
fn well(place: Option<usize>) -> Option<HtmlElement> {
    let rival = place.and_then(|place| browser::find(&format!("[data-place='{place}'] .well")));
    rival.or_else(|| browser::find(".own-board [data-well]"))
}

/// With one rival left, one's own attack need not wait for the room to name its victim.
fn lone_rival() -> Option<HtmlElement> {
    const STANDING: &str = "[data-place]:not([data-out]) .well";
    browser::find(STANDING)
        .filter(|_| document().query_selector_all(STANDING).is_ok_and(|all| all.length() == 1))
}

/// `place` is `None` for one's own well.
pub fn follow(shown: Shown, place: Option<usize>) {
    let hit = ui::select(move || shown.with(|(view, _)| (view.hits, view.hit_by)));
    let first = hit.get_untracked();
    ui::effect(move || {
        if hit.get() != first
            && let Some((from, to)) = well(Some(hit.get().1.into())).zip(well(place))
            && !(from.has_attribute("data-well") && lone_rival().is_some())
        {
            fly(&from, &to);
        }
    });
    if place.is_none() {
        let sent = ui::select(move || shown.get().0.bout.sent);
        let mut before = sent.get_untracked();
        ui::effect(move || {
            if std::mem::replace(&mut before, sent.get()) < sent.get() {
                well(None).zip(lone_rival()).inspect(|(from, to)| fly(from, to));
            }
        });
    }
}

/// It lasts until the effect that made it runs again, unseen once it has landed.
fn fly(from: &HtmlElement, to: &HtmlElement) {
    let (from, to) = (from.get_bounding_client_rect(), to.get_bounding_client_rect());
    let ends = [
        ("--x", from.left() + from.width() / 2.0),
        ("--y", from.top() + from.height() * 0.6),
        ("--size", (to.width().max(from.width()) / 12.0).clamp(6.0, 22.0)),
        ("--to-x", to.left()),
        ("--to-y", to.bottom() - to.height() / 10.0),
    ];
    let end =
        |shot: html::HtmlSpan, (name, at): (_, f64)| shot.var(name, &format!("{}px", at as i32));
    let shot = ends.into_iter().fold(ui::span("shot", ()), end).element();
    let _ = browser::main().append_child(&shot);
    on_cleanup(move || shot.remove());
}
