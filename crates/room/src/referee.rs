//! The two ways in which a move reaches a board: the room plays it, or it follows a page that has.

use oraksil_protocol::rooms::{Inputs, Own, Refusal, Told};
use oraksil_rules::{Game, Input, Millis, Refused as Stopped, Run};
use serde::Deserialize;
use serde_json::Value;

use crate::games::{KeptGame, RoomGame};
use crate::page::take_preferences;
use crate::refused::{Because, Refused};

/// How far a page's stamps may be behind the room's clock.
pub const MOST_LAG: Millis = 5000;
/// And how far ahead, since no two clocks keep quite the same pace.
const MOST_LEAD: Millis = 200;

/// The match's clock, and when it stops.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Millis,
    pub limit: Millis,
}

pub trait Referee<G> {
    /// How long a person's board may stay behind the clock. With none, the room keeps the game.
    const LAG: Millis;

    fn play(run: &mut Run<G>, made: &Value, clock: Clock) -> Result<Told, Refused>;

    /// What a seat is told of its own board.
    fn own(run: &Run<G>) -> Own;
}

pub struct InRoom;

impl<G: KeptGame> Referee<G> for InRoom {
    const LAG: Millis = 0;

    fn play(run: &mut Run<G>, made: &Value, clock: Clock) -> Result<Told, Refused> {
        let inputs = run.game().inputs(made).map_err(|cause| Refusal::Malformed.because(cause))?;
        // A guess that is refused leaves none of its letters behind.
        let mut trial = run.clone();
        for input in inputs {
            trial.input(clock.now, input).map_err(|stopped| match stopped {
                Stopped::Over => Refusal::NotNow.because("the game is over"),
                Stopped::Rule(rule) => Refused {
                    rule: serde_json::to_value(rule).ok(),
                    ..Refusal::AgainstTheRules.because(rule)
                },
            })?;
        }
        *run = trial;
        Ok(G::told(&run.game().seat_view()))
    }

    fn own(run: &Run<G>) -> Own {
        Own { view: serde_json::to_value(run.game().seat_view()).ok(), ..Own::default() }
    }
}

pub struct InPage;

impl<G: RoomGame> Referee<G> for InPage {
    const LAG: Millis = MOST_LAG;

    fn play(run: &mut Run<G>, made: &Value, clock: Clock) -> Result<Told, Refused> {
        follow(run, made, clock, &mut G::allows)?;
        Ok(Told::default())
    }

    fn own(run: &Run<G>) -> Own {
        let (replay, after) = (run.replay().to_fragment(), run.replay().events().len());
        Own { replay: Some(replay), after: Some(after), ..Own::default() }
    }
}

/// Why a page's inputs cannot be followed.
pub enum Slip {
    Malformed(String),
    Miscounted,
    Ahead,
    Behind,
    Disordered,
    NotAllowed,
    AgainstTheRules(Millis),
}

impl From<Slip> for Refused {
    fn from(slip: Slip) -> Self {
        let out_of_step = |cause| Refusal::OutOfStep.because(cause);
        match slip {
            Slip::Malformed(cause) => Refusal::Malformed.because(cause),
            Slip::Miscounted => out_of_step("the room has another count of inputs"),
            Slip::Ahead => out_of_step("the page's clock is ahead of the room's"),
            Slip::Behind => out_of_step("an input is over five seconds old"),
            Slip::Disordered => out_of_step("an input is out of order"),
            Slip::NotAllowed => Refusal::Malformed.because("a match has no such input"),
            Slip::AgainstTheRules(at) => {
                Refusal::AgainstTheRules.because(format!("the input at {at} ms is not taken"))
            }
        }
    }
}

/// Plays a page's inputs up to the first that cannot be, and gives the page's time. `allows` sees
/// each just before it is played.
pub fn follow<G: Game>(
    run: &mut Run<G>,
    made: &Value,
    clock: Clock,
    allows: &mut dyn FnMut(G::Input) -> bool,
) -> Result<Millis, Slip> {
    let made = Inputs::deserialize(made).map_err(|cause| Slip::Malformed(cause.to_string()))?;
    if made.after != run.replay().events().len() {
        return Err(Slip::Miscounted);
    }
    if made.to > clock.now + MOST_LEAD {
        return Err(Slip::Ahead);
    }
    take_preferences(run, &made).map_err(|error| Slip::Malformed(error.to_string()))?;
    for &(at, code) in made.inputs.iter().filter(|input| input.0 <= clock.limit) {
        if at + MOST_LAG < clock.now {
            return Err(Slip::Behind);
        } else if at > made.to || at < run.now() {
            return Err(Slip::Disordered);
        }
        let taken = match code.map(|code| G::Input::from_code(code).filter(|&own| allows(own))) {
            None => run.pause(at),
            Some(Some(input)) => run.input(at, input),
            Some(None) => return Err(Slip::NotAllowed),
        };
        taken.map_err(|_| Slip::AgainstTheRules(at))?;
    }
    run.advance(made.to.min(clock.limit));
    Ok(made.to)
}
