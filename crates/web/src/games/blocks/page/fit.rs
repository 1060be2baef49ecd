//! How the cabinet shares out its room. Lengths are CSS pixels.

use oraksil_web::browser::{self, window};
use web_sys::HtmlElement;

/// The least room that the cabinet needs, in cells: two rows are kept free over the rim.
const ACROSS: f64 = 17.0;
const DOWN: f64 = 22.6;
/// The well with its margins, and the queue with its own, in their cells.
const WELL_ACROSS: f64 = 11.0;
const QUEUE_DOWN: f64 = 14.9;

/// A button and the room beside it.
const PITCH: f64 = 52.0;
/// A side that has room for a figure's name or one button, and a side for two buttons.
const ONE_COLUMN: f64 = 58.0;
const TWO_COLUMNS: f64 = 96.0;
/// The least height of a side whose buttons stand under its tray in one column, and in two.
const ONE_COLUMN_HIGH: f64 = 372.0;
const TWO_COLUMNS_HIGH: f64 = 250.0;
/// Under that height the queue stands beside its buttons, and takes this much more.
const QUEUE_BESIDE: f64 = 46.0;

/// Makes a cell a whole number of the screen's pixels, and tells the style how large the rest is.
/// Buttons never shrink, so the well and the queue give way to them. Tells whether there is room to
/// spare.
pub fn fit(field: &HtmlElement, has_buttons: bool) -> bool {
    let (width, height) = (f64::from(field.client_width()), f64::from(field.client_height()));
    let (least_side, least_high, beside) = match height {
        _ if !has_buttons => (ONE_COLUMN, 0.0, 0.0),
        ONE_COLUMN_HIGH.. => (ONE_COLUMN, ONE_COLUMN_HIGH, 0.0),
        TWO_COLUMNS_HIGH.. => (TWO_COLUMNS, TWO_COLUMNS_HIGH, 0.0),
        _ => (TWO_COLUMNS, height, QUEUE_BESIDE),
    };
    let spare = width - beside - 4.0;
    let cell = (width / ACROSS).min(height / DOWN).min((spare - 2.0 * least_side) / WELL_ACROSS);
    let side = ((spare - WELL_ACROSS * cell) / 2.0).max(least_side);
    let high = (cell * (DOWN - 0.1)).max(least_high);

    let is_short = beside > 0.0;
    let (tray, button_rows) = match side {
        _ if is_short => (beside - 6.0, 0.0),
        _ if !has_buttons => (side, 0.0),
        TWO_COLUMNS.. => (side, 2.0),
        _ => (side, 4.0),
    };
    let queue = high - button_rows * PITCH - 30.0;
    let small = (cell * 0.7).min((tray - 10.0) / 4.0).min(queue / QUEUE_DOWN);

    let density = window().device_pixel_ratio();
    for (name, length) in [("--cell", cell), ("--small", small), ("--high", high)] {
        let (pixels, per_mille) = ((length * density) as u32, (density * 1000.0) as u32);
        let _ = field.style().set_property(name, &format!("calc({pixels}000px / {per_mille})"));
    }
    let _ = field.style().set_property("--room", &format!("{}px", side as u32));
    let is_roomy = cell >= 24.0 && side - 0.4 * cell >= 3.0 * PITCH;
    let size = match side {
        _ if is_roomy => "roomy",
        _ if is_short => "compact short",
        TWO_COLUMNS.. => "compact",
        _ => "compact narrow",
    };
    browser::set_attribute(field, "class", Some(&format!("field-of-play {size}")));
    is_roomy
}
