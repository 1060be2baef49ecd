//! The program that talks to the server for a game's page: it keeps tickets ready, sends results,
//! and says whether they count. Only a device that has a player ever loads it.

mod badge;
mod delivery;
mod line;
mod supply;

use oraksil_protocol::Code;
use oraksil_web::browser;
use oraksil_web::online::outbox::{self, Parcel};
use oraksil_web::online::ranked::Errand;
use oraksil_web::online::{RoundId, tickets};
use oraksil_web::prelude::*;
use oraksil_web::ui::status;

use delivery::Fate;

/// Sends the parcels of this page's games, and those that other pages left behind.
#[derive(Clone, Copy)]
struct Sender {
    under_way: Signal<Vec<String>>,
    /// That of the game on the table.
    round: Signal<Option<RoundId>>,
    /// The fragment of the game on the result sheet, and how it has fared so far.
    on_sheet: Signal<Option<(String, Fate)>>,
}

impl Sender {
    fn carry(self, parcel: Parcel) {
        let fragment = parcel.fragment.clone();
        if self.under_way.with(|fragments| fragments.contains(&fragment)) {
            return;
        }
        self.under_way.update(|fragments| fragments.push(fragment.clone()));
        browser::spawn(async move {
            delivery::deliver(parcel, &|fate| self.report(&fragment, fate)).await;
            self.under_way.update(|fragments| fragments.retain(|own| *own != fragment));
        });
    }

    fn report(self, fragment: &str, fate: Fate) {
        let is_latest = self.on_sheet.with(|own| own.as_ref().is_some_and(|own| own.0 == fragment));
        if is_latest && browser::find(line::PLACE).is_some() {
            if matches!(&fate, Fate::Refused(problem) if problem.is(Code::RoundClosed)) {
                badge::leave_round();
            }
            self.on_sheet.set(Some((fragment.into(), fate)));
        } else if let Some(news) = line::late_news(&fate) {
            status::say(&news);
        }
    }

    fn take(self, errand: Errand) {
        match errand {
            Errand::Send(parcel) => {
                self.on_sheet.set(Some((parcel.fragment.clone(), Fate::Sending)));
                self.carry(parcel);
            }
            Errand::Prepare(replay) => {
                self.on_sheet.set(None);
                self.round.set(RoundId::here());
                browser::spawn(supply::prepare(replay.setup, RoundId::here()));
            }
            Errand::SendWaiting => {}
        }
        outbox::waiting().into_iter().for_each(|parcel| self.carry(parcel));
    }
}

fn main() {
    ui::start(|| {
        tickets::sweep();
        let sender = Sender {
            under_way: create_signal(Vec::new()),
            round: create_signal(RoundId::here()),
            on_sheet: create_signal(None),
        };
        badge::follow(*sender.round);
        ui::effect(move || {
            if let Some((_, fate)) = sender.on_sheet.get_clone() {
                browser::mount(line::PLACE, untrack(|| line::view(fate)));
            }
        });
        browser::message::listen(move |errand| sender.take(errand));
    });
}
