//! Who may do what in a club. Every call about a club begins here.

use crate::db::{Connection, Db, Write};
use crate::problem::{Because, Code, Result};

/// A present member's place in a club.
pub struct Seat {
    pub member: i64,
    pub is_owner: bool,
}

impl Seat {
    pub async fn of(db: &mut Connection, club: i64, player: i64) -> Result<Self> {
        let (member, owner): (i64, i64) = sqlx::query_as(
            "SELECT seats.id, clubs.owner FROM seats JOIN clubs ON clubs.id = seats.club
             WHERE seats.club = $1 AND seats.player = $2",
        )
        .bind(club)
        .bind(player)
        .fetch_optional(db)
        .await?
        .ok_or_else(|| Code::NotFound.because("the player is in no such club"))?;
        Ok(Self { member, is_owner: owner == player })
    }

    /// Begins a change to the club by one of its members.
    pub async fn change(db: &Db, club: i64, player: i64) -> Result<(Write, Self)> {
        let mut write = db.write().await?;
        write.change_club(club).await?;
        let seat = Self::of(&mut write, club, player).await?;
        Ok((write, seat))
    }

    /// Begins a change that only the owner may make.
    pub async fn manage(db: &Db, club: i64, player: i64) -> Result<Write> {
        let (write, seat) = Self::change(db, club, player).await?;
        seat.ensure_owner().map(|()| write)
    }

    pub fn ensure_owner(&self) -> Result<()> {
        if !self.is_owner {
            return Err(Code::OwnerOnly.because("only the club's owner may do this"));
        }
        Ok(())
    }
}
