//! The nine pads, with the figures and the prompt above them.

use oraksil_rules::Phase;
use oraksil_rules::sequence::{Pad, SeatView, Sequence};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use web_sys::KeyboardEvent;

const STAGE: Text = Text::new("단계", "Stage");
const SCORE: Text = Text::new("점수", "Score");
const PADS: Text = Text::new("아홉 칸", "The nine pads");
const WILL_SHOW_AGAIN: Text = Text::new(
    "이 단계를 처음부터 다시 보여 줄게요. 기록에서는 빠져요.",
    "This stage will be shown again, so the game sets no record.",
);
pub const SHOWN_AGAIN: Text = Text::new(
    "한 단계를 다시 봐서 이번 판은 기록에서 빠져요.",
    "A stage was shown again, so this game sets no record.",
);

pub fn prompt(view: &SeatView) -> Text {
    match view.phase {
        Phase::Watch => Text::new("순서를 잘 보세요", "Watch the order"),
        Phase::Play if view.is_reverse => Text::new("거꾸로 누르세요", "Now press them backwards"),
        Phase::Play => Text::new("순서대로 누르세요", "Now press them in order"),
        Phase::Won | Phase::Lost => Text::new("아쉬워요", "Not that one"),
    }
}

pub fn board(table: Table<Sequence>) -> View {
    table.on_key(move |key| {
        if let Some(pad) = pad_of(key).filter(|_| !key.repeat()) {
            key.prevent_default();
            table.send(pad);
        }
    });
    let best = table.best();
    let figures = ui::figures((
        ui::figure(STAGE, None, move || table.view().stage.to_string()),
        ui::figure(SCORE, Some("data-score"), move || table.view().points.to_string()),
        ui::figure(site::BEST, Some("data-best"), move || {
            best.get().map_or("–".into(), |best| best.to_string())
        }),
    ));
    let words = html::p().children(ui::live(move || prompt(&table.view()).into()));
    let pads = Pad::all().map(|own| pad(table, own)).collect::<Vec<_>>();
    let pads = ui::div("pads", pads).attr("role", "group").attr("aria-label", PADS);
    (
        figures,
        ui::div("prompt", (words, lamps(table), second_look(table)))
            .flag("data-waiting", move || table.stage() == Stage::Ready)
            .flag("data-over", move || table.stage().is_over()),
        ui::div("field-of-play", (pads, table.cover())).measured(),
        table.controls(),
    )
        .into()
}

/// On the board, because the next flash takes the place of any message.
fn second_look(table: Table<Sequence>) -> View {
    let is_due = move || {
        let view = table.view();
        table.is_covered() && view.phase == Phase::Watch && view.progress > 0
    };
    let note = move || {
        let words = ui::live(move || if is_due() { WILL_SHOW_AGAIN } else { SHOWN_AGAIN }.into());
        html::p().class("fine").attr("data-second-look", "").children(words).into()
    };
    ui::when(move || is_due() || table.view().second_looks > 0, note)
}

/// The row of digits counts as a telephone does. A number pad has its 7 at the top left.
fn pad_of(key: &KeyboardEvent) -> Option<Pad> {
    let code = key.code();
    let (order, digit) = match code.strip_prefix("Numpad") {
        Some(digit) => ("789456123", digit),
        None => ("123456789", code.strip_prefix("Digit")?),
    };
    Pad::all().nth(order.find(digit.parse::<char>().ok()?)?)
}

fn pad(table: Table<Sequence>, pad: Pad) -> View {
    let pressed_at = ui::select(move || table.view().last_press.filter(|press| press.1 == pad));
    // A new element for each press, so that its ripple runs again.
    let ripple = ui::dynamic(move || pressed_at.get().map(|_| View::from(html::i())).into());
    let slip = move || match table.view().slip? {
        slip if slip.due == pad => Some("due".into()),
        slip => (slip.pressed == pad).then(|| "pressed".into()),
    };
    ui::button("pad", (ui::span("", number(pad)), ripple))
        .attr("data-pad", pad.index().to_string())
        .flag("data-lit", move || !table.is_covered() && table.view().lit == Some(pad))
        .live_attr("data-slip", slip)
        .flag("disabled", move || table.is_covered() || !table.is_live())
        .state("aria-disabled", move || table.stage() != Stage::Play)
        .on_press(move |_| table.send(pad))
        .into()
}

/// One for each pad of the stage, lit as they flash and again as they are pressed.
fn lamps(table: Table<Sequence>) -> View {
    let stage = ui::select(move || table.view().stage);
    let lamps = ui::dynamic(move || {
        let lamp = |at| html::i().flag("data-on", move || at < table.view().progress).into();
        (0..stage.get()).map(lamp).collect::<Vec<View>>().into()
    });
    ui::div("lamps", lamps).into()
}

/// As on a telephone.
pub fn number(pad: Pad) -> String {
    (pad.index() + 1).to_string()
}
