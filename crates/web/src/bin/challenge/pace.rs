//! Keeps a ghost in step with the game on the table: by its clock, or in a game of guesses try for
//! try, since nobody wants to watch a friend think.

use std::cell::{Cell, OnceCell, RefCell};

use oraksil_room::Glimpse;
use oraksil_rules::{MAX_MILLIS, Millis, Replay};
use oraksil_web::browser::clock::{self, Alarm, Stopwatch};
use oraksil_web::browser::{self, message};
use oraksil_web::frame::messages::OnTable;
use oraksil_web::prelude::*;

use crate::side::Side;

/// The ghost is drawn no more often than this, which leaves the frames to the game.
const STEP: Millis = 100;

pub struct Pace {
    pub ghost: Signal<Option<Glimpse>>,
    pub own: Signal<Option<Glimpse>>,
    side: RefCell<Option<Side>>,
    table: RefCell<Option<Replay>>,
    watch: Cell<Stopwatch>,
    alarm: OnceCell<Alarm>,
}

/// Calls back whenever the game on the table is dealt, moved in, paused or over.
pub fn on_table(changed: impl Fn(Replay) + 'static) {
    message::listen(move |OnTable(fragment)| {
        Replay::from_link(&fragment).into_iter().for_each(&changed)
    });
}

impl Pace {
    /// It lasts as long as the page.
    pub fn new() -> &'static Self {
        let pace: &'static Self = Box::leak(Box::new(Self {
            ghost: create_signal(None),
            own: create_signal(None),
            side: RefCell::default(),
            table: RefCell::default(),
            watch: Cell::new(Stopwatch::stopped(0)),
            alarm: OnceCell::new(),
        }));
        pace.alarm.get_or_init(|| Alarm::new(|| pace.draw()));
        pace
    }

    pub fn set_ghost(&self, side: Option<Side>) {
        self.side.replace(side);
        self.catch_up();
    }

    pub fn follow(&self, replay: Replay) {
        let is_running = browser::find("main:is([data-phase=play], [data-phase=watch])").is_some();
        let (now, before) = (replay.end(), self.table.replace(Some(replay)).map(|own| own.end()));
        // A move is told a moment late, and must not set a running clock back.
        let goes_on = self.watch.get().is_running() && now > 0 && before <= Some(now);
        if !is_running {
            self.watch.set(Stopwatch::stopped(now));
        } else if !goes_on {
            self.watch.set(Stopwatch::running(now, 1.0));
        }
        self.catch_up();
    }

    fn catch_up(&self) {
        let (side, table) = (self.side.borrow(), self.table.borrow());
        let both = side.as_ref().zip(table.as_ref());
        self.own.set(both.and_then(|(side, table)| side.ghost.borrow_mut().live(table)));
        self.draw();
    }

    fn draw(&self) {
        let (guesses, is_over) = self
            .own
            .with_untracked(|own| own.as_ref().map(|own| (own.guesses, own.is_over)))
            .unwrap_or_default();
        let now = if is_over { MAX_MILLIS } else { self.watch.get().read(clock::now()) };
        let mut next = None;
        let glimpse = self.side.borrow().as_ref().map(|side| {
            let mut ghost = side.ghost.borrow_mut();
            ghost.after(if is_over { usize::MAX } else { guesses }).unwrap_or_else(|| {
                let glimpse = ghost.at(now);
                next = ghost.next_change();
                glimpse
            })
        });
        let wait = next.and_then(|next| self.watch.get().until(next.max(now + STEP)));
        self.alarm.get().inspect(|alarm| alarm.set(wait));
        self.ghost.set(glimpse);
    }
}
