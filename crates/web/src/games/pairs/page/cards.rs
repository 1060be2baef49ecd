//! The cards on the table. A face is in the page only while it shows.

use oraksil_rules::Millis;
use oraksil_rules::pairs::{CardState, Change, OpenCard, Pairs, Place, SeatView};
use oraksil_web::browser::{self, document};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::pairs::faces::{self, Face};
use oraksil_web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::fit::fitted;

const CARDS: Text = Text::new("카드", "Cards");
const DOWN: Text = Text::new("뒷면", "face down");
const MATCHED: Text = Text::new(", 찾은 짝", ", matched");

/// A card that is down has no face left to turn away, so it turns edge-on this long before.
const HALF_TURN: Millis = 125;

#[derive(Clone, Copy)]
struct Cards {
    table: Table<Pairs>,
    /// The one card that Tab stops at.
    cursor: Signal<usize>,
    is_turning_down: ReadSignal<bool>,
}

/// `over_it` lies on the table with the cover.
pub fn cards(table: Table<Pairs>, over_it: View) -> View {
    let is_turning_down = ui::select(move || {
        let is_due = |due| table.stage() == Stage::Watch && due <= table.now() + HALF_TURN;
        table.view().turns_down_at.is_some_and(is_due)
    });
    let cards = Cards { table, cursor: create_signal(0), is_turning_down };

    let round = ui::select(move || table.view().round);
    let grid = ui::dynamic(move || {
        round.track();
        untrack(|| cards.grid())
    });
    let is_pointing = is_pointing();
    let mut field = ui::div("field-of-play", (grid, table.cover(), over_it));
    let element = field.element();
    if table.is_live() {
        keep_focus(round, element.clone());
    }
    table.on_key(move |key| cards.steer(key, &element));
    field.flag("data-pointing", move || is_pointing.get()).measured().into()
}

/// A new round has new cards, so the keyboard needs a new place once they are laid.
fn keep_focus(round: ReadSignal<usize>, field: HtmlElement) {
    let first = round.get();
    ui::effect(move || {
        if round.get() != first {
            let field = field.clone();
            browser::spawn(async move {
                if browser::find("body :focus").is_none() {
                    focus_cursor(&field);
                }
            });
        }
    });
}

fn focus_cursor(field: &HtmlElement) {
    if let Ok(Some(card)) = field.query_selector("[data-card][data-focus]") {
        let _ = card.unchecked_into::<HtmlElement>().focus();
    }
}

/// Start hands the focus to a card, and browsers would ring it even for a mouse or a finger.
fn is_pointing() -> Signal<bool> {
    let is_pointing = create_signal(false);
    browser::listen(&document(), "pointerdown", move |_: Event| is_pointing.set(true));
    // The click on Start is still on its way up when the board is made.
    browser::listen(&document(), "click", move |click: MouseEvent| {
        is_pointing.set(is_pointing.get() || click.detail() > 0);
    });
    browser::listen(&document(), "keydown", move |_: Event| is_pointing.set(false));
    is_pointing
}

impl Cards {
    fn grid(self) -> View {
        let view = self.table.view();
        self.cursor.set(self.cursor.get().min(view.cards.len() - 1));
        let cards = (0..view.cards.len()).map(|at| self.card(Place(at as u8)));
        ui::div(if view.is_deck { "cards deck" } else { "cards" }, cards.collect::<Vec<_>>())
            .attr("role", "group")
            .attr("aria-label", CARDS)
            .live_attr("data-player", move || Some(self.table.view().versus?.player.to_string()))
            .var("--columns", &view.columns.to_string())
            .var("--rows", &view.rows().to_string())
            .into()
    }

