//! Finds what stands above the pairs. It errs toward keeping a row: a header that is dealt is seen
//! at once, and a pair that is left out may not be.

use super::cells::Record;
use super::columns::Columns;
use super::names::{is_telling, meaning};
use super::script::script;
use super::{Fault, Role, Row};

/// How many rows of two cells a title and a header may have between them.
const MAX_HEADING: usize = 4;

pub(super) fn leave_out(rows: &mut [Row], records: &[Record], columns: &Columns) {
    let top = rows.iter().take_while(|row| is_title(row)).count();
    let last = rows.len().min(top + MAX_HEADING);
    let header = (top..last).rfind(|&at| {
        let is_unnumbered = |at| records.get(at).is_some_and(|record| columns.lacks_number(record));
        columns.header == Some(rows[at].number)
            || is_header(rows, at, top)
            || is_unnumbered(at) && !is_unnumbered(at + 1) && at == top
    });
    let names = header.map(|at| rows[at].cells.clone());
    for (at, row) in rows.iter_mut().enumerate() {
        // Tables that were pasted one below another repeat their header.
        let role = match Some(&row.cells) == names.as_ref() {
            true => Role::Header,
            false if at < header.unwrap_or(top) => Role::Title,
            false => continue,
        };
        (row.role, row.is_optional, row.is_used) = (role, row.is_used, false);
    }
    if let Some(first) = rows.iter_mut().find(|row| row.is_used) {
        first.is_optional = true;
    }
}

fn is_title(row: &Row) -> bool {
    row.role == Role::Unusable(Fault::MissingCard) || row.cells[0].starts_with("# ")
}

fn is_header(rows: &[Row], at: usize, top: usize) -> bool {
    let (row, below) = (&rows[at], &rows[at + 1..]);
    let [front, back] = &row.cells[..] else { return false };
    let stands_out = (0..2).any(|side| differs(&row.cells[side], side, below));
    let follows = |at: usize| rows.get(at).is_some_and(|it| it.number == rows[at - 1].number + 1);
    match (meaning(front), meaning(back)) {
        // "질문, question" is a pair to learn.
        (Some(one), Some(other)) if one == other && script(front) != script(back) => stands_out,
        // Below other rows, "front, back" may be a pair of opposites.
        (Some(_), Some(_)) => at == top || stands_out || !follows(at) && follows(at + 1),
        _ if at == top && is_telling(back) && script(front) == script(back) => true,
        // A title that holds the separator, with an empty row below it.
        (None, None) => at == top && stands_out && !follows(at + 1) && follows(at + 2),
        _ => at == top && stands_out,
    }
}

/// Whether the pairs below have one script on that side, and the cell has another.
fn differs(cell: &str, side: usize, below: &[Row]) -> bool {
    let pairs = below.iter().filter(|row| row.is_used);
    let scripts: Vec<_> = pairs.map(|row| script(&row.cells[side])).collect();
    scripts.len() >= 2 && scripts.iter().all(|&it| it == scripts[0] && it != script(cell))
}
