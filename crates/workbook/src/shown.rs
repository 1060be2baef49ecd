//! A cell's value as a spreadsheet shows it.

use calamine::{DataRef, NumberFormat};
use ssfmt::{DateSystem, FormatOptions};

/// The one way to write a date that nobody can take for another day.
const DATE: &str = "yyyy-mm-dd";

pub fn shown(value: &DataRef, format: Option<&NumberFormat>, is_1904: bool) -> String {
    let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let formatted = |number: f64| {
        let text = ssfmt::format(number, format.map_or("General", code), &options);
        // A format may pad a number to line it up with others.
        text.map_or_else(|_| number.to_string(), |text| text.trim().to_owned())
    };
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").replace('T', " "),
        DataRef::Int(number) => formatted(*number as f64),
        DataRef::Float(number) => formatted(*number),
        DataRef::DateTime(date) => formatted(date.as_f64()),
        DataRef::Bool(is_true) => if *is_true { "TRUE" } else { "FALSE" }.into(),
        DataRef::Error(error) => error.to_string(),
    }
}

/// Some formats are only a number in the file, and look as the reader's country has them. Those
/// from 27 on are East Asia's, and are given as Korean Excel has them.
fn code(format: &NumberFormat) -> &str {
    match format.format_id {
        Some(14 | 27 | 29 | 30 | 34..=36 | 50 | 52 | 54..=57) => DATE,
        Some(22) => "yyyy-mm-dd h:mm",
        Some(28 | 51 | 53 | 58) => "mm-dd",
        Some(31) => "yyyy\"년\" mm\"월\" dd\"일\"",
        Some(32) => "h\"시\" mm\"분\"",
        Some(33) => "h\"시\" mm\"분\" ss\"초\"",
        // Numbers with their thousands apart, as in accounts.
        Some(41 | 42) => "#,##0",
        Some(43 | 44) => "#,##0.00",
        // The system's long date.
        _ if format.format_code.starts_with("[$-F800]") => DATE,
        _ => &format.format_code,
    }
}
