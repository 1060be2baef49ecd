//! From a sheet's cells to lines of text. They are taken one at a time, since a table of them would
//! be as large as its farthest cell makes it.

use std::collections::BTreeMap;

use calamine::{DataRef, Dimensions};
use oraksil_rules::pairs::sheet::{self, Sheet};

use crate::package::Package;
use crate::shown::shown;
use crate::{Book, Cell, MAX_COLUMNS, MAX_ROWS, Refusal};

/// The cells that show something, by row and then by column.
#[derive(Default)]
struct Grid {
    rows: BTreeMap<u32, BTreeMap<u32, String>>,
    bytes: usize,
}

/// Empty if the sheet is.
pub fn text(book: &mut Book, name: &str, package: Package) -> Result<String, Refusal> {
    let mut grid = Grid::read(book, name)?;
    if let Some(cell) = uncalculated(book, name, package)? {
        return Err(Refusal::Uncalculated(cell));
    }
    for merged in book.merge_cells_by_sheet_name(name)? {
        grid.repeat_down(merged)?;
    }
    Ok(grid.lines())
}

impl Grid {
    fn read(book: &mut Book, name: &str) -> Result<Self, Refusal> {
        let (mut grid, is_1904) = (Self::default(), book.has_1904_epoch());
        let mut cells = book.worksheet_cells_reader(name)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let format = cells.styles().get(style).and_then(|own| own.number_format.as_ref());
            let (row, column) = cell.get_position();
            grid.put(Cell { row, column }, shown(cell.get_value(), format, is_1904))?;
        }
        Ok(grid)
    }

    fn put(&mut self, cell: Cell, text: String) -> Result<(), Refusal> {
        self.bytes += text.len();
        if self.bytes > Sheet::MAX_BYTES {
            return Err(Refusal::TooMuchText);
        }
        if text.trim().is_empty() {
            return Ok(());
        }
        if cell.row >= MAX_ROWS || cell.column >= MAX_COLUMNS {
            return Err(Refusal::FarCell(cell));
        }
        self.rows.entry(cell.row).or_default().insert(cell.column, text);
        Ok(())
    }

    /// A word that is merged down beside several meanings is the partner of each. Rows that have
    /// two cells of their own get nothing, for beside those it is the name of a group.
    fn repeat_down(&mut self, merged: Dimensions) -> Result<(), Refusal> {
        let (top, column) = merged.start;
        let Some(text) = self.rows.get(&top).and_then(|row| row.get(&column)).cloned() else {
            return Ok(());
        };
        let below = self.rows.range(top + 1..).take_while(|(row, _)| **row <= merged.end.0);
        let lonely: Vec<_> =
            below.filter(|(_, cells)| cells.len() == 1).map(|own| *own.0).collect();
        lonely.into_iter().try_for_each(|row| self.put(Cell { row, column }, text.clone()))
    }

    /// Empty rows and columns stay, so that the maker numbers them as the spreadsheet does.
    fn lines(&self) -> String {
        let last_column = self.rows.values().filter_map(|row| row.keys().last()).max();
        let Some((&last_row, &last_column)) = self.rows.keys().last().zip(last_column) else {
            return String::new();
        };
        let line = |row| match self.rows.get(&row) {
            Some(cells) => sheet::line_of(
                (0..=last_column).map(|column| cells.get(&column).map_or("", String::as_str)),
            ),
            None => "\n".into(),
        };
        (0..=last_row).map(line).collect()
    }
}

/// A program that cannot work formulas out saves them with no result, or with 0 for every one.
fn uncalculated(book: &mut Book, name: &str, package: Package) -> Result<Option<Cell>, Refusal> {
    let mut cells = book.worksheet_cells_reader(name)?;
    let (mut first, mut are_zeros) = (None, package.awaits_calculation);
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        let place = Some(Cell { row: cell.pos.0, column: cell.pos.1 });
        match cell.value {
            _ if cell.formula.is_none() => continue,
            DataRef::Empty => return Ok(place),
            DataRef::Float(number) => are_zeros &= number == 0.0,
            DataRef::DateTime(date) => are_zeros &= date.as_f64() == 0.0,
            _ => are_zeros = false,
        }
        first = first.or(place);
    }
    Ok(first.filter(|_| are_zeros))
}
