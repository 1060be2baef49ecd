//! A round: one variant and one seed for a whole club.

use oraksil_protocol::RoundInfo;
use oraksil_rules::{Variant, link};
use sqlx::FromRow;

use super::limits;
use super::seat::Seat;
use crate::db::Connection;
use crate::problem::{Because, Code, Problem, Result};
use crate::{challenge, clock};

#[derive(FromRow)]
pub struct Round {
    pub id: i64,
    pub club: i64,
    pub title: Option<String>,
    pub variant: String,
    pub seed: String,
    pub opened: i64,
    pub closes: i64,
    pub content: Option<String>,
    sealed: i64,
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
            "SELECT id, club, title, variant, seed, opened, closes, NULL AS content, sealed FROM rounds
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

    pub fn is_sealed(&self) -> bool {
        self.sealed == 1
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
        limits::ATTEMPTS.ensure_room(made)
    }

    pub fn info(&self) -> Result<RoundInfo> {
        let variant = challenge::from_key(&self.variant)?;
        Ok(RoundInfo {
            id: self.id,
            title: self.title.clone(),
            game: variant.game().name().to_owned(),
            mode: variant.mode().name.to_owned(),
            query: variant.query(),
            measure: challenge::measure(&variant),
            once: variant.game().is_puzzle(),
            sealed: self.is_sealed(),
            opened: self.opened,
            closes: self.closes,
            open: self.is_open(),
        })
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
