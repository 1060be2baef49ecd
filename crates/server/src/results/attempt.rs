//! Whether a game counts, and storing it if it does.

use std::time::Duration;

use oraksil_protocol::Checked;
use oraksil_room::Work;
use oraksil_rules::{Setup, Summary};

use super::checker::{Played, link_of};
use crate::clubs::Round;
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Problem, Result};
use crate::tickets::Ticket;
use crate::{boards, challenge, clock};

/// A finished game that was found to be what its ticket was dealt for.
pub struct Attempt {
    ticket: Ticket,
    round: Option<Round>,
    setup: Setup,
    summary: Summary,
    link: String,
}

pub fn no_ticket() -> Problem {
    Code::NoTicket.because("the ticket is unknown or has expired")
}

impl Attempt {
    pub async fn judge(db: &Db, ticket: Ticket, played: &Played) -> Result<Self> {
        let round = match ticket.round {
            Some(id) => Some(Round::find(&mut *db.read().await?, id).await?),
            None => None,
        };
        let setup = played.setup.clone();
        ensure_dealt(&setup, &ticket, round.as_ref())?;
        let summary = played.summary.clone()?;
        ensure_counts(&summary, played.is_hinted)?;
        ensure_in_time(&setup, &ticket, &summary)?;
        Ok(Self { ticket, round, setup, summary, link: played.link.clone() })
    }

    /// For a game that a room has refereed, which may be unfinished. It has the member's ticket.
    pub fn refereed(ticket: Ticket, round: Round, work: &Work) -> Self {
        let (setup, summary) = (work.replay.setup.clone(), work.summary);
        Self { ticket, round: Some(round), setup, summary, link: link_of(&work.replay) }
    }

    /// `None` if another request spent the ticket first.
    pub async fn store(self, db: &Db) -> Result<Option<Checked>> {
        let player = self.ticket.player;
        let mut write = db.write().await?;
        if let Some(round) = &self.round {
            write.change_club(round.club).await?;
        }
        if !self.ticket.spend(&mut write).await? {
            // On SQLite that other request may be waiting for this very commit.
            return write.commit().await.map(|()| None);
        }
        if let Some(round) = &self.round {
            Round::find(&mut write, round.id).await?.admit(&mut write, player).await?;
        }
        let merit = challenge::merit(&self.setup.variant, &self.summary);
        let id = self.insert(&mut write, merit).await?;
        if let (Some(merit), None) = (merit, &self.round) {
            boards::enter(&mut write, &self.setup, player, merit, id).await?;
        }
        write.commit().await?;
        let Summary { score, millis, .. } = self.summary;
        let outcome = challenge::outcome(self.summary.outcome());
        Ok(Some(Checked { outcome, score, millis, replay: self.link }))
    }

    async fn insert(&self, db: &mut Connection, merit: Option<i64>) -> Result<i64> {
        let day = self.setup.date().map(clock::day);
        let once = match &self.round {
            Some(round) => round.once(),
            None => day.map(|day| challenge::daily(&self.setup.variant, day)),
        };
        sqlx::query_scalar(
            "INSERT INTO results (ticket, player, round, variant, once, day, outcome, score, millis,
                                  merit, received, replay)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (player, once) DO NOTHING RETURNING id",
        )
        .bind(&self.ticket.id)
        .bind(self.ticket.player)
        .bind(self.ticket.round)
        .bind(&self.ticket.variant)
        .bind(once)
        .bind(day)
        .bind(self.summary.outcome())
        .bind(self.summary.score.map(i64::from))
        .bind(i64::from(self.summary.millis))
        .bind(merit)
        .bind(clock::now())
        .bind(&self.link)
        .fetch_optional(db)
        .await?
        .ok_or_else(|| Code::AlreadyPlayed.because("a daily counts once, and this one has"))
    }
}

fn ensure_dealt(setup: &Setup, ticket: &Ticket, round: Option<&Round>) -> Result<()> {
    let dealt = match round {
        Some(round) => round.variant()?,
        None => challenge::from_key(&ticket.variant)?,
    };
    if setup.variant != dealt {
        return Err(Code::OtherSetup.because("the replay is of another variant than the ticket"));
    }
    if setup.seed.as_str() != ticket.seed {
        return Err(Code::OtherSetup.because("the replay has another seed than the ticket"));
    }
    Ok(())
}

fn ensure_counts(summary: &Summary, is_hinted: bool) -> Result<()> {
    match summary {
        Summary { counts: true, .. } => Ok(()),
        _ if !summary.phase.is_over() => Err(Code::Unfinished.because("the game is unfinished")),
        _ if is_hinted => Err(Code::Aided.because("the game took a hint")),
        _ => Err(Code::Aided.because("the game was paused, which this mode does not allow")),
    }
}

fn ensure_in_time(setup: &Setup, ticket: &Ticket, summary: &Summary) -> Result<()> {
    let now = clock::now();
    if let Some(date) = setup.date()
        && !clock::while_current(clock::day(date)).contains(&now)
    {
        return Err(Code::NotToday.because(format!("it is not {date} anywhere on Earth")));
    }
    if now >= ticket.expires {
        return Err(no_ticket());
    }
    let (millis, passed) = (i64::from(summary.millis), now - ticket.issued);
    if millis > passed {
        let cause = format!("the game took {millis} ms, but the ticket is {passed} ms old");
        let wait = Duration::from_millis(millis.abs_diff(passed));
        return Err(Code::TooFast.because(cause).retry_after(wait));
    }
    Ok(())
}
