//! A match's replay: every seat in small, one of them on the game's own board, and one clock.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use oraksil_protocol::rooms::{MatchKind, Sketch, Standing};
use oraksil_room::{Record, RoomGame, sketches_at, standings_of};
use oraksil_rules::link::LinkError;
use oraksil_rules::{Game, Millis, Playback, Views};

use super::rivals::{Replayed, ShowReplayed};
use super::{creature, sketch};
use crate::browser::clock::{self, Alarm, Stopwatch};
use crate::browser::{self, address};
use crate::frame::later::viewer::bar::{self, Deck, Dials};
use crate::frame::later::viewer::{BAR_STEP, LONGEST_WAIT, Recorded, stops};
use crate::frame::request;
use crate::frame::screen::Screen;
use crate::frame::session::Stage;
use crate::frame::table::Table;
use crate::frame::trouble::Trouble;
use crate::frame::{seen, shell, spoiler};
use crate::prelude::*;

const SEATS: Text = Text::new("누구의 판을 볼까요?", "Whose board to show");

struct Timeline<S: Screen> {
    boards: Vec<RefCell<Playback<S::Game>>>,
    draw: RefCell<Box<dyn FnMut(Millis) -> Vec<Sketch>>>,
    sketches: Signal<Rc<Vec<Sketch>>>,
    /// In versus the other boards are shown whole, in place of their sketches.
    replayed: Vec<Replayed<S::Game>>,
    chosen: Signal<usize>,
    table: Cell<Option<Table<S::Game>>>,
    /// The moment of every seat's every move, from the start to the end.
    stops: Vec<Millis>,
    now: Cell<Millis>,
    watch: Cell<Stopwatch>,
    dials: Dials,
    alarm: OnceCell<Alarm>,
}

pub async fn open<S: Screen<Game: RoomGame>>(rivals: Option<ShowReplayed<S::Game>>) {
    if let Err(trouble) = show::<S>(rivals).await {
        shell::trouble(S::CABINET, &trouble);
    }
}

async fn show<S: Screen<Game: RoomGame>>(
    rivals: Option<ShowReplayed<S::Game>>,
) -> Result<(), Trouble> {
    let record = Record::from_link(&address::fragment()).ok_or(LinkError::Damaged)??;
    let dictionary = request::dictionary::<S::Game>(record.variant()).await?;
    let standings = standings_of::<S::Game>(&record, &dictionary)?;
    let boards = record.replays.iter().map(|replay| Playback::new(replay.clone(), &dictionary));
    let mut boards = boards.collect::<Result<Vec<_>, _>>()?;
    let mut moments: Vec<_> = boards.iter_mut().flat_map(stops::<S>).collect();
    moments.sort_unstable();
    let winner = record.seats.iter().position(|seat| seat.who == standings[0].who).unwrap_or(0);
    let rivals = rivals.filter(|_| record.kind == MatchKind::Versus);
    let whole = record.seats.iter().zip(&boards).filter(|_| rivals.is_some());
    let replayed = Vec::from_iter(whole.map(|(seat, board)| Replayed {
        who: seat.who.clone(),
        view: create_signal(Rc::new(board.game().seat_view())),
        now: create_signal(0),
    }));
    // It lasts as long as the page.
    let timeline: &'static Timeline<S> = Box::leak(Box::new(Timeline {
        boards: boards.into_iter().map(RefCell::new).collect(),
        draw: RefCell::new(Box::new(sketches_at::<S::Game>(&record, &dictionary)?)),
        sketches: create_signal(Rc::default()),
        replayed,
        chosen: create_signal(winner),
        table: Cell::new(None),
        stops: moments,
        now: Cell::new(0),
        watch: Cell::new(Stopwatch::stopped(0)),
        dials: Dials::new(record.end()),
        alarm: OnceCell::new(),
    }));
    timeline.alarm.get_or_init(|| Alarm::new(|| timeline.wake()));
    for setup in record.replays.iter().map(|replay| &replay.setup) {
        seen::note(setup, S::Game::dictionary(&setup.variant));
    }

    let seats: Vec<_> = standings.iter().map(|standing| timeline.seat(&record, standing)).collect();
    let seats = ui::div("rivals", seats).attr("role", "group").attr("aria-label", SEATS);
    let stage = ui::div("stage", ui::div("own-board", ui::dynamic(move || timeline.board(rivals))));
    let own_game = bar::own_game(S::CABINET, &record.replays[0].setup);
    // A challenge's two games may be of today's daily.
    let setup = record.replays[0].setup.clone();
    let copy = move || spoiler::copy(&setup, address::absolute_here());
    let bar = bar::bar(timeline, timeline.dials, View::new(), own_game, copy, View::new());
    browser::set_attribute(&browser::main(), "data-viewer", Some(""));
    shell::fill(match rivals {
        Some(_) => {
            let arena = ui::div("arena", stage).attr("data-match", record.kind.name());
            (seats, arena.attr("data-open", ""), bar).into()
        }
        None => (ui::div("arena", (seats, stage)), bar).into(),
    });
    match address::param("at").and_then(|at| at.parse().ok()) {
        Some(at) => timeline.seek(at),
        None => timeline.play(),
    }
    Ok(())
}

