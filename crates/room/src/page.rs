//! A page's end of a game that runs in the pages: its own, which the room follows, and a rival's,
//! which it follows in turn. No such game has a dictionary.

use std::collections::VecDeque;

use oraksil_protocol::rooms::{Inputs, Orders, Own};
use oraksil_rules::{Choices, Event, Game, Input, Millis, Refused, Replay, Run, SetupError};

/// A key reaches a busy page a little after its own time, which it should keep.
const ON_ITS_WAY: Millis = 40;
/// A rival is shown up to this far behind what is known of it, which evens out how that arrives.
const SLACK: Millis = 200;
/// Further behind it is shown faster, and so much further at twice the speed.
const DOUBLE_SPEED: Millis = 400;

/// A seat's own game.
pub struct OwnGame<G> {
    run: Run<G>,
    /// How many of its events have been sent, and its time then.
    sent: (usize, Millis),
    /// In versus: how many orders it has taken.
    obeyed: Option<usize>,
}

impl<G: Game> OwnGame<G> {
    /// From what the room has told. The preferences hold if no input has been made yet.
    pub fn new(own: &Own, preferences: Choices) -> Option<Self> {
        let mut replay = Replay::from_link(own.replay.as_ref()?).ok()?;
        let sent = (replay.events().len(), replay.end());
        if sent.0 == 0 {
            replay.setup.preferences = preferences;
        }
        let obeyed = own.orders.as_ref().map(|orders| orders.after);
        let mut game = Self { run: Run::resume(replay, &[]).ok()?, sent, obeyed };
        if sent.0 > 0 {
            // The room may think a key held that was let go long ago.
            game.release(own.elapsed);
        }
        own.orders.iter().for_each(|orders| game.obey(own.elapsed, orders));
        Some(game)
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    /// How often the page sends what it has.
    pub fn between_moves(&self) -> Millis {
        if self.obeyed.is_some() { 50 } else { 100 }
    }

    /// Whether the room must hear from the page although nothing has happened.
    pub fn must_be_heard(&self) -> bool {
        self.obeyed.is_some() && !self.run.game().phase().is_over()
    }

    pub fn input(&mut self, at: Millis, input: G::Input) -> Result<(), Refused<G::Refusal>> {
        self.run.input(at, input)
    }

    /// Lets go of every key.
    pub fn release(&mut self, now: Millis) {
        let _ = self.run.pause(now);
    }

    /// Takes those that it has not had before.
    pub fn obey(&mut self, now: Millis, orders: &Orders) {
        let Some(obeyed) = self.obeyed.as_mut().filter(|own| **own >= orders.after) else { return };
        for &code in orders.codes.iter().skip(*obeyed - orders.after) {
            *obeyed += 1;
            G::Input::from_code(code).map(|order| self.run.input(now, order));
        }
    }

    /// Passes the deadlines up to `now`, and tells whether there was one. It goes no further than
    /// the last: an input that is still on its way keeps its own time.
    pub fn wake(&mut self, now: Millis) -> bool {
        let mut has_changed = false;
        while let Some(due) = self.run.deadline().filter(|&due| due <= now) {
            self.run.advance(due);
            has_changed = true;
        }
        has_changed
    }

    /// What has been played and not yet sent, as a move.
    pub fn unsent(&mut self, now: Millis) -> Option<Inputs> {
        if self.must_be_heard() {
            self.run.advance(now.saturating_sub(ON_ITS_WAY));
        }
        let present = (self.run.replay().events().len(), self.run.now());
        let sent = std::mem::replace(&mut self.sent, present);
        (sent != present).then(|| inputs_after(&self.run, sent.0))
    }
}

/// A rival's game, played from its inputs a little late.
pub struct RivalGame<G> {
    run: Run<G>,
    coming: VecDeque<(Millis, Option<u64>)>,
    /// Its inputs are known up to here.
    known: Millis,
}

impl<G: Game> RivalGame<G> {
    /// From its replay so far.
    pub fn new(link: &str) -> Option<Self> {
        let run = Run::resume(Replay::from_link(link).ok()?, &[]).ok()?;
        Some(Self { known: run.now(), run, coming: VecDeque::new() })
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    /// It may have had some of them, in its replay.
    pub fn take(&mut self, inputs: &Inputs) {
        let had = self.run.replay().events().len() + self.coming.len();
        if inputs.after <= had && (had > 0 || take_preferences(&mut self.run, inputs).is_ok()) {
            self.coming.extend(inputs.inputs.iter().skip(had - inputs.after));
            self.known = self.known.max(inputs.to);
        }
    }

    /// Plays on for so much real time, and tells whether anything happened.
    pub fn play_on(&mut self, millis: Millis) -> bool {
        let late = (self.known - self.run.now()).saturating_sub(SLACK);
        let haste = millis.saturating_mul(late) / DOUBLE_SPEED;
        let to = self.run.now().saturating_add(millis).saturating_add(haste).min(self.known);
        let mut has_changed = self.run.deadline().is_some_and(|due| due <= to);
        while let Some(&(at, code)) = self.coming.front().filter(|next| next.0 <= to) {
            let _ = match code.and_then(G::Input::from_code) {
                Some(input) => self.run.input(at, input),
                None => self.run.pause(at),
            };
            self.coming.pop_front();
            has_changed = true;
        }
        self.run.advance(to);
        has_changed
    }
}

/// The game's events from that one on, and its time.
pub(crate) fn inputs_after<G: Game>(run: &Run<G>, after: usize) -> Inputs {
    let replay = run.replay();
    let input = |&(at, event)| (at, if let Event::Input(code) = event { Some(code) } else { None });
    let settings = G::RULEBOOK.preferences.iter().filter(|_| after == 0);
    let preferences = settings.map(|own| (own.name.into(), replay.setup.preferences.get(own)));
    let inputs = replay.events()[after..].iter().map(input).collect();
    Inputs { after, inputs, to: run.now(), preferences: preferences.collect() }
}

/// They count only with the first inputs, when they can change nothing that has happened.
pub(crate) fn take_preferences<G: Game>(run: &mut Run<G>, made: &Inputs) -> Result<(), SetupError> {
    if made.after > 0 || made.preferences.is_empty() {
        return Ok(());
    }
    let mut setup = run.replay().setup.clone();
    for setting in G::RULEBOOK.preferences {
        let value = made.preferences.get(setting.name).copied().unwrap_or(setting.default);
        setup.preferences.set(setting, value)?;
    }
    let now = std::mem::replace(run, Run::new(setup, &[])?).now();
    run.advance(now);
    Ok(())
}
