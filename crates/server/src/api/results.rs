//! Results. A score comes only from playing the replay again.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use oraksil_rules::{Event, Replay, Setup, Summary};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::clubs::Round;
use super::players::Player;
use super::tickets::Ticket;
use super::{Routes, Shared, boards, challenge};
use crate::app::App;
use crate::checker::bad_replay;
use crate::clock;
use crate::db::{Connection, row};
use crate::http::Body;
use crate::problem::{Code, Problem, Result};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(send_result))
}

#[derive(Deserialize, ToSchema)]
struct Claim {
    ticket: String,
    /// The game's link, whole or from its `#`.
    replay: String,
}

row! {
    #[derive(Serialize, ToSchema)]
    struct Checked {
        /// `won` or `lost`.
        outcome: String,
        /// Null for a lost game of a mode that scores only wins. It is then on no board.
        score: Option<i64>,
        millis: i64,
        /// Relative to the arcade.
        replay: String,
        #[serde(skip)]
        player: i64,
    }
}

/// Sends a finished game. A refusal does not spend the ticket.
#[utoipa::path(post, path = "/results", request_body = Claim, responses(
    (status = 201, description = "It counts, and is on disk", body = Checked),
    (status = 200, description = "The same was sent before", body = Checked),
))]
async fn send_result(
    State(app): Shared,
    Player(player): Player,
    Body(claim): Body<Claim>,
) -> Result<(StatusCode, Json<Checked>)> {
    // PostgreSQL fails on a NUL in any text.
    if claim.ticket.contains('\0') {
        return Err(no_ticket());
    }
    let replay = Replay::from_link(&claim.replay).map_err(bad_replay)?;
    let link = format!("{}/#{}", replay.setup.variant.game().name(), replay.to_fragment());
    let ticket = Ticket::find(&mut *app.db.read().await?, &claim.ticket).await?;
    if let Some(ticket) = ticket {
        let entry = Entry::check(&app, player, ticket, replay, &link).await?;
        if entry.store(&app).await? {
            app.metrics.results.inc();
            return Ok((StatusCode::CREATED, Json(entry.checked)));
        }
    }

    // Ticket and result change in one transaction, so a spent ticket's result is there to read.
    let earlier: Checked = sqlx::query_as("SELECT * FROM results WHERE ticket = $1")
        .bind(&claim.ticket)
        .fetch_optional(&mut *app.db.read().await?)
        .await?
        .ok_or_else(no_ticket)?;
    ensure_own(earlier.player, player)?;
    if earlier.replay != link {
        return Err(Code::TicketSpent.because("the ticket was spent on another game"));
    }
    Ok((StatusCode::OK, Json(earlier)))
}

fn no_ticket() -> Problem {
    Code::NoTicket.because("the ticket is unknown or has expired")
}

fn ensure_own(holder: i64, player: i64) -> Result<()> {
    if holder != player {
        return Err(Code::OtherPlayer.because("the ticket is another player's"));
    }
    Ok(())
}

/// A game that was found to be what its ticket was dealt for.
struct Entry {
    ticket: Ticket,
    setup: Setup,
    round: Option<Round>,
    merit: Option<i64>,
    checked: Checked,
}

impl Entry {
    async fn check(
        app: &App,
        player: i64,
        ticket: Ticket,
        replay: Replay,
        link: &str,
    ) -> Result<Self> {
        ensure_own(ticket.player, player)?;
        let round = match ticket.round {
            Some(id) => Some(Round::find(&mut *app.db.read().await?, id).await?),
            None => None,
        };
        let setup = replay.setup.clone();
        ensure_dealt(&setup, &ticket, round.as_ref())?;
        let is_hinted = replay.has(Event::Hint);
        let summary = app.checker.play(replay).await?;
        ensure_counts(&summary, is_hinted)?;
        ensure_in_time(&setup, &ticket, &summary)?;
        let checked = Checked {
            outcome: summary.outcome().to_owned(),
            score: summary.score.map(i64::from),
            millis: summary.millis.into(),
            replay: link.to_owned(),
            player,
        };
        Ok(Self {
            merit: challenge::merit(&setup.variant, &summary),
            ticket,
            setup,
            round,
            checked,
        })
    }

    /// False if another request spent the ticket first.
    async fn store(&self, app: &App) -> Result<bool> {
        let mut write = app.db.write().await?;
        if let Some(round) = &self.round {
            write.change_club(round.club).await?;
        }
        // Of two nodes with the same result, the second waits here and then finds nothing.
        let spend = sqlx::query("DELETE FROM tickets WHERE id = $1").bind(&self.ticket.id);
        if spend.execute(&mut *write).await?.rows_affected() == 0 {
            // On SQLite that other request may be waiting for this very commit.
            return write.commit().await.map(|()| false);
        }
        if let Some(round) = &self.round {
            Round::find(&mut write, round.id).await?.admit(&mut write, self.ticket.player).await?;
        }
        let id = self.insert(&mut write).await?;
        if let (Some(merit), None) = (self.merit, &self.round) {
            boards::enter(&mut write, &self.setup, self.ticket.player, merit, id).await?;
        }
        write.commit().await.map(|()| true)
    }

    async fn insert(&self, db: &mut Connection) -> Result<i64> {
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
        .bind(&self.checked.outcome)
        .bind(self.checked.score)
        .bind(self.checked.millis)
        .bind(self.merit)
        .bind(clock::now())
        .bind(&self.checked.replay)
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
