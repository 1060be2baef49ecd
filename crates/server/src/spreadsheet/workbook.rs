//! Tables as the tabs of an `.xlsx` file. Rows go to a temporary file as they come, so memory holds
//! only the packed result. All of it blocks, and belongs in `spawn_blocking`.

use rust_xlsxwriter::{Color, Format, FormatBorder, XlsxError};

use super::table::{Cell, Row, Table};
use crate::problem::{Problem, Result};

/// Of a column, in the widths of a figure.
const NARROWEST: usize = 6;
const WIDEST: usize = 50;
/// For the filter's button in a heading.
const MARGIN: usize = 3;

pub struct Workbook {
    book: rust_xlsxwriter::Workbook,
    tabs: Vec<Tab>,
}

#[derive(Default)]
struct Tab {
    last_row: u32,
    widths: Vec<usize>,
}

impl Workbook {
    pub const MEDIA_TYPE: &str =
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    pub fn of(tables: &[Table]) -> Result<Self> {
        let mut workbook = Self { book: rust_xlsxwriter::Workbook::new(), tabs: Vec::new() };
        for table in tables {
            workbook.begin(table).map_err(Problem::internal)?;
            workbook.extend(&table.rows)?;
        }
        Ok(workbook)
    }

    /// More rows, for the end of the last tab.
    pub fn extend(&mut self, rows: &[Row]) -> Result<()> {
        self.write(rows).map_err(Problem::internal)
    }

    /// The bytes of the file.
    pub fn finish(self) -> Result<Vec<u8>> {
        self.pack().map_err(Problem::internal)
    }

    fn begin(&mut self, table: &Table) -> Result<(), XlsxError> {
        let heading = Format::new().set_bold().set_background_color(Color::RGB(0xEE_EE_EE));
        let heading = heading.set_border_bottom(FormatBorder::Thin);
        let sheet = self.book.add_worksheet_with_constant_memory()?;
        sheet.set_name(&table.name)?.set_freeze_panes(1, 0)?;
        for (column, text) in (0..).zip(&table.headings) {
            sheet.write_string_with_format(0, column, text, &heading)?;
        }
        let widths = table.headings.iter().map(|text| width(text)).collect();
        self.tabs.push(Tab { widths, ..Tab::default() });
        Ok(())
    }

    fn write(&mut self, rows: &[Row]) -> Result<(), XlsxError> {
        let seconds = Format::new().set_num_format("0.000");
        let Some((sheet, tab)) = self.book.worksheets_mut().last_mut().zip(self.tabs.last_mut())
        else {
            return Err(XlsxError::ParameterError("the workbook has no tab".into()));
        };
        for cells in rows {
            tab.last_row += 1;
            let row = tab.last_row;
            for ((column, cell), widest) in (0..).zip(cells).zip(&mut tab.widths) {
                *widest = width(&cell.spell()).max(*widest);
                match *cell {
                    Cell::Empty => continue,
                    Cell::Text(ref text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, number as f64)?,
                    Cell::Millis(millis) => {
                        let number = f64::from(millis) / 1000.0;
                        sheet.write_number_with_format(row, column, number, &seconds)?
                    }
                };
            }
        }
        Ok(())
    }

    fn pack(mut self) -> Result<Vec<u8>, XlsxError> {
        for (sheet, tab) in self.book.worksheets_mut().iter_mut().zip(&self.tabs) {
            for (column, width) in (0..).zip(&tab.widths) {
                sheet.set_column_width(column, (width + MARGIN).clamp(NARROWEST, WIDEST) as f64)?;
            }
            sheet.autofilter(0, 0, tab.last_row, tab.widths.len().saturating_sub(1) as u16)?;
        }
        self.book.save_to_buffer()
    }
}

/// The library's own fitting sees no row that has gone to the file, and takes Hangul for narrow.
fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter < '\u{1100}' { 1 } else { 2 }).sum()
}