    fn card(self, place: Place) -> View {
        let Self { table, cursor, .. } = self;
        // The next round may have fewer cards.
        let card = ui::select(move || table.view().cards.get(place.index())?.clone());
        let state = move || card.with(|card| state_of(card.as_ref()));
        let shown = ui::select(move || card.get_clone().filter(|_| !table.is_covered()));
        // In a match a card keeps its picture while it is chosen and matched.
        let is_open = table.view().wrong.is_some();
        let drawn = ui::select(move || {
            shown.get_clone().map(|card| (card.text.ok_or(card.face), card.is_back))
        });
        let face =
            ui::dynamic(move || drawn.get_clone().map(|drawn| untrack(|| picture(drawn))).into());
        let told_face = move || shown.get_clone().filter(|card| card.is_matched || !is_open);
        let is_chosen = move || card.with(|card| card.as_ref().is_some_and(|card| card.is_chosen));
        let has_cursor = move || cursor.get() == place.index();

        let sides = ui::span("sides", (ui::span("back", ()), ui::span("front", face)));
        let mut button = ui::button("playing-card", sides)
            .attr("data-card", place.index().to_string())
            .live_attr("data-state", move || {
                Some(if is_chosen() { "chosen" } else { state_name(state()) }.into())
            })
            .live_attr("data-face", move || Some(told_face()?.face.to_string()))
            .flag("data-open", move || is_open && shown.with(Option::is_some))
            .live_attr("aria-pressed", move || is_open.then(|| is_chosen().to_string()))
            .live_attr("data-motion", move || self.motion(place, state()).map(String::from))
            .live_attr("aria-label", move || Some(label(&table.view(), place, shown.get_clone())))
            .live_attr("tabindex", move || Some(if has_cursor() { "0" } else { "-1" }.into()))
            .flag("data-focus", has_cursor)
            .flag("disabled", move || table.is_covered() || !table.is_live())
            .state("aria-disabled", move || {
                let is_free = if is_open { CardState::Up } else { CardState::Down };
                table.stage() != Stage::Play || state() != is_free
            })
            .var("--place", &place.index().to_string())
            // The board itself shows why a card does not turn.
            .on_press(move |moment| table.send_at(moment, place));
        browser::listen(&button.element(), "focus", move |_: Event| cursor.set(place.index()));
        button.into()
    }

    fn motion(self, place: Place, state: CardState) -> Option<&'static str> {
        match self.table.view().last_change.1 {
            _ if state == CardState::Up && self.is_turning_down.get() => Some("leave"),
            Change::Mismatched(one, other) if place == one || place == other => Some("miss"),
            _ => None,
        }
    }

    /// The arrows go round at the edges.
    fn steer(self, key: &KeyboardEvent, field: &HtmlElement) {
        let view = self.table.view();
        let (columns, rows) = (view.columns, view.rows());
        let (column, row) = (self.cursor.get() % columns, self.cursor.get() / columns);
        let (column, row) = match key.key().as_str() {
            _ if !self.table.stage().is_running() => return,
            "ArrowLeft" => (column + columns - 1, row),
            "ArrowRight" => (column + 1, row),
            "ArrowUp" => (column, row + rows - 1),
            "ArrowDown" => (column, row + 1),
            "Home" => (0, row),
            "End" => (columns - 1, row),
            _ => return,
        };
        key.prevent_default();
        self.cursor.set(row % rows * columns + column % columns);
        focus_cursor(field);
    }
}

fn state_of(card: Option<&OpenCard>) -> CardState {
    match card {
        None => CardState::Down,
        Some(card) if card.is_matched => CardState::Matched,
        Some(_) => CardState::Up,
    }
}

fn state_name(state: CardState) -> &'static str {
    match state {
        CardState::Down => "down",
        CardState::Up => "up",
        CardState::Matched => "matched",
    }
}

/// Of a text or else a face, and whether it is from a deck's second column.
fn picture((shown, is_back): (Result<String, u8>, bool)) -> View {
    match shown {
        Ok(text) => fitted(if is_back { "face partner" } else { "face" }, text),
        Err(face) => Face::of(face).picture(),
    }
}

fn label(view: &SeatView, place: Place, shown: Option<OpenCard>) -> String {
    let (row, column) = (place.index() / view.columns + 1, place.index() % view.columns + 1);
    let name = shown.as_ref().map_or_else(|| DOWN.into(), faces::name);
    let is_matched = shown.is_some_and(|card| card.is_matched);
    let matched = if is_matched { MATCHED.get() } else { "" };
    tr!("{row}행 {column}열: {name}{matched}", "Row {row}, column {column}: {name}{matched}")
}
