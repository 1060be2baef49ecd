//! The parts that pages are built from. `styles/base` gives them their look.

mod confetti;
pub mod dialog;
mod download;
pub mod fields;
pub mod format;
pub mod icon;
pub mod links;
pub mod picker;
pub mod preferences;
mod press;
pub mod qr;
pub mod settings;
pub mod share;
pub mod sound;
pub mod speech;
pub mod status;

use std::rc::Rc;

pub use confetti::confetti;
pub use download::{download, offer_file};
use sycamore_core::Props;
use sycamore_web::{AsHtmlNode, Keyed, KeyedProps, StringAttribute, ViewHtmlNode};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ResizeObserver};

use crate::browser::{self, message, store};
use crate::prelude::*;
use icon::Icon;

/// Runs a program in its outermost reactive scope.
pub fn start(program: impl FnOnce()) {
    let _ = create_root(|| {
        untrack(settings::lang);
        links::keep_language();
        message::listen(|store::Unsaved| status::warn_unsaved());
        program();
    });
}

/// A text node that follows the signals it reads. The page is touched only when the text changes.
pub fn live(text: impl Fn() -> String + 'static) -> View {
    // Boxed, here and below, so that a program holds one copy of the reactive code and not one for
    // each closure.
    fn node(text: ReadSignal<String>) -> View {
        View::from_dynamic(move || text.get_clone())
    }
    node(select(text))
}

/// A view that is made anew whenever a signal that it read has changed.
pub fn dynamic(view: impl Fn() -> View + 'static) -> View {
    View::from_dynamic(Box::new(view) as Box<dyn Fn() -> View>)
}

/// A view that exists only while the condition holds.
pub fn when(condition: impl Fn() -> bool + 'static, view: impl Fn() -> View + 'static) -> View {
    let holds = select(condition);
    dynamic(move || if holds.get() { untrack(&view) } else { View::new() })
}

/// A view for each key, which lasts for as long as its key is in the list.
pub fn keyed(keys: impl Fn() -> Vec<i64> + 'static, view: impl Fn(i64) -> View + 'static) -> View {
    let keys = select(keys);
    Keyed(KeyedProps::builder().list(keys).view(view).key(|&key| key).build())
}

/// A value derived from signals, which wakes its readers only when it differs.
pub fn select<T: PartialEq + 'static>(derive: impl Fn() -> T + 'static) -> ReadSignal<T> {
    create_selector(Box::new(derive) as Box<dyn Fn() -> T>)
}

pub fn effect(effect: impl FnMut() + 'static) {
    create_effect(Box::new(effect) as Box<dyn FnMut()>);
}

/// What Sycamore's element builders lack.
pub trait Styled: AsHtmlNode + GlobalAttributes + Sized {
    /// The element itself, before it is mounted.
    fn element(&mut self) -> HtmlElement {
        self.as_html_node().as_web_sys().clone().unchecked_into()
    }

    /// Sets a custom property. The Content-Security-Policy forbids `style` attributes.
    fn var(mut self, name: &str, value: &str) -> Self {
        let _ = self.element().style().set_property(name, value);
        self
    }

    /// An attribute that follows the signals it reads, and is absent while it is `None`.
    fn live_attr(self, name: &'static str, value: impl Fn() -> Option<String> + 'static) -> Self {
        fn attribute(value: ReadSignal<Option<String>>) -> StringAttribute {
            (move || value.get_clone()).into()
        }
        self.attr(name, attribute(select(value)))
    }

    /// An empty attribute that is there while the condition holds.
    fn flag(self, name: &'static str, holds: impl Fn() -> bool + 'static) -> Self {
        self.live_attr(name, move || holds().then(String::new))
    }

    /// An ARIA state, which is always `true` or `false`.
    fn state(self, name: &'static str, holds: impl Fn() -> bool + 'static) -> Self {
        self.live_attr(name, move || Some(if holds() { "true" } else { "false" }.into()))
    }

    fn on_click(mut self, act: impl Fn() + 'static) -> Self {
        browser::listen(&self.element(), "click", move |_: web_sys::Event| act());
        self
    }

    /// Acts as soon as a finger or the mouse comes down, which a game against the clock needs, and
    /// is given the event's time. A click that no pointer made, as from a key, acts too.
    fn on_press(mut self, act: impl Fn(f64) + 'static) -> Self {
        press::listen(&self.element(), Rc::new(act));
        self
    }

    /// Keeps the element's size in `--w` and `--h`, so that what is inside can grow with it.
    /// Container queries would do this, but old tablets have none.
    fn measured(mut self) -> Self {
        let element = self.element();
        on_resize(&element.clone(), move || {
            for (name, length) in
                [("--w", element.client_width()), ("--h", element.client_height())]
            {
                let _ = element.style().set_property(name, &format!("{length}px"));
            }
        });
        self
    }
}

impl<T: AsHtmlNode + GlobalAttributes> Styled for T {}

/// Calls back before the element's first paint, and whenever its size changes.
pub fn on_resize(element: &HtmlElement, resized: impl Fn() + 'static) {
    let resized = Rc::new(resized);
    // An observer's first call comes after the browser has counted a layout, which then shifts.
    let at_once = resized.clone();
    on_mount(move || untrack(|| at_once()));
    if let Ok(observer) = ResizeObserver::new(&browser::callback(move |_| resized())) {
        observer.observe(element);
        on_cleanup(move || observer.disconnect());
    }
}

pub fn div(class: &'static str, children: impl Into<View>) -> html::HtmlDiv {
    html::div().class(class).children(children)
}

pub fn span(class: &'static str, children: impl Into<View>) -> html::HtmlSpan {
    html::span().class(class).children(children)
}

pub fn button(class: &'static str, children: impl Into<View>) -> html::HtmlButton {
    html::button().r#type("button").class(class).children(children)
}

/// A section under its heading.
pub fn panel(
    class: &'static str,
    title: impl Into<View>,
    content: impl Into<View>,
) -> html::HtmlSection {
    let heading = html::h2().tabindex("-1").children(title);
    html::section().class(class).children((heading, content.into()))
}

/// A link to a path within the site.
pub fn link(
    class: &'static str,
    path: impl Fn() -> String + 'static,
    children: impl Into<View>,
) -> html::HtmlA {
    html::a().class(class).live_attr("href", move || Some(links::href(&path()))).children(children)
}

/// A button that shows an icon and is named for those who cannot see it.
pub fn icon_button(class: &'static str, icon: Icon, name: Text) -> html::HtmlButton {
    button(class, icon).attr("aria-label", name).title(name)
}

/// An icon with its name, as the content of a button or link. A style may hide the name from sight.
pub fn labelled(icon: Icon, name: Text) -> View {
    (icon, span("label", name)).into()
}

/// A figure under its name. `mark` is an attribute for the figure, such as `data-score`.
pub fn figure(
    name: Text,
    mark: Option<&'static str>,
    value: impl Fn() -> String + 'static,
) -> View {
    let mut figure = html::dd().children(live(value));
    if let Some(mark) = mark {
        figure = figure.attr(mark, "");
    }
    div("figure", (html::dt().children(name), figure)).into()
}

/// A row of [`figure`]s.
pub fn figures(figures: impl Into<View>) -> View {
    html::dl().class("figures").children(figures).into()
}
