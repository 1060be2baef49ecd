//! How far each of two games had come at each moment, which shows where one got ahead.

use oraksil_rules::Millis;
use oraksil_web::prelude::*;

use crate::side::Side;

/// In the picture's own units. A line has a point for each unit across.
const WIDTH: u32 = 120;
const HEIGHT: i64 = 100;

const CAPTION: Text = Text::new("진행 그래프", "Progress over time");

/// Each side with what it is called if it has no name.
pub fn chart(named: [(&Side, Text); 2]) -> View {
    let sides = named.map(|(side, _)| side);
    let end = sides[0].summary.millis.max(sides[1].summary.millis);
    let courses = sides.map(|side| course(side, end));
    let all = || courses.iter().flatten().copied();
    let (least, most) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    // Two that never left the start have nothing to show.
    if least == most {
        return View::new();
    }
    let line = |(number, course): (usize, &Vec<i64>)| {
        let point = |(x, progress): (usize, &i64)| {
            format!("{x},{} ", HEIGHT - (progress - least) * HEIGHT / (most - least))
        };
        let points: String = course.iter().enumerate().map(point).collect();
        html::path().attr("data-line", number.to_string()).attr("d", format!("M{points}")).into()
    };
    let picture = html::svg()
        .attr("viewBox", format!("0 0 {WIDTH} {HEIGHT}"))
        .attr("preserveAspectRatio", "none")
        .attr("aria-hidden", "true")
        .children(courses.iter().enumerate().map(line).collect::<Vec<View>>());
    let keys = named
        .map(|(side, unnamed)| View::from(html::bdi().children(ui::live(side.called(unnamed)))));
    let caption = html::small().children((ui::span("", CAPTION), Vec::from(keys)));
    ui::div("race-chart", (picture, caption)).into()
}

/// Up to the first point at or after its own end.
fn course(side: &Side, end: Millis) -> Vec<i64> {
    let (mut ghost, mut course) = (side.ghost.borrow_mut(), Vec::new());
    for x in 0..=WIDTH {
        let glimpse = ghost.at((u64::from(end) * u64::from(x) / u64::from(WIDTH)) as Millis);
        course.push(glimpse.progress);
        if glimpse.is_over {
            break;
        }
    }
    course
}
