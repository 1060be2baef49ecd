//! What a game tells a room, and the list of games.

mod baseball;
mod blocks;
mod pairs;
mod sequence;
mod word;

use oraksil_protocol::MissedWord;
use oraksil_protocol::rooms::{Entrant, MatchKind, Sketch, Standing, Told};
use oraksil_rules::{
    GameId, Millis, Phase, PlaybackError, Replay, Rng, Setup, SetupError, Variant, Views,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::contest::{Contest, Match, SavedMatch};
use crate::ghost::{Ghost, ghost_of};
use crate::house::{Dictionaries, House};
use crate::record::Record;
use crate::referee::Referee;
use crate::standings::standings_of;
use crate::terms::Terms;

/// A game as it is played together.
pub trait RoomGame: Views<Input: Send> {
    type Referee: Referee<Self>;
    /// What a computer has seen, and not forgotten.
    type Mind: Clone + Default + Send;
    /// Whether each seat of a race gets a seed of its own.
    const IS_SHUFFLED_FOR_EACH: bool = false;
    /// A computer's time for a move in a race, by level.
    const PACE: [Millis; 5];

    /// The variant in which that kind of match is played, if this one has such a match.
    fn fit(variant: Variant, kind: MatchKind) -> Option<Variant>;

    /// How far a seat with no score has come. More is better.
    fn progress(view: &Self::RivalView) -> i64;

    fn sketch(view: &Self::RivalView) -> Sketch;

    /// How far the game has come, and how far there is to go in all, in a unit that a class can
    /// add up. It tells nothing that a rival may not see.
    fn headway(&self) -> (u32, u32);

    /// The words that the player did not know.
    fn misses(&self) -> Vec<Miss> {
        Vec::new()
    }

    /// A game that asks those words again. `played` has the variants in which they were missed.
    fn revision(_played: &[Variant], _words: &[MissedWord]) -> Option<Variant> {
        None
    }

    /// Each guess as text.
    fn guesses(&self) -> Vec<String> {
        Vec::new()
    }

    /// What is to be found, as text.
    fn secret(&self) -> Option<String> {
        None
    }

    /// False for an input that is of no fair use in a match.
    fn allows(_input: Self::Input) -> bool {
        true
    }

    /// For a duel: the setup in which `secret` is to be found. This game was drawn from `drawn`.
    fn hide(&self, _drawn: &Setup, _secret: &str) -> Result<Setup, String> {
        Err("this game has no duel".into())
    }

    /// For a duel.
    const TURNS_EACH: usize = 0;

    /// At a table: what the last input did for its player.
    fn gain(&self) -> Gain {
        Gain::Nothing
    }

    /// At a table: what ends a turn that was left half made.
    fn forfeit(&self) -> Option<Self::Input> {
        None
    }

    /// For a game that has versus, which is a contest of its own.
    fn deal_versus(
        _terms: &Terms,
        _seats: Vec<Entrant>,
        _house: &mut House,
    ) -> Result<Box<dyn Contest>, SetupError> {
        Err(SetupError::UnknownMode)
    }

    /// Plays the record of such a match again.
    fn versus_standings(_record: &Record) -> Result<Vec<Standing>, PlaybackError> {
        Err(PlaybackError::OtherGame)
    }

    /// A computer sees its board after every change. Levels count from 0 here.
    fn observe(_mind: &mut Self::Mind, _view: &Self::SeatView, _level: usize, _rng: &mut Rng) {}

    /// A computer's next move. It may use only what its seat sees, and may take long.
    fn decide(&self, mind: &Self::Mind, level: usize, rng: &mut Rng) -> Vec<Self::Input>;
}

/// A pair of a deck, and the front of the pair that it was taken for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub front: String,
    pub back: String,
    pub taken_for: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    Nothing,
    Point,
    /// The turn passes.
    Miss,
}

/// A game whose secret the room keeps. A page sends it moves, and gets views.
pub trait KeptGame:
    RoomGame<SeatView: Serialize + DeserializeOwned, Refusal: Serialize + DeserializeOwned>
{
    /// The inputs that a move stands for, or why it is none.
    fn inputs(&self, made: &Value) -> Result<Vec<Self::Input>, String>;

    /// The answer to the move that led to this view.
    fn told(view: &Self::SeatView) -> Told;

    fn phase_of(view: &Self::SeatView) -> Phase;

    /// In a page: what an input comes to.
    fn intend(view: &mut Self::SeatView, input: Self::Input) -> Result<Intent, Self::Refusal>;

    /// The inputs that give the room's `new` view what the page had noted in its `old` one.
    fn noted(_old: &Self::SeatView, _new: &Self::SeatView) -> Vec<Self::Input> {
        Vec::new()
    }
}