impl<S: Screen> Timeline<S> {
    fn seat(&'static self, record: &Record, standing: &Standing) -> View {
        let at = record.seats.iter().position(|seat| seat.who == standing.who).unwrap_or(0);
        let own =
            ui::select(move || self.sketches.get_clone().get(at).cloned().unwrap_or_default());
        let picture =
            self.replayed.is_empty().then(|| ui::dynamic(move || own.with(sketch::sketch)));
        let name = ui::span("who", creature::badge(&standing.who));
        let parts = (ui::span("rank", standing.rank.to_string()), picture, name);
        // At one table there is no other board to choose.
        if record.kind == MatchKind::Turns {
            return ui::div("rival", parts).attr("data-standing", standing.rank.to_string()).into();
        }
        ui::button("rival", parts)
            .attr("data-standing", standing.rank.to_string())
            .state("aria-pressed", move || self.chosen.get() == at)
            .on_click(move || self.chosen.set(at))
            .into()
    }

    fn shown(&self) -> &RefCell<Playback<S::Game>> {
        &self.boards[self.chosen.get_untracked() % self.boards.len()]
    }

    fn board(&'static self, rivals: Option<ShowReplayed<S::Game>>) -> View {
        let chosen = self.chosen.get();
        // They take their places by the board, which must stand first.
        on_mount(move || rivals.into_iter().for_each(|show| show(chosen, &self.replayed)));
        untrack(|| {
            let table = {
                let mut shown = self.shown().borrow_mut();
                shown.seek(self.now.get());
                let variant = shown.replay().setup.variant.clone();
                shell::mark_game(&variant);
                Table::new(
                    &Recorded,
                    variant,
                    shown.game().seat_view(),
                    shown.now(),
                    self.stage(&shown),
                )
            };
            self.table.set(Some(table));
            ui::effect(move || shell::mark_stage(table.stage()));
            ui::div("board", S::board(table)).into()
        })
    }

    fn stage(&self, shown: &Playback<S::Game>) -> Stage {
        match shown.game().phase() {
            phase if phase.is_over() => phase.into(),
            _ if self.watch.get().is_running() => Stage::Watch,
            _ => Stage::Paused,
        }
    }

    fn end(&self) -> Millis {
        self.stops.last().copied().unwrap_or(0)
    }

    fn wake(&self) {
        let (now, to) = (self.now.get(), self.watch.get().read(clock::now()));
        let last = self.stops.iter().rfind(|&&stop| stop <= now).copied().unwrap_or(0);
        match self.stops.iter().find(|&&stop| stop > now) {
            Some(&next) if to < next && to >= last + LONGEST_WAIT => self.seek(next),
            _ => self.show(to),
        }
    }

    fn show(&self, to: Millis) {
        let now = to.min(self.end());
        self.now.set(now);
        if now == self.end() {
            self.watch.set(Stopwatch::stopped(now));
        }
        let changes_at = self.show_others(now);
        self.shown().borrow_mut().seek(now);
        let shown = self.shown().borrow();
        self.table.get().inspect(|table| {
            table.show(Some(shown.game().seat_view()), shown.now(), self.stage(&shown))
        });
        let next = Some(shown.next_change()).filter(|&next| next > now).unwrap_or(Millis::MAX);
        let next = next.min(changes_at);
        self.alarm
            .get()
            .inspect(|alarm| alarm.set(self.watch.get().until(next.min(now + BAR_STEP))));
        self.dials.show(now, self.watch.get().is_running());
    }

    /// Tells when they must be drawn again.
    fn show_others(&self, now: Millis) -> Millis {
        if self.replayed.is_empty() {
            self.sketches.set(Rc::new(self.draw.borrow_mut()(now)));
            return Millis::MAX;
        }
        let show = |(seat, board): (&Replayed<_>, &RefCell<Playback<S::Game>>)| {
            let mut board = board.borrow_mut();
            board.seek(now);
            let view = board.game().seat_view();
            if *seat.view.get_clone_untracked() != view {
                seat.view.set(Rc::new(view));
                seat.now.set(board.now());
            }
            board.next_change()
        };
        self.replayed
            .iter()
            .zip(&self.boards)
            .map(show)
            .filter(|&at| at > now)
            .min()
            .unwrap_or(Millis::MAX)
    }
}

impl<S: Screen> Deck for Timeline<S> {
    fn play(&self) {
        let from = if self.now.get() == self.end() { 0 } else { self.now.get() };
        self.watch.set(Stopwatch::running(from, self.dials.speed()));
        self.show(from);
    }

    fn pause(&self) {
        self.watch.set(Stopwatch::stopped(self.now.get()));
        self.show(self.now.get());
    }

    fn seek(&self, to: Millis) {
        if self.watch.get().is_running() {
            self.watch.set(Stopwatch::running(to, self.dials.speed()));
        }
        self.show(to);
    }

    fn step(&self, is_forward: bool) {
        let (now, mut stops) = (self.now.get(), self.stops.iter().copied());
        let stop = if is_forward {
            stops.find(|&stop| stop > now)
        } else {
            stops.rfind(|&stop| stop < now)
        };
        self.pause();
        self.show(stop.unwrap_or(now));
    }
}
