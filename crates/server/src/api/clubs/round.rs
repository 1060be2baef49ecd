//! A round: one variant and one seed for a whole club, and how its members stand in it.

use oraksil_rules::{Variant, link};
use serde::Serialize;
use utoipa::ToSchema;

use super::Seat;
use crate::api::challenge;
use crate::clock;
use crate::db::{Connection, row};
use crate::problem::{Code, Problem, Result};

/// Where more than the first counts.
const MOST_ATTEMPTS: i64 = 200;

row! {
    pub struct Round {
        pub id: i64,
        pub club: i64,
        pub title: Option<String>,
        pub variant: String,
        pub seed: String,
        pub opened: i64,
        pub closes: i64,
        pub content: Option<String>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct RoundInfo {
    pub id: i64,
    pub title: Option<String>,
    pub game: &'static str,
    mode: &'static str,
    /// The mode and its options as the game's page reads them: `mode=sprint&rows=20`.
    pub query: String,
    /// What a score counts: `tries`, `millis`, `points` or `stages`.
    pub measure: &'static str,
    /// Whether only the first attempt counts.
    once: bool,
    opened: i64,
    pub closes: i64,
    pub open: bool,
}

#[derive(Serialize, ToSchema)]
pub struct RoundView {
    #[serde(flatten)]
    pub info: RoundInfo,
    /// Best first; then those who lost with no score; then those who have only begun.
    pub rows: Vec<Standing>,
}

row! {
    /// A member's best attempt.
    #[derive(Serialize, ToSchema)]
    pub struct Standing {
        /// From 1. Null without a score.
        pub rank: Option<i64>,
        pub member: i64,
        pub name: String,
        /// `won`, `lost`, or `unfinished` for one who has a ticket and no result.
        pub outcome: String,
        pub score: Option<i64>,
        pub millis: Option<i64>,
        pub attempts: i64,
        pub received: Option<i64>,
        /// Relative to the arcade. Null until the round closes, except for the reader's own.
        replay: Option<String>,
    }
}

#[derive(Clone, Copy)]
pub enum Replays {
    None,
    /// Those that this player may see.
    For(i64),
}

fn no_round() -> Problem {
    Code::NotFound.because("the club has no such round")
}

impl Round {
    pub async fn find(db: &mut Connection, id: i64) -> Result<Self> {
        let query = sqlx::query_as("SELECT * FROM rounds WHERE id = $1").bind(id);
        query.fetch_optional(db).await?.ok_or_else(no_round)
    }

    pub async fn of_club(db: &mut Connection, club: i64, id: i64) -> Result<Self> {
        Some(Self::find(db, id).await?).filter(|round| round.club == club).ok_or_else(no_round)
    }

    pub async fn all(db: &mut Connection, club: i64) -> Result<Vec<Self>> {
        Self::since(db, club, 0).await
    }

    /// The open ones and the newest.
    pub async fn current(db: &mut Connection, club: i64) -> Result<Vec<Self>> {
        Self::since(db, club, clock::now()).await
    }

    /// Newest first, without their decks.
    async fn since(db: &mut Connection, club: i64, time: i64) -> Result<Vec<Self>> {
        let query = sqlx::query_as(
            "SELECT id, club, title, variant, seed, opened, closes, NULL AS content FROM rounds
             WHERE club = $1 AND (closes > $2 OR id = (SELECT MAX(id) FROM rounds WHERE club = $1))
             ORDER BY id DESC",
        );
        Ok(query.bind(club).bind(time).fetch_all(db).await?)
    }

    pub fn variant(&self) -> Result<Variant> {
        let variant = challenge::from_key(&self.variant)?;
        match &self.content {
            Some(content) => with_content(variant, content),
            None => Ok(variant),
        }
    }

    /// Its name among what counts once, if only the first attempt does.
    pub fn once(&self) -> Option<String> {
        let is_puzzle = challenge::from_key(&self.variant).is_ok_and(|it| it.game().is_puzzle());
        is_puzzle.then(|| format!("round {}", self.id))
    }

    fn is_open(&self) -> bool {
        clock::now() < self.closes
    }

    pub fn ensure_open(&self) -> Result<()> {
        if !self.is_open() {
            return Err(Code::RoundClosed.because("the round has closed"));
        }
        Ok(())
    }

    /// Whether the player may make one more attempt now.
    pub async fn admit(&self, db: &mut Connection, player: i64) -> Result<()> {
        Seat::of(db, self.club, player).await?;
        self.ensure_open()?;
        let made =
            sqlx::query_scalar("SELECT COUNT(*) FROM results WHERE round = $1 AND player = $2");
        let made = made.bind(self.id).bind(player).fetch_one(db).await?;
        if made > 0 && self.once().is_some() {
            return Err(Code::AlreadyPlayed.because("only the first attempt counts in this round"));
        }
        crate::api::ensure_room(made, MOST_ATTEMPTS, "attempts in a round")
    }

    pub fn info(&self) -> Result<RoundInfo> {
        let variant = challenge::from_key(&self.variant)?;
        Ok(RoundInfo {
            id: self.id,
            title: self.title.clone(),
            game: variant.game().name(),
            mode: variant.mode().name,
            query: variant.query(),
            measure: challenge::measure(&variant),
            once: variant.game().is_puzzle(),
            opened: self.opened,
            closes: self.closes,
            open: self.is_open(),
        })
    }

    pub async fn view(&self, db: &mut Connection, replays: Replays) -> Result<RoundView> {
        let info = self.info()?;
        let (reader, shows_all) = match replays {
            Replays::None => (None, false),
            Replays::For(player) => (Some(player), !info.open),
        };
        let query = sqlx::query_as(
            "SELECT CASE WHEN best.merit IS NOT NULL
                         THEN ROW_NUMBER() OVER (ORDER BY best.merit NULLS LAST, best.id) END AS rank,
                    seats.id AS member, seats.name, COALESCE(outcome, 'unfinished') AS outcome,
                    score, millis, COALESCE(best.attempts, 0) AS attempts, received,
                    CASE WHEN seats.player = $3 OR $4 = 1 THEN replay END AS replay
             FROM seats
             LEFT JOIN (SELECT id, player, merit, COUNT(*) OVER (PARTITION BY player) AS attempts,
                               ROW_NUMBER() OVER (PARTITION BY player
                                                  ORDER BY merit NULLS LAST, id) AS place
                        FROM results WHERE round = $2) AS best
                    ON best.player = seats.player AND best.place = 1
             LEFT JOIN results ON results.id = best.id
             WHERE seats.club = $1 AND (best.id IS NOT NULL
                   OR seats.player IN (SELECT player FROM tickets WHERE round = $2))
             ORDER BY best.merit NULLS LAST, best.id NULLS LAST, seats.id",
        );
        let query = query.bind(self.club).bind(self.id).bind(reader).bind(i64::from(shows_all));
        Ok(RoundView { info, rows: query.fetch_all(db).await? })
    }
}

/// The variant with the deck of a link.
pub fn with_content(variant: Variant, link: &str) -> Result<Variant> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Code::BadVariant.because(format!("the deck is invalid: {cause}"))
    };
    let prefix = variant.mode().content.ok_or_else(|| refuse(&"the mode takes none"))?;
    let bytes = link::from_fragment(prefix, link).ok_or_else(|| refuse(&"it is no deck's link"))?;
    variant.with_content(bytes.map_err(|error| refuse(&error))?).map_err(|error| refuse(&error))
}
