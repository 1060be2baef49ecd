//! The cabinet: its display, with the figures and the prompt, and the pads below that.

use oraksil_rules::Phase;
use oraksil_rules::sequence::{GENTLE_PADS, LIVES, Pad, SeatView, Sequence};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use web_sys::KeyboardEvent;

const STAGE: Text = Text::new("단계", "Stage");
const SCORE: Text = Text::new("점수", "Score");
const LIVES_LEFT: Text = Text::new("기회", "Lives");
const PADS: Text = Text::new("누르는 칸", "The pads");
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
        _ if view.slip.is_some() => Text::new("아쉬워요", "Not that one"),
        Phase::Watch => Text::new("순서를 잘 보세요", "Watch the order"),
        Phase::Play if view.is_reverse => Text::new("거꾸로 누르세요", "Now press them backwards"),
        Phase::Play => Text::new("순서대로 누르세요", "Now press them in order"),
        Phase::Won | Phase::Lost => Text::new("잘했어요!", "Well done!"),
    }
}

pub fn board(table: Table<Sequence>) -> View {
    let SeatView { pad_count, gentle, .. } = *table.view();
    table.on_key(move |key| {
        if let Some(pad) = pad_of(key, pad_count).filter(|_| !key.repeat()) {
            key.prevent_default();
            table.send(pad);
        }
    });
    let best = table.best();
    let figures = ui::figures((
        ui::figure(STAGE, None, move || table.view().stage.to_string()),
        ui::figure(SCORE, Some("data-score"), move || table.view().points.to_string()),
        match gentle {
            Some(_) => {
                ui::figure(LIVES_LEFT, Some("data-lives"), move || lives(&table.view()).to_string())
            }
            None => ui::figure(site::BEST, Some("data-best"), move || {
                best.get().map_or("–".into(), |best| best.to_string())
            }),
        },
    ));
    let pictures = gentle.map(|gentle| {
        let stars = lights("stars", gentle.goal, table, SeatView::span);
        let hearts = lights("hearts", LIVES, table, lives);
        View::from((hearts, stars))
    });
    let stage = ui::select(move || table.view().stage);
    // One for each pad of the stage, lit as they flash and again as they are pressed.
    let lamps = ui::dynamic(move || lights("lamps", stage.get(), table, |view| view.progress));
    let words = html::p().children(ui::live(move || prompt(&table.view()).into()));
    let pads = Pad::all().take(pad_count.into()).map(|own| pad(table, own)).collect::<Vec<_>>();
    let pads = ui::div("pads", pads).attr("role", "group").attr("aria-label", PADS);
    let prompt = ui::div("prompt", (words, lamps, second_look(table)))
        .flag("data-over", move || table.stage().is_over());
    (
        ui::div("display", (figures, pictures, prompt)),
        ui::div("field-of-play", (pads, table.cover())).measured(),
        table.controls(),
    )
        .into()
}

/// On the board, because the next flash takes the place of any message.
fn second_look(table: Table<Sequence>) -> View {
    let is_due = move || {
        let view = table.view();
        table.is_covered()
            && view.phase == Phase::Watch
            && view.progress > 0
            && view.gentle.is_none()
    };
    let note = move || {
        let words = ui::live(move || if is_due() { WILL_SHOW_AGAIN } else { SHOWN_AGAIN }.into());
        html::p().class("fine").attr("data-second-look", "").children(words).into()
    };
    ui::when(move || is_due() || table.view().second_looks > 0, note)
}

/// The row of digits counts as a telephone does. A number pad has its 7 at the top left.
fn pad_of(key: &KeyboardEvent, pad_count: u8) -> Option<Pad> {
    let code = key.code();
    let (order, digit) = match code.strip_prefix("Numpad") {
        Some(digit) if pad_count == GENTLE_PADS => ("4512", digit),
        Some(digit) => ("789456123", digit),
        None => ("123456789", code.strip_prefix("Digit")?),
    };
    Pad::all().take(pad_count.into()).nth(order.find(digit.parse::<char>().ok()?)?)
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

/// A row of so many, of which the first are `on`.
fn lights(
    class: &'static str,
    count: usize,
    table: Table<Sequence>,
    on: fn(&SeatView) -> usize,
) -> View {
    let light = |at| html::i().flag("data-on", move || at < on(&table.view())).into();
    ui::div(class, (0..count).map(light).collect::<Vec<View>>()).into()
}

fn lives(view: &SeatView) -> usize {
    view.gentle.map_or(0, |gentle| gentle.lives)
}

/// As on a telephone.
pub fn number(pad: Pad) -> String {
    (pad.index() + 1).to_string()
}
