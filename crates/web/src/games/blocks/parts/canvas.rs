//! A canvas that is a grid of tiles, each a whole number of the screen's own pixels.

use std::rc::Rc;

use crate::browser::window;
use crate::prelude::*;
use oraksil_rules::blocks::{Cell, Kind, Piece};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::options::options;

#[derive(Clone, Copy)]
pub enum Tile {
    Filled(Cell),
    Ghost(Kind),
    Empty,
    Flash,
    /// Where the drill wants the piece.
    Target,
}

impl Tile {
    const COUNT: u32 = 18;

    pub fn of(kind: Kind) -> Self {
        Self::Filled(Cell::Piece(kind))
    }

    /// Its place on the sheet.
    fn slot(self) -> f64 {
        f64::from(match self {
            Self::Filled(Cell::Piece(kind)) => kind as u8,
            Self::Ghost(kind) => 7 + kind as u8,
            Self::Filled(Cell::Garbage) => 14,
            Self::Empty => 15,
            Self::Flash => 16,
            Self::Target => 17,
        })
    }
}

/// Around and on a piece that was given a dark colour.
const LIGHT: &str = "#b4afc7";

/// By kind: strokes from one point to another, in a tile of 32 by 32.
const PATTERNS: [&[[u8; 4]]; 7] = [
    &[[9, 11, 23, 11], [9, 18, 23, 18]],
    &[[10, 21, 22, 8]],
    &[[11, 8, 11, 20], [11, 20, 22, 20]],
    &[[10, 9, 22, 9], [22, 9, 22, 20], [22, 20, 10, 20], [10, 20, 10, 9]],
    &[[15, 14, 17, 14], [15, 15, 17, 15]],
    &[[9, 14, 23, 14], [16, 8, 16, 21]],
    &[[10, 9, 22, 20], [22, 9, 10, 20]],
];

/// Draws tiles. Columns count from the left and rows from the bottom, as in the rules.
pub struct Pen {
    context: Context,
    /// Every tile, drawn once: copying one is far cheaper than filling its curves again.
    sheet: HtmlCanvasElement,
    size: f64,
    rows: f64,
}

impl Pen {
    /// From 0, unseen, to 1, for all that is drawn next.
    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    pub fn tile(&self, tile: Tile, x: f64, y: f64) {
        let size = self.size;
        let (left, top) = ((x * size).floor(), ((self.rows - 1.0 - y) * size).floor());
        let from = tile.slot() * size;
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.sheet,
                from,
                0.0,
                size,
                size,
                left,
                top,
                size,
                size,
            );
    }

    pub fn piece(&self, tile: Tile, piece: Piece) {
        for (x, y) in piece.cells() {
            self.tile(tile, x.into(), y.into());
        }
    }

    /// A piece as it enters, in the middle of a box of four columns and two rows.
    pub fn preview(&self, tile: Tile, kind: Kind, bottom: f64) {
        let piece = Piece::new(kind);
        let at = piece.footprint();
        let left = f64::from(4 - at.width) / 2.0 - f64::from(at.left);
        let bottom = bottom + f64::from(2 - at.height) / 2.0 - f64::from(at.bottom);
        for (x, y) in piece.cells() {
            self.tile(tile, left + f64::from(x), bottom + f64::from(y));
        }
    }

    /// A plain white band.
    pub fn streak(&self, x: f64, y: f64, width: f64, height: f64) {
        let size = self.size;
        self.context.set_fill_style_str("#fff");
        let top = (self.rows - y - height) * size;
        self.context.fill_rect(x * size, top, width * size, height * size);
    }
}

/// The style gives a tile's size in `--tile`. `draw` is tracked, and starts on a clean canvas.
pub fn canvas(columns: i8, rows: i8, draw: impl Fn(&Pen) + 'static) -> View {
    drawn(columns, rows, Box::new(draw))
}

