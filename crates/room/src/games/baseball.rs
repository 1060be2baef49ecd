//! Baseball: a race for one number, or a duel at each other's.

use oraksil_protocol::rooms::{MatchKind, Sketch, Told};
use oraksil_rules::baseball::{
    Baseball, Clue, DIGITS, MAX_TRIES, Move, Number, Refusal, RivalView, SeatView,
};
use oraksil_rules::{Game, GameId, Millis, Phase, Rng, Setup, Variant, Views};
use serde_json::Value;

use super::{Intent, KeptGame, RoomGame, pick, sketch};
use crate::referee::InRoom;

/// How many of its latest clues a computer minds. At the top level it asks the coach.
const MINDED: [usize; 4] = [1, 2, 4, MAX_TRIES];

impl RoomGame for Baseball {
    type Referee = InRoom;
    type Mind = ();
    const PACE: [Millis; 5] = [22_000, 18_000, 14_000, 10_000, 6000];
    const TURNS_EACH: usize = MAX_TRIES;

    /// The mode that is called duel is the one against the page's own computer.
    fn fit(variant: Variant, kind: MatchKind) -> Option<Variant> {
        let classic = Variant::usual(GameId::Baseball).with(&DIGITS, variant.get(&DIGITS));
        classic.ok().filter(|_| kind != MatchKind::Turns)
    }

    fn progress(view: &RivalView) -> i64 {
        view.clues.iter().map(|clue| i64::from(2 * clue.strikes + clue.balls)).max().unwrap_or(-1)
    }

    fn sketch(view: &RivalView) -> Sketch {
        let lamps = |&Clue { strikes, balls }: &Clue| {
            let lit = "s".repeat(strikes.into()) + &"b".repeat(balls.into());
            format!("{lit:o<0$}", view.length)
        };
        sketch(view.length, MAX_TRIES, view.clues.iter().map(lamps))
    }

    /// In strikes.
    fn headway(&self) -> (u32, u32) {
        let view = self.rival_view();
        (view.clues.iter().map(|clue| clue.strikes.into()).max().unwrap_or(0), view.length as u32)
    }

    fn guesses(&self) -> Vec<String> {
        self.tries().iter().map(|tried| tried.guess.to_string()).collect()
    }

    fn secret(&self) -> Option<String> {
        Some(Baseball::secret(self).to_string())
    }

    /// A secret comes only from a seed, so one is sought that gives it. The seat's game is then an
    /// ordinary replay.
    fn hide(&self, drawn: &Setup, secret: &str) -> Result<Setup, String> {
        let secret = Number::parse(secret, self.length()).map_err(|error| error.to_string())?;
        let mut setup = drawn.clone();
        for number in 0u32.. {
            if Self::new(&setup, &[]).is_ok_and(|game| game.secret() == secret) {
                break;
            }
            setup.seed = drawn.seed.numbered(number).map_err(|error| error.to_string())?;
        }
        Ok(setup)
    }

    fn decide(&self, (): &(), level: usize, rng: &mut Rng) -> Vec<Move> {
        let tries = self.tries();
        let guess = match MINDED.get(level) {
            Some(&minded) => {
                let minded = &tries[tries.len().saturating_sub(minded)..];
                let mut numbers = Number::all(self.length());
                numbers.retain(|&own| own.fits(minded) && tries.iter().all(|old| old.guess != own));
                pick(&numbers, rng)
            }
            // Every first guess is as good, and one that never changed could be played against.
            None if tries.is_empty() => pick(&Number::all(self.length()), rng),
            None => oraksil_coach::baseball::hint(self)
                .and_then(|hint| Number::parse(&hint.best, self.length()).ok()),
        };
        guess.map(Move::Guess).into_iter().collect()
    }
}

impl KeptGame for Baseball {
    fn inputs(&self, made: &Value) -> Result<Vec<Move>, String> {
        let text = made.as_str().ok_or("a guess is text, such as \"0123\"")?;
        Ok(vec![Move::Guess(
            Number::parse(text, self.length()).map_err(|error| error.to_string())?,
        )])
    }

    fn told(view: &SeatView) -> Told {
        let clue =
            view.tries.last().map(|last| format!("{}S{}B", last.clue.strikes, last.clue.balls));
        Told { clue, ..Told::default() }
    }

    fn phase_of(view: &SeatView) -> Phase {
        view.phase
    }

    fn intend(view: &mut SeatView, input: Move) -> Result<Intent, Refusal> {
        match input {
            Move::Guess(guess) => Ok(Intent::Move(guess.to_string().into())),
            Move::Note { digit, note } => {
                *view.notes.get_mut(usize::from(digit)).ok_or(Refusal::OutOfRange)? = note;
                Ok(Intent::Noted)
            }
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn noted(old: &SeatView, _: &SeatView) -> Vec<Move> {
        (0..).zip(old.notes).map(|(digit, note)| Move::Note { digit, note }).collect()
    }
}
