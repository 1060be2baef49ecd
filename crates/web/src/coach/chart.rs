//! The chart of a game: one line, with a dot in the colour of each move's grade.

use crate::browser;
use crate::prelude::*;
use web_sys::MouseEvent;

use super::lesson::Grade;
use super::svg;

const SIZE: (i32, i32) = (640, 230);
const LEFT: i32 = 44;
/// Where the line begins if it has a scale at its left.
const LEFT_OF_SCALED: i32 = 100;
const RIGHT: i32 = 604;
const TOP: i32 = 48;
const BOTTOM: i32 = 188;
/// More would be finer than a screen.
const MOST_POINTS: usize = 280;
/// Of a longer game, only the worst moves get a dot.
const MOST_DOTS: usize = 24;
pub const MOST_LABELS: usize = 11;
/// Of all values together, if they are to stand side by side.
const MOST_CHARACTERS: usize = 42;

pub struct Chart {
    pub title: Text,
    pub points: Vec<Point>,
}

pub struct Point {
    pub height: u32,
    /// The height in words.
    pub value: String,
    /// On the axis below it.
    pub name: String,
    pub grade: Option<Grade>,
    /// The move that it belongs to.
    pub index: usize,
}

impl Chart {
    /// A click goes to the nearest move. The keyboard needs no such way: the moves are a list.
    pub fn view(&self, go_to: impl Fn(usize) + 'static) -> View {
        let Some(peak) = (0..self.points.len()).max_by_key(|&at| self.points[at].height) else {
            return View::new();
        };
        let top = self.points[peak].height.max(1);
        let place = |at: usize| {
            let rise = u64::from(self.points[at].height) * (BOTTOM - TOP) as u64 / u64::from(top);
            (self.x(at), BOTTOM - rise as i32)
        };
        let (last, dotted) = (self.points.len() - 1, self.dotted());
        let step = self.points.len().div_ceil(MOST_POINTS);
        let is_drawn = |at: &usize| {
            at.is_multiple_of(step) || [peak, last].contains(at) || dotted.contains(at)
        };
        let line = svg::line((0..=last).filter(is_drawn).map(place));
        let area = format!("{line}V{BOTTOM}H{}z", self.x(0));
        let has_room = self.has_room();
        // The middle line passes through a point, since only points have their values in words.
        let middle = (0..=last).min_by_key(|&at| self.points[at].height.abs_diff(top / 2));
        let middle = middle.filter(|&at| (TOP + 28..BOTTOM - 28).contains(&place(at).1));
        let marks = [Some(peak), middle].into_iter().flatten();
        let marks = marks.map(|at| (place(at).1, self.points[at].value.clone()));
        let marks: Vec<_> =
            marks.filter(|own| own.0 < BOTTOM).chain([(BOTTOM, "0".into())]).collect();
        let grid = match has_room {
            true => [TOP, (TOP + BOTTOM) / 2, BOTTOM].map(|y| format!("M16 {y}H624")).concat(),
            false => {
                marks.iter().map(|(y, _)| format!("M{} {y}H624", LEFT_OF_SCALED - 8)).collect()
            }
        };

        let mut shapes =
            vec![svg::path("grid", grid), svg::path("area", area), svg::path("line", line)];
        if !has_room {
            let label = |(y, value)| svg::text("scale", (LEFT_OF_SCALED - 16, y + 7), value);
            shapes.extend(marks.into_iter().map(label));
        }
        for (at, point) in self.points.iter().enumerate() {
            let (x, y) = place(at);
            if let Some(grade) = point.grade.filter(|_| dotted.contains(&at)) {
                shapes.push(svg::path(grade.name(), svg::circle((x, y), 10)));
            }
            if has_room {
                shapes.push(svg::text("value", (x, y - 19), point.value.clone()));
            }
            if self.is_named(at) {
                shapes.push(svg::text("name", (x, BOTTOM + 34), point.name.clone()));
            }
        }
        let picture = svg::picture("", SIZE, Some(self.description(peak)), shapes);
        let caption = html::figcaption().children(self.title.get());
        let mut figure =
            html::figure().class("chart").attr("data-chart", "").children((caption, picture));
        self.listen(figure.element(), &dotted, go_to);
        figure.into()
    }

    /// Whether every point can show its value. If not, the chart has a scale.
    fn has_room(&self) -> bool {
        // So many cannot fit already, and a long game has thousands.
        let widths = self.points.iter().take(MOST_CHARACTERS);
        widths.map(|point| point.value.chars().count() + 1).sum::<usize>() <= MOST_CHARACTERS
    }

    fn x(&self, at: usize) -> i32 {
        let left = if self.has_room() { LEFT } else { LEFT_OF_SCALED };
        let along = (at as u64 * (RIGHT - left) as u64).checked_div(self.points.len() as u64 - 1);
        along.map_or(SIZE.0 / 2, |along| left + along as i32)
    }

    fn dotted(&self) -> Vec<usize> {
        let mut dotted: Vec<_> = (0..self.points.len()).collect();
        if dotted.len() > MOST_DOTS {
            dotted.retain(|&at| self.points[at].grade >= Some(Grade::Slip));
            dotted.sort_unstable_by_key(|&at| (std::cmp::Reverse(self.points[at].grade), at));
            dotted.truncate(MOST_DOTS);
        }
        dotted
    }

    fn is_named(&self, at: usize) -> bool {
        let last = self.points.len() - 1;
        last < MOST_LABELS || (0..=4).any(|quarter| at == last * quarter / 4)
    }

    fn description(&self, peak: usize) -> String {
        let title = self.title.get();
        let values: Vec<_> = self.points.iter().map(|point| point.value.as_str()).collect();
        match values[..] {
            [first, .., last] if values.len() > MOST_LABELS => {
                let peak = values[peak];
                tr!(
                    "{title}: 처음 {first}, 가장 높을 때 {peak}, 마지막 {last}",
                    "{title}: {first} at first, {peak} at most, {last} at the end"
                )
            }
            _ => format!("{title}: {}", values.join(" → ")),
        }
    }

    fn listen(
        &self,
        figure: web_sys::HtmlElement,
        dotted: &[usize],
        go_to: impl Fn(usize) + 'static,
    ) {
        /// A dot draws a click from this much further away than its neighbours on the line.
        const PULL: i32 = 12;
        let target = |(at, point): (usize, &Point)| {
            (self.x(at), if dotted.contains(&at) { PULL } else { 0 }, point.index)
        };
        let targets: Vec<_> = self.points.iter().enumerate().map(target).collect();
        browser::listen(&figure.clone(), "click", move |click: MouseEvent| {
            let bounds = figure.get_bounding_client_rect();
            let share = (f64::from(click.client_x()) - bounds.left()) / bounds.width();
            let clicked = (share * f64::from(SIZE.0)) as i32;
            let nearest = targets.iter().min_by_key(|(x, pull, _)| (x - clicked).abs() - pull);
            nearest.inspect(|&&(_, _, index)| go_to(index));
        });
    }
}
