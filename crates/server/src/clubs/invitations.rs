//! The codes that lead into a club: its invitation, and the code of a lost seat.

use oraksil_protocol::{Arrival, ClubSettings, Invitation, MyClub};
use sqlx::FromRow;

use super::door::{self, Admission};
use super::seat::Seat;
use super::{club, dealing, members, settings};
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Problem, Result};
use crate::{clock, secret};

/// Where a code leads.
#[derive(FromRow)]
struct Target {
    club: i64,
    name: String,
    owner: i64,
    /// With `seat`, its name, if the code gives a seat back.
    member: Option<i64>,
    seat: Option<String>,
}

impl Target {
    async fn find(db: &mut Connection, typed: &str) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "SELECT id AS club, name, NULL AS seat, NULL AS member, owner FROM clubs WHERE code = $1
             UNION ALL
             SELECT clubs.id, clubs.name, seats.name, seats.id, clubs.owner
             FROM members JOIN seats ON seats.id = members.id JOIN clubs ON clubs.id = seats.club
             WHERE members.seat_code = $1 AND members.seat_code_expires > $2",
        );
        Ok(query.bind(secret::read_code(typed)).bind(clock::now()).fetch_optional(db).await?)
    }
}

pub fn wrong_code() -> Problem {
    Code::WrongPass.because("the code is wrong, or was renewed")
}

pub async fn preview_invitation(db: &Db, typed: &str) -> Result<Option<Invitation>> {
    let mut db = db.read().await?;
    let Some(Target { club, name, seat, .. }) = Target::find(&mut db, typed).await? else {
        return Ok(None);
    };
    let ClubSettings { door, names } = settings::read(&mut db, club).await?;
    let dealt_name = dealing::free_name(&mut db, club, names).await?;
    Ok(Some(Invitation { club, name, seat, door, dealt_name }))
}

pub enum Accepted {
    Joined(MyClub),
    Waiting(Arrival),
}

/// Asks into the club that the code was seen to lead to, or takes a seat in it back.
pub async fn accept_invitation(db: &Db, player: i64, club: i64, typed: &str) -> Result<Accepted> {
    let mut write = db.write().await?;
    write.change_club(club).await?;
    // It may have been used or renewed while this change waited for its turn.
    let target = Target::find(&mut write, typed).await?.ok_or_else(wrong_code)?;
    let admission = match target.member {
        None => door::admit(&mut write, club, player).await?,
        Some(_) if target.owner == player => {
            return Err(Code::OwnersSeat.because("the owner cannot take a member's seat"));
        }
        Some(member) => {
            members::hand_over(&mut write, club, member, player).await?;
            door::unqueue(&mut write, club, player).await?;
            Admission::Admitted
        }
    };
    match admission {
        Admission::Admitted => {
            write.commit().await?;
            club::show(db, player, club).await.map(Accepted::Joined)
        }
        Admission::Waiting => {
            write.commit().await?;
            Ok(Accepted::Waiting(Arrival { id: club, name: target.name, waiting: true }))
        }
        Admission::Locked => Err(Code::Locked.because("the club is locked: ask its owner")),
        Admission::Removed => {
            Err(Code::Removed.because("the owner removed this player: ask for a new invitation"))
        }
    }
}

/// The new code also lets removed members back.
pub async fn renew_invitation(db: &Db, player: i64, club: i64) -> Result<String> {
    let mut write = Seat::manage(db, club, player).await?;
    let code = club::new_invitation();
    let renew = sqlx::query("UPDATE clubs SET code = $2 WHERE id = $1");
    renew.bind(club).bind(&code).execute(&mut *write).await?;
    let pardon =
        sqlx::query("UPDATE members SET state = 'left' WHERE club = $1 AND state = 'removed'");
    pardon.bind(club).execute(&mut *write).await?;
    write.commit().await.map(|()| code)
}
