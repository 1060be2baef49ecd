//! All that a board knows: a view of its game, and a session to send moves to.

use std::rc::Rc;

use oraksil_rules::{Millis, Variant, Views};
use web_sys::KeyboardEvent;

use super::controls::{self, Controls};
use super::session::{Answer, Session, Stage};
use crate::browser::{self, clock, message};
use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::records::cache;
use crate::ui::{dialog, settings};

/// One game on the page, which may hold many. All that reads it is tracked.
pub struct Table<G: Views> {
    variant: Signal<Variant>,
    view: Signal<Rc<G::SeatView>>,
    now: Signal<Millis>,
    stage: Signal<Stage>,
    session: &'static dyn Session<G>,
}

impl<G: Views> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Views> Copy for Table<G> {}

/// For a session.
impl<G: Views> Table<G> {
    pub fn new(
        session: &'static dyn Session<G>,
        variant: Variant,
        view: G::SeatView,
        now: Millis,
        stage: Stage,
    ) -> Self {
        Self {
            variant: create_signal(variant),
            view: create_signal(Rc::new(view)),
            now: create_signal(now),
            stage: create_signal(stage),
            session,
        }
    }

    /// Draws a moment. `view` is `None` if only time has passed.
    pub fn show(self, view: Option<G::SeatView>, now: Millis, stage: Stage) {
        batch(|| {
            if let Some(view) = view {
                self.view.set(Rc::new(view));
            }
            if self.now.get_untracked() != now {
                self.now.set(now);
            }
            if self.stage.get_untracked() != stage {
                self.stage.set(stage);
            }
        });
    }
}

/// For a board.
impl<G: Views> Table<G> {
    pub fn variant(self) -> Variant {
        self.variant.get_clone_untracked()
    }

    pub fn view(self) -> Rc<G::SeatView> {
        self.view.get_clone()
    }

    /// The game's time, as fine as [`Screen::tick`](super::Screen::tick) asks.
    pub fn now(self) -> Millis {
        self.now.get()
    }

    pub fn stage(self) -> Stage {
        self.stage.get()
    }

    /// The variant's best score on this device, in its mode's measure. Each call listens for as
    /// long as the present scope lasts, so call it once for a board.
    pub fn best(self) -> ReadSignal<Option<u32>> {
        let read = move || cache::best(&self.variant());
        let best = create_signal(read());
        message::listen(move |cache::Refreshed| best.set(read()));
        *best
    }

    /// False where the board takes no input, as in the viewer.
    pub fn is_live(self) -> bool {
        self.session.takes_moves()
    }

    /// Whether the board must give nothing away: before the start and in a pause.
    pub fn is_covered(self) -> bool {
        self.is_live() && matches!(self.stage(), Stage::Ready | Stage::Paused)
    }

    /// Makes a move. Its answer may come at once or later, but never after the board is gone.
    pub fn play(self, input: G::Input, answered: impl FnOnce(Answer<G::Refusal>) + 'static) {
        let answered = move |answer| {
            if self.stage.is_alive() {
                answered(answer);
            }
        };
        untrack(|| self.session.play(clock::now(), input, Box::new(answered)));
    }

    /// A move whose answer is of no interest: the view shows what it did.
    pub fn send(self, input: G::Input) {
        self.send_at(clock::now(), input);
    }

    /// The same at an event's own `timeStamp`, so that a slow frame costs the player nothing.
    pub fn send_at(self, moment: f64, input: G::Input) {
        untrack(|| self.session.play(moment, input, Box::new(drop)));
    }

    /// What [`keep_draft`](Self::keep_draft) was last given in this game.
    pub fn draft(self) -> String {
        self.session.draft()
    }

    /// Saves with the game what is typed and not yet a move.
    pub fn keep_draft(self, text: &str) {
        untrack(|| self.session.keep_draft(text));
    }

    /// Starts, or starts again.
    pub fn start(self) {
        self.control(Controls::start);
    }

    pub fn toggle_pause(self) {
        self.control(Controls::toggle_pause);
    }

    fn control(self, act: fn(&(dyn Controls + 'static))) {
        if let Some(controls) = self.session.controls() {
            untrack(|| act(controls));
        }
    }

    /// Key presses that are meant for a live board: none from a dialog, and no shortcut of the
    /// browser's. A handler that prevents the default keeps the key from the frame too.
    pub fn on_key(self, pressed: impl Fn(&KeyboardEvent) + 'static) {
        if self.is_live() {
            browser::listen(&browser::document(), "keydown", move |key: KeyboardEvent| {
                if !(key.ctrl_key() || key.meta_key() || key.alt_key() || dialog::is_open()) {
                    pressed(&key);
                }
            });
        }
    }

    /// Restart, pause, hint and mute, if the session has them.
    pub fn controls(self) -> View {
        self.session.controls().map(|own| controls::row(own, *self.stage)).into()
    }

    /// Start or Resume, laid over the nearest positioned ancestor.
    pub fn cover(self) -> View {
        let cabinet = const { Cabinet::of(G::RULEBOOK.game) };
        let name = move || cabinet.variant_name(&self.variant(), settings::lang());
        self.session.controls().map(|own| controls::cover(own, *self.stage, name)).into()
    }
}
