//! Fingers on the field of play.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oraksil_rules::blocks::{Action, Blocks, Turn, WIDTH};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::gesture::{Gesture, Point};

/// However small the cells are, a finger goes this far for one.
const LEAST_STRIDE: f64 = 18.0;

struct Finger {
    id: i32,
    /// How many pieces had locked when it came down. It steers no later piece.
    pieces: u32,
    gesture: Gesture,
}

fn point(event: &PointerEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into(), time: event.time_stamp() }
}

/// A tap on the left of the well's middle turns left, and one on its right turns right.
fn begin(event: &PointerEvent, cells: &HtmlElement) -> Gesture {
    let (well, start) = (cells.get_bounding_client_rect(), point(event));
    let stride = (well.width() / f64::from(WIDTH)).max(LEAST_STRIDE);
    let is_left = start.x + 1.0 < well.x() + well.width() / 2.0;
    Gesture::new(start, stride, if is_left { Turn::Counter } else { Turn::Clockwise })
}

pub(super) fn attach(
    table: Table<Blocks>,
    field: &HtmlElement,
    cells: HtmlElement,
    send: fn(Table<Blocks>, f64, Action),
    is_on: impl Fn() -> bool + 'static,
) {
    let fingers = Rc::new(RefCell::new(Vec::<Finger>::new()));
    let pieces = move || table.view().stats.pieces;

    let known = fingers.clone();
    browser::listen(field, "pointerdown", move |press: PointerEvent| {
        let is_meant = is_on()
            && press.pointer_type() != "mouse"
            && table.stage().is_running()
            && !browser::is_over(&press, "button");
        let gesture = is_meant.then(|| begin(&press, &cells));
        let finger = |gesture| Finger { id: press.pointer_id(), pieces: pieces(), gesture };
        known.borrow_mut().extend(gesture.map(finger));
    });

    // A browser gives a tap that only came near a button to that button, and one is Restart.
    let was_gesture = Rc::new(Cell::new(false));
    let lifted = was_gesture.clone();
    browser::listen(field, "touchend", move |lift: Event| {
        if lifted.take() && lift.cancelable() {
            lift.prevent_default();
        }
    });

    for name in ["pointermove", "pointerup", "pointercancel"] {
        let (fingers, was_gesture) = (fingers.clone(), was_gesture.clone());
        browser::listen(field, name, move |event: PointerEvent| {
            let mut fingers = fingers.borrow_mut();
            let at = fingers.iter().position(|finger| finger.id == event.pointer_id());
            let Some(at) = at else { return };
            let (finger, to) = (&mut fingers[at], point(&event));
            let actions = match name {
                "pointermove" => finger.gesture.go(to),
                "pointerup" => Vec::from_iter(finger.gesture.lift(to)),
                _ => Vec::new(),
            };
            for action in actions {
                if finger.pieces == pieces() {
                    send(table, to.time, action);
                }
            }
            if name != "pointermove" {
                fingers.remove(at);
                was_gesture.set(name == "pointerup");
            }
        });
    }
}
