//! The cards on the table. A face is in the page only while it shows.

use oraksil_rules::pairs::{Card, CardState, Change, Pairs, Place};
use oraksil_rules::{Game, Millis};
use oraksil_web::browser::{self, document};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::pairs::faces::{self, Face};
use oraksil_web::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use crate::fit::fitted;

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

pub fn cards(table: Table<Pairs>) -> View {
    let is_turning_down = ui::select(move || {
        let game = table.game();
        let is_preview_growing =
            game.is_previewing() && game.cards().iter().any(|card| card.state == CardState::Down);
        let is_due = || game.deadline().is_some_and(|due| due <= table.now() + HALF_TURN);
        table.stage() == Stage::Watch && !is_preview_growing && is_due()
    });
    let cards = Cards { table, cursor: create_signal(0), is_turning_down };
    table.on_key(move |key| cards.steer(key));

    let round = ui::select(move || table.game().round());
    let grid = ui::dynamic(move || {
        round.track();
        untrack(|| cards.grid())
    });
    let is_pointing = is_pointing();
    ui::div("field-of-play", (grid, table.cover()))
        .flag("data-pointing", move || is_pointing.get())
        .measured()
        .into()
}

/// A new round has new cards, so the keyboard needs a new place.
pub fn keep_focus() {
    if browser::find("body :focus").is_none() {
        browser::focus("[data-card][data-focus]");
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
        let game = self.table.game();
        self.cursor.set(self.cursor.get().min(game.cards().len() - 1));
        let cards = (0..game.cards().len()).map(|at| self.card(Place(at as u8)));
        ui::div(
            if game.deck().is_some() { "cards deck" } else { "cards" },
            cards.collect::<Vec<_>>(),
        )
        .attr("role", "group")
        .attr("aria-label", CARDS)
        .live_attr("data-player", move || Some(self.table.game().versus()?.player.to_string()))
        .var("--columns", &game.columns().to_string())
        .var("--rows", &game.rows().to_string())
        .into()
    }

    fn card(self, place: Place) -> View {
        let Self { table, cursor, .. } = self;
        // The next round may have fewer cards.
        let card = ui::select(move || table.game().cards().get(place.index()).copied());
        let state = move || card.get().map_or(CardState::Down, |card| card.state);
        let shown = ui::select(move || {
            card.get().filter(|_| state() != CardState::Down && !table.is_covered())
        });
        let face = ui::dynamic(move || {
            shown.get().map(|card| untrack(|| picture(&table.game(), card))).into()
        });
        let has_cursor = move || cursor.get() == place.index();

        let sides = ui::span("sides", (ui::span("back", ()), ui::span("front", face)));
        let mut button = ui::button("playing-card", sides)
            .attr("data-card", place.index().to_string())
            .live_attr("data-state", move || Some(state_name(state()).into()))
            .live_attr("data-face", move || Some(shown.get()?.face().to_string()))
            .live_attr("data-motion", move || self.motion(place, state()).map(String::from))
            .live_attr("aria-label", move || Some(label(&table.game(), place, shown.get())))
            .live_attr("tabindex", move || Some(if has_cursor() { "0" } else { "-1" }.into()))
            .flag("data-focus", has_cursor)
            .flag("disabled", move || table.is_covered() || !table.is_live())
            .state("aria-disabled", move || {
                table.stage() != Stage::Play || state() != CardState::Down
            })
            .var("--place", &place.index().to_string())
            .on_press(move |moment| {
                // The board itself shows why a card does not turn.
                let _ = table.input_at(moment, place);
            });
        browser::listen(&button.element(), "focus", move |_: Event| cursor.set(place.index()));
        button.into()
    }

    fn motion(self, place: Place, state: CardState) -> Option<&'static str> {
        match self.table.game().last_change().1 {
            _ if state == CardState::Up && self.is_turning_down.get() => Some("leave"),
            Change::Mismatched(one, other) if place == one || place == other => Some("miss"),
            _ => None,
        }
    }

    /// The arrows go round at the edges.
    fn steer(self, key: &KeyboardEvent) {
        let game = self.table.game();
        let (columns, rows) = (game.columns(), game.rows());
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
        browser::focus("[data-card][data-focus]");
    }
}

fn state_name(state: CardState) -> &'static str {
    match state {
        CardState::Down => "down",
        CardState::Up => "up",
        CardState::Matched => "matched",
    }
}

fn picture(game: &Pairs, card: Card) -> View {
    match game.text(card) {
        Some(text) => fitted(if card.is_back() { "face partner" } else { "face" }, text.into()),
        None => Face::of(card.face()).picture(),
    }
}

fn label(game: &Pairs, place: Place, shown: Option<Card>) -> String {
    let (row, column) = (place.index() / game.columns() + 1, place.index() % game.columns() + 1);
    let name = shown.map_or_else(|| DOWN.into(), |card| faces::name(game, card));
    let is_matched = shown.is_some_and(|card| card.state == CardState::Matched);
    let matched = if is_matched { MATCHED.get() } else { "" };
    tr!("{row}행 {column}열: {name}{matched}", "Row {row}, column {column}: {name}{matched}")
}

/// Two cards that match, among others that are down.
pub fn example(is_deck: bool) -> View {
    let [one, other] = match is_deck {
        true => [fitted("face", "사과".into()), fitted("face partner", "apple".into())],
        false => [Face::of(0).picture(), Face::of(0).picture()],
    };
    let back = || ui::span("back", ()).into();
    let cards = [one, back(), other, back()].map(|side| ui::span("example-card", side).into());
    (Vec::<View>::from(cards), ui::icon::CHECK).into()
}
