//! The well as it is drawn. What follows a lock is only a picture laid over the game as it already
//! stands, so no input ever waits for it.

use std::cell::Cell;
use std::rc::Rc;

use crate::browser::clock::{self, Alarm};
use crate::browser::matches_media;
use crate::prelude::*;
use oraksil_rules::blocks::{Lock, SeatView, WIDTH, Well};

use super::canvas::{Pen, Tile, canvas};

/// With those over the rim.
const ROWS: i8 = 24;
/// How long a lock shows, in milliseconds: less than the fastest player takes for a piece.
const AFTERGLOW: f64 = 160.0;
/// It fades in steps of a frame, so that an input and an alarm in one frame draw it once.
const STEP: f64 = 16.0;

/// A moment of the game, equal to any other that is drawn the same.
#[derive(Clone)]
struct Scene(Rc<SeatView>);

impl PartialEq for Scene {
    fn eq(&self, Self(other): &Self) -> bool {
        let Self(own) = self;
        (own.piece, &own.well, &own.given_back) == (other.piece, &other.well, &other.given_back)
    }
}

/// `view` is tracked, and `None` while it must not be seen.
pub fn picture(view: impl Fn() -> Option<Rc<SeatView>> + 'static) -> View {
    let is_still = matches_media("(prefers-reduced-motion: reduce)");
    let scene = ui::select(move || view().map(Scene));
    let frames = create_signal(());
    let alarm = Alarm::new(move || frames.set(()));
    let glow = Glow::default();
    canvas(WIDTH, ROWS, move |pen| {
        frames.track();
        let Some(Scene(view)) = scene.get_clone() else { return };
        let lock = view.last_lock.as_deref().zip(glow.progress(&view));
        // The frame in which a piece locks has the most to do, and needs no second picture.
        alarm.set(
            lock.map(|(_, progress)| if progress == 0.0 { Alarm::PAST_NEXT_FRAME } else { 0.0 }),
        );
        match lock {
            Some((lock, progress)) => draw_locking(pen, &view.well, lock, progress, is_still),
            None => draw_stack(pen, &view.well, &|_| 0.0),
        }
        draw_falling(pen, &view);
    })
}

/// The stack and the piece alone, for a well that is too small for more.
pub fn plain_picture(view: impl Fn() -> Rc<SeatView> + 'static) -> View {
    let scene = ui::select(move || Scene(view()));
    canvas(WIDTH, ROWS, move |pen| {
        let Scene(view) = scene.get_clone();
        draw_stack(pen, &view.well, &|_| 0.0);
        view.piece.inspect(|&piece| pen.piece(Tile::of(piece.kind), piece));
    })
}

/// Notices each new lock.
#[derive(Default)]
struct Glow {
    pieces: Cell<Option<u32>>,
    since: Cell<Option<f64>>,
}

impl Glow {
    /// From 0 to 1 while the last lock shows. A jump, as by a seek or an undo, shows none.
    fn progress(&self, view: &SeatView) -> Option<f64> {
        let (pieces, now) = (view.stats.pieces, clock::now());
        match self.pieces.replace(Some(pieces)) {
            Some(before) if before == pieces => {}
            Some(before) if before + 1 == pieces => self.since.set(Some(now)),
            _ => self.since.set(None),
        }
        let steps = ((now - self.since.get()?) / STEP).floor();
        Some(steps * STEP / AFTERGLOW).filter(|&progress| progress < 1.0)
    }
}

/// `lift` tells how far above its place a row is drawn.
fn draw_stack(pen: &mut Pen, well: &Well, lift: &dyn Fn(i8) -> f64) {
    for y in 0..well.height().min(ROWS) {
        let drawn_at = f64::from(y) + lift(y);
        for x in 0..WIDTH {
            if let Some(cell) = well.cell(x, y) {
                pen.tile(Tile::Filled(cell), x.into(), drawn_at);
            }
        }
    }
}

fn draw_falling(pen: &mut Pen, view: &SeatView) {
    if let Some(wanted) = &view.given_back {
        pen.piece(Tile::Target, wanted.piece);
    }
    if let Some(piece) = view.piece {
        pen.piece(Tile::Ghost(piece.kind), piece.dropped(&view.well));
        pen.piece(Tile::of(piece.kind), piece);
    }
}

fn draw_locking(pen: &mut Pen, well: &Well, lock: &Lock, progress: f64, is_still: bool) {
    let (piece, fading) = (lock.placement.piece, 1.0 - progress);
    if let Some(rows) = lock.dropped.filter(|_| !is_still) {
        let at = piece.footprint();
        let length = f64::from(rows + 1) * fading;
        pen.opacity(0.14 * fading);
        pen.streak(at.left.into(), (at.bottom + at.height - 1).into(), at.width.into(), length);
        pen.opacity(1.0);
    }

    let left_to_fall = if is_still { 0.0 } else { 1.0 - progress * progress };
    draw_stack(pen, well, &|y| f64::from(row_before(lock, y) - y) * left_to_fall);

    if lock.cleared == 0 {
        pen.opacity(0.6 * fading);
        pen.piece(Tile::Flash, piece);
    }
    pen.opacity(fading);
    for y in lock.cleared_rows() {
        (0..WIDTH).for_each(|x| pen.tile(Tile::Flash, x.into(), y.into()));
    }
    pen.opacity(1.0);
}

/// Where a row was before the lock. Garbage that has risen was below the floor.
fn row_before(lock: &Lock, y: i8) -> i8 {
    lock.cleared_rows().fold(y - lock.risen as i8, |row, cleared| row + i8::from(cleared <= row))
}
