//! The viewer's controls, on the page and on the keyboard.

use oraksil_rules::{Millis, Setup};
use web_sys::KeyboardEvent;

use crate::browser;
use crate::cabinet::Cabinet;
use crate::frame::ladder;
use crate::frame::request::setup_path;
use crate::prelude::*;
use crate::ui::{dialog, fields, format, icon};

const REPLAY: Text = Text::new("다시 보기", "Replay");
const PLAY: Text = Text::new("재생", "Play");
const PAUSE: Text = Text::new("일시 정지", "Pause");
const BACK: Text = Text::new("이전 수", "Previous move");
const FORWARD: Text = Text::new("다음 수", "Next move");
const SPEED: Text = Text::new("재생 속도", "Speed");
const POSITION: Text = Text::new("재생 위치", "Position");
const COPY_LINK: Text = Text::new("링크 복사", "Copy link");
const PLAY_IT: Text = Text::new("이 판 직접 해 보기", "Play it yourself");

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "0.5×")];

/// The way to play what is shown. Nobody can play the same match of versus again.
pub fn own_game(cabinet: &Cabinet, setup: &Setup) -> View {
    let (path, name) = match setup.variant.mode().needs_a_room() {
        true => (cabinet.path(&setup.variant), ladder::TITLE),
        false => (setup_path(cabinet, setup), PLAY_IT),
    };
    ui::link("button", move || path.clone(), name).attr("data-action", "play").into()
}

/// What the controls work, whatever the game.
pub trait Deck {
    fn play(&self);
    fn pause(&self);
    fn seek(&self, to: Millis);
    fn step(&self, is_forward: bool);
}

/// What the controls show.
#[derive(Clone, Copy)]
pub struct Dials {
    now: Signal<Millis>,
    end: Millis,
    is_playing: Signal<bool>,
    speed: Signal<usize>,
}

impl Dials {
    pub fn new(end: Millis) -> Self {
        Self {
            now: create_signal(0),
            end,
            is_playing: create_signal(false),
            speed: create_signal(0),
        }
    }

    pub fn show(self, now: Millis, is_playing: bool) {
        self.now.set(now);
        self.is_playing.set(is_playing);
    }

    pub fn speed(self) -> f64 {
        SPEEDS[self.speed.get_untracked()].0
    }
}

pub fn bar(
    deck: &'static dyn Deck,
    dials: Dials,
    verdict: View,
    own_game: View,
    copy: impl Fn() + 'static,
    tools: View,
) -> View {
    let is_playing = ui::select(move || dials.is_playing.get());
    let toggle = move || if is_playing.get() { deck.pause() } else { deck.play() };
    listen_to_keys(deck, toggle);

    let time =
        move || format!("{} / {}", format::minutes(dials.now.get()), format::minutes(dials.end));
    let seek = fields::range(0, dials.end, move || dials.now.get(), |to| deck.seek(to))
        .attr("aria-label", POSITION)
        .attr("data-seek", "")
        .live_attr("aria-valuetext", move || Some(time()));
    let face = ui::dynamic(move || {
        let (icon, name) = if is_playing.get() { (icon::PAUSE, PAUSE) } else { (icon::PLAY, PLAY) };
        ui::labelled(icon, name)
    });
    let speed = ui::live(move || SPEEDS[dials.speed.get()].1.into());
    let buttons = (
        ui::icon_button("button square", icon::STEP_BACK, BACK)
            .attr("data-action", "back")
            .on_click(|| deck.step(false)),
        ui::button("button square primary", face).attr("data-action", "pause").on_click(toggle),
        ui::icon_button("button square", icon::STEP_FORWARD, FORWARD)
            .attr("data-action", "forward")
            .on_click(|| deck.step(true)),
        ui::button("button square speed", (ui::span("unseen", SPEED), speed))
            .attr("data-action", "speed")
            .on_click(move || {
                dials.speed.set((dials.speed.get() + 1) % SPEEDS.len());
                deck.seek(dials.now.get());
            }),
        ui::icon_button("button square", icon::LINK, COPY_LINK)
            .attr("data-action", "copy")
            .on_click(copy),
        ui::preferences::mute_button("button square"),
    );
    let parts = (
        verdict,
        ui::div("seek", (seek, ui::span("time", ui::live(time)))),
        ui::div("transport", buttons),
        ui::div("ways-on", (own_game, tools)),
    );
    html::section().class("viewer").attr("aria-label", REPLAY).children(parts).into()
}

fn listen_to_keys(deck: &'static dyn Deck, toggle: impl Fn() + 'static) {
    browser::listen(&browser::window(), "keydown", move |key: KeyboardEvent| {
        if key.alt_key() || key.meta_key() || dialog::is_open() {
            return;
        }
        match key.key().as_str() {
            " " if !browser::is_aimed_at(&key, "button") => toggle(),
            "ArrowLeft" => deck.step(false),
            "ArrowRight" => deck.step(true),
            _ => return,
        }
        key.prevent_default();
    });
}
