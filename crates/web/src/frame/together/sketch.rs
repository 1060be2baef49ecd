//! Any game's board in small. Each game colours its own cells, in its `styles/sketch.css`.

use std::collections::BTreeMap;

use oraksil_protocol::rooms::Sketch;

use crate::prelude::*;

/// A cell's side and its gap, in the picture's own units.
const PITCH: usize = 6;

pub fn sketch(sketch: &Sketch) -> View {
    let rows: Vec<_> = sketch.rows.split('/').collect();
    let count = sketch.count.map(|count| View::from(html::b().children(count.to_string())));
    let cells = (sketch.columns > 0).then(|| cells(sketch.columns.into(), &rows));
    ui::span("sketch", (cells, count)).into()
}

/// Each guess beside its marks, where the guesses lie open.
pub fn lines(sketch: &Sketch) -> View {
    let line = |(guess, row): (&String, &str)| {
        let guess = html::b().attr("translate", "no").children(guess.clone());
        View::from(html::li().children((guess, cells(sketch.columns.into(), &[row]))))
    };
    let lines: Vec<_> = sketch.guesses.iter().zip(sketch.rows.split('/')).map(line).collect();
    html::ol().class("guesses").children(lines).into()
}

/// The row with that number alone, counted from 0.
pub fn row(sketch: &Sketch, number: usize) -> View {
    sketch.rows.split('/').nth(number).map(|row| cells(sketch.columns.into(), &[row])).into()
}

/// One path for each kind of cell, so that a well is eight elements and not two hundred.
fn cells(columns: usize, rows: &[&str]) -> View {
    let mut paths = BTreeMap::<char, String>::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.chars().chain(std::iter::repeat('.')).take(columns).enumerate() {
            *paths.entry(cell).or_default() += &format!("M{} {}h5v5h-5z", x * PITCH, y * PITCH);
        }
    }
    let path = |(cell, outline): (char, String)| {
        html::path().attr("data-cell", cell.to_string()).attr("d", outline).into()
    };
    html::svg()
        .attr("viewBox", format!("0 0 {} {}", columns * PITCH - 1, rows.len() * PITCH - 1))
        .attr("aria-hidden", "true")
        .children(paths.into_iter().map(path).collect::<Vec<View>>())
        .into()
}
