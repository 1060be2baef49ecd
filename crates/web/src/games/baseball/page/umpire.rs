//! The player's part as umpire in a duel: calling the computer's guess, and correcting a call.

use oraksil_rules::baseball::{Baseball, Clue, Duel, Move, Number, Turn};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::{icon, sound, status};
use web_sys::{HtmlElement, KeyboardEvent};

use super::draft::Draft;
use super::moves::{self, Moves};
use super::{keys, messages};

const CALLS: Text = Text::new("컴퓨터의 공 판정하기", "Score the computer's guess");
const CALL: Text = Text::new("판정", "Call");
const CORRECT: Text = Text::new("고치기", "Fix");
const CANCEL: Text = Text::new("그대로 두기", "Leave it as it is");
const NOTHING_CHOSEN: Text = Text::new(
    "스트라이크와 볼이 몇 개인지 골라 주세요.",
    "Choose how many strikes and balls it has.",
);
const UNCHANGED: Text = Text::new(
    "아까와 같은 판정이에요. 개수를 바꾸거나 다른 줄을 골라 주세요.",
    "That is the same call. Change it, or pick another row.",
);

#[derive(Clone, Copy, PartialEq)]
enum Count {
    Strikes,
    Balls,
}

impl Count {
    fn of(self, clue: &mut Clue) -> &mut u8 {
        match self {
            Self::Strikes => &mut clue.strikes,
            Self::Balls => &mut clue.balls,
        }
    }
}

/// A guess of the computer's that is up for its call.
#[derive(Clone, Copy, PartialEq)]
struct Pitch {
    index: usize,
    guess: Number,
    /// The call that it has had, if this is a correction.
    called: Option<Clue>,
}

#[derive(Clone, Copy)]
pub struct Umpire {
    table: Table<Baseball>,
    moves: Moves,
    draft: Draft,
    /// What the next typed digit counts.
    next: Signal<Count>,
    /// A call that would lose the duel, until the player stands by it or takes it back.
    held: Signal<Option<(Move, Duel)>>,
    /// There is none in the viewer, or outside a duel.
    panel: Signal<Option<HtmlElement>>,
}

impl Umpire {
    pub fn new(table: Table<Baseball>, moves: Moves, draft: Draft) -> Self {
        let (held, panel) = (create_signal(None), create_signal(None));
        Self { table, moves, draft, next: create_signal(Count::Strikes), held, panel }
    }

    pub fn is_calling(self) -> bool {
        self.pitch().is_some()
    }

    /// The row whose call is being made.
    pub fn row(self) -> Option<usize> {
        Some(self.pitch()?.index)
    }

    /// Takes up a row to correct it, or puts it down again.
    pub fn pick(self, index: Option<usize>) {
        self.withdraw();
        self.draft.picked.set(index.filter(|_| self.draft.picked.get() != index));
        self.draft.chosen.set(None);
        self.focus();
    }

    /// The duel as the call that is held back would leave it.
    pub fn held(self) -> Option<Duel> {
        self.held.get_clone().filter(|_| self.is_calling()).map(|(_, duel)| duel)
    }

    /// Takes back the call that is held. Its counts stay chosen, to be changed.
    pub fn withdraw(self) {
        self.held.set(None);
        self.next.set(Count::Strikes);
    }

    /// Makes the call that is held.
    pub fn concede(self) {
        if let Some((call, _)) = self.held.get_clone() {
            self.play(call);
        }
    }

    fn focus(self) {
        self.panel.get_clone().map(|panel| panel.focus());
    }

    fn pitch(self) -> Option<Pitch> {
        let view = self.table.view();
        let (duel, turn) = (view.duel.as_ref().filter(|_| self.table.is_live())?, view.turn?);
        let count = duel.tries().len();
        let index = match (self.draft.picked.get().filter(|&row| row < count), turn) {
            (Some(index), _) => index,
            (None, Turn::Answer(guess)) => {
                return Some(Pitch { index: count, guess, called: None });
            }
            (None, Turn::Correct) => {
                (0..count).rfind(|&at| duel.is_suspect(at)).unwrap_or(count - 1)
            }
            (None, _) => return None,
        };
        let tried = duel.tries().get(index)?;
        Some(Pitch { index, guess: tried.guess, called: Some(tried.clue) })
    }

