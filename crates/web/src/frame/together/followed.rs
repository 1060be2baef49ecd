//! A game that runs in the page, with no wait for the network. The room follows its inputs.

use oraksil_protocol::rooms::{Inputs, Own};
use oraksil_rules::{Event, Millis, Phase, Refused, Replay, Run, Views};
use serde_json::Value;

use super::way::Way;
use crate::frame::preferences;
use crate::frame::session::Answer;

pub struct Followed<G> {
    run: Run<G>,
    /// How many of its events have been sent, and its time then.
    sent: (usize, Millis),
}

impl<G: Views> Way<G> for Followed<G> {
    const IS_AHEAD: bool = true;

    fn new(own: &Own, _: &str) -> Option<Self> {
        let mut replay = Replay::from_link(own.replay.as_ref()?).ok()?;
        let sent = (replay.events().len(), replay.end());
        if sent.0 == 0 {
            replay.setup.preferences = preferences::load(G::RULEBOOK);
        }
        let mut run = Run::resume(replay, &[]).ok()?;
        if sent.0 > 0 {
            // The room may think a key held that was let go long ago.
            let _ = run.pause(own.elapsed);
        }
        Some(Self { run, sent })
    }

    fn take(&mut self, own: &Own) {
        if let Some(anew) = Self::new(own, "") {
            *self = anew;
        }
    }

    fn view(&self) -> G::SeatView {
        self.run.game().seat_view()
    }

    fn phase(&self) -> Phase {
        self.run.game().phase()
    }

    fn play(&mut self, at: Millis, input: G::Input) -> Result<Value, Answer<G::Refusal>> {
        Err(match self.run.input(at, input) {
            Ok(()) => Answer::Taken,
            Err(Refused::Over) => Answer::Ignored,
            Err(Refused::Rule(refusal)) => Answer::Refused(refusal),
        })
    }

    fn ended_at(&self) -> Option<Millis> {
        self.phase().is_over().then(|| self.run.now())
    }

    fn deadline(&self) -> Option<Millis> {
        self.run.deadline()
    }

    /// Only as far as the last deadline: an input that is still on its way keeps its own time.
    fn wake(&mut self, now: Millis) -> bool {
        let mut has_changed = false;
        while let Some(due) = self.run.deadline().filter(|&due| due <= now) {
            self.run.advance(due);
            has_changed = true;
        }
        has_changed
    }

    fn unsent(&mut self) -> Option<Value> {
        let (replay, to) = (self.run.replay(), self.run.now());
        let now = (replay.events().len(), to);
        let (after, _) =
            Some(std::mem::replace(&mut self.sent, now)).filter(|&sent| sent != now)?;
        let input =
            |&(at, event)| (at, if let Event::Input(code) = event { Some(code) } else { None });
        let settings = G::RULEBOOK.preferences.iter().filter(|_| after == 0);
        let preferences =
            settings.map(|own| (own.name.into(), replay.setup.preferences.get(own))).collect();
        let inputs = replay.events()[after..].iter().map(input).collect();
        serde_json::to_value(Inputs { after, inputs, to, preferences }).ok()
    }
}
