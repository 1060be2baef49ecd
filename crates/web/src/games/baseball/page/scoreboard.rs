//! The scoreboard: a line for each try, with its lamps. A duel has a second side, the computer's.

use oraksil_rules::baseball::{Baseball, Clue, MAX_TRIES, Number, Try};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;

use super::guess_field::GuessField;
use super::messages;
use super::umpire::Umpire;

const PLAYER: Text = Text::new("나", "You");
const COMPUTER: Text = Text::new("컴퓨터", "Computer");
const SECRET: Text = Text::new("정답", "Secret");

#[derive(Clone, Copy)]
pub enum Lamp {
    Strike,
    Ball,
    Dark,
}

impl Lamp {
    fn class(self) -> &'static str {
        ["strike", "ball", "dark"][self as usize]
    }

    /// For shared text.
    pub fn emoji(self) -> char {
        ['🟡', '🟢', '⚫'][self as usize]
    }
}

/// Strikes first and then balls, so that their order tells nothing of the digits.
pub fn lamps(Try { guess, clue }: Try) -> impl Iterator<Item = Lamp> {
    (0..guess.length() as u8).map(move |at| match at {
        _ if at < clue.strikes => Lamp::Strike,
        _ if at < clue.strikes + clue.balls => Lamp::Ball,
        _ => Lamp::Dark,
    })
}

pub fn scoreboard(table: Table<Baseball>, field: GuessField, umpire: Umpire) -> View {
    let own = side(PLAYER, &|index| own_line(table, field, index));
    if table.view().duel.is_none() {
        return ui::div("scoreboard", own).into();
    }
    let other = side(COMPUTER, &|index| computer_line(table, umpire, index));
    let mut both = ui::div("scoreboard duel", (own, other));
    let style = both.element().style();
    ui::effect(move || {
        let _ = style.set_property("--tries", &table.view().tries.len().to_string());
    });
    both.into()
}

fn side(name: Text, line: &dyn Fn(usize) -> View) -> View {
    let lines = html::ol().children((0..MAX_TRIES).map(line).collect::<Vec<_>>());
    let title = html::p().attr("aria-hidden", "true").children(name);
    ui::div("side", (title, lines.attr("aria-label", name))).into()
}

/// Each line is made anew only when its own try changes, so its lamps light once.
fn own_line(table: Table<Baseball>, field: GuessField, index: usize) -> View {
    let tried = ui::select(move || table.view().tries.get(index).copied());
    ui::dynamic(move || match tried.get() {
        Some(tried) => html::li()
            .class("line")
            .attr("data-try", (index + 1).to_string())
            .attr("data-strikes", tried.clue.strikes.to_string())
            .attr("data-balls", tried.clue.balls.to_string())
            .flag("data-repeated", move || field.repeats() == Some(index))
            .children((ordinal(index), scored(tried)))
            .into(),
        None => unused_line(index),
    })
}

fn computer_line(table: Table<Baseball>, umpire: Umpire, index: usize) -> View {
    let tried = ui::select(move || table.view().duel.as_ref()?.tries().get(index).copied());
    let asked = ui::select(move || {
        table.view().duel.as_ref().filter(|duel| duel.tries().len() == index)?.asked()
    });
    let is_suspect = move || table.view().duel.as_ref().is_some_and(|duel| duel.is_suspect(index));
    ui::dynamic(move || match (tried.get(), asked.get()) {
        (Some(tried), _) => {
            let button = ui::button("line", (ordinal(index), scored(tried)))
                .attr("data-computer-try", (index + 1).to_string())
                .flag("data-suspect", is_suspect)
                .live_attr("title", move || Some(messages::offer_correction(is_suspect()).into()))
                .flag("disabled", move || !table.is_live() || table.stage().is_over())
                .state("aria-pressed", move || umpire.row() == Some(index))
                .on_click(move || umpire.pick(Some(index)));
            html::li().children(button).into()
        }
        (None, Some(guess)) => {
            let unlit = lamp_row(Try { guess, clue: Clue::OUT });
            let parts = (ordinal(index), digits(guess), unlit, ui::span("call", "?"));
            html::li().class("line asked").children(parts).into()
        }
        (None, None) => unused_line(index),
    })
}

/// Its label is drawn by the style: it is no try, and there is nothing in it to read out.
fn unused_line(index: usize) -> View {
    let label =
        ui::span("ordinal", "").live_attr("data-label", move || Some(messages::ordinal(index)));
    html::li().class("line unused").attr("aria-hidden", "true").children(label).into()
}

fn ordinal(index: usize) -> View {
    (ui::span("ordinal", ui::span("", ui::live(move || messages::ordinal(index)))), " ").into()
}

/// Each in a cell of one width, so that a place is a column.
fn digits(number: Number) -> View {
    let cells = number.digits().map(|digit| ui::span("", digit.to_string()).into());
    (ui::span("digits", cells.collect::<Vec<View>>()), " ").into()
}

fn lamp_row(tried: Try) -> View {
    let lamps = lamps(tried)
        .enumerate()
        .map(|(at, lamp)| html::i().class(lamp.class()).var("--place", &at.to_string()).into());
    ui::span("lamps", lamps.collect::<Vec<View>>()).into()
}

fn scored(tried: Try) -> View {
    let call: View = match tried.clue {
        clue if clue.is_out() => ui::span("out", messages::OUT).into(),
        clue => {
            let strikes = ui::span("strike", format!("{}S", clue.strikes));
            (strikes, " ", ui::span("ball", format!("{}B", clue.balls))).into()
        }
    };
    (digits(tried.guess), lamp_row(tried), ui::span("call", call)).into()
}

/// A secret, and three guesses at it.
pub fn example(length: usize) -> View {
    let number = |digits: &str| Number::parse(digits.get(..length)?, length).ok();
    let Some(secret) = number("01234") else { return View::new() };
    let mut lines: Vec<View> =
        vec![ui::div("line", (ui::span("ordinal", SECRET), digits(secret))).into()];
    for (index, guess) in ["56789", "03158", "02134"].into_iter().filter_map(number).enumerate() {
        let tried = Try { guess, clue: secret.score(guess) };
        lines.push(ui::div("line", (ordinal(index), scored(tried))).into());
    }
    ui::div("example", lines).into()
}
