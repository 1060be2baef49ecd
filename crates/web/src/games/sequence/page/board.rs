//! The nine pads, with the figures and the prompt above them.

use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Game, Phase};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use web_sys::KeyboardEvent;

use crate::number;

const STAGE: Text = Text::new("단계", "Stage");
const SCORE: Text = Text::new("점수", "Score");
const PADS: Text = Text::new("아홉 칸", "The nine pads");

pub fn prompt(game: &Sequence) -> Text {
    match game.phase() {
        Phase::Watch => Text::new("순서를 잘 보세요", "Watch the order"),
        Phase::Play if game.is_reverse() => {
            Text::new("거꾸로 누르세요", "Now press them backwards")
        }
        Phase::Play => Text::new("순서대로 누르세요", "Now press them in order"),
        Phase::Won | Phase::Lost => Text::new("아쉬워요", "Not that one"),
    }
}

pub fn board(table: Table<Sequence>) -> View {
    table.on_key(move |key| {
        if let Some(pad) = pad_of(key).filter(|_| !key.repeat()) {
            key.prevent_default();
            press(table, pad);
        }
    });
    let best = table.best();
    let figures = ui::figures((
        ui::figure(STAGE, None, move || table.game().stage().to_string()),
        ui::figure(SCORE, Some("data-score"), move || {
            table.game().score().unwrap_or(0).to_string()
        }),
        ui::figure(site::BEST, Some("data-best"), move || {
            best.get().map_or("–".into(), |best| best.to_string())
        }),
    ));
    let words = html::p().children(ui::live(move || prompt(&table.game()).into()));
    let pads = Pad::all().map(|own| pad(table, own)).collect::<Vec<_>>();
    let pads = ui::div("pads", pads).attr("role", "group").attr("aria-label", PADS);
    (
        figures,
        ui::div("prompt", (words, lamps(table))),
        ui::div("field-of-play", (pads, table.cover())).measured(),
        table.controls(),
    )
        .into()
}

/// A press during the flashes is ignored, with no message to break the player's attention.
fn press(table: Table<Sequence>, pad: Pad) {
    let _ = table.input(pad);
}

/// The row of digits counts as a telephone does. A number pad has its 7 at the top left.
fn pad_of(key: &KeyboardEvent) -> Option<Pad> {
    let code = key.code();
    let (order, digit) = match code.strip_prefix("Numpad") {
        Some(digit) => ("789456123", digit),
        None => ("123456789", code.strip_prefix("Digit")?),
    };
    Pad::all().nth(order.find(digit)?)
}

fn pad(table: Table<Sequence>, pad: Pad) -> View {
    let pressed_at = ui::select(move || table.game().last_press().filter(|press| press.1 == pad));
    // A new element for each press, so that its ripple runs again.
    let ripple = ui::dynamic(move || pressed_at.get().map(|_| View::from(html::i())).into());
    let slip = move || match table.game().slip()? {
        slip if slip.due == pad => Some("due".into()),
        slip => (slip.pressed == pad).then(|| "pressed".into()),
    };
    ui::button("pad", (ui::span("", number(pad)), ripple))
        .attr("data-pad", pad.index().to_string())
        .flag("data-lit", move || !table.is_covered() && table.game().lit() == Some(pad))
        .live_attr("data-slip", slip)
        .flag("disabled", move || table.is_covered() || !table.is_live())
        .state("aria-disabled", move || table.stage() != Stage::Play)
        .on_press(move |_| press(table, pad))
        .into()
}

/// One for each pad of the stage, lit as they flash and again as they are pressed.
fn lamps(table: Table<Sequence>) -> View {
    let stage = ui::select(move || table.game().stage());
    let lamps = ui::dynamic(move || {
        let lamp = |at| html::i().flag("data-on", move || at < table.game().progress()).into();
        (0..stage.get()).map(lamp).collect::<Vec<View>>().into()
    });
    ui::div("lamps", lamps).into()
}

/// Three flashes, and then the three pads in their order.
pub fn example(is_reverse: bool) -> View {
    const FLASHES: [usize; 3] = [0, 4, 5];
    let grid = |face: &dyn Fn(usize) -> View| {
        ui::div("example-pads", (0..9).map(face).collect::<Vec<_>>())
    };
    let flash = |lit| grid(&|at| ui::span(if at == lit { "lit" } else { "" }, "").into()).into();
    let answer = grid(&|at| {
        let place = FLASHES.iter().position(|&flash| flash == at);
        ui::span(
            "",
            place
                .map(|place| if is_reverse { FLASHES.len() - place } else { place + 1 }.to_string())
                .unwrap_or_default(),
        )
        .into()
    });
    (Vec::<View>::from(FLASHES.map(flash)), ui::icon::FORWARD, answer).into()
}
