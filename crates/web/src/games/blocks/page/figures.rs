//! The live figures. Each mode leads with those that it is played for.

use oraksil_rules::blocks::{Blocks, Goal, SeatView, Stats};
use oraksil_rules::{Measure, Millis};
use oraksil_web::frame::Table;
use oraksil_web::games::blocks::parts::{ATTACK_A_MINUTE, PACE, a_minute};
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::is_free;

#[derive(Clone, Copy)]
pub enum Figure {
    Time,
    Score,
    Rows,
    RowsLeft,
    Level,
    Pace,
    Keys,
    Faults,
    Attack,
}

use Figure::{Attack, Faults, Keys, Level, Pace, Rows, RowsLeft, Score, Time};

impl Figure {
    pub fn name(self) -> Text {
        match self {
            Time => Text::new("시간", "Time"),
            Score => Text::new("점수", "Score"),
            Rows => Text::new("지운 줄", "Rows"),
            RowsLeft => Text::new("남은 줄", "To go"),
            Level => Text::new("레벨", "Level"),
            Pace => PACE,
            Keys => Text::new("블록당 키", "Keys/pc"),
            Faults => Text::new("낭비한 키", "Faults"),
            Attack => ATTACK_A_MINUTE,
        }
    }

    fn mark(self) -> &'static str {
        match self {
            Time => "data-timer",
            Score => "data-score",
            Rows => "data-lines",
            RowsLeft => "data-left",
            Level => "data-level",
            Pace => "data-pace",
            Keys => "data-keys",
            Faults => "data-faults",
            Attack => "data-attack",
        }
    }

    pub fn value(self, view: &SeatView, now: Millis) -> String {
        let (stats, clock) = (view.stats, view.clock(now));
        match (self, view.goal) {
            (Time, Goal::Time(limit)) => format::stopwatch(limit.saturating_sub(clock)),
            (Time, _) if is_race(view) => format::stopwatch(clock),
            (Time, _) => format::minutes(clock),
            (Score, _) => stats.points.to_string(),
            (Rows, _) => stats.rows.to_string(),
            (RowsLeft, _) => view.rows_left.unwrap_or(0).to_string(),
            (Level, _) => view.level.to_string(),
            (Pace, _) => format::ratio(u64::from(stats.pieces) * 1000, clock.into()),
            (Keys, _) => format::ratio(stats.keys.into(), stats.pieces.into()),
            (Faults, _) => stats.faults.to_string(),
            (Attack, _) => a_minute(view.versus.map_or(0, |versus| versus.attack), clock),
        }
    }
}

fn is_race(view: &SeatView) -> bool {
    view.mode.pause_forfeits
}

pub fn tick(view: &SeatView) -> Option<Millis> {
    (!is_free(view)).then_some(if is_race(view) { 50 } else { 1000 })
}

/// The three leading figures, the lesser ones, and those that say nothing in this mode.
fn ranks(view: &SeatView) -> [&'static [Figure]; 3] {
    match view.mode.measure {
        None if view.rows_left.is_some() => [&[RowsLeft], &[], &[Score, Rows, Level]],
        None if !is_free(view) => [&[Attack, Pace, Level], &[Time, Rows], &[Score]],
        None => [&[], &[Score, Rows, Keys, Faults], &[Level]],
        Some(Measure::Millis) => [&[Time, RowsLeft, Pace], &[Keys, Faults, Rows, Score], &[Level]],
        _ if is_race(view) => [&[Time, Score, Pace], &[Keys, Faults, Rows], &[Level]],
        _ => [&[Score, Level, Rows], &[Time, Pace, Keys, Faults], &[]],
    }
}

fn best_figure(measure: Option<Measure>, best: ReadSignal<Option<u32>>) -> Option<View> {
    let is_time = measure? == Measure::Millis;
    let value = move || match best.get() {
        Some(millis) if is_time => format::stopwatch(millis),
        Some(points) => points.to_string(),
        None => "–".into(),
    };
    Some(ui::figure(Text::new("최고", "Best"), Some("data-best"), value))
}

/// A text that changes costs its frame a layout, so the figures follow the clock's tick and what a
/// piece has scored, and not every key.
pub fn figures(table: Table<Blocks>) -> View {
    let (best, view) = (table.best(), table.view());
    let step = tick(&view).unwrap_or(1);
    let ticked = ui::select(move || match table.now() {
        now if table.stage().is_running() => (now / step, true),
        now => (now, false),
    });
    let scored = ui::select(move || {
        let view = table.view();
        (Stats { keys: 0, ..view.stats }, view.level, table.stage())
    });
    let figure = |&figure: &Figure| {
        let value = move || {
            if let Time | Pace | Attack = figure {
                ticked.track()
            } else {
                scored.track()
            }
            untrack(|| figure.value(&table.view(), table.now()))
        };
        ui::figure(figure.name(), Some(figure.mark()), value)
    };
    let [leading, lesser, unseen] =
        ranks(&view).map(|figures| figures.iter().map(figure).collect::<Vec<_>>());
    let class = if leading.is_empty() { "tally card" } else { "tally card led" };
    let best = best_figure(view.mode.measure.filter(|_| table.is_live()), best);
    let unseen =
        (!unseen.is_empty()).then(|| View::from(html::dl().class("unseen").children(unseen)));
    let mut tally = html::dl().class(class).children((leading, lesser, best));
    if let (None, Goal::Rows(all)) = (view.mode.measure, view.goal) {
        // A gentle game's style draws the way to the goal as stars.
        let style = tally.element().style();
        ui::effect(move || {
            let _ = style.set_property("--percent", &(scored.get().0.rows * 100 / all).to_string());
        });
    }
    (tally, unseen).into()
}
