//! One player's line to a room, whichever node runs that.

use bytes::Bytes;
use oraksil_protocol::rooms::{Frame, Request};
use oraksil_room::{Decision, PlayerId};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::secret;

/// Frames for one reader. One that falls further behind loses its link, and gets a whole view with
/// the next.
const MOST_BEHIND: usize = 64;
/// For one room.
pub const MOST_LETTERS: usize = 1024;

#[derive(Clone, Serialize, Deserialize)]
pub struct Guest {
    pub code: String,
    pub player: PlayerId,
    pub name: String,
    /// That opened the room.
    pub club: Option<i64>,
}

/// A frame, encoded once for all who get it.
pub struct Down {
    pub text: Bytes,
    pub is_last: bool,
}

impl Down {
    pub fn encode(frame: &Frame) -> Bytes {
        // Its keys are all text, so this cannot fail.
        serde_json::to_vec(frame).unwrap_or_default().into()
    }
}

pub enum Letter {
    Came {
        link: u64,
        guest: Guest,
        down: mpsc::Sender<Down>,
    },
    Said {
        link: u64,
        player: PlayerId,
        request: Request,
    },
    Went {
        link: u64,
        player: PlayerId,
    },
    Decided(Decision),
    /// This node was out of touch, and may have lost the room's lease.
    Doubt,
    /// The club that opened it has changed, and may have closed it.
    ClubChanged,
}

/// When `down` ends with no last frame, the room is to be sought again.
pub struct Link {
    pub down: mpsc::Receiver<Down>,
    up: mpsc::Sender<Letter>,
    id: u64,
    player: PlayerId,
}

impl Link {
    pub fn open(up: mpsc::Sender<Letter>, guest: &Guest) -> Self {
        let ((sender, down), id) = (mpsc::channel(MOST_BEHIND), secret::bits());
        let _ = up.try_send(Letter::Came { link: id, guest: guest.clone(), down: sender });
        Self { down, up, id, player: guest.player }
    }

    /// False if the room is gone, or too far behind.
    pub fn say(&self, request: Request) -> bool {
        self.up.try_send(Letter::Said { link: self.id, player: self.player, request }).is_ok()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let (up, went) = (self.up.clone(), Letter::Went { link: self.id, player: self.player });
        tokio::spawn(async move { up.send(went).await });
    }
}
