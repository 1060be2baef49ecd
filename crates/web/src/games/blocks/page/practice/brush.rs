//! Painting cells by hand: with a pointer, or with the arrows and Space.

use std::ops::Range;

use oraksil_rules::blocks::{Action, Blocks, Cell, Edit, Kind, RIM, Refusal, WIDTH};
use oraksil_web::browser::{self, document};
use oraksil_web::frame::{Answer, Table};
use oraksil_web::games::blocks::parts::canvas::{Tile, canvas};
use oraksil_web::prelude::*;
use oraksil_web::ui::status;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

const HOW: Text = Text::new(
    "칸을 누르면 칠하고, 같은 색을 다시 누르면 지워요.",
    "Press a cell to paint it, and again to wipe it.",
);
const FULL_ROW: Text = Text::new("줄마다 빈칸이 하나는 있어야 해요.", "Every row needs a gap.");
const GREY: Text = Text::new("회색", "Grey");

type Place = (i8, i8);

#[derive(Clone, Copy)]
pub struct Brush {
    is_up: Signal<bool>,
    colour: Signal<Cell>,
    /// The cell that was painted last, or that the arrows have come to.
    place: Signal<Place>,
    /// What the stroke that is going on leaves in a cell.
    stroke: Signal<Option<Option<Cell>>>,
}

impl Brush {
    pub fn new(table: Table<Blocks>) -> Self {
        let is_up = create_signal(false);
        ui::effect(move || {
            if table.stage().is_over() {
                is_up.set(false);
            }
        });
        Self {
            is_up,
            colour: create_signal(Cell::Garbage),
            place: create_signal((0, 0)),
            stroke: create_signal(None),
        }
    }

    /// Whether it has been picked up. Tracked.
    pub fn is_up(self) -> bool {
        self.is_up.get()
    }

    pub(super) fn toggle(self) {
        self.is_up.set(!self.is_up());
        if self.is_up() {
            status::say(HOW.get());
        }
    }

    /// All the paints, for a side that has the room.
    pub fn palette(self) -> View {
        ui::div("palette", self.pots(0..8)).into()
    }

    /// Four for each thumb.
    pub fn thumbs(self) -> View {
        (ui::div("thumb palette", self.pots(0..4)), ui::div("thumb palette", self.pots(4..8)))
            .into()
    }

    fn pots(self, places: Range<usize>) -> Vec<View> {
        let pot = |cell: Cell| {
            let name = move || match cell {
                Cell::Garbage => GREY.into(),
                Cell::Piece(kind) => kind.letter().to_string(),
            };
            ui::button("button", canvas(1, 1, move |pen| pen.tile(Tile::Filled(cell), 0.0, 0.0)))
                .attr("data-paint", cell.letter().to_string())
                .live_attr("aria-label", move || Some(name()))
                .state("aria-pressed", move || self.colour.get() == cell)
                .on_click(move || self.colour.set(cell))
                .into()
        };
        let cells = [Cell::Garbage].into_iter().chain(Kind::ALL.map(Cell::Piece));
        cells.take(places.end).skip(places.start).map(pot).collect()
    }

    pub fn cursor(self) -> View {
        ui::dynamic(move || {
            let (x, y) = self.place.get();
            let mark = || html::i().var("--x", &x.to_string()).var("--y", &y.to_string()).into();
            self.is_up().then::<View, _>(mark).into()
        })
    }

    /// A stroke that begins on its own colour wipes.
    fn dip(self, table: Table<Blocks>, (x, y): Place) -> Option<Cell> {
        Some(self.colour.get()).filter(|&colour| table.view().well.cell(x, y) != Some(colour))
    }

    fn paint(self, table: Table<Blocks>, (x, y): Place, cell: Option<Cell>) {
        self.place.set((x, y));
        table.play(Action::Edit(Edit::Paint { x, y, cell }), |answer| {
            if answer == Answer::Refused(Refusal::FullRow) {
                status::say(FULL_ROW.get());
            }
        });
    }

    /// `cells` is the well's own area, from the floor to the rim.
    pub fn attach(self, table: Table<Blocks>, cells: &HtmlElement) {
        let area = cells.clone();
        let place_of = move |event: &PointerEvent| {
            let area = area.get_bounding_client_rect();
            let cells = |length: f64| (length / area.width() * f64::from(WIDTH)) as i8;
            let x = cells(f64::from(event.client_x()) - area.x());
            let y = cells(area.bottom() - f64::from(event.client_y()));
            (x.clamp(0, WIDTH - 1), y.clamp(0, RIM - 1))
        };
        let first_place = place_of.clone();
        browser::listen(cells, "pointerdown", move |press: PointerEvent| {
            if self.is_up() {
                let place = first_place(&press);
                let cell = self.dip(table, place).filter(|_| press.button() == 0);
                self.stroke.set(Some(cell));
                self.paint(table, place, cell);
            }
        });
        browser::listen(cells, "pointermove", move |drag: PointerEvent| {
            let Some(cell) = self.stroke.get() else { return };
            // A fast stroke passes cells between two of its events.
            let to = place_of(&drag);
            while self.place.get() != to {
                let (x, y) = self.place.get();
                self.paint(table, (x + (to.0 - x).signum(), y + (to.1 - y).signum()), cell);
            }
        });
        // The other button wipes.
        browser::listen(cells, "contextmenu", move |menu: Event| {
            if self.is_up() {
                menu.prevent_default();
            }
        });
        for end in ["pointerup", "pointercancel"] {
            browser::listen(&document(), end, move |_: Event| self.stroke.set(None));
        }
    }

    pub fn takes_key(self, table: Table<Blocks>, key: &KeyboardEvent) -> bool {
        if !self.is_up() || !table.stage().is_running() {
            return false;
        }
        let (x, y) = self.place.get();
        match key.code().as_str() {
            "ArrowLeft" => self.place.set(((x - 1).max(0), y)),
            "ArrowRight" => self.place.set(((x + 1).min(WIDTH - 1), y)),
            "ArrowDown" => self.place.set((x, (y - 1).max(0))),
            "ArrowUp" => self.place.set((x, (y + 1).min(RIM - 1))),
            "Space" => self.paint(table, (x, y), self.dip(table, (x, y))),
            _ => return false,
        }
        key.prevent_default();
        true
    }
}
