//! Setting, reading and playing a club's rounds.

use oraksil_protocol::{NewRound, RoundInfo, RoundTicket, RoundView};
use oraksil_rules::{Seed, Setup, link};

use super::limits;
use super::roster::Roster;
use super::round::{self, Round};
use super::seat::Seat;
use super::standings::{self, Replays};
use crate::challenge::{self, Dictionaries};
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Result};
use crate::tickets::{self, Ticket};
use crate::{clock, name, secret};

/// So that no ticket expires in an open round.
const LONGEST: i64 = tickets::LASTS;

fn setup(new: &NewRound, dictionaries: Dictionaries) -> Result<Setup> {
    let mut variant = challenge::read(&new.challenge)?;
    if variant.mode().is_daily() {
        return Err(Code::BadVariant.because("a daily has its own seed, so it is no round"));
    }
    if let Some(link) = &new.content {
        variant = round::with_content(variant, link)?;
    }
    if new.sealed && !oraksil_room::can_be_sealed(&variant) {
        return Err(Code::BadVariant.because("the mode runs in the page, so it cannot be sealed"));
    }
    let setup = Setup::new(variant, seed(new)?).map_err(|error| Code::BadRequest.because(error))?;
    if setup.variant.mode().content.is_some() && setup.check(dictionaries(&setup.variant)).is_err()
    {
        return Err(Code::BadVariant.because("the mode needs a deck's link as `content`"));
    }
    Ok(setup)
}

fn seed(new: &NewRound) -> Result<Seed> {
    match new.seed.as_deref() {
        None | Some("") => Ok(secret::seed()),
        Some(text) if text.contains(char::is_control) => {
            Err(Code::BadRequest.because("a seed may hold no control characters"))
        }
        Some(text) => Seed::new(text).map_err(|error| Code::BadRequest.because(error)),
    }
}

fn closing(opened: i64, seconds: u32) -> Result<i64> {
    let closes = clock::now() + i64::from(seconds) * clock::SECOND;
    if (closes - opened) / clock::SECOND > LONGEST / clock::SECOND {
        let days = LONGEST / clock::DAY;
        return Err(Code::BadRequest.because(format!("a round lasts at most {days} days")));
    }
    Ok(closes)
}

pub async fn open_round(
    db: &Db,
    dictionaries: Dictionaries,
    player: i64,
    club: i64,
    new: &NewRound,
) -> Result<RoundInfo> {
    let Setup { variant, seed, .. } = setup(new, dictionaries)?;
    let content = variant.mode().content.map(|prefix| link::to_fragment(prefix, variant.content()));
    let title =
        new.title.as_deref().filter(|title| !title.is_empty()).map(name::title).transpose()?;
    if new.seconds == 0 {
        return Err(Code::BadRequest.because("a round lasts at least a second"));
    }
    let opened = clock::now();
    let closes = closing(opened, new.seconds)?;

    let mut write = Seat::manage(db, club, player).await?;
    let (all, open) = sqlx::query_as(
        "SELECT COUNT(*), COUNT(CASE WHEN closes > $2 THEN 1 END) FROM rounds WHERE club = $1",
    )
    .bind(club)
    .bind(opened)
    .fetch_one(&mut *write)
    .await?;
    limits::ROUNDS.ensure_room(all)?;
    limits::OPEN_ROUNDS.ensure_room(open)?;
    let round: Round = sqlx::query_as(
        "INSERT INTO rounds (club, title, variant, seed, opened, closes, content, sealed)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *",
    )
    .bind(club)
    .bind(title)
    .bind(challenge::key(&variant))
    .bind(seed.as_str())
    .bind(opened)
    .bind(closes)
    .bind(content)
    .bind(i64::from(new.sealed))
    .fetch_one(&mut *write)
    .await?;
    write.commit().await?;
    round.info()
}

/// Newest first.
pub async fn list_rounds(db: &Db, player: i64, club: i64) -> Result<Vec<RoundInfo>> {
    let mut db = db.read().await?;
    Seat::of(&mut db, club, player).await?;
    Round::all(&mut db, club).await?.iter().map(Round::info).collect()
}

pub async fn show_round(db: &Db, player: i64, club: i64, round: i64) -> Result<RoundView> {
    let mut db = db.read().await?;
    Seat::of(&mut db, club, player).await?;
    let round = Round::of_club(&mut db, club, round).await?;
    let roster = Roster::read(&mut db, club).await?;
    standings::read(&mut db, &round, &roster, Replays::For(player)).await
}

/// Has an open round close that many seconds from now.
pub async fn move_closing(db: &Db, player: i64, club: i64, round: i64, seconds: u32) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    let round = Round::of_club(&mut write, club, round).await?;
    // A closed round has shown its replays.
    round.ensure_open()?;
    let query = sqlx::query("UPDATE rounds SET closes = $2 WHERE id = $1").bind(round.id);
    query.bind(closing(round.opened, seconds)?).execute(&mut *write).await?;
    write.commit().await
}

/// With its results.
pub async fn delete_round(db: &Db, player: i64, club: i64, round: i64) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    let round = Round::of_club(&mut write, club, round).await?;
    sqlx::query("DELETE FROM rounds WHERE id = $1").bind(round.id).execute(&mut *write).await?;
    write.commit().await
}

/// Until it is spent, asking again gives the same ticket.
pub async fn deal_ticket(db: &Db, player: i64, club: i64, round: i64) -> Result<RoundTicket> {
    let (mut write, _) = Seat::change(db, club, player).await?;
    let round = Round::of_club(&mut write, club, round).await?;
    if round.is_sealed() {
        return Err(Code::Sealed.because("the round is sealed: ask for its room"));
    }
    let ticket = begin_attempt(&mut write, &round, player).await?.id;
    write.commit().await?;
    let info = round.info()?;
    Ok(RoundTicket { ticket, seed: round.seed, content: round.content, round: info })
}

/// The ticket of the attempt that the player is making, if they may make one.
pub async fn begin_attempt(db: &mut Connection, round: &Round, player: i64) -> Result<Ticket> {
    round.admit(db, player).await?;
    let held = sqlx::query_as("SELECT * FROM tickets WHERE round = $1 AND player = $2");
    if let Some(ticket) = held.bind(round.id).bind(player).fetch_optional(&mut *db).await? {
        return Ok(ticket);
    }
    let ticket = Ticket::new(player, &round.variant()?, &round.seed);
    let ticket = Ticket { round: Some(round.id), ..ticket };
    ticket.insert(db).await.map(|()| ticket)
}
