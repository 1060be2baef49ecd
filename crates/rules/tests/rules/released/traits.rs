//! Somebody else's game, which has only what the traits required, and code that takes any game.

use std::error::Error;
use std::fmt::{self, Debug};
use std::rc::Rc;

use oraksil_rules::{Game, GameId, Input, Millis, Phase, Rulebook, Setup, SetupError, Variant};

/// The `Rc` keeps it from being `Send`, which `Game` did not ask for.
#[derive(Clone, Debug, PartialEq)]
struct Theirs(Rc<u8>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press;

impl Input for Press {
    fn code(self) -> u64 {
        0
    }

    fn from_code(_: u64) -> Option<Self> {
        None
    }
}

impl Game for Theirs {
    const RULEBOOK: &'static Rulebook = GameId::Sequence.rulebook();
    type Input = Press;
    type Refusal = fmt::Error;

    fn new(_: &Setup, _: &[u8]) -> Result<Self, SetupError> {
        Err(SetupError::UnknownMode)
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _: Millis) {}

    fn apply(&mut self, _: Millis, _: Press) -> Result<(), fmt::Error> {
        Ok(())
    }

    fn phase(&self) -> Phase {
        Phase::Play
    }

    fn score(&self) -> Option<u32> {
        None
    }
}

fn use_any_game<G: Game>() {
    implements!(G: Clone + Debug + PartialEq + 'static);
    implements!(G::Input: Copy + Debug + Input + PartialEq);
    implements!(G::Refusal: Copy + Error + PartialEq);
    let _: fn(&Variant) -> Option<&'static str> = G::dictionary;
    let _: fn(&mut G, Millis) = G::release;
    let _: fn(&mut G, Millis) -> Millis = G::advance;
}
