//! What a player's clubs must hear of a change to that player.

use oraksil_protocol::Way;

use super::revisions::revise_door;
use super::{door, passages};
use crate::clock;
use crate::db::Write;
use crate::problem::Result;

/// Begins a change that shows in each club where the player has sat or waits, and gives their ids.
/// One that they have left counts too, since leaving first must not hide a deletion.
pub async fn change_player(write: &mut Write, player: i64) -> Result<Vec<i64>> {
    // In one order, so that two such changes cannot wait for each other.
    let query = sqlx::query_scalar(
        "SELECT club FROM members WHERE player = $1 AND (state = 'present'
             OR EXISTS (SELECT 1 FROM rounds WHERE rounds.club = members.club AND closes > $2))
         UNION SELECT club FROM newcomers WHERE player = $1 ORDER BY club",
    );
    let clubs = query.bind(player).bind(clock::now()).fetch_all(&mut **write).await?;
    for &club in &clubs {
        write.change_club(club).await?;
    }
    for club in door::awaited_by(write, player).await? {
        revise_door(write, club.id).await?;
    }
    Ok(clubs)
}

/// The same, just before the player is deleted.
pub async fn see_player_off(write: &mut Write, player: i64) -> Result<()> {
    for club in change_player(write, player).await? {
        passages::note(write, club, player, Way::Deleted).await?;
    }
    Ok(())
}
