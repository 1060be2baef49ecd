//! The chart of progress and the spread of tries.

use oraksil_rules::Measure;
use oraksil_web::prelude::*;
use oraksil_web::records::{Mean, Stretch, Tally};
use oraksil_web::ui::format;

use crate::{figures, panel};

const PROGRESS: Text = Text::new("실력 변화", "Progress");
const TOO_FEW: Text =
    Text::new("기록이 두 개 쌓이면 그래프가 나와요.", "The chart appears with your second score.");
const BEST_SO_FAR: Text = Text::new("그때까지 최고", "Best so far");
const SPREAD: Text = Text::new("몇 번 만에 맞혔나", "Tries to win");
const LOST: Text = Text::new("실패", "Lost");

const MOST_POINTS: usize = 40;
const LEAST_ROWS: u32 = 6;
/// Both sides of the drawing, which is then stretched to fit.
const SIZE: u64 = 1000;

/// Better is always higher.
struct Scale {
    best: u64,
    worst: u64,
}

impl Scale {
    fn new(measure: Measure, points: &[Stretch]) -> Option<Self> {
        let best = u64::from(points.last()?.best) * 100;
        let means = points.iter().map(|point| point.mean.hundredths);
        let worst = match measure {
            Measure::Tries | Measure::Millis => means.max()?.next_multiple_of(100),
            Measure::Points | Measure::Stages => means.min()? / 100 * 100,
        };
        Some(Self { best, worst })
    }

    fn depth(&self, hundredths: u64) -> u64 {
        (hundredths.abs_diff(self.best) * SIZE)
            .checked_div(self.worst.abs_diff(self.best))
            .unwrap_or(0)
    }
}

pub fn progress(measure: Measure, tally: &Tally) -> View {
    let points = tally.progress(MOST_POINTS);
    let (Some(scale), [first, .., last]) = (Scale::new(measure, &points), &points[..]) else {
        return panel("card", PROGRESS, html::p().class("fine").children(TOO_FEW)).into();
    };
    let spell = |mean| figures::mean(measure, mean);
    let (games, best) =
        (figures::games(tally.scores.len() as u32), format::score(measure, last.best));
    let (first, last) = (spell(first.mean), spell(last.mean));
    let told = tr!(
        "{games}의 변화: 처음 {first}, 최근 {last}, 최고 {best}",
        "Over {games}: {first} at first, {last} lately, {best} at best"
    );
    let edge = |hundredths| ui::span("", spell(Mean { hundredths }));
    let worst = (scale.worst != scale.best).then(|| View::from(edge(scale.worst)));
    let chart = ui::div(
        "chart",
        (ui::div("scale", (edge(scale.best), worst)), ui::div("plot", drawing(&scale, &points))),
    );

    let each = (tally.scores.len() + points.len() / 2) / points.len();
    let dot = match tally.scores.len() == points.len() {
        true => tr!("한 판", "One game"),
        false if each == 1 => tr!("한두 판의 평균", "Average of a game or two"),
        false => tr!("약 {each}판의 평균", "Average of about {each} games"),
    };
    let legend =
        html::p().class("legend").children((ui::span("dot", dot), ui::span("dash", BEST_SO_FAR)));
    panel("card", PROGRESS, (chart.attr("role", "img").attr("aria-label", told), legend)).into()
}

fn drawing(scale: &Scale, points: &[Stretch]) -> View {
    let (mut line, mut dots, mut record) = (String::new(), String::new(), String::new());
    for (at, point) in (0..).zip(points) {
        let x = at * SIZE / (points.len() as u64 - 1);
        let (y, best) =
            (scale.depth(point.mean.hundredths), scale.depth(u64::from(point.best) * 100));
        line += &format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' });
        // A line of no length with round ends stays a circle however the drawing is stretched.
        dots += &format!("M{x} {y}h0");
        record += &if at == 0 { format!("M0 {best}") } else { format!("H{x}V{best}") };
    }
    let area = format!("{line}V{SIZE}H0z");
    let paths = [("area", area), ("record", record), ("line", line), ("dots", dots)];
    let paths = paths.map(|(class, d)| html::path().attr("class", class).attr("d", d).into());
    html::svg()
        .attr("viewBox", format!("0 0 {SIZE} {SIZE}"))
        .attr("preserveAspectRatio", "none")
        .children(Vec::<View>::from(paths))
        .into()
}

pub fn spread(tally: &Tally) -> View {
    let names = (1..).map(|tries| format::score(Measure::Tries, tries));
    let wins = names.zip(tally.spread(LEAST_ROWS)).map(|(name, count)| (name, count, "bar"));
    let rows: Vec<_> = wins.chain([(LOST.into(), tally.played - tally.won, "bar lost")]).collect();
    let most = rows.iter().map(|&(_, count, _)| count).fold(1, u32::max);
    let row = |(name, count, class): (String, u32, &'static str)| {
        let bar = ui::span(if count == 0 { "bar none" } else { class }, count.to_string())
            .var("--share", &format!("{}%", count * 100 / most));
        let name = html::th().attr("scope", "row").children(name);
        html::tr().children((name, html::td().children(bar))).into()
    };
    let body = html::tbody().children(rows.into_iter().map(row).collect::<Vec<View>>());
    panel("card", SPREAD, html::table().class("spread").attr("aria-label", SPREAD).children(body))
        .into()
}
