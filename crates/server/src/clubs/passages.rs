//! Who came and went while a round was open. A new player has a new first attempt, and no server
//! can tell that they are the same child, so the owner is shown.

use oraksil_protocol::{Passage, Way};
use sqlx::FromRow;

use super::revisions::revise_door;
use super::roster::Roster;
use super::round::Round;
use super::seat::Seat;
use crate::clock;
use crate::db::{Connection, Db};
use crate::problem::Result;

/// Of one round. Later ones are not kept.
const MOST: i64 = 1000;

/// In each open round. The same member's same way is kept once, so that nobody fills the list by
/// going in and out.
pub async fn note(db: &mut Connection, club: i64, player: i64, way: Way) -> Result<()> {
    let way = match way {
        Way::Joined => "joined",
        Way::Left => "left",
        Way::Removed => "removed",
        Way::Deleted => "deleted",
    };
    let query = sqlx::query(
        "INSERT INTO passages (round, member, way, begun, passed)
         SELECT rounds.id, members.id, $3,
                CASE WHEN EXISTS (SELECT 1 FROM tickets WHERE round = rounds.id AND player = $2)
                       OR EXISTS (SELECT 1 FROM results WHERE round = rounds.id AND player = $2)
                     THEN 1 ELSE 0 END, $4
         FROM rounds JOIN members ON members.club = rounds.club AND members.player = $2
         WHERE rounds.club = $1 AND rounds.closes > $4
           AND (SELECT COUNT(*) FROM passages WHERE round = rounds.id) < $5
           AND NOT EXISTS (SELECT 1 FROM passages
                           WHERE round = rounds.id AND member = members.id AND way = $3)",
    );
    let query = query.bind(club).bind(player).bind(way).bind(clock::now()).bind(MOST);
    if query.execute(&mut *db).await?.rows_affected() > 0 {
        revise_door(db, club).await?;
    }
    Ok(())
}

#[derive(FromRow)]
struct Row {
    member: Option<i64>,
    name: Option<String>,
    way: String,
    begun: i64,
    passed: i64,
}

pub async fn list_passages(db: &Db, player: i64, club: i64, round: i64) -> Result<Vec<Passage>> {
    let mut db = db.read().await?;
    Seat::of(&mut db, club, player).await?.ensure_owner()?;
    let round = Round::of_club(&mut db, club, round).await?;
    let roster = Roster::read(&mut db, club).await?;
    let query = sqlx::query_as(
        "SELECT member, COALESCE(dealt_name, members.name, players.name) AS name, way, begun, passed
         FROM passages LEFT JOIN members ON members.id = passages.member
         LEFT JOIN players ON players.id = members.player
         WHERE round = $1 ORDER BY passages.id",
    );
    let rows: Vec<Row> = query.bind(round.id).fetch_all(&mut *db).await?;
    let passage = |row: Row| Passage {
        member: row.member,
        name: row.member.and_then(|member| roster.name(member)).map(str::to_owned).or(row.name),
        way: match row.way.as_str() {
            "joined" => Way::Joined,
            "left" => Way::Left,
            "removed" => Way::Removed,
            _ => Way::Deleted,
        },
        begun: row.begun != 0,
        time: row.passed,
    };
    Ok(rows.into_iter().map(passage).collect())
}
