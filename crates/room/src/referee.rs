//! The two ways in which a move reaches a board: the room plays it, or it follows a page that has.

use oraksil_protocol::rooms::{Inputs, Own, Refusal, Told};
use oraksil_rules::{Input, Millis, Refused as Stopped, Run};
use serde::Deserialize;
use serde_json::Value;

use crate::games::{KeptGame, RoomGame};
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

    fn play(
        run: &mut Run<G>,
        made: &Value,
        clock: Clock,
        dictionary: &[u8],
    ) -> Result<Told, Refused>;

    /// What a seat is told of its own board.
    fn own(run: &Run<G>) -> Own;
}

pub struct InRoom;

impl<G: KeptGame> Referee<G> for InRoom {
    const LAG: Millis = 0;

    fn play(run: &mut Run<G>, made: &Value, clock: Clock, _: &[u8]) -> Result<Told, Refused> {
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

    fn play(
        run: &mut Run<G>,
        made: &Value,
        clock: Clock,
        dictionary: &[u8],
    ) -> Result<Told, Refused> {
        let made = Inputs::deserialize(made).map_err(|cause| Refusal::Malformed.because(cause))?;
        let out_of_step = |cause| Err(Refusal::OutOfStep.because(cause));
        if made.after != run.replay().events().len() {
            return out_of_step("the room has another count of inputs");
        }
        if made.to > clock.now + MOST_LEAD {
            return out_of_step("the page's clock is ahead of the room's");
        }
        if made.after == 0 && !made.preferences.is_empty() {
            *run = with_preferences(run, &made, dictionary)?;
        }
        for &(at, code) in made.inputs.iter().filter(|input| input.0 <= clock.limit) {
            if at > made.to || at < run.now() || at + MOST_LAG < clock.now {
                return out_of_step("an input is out of order, or over five seconds old");
            }
            let taken = match code
                .map(|code| G::Input::from_code(code).filter(|&own| G::allows(own)))
            {
                None => run.pause(at),
                Some(Some(input)) => run.input(at, input),
                Some(None) => return Err(Refusal::Malformed.because("a match has no such input")),
            };
            taken.map_err(|_| {
                Refusal::AgainstTheRules.because(format!("the input at {at} ms is not taken"))
            })?;
        }
        run.advance(made.to.min(clock.limit));
        Ok(Told::default())
    }

    fn own(run: &Run<G>) -> Own {
        Own { replay: Some(run.replay().to_fragment()), ..Own::default() }
    }
}

/// With no input made yet, they change nothing that has happened.
fn with_preferences<G: RoomGame>(
    run: &Run<G>,
    made: &Inputs,
    dictionary: &[u8],
) -> Result<Run<G>, Refused> {
    let mut setup = run.replay().setup.clone();
    for setting in G::RULEBOOK.preferences {
        let value = made.preferences.get(setting.name).copied().unwrap_or(setting.default);
        setup.preferences.set(setting, value).map_err(|error| Refusal::Malformed.because(error))?;
    }
    let mut anew =
        Run::new(setup, dictionary).map_err(|error| Refusal::Malformed.because(error))?;
    anew.advance(run.now());
    Ok(anew)
}
