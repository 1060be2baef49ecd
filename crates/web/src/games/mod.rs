//! The list of games, for code that meets a game by name and not by type.

pub mod baseball;
pub mod blocks;
pub mod pairs;
pub mod sequence;
pub mod word;

#[cfg(feature = "browser")]
use oraksil_coach::any::{Explained, Stepped};
use oraksil_rules::GameId;
#[cfg(feature = "browser")]
use oraksil_rules::Replay;

use crate::cabinet::Cabinet;
#[cfg(feature = "browser")]
use crate::coach::{advice::Advice, course::Course, lesson::Lesson};
#[cfg(feature = "browser")]
use crate::school::School;

macro_rules! games {
    ($($id:ident in $module:ident,)*) => {
        impl Cabinet {
            pub const fn of(game: GameId) -> &'static Self {
                match game {
                    $(GameId::$id => &$module::CABINET,)*
                }
            }
        }

        #[cfg(feature = "browser")]
        pub const fn school(game: GameId) -> &'static School {
            match game {
                $(GameId::$id => &$module::school::SCHOOL,)*
            }
        }

        #[cfg(feature = "browser")]
        pub const fn course(game: GameId) -> &'static Course {
            match game {
                $(GameId::$id => &$module::course::COURSE,)*
            }
        }

        /// The coach's hint in that game's words. Tracked.
        #[cfg(feature = "browser")]
        pub fn advice(game: GameId, hint: &Stepped) -> Option<Advice> {
            match game {
                $(GameId::$id => $module::hint::advice(hint),)*
            }
        }

        /// The coach's report in that game's words and pictures. Tracked.
        #[cfg(feature = "browser")]
        pub fn lesson(replay: &'static Replay, report: &'static Explained) -> Option<Lesson> {
            match replay.setup.variant.game() {
                $(GameId::$id => $module::review::lesson(replay, report),)*
            }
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

#[cfg(all(test, feature = "browser"))]
mod tests {
    use oraksil_rules::Variant;

    use super::*;

    #[test]
    fn every_drill_is_a_variant_that_can_be_played_alone() {
        for &game in GameId::ALL {
            let course = course(game);
            for query in course.remedies.iter().map(|own| own.drill).chain([course.next_step]) {
                assert!(
                    !Variant::parse(game, query).expect(query).mode().needs_a_room(),
                    "{query}"
                );
            }
        }
    }
}
