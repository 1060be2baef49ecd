//! What one program of a page tells another. Programs share no memory, so a message travels as the
//! text of an event on the window. Its type is the one place that spells its topic and that text.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::window;

pub trait Message: Sized {
    const TOPIC: &'static str;
    /// The program that takes it, if that one is started only when it is needed. Should the loader
    /// fail to fetch it, the message is lost.
    const PROGRAM: Option<&'static str> = None;

    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

/// Declares a message that holds nothing.
macro_rules! notice {
    ($(#[$doc:meta])* $name:ident = $topic:literal $(, to $program:expr)?) => {
        $(#[$doc])*
        pub struct $name;

        impl $crate::browser::message::Message for $name {
            const TOPIC: &'static str = $topic;
            $(const PROGRAM: Option<&'static str> = Some($program);)?

            fn write(&self) -> String {
                String::new()
            }

            fn read(_: &str) -> Option<Self> {
                Some(Self)
            }
        }
    };
}
pub(crate) use notice;

pub fn send<M: Message>(message: &M) {
    dispatch(M::PROGRAM, M::TOPIC, &message.write());
}

/// For a message whose program is known only when it is sent. Those to one program keep their order.
pub fn send_to<M: Message>(program: &str, message: &M) {
    dispatch(Some(program), M::TOPIC, &message.write());
}

/// Takes the messages of that type for as long as the present reactive scope lasts.
pub fn listen<M: Message>(handler: impl Fn(M) + 'static) {
    listen_to_text(M::TOPIC, Box::new(move |text| M::read(text).into_iter().for_each(&handler)));
}

fn dispatch(program: Option<&str>, topic: &str, text: &str) {
    let (topic, detail): (_, JsValue) = match program {
        // The loader passes it on once the program runs.
        Some(program) => ("ask", Array::of3(&program.into(), &topic.into(), &text.into()).into()),
        None => (topic, text.into()),
    };
    if let Ok(event) = Event::new(topic) {
        let _ = Reflect::set(&event, &"detail".into(), &detail);
        let _ = window().dispatch_event(&event);
    }
}

fn listen_to_text(topic: &'static str, handler: Box<dyn Fn(&str)>) {
    super::listen(&window(), topic, move |event: Event| {
        let text = Reflect::get(&event, &"detail".into()).ok().and_then(|text| text.as_string());
        handler(&text.unwrap_or_default());
    });
}
