//! Keeping a lesson's game once it is over.

use oraksil_room::{LessonGame, Mark};

use super::lesson::to_json;
use crate::db::Db;
use crate::problem::Result;

/// Filing the same game again replaces it. A lesson or a player that is gone is passed over.
pub async fn file(db: &Db, club: i64, game: &LessonGame) -> Result<()> {
    let played: Vec<_> = game.games[..=game.number].iter().map(|plan| &plan.challenge).collect();
    let (outline, games, number) = (to_json(&played)?, to_json(&game.games)?, game.number as i64);
    let mut write = db.write().await?;
    write.change_club(club).await?;
    let update = sqlx::query(
        "UPDATE lessons SET teams = $2, played = $3, outline = $4, games = $5 WHERE id = $1",
    );
    let update = update.bind(game.lesson).bind(i64::from(game.teams)).bind(number + 1);
    update.bind(outline).bind(games).execute(&mut *write).await?;
    let earlier = sqlx::query("DELETE FROM marks WHERE lesson = $1 AND game >= $2");
    earlier.bind(game.lesson).bind(number).execute(&mut *write).await?;
    for Mark { player, name, team, points, work } in &game.pupils {
        sqlx::query(
            "INSERT INTO marks (lesson, game, player, name, team, points, outcome, score, misses)
             SELECT lessons.id, $2, players.id, $4, $5, $6, $7, $8, $9 FROM lessons, players
             WHERE lessons.id = $1 AND players.id = $3",
        )
        .bind(game.lesson)
        .bind(number)
        .bind(player)
        .bind(name)
        .bind(team.map(i64::from))
        .bind(i64::from(*points))
        .bind(work.summary.outcome())
        .bind(work.summary.score.map(i64::from))
        .bind(to_json(&work.misses)?)
        .execute(&mut *write)
        .await?;
    }
    write.commit().await
}
