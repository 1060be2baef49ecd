use std::cell::Cell;
use std::rc::Rc;

use web_sys::{HtmlElement, MouseEvent};

use crate::browser;

pub(super) fn listen(element: &HtmlElement, act: Rc<dyn Fn(f64)>) {
    let is_down = Rc::new(Cell::new(false));
    let (was_down, on_click) = (is_down.clone(), act.clone());
    browser::listen(element, "pointerdown", move |press: MouseEvent| {
        if press.button() == 0 {
            is_down.set(true);
            act(press.time_stamp());
        }
    });
    browser::listen(element, "click", move |click: MouseEvent| {
        // A screen reader's click may count as one, with no pointer having come down.
        if !was_down.take() || click.detail() == 0 {
            on_click(click.time_stamp());
        }
    });
}
