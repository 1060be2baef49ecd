//! Who is in a club, under names that tell them apart.

use std::collections::{HashMap, HashSet};

use oraksil_protocol::Member;

use crate::db::Connection;
use crate::name;
use crate::problem::Result;

pub struct Roster {
    /// In order of joining, which is that of their ids.
    pub members: Vec<Member>,
    /// The player of each.
    pub players: Vec<i64>,
}

impl Roster {
    pub async fn read(db: &mut Connection, club: i64) -> Result<Self> {
        let seats: Vec<(i64, String, i64, i64)> = sqlx::query_as(
            "SELECT seats.id, seats.name, seats.player, clubs.owner
             FROM seats JOIN clubs ON clubs.id = seats.club WHERE seats.club = $1 ORDER BY seats.id",
        )
        .bind(club)
        .fetch_all(db)
        .await?;
        let players = seats.iter().map(|&(_, _, player, _)| player).collect();
        let member = |(id, name, player, owner)| Member { id, name, owner: owner == player };
        let mut members: Vec<_> = seats.into_iter().map(member).collect();
        number_namesakes(&mut members);
        Ok(Self { members, players })
    }

    /// Each player's name in the club.
    pub fn names(self) -> Vec<(i64, String)> {
        self.players.into_iter().zip(self.members.into_iter().map(|member| member.name)).collect()
    }

    pub fn name(&self, member: i64) -> Option<&str> {
        let at = self.members.binary_search_by_key(&member, |member| member.id).ok()?;
        Some(&self.members[at].name)
    }
}

/// The player as the club shows them, if they are a present member.
pub async fn member_of(db: &mut Connection, club: i64, player: i64) -> Result<Option<Member>> {
    let query = sqlx::query_scalar("SELECT id FROM seats WHERE club = $1 AND player = $2");
    let seat: Option<i64> = query.bind(club).bind(player).fetch_optional(&mut *db).await?;
    let Some(seat) = seat else { return Ok(None) };
    Ok(Roster::read(db, club).await?.members.into_iter().find(|member| member.id == seat))
}

/// The first of a name keeps it, so nobody can pass for the owner. It is done on reading, because
/// names also come to be equal when a player renames themselves outside the club.
fn number_namesakes(members: &mut [Member]) {
    let readings: Vec<_> = members.iter().map(|member| name::as_read(&member.name)).collect();
    let taken: HashSet<&String> = readings.iter().collect();
    // Version 0.1 took names that read as nothing. Even the first of those gets a number.
    let mut last_numbers = HashMap::from([("", 0)]);
    for (member, reading) in members.iter_mut().zip(&readings) {
        let Some(number) = last_numbers.get_mut(reading.as_str()) else {
            last_numbers.insert(reading, 1);
            continue;
        };
        *number += 1;
        while taken.contains(&format!("{reading}({number})")) {
            *number += 1;
        }
        member.name = format!("{} ({number})", member.name);
    }
}
