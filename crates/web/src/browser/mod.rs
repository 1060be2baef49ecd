//! The browser's services, each behind a few plain functions. Any of them may be missing or
//! refused, and none of that stops a game.

pub mod address;
pub mod clock;
pub mod message;
pub mod store;
pub mod update;
pub mod worker;

use std::future::Future;

use js_sys::{Promise, Reflect, Uint8Array};
use sycamore_reactive::*;
use sycamore_web::View;
pub use sycamore_web::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AddEventListenerOptions, Element, Event, EventTarget, HtmlElement, MouseEvent, Response,
};

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

pub fn main() -> HtmlElement {
    find("main").unwrap_throw()
}

/// The first element that matches.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Sets or, with `None`, removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Puts a view in the place of what the first matching element held.
pub fn mount(selector: &str, view: View) {
    if let Some(parent) = find(selector) {
        parent.set_text_content(None);
        sycamore_web::render_in_scope(|| view, &parent);
    }
}

/// Whether an event comes from a matching element, or from inside one.
pub fn is_aimed_at(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Whether a pointer is really on a matching element, whatever its event was given to.
pub fn is_over(event: &MouseEvent, selector: &str) -> bool {
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
    under.is_some_and(|under| under.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Whether this browser has that property. Plain HTTP, for one, has no `clipboard`.
pub fn has(object: &JsValue, property: &str) -> bool {
    Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// A function for the browser to call, which runs in the present reactive scope and lasts as long.
pub fn callback(handler: impl Fn(JsValue) + 'static) -> js_sys::Function {
    fn bind(handler: Box<dyn Fn(JsValue)>) -> js_sys::Function {
        let scope = use_current_scope();
        let closure = Closure::<dyn Fn(JsValue)>::new(move |value| {
            scope.run_in(|| untrack(|| handler(value)))
        });
        let function = closure.as_ref().clone().unchecked_into();
        on_cleanup(move || drop(closure));
        function
    }
    bind(Box::new(handler))
}

/// Listens for as long as the present reactive scope lasts. The handler may prevent the default.
pub fn listen<E: JsCast + AsRef<Event>>(
    target: &EventTarget,
    event: &'static str,
    handler: impl Fn(E) + 'static,
) {
    fn attach(target: EventTarget, event: &'static str, function: js_sys::Function) {
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            event, &function, &options,
        );
        on_cleanup(move || drop(target.remove_event_listener_with_callback(event, &function)));
    }
    attach(target.clone(), event, callback(move |event| handler(event.unchecked_into())));
}

/// Runs a task in the page's outermost scope. It outlives the view that began it, so it should
/// touch only signals that do too.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    fn run(mut task: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
        let scope = use_global_scope();
        wasm_bindgen_futures::spawn_local(std::future::poll_fn(move |waker| {
            scope.run_in(|| untrack(|| task.as_mut().poll(waker)))
        }));
    }
    run(Box::pin(task));
}

pub async fn settle(promise: Promise) -> Result<JsValue, JsValue> {
    JsFuture::from(promise).await
}

/// Waits that long, or until the window hears one of those events.
pub async fn pause(millis: u32, events: &[&str]) {
    let mut waker = None;
    let woken = Promise::new(&mut |wake, _| waker = Some(wake));
    let (Some(wake), window) = (waker, window()) else { return };
    let millis = millis.try_into().unwrap_or(i32::MAX);
    let _ = window.set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis);
    events.iter().for_each(|event| drop(window.add_event_listener_with_callback(event, &wake)));
    let _ = settle(woken).await;
    events.iter().for_each(|event| drop(window.remove_event_listener_with_callback(event, &wake)));
}

/// The address of a file that the build listed for this page, whose name holds its hash.
pub fn asset_url(name: &str) -> Option<String> {
    find(&format!("meta[name='asset:{name}']"))?.get_attribute("content")
}

pub async fn fetch_dictionary(name: &str) -> Option<Vec<u8>> {
    let url = asset_url(&format!("{name}.words"))?;
    let response: Response = settle(window().fetch_with_str(&url)).await.ok()?.unchecked_into();
    let body = response.ok().then(|| response.array_buffer())?.ok()?;
    Some(Uint8Array::new(&settle(body).await.ok()?).to_vec())
}

pub async fn fetch_text(url: &str) -> Option<String> {
    let response: Response = settle(window().fetch_with_str(url)).await.ok()?.unchecked_into();
    settle(response.ok().then(|| response.text())?.ok()?).await.ok()?.as_string()
}
