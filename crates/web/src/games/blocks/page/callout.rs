//! Clears that are called out, on the board and to a screen reader.

use oraksil_rules::blocks::{Blocks, Clear, Lock, SeatView, Spin};
use oraksil_web::browser::clock::Alarm;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::status;

use super::{drill, is_free};

const ROWS: [Text; 4] = [
    pixel!("싱글", "Single"),
    pixel!("더블", "Double"),
    pixel!("트리플", "Triple"),
    pixel!("쿼드", "Quad"),
];
const SPIN: Text = pixel!("T-스핀", "T-spin");
const MINI: Text = pixel!("미니 T-스핀", "Mini T-spin");
const BACK_TO_BACK: Text = pixel!("백투백", "Back to back");
const COMBO: Text = pixel!("콤보", "Combo");
const EMPTY_WELL: Text = pixel!("싹쓸이!", "All clear!");
const STUCK: Text = Text::new(
    "블록이 들어올 자리가 없어요. 되돌리거나 칸을 지워 보세요.",
    "The next piece has no room. Undo, or wipe some cells.",
);

/// `T-spin Double`; empty for a lock that did nothing.
fn name(clear: Clear) -> String {
    let spin = clear.spin.map(|spin| if spin == Spin::Mini { MINI } else { SPIN }.get());
    let rows = ROWS.get((clear.rows as usize).wrapping_sub(1)).map(|rows| rows.get());
    let space = if spin.is_some() && rows.is_some() { " " } else { "" };
    format!("{}{space}{}", spin.unwrap_or_default(), rows.unwrap_or_default())
}

fn bonuses(clear: Clear) -> Vec<String> {
    let bonuses = [
        clear.empty_well.then(|| EMPTY_WELL.into()),
        clear.back_to_back.then(|| BACK_TO_BACK.into()),
        (clear.combo > 0).then(|| format!("{} ×{}", COMBO.get(), clear.combo)),
    ];
    bonuses.into_iter().flatten().collect()
}

/// A lone single is no news.
fn is_notable(clear: Clear) -> bool {
    clear.rows > 1 || clear.spin.is_some() || clear.combo > 0 || clear.empty_well
}

pub fn callout(table: Table<Blocks>) -> View {
    let last = ui::select(move || {
        let view = table.view();
        view.last_lock.as_ref().map(|lock| (view.stats.pieces, lock.clear))
    });
    // It stays through the plain locks that follow, until its own fade is over.
    let (called, due) = (create_signal(None), create_signal(None));
    // The frame of a clear has the most to do, so against a clock the words wait for the next.
    let alarm = Alarm::new(move || called.set(due.get()));
    let is_free = is_free(&table.view());
    ui::effect(move || {
        if let Some((_, clear)) = last.get().filter(|&(_, clear)| is_notable(clear)) {
            if is_free {
                return called.set(Some(clear));
            }
            due.set(Some(clear));
            alarm.set(Some(Alarm::PAST_NEXT_FRAME));
        }
    });
    let words = move |clear| {
        let bonuses = bonuses(clear).into_iter().map(|bonus| View::from(ui::span("", bonus)));
        View::from(html::p().children((name(clear), bonuses.collect::<Vec<_>>())))
    };
    ui::div("callout", ui::dynamic(move || called.get().map(words).into()))
        .attr("aria-hidden", "true")
        .into()
}

/// The lock that lies between two moments.
pub fn new_lock<'a>(before: &SeatView, after: &'a SeatView) -> Option<&'a Lock> {
    after.last_lock.as_deref().filter(|_| after.stats.pieces > before.stats.pieces)
}

pub fn announce(before: &SeatView, after: &SeatView) {
    let is_stuck = |view: &SeatView| view.practice.as_ref().is_some_and(|tools| tools.is_stuck);
    if is_stuck(after) && !is_stuck(before) {
        status::say(STUCK.get());
    } else if let Some(placement) = drill::newly_given_back(before, after) {
        status::announce(&drill::advice(placement));
    } else if let Some(Lock { clear, .. }) = new_lock(before, after) {
        let line = bonuses(*clear).iter().fold(name(*clear), |line, bonus| line + ", " + bonus);
        if !line.is_empty() {
            status::announce(&line);
        }
    }
}
