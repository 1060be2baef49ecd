use std::cell::Cell;
use std::rc::Rc;

use web_sys::{Event, HtmlElement, MouseEvent};

use crate::browser;

pub(super) fn listen(element: &HtmlElement, act: Rc<dyn Fn(f64)>) {
    let is_down = Rc::new(Cell::new(false));
    let (was_down, lifted, on_click) = (is_down.clone(), is_down.clone(), act.clone());
    browser::listen(element, "pointerdown", move |press: MouseEvent| {
        if press.button() == 0 {
            is_down.set(true);
            act(press.time_stamp());
        }
    });
    // The press may have moved the page, and a tap's click goes to whatever is now under it.
    browser::listen(element, "touchend", move |lift: Event| {
        if lift.cancelable() && lifted.take() {
            lift.prevent_default();
        }
    });
    browser::listen(element, "click", move |click: MouseEvent| {
        // A screen reader's click may count as one, with no pointer having come down.
        if !was_down.take() || click.detail() == 0 {
            on_click(click.time_stamp());
        }
    });
}
