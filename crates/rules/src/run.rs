//! A game that is being played, and recorded as it goes.

use crate::{
    Event, Game, Input, MAX_MILLIS, Millis, Playback, PlaybackError, Replay, Setup, SetupError,
    Summary,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused<R> {
    Over,
    Rule(R),
}

/// A game and its replay so far. The caller has the clock, and gives each input its time.
///
/// ```
/// use oraksil_rules::pairs::{Pairs, Place, Refusal};
/// use oraksil_rules::{GameId, Refused, Run, Seed, Setup, Variant};
///
/// let setup = Setup::new(Variant::new(GameId::Pairs, "classic")?, Seed::new("a")?)?;
/// let mut run = Run::<Pairs>::new(setup, &[])?;
///
/// // The preview lasts three seconds. An input that is refused is not recorded.
/// assert_eq!(run.input(500, Place(0)), Err(Refused::Rule(Refusal::Watching)));
/// assert_eq!(run.input(3000, Place(0)), Ok(()));
/// assert_eq!(run.replay().events().len(), 1);
///
/// // The replay is all that has to be saved.
/// assert_eq!(Run::resume(run.replay().clone(), &[])?, run);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Run<G> {
    game: G,
    replay: Replay,
}

impl<G: Game> Run<G> {
    pub fn new(setup: Setup, dictionary: &[u8]) -> Result<Self, SetupError> {
        let game = G::new(&setup, dictionary)?;
        Ok(Self { game, replay: Replay { setup, events: Vec::new(), end: 0 } })
    }

    /// Takes a game up where its replay stops.
    pub fn resume(replay: Replay, dictionary: &[u8]) -> Result<Self, PlaybackError> {
        Ok(Self { game: Playback::outcome(&replay, dictionary)?, replay })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game's present.
    pub fn now(&self) -> Millis {
        self.replay.end
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.replay, &self.game)
    }

    /// The next deadline that can still come.
    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline().filter(|&due| due <= MAX_MILLIS && !self.game.phase().is_over())
    }

    /// Lets time pass. It never runs backwards, and it stops at the game's end.
    pub fn advance(&mut self, to: Millis) {
        if !self.game.phase().is_over() {
            self.replay.end = self.game.advance(to.clamp(self.now(), MAX_MILLIS));
        }
    }

    /// Advances to `at`, so that a deadline of the same millisecond comes first, and then applies
    /// the input. An input stamped before the present takes the present. A refused one is not
    /// recorded.
    pub fn input(&mut self, at: Millis, input: G::Input) -> Result<(), Refused<G::Refusal>> {
        self.record(at, Event::Input(input.code()), |game, now| game.apply(now, input))
    }

    /// Notes a pause, which releases held keys. Stopping the clock is up to the caller.
    pub fn pause(&mut self, at: Millis) -> Result<(), Refused<G::Refusal>> {
        self.record(at, Event::Pause, |game, now| {
            game.release(now);
            Ok(())
        })
    }

    /// Notes that the player took a hint, or had seen this seed, after which the game sets no record.
    pub fn hint(&mut self, at: Millis) -> Result<(), Refused<G::Refusal>> {
        self.record(at, Event::Hint, |_, _| Ok(()))
    }

    fn record(
        &mut self,
        at: Millis,
        event: Event,
        act: impl FnOnce(&mut G, Millis) -> Result<(), G::Refusal>,
    ) -> Result<(), Refused<G::Refusal>> {
        self.advance(at);
        if self.game.phase().is_over() {
            return Err(Refused::Over);
        }
        let now = self.now();
        act(&mut self.game, now).map_err(Refused::Rule)?;
        self.replay.events.push((now, event));
        // The input may have made something due at once.
        self.advance(now);
        Ok(())
    }
}