fn drawn(columns: i8, rows: i8, draw: Box<dyn Fn(&Pen)>) -> View {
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
    let pen = create_signal(None);
    ui::effect(move || pen.set(new_pen(&element, size.get(), columns, rows).map(Rc::new)));
    ui::effect(move || {
        if let Some(pen) = pen.get_clone() {
            pen.context.clear_rect(0.0, 0.0, f64::from(columns) * pen.size, pen.rows * pen.size);
            pen.opacity(1.0);
            draw(&pen);
        }
    });
    view.into()
}

fn sized(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Option<Context> {
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Tracks the colours and the patterns.
fn new_pen(canvas: &HtmlCanvasElement, size: u32, columns: i8, rows: i8) -> Option<Pen> {
    if size == 0 {
        return None;
    }
    let sheet: HtmlCanvasElement = canvas.clone_node().ok()?.unchecked_into();
    Sheet { context: sized(&sheet, size * Tile::COUNT, size)?, size: size.into() }.draw().ok()?;
    let context = sized(canvas, size * columns as u32, size * rows as u32)?;
    Some(Pen { context, sheet, size: size.into(), rows: rows.into() })
}

struct Sheet {
    context: Context,
    size: f64,
}

impl Sheet {
    fn draw(&self) -> Result<(), JsValue> {
        for kind in Kind::ALL {
            let colour = options().colour(kind);
            self.block(Tile::of(kind), &colour)?;
            if options().patterns.get() {
                self.pattern(kind);
            }
            self.fill(Tile::Ghost(kind), &format!("{colour}26"), 0.0)?;
            if options().is_dark(kind) {
                self.outline(Tile::of(kind), LIGHT)?;
            }
            self.outline(Tile::Ghost(kind), if options().is_dark(kind) { LIGHT } else { &colour })?;
        }
        self.block(Tile::Filled(Cell::Garbage), "#8b87a0")?;
        self.fill(Tile::Empty, "#171523", 0.0)?;
        self.fill(Tile::Flash, "#fff", 0.0)?;
        self.fill(Tile::Target, "#ffffff38", 0.0)?;
        self.outline(Tile::Target, "#fff")
    }

    /// A rounded square, `inset` from the tile's edge and `lift` more from its bottom.
    fn trace(&self, tile: Tile, inset: f64, lift: f64) -> Result<(), JsValue> {
        let side = self.size - 2.0 * inset - (self.size / 16.0).floor().max(1.0);
        let left = tile.slot() * self.size + inset;
        self.context.begin_path();
        self.context.round_rect_with_f64(left, inset, side, side - lift, side * 0.22)
    }

    fn fill(&self, tile: Tile, colour: &str, lift: f64) -> Result<(), JsValue> {
        self.trace(tile, 0.0, lift)?;
        self.context.set_fill_style_str(colour);
        self.context.fill();
        Ok(())
    }

    /// A face that stands on a darker lip.
    fn block(&self, tile: Tile, colour: &str) -> Result<(), JsValue> {
        self.fill(tile, colour, 0.0)?;
        self.fill(tile, "#0003", 0.0)?;
        self.fill(tile, colour, (self.size / 8.0).floor())
    }

    fn outline(&self, tile: Tile, colour: &str) -> Result<(), JsValue> {
        let width = (self.size / 14.0).floor().max(1.0);
        self.trace(tile, width / 2.0, 0.0)?;
        self.stroke(colour, width);
        Ok(())
    }

    fn pattern(&self, kind: Kind) {
        let (left, unit) = (Tile::of(kind).slot() * self.size, self.size / 33.0);
        self.context.begin_path();
        for stroke in PATTERNS[kind as usize] {
            let [x, y, to_x, to_y] = stroke.map(|at| f64::from(at) * unit);
            self.context.move_to(left + x, y);
            self.context.line_to(left + to_x, to_y);
        }
        let ink = if options().is_dark(kind) { LIGHT } else { "#1d1b2bcc" };
        self.stroke(ink, unit * if kind == Kind::S { 8.0 } else { 3.5 });
    }

    fn stroke(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.set_line_cap("round");
        self.context.stroke();
    }
}
