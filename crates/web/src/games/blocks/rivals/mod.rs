//! The other wells of versus, each played from its seat's inputs.

mod fit;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oraksil_protocol::rooms::{Entrant, Inputs, SeatId};
use oraksil_room::RivalGame;
use oraksil_rules::blocks::{Blocks, SeatView};
use oraksil_rules::{Millis, Views};
use oraksil_web::browser::clock::{self, Alarm};
use oraksil_web::browser::{self, message};
use oraksil_web::frame::together::creature;
use oraksil_web::frame::together::messages::ToRivals;
use oraksil_web::games::blocks::parts::{ATTACK_A_MINUTE, PACE, a_minute, well};
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::{format, status};
use serde::Deserialize;
use serde_json::Value;

use crate::page::{is_in_danger, versus};

const RIVALS: Text = Text::new("상대", "Rivals");
const KNOCKED_OUT: &[Note] = &[Note::bright(50, 0, 70), Note::bright(38, 70, 260)];
/// So many wells are drawn in a frame, in turn, which keeps the frames of one's own well light.
const DRAWN_AT_ONCE: usize = 2;

struct Rival {
    who: Entrant,
    /// Among the seats of the match.
    place: usize,
    game: RefCell<RivalGame<Blocks>>,
    /// Since when its game has been ahead of its picture.
    stale_since: Cell<Option<f64>>,
    view: Signal<Rc<SeatView>>,
    /// Its time, to the second.
    now: Signal<Millis>,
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
                if let Some(rival) = rivals.iter().find(|rival| rival.who.seat == seat)
                    && let Ok(inputs) = Inputs::deserialize(&inputs)
                {
                    rival.game.borrow_mut().take(&inputs);
                }
            }
        }
        ToRivals::Away(seats) => away.set(seats),
    });
}

fn show(
    you: SeatId,
    seats: Vec<(Entrant, Option<Value>)>,
    away: ReadSignal<Vec<SeatId>>,
) -> Rc<[Rival]> {
    if let Some((own, _)) = seats.iter().find(|(who, _)| who.seat == you) {
        browser::mount("[data-well] .who", creature::badge(own));
    }
    let others = seats.into_iter().enumerate().filter(|(_, (who, _))| who.seat != you);
    let rivals: Rc<[_]> =
        others.filter_map(|(place, (who, game))| Rival::new(who, place, game?.as_str()?)).collect();
    if !rivals.is_empty() {
        let is_one_of_few = rivals.len() <= DRAWN_AT_ONCE;
        let cards: Vec<_> = rivals.iter().map(|rival| rival.card(is_one_of_few, away)).collect();
        let mut wells = html::section().class("wells").attr("aria-label", RIVALS).children(cards);
        fit::place(wells.element(), rivals.len());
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
        Some(Self { who, place, game: RefCell::new(game), stale_since: Cell::new(None), view, now })
    }

    fn draw(&self) {
        let game = self.game.borrow();
        self.stale_since.set(None);
        self.view.set(Rc::new(game.run().game().seat_view()));
        if game.run().now() >= self.now.get_untracked() + 1000 {
            self.now.set(game.run().now());
        }
    }

    fn card(&self, is_one_of_few: bool, away: ReadSignal<Vec<SeatId>>) -> View {
        let Self { view, now, .. } = *self;
        let shown = ui::select(move || {
            view.with(|view| (view.versus.unwrap_or_default(), view.stats.pieces))
        });
        let picture = match is_one_of_few {
            true => well::picture(move || Some(view.get_clone())),
            false => well::plain_picture(move || view.get_clone()),
        };
        let overlay = versus::overlay(shown, Some(self.place), creature::badge(&self.who));
        let well = ui::div("well", (ui::div("cells", picture), overlay))
            .flag("data-danger", move || view.with(|view| is_in_danger(view)));
        let rates = ui::live(move || {
            let view = view.get_clone_untracked();
            let (clock, attack) = (view.clock(now.get()), shown.get_untracked().0.attack);
            let pace = format::ratio(u64::from(view.stats.pieces) * 1000, clock.into());
            format!("{} {} · {} {pace}", ATTACK_A_MINUTE.get(), a_minute(attack, clock), PACE.get())
        });
        let is_out =
            ui::select(move || shown.with(|(view, _)| view.just_over.unwrap_or(view.bout).is_out));
        self.tell_knock_outs(is_out);
        let seat = self.who.seat;
        ui::div("contender", (well, html::p().children(rates)))
            .attr("data-rival", seat.to_string())
            .attr("data-place", self.place.to_string())
            .flag("data-out", move || is_out.get())
            .flag("data-away", move || away.with(|away| away.contains(&seat)))
            .into()
    }

    fn tell_knock_outs(&self, is_out: ReadSignal<bool>) {
        let (who, mut was_out) = (self.who.clone(), is_out.get_untracked());
        ui::effect(move || {
            if !std::mem::replace(&mut was_out, is_out.get()) && is_out.get() {
                sound::play(KNOCKED_OUT);
                untrack(|| {
                    let name = creature::name(&who);
                    status::mention(&tr!("{name} 님이 탈락했어요.", "{name} is out."));
                });
            }
        });
    }
}
