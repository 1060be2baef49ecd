//! A match's record and its link. `docs/formats.md` describes the layout.

use oraksil_protocol::rooms::{Entrant, MatchKind};
use oraksil_rules::link::{self, LinkError};
use oraksil_rules::{Millis, Replay, Variant};
use serde::{Deserialize, Serialize};

use crate::terms::seats_of;

const PREFIX: char = 'm';
const VERSION: u8 = 1;
/// Far above any room's. It bounds the memory of a deck that every seat's replay holds.
const MOST_SEATS: usize = 255;

/// Who played what, and every timed input. It is only a claim until it has been played again.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub kind: MatchKind,
    /// In the order of their turns.
    pub seats: Vec<RecordedSeat>,
    /// One for each seat, or one in all at a table. All are of one game.
    pub replays: Vec<Replay>,
    /// At a table: the seat, counted from 0, that made each input.
    pub movers: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedSeat {
    pub who: Entrant,
    /// They went before their game was finished.
    pub has_left: bool,
}

/// Frozen: postcard knows no field names.
#[derive(Serialize, Deserialize)]
struct Body {
    kind: MatchKind,
    seats: Vec<RecordedSeat>,
    /// The deck or puzzle of the first replay. A replay that has this one is written without it.
    content: Vec<u8>,
    replays: Vec<Vec<u8>>,
    movers: Vec<u8>,
}

impl Record {
    pub fn variant(&self) -> &Variant {
        &self.replays[0].setup.variant
    }

    /// The last millisecond of any seat.
    pub fn end(&self) -> Millis {
        self.replays.iter().map(Replay::end).max().unwrap_or(0)
    }

    /// `match/#m=...`
    pub fn link(&self) -> String {
        let content = self.variant().content().to_vec();
        let bytes = |replay: &Replay| match replay.setup.variant.content() == content {
            true => with_content(replay.clone(), Vec::new())
                .unwrap_or_else(|_| replay.clone())
                .to_bytes(),
            false => replay.to_bytes(),
        };
        let replays = self.replays.iter().map(bytes).collect();
        let (seats, movers) = (self.seats.clone(), self.movers.clone());
        let body = Body { kind: self.kind, seats, content, replays, movers };
        // Writing numbers, slices and text to a vector cannot fail.
        let payload = postcard::to_extend(&body, vec![VERSION]).unwrap_or_default();
        format!("match/#{}", link::to_fragment(PREFIX, &payload))
    }

    /// `None` if it is no match's link at all.
    pub fn from_link(link: &str) -> Option<Result<Self, LinkError>> {
        Some(link::from_fragment(PREFIX, link)?.and_then(|payload| Self::from_payload(&payload)))
    }

    fn from_payload(payload: &[u8]) -> Result<Self, LinkError> {
        let body = match payload {
            [VERSION, body @ ..] => body,
            [version, ..] if *version > VERSION => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        };
        let Ok((Body { kind, seats, content, replays, movers }, [])) =
            postcard::take_from_bytes(body)
        else {
            return Err(LinkError::Damaged);
        };
        let is_table = kind == MatchKind::Turns;
        let is_seated = seats_of(kind).contains(&seats.len()) && seats.len() <= MOST_SEATS;
        if !is_seated || replays.len() != if is_table { 1 } else { seats.len() } {
            return Err(LinkError::Damaged);
        }
        let read = |bytes: &Vec<u8>| match Replay::from_bytes(bytes)? {
            replay if replay.setup.variant.content().is_empty() => {
                with_content(replay, content.clone())
            }
            replay => Ok(replay),
        };
        let replays = replays.iter().map(read).collect::<Result<_, _>>()?;
        let record = Self { kind, seats, replays, movers };
        let is_alike = |replay: &Replay| {
            let (own, first) = (&replay.setup.variant, record.variant());
            own.game() == first.game() && own.query() == first.query()
        };
        let moves = if is_table { record.replays[0].events().len() } else { 0 };
        let is_whole = record.replays.iter().all(is_alike)
            && record.variant().mode().needs_a_room() == (kind == MatchKind::Versus)
            && record.movers.len() == moves
            && record.movers.iter().all(|&mover| usize::from(mover) < record.seats.len());
        is_whole.then_some(record).ok_or(LinkError::Damaged)
    }
}

pub(crate) fn with_content(mut replay: Replay, content: Vec<u8>) -> Result<Replay, LinkError> {
    replay.setup.variant = replay.setup.variant.with_content(content).map_err(LinkError::Setup)?;
    Ok(replay)
}
