//! How many there can be of each thing.

use oraksil_protocol::Limited;

use crate::problem::{Because, Code, Result};

pub const OWNED_CLUBS: Most = Most(50, "clubs of one owner", Limited::OwnedClubs);
pub const JOINED_CLUBS: Most = Most(100, "clubs of one player", Limited::JoinedClubs);
pub const MEMBERS: Most = Most(300, "members in a club", Limited::Members);
pub const NEWCOMERS: Most = Most(100, "newcomers waiting at a club", Limited::Newcomers);
pub const DECKS: Most = Most(200, "decks in a club", Limited::Decks);
/// Every member's page reads the whole shelf.
pub const SHELF_KIB: Most = Most(1024, "KiB of decks in a club", Limited::ShelfKib);
pub const ROUNDS: Most = Most(500, "rounds in a club", Limited::Rounds);
pub const OPEN_ROUNDS: Most = Most(5, "open rounds in a club", Limited::OpenRounds);
pub const LESSONS: Most = Most(1000, "lessons in a club", Limited::Lessons);
/// Of one member, where more than the first counts.
pub const ATTEMPTS: Most = Most(200, "attempts in a round", Limited::Attempts);

pub struct Most(u32, &'static str, Limited);

impl Most {
    /// Refuses one more of what there are `count` of already.
    pub fn ensure_room(self, count: i64) -> Result<()> {
        let Self(most, what, limited) = self;
        if count >= most.into() {
            let cause = format!("there can be at most {most} {what}");
            return Err(Code::Full.because(cause).past(limited, most));
        }
        Ok(())
    }
}
