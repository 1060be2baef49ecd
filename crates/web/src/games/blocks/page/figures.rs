//! The live figures. Each mode leads with those that it is played for.

use oraksil_rules::blocks::{Blocks, Goal};
use oraksil_rules::{Measure, Millis};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use crate::is_free;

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
}

use Figure::{Faults, Keys, Level, Pace, Rows, RowsLeft, Score, Time};

impl Figure {
    pub fn name(self) -> Text {
        match self {
            Time => Text::new("시간", "Time"),
            Score => Text::new("점수", "Score"),
            Rows => Text::new("지운 줄", "Rows"),
            RowsLeft => Text::new("남은 줄", "To go"),
            Level => Text::new("레벨", "Level"),
            Pace => Text::new("초당 블록", "Pieces/s"),
            Keys => Text::new("블록당 키", "Keys/pc"),
            Faults => Text::new("낭비한 키", "Faults"),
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
        }
    }

    pub fn value(self, game: &Blocks, now: Millis) -> String {
        let (stats, clock) = (game.stats(), game.clock(now));
        match (self, game.goal()) {
            (Time, Goal::Time(limit)) => format::stopwatch(limit.saturating_sub(clock)),
            (Time, _) if is_race(game) => format::stopwatch(clock),
            (Time, _) => format::minutes(clock),
            (Score, _) => stats.points.to_string(),
            (Rows, _) => stats.rows.to_string(),
            (RowsLeft, _) => game.rows_left().unwrap_or(0).to_string(),
            (Level, _) => game.level().to_string(),
            (Pace, _) => format::ratio(u64::from(stats.pieces) * 1000, clock.into()),
            (Keys, _) => format::ratio(stats.keys.into(), stats.pieces.into()),
            (Faults, _) => stats.faults.to_string(),
        }
    }
}

fn is_race(game: &Blocks) -> bool {
    game.mode().pause_forfeits
}

pub fn tick(game: &Blocks) -> Option<Millis> {
    (!is_free(game)).then_some(if is_race(game) { 50 } else { 1000 })
}

/// The leading figures, the lesser ones, and those that say nothing in this mode.
fn ranks(game: &Blocks) -> [&'static [Figure]; 3] {
    match game.mode().measure {
        None => [&[], &[Score, Rows, Keys, Faults], &[Level]],
        Some(Measure::Millis) => [&[Time, RowsLeft, Pace], &[Keys, Faults, Rows, Score], &[Level]],
        _ if is_race(game) => [&[Time, Score, Pace], &[Keys, Faults, Rows], &[Level]],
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

pub fn figures(table: Table<Blocks>) -> View {
    let best = table.best();
    let list = |(class, figures): (&'static str, &[Figure])| {
        let figure = |&figure: &Figure| {
            let now = move || if matches!(figure, Time | Pace) { table.now() } else { 0 };
            let value = move || figure.value(&table.game(), now());
            ui::figure(figure.name(), Some(figure.mark()), value)
        };
        let mut figures: Vec<View> = figures.iter().map(figure).collect();
        if class == "lesser" && table.is_live() {
            figures.extend(best_figure(table.game().mode().measure, best));
        }
        (!figures.is_empty()).then(|| View::from(html::dl().class(class).children(figures)))
    };
    let ranks = ["leading", "lesser", "unseen"].into_iter().zip(ranks(&table.game()));
    ui::div("tally card", ranks.filter_map(list).collect::<Vec<_>>()).into()
}
