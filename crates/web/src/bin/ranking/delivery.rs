//! Sending one parcel until the server has answered.

use oraksil_protocol::{Board, Checked, Claim, Code, RoundView};
use oraksil_rules::{Replay, Setup};
use oraksil_web::online::api::{self, Backoff, Caller, Result};
use oraksil_web::online::outbox::Parcel;
use oraksil_web::online::{Problem, RoundId};

use crate::supply;

#[derive(Clone)]
pub enum Fate {
    Sending,
    /// It is kept, and will be sent again.
    Waiting,
    /// It began without a ticket.
    Unranked,
    Refused(Problem),
    /// A lost game of a mode that scores only wins.
    Scoreless,
    Counted(Placing),
}

#[derive(Clone)]
pub struct Placing {
    /// Of the player's best: in the round, or else on the day's board.
    pub rank: Option<u32>,
    pub round: Option<RoundId>,
    pub setup: Setup,
}

pub async fn deliver(mut parcel: Parcel, report: &dyn Fn(Fate)) {
    if parcel.is_second() {
        return report(Fate::Refused(Code::AlreadyPlayed.into()));
    }
    let mut backoff = Backoff::default();
    let fate = loop {
        match attempt(&mut parcel).await {
            Ok(fate) => break fate,
            // Two attempts at a round that waited together were told the same ticket.
            Err(problem) if problem.is(Code::TicketSpent) && parcel.round.is_some() => {
                parcel.ticket = None;
            }
            Err(problem) if problem.may_pass() => {
                // A ticket that came a moment after its game began is soon old enough.
                if !problem.is(Code::TooFast) || problem.retry_after() > Some(3) {
                    report(Fate::Waiting);
                }
                backoff.wait(&problem).await;
            }
            Err(problem) => break Fate::Refused(problem),
        }
    };
    parcel.remove();
    report(fate);
}

async fn attempt(parcel: &mut Parcel) -> Result<Fate> {
    let Ok(Replay { setup, .. }) = Replay::from_link(&parcel.fragment) else {
        return Ok(Fate::Unranked);
    };
    let (caller, round) = (Caller(Some(parcel.token.clone())), parcel.round);
    let ticket = match &parcel.ticket {
        Some(ticket) => ticket.clone(),
        None if round.is_none() && setup.date().is_none() => return Ok(Fate::Unranked),
        None => supply::ticket(&caller, &setup, round).await?,
    };
    if parcel.ticket.replace(ticket.clone()).is_none() {
        // If the answer to the result is lost, it must be sent again with this same ticket.
        parcel.keep();
    }
    let claim = Claim { ticket, replay: parcel.fragment.clone() };
    let checked: Checked = caller.post("results", &claim).await?;
    if round.is_some() && !setup.variant.game().is_puzzle() {
        // The next attempt may have begun already, and its ticket must be as old as it is.
        let _ = supply::ticket(&caller, &setup, round).await;
    }
    Ok(match checked.score {
        Some(_) => {
            Fate::Counted(Placing { rank: rank(&caller, &setup, round).await, round, setup })
        }
        None => Fate::Scoreless,
    })
}

async fn rank(caller: &Caller, setup: &Setup, round: Option<RoundId>) -> Option<u32> {
    if let Some(round) = round {
        let RoundView { rows, .. } = caller.get(&round.path()).await.ok()?;
        // While a round is open, the reader's is the only row with a replay.
        let mut shown = rows.into_iter().filter(|row| row.replay.is_some());
        return shown.next().filter(|_| shown.next().is_none())?.rank;
    }
    let date = setup.date().map(|date| format!("&date={date}")).unwrap_or_default();
    let path = format!("{}period=today{date}", api::board(&setup.variant));
    Some(caller.get::<Board>(&path).await.ok()?.me?.rank)
}
