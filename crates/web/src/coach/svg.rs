//! The few shapes that the chart and the pictures are drawn with.

use crate::prelude::*;

/// It is hidden from screen readers unless it is given a `label`: a move's words say the same.
pub fn picture(
    class: &'static str,
    (width, height): (i32, i32),
    label: Option<String>,
    shapes: impl Into<View>,
) -> View {
    let svg = html::svg().attr("class", class).attr("viewBox", format!("0 0 {width} {height}"));
    let svg = match label {
        Some(label) => svg.attr("role", "img").attr("aria-label", label),
        None => svg.attr("aria-hidden", "true"),
    };
    svg.children(shapes).into()
}

pub fn path(class: &'static str, outline: String) -> View {
    html::path().attr("class", class).attr("d", outline).into()
}

pub fn filled(class: &'static str, colour: String, outline: String) -> View {
    html::path().attr("class", class).attr("fill", colour).attr("d", outline).into()
}

pub fn text(class: &'static str, (x, y): (i32, i32), words: String) -> View {
    let text = html::text().attr("class", class).attr("x", x.to_string()).attr("y", y.to_string());
    text.children(words).into()
}

pub fn moved((x, y): (i32, i32), shapes: impl Into<View>) -> View {
    html::g().attr("transform", format!("translate({x} {y})")).children(shapes).into()
}

/// The outline of a rectangle with round corners.
pub fn tile((x, y): (i32, i32), (width, height): (i32, i32), radius: i32) -> String {
    let (r, across, down, x) = (radius, width - 2 * radius, height - 2 * radius, x + radius);
    format!(
        "M{x} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}h-{across}q-{r} 0-{r}-{r}v-{down}q0-{r} {r}-{r}z"
    )
}

pub fn circle((x, y): (i32, i32), radius: i32) -> String {
    let (r, across, left) = (radius, 2 * radius, x - radius);
    format!("M{left} {y}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0z")
}

/// The outline of a line through the points.
pub fn line(points: impl Iterator<Item = (i32, i32)>) -> String {
    points
        .enumerate()
        .map(|(at, (x, y))| format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' }))
        .collect()
}
