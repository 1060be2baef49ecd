//! The server's clock, by which rounds close. A pupil's tablet may be minutes off.

use oraksil_protocol::Server;

use crate::browser::clock::{self, Alarm};
use crate::prelude::*;
use crate::ui::format;

const CLOSED: Text = Text::new("끝났어요", "Closed");
const HOUR: i64 = 3_600_000;

#[derive(Clone, Copy)]
pub struct ServerClock {
    /// How far it is ahead of this device's.
    lead: i64,
}

impl ServerClock {
    /// From an answer that has just come.
    pub fn of(server: &Server) -> Self {
        Self { lead: server.now - clock::wall() as i64 }
    }

    pub fn now(self) -> i64 {
        clock::wall() as i64 + self.lead
    }

    /// One of its times, as this device's clock will show it.
    pub fn spell(self, time: i64) -> String {
        format::moment((time - self.lead) as u64)
    }

    /// The time that a round has left, or its closing time while that is over an hour away.
    /// `closes` is tracked, and `None` once it has closed.
    pub fn countdown(self, closes: impl Fn() -> Option<i64> + 'static) -> View {
        let ticks = create_signal(());
        let alarm = Alarm::new(move || ticks.set(()));
        let left = ui::select(move || {
            ticks.track();
            let closing = closes().map(|closes| (closes, (closes - self.now()).max(0)));
            let wait =
                |left| if left > HOUR { HOUR.min(left - HOUR) } else { (left - 1) % 1000 + 1 };
            alarm.set(closing.filter(|own| own.1 > 0).map(|own| wait(own.1) as f64));
            closing
        });
        let text = ui::live(move || match left.get() {
            None => CLOSED.into(),
            Some((_, left @ ..=HOUR)) => format::minutes(left as u32 + 999),
            Some((closes, _)) => {
                let time = self.spell(closes);
                tr!("{time}까지", "Until {time}")
            }
        });
        let is_running = move || left.get().is_some_and(|(_, left)| left <= HOUR);
        ui::span("countdown", text).attr("role", "timer").flag("data-running", is_running).into()
    }
}
