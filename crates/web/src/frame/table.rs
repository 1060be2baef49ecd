//! A board's view of the game, and its way to play.

use std::rc::Rc;

use oraksil_rules::{Game, Millis, Phase, Setup, Variant, Views};
use web_sys::KeyboardEvent;

use super::controls::{self, Controls};
use crate::browser::{self, clock, message};
use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::records::cache;
use crate::ui::{dialog, settings};

/// The game's [`Phase`], or one of the two that only a page has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Watch,
    Play,
    Paused,
    Won,
    Lost,
}

impl Stage {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Watch | Self::Play)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    fn name(self) -> &'static str {
        ["ready", "watch", "play", "paused", "won", "lost"][self as usize]
    }
}

impl From<Phase> for Stage {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Watch => Self::Watch,
            Phase::Play => Self::Play,
            Phase::Won => Self::Won,
            Phase::Lost => Self::Lost,
        }
    }
}

/// What became of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer<R> {
    Taken,
    /// No game was running to take it.
    Ignored,
    Refused(R),
}

/// Where a live board's inputs go.
pub(super) trait Player<G: Game> {
    fn input(&self, moment: f64, input: G::Input) -> Result<bool, G::Refusal>;
    fn controls(&self) -> &(dyn Controls + 'static);
    fn draft(&self) -> String;
    fn keep_draft(&self, text: &str);
}

/// One game on the page, live or replayed. All that reads it is tracked.
pub struct Table<G: Game> {
    setup: Signal<Rc<Setup>>,
    game: Signal<Rc<G>>,
    now: Signal<Millis>,
    stage: Signal<Stage>,
    player: Option<&'static dyn Player<G>>,
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Table<G> {}

impl<G: Views> Table<G> {
    pub fn view(self) -> Rc<G::SeatView> {
        Rc::new(self.game().seat_view())
    }
}

impl<G: Game> Table<G> {
    pub fn variant(self) -> Variant {
        self.setup().variant.clone()
    }

    /// Makes a move. Its answer may come at once or later, but never after the board is gone.
    pub fn play(self, input: G::Input, answered: impl FnOnce(Answer<G::Refusal>) + 'static) {
        answered(match self.input(input) {
            Ok(true) => Answer::Taken,
            Ok(false) => Answer::Ignored,
            Err(refusal) => Answer::Refused(refusal),
        });
    }

    /// A move whose answer is of no interest: the view shows what it did.
    pub fn send(self, input: G::Input) {
        self.send_at(clock::now(), input);
    }

    /// The same at an event's own `timeStamp`, so that a slow frame costs the player nothing.
    pub fn send_at(self, moment: f64, input: G::Input) {
        let _ = self.input_at(moment, input);
    }

    pub fn setup(self) -> Rc<Setup> {
        self.setup.get_clone_untracked()
    }

    pub fn game(self) -> Rc<G> {
        self.game.get_clone()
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
        let read = move || cache::best(&self.setup().variant);
        let best = create_signal(read());
        message::listen(move |cache::Refreshed| best.set(read()));
        *best
    }

    /// False in the viewer, where the board takes no input.
    pub fn is_live(self) -> bool {
        self.player.is_some()
    }

    /// Whether the board must give nothing away: before the start and in a pause.
    pub fn is_covered(self) -> bool {
        self.is_live() && matches!(self.stage(), Stage::Ready | Stage::Paused)
    }

    /// `Ok(false)` if no game is running to take it.
    pub fn input(self, input: G::Input) -> Result<bool, G::Refusal> {
        self.input_at(clock::now(), input)
    }

    /// The same at an event's own `timeStamp`, so that a slow frame costs the player nothing.
    pub fn input_at(self, moment: f64, input: G::Input) -> Result<bool, G::Refusal> {
        self.player.map_or(Ok(false), |player| untrack(|| player.input(moment, input)))
    }

    /// What [`keep_draft`](Self::keep_draft) was last given in this game.
    pub fn draft(self) -> String {
        self.player.map(|player| player.draft()).unwrap_or_default()
    }

    /// Saves with the game what is typed and not yet a move.
    pub fn keep_draft(self, text: &str) {
        self.player.inspect(|player| untrack(|| player.keep_draft(text)));
    }

    /// Starts, or starts again.
    pub fn start(self) {
        self.control(Controls::start);
    }

    pub fn toggle_pause(self) {
        self.control(Controls::toggle_pause);
    }

    fn control(self, act: fn(&(dyn Controls + 'static))) {
        if let Some(player) = self.player {
            untrack(|| act(player.controls()));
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

    /// Restart, pause and mute. Nothing in the viewer.
    pub fn controls(self) -> View {
        self.player.map(|player| controls::row(player.controls(), *self.stage)).into()
    }

    /// Start or Resume, laid over the nearest positioned ancestor.
    pub fn cover(self) -> View {
        let cabinet = const { Cabinet::of(G::RULEBOOK.game) };
        let name = move || cabinet.variant_name(&self.setup().variant, settings::lang());
        self.player.map(|player| controls::cover(player.controls(), *self.stage, name)).into()
    }

    /// Also keeps the marks of `main` true for as long as this table lasts.
    pub(super) fn new(
        setup: &Setup,
        game: &G,
        now: Millis,
        stage: Stage,
        player: Option<&'static dyn Player<G>>,
    ) -> Self {
        let stage = create_signal(stage);
        let main = browser::main();
        browser::set_attribute(&main, "data-game", Some(setup.variant.game().name()));
        browser::set_attribute(&main, "data-mode", Some(setup.variant.mode().name));
        ui::effect(move || browser::set_attribute(&main, "data-phase", Some(stage.get().name())));
        Self {
            setup: create_signal(Rc::new(setup.clone())),
            game: create_signal(Rc::new(game.clone())),
            now: create_signal(now),
            stage,
            player,
        }
    }

    /// Draws a moment. `game` is `None` if only time has passed.
    pub(super) fn show(self, game: Option<Rc<G>>, now: Millis, stage: Stage) {
        batch(|| {
            if let Some(game) = game {
                self.game.set(game);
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
