//! Binding keys: press a slot, and then the key for it.

use oraksil_web::browser;
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::games::blocks::parts::{Bindings, Command, LAYOUTS, SLOTS, key_name};
use oraksil_web::prelude::*;
use oraksil_web::ui::fields;
use web_sys::{Event, KeyboardEvent};

const LAYOUT: Text = Text::new("배치", "Layout");
const PRESS: Text = Text::new("키를 누르세요", "Press a key");
const NOTE: Text = Text::new(
    "칸을 누른 다음 새 키를 누르세요. Delete는 칸을 비우고, Esc는 취소해요.",
    "Press a slot, then its new key. Delete empties it, and Esc cancels.",
);

/// The slot that waits for a key, and what came of the last binding.
#[derive(Clone, Copy)]
struct Binder {
    waiting: Signal<Option<usize>>,
    message: Signal<String>,
}

fn choose(bindings: Bindings) {
    bindings.save();
    options().bindings.set(bindings);
}

pub fn keys() -> View {
    let binder = Binder { waiting: create_signal(None), message: create_signal(String::new()) };
    let is_other =
        |layout: &&(Text, &str)| Bindings::read(layout.1) != options().bindings.get_clone();
    let layouts = fields::choice(
        LAYOUT,
        LAYOUTS.iter().map(|&(name, _)| name.into()).collect(),
        move || LAYOUTS.iter().take_while(is_other).count(),
        |at| choose(Bindings::read(LAYOUTS[at].1)),
    );
    let row = |command: Command| {
        let slots = (0..SLOTS).map(|at| binder.slot(command, command as usize * SLOTS + at));
        View::from((ui::span("", command.name()), slots.collect::<Vec<_>>()))
    };
    let message = ui::live(move || binder.message.get_clone());
    (
        layouts,
        html::p().class("fine").children(NOTE),
        ui::div("bindings", Command::ALL.into_iter().map(row).collect::<Vec<_>>()),
        html::p().class("remark").attr("aria-live", "polite").children(message),
    )
        .into()
}

impl Binder {
    fn slot(self, command: Command, slot: usize) -> View {
        let is_waiting = move || self.waiting.get() == Some(slot);
        let face = ui::live(move || match options().bindings.with(|all| key_name(all.key(slot))) {
            _ if is_waiting() => PRESS.into(),
            name if name.is_empty() => "–".into(),
            name => name,
        });
        let mut button = ui::button("", (ui::span("unseen", command.name()), face))
            .attr("data-bind", command.mark())
            .state("aria-pressed", is_waiting);
        let element = button.element();
        browser::listen(&element, "blur", move |_: Event| self.waiting.set(None));
        browser::listen(&element, "keydown", move |key: KeyboardEvent| {
            if is_waiting() && key.code() != "Tab" {
                key.prevent_default();
                if !key.repeat() {
                    self.bind(slot, &key.code());
                }
            }
        });
        // Safari gives a clicked button no focus.
        let wait = move || {
            let _ = element.focus();
            self.waiting.set(Some(slot));
        };
        button.on_click(wait).into()
    }

    fn bind(self, slot: usize, code: &str) {
        self.waiting.set(None);
        if code == "Escape" || code.starts_with("Meta") {
            return;
        }
        let mut bindings = options().bindings.get_clone();
        let loser = bindings.bind(slot, if code == "Delete" { "" } else { code });
        let told = loser.map(|loser| {
            let (key, name) = (key_name(bindings.key(slot)), loser.name().get());
            match bindings.keys(loser).next().map(key_name) {
                Some(now) => tr!(
                    "{key} 키를 '{name}'에서 가져왔어요. '{name}' 키는 이제 {now}예요.",
                    "{key} was taken from {name}, which is now on {now}."
                ),
                None => tr!(
                    "{key} 키를 '{name}'에서 가져왔어요. '{name}'에 새 키를 정해 주세요.",
                    "{key} was taken from {name}. Give {name} a new key."
                ),
            }
        });
        self.message.set(told.unwrap_or_default());
        choose(bindings);
    }
}
