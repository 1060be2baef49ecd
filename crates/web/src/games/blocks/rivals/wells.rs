//! The rivals' wells as they are drawn, in a room and in a match's replay.

use std::rc::Rc;

use oraksil_protocol::rooms::{Entrant, SeatId};
use oraksil_rules::Millis;
use oraksil_rules::blocks::SeatView;
use oraksil_web::browser;
use oraksil_web::frame::together::creature;
use oraksil_web::games::blocks::parts::{ATTACK_A_MINUTE, PACE, a_minute, well};
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::fit;
use crate::page::{is_in_danger, versus};

const RIVALS: Text = Text::new("상대", "Rivals");
/// Up to so many are drawn as finely as one's own.
const FEW: usize = 2;

pub struct Well {
    pub who: Entrant,
    /// Among the seats of the match.
    pub place: usize,
    pub view: Signal<Rc<SeatView>>,
    /// Its figures are worked out anew when this changes.
    pub now: Signal<Millis>,
}

pub fn name_own(who: &Entrant) {
    browser::mount("[data-well] .who", creature::badge(who));
}

/// For as long as the present scope lasts.
pub fn show(wells: &[&Well], away: ReadSignal<Vec<SeatId>>) {
    let cards: Vec<_> = wells.iter().map(|well| well.card(wells.len() <= FEW, away)).collect();
    let mut all = html::section().class("wells").attr("aria-label", RIVALS).children(cards);
    fit::place(all.element(), wells.len());
}

impl Well {
    pub fn is_out(&self) -> ReadSignal<bool> {
        let view = self.view;
        ui::select(move || {
            view.with(|view| view.versus)
                .is_some_and(|own| own.just_over.unwrap_or(own.bout).is_out)
        })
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
        let (seat, is_out) = (self.who.seat, self.is_out());
        ui::div("contender", (well, html::p().children(rates)))
            .attr("data-rival", seat.to_string())
            .attr("data-place", self.place.to_string())
            .flag("data-out", move || is_out.get())
            .flag("data-away", move || away.with(|away| away.contains(&seat)))
            .into()
    }
}
