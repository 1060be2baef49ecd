//! The tiles that blocks is drawn with, and the sheet on which each is drawn once: copying one is far
//! cheaper than filling its curves again.

use oraksil_rules::blocks::{Cell, Kind};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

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
    pub(super) const COUNT: u32 = 18;

    pub fn of(kind: Kind) -> Self {
        Self::Filled(Cell::Piece(kind))
    }

    /// Its place on the sheet.
    pub(super) fn slot(self) -> f64 {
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

pub(super) struct Sheet {
    pub context: Context,
    pub size: f64,
}

impl Sheet {
    /// Tracks the colours, the patterns and the ghost's strength.
    pub fn draw(&self) -> Result<(), JsValue> {
        // Up to half strength the ghost's edge grows, and from there on mostly its face.
        let ghost = options().ghost.get();
        let (face, edge) = (ghost * ghost * 38 / 25, (ghost * 51).min(255));
        for kind in Kind::ALL {
            let colour = options().colour(kind);
            self.block(Tile::of(kind), &colour)?;
            if options().patterns.get() {
                self.pattern(kind);
            }
            self.fill(Tile::Ghost(kind), &format!("{colour}{face:02x}"), 0.0)?;
            if options().is_dark(kind) {
                self.outline(Tile::of(kind), LIGHT)?;
            }
            let colour = if options().is_dark(kind) { LIGHT } else { &colour };
            self.outline(Tile::Ghost(kind), &format!("{colour}{edge:02x}"))?;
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