pub enum Intent {
    /// It changed only the page's own view, as a typed letter does.
    Noted,
    Move(Value),
}

/// Rows of cells as a sketch has them.
fn sketch(columns: usize, rows: usize, mut cells: impl Iterator<Item: AsRef<str>>) -> Sketch {
    let mut text = String::with_capacity(rows * (columns + 1));
    for _ in 0..rows {
        cells.next().inspect(|row| text.push_str(row.as_ref().trim_end_matches('.')));
        text.push('/');
    }
    text.pop();
    Sketch { columns: columns as u8, rows: text, ..Sketch::default() }
}

/// So many of `all` cells filled, in a square.
fn tally(filled: usize, all: usize) -> Sketch {
    let columns = (all.max(1) - 1).isqrt() + 1;
    let row = |row: usize| "x".repeat(filled.saturating_sub(row * columns).min(columns));
    sketch(columns, all.div_ceil(columns), (0..all.div_ceil(columns)).map(row))
}

fn lag_of<G: RoomGame>() -> Millis {
    G::Referee::LAG
}

fn pick<T: Copy>(among: &[T], rng: &mut Rng) -> Option<T> {
    (!among.is_empty()).then(|| among[rng.below(among.len() as u32) as usize])
}

macro_rules! games {
    ($($id:ident in $module:ident,)*) => {
        /// The variant in which that kind of match is played, if this one has such a match.
        pub fn fit(variant: Variant, kind: MatchKind) -> Option<Variant> {
            match variant.game() {
                // A daily's secret is no secret.
                _ if variant.mode().is_daily() => None,
                $(GameId::$id => oraksil_rules::$module::$id::fit(variant, kind),)*
            }
        }

        /// Whether a room can race the variant as it is, and keep its secret from the page.
        pub fn can_be_sealed(variant: &Variant) -> bool {
            let lag = match variant.game() {
                $(GameId::$id => lag_of::<oraksil_rules::$module::$id>(),)*
            };
            lag == 0 && fit(variant.clone(), MatchKind::Race).as_ref() == Some(variant)
        }

        /// A game that asks those words again. `played` has the variants in which they were missed.
        pub fn revision(played: &[Variant], words: &[MissedWord]) -> Option<Variant> {
            None$(.or_else(|| oraksil_rules::$module::$id::revision(played, words)))*
        }

        /// Plays a record again, whatever its game, and tells how it came out.
        pub fn standings(record: &Record, dictionaries: Dictionaries) -> Result<Vec<Standing>, PlaybackError> {
            match record.variant().game() {
                $(GameId::$id => standings_of::<oraksil_rules::$module::$id>(record, dictionaries(record.variant())),)*
            }
        }

        /// Plays a replay again, whatever its game, to run beside another.
        pub fn ghost(replay: &Replay, dictionary: &[u8]) -> Result<Box<dyn Ghost>, PlaybackError> {
            match replay.setup.variant.game() {
                $(GameId::$id => ghost_of::<oraksil_rules::$module::$id>(replay, dictionary),)*
            }
        }

        pub fn deal(terms: &Terms, seats: Vec<Entrant>, house: &mut House) -> Result<Box<dyn Contest>, SetupError> {
            Ok(match terms.variant.game() {
                $(GameId::$id if terms.kind == MatchKind::Versus => oraksil_rules::$module::$id::deal_versus(terms, seats, house)?,)*
                $(GameId::$id => Box::new(Match::<oraksil_rules::$module::$id>::deal(terms, seats, house)?),)*
            })
        }

        pub fn restore(terms: &Terms, saved: SavedMatch, house: &mut House) -> Option<Box<dyn Contest>> {
            Some(match terms.variant.game() {
                $(GameId::$id => Box::new(Match::<oraksil_rules::$module::$id>::restore(terms, saved, house)?),)*
            })
        }
    };
}

games! {
    Baseball in baseball,
    Pairs in pairs,
    Sequence in sequence,
    Word in word,
    Blocks in blocks,
}
