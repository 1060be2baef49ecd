//! A club's table of the daily five. It stores nothing: it is read from the members' own results.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use oraksil_protocol::{Dailies, DailyGame, DailyResult, DailyRow, Member};
use oraksil_rules::{Date, GameId, Variant};
use sqlx::FromRow;

use super::roster::Roster;
use super::seat::Seat;
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Problem, Result};
use crate::{challenge, clock, replay_link};

const FOR_PLACES: [u32; 3] = [4, 3, 2];
const FOR_PLAYING: u32 = 1;

/// A daily that a member has finished.
#[derive(FromRow)]
struct Played {
    member: i64,
    day: i64,
    variant: String,
    score: Option<i64>,
    /// Names the daily, which has one secret. A game with two dictionaries has two a day.
    once: String,
    ticket: String,
}

/// `date` is the reader's own.
pub async fn show_dailies(db: &Db, player: i64, club: i64, date: Date) -> Result<Dailies> {
    let (today, now) = (clock::day(date), clock::now());
    let mut db = db.read().await?;
    let reader = Seat::of(&mut db, club, player).await?.member;
    // The points of the days before it would give away those that can still be played.
    if now < clock::while_current(today).start {
        return Err(Code::NotToday.because(format!("{date} has not begun anywhere on Earth")));
    }
    let roster = Roster::read(&mut db, club).await?;
    let week = read_week(&mut db, club, date).await?;
    drop(db);

    let own = week.iter().filter(|played| (played.member, played.day) == (reader, today));
    let is_over = now >= clock::while_current(today).end;
    let sight = Sight { today, is_over, finished: own.map(|played| &*played.once).collect() };
    let mut rows: Vec<_> = roster.members.into_iter().map(empty_row).collect();
    let games = GameId::ALL.iter().map(|&game| add_game(&mut rows, game, &week, &sight));
    let games = games.collect::<Result<_>>()?;
    rank(&mut rows);
    Ok(Dailies { date: date.to_string(), games, rows })
}

/// From Monday to that date, in the order in which they came.
async fn read_week(db: &mut Connection, club: i64, date: Date) -> Result<Vec<Played>> {
    let query = sqlx::query_as(
        "SELECT seats.id AS member, day, variant, score, once, ticket
         FROM seats JOIN results ON results.player = seats.player
         WHERE seats.club = $1 AND day >= $2 AND day <= $3 AND round IS NULL ORDER BY results.id",
    );
    Ok(query.bind(club).bind(clock::monday(date)).bind(clock::day(date)).fetch_all(db).await?)
}

/// What the reader may be told of today.
struct Sight<'a> {
    today: i64,
    /// Everywhere on Earth, so that nothing of it can be spoilt.
    is_over: bool,
    /// The reader's own dailies of today.
    finished: HashSet<&'a str>,
}

impl Sight<'_> {
    fn shows_scores(&self, game: GameId) -> bool {
        self.is_over || self.finished.iter().any(|daily| challenge::is_of(daily, game))
    }

    fn shows_replay(&self, played: &Played) -> bool {
        self.is_over || self.finished.contains(&*played.once)
    }
}

fn empty_row(Member { id, name, .. }: Member) -> DailyRow {
    DailyRow { rank: None, member: id, name, points: 0, results: Vec::new() }
}

/// Gives each row the game's points of the week, and its result of today.
fn add_game(
    rows: &mut [DailyRow],
    game: GameId,
    week: &[Played],
    sight: &Sight,
) -> Result<DailyGame> {
    let daily = Variant::new(game, "daily").map_err(Problem::internal)?;
    let hidden = !sight.shows_scores(game);
    // A member's first of a day counts, so a second dictionary is no second chance.
    let mut days = HashMap::<i64, HashMap<i64, &Played>>::new();
    for played in week.iter().filter(|played| challenge::is_of(&played.variant, game)) {
        days.entry(played.day).or_default().entry(played.member).or_insert(played);
    }

    let mut today = HashMap::new();
    for (&day, results) in &days {
        // Time breaks no tie here: a family plays its dailies between other things.
        let merit = |played: &Played| Some(daily.mode().measure?.rank(played.score? as u32, 0));
        let mut merits: Vec<_> = results.values().filter_map(|played| merit(played)).collect();
        merits.sort_unstable();
        for row in &mut *rows {
            let Some(&played) = results.get(&row.member) else { continue };
            let shown = Some(played).filter(|_| !(hidden && day == sight.today));
            let ahead = shown.and_then(merit).map(|own| merits.partition_point(|&it| it < own));
            let points = ahead.and_then(|it| FOR_PLACES.get(it).copied()).unwrap_or(FOR_PLAYING);
            row.points += points;
            if day == sight.today {
                today.insert(row.member, result(shown, ahead, points, sight));
            }
        }
    }
    rows.iter_mut().for_each(|row| row.results.push(today.remove(&row.member)));
    Ok(DailyGame { game: game.name().to_owned(), measure: challenge::measure(&daily), hidden })
}

fn result(shown: Option<&Played>, ahead: Option<usize>, points: u32, sight: &Sight) -> DailyResult {
    let watched = shown.filter(|played| sight.shows_replay(played));
    DailyResult {
        points,
        score: shown.and_then(|played| played.score).map(|score| score as u32),
        place: ahead.map(|ahead| ahead as u32 + 1),
        query: shown.and_then(|played| Some(played.variant.split_once('?')?.1.to_owned())),
        // Always the short link, since a table may have 1,500 of them.
        replay: watched.map(|played| replay_link::of(None, &played.ticket)),
    }
}

/// Equal points share a rank, and stay in the order of joining.
fn rank(rows: &mut [DailyRow]) {
    rows.sort_by_key(|row| Reverse(row.points));
    for at in 0..rows.len() {
        let points = rows[at].points;
        let ahead = rows.partition_point(|row| row.points > points);
        rows[at].rank = (points > 0).then_some(ahead as u32 + 1);
    }
}
