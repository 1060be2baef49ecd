//! The list of games, for code that meets a game by name or number and not by type.

use crate::{
    Audit, Editions, Game, Playback, PlaybackError, Replay, Rulebook, Setting, Setup, SetupError,
    Summary, Variant,
};

macro_rules! games {
    ($($id:ident = $tag:literal in $module:ident,)*) => {
        /// The number of a game is stored in replays, and never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum GameId {
            $($id = $tag,)*
        }

        impl GameId {
            pub const ALL: &[Self] = &[$(Self::$id,)*];

            /// As in links and on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$id => stringify!($module),)*
                }
            }

            pub const fn rulebook(self) -> &'static Rulebook {
                match self {
                    $(Self::$id => crate::$module::$id::RULEBOOK,)*
                }
            }

            /// Whether playing a seed gives its secret away, so that only a first attempt is a
            /// fair one.
            pub fn is_puzzle(self) -> bool {
                match self {
                    $(Self::$id => crate::$module::$id::IS_PUZZLE,)*
                }
            }

            /// The options that leave a seed's secret as it is.
            pub fn same_secret(self) -> &'static [Setting] {
                match self {
                    $(Self::$id => crate::$module::$id::SAME_SECRET,)*
                }
            }

            pub fn editions(self) -> Option<Editions> {
                match self {
                    $(Self::$id => crate::$module::$id::EDITIONS,)*
                }
            }

            /// The game's dictionaries by name, packed for [`Game::new`].
            pub fn dictionaries(self) -> Vec<(&'static str, Vec<u8>)> {
                match self {
                    $(Self::$id => crate::$module::$id::dictionaries(),)*
                }
            }

            /// What a Korean spreadsheet calls the game.
            pub fn korean_name(self) -> &'static str {
                match self {
                    $(Self::$id => crate::$module::$id::KOREAN_NAME,)*
                }
            }
        }

        impl Variant {
            /// The name of the dictionary that this variant is played with.
            pub fn dictionary(&self) -> Option<&'static str> {
                match self.game() {
                    $(GameId::$id => crate::$module::$id::dictionary(self),)*
                }
            }
        }

        impl Setup {
            /// Whether a game can begin from it, which a damaged deck or puzzle prevents.
            pub fn check(&self, dictionary: &[u8]) -> Result<(), SetupError> {
                match self.variant.game() {
                    $(GameId::$id => <crate::$module::$id as Game>::new(self, dictionary).map(drop),)*
                }
            }
        }

        impl Replay {
            /// Plays the replay again, whatever its game, and tells how it came out.
            pub fn verify(&self, dictionary: &[u8]) -> Result<Summary, PlaybackError> {
                self.audit(dictionary).map(|audit| audit.summary)
            }

            /// The same, and also how long a replay of that game may be.
            pub fn audit(&self, dictionary: &[u8]) -> Result<Audit, PlaybackError> {
                match self.setup.variant.game() {
                    $(GameId::$id => Playback::<crate::$module::$id>::audit(self, dictionary),)*
                }
            }
        }
    };
}

games! {
    Baseball = 0 in baseball,
    Pairs = 1 in pairs,
    Sequence = 2 in sequence,
    Word = 3 in word,
    Blocks = 4 in blocks,
}

impl GameId {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    pub(crate) fn from_tag(tag: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|&game| game as u8 == tag)
    }
}
