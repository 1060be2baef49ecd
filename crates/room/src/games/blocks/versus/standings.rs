//! The standings of versus, and whether the seats of a record tell one story.

use oraksil_protocol::rooms::Standing;
use oraksil_rules::blocks::versus::{Bout, Match, Outcome, Round};
use oraksil_rules::blocks::{Blocks, FIRST_TO};
use oraksil_rules::{Game, Millis, Phase, PlaybackError, Run, Views};

use crate::games::RoomGame;
use crate::record::{Record, RecordedSeat};
use crate::standings::outcome;

fn bouts(run: &Run<Blocks>) -> &[Bout] {
    run.game().fight().map_or(&[], |fight| fight.past())
}

fn rounds_taken(run: &Run<Blocks>) -> u32 {
    bouts(run).iter().filter(|bout| bout.is_taken).count() as u32
}

/// The best first: by rounds taken, and among those who lost the match, by the time that they stood.
pub(super) fn rank(seats: &[RecordedSeat], runs: &[&Run<Blocks>]) -> Vec<Standing> {
    let merit = |at: usize| {
        let (run, phase) = (runs[at], runs[at].game().phase());
        let stood = if phase == Phase::Lost { run.game().clock(run.now()) } else { 0 };
        (phase == Phase::Won, !seats[at].has_left, rounds_taken(run), stood)
    };
    let standing = |(at, run): (usize, &&Run<Blocks>)| Standing {
        who: seats[at].who.clone(),
        rank: 1 + (0..runs.len()).filter(|&other| merit(other) > merit(at)).count() as u32,
        outcome: outcome(run),
        score: Some(rounds_taken(run)),
        millis: run.now(),
        counts: false,
        left: seats[at].has_left,
        sketch: Blocks::sketch(&run.game().rival_view()),
        answer: None,
    };
    let mut standings: Vec<_> = runs.iter().enumerate().map(standing).collect();
    standings.sort_by_key(|standing| standing.rank);
    standings
}

/// The winners are worked out anew from when each well topped out. A seat that was told otherwise,
/// or took more rows than were sent, makes the record invalid.
pub fn played_again(record: &Record) -> Result<Vec<Standing>, PlaybackError> {
    let runs = record.replays.iter().map(|replay| Run::resume(replay.clone(), &[]));
    let runs: Vec<Run<Blocks>> = runs.collect::<Result<_, _>>()?;
    let (first, untrue) = (&runs[0], PlaybackError::Refused);
    let is_alike = |run: &Run<Blocks>| {
        run.replay().setup.seed == first.replay().setup.seed
            && bouts(run).len() == bouts(first).len()
    };
    if !runs.iter().all(is_alike) {
        return Err(untrue(record.end()));
    }
    let mut score = Match::new(runs.len(), record.variant().get(&FIRST_TO));
    for number in 0..bouts(first).len() {
        let round: Vec<_> = runs.iter().map(|run| bouts(run)[number]).collect();
        let ended = round[0].begins_at + round[0].clock(Millis::MAX);
        score.record(outcome_of(&round).filter(|_| score.winner().is_none()).ok_or(untrue(ended))?);
    }
    let staying: Vec<_> = (0..runs.len()).filter(|&seat| !record.seats[seat].has_left).collect();
    let winner = score.winner().or(staying.first().copied().filter(|_| staying.len() == 1));
    let phase = |seat| winner.map(|own| if own == seat { Phase::Won } else { Phase::Lost });
    let is_told_so = |(seat, run): (usize, &Run<Blocks>)| {
        Some(run.game().phase()).filter(|own| own.is_over()) == phase(seat)
    };
    if !runs.iter().enumerate().all(is_told_so) {
        return Err(untrue(record.end()));
    }
    Ok(rank(&record.seats, &runs.iter().collect::<Vec<_>>()))
}

/// `None` if the seats' parts do not go together.
fn outcome_of(bouts: &[Bout]) -> Option<Outcome> {
    let mut round = Round::new(bouts.len());
    for (seat, bout) in bouts.iter().enumerate().filter(|(_, bout)| bout.is_out) {
        round.knock_out(seat, bout.lasted?);
    }
    let (outcome, longest) = (round.outcome()?, bouts.iter().map(|bout| bout.lasted).max()?);
    let is_true = |(seat, bout): (usize, &Bout)| {
        bout.is_taken == (outcome == Outcome::Won(seat)) && (bout.is_out || bout.lasted == longest)
    };
    let rows = |of: fn(&Bout) -> u32| bouts.iter().map(|bout| u64::from(of(bout))).sum::<u64>();
    let is_paid_for = rows(|bout| bout.received) <= rows(|bout| bout.sent);
    (is_paid_for && bouts.iter().enumerate().all(is_true)).then_some(outcome)
}
