//! Adding, finding, ending and deleting a lesson.

use oraksil_protocol::{LessonInfo, NewLesson};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::FromRow;

use crate::clubs::{Seat, limits};
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Problem, Result};
use crate::{clock, name};

#[derive(FromRow)]
pub struct Lesson {
    id: i64,
    title: Option<String>,
    began: i64,
    teams: i64,
    outline: String,
    games: String,
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Problem::internal)
}

pub fn from_json<T: DeserializeOwned>(stored: &str) -> Result<T> {
    serde_json::from_str(stored).map_err(Problem::internal)
}

impl Lesson {
    pub async fn for_owner(db: &mut Connection, player: i64, club: i64, id: i64) -> Result<Self> {
        Seat::of(db, club, player).await?.ensure_owner()?;
        let query = sqlx::query_as("SELECT * FROM lessons WHERE club = $1 AND id = $2");
        let found = query.bind(club).bind(id).fetch_optional(db).await?;
        found.ok_or_else(|| Code::NotFound.because("the club has no such lesson"))
    }

    pub fn info(&self) -> Result<LessonInfo> {
        let (id, title, began) = (self.id, self.title.clone(), self.began);
        Ok(LessonInfo {
            id,
            title,
            began,
            games: from_json(&self.outline)?,
            teams: self.teams as u8,
        })
    }

    pub fn plan(&self) -> Result<NewLesson> {
        let (title, teams) = (self.title.clone(), self.teams as u8);
        Ok(NewLesson { title, games: from_json(&self.games)?, teams })
    }
}

/// A club holds one at a time, so this ends any other. Gives its id and its title.
pub async fn add(db: &mut Connection, club: i64, new: &NewLesson) -> Result<(i64, Option<String>)> {
    let title = new.title.as_deref().filter(|own| !own.is_empty()).map(name::title).transpose()?;
    close_room(db, club, None).await?;
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM lessons WHERE club = $1").bind(club);
    limits::LESSONS.ensure_room(count.fetch_one(&mut *db).await?)?;
    let query = sqlx::query_scalar(
        "INSERT INTO lessons (club, title, began, teams, played, outline, games)
         VALUES ($1, $2, $3, $4, 0, '[]', $5) RETURNING id",
    );
    let query = query.bind(club).bind(&title).bind(clock::now()).bind(i64::from(new.teams));
    Ok((query.bind(to_json(&new.games)?).fetch_one(db).await?, title))
}

/// Of that lesson, or of any. One in which nothing was played is not kept.
async fn close_room(db: &mut Connection, club: i64, only: Option<i64>) -> Result<()> {
    for sql in [
        "DELETE FROM rooms WHERE lesson IN
             (SELECT id FROM lessons WHERE club = $1 AND id = COALESCE($2, id))",
        "DELETE FROM lessons WHERE club = $1 AND id = COALESCE($2, id) AND played = 0",
    ] {
        sqlx::query(sql).bind(club).bind(only).execute(&mut *db).await?;
    }
    Ok(())
}

/// Ending it twice changes nothing.
pub async fn end(db: &Db, player: i64, club: i64, id: i64) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    close_room(&mut write, club, Some(id)).await?;
    write.commit().await
}

/// Those in which something was played, newest first.
pub async fn list(db: &Db, player: i64, club: i64) -> Result<Vec<LessonInfo>> {
    let mut db = db.read().await?;
    Seat::of(&mut db, club, player).await?.ensure_owner()?;
    let query = sqlx::query_as(
        "SELECT id, title, began, teams, outline, '' AS games FROM lessons
         WHERE club = $1 AND played > 0 ORDER BY id DESC",
    );
    let lessons: Vec<Lesson> = query.bind(club).fetch_all(&mut *db).await?;
    lessons.iter().map(Lesson::info).collect()
}

/// What holds it again.
pub async fn plan_of(db: &Db, player: i64, club: i64, id: i64) -> Result<NewLesson> {
    Lesson::for_owner(&mut *db.read().await?, player, club, id).await?.plan()
}

pub async fn rename(db: &Db, player: i64, club: i64, id: i64, title: &str) -> Result<()> {
    let title = name::title(title)?;
    let mut write = Seat::manage(db, club, player).await?;
    Lesson::for_owner(&mut write, player, club, id).await?;
    let query = sqlx::query("UPDATE lessons SET title = $2 WHERE id = $1");
    query.bind(id).bind(title).execute(&mut *write).await?;
    write.commit().await
}

/// With its marks, and its room.
pub async fn delete(db: &Db, player: i64, club: i64, id: i64) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    Lesson::for_owner(&mut write, player, club, id).await?;
    sqlx::query("DELETE FROM lessons WHERE id = $1").bind(id).execute(&mut *write).await?;
    write.commit().await
}