    fn clue(self) -> Option<Clue> {
        self.draft.chosen.get().or(self.pitch()?.called)
    }

    pub fn view(self) -> html::HtmlDiv {
        let is_correction = move || self.pitch().is_some_and(|pitch| pitch.called.is_some());
        let number = ui::live(move || {
            let number = self.row().unwrap_or(0) + 1;
            tr!("컴퓨터 {number}차", "Computer, try {number}")
        });
        let guess =
            ui::live(move || self.pitch().map(|pitch| pitch.guess.to_string()).unwrap_or_default());
        let guess = html::b().attr("data-pitch", "").children(guess);
        let cancel = ui::icon_button("button square", icon::CLOSE, CANCEL)
            .attr("data-action", "cancel")
            .flag("hidden", move || {
                !is_correction() || self.table.view().turn == Some(Turn::Correct)
            })
            .on_click(move || self.pick(None));
        let name = ui::live(move || if is_correction() { CORRECT } else { CALL }.into());
        let call = ui::button("button primary", name).attr("data-action", "call");
        let pitch = html::p().children((ui::span("", number), guess));
        let lead = (pitch, cancel, call.on_click(move || self.call()));
        let mut panel = ui::div(
            "calls",
            (ui::div("lead", lead), self.counts(Count::Strikes), self.counts(Count::Balls)),
        )
        .attr("role", "group")
        .attr("aria-label", CALLS)
        .tabindex("-1");
        self.panel.set(Some(panel.element()));
        panel
    }

    fn counts(self, count: Count) -> View {
        let (name, letter, kind) = match count {
            Count::Strikes => (Text::new("스트라이크", "Strikes"), "S", "strikes"),
            Count::Balls => (Text::new("볼", "Balls"), "B", "balls"),
        };
        let buttons = (0..=self.table.view().length as u8).map(|value| {
            ui::button("button", value.to_string())
                .attr("value", value.to_string())
                .state("aria-pressed", move || {
                    self.clue().is_some_and(|mut clue| *count.of(&mut clue) == value)
                })
                .on_click(move || self.choose(count, value))
                .into()
        });
        ui::div(
            "counts",
            (ui::span("", name), html::b().children(letter), buttons.collect::<Vec<View>>()),
        )
        .attr("data-count", kind)
        .attr("role", "group")
        .attr("aria-label", name)
        .into()
    }

    /// Digits count the strikes and the balls in turn.
    pub fn take_key(self, key: &KeyboardEvent) {
        match keys::digit_of(key) {
            _ if self.held().is_some() => return,
            _ if keys::is_enter(key, self.table.stage()) => self.call(),
            Some(digit) if usize::from(digit) <= self.table.view().length => {
                self.choose(self.next.get(), digit);
                self.focus();
                self.clue().inspect(|&clue| status::announce(&messages::clue(clue)));
            }
            _ => return,
        }
        key.prevent_default();
    }

    fn choose(self, count: Count, value: u8) {
        let mut clue = self.clue().unwrap_or(Clue::OUT);
        *count.of(&mut clue) = value;
        self.draft.chosen.set(Some(clue));
        self.next.set(if count == Count::Strikes { Count::Balls } else { Count::Strikes });
        sound::play(sound::CLICK);
    }

    fn call(self) {
        let Some(pitch) = self.pitch() else { return };
        let call = match (self.clue(), pitch.called) {
            (None, _) => return moves::refuse(NOTHING_CHOSEN.get()),
            (Some(clue), None) => Move::Answer(clue),
            (Some(clue), Some(old)) if clue != old => {
                Move::Correct { index: pitch.index as u8, clue }
            }
            _ => return moves::refuse(UNCHANGED.get()),
        };
        match self.table.view().duel.as_ref().and_then(|duel| duel.after(call)) {
            Some(duel) if duel.is_lost() => self.held.set(Some((call, duel))),
            _ => self.play(call),
        }
    }

    fn play(self, call: Move) {
        self.moves.play(call, move || self.pick(None));
    }
}
