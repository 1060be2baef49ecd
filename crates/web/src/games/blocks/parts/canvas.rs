//! A canvas that is a grid of tiles, each a whole number of the screen's own pixels. Only the cells
//! that changed are drawn again.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, Event, HtmlCanvasElement};

pub use super::pen::Pen;
use super::pen::{Cells, Prints, Stamp};
use super::tiles::Sheet;
pub use super::tiles::Tile;
use crate::browser::{self, window};
use crate::prelude::*;

/// The style gives a tile's size in `--tile`. `draw` is tracked, and makes the whole picture.
pub fn canvas(columns: i8, rows: i8, draw: impl Fn(&mut Pen) + 'static) -> View {
    drawn(columns as u32, rows as u32, Box::new(draw))
}

fn drawn(columns: u32, rows: u32, draw: Box<dyn Fn(&mut Pen)>) -> View {
    let mut view = html::canvas()
        .attr("aria-hidden", "true")
        .var("--columns", &columns.to_string())
        .var("--rows", &rows.to_string());
    let element: HtmlCanvasElement = view.element().unchecked_into();
    let (size, measured) = (create_signal(0), element.clone());
    ui::on_resize(&element, move || {
        let pixels = f64::from(measured.client_width()) * window().device_pixel_ratio();
        size.set((pixels / f64::from(columns) + 0.5) as u32);
    });
    // A browser may take a canvas's pixels away, as when its tab sleeps, and gives it back blank.
    browser::listen(&element, "contextrestored", move |_: Event| size.set(size.get()));
    let surface = create_signal(None);
    ui::effect(move || surface.set(Surface::new(&element, size.get(), columns, rows).map(Rc::new)));
    ui::effect(move || {
        if let Some(surface) = surface.get_clone() {
            let mut pen = Pen::new(columns as usize, rows as usize);
            draw(&mut pen);
            surface.show(&pen);
        }
    });
    view.into()
}

struct Surface {
    context: Context,
    sheet: HtmlCanvasElement,
    /// Of a tile, in pixels.
    size: f64,
    rows: f64,
    shown: RefCell<Prints>,
}

impl Surface {
    /// A blank one. Tracks the colours and the patterns.
    fn new(canvas: &HtmlCanvasElement, size: u32, columns: u32, rows: u32) -> Option<Self> {
        if size == 0 {
            return None;
        }
        let sheet: HtmlCanvasElement = canvas.clone_node().ok()?.unchecked_into();
        let context = sized(&sheet, size * Tile::COUNT, size)?;
        Sheet { context, size: size.into() }.draw().ok()?;
        let context = sized(canvas, size * columns, size * rows)?;
        context.set_fill_style_str("#fff");
        let shown = RefCell::default();
        Some(Self { context, sheet, size: size.into(), rows: rows.into(), shown })
    }

    fn show(&self, pen: &Pen) {
        let wiped = pen.replace(&mut self.shown.borrow_mut());
        self.wipe(&wiped);
        let mut opacity = None;
        for stamp in pen.stamps_on(&wiped) {
            if opacity.replace(stamp.opacity) != Some(stamp.opacity) {
                self.context.set_global_alpha(stamp.opacity);
            }
            self.stamp(stamp);
        }
    }

    /// In as few rectangles as rows that are alike allow.
    fn wipe(&self, cells: &Cells) {
        let (size, mut top) = (self.size, self.rows);
        for alike in cells.chunk_by(|lower, upper| lower == upper) {
            let (mut columns, height) = (alike[0], alike.len() as f64);
            top -= height;
            while columns != 0 {
                let left = columns.trailing_zeros();
                let width = (columns >> left).trailing_ones();
                columns &= u16::MAX << (left + width);
                let (left, width) = (f64::from(left), f64::from(width));
                self.context.clear_rect(left * size, top * size, width * size, height * size);
            }
        }
    }

    fn stamp(&self, &Stamp { tile, x, y, width, height, .. }: &Stamp) {
        let size = self.size;
        let (left, top) = ((x * size).floor(), ((self.rows - y - height) * size).floor());
        let Some(tile) = tile else {
            return self.context.fill_rect(left, top, width * size, height * size);
        };
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.sheet,
                tile.slot() * size,
                0.0,
                size,
                size,
                left,
                top,
                size,
                size,
            );
    }
}

fn sized(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Option<Context> {
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
