//! Tables for a spreadsheet, as a workbook or as CSV. In neither is any cell a formula.

pub mod csv;
mod language;
mod table;
mod workbook;

pub use language::{Language, Title, Titles, Words};
pub use table::{Cell, Row, Table};
pub use workbook::Workbook;
