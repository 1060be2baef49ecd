//! The way to a room: a socket that comes back by itself, or a worker that is the room.

use std::cell::{Cell, OnceCell, RefCell};

use crate::browser::clock::{self, Alarm};
use crate::browser::{self, address, message, worker};
use crate::frame::together::messages::Paused;
use crate::prelude::*;
use js_sys::{Array, Function};
use oraksil_protocol::rooms::{Closing, Frame, Plan, Request};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WebSocket, Worker};

const BETWEEN_CHECKS: f64 = 2000.0;
/// For anything at all to be heard, after a ping or a new socket's `hello`.
const PATIENCE: f64 = 3500.0;

pub struct Line {
    /// From the first that a room says until its socket is lost.
    pub is_up: Signal<bool>,
    hear: OnceCell<Box<dyn Fn(Frame)>>,
    hear_club: OnceCell<Hear<str>>,
    worker: OnceCell<Worker>,
    remote: OnceCell<Remote>,
}

type Hear<T> = Box<dyn Fn(&T)>;

struct Remote {
    url: String,
    socket: RefCell<Option<WebSocket>>,
    /// For open, message and close.
    handlers: [Function; 3],
    /// When something was asked that has not been followed by any frame.
    asked: Cell<Option<f64>>,
    has_heard: Cell<bool>,
    is_ended: Cell<bool>,
    alarm: Alarm,
}

impl Line {
    /// It lasts as long as the page.
    pub fn new() -> &'static Self {
        let is_up = create_signal(false);
        Box::leak(Box::new(Self {
            is_up,
            hear: OnceCell::new(),
            hear_club: OnceCell::new(),
            worker: OnceCell::new(),
            remote: OnceCell::new(),
        }))
    }

    pub fn on_frame(&self, hear: impl Fn(Frame) + 'static) {
        self.hear.get_or_init(|| Box::new(hear));
    }

    /// For the text of a [`Frame::Club`], which only a club's pages have the code to read.
    pub fn on_club(&self, hear: impl Fn(&str) + 'static) {
        self.hear_club.get_or_init(|| Box::new(hear));
    }

    pub fn send(&self, request: &Request) {
        let text = serde_json::to_string(request).unwrap_or_default();
        self.worker.get().map(|worker| worker.post_message(&text.as_str().into()));
        let socket = self.remote.get().and_then(|remote| remote.socket.borrow().clone());
        socket
            .filter(|own| own.ready_state() == WebSocket::OPEN)
            .map(|own| own.send_with_str(&text));
    }

    fn take(&self, message: JsValue) {
        let text = message.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default();
        if let Some(hear) = self.hear_club.get().filter(|_| text.starts_with(r#"{"type":"club""#)) {
            return hear(&text);
        }
        let Ok(frame) = serde_json::from_str(&text) else { return };
        if let Some(remote) = self.remote.get() {
            remote.asked.set(None);
            remote.has_heard.set(true);
            match frame {
                Frame::Closed { reason: Closing::Unavailable | Closing::NoHello, .. } => return,
                Frame::Closed { .. } => remote.is_ended.set(true),
                _ => {}
            }
        }
        if !self.is_up.get() {
            self.is_up.set(true);
        }
        self.hear.get().inspect(|hear| hear(frame));
    }

    /// With a computer of that level, and at once. The history keeps the room for a reload.
    pub fn play_alone(&'static self, name: &str, plan: &Plan, level: u8) -> Option<()> {
        let worker = worker::start("alone.js")?;
        worker.set_onmessage(Some(&browser::callback(|message| {
            match message.unchecked_ref::<MessageEvent>().data().dyn_into::<Array>() {
                Ok(saved) => address::set_state(saved.get(0).as_string().as_deref()),
                Err(_) => self.take(message),
            }
        })));
        let lost = || self.hear.get().inspect(|hear| hear(Closing::Unavailable.because("")));
        worker.set_onerror(Some(&browser::callback(move |_| _ = lost())));
        let (paused, stopped_at) = (worker.clone(), Cell::new(0.0));
        message::listen(move |Paused(is_paused)| {
            let stood = clock::now() - stopped_at.replace(clock::now());
            let _ = paused.post_message(&if is_paused { JsValue::TRUE } else { stood.into() });
        });
        let (saved, plan) =
            (address::state().unwrap_or_default(), serde_json::to_string(plan).ok()?);
        let files = [worker::url("room-alone.js")?, worker::url("room-alone.wasm")?];
        let parts: Array = files
            .into_iter()
            .chain([saved, plan, name.into(), level.to_string()])
            .map(JsValue::from)
            .collect();
        let metas = browser::document().query_selector_all("meta[name$='.words']").ok()?;
        for meta in (0..metas.length()).filter_map(|at| metas.get(at)) {
            let name = meta.unchecked_ref::<web_sys::Element>().get_attribute("name")?;
            let name = name.strip_prefix("asset:")?;
            parts.push(&Array::of2(
                &name.strip_suffix(".words")?.into(),
                &worker::url(name)?.into(),
            ));
        }
        self.worker.get_or_init(|| worker).post_message(&parts).ok()
    }

    pub fn connect(&'static self, code: &str, token: String) {
        let url = address::absolute(&format!("api/v1/rooms/{code}/socket"));
        self.remote.get_or_init(|| Remote {
            url: ["ws", url.strip_prefix("http").unwrap_or_default()].concat(),
            socket: RefCell::new(None),
            handlers: [
                browser::callback(move |_| self.send(&Request::Hello { token: token.clone() })),
                browser::callback(|message| self.take(message)),
                browser::callback(|_| self.lose()),
            ],
            asked: Cell::new(None),
            has_heard: Cell::new(false),
            is_ended: Cell::new(false),
            alarm: Alarm::new(|| self.check()),
        });
        let window = browser::window();
        for event in ["online", "pageshow", "visibilitychange"] {
            browser::listen(&window, event, |_: web_sys::Event| self.check());
        }
        // A page that the browser keeps for Back must not seem to be there still.
        for event in ["offline", "pagehide"] {
            browser::listen(&window, event, |_: web_sys::Event| self.lose());
        }
        self.check();
    }

    fn check(&self) {
        let Some(remote) = self.remote.get().filter(|remote| !remote.is_ended.get()) else {
            return;
        };
        remote.alarm.set(Some(BETWEEN_CHECKS));
        let has_socket = remote.socket.borrow().is_some();
        match remote.asked.get() {
            _ if !has_socket => remote.open(),
            Some(asked) if clock::now() - asked > PATIENCE => self.lose(),
            None if !remote.has_heard.take() => {
                remote.asked.set(Some(clock::now()));
                self.send(&Request::Ping);
            }
            _ => {}
        }
    }

    fn lose(&self) {
        let Some(remote) = self.remote.get() else { return };
        if let Some(socket) = remote.socket.take() {
            attach(&socket, [None; 3]);
            let _ = socket.close();
        }
        self.is_up.set(false);
        // A class that lost its network together should not come back in one instant.
        remote.alarm.set(Some(300.0 + 700.0 * js_sys::Math::random()));
    }
}

impl Remote {
    fn open(&self) {
        let socket = WebSocket::new(&self.url).ok();
        socket.as_ref().inspect(|socket| attach(socket, self.handlers.each_ref().map(Some)));
        self.socket.replace(socket);
        // A new socket takes some round trips, so it is given twice as long.
        self.asked.set(Some(clock::now() + PATIENCE));
    }
}

fn attach(socket: &WebSocket, [open, message, close]: [Option<&Function>; 3]) {
    socket.set_onopen(open);
    socket.set_onmessage(message);
    socket.set_onclose(close);
}
