//! The other wells of versus, each played from its seat's inputs.

mod fit;
mod wells;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oraksil_protocol::rooms::{Entrant, Inputs, SeatId};
use oraksil_room::RivalGame;
use oraksil_rules::blocks::Blocks;
use oraksil_rules::{Millis, Views};
use oraksil_web::browser::clock::{self, Alarm};
use oraksil_web::browser::message;
use oraksil_web::frame::together::messages::ToRivals;
use oraksil_web::frame::together::{Replayed, creature};
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;
use serde::Deserialize;
use serde_json::Value;

use wells::Well;

const KNOCKED_OUT: &[Note] = &[Note::bright(50, 0, 70), Note::bright(38, 70, 260)];
/// So many wells are drawn in a frame, in turn, which keeps the frames of one's own well light.
const DRAWN_AT_ONCE: usize = 2;

struct Rival {
    well: Well,
    game: RefCell<RivalGame<Blocks>>,
    /// Since when its game has been ahead of its picture.
    stale_since: Cell<Option<f64>>,
}

/// Shows the rivals of each match that the room tells of.
pub fn attend() {
    let (rivals, away) =
        (Rc::new(RefCell::new(Rc::<[Rival]>::default())), create_signal(Vec::new()));
    let (shown, owner) = (Cell::new(None::<NodeHandle>), use_current_scope());
    message::listen(move |told| match told {
        ToRivals::Seats(you, seats) => {
            shown.take().into_iter().for_each(NodeHandle::dispose);
            let show = || _ = rivals.replace(show(you, seats, *away));
            shown.set(Some(owner.run_in(|| create_child_scope(show))));
        }
        ToRivals::Inputs(news) => {
            for (seat, inputs) in news {
                let rivals = rivals.borrow();
                if let Some(rival) = rivals.iter().find(|rival| rival.well.who.seat == seat)
                    && let Ok(inputs) = Inputs::deserialize(&inputs)
                {
                    rival.game.borrow_mut().take(&inputs);
                }
            }
        }
        ToRivals::Away(seats) => away.set(seats),
    });
}

/// Shows the seats of a match's replay but the one whose board is shown.
pub fn replay(own: usize, seats: &[Replayed<Blocks>]) {
    wells::name_own(&seats[own].who);
    let well = |(place, &Replayed { ref who, view, now }): (_, &Replayed<Blocks>)| {
        (place != own).then(|| Well { who: who.clone(), place, view, now })
    };
    let others: Vec<_> = seats.iter().enumerate().filter_map(well).collect();
    wells::show(&Vec::from_iter(&others), *create_signal(Vec::new()));
}

fn show(
    you: SeatId,
    seats: Vec<(Entrant, Option<Value>)>,
    away: ReadSignal<Vec<SeatId>>,
) -> Rc<[Rival]> {
    if let Some((own, _)) = seats.iter().find(|(who, _)| who.seat == you) {
        wells::name_own(own);
    }
    let others = seats.into_iter().enumerate().filter(|(_, (who, _))| who.seat != you);
    let rivals: Rc<[_]> =
        others.filter_map(|(place, (who, game))| Rival::new(who, place, game?.as_str()?)).collect();
    if !rivals.is_empty() {
        wells::show(&Vec::from_iter(rivals.iter().map(|rival| &rival.well)), away);
        rivals.iter().for_each(Rival::tell_knock_outs);
        play(rivals.clone());
    }
    rivals
}

/// Plays every game on in each frame, and draws those that have waited longest.
fn play(rivals: Rc<[Rival]>) {
    let (frames, mut played) = (create_signal(()), clock::now());
    let alarm = Alarm::new(move || frames.set(()));
    ui::effect(move || {
        frames.track();
        alarm.set(Some(0.0));
        let millis = (clock::now() - played) as Millis;
        played += f64::from(millis);
        for rival in rivals.iter() {
            if rival.game.borrow_mut().play_on(millis) {
                rival.stale_since.set(rival.stale_since.get().or(Some(played)));
            }
        }
        for _ in 0..DRAWN_AT_ONCE {
            let stale = rivals.iter().filter_map(|rival| Some((rival.stale_since.get()?, rival)));
            stale.min_by(|one, other| one.0.total_cmp(&other.0)).inspect(|own| own.1.draw());
        }
    });
}

impl Rival {
    fn new(who: Entrant, place: usize, replay: &str) -> Option<Self> {
        let game = RivalGame::<Blocks>::new(replay)?;
        let view = create_signal(Rc::new(game.run().game().seat_view()));
        let now = create_signal(game.run().now());
        let well = Well { who, place, view, now };
        Some(Self { well, game: RefCell::new(game), stale_since: Cell::new(None) })
    }

    fn draw(&self) {
        let game = self.game.borrow();
        self.stale_since.set(None);
        self.well.view.set(Rc::new(game.run().game().seat_view()));
        if game.run().now() >= self.well.now.get_untracked() + 1000 {
            self.well.now.set(game.run().now());
        }
    }

    fn tell_knock_outs(&self) {
        let (who, is_out) = (self.well.who.clone(), self.well.is_out());
        let mut was_out = is_out.get_untracked();
        ui::effect(move || {
            if !std::mem::replace(&mut was_out, is_out.get()) && is_out.get() {
                sound::play(KNOCKED_OUT);
                untrack(|| {
                    let name = creature::name(&who);
                    status::mention(&tr!("{name} 탈락!", "{name} is out."));
                });
            }
        });
    }
}
