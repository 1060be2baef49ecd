//! Where the rivals' wells stand, and how large they are. Lengths are CSS pixels.

use oraksil_web::browser::{self, window};
use oraksil_web::prelude::*;
use web_sys::HtmlElement;

/// As the style has it: with this much room they stand beside one's own board.
const IS_WIDE: &str = "(min-aspect-ratio: 5/4) and (min-width: 48rem) and (min-height: 30.01rem)";
/// In cells: a well with its meter, its height, and that with the rows over the rim.
const ACROSS: f64 = 11.2;
const WELL_DOWN: f64 = 20.4;
const DOWN: f64 = 22.6;

/// Puts them on the page for as long as the present scope lasts. With no room beside the board they
/// stand under the queue, so that one's own well keeps its size.
pub fn place(wells: HtmlElement, count: usize) {
    let element = wells.clone();
    let settle = move || {
        let under_the_queue =
            browser::find(".own-board .side ~ .side").filter(|_| !browser::matches_media(IS_WIDE));
        let is_beside = under_the_queue.is_none();
        let parent = under_the_queue.or_else(|| browser::find(".arena"));
        browser::set_attribute(&wells, "data-beside", is_beside.then_some(""));
        browser::set_attribute(&wells, "data-count", Some(&count.to_string()));
        if wells.parent_element().as_ref() != parent.as_deref() {
            parent.map(|parent| parent.append_child(&wells));
        }
        fit(&wells, count, is_beside);
    };
    settle();
    browser::listen(&window(), "resize", {
        let settle = settle.clone();
        move |_: web_sys::Event| settle()
    });
    ui::on_resize(&element, settle);
    on_cleanup(move || element.remove());
}

/// Takes the number of columns that makes the wells largest.
fn fit(wells: &HtmlElement, count: usize, is_beside: bool) {
    let (width, height) = (f64::from(wells.client_width()), f64::from(wells.client_height()));
    // For the name above a well, the figures below it, and what lies between two.
    let (head, foot, gap) = match (is_beside, count) {
        (true, _) => (28.0, 22.0, 12.0),
        (false, ..=2) => (18.0, 0.0, 1.0),
        (false, _) => (0.0, 0.0, 1.0),
    };
    let cell = |columns: usize| {
        let high = height / count.div_ceil(columns) as f64 - foot;
        ((width / columns as f64 - gap) / ACROSS).min(high / DOWN).min((high - head) / WELL_DOWN)
    };
    // Of equals the fewest, which fills the rows most evenly.
    let columns = (1..=count).min_by(|&one, &other| cell(other).total_cmp(&cell(one))).unwrap_or(1);
    let density = window().device_pixel_ratio();
    let (pixels, per_mille) =
        (((cell(columns) * density) as u32).max(2), (density * 1000.0) as u32);
    let _ = wells.style().set_property("--cell", &format!("calc({pixels}000px / {per_mille})"));
    let _ = wells.style().set_property("--across", &columns.to_string());
    let size = match cell(columns) {
        16.0.. => "wells",
        8.0.. => "wells small",
        _ => "wells small tiny",
    };
    browser::set_attribute(wells, "class", Some(size));
}
