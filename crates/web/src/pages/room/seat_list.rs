//! A list with an element for each seat. Sycamore's `Keyed` would take the page past its weight.

use oraksil_protocol::rooms::SeatId;
use oraksil_web::prelude::*;
use web_sys::HtmlElement;

/// An element lasts for as long as its seat is among `seats`, and so keeps the focus.
pub fn fill(
    list: HtmlElement,
    seats: Box<dyn Fn() -> Vec<SeatId>>,
    draw: Box<dyn Fn(SeatId) -> Option<HtmlElement>>,
) {
    let (seats, owner) = (ui::select(seats), use_current_scope());
    let mut drawn: Vec<(SeatId, Option<HtmlElement>, NodeHandle)> = Vec::new();
    ui::effect(move || {
        let seats = seats.get_clone();
        for (_, element, scope) in drawn.extract_if(.., |own| !seats.contains(&own.0)) {
            element.inspect(|element| element.remove());
            scope.dispose();
        }
        let mut next = list.first_child();
        for seat in seats {
            let at = drawn.iter().position(|own| own.0 == seat).unwrap_or_else(|| {
                let mut element = None;
                let scope =
                    owner.run_in(|| create_child_scope(|| element = untrack(|| draw(seat))));
                drawn.push((seat, element, scope));
                drawn.len() - 1
            });
            match &drawn[at].1 {
                Some(element) if next.as_ref() == Some(element) => next = element.next_sibling(),
                Some(element) => _ = list.insert_before(element, next.as_ref()),
                None => {}
            }
        }
    });
}
