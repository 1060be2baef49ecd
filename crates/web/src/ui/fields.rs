//! The controls of menus and settings.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::browser;
use crate::prelude::*;

/// One of a few, side by side. `chosen` and `choose` go by the index of the label.
pub fn choice(
    name: Text,
    labels: Vec<View>,
    chosen: impl Fn() -> usize + 'static,
    choose: impl Fn(usize) + 'static,
) -> View {
    fn group(
        name: Text,
        labels: Vec<View>,
        chosen: ReadSignal<usize>,
        choose: Rc<dyn Fn(usize)>,
    ) -> View {
        let buttons = labels.into_iter().enumerate().map(|(at, label)| {
            let choose = choose.clone();
            ui::button("", label)
                .state("aria-pressed", move || chosen.get() == at)
                .on_click(move || choose(at))
                .into()
        });
        let segments = ui::div("segments", buttons.collect::<Vec<View>>());
        ui::div("field", (ui::span("", name), segments))
            .attr("role", "group")
            .attr("aria-label", name)
            .into()
    }
    group(name, labels, ui::select(chosen), Rc::new(choose))
}

/// On or off, with a line that says what it does.
pub fn switch(
    name: Text,
    hint: Option<Text>,
    on: impl Fn() -> bool + 'static,
    set: impl Fn(bool) + 'static,
) -> View {
    let on = ui::select(on);
    let words = ui::span("", (name, hint.map(|hint| View::from(html::small().children(hint)))));
    let switch = ui::button("field switch", words)
        .attr("role", "switch")
        .state("aria-checked", move || on.get());
    switch.on_click(move || set(!on.get())).into()
}

/// A slider from `least` to `most`, with no label of its own.
pub fn range(
    least: u32,
    most: u32,
    value: impl Fn() -> u32 + 'static,
    set: impl Fn(u32) + 'static,
) -> html::HtmlInput {
    let mut range =
        html::input().r#type("range").attr("min", least.to_string()).attr("max", most.to_string());
    let element: HtmlInputElement = range.element().unchecked_into();
    let (value, moved) = (ui::select(value), element.clone());
    browser::listen(&element, "input", move |_: Event| set(moved.value_as_number() as u32));
    ui::effect(move || element.set_value_as_number(value.get().into()));
    range
}

/// A [`range`] under its name, with the value spelled out.
pub fn slider(name: Text, range: html::HtmlInput, spelled: impl Fn() -> String + 'static) -> View {
    let spelled = ui::select(spelled);
    let range = range.live_attr("aria-valuetext", move || Some(spelled.get_clone()));
    let figure =
        html::b().attr("aria-hidden", "true").children(ui::live(move || spelled.get_clone()));
    html::label().class("field slider").children((ui::span("", name), figure, range)).into()
}
