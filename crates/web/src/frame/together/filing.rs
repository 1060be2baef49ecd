//! What a device keeps of a match: a line in its records, and the seat's own game.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::MatchKind;
use oraksil_room::Record;
use oraksil_rules::{Phase, Replay, Summary};

use super::messages::{Filed, Played};
use crate::browser::{clock, message};
use crate::records::inbox;
use crate::records::matches::{self, PastMatch};

pub fn file(own: Played) {
    let Some(Ok(record)) = Record::from_link(&own.link) else { return };
    let at = record.seats.iter().position(|seat| seat.who.seat == own.seat);
    // A table's game is nobody's own.
    let replay = at.filter(|_| record.kind != MatchKind::Turns).map(|at| &record.replays[at]);
    let is_finished = own.outcome != Outcome::Unfinished;
    let end = own.link.get(own.link.len().saturating_sub(8)..).unwrap_or_default();
    let is_new = matches::keep(PastMatch {
        id: format!("{end}.{}", own.seat),
        time: clock::wall(),
        game: record.variant().game().name().into(),
        kind: record.kind,
        rank: own.rank,
        is_rank_shared: own.is_rank_shared,
        seats: record.seats.len() as u32,
        link: Some(own.link),
    });
    // Homework that was given up is no game of the records.
    let has_ended = |own: &&Replay| own.setup.seed.is_of_a_match() || is_finished;
    if let Some(replay) = replay.filter(|_| is_new).filter(has_ended) {
        let phase = match own.outcome {
            Outcome::Won => Phase::Won,
            Outcome::Lost => Phase::Lost,
            Outcome::Unfinished => Phase::Play,
        };
        let summary = Summary { phase, score: own.score, millis: own.millis, counts: own.counts };
        inbox::post_at(replay, &matches::as_filed(replay, summary), clock::wall());
    }
    message::send(&Filed { is_new, fragment: replay.map(Replay::to_fragment) });
}
