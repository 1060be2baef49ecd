//! What a lesson shows of a class: the words that it missed, and how each pupil did.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use oraksil_protocol::rooms::Plan;
use oraksil_protocol::{GameReport, MissedWord, PupilReport, Report};
use oraksil_room::Miss;
use oraksil_rules::Variant;
use sqlx::FromRow;

use super::lesson::{Lesson, from_json};
use crate::db::Db;
use crate::problem::{Problem, Result};
use crate::{challenge, clubs};

#[derive(FromRow)]
struct Mark {
    game: i64,
    player: i64,
    name: String,
    team: Option<i64>,
    points: i64,
    outcome: String,
    score: Option<i64>,
    misses: String,
}

pub async fn report(db: &Db, player: i64, club: i64, id: i64) -> Result<Report> {
    let mut db = db.read().await?;
    let lesson = Lesson::for_owner(&mut db, player, club, id).await?;
    let query = sqlx::query_as("SELECT * FROM marks WHERE lesson = $1 ORDER BY player, game");
    let marks: Vec<Mark> = query.bind(id).fetch_all(&mut *db).await?;
    drop(db);

    let info = lesson.info()?;
    let (mut pupils, mut missed) = (Vec::new(), Vec::new());
    for marks in marks.chunk_by(|one, next| one.player == next.player) {
        let misses = marks.iter().map(|mark| from_json::<Vec<Miss>>(&mark.misses));
        let misses = misses.collect::<Result<Vec<_>>>()?.concat();
        pupils.push(pupil(marks, info.games.len(), &misses));
        missed.push(misses);
    }
    pupils.sort_by(|one, other| one.name.cmp(&other.name));
    let words = tally(&missed);
    let played = lesson.plan()?.games.iter().map(variant).collect::<Result<Vec<_>>>()?;
    let again = oraksil_room::revision(&played, &words).as_ref().map(oraksil_room::race);
    Ok(Report { info, words, pupils, again })
}

fn variant(plan: &Plan) -> Result<Variant> {
    let bare = plan.challenge.variant().map_err(Problem::internal)?;
    plan.content.iter().try_fold(bare, |bare, link| clubs::with_content(bare, link))
}

/// Under the name that they had last. `marks` is not empty.
fn pupil(marks: &[Mark], games: usize, misses: &[Miss]) -> PupilReport {
    let game = |number: usize| {
        marks.iter().find(|mark| mark.game == number as i64).map(|mark| GameReport {
            outcome: challenge::outcome(&mark.outcome),
            score: mark.score.map(|score| score as u32),
            points: mark.points as u32,
        })
    };
    let last = &marks[marks.len() - 1];
    PupilReport {
        name: last.name.clone(),
        team: last.team.map(|team| team as u8),
        points: marks.iter().map(|mark| mark.points as u32).sum(),
        games: (0..games).map(game).collect(),
        words: tally(&[misses.to_vec()]),
    }
}

/// Of each pupil's misses. A pupil counts once for a word, however often they missed it.
fn tally(pupils: &[Vec<Miss>]) -> Vec<MissedWord> {
    let mut words = BTreeMap::<_, (BTreeSet<usize>, BTreeMap<&String, u32>)>::new();
    for (pupil, misses) in pupils.iter().enumerate() {
        for Miss { front, back, taken_for } in misses {
            let (who, mistakes) = words.entry((front, back)).or_default();
            who.insert(pupil);
            *mistakes.entry(taken_for).or_default() += 1;
        }
    }
    let mut tallied = Vec::new();
    for ((front, back), (who, mistakes)) in words {
        let mut taken_for: Vec<String> = mistakes.keys().map(|&word| word.clone()).collect();
        taken_for.sort_by_key(|word| Reverse(mistakes[word]));
        let (front, back, pupils) = (front.clone(), back.clone(), who.len() as u32);
        tallied.push(MissedWord { front, back, pupils, taken_for });
    }
    tallied.sort_by_key(|word| Reverse(word.pupils));
    tallied
}
