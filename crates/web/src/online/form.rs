//! Forms and buttons that ask something of the server. They keep their state in the page and not in
//! signals, because the answer may come after their dialog has closed.

use std::future::Future;
use std::pin::Pin;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, MouseEvent};

use super::api::Result;
use super::problem::Problem;
use crate::browser::{self, address};
use crate::prelude::*;
use crate::text::site;
use crate::ui::{dialog, status};

const CANCEL: Text = Text::new("취소", "Cancel");

type Task = Pin<Box<dyn Future<Output = Result<()>>>>;

/// A line of text under its label, and the element to read it from.
pub fn field(label: impl Into<View>, name: &'static str, value: &str) -> (View, HtmlInputElement) {
    let mut input = html::input()
        .r#type("text")
        .attr("name", name)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false");
    let element: HtmlInputElement = input.element().unchecked_into();
    element.set_value(value);
    (html::label().class("line").children((ui::span("", label), input)).into(), element)
}

/// The same, for a code of capitals and digits.
pub fn code_field(label: Text, name: &'static str) -> (View, HtmlInputElement) {
    let (field, input) = field(label, name, "");
    // The second has a phone show its Latin keys.
    for (name, value) in [("autocapitalize", "characters"), ("inputmode", "email")] {
        browser::set_attribute(&input, name, Some(value));
    }
    (field, input)
}

/// Fields, a button with that `data-action`, and a line for what went wrong. What was typed stays.
pub fn form<F: Future<Output = Result<()>> + 'static>(
    fields: impl Into<View>,
    (label, action): (impl Into<View>, &'static str),
    act: impl Fn() -> F + 'static,
) -> html::HtmlForm {
    fn build(
        fields: View,
        label: View,
        action: &'static str,
        act: Rc<dyn Fn() -> Task>,
    ) -> html::HtmlForm {
        let mut fault = html::p().class("fault").attr("role", "alert");
        let line = fault.element();
        let button = html::button().class("button primary").attr("data-action", action);
        let mut form = html::form().children((fields, fault, button.children(label)));
        let element = form.element();
        browser::listen(&element.clone(), "submit", move |submit: Event| {
            submit.prevent_default();
            let line = line.clone();
            line.set_text_content(None);
            run(&element, act(), move |message| line.set_text_content(Some(message)));
        });
        form
    }
    build(fields.into(), label.into(), action, Rc::new(move || Box::pin(act())))
}

/// A button with that `data-action`, whose failure is a passing message.
pub fn button<F: Future<Output = Result<()>> + 'static>(
    class: &'static str,
    (label, action): (impl Into<View>, &'static str),
    act: impl Fn() -> F + 'static,
) -> View {
    let mut button = ui::button(class, label).attr("data-action", action);
    let element = button.element();
    browser::listen(&element.clone(), "click", move |click: MouseEvent| {
        // A quick server has answered between the halves of a double click.
        if click.detail() < 2 {
            run(&element, Box::pin(act()), status::say);
        }
    });
    button.into()
}

/// One at a time, so that two taps make one club.
fn run(element: &HtmlElement, task: Task, tell: impl Fn(&str) + 'static) {
    if element.has_attribute("aria-busy") {
        return;
    }
    browser::set_attribute(element, "aria-busy", Some("true"));
    let element = element.clone();
    browser::spawn(async move {
        if let Err(problem) = task.await {
            tell(&problem.message());
        }
        browser::set_attribute(&element, "aria-busy", None);
    });
}

/// Asks before something that cannot be undone. `subject` is the name of whom or what it befalls.
pub fn confirm<F: Future<Output = Result<()>> + 'static>(
    verb: Text,
    subject: String,
    consequence: Text,
    act: impl Fn() -> F + 'static,
) {
    dialog::open(site::SURE, || {
        let words =
            (html::p().children(html::b().children(subject)), html::p().children(consequence));
        let form = form(words, (verb, "confirm"), move || {
            let task = act();
            async {
                task.await?;
                dialog::close_all();
                // The button that led here may be about to go.
                browser::focus("main h2[tabindex]");
                Ok(())
            }
        });
        (form.class("grave"), ui::button("button", CANCEL).on_click(dialog::close)).into()
    });
}

/// Fills the page with why it cannot be shown, and the ways on.
pub fn notice(problem: Problem, way_on: View) {
    let again = problem
        .may_pass()
        .then(|| View::from(ui::button("button primary", site::RELOAD).on_click(address::reload)));
    let message = html::p().attr("role", "alert").children(ui::live(move || problem.message()));
    let lobby = ui::link("button", String::new, site::LOBBY);
    let parts = (html::h2().children(site::CANNOT_OPEN), message, again, way_on, lobby);
    browser::mount("main .content", ui::div("notice card", parts).into());
}
