//! The shelf of decks that a club keeps for its members.

use oraksil_protocol::{ClubDeck, NewClubDeck};
use oraksil_rules::{GameId, Setup, Variant, link};
use sqlx::FromRow;

use super::revisions::revise_decks;
use super::seat::Seat;
use super::{limits, round};
use crate::challenge::{self, Dictionaries};
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Problem, Result};
use crate::{clock, name, secret};

/// A deck that has been checked.
struct Checked {
    title: String,
    variant: String,
    content: String,
}

impl Checked {
    /// A deck is what a round can be played on: the content of a mode that has a score.
    fn new(new: &NewClubDeck, dictionaries: Dictionaries) -> Result<Self> {
        let title = name::title(&new.title)?;
        let refuse = || Code::BadVariant.because("the deck is invalid: it is no deck's link");
        let modes = GameId::ALL.iter().flat_map(|&game| {
            let scored = game.rulebook().modes.iter().filter(|mode| mode.measure.is_some());
            scored
                .filter_map(move |mode| Some((Variant::new(game, mode.name).ok()?, mode.content?)))
        });
        let mut takers =
            modes.filter(|(_, prefix)| link::from_fragment(*prefix, &new.link).is_some());
        let (variant, prefix) = takers.next().ok_or_else(refuse)?;
        let variant = round::with_content(variant, &new.link)?;
        let setup = Setup::new(variant, secret::seed()).map_err(|_| refuse())?;
        setup.check(dictionaries(&setup.variant)).map_err(|_| refuse())?;
        let content = link::to_fragment(prefix, setup.variant.content());
        Ok(Self { title, variant: challenge::key(&setup.variant), content })
    }

    /// Beside the club's other decks, which are all but the one that it replaces.
    async fn ensure_room(&self, db: &mut Connection, club: i64, replaced: i64) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT COUNT(*), COALESCE(SUM(OCTET_LENGTH(content)), 0) FROM decks
             WHERE club = $1 AND id <> $2",
        );
        let (count, bytes): (i64, i64) = query.bind(club).bind(replaced).fetch_one(db).await?;
        limits::DECKS.ensure_room(count)?;
        limits::SHELF_KIB.ensure_room((bytes + self.content.len() as i64 - 1) >> 10)
    }
}

#[derive(FromRow)]
struct Row {
    id: i64,
    title: String,
    variant: String,
    content: String,
    changed: i64,
}

impl Row {
    fn deck(self) -> Result<ClubDeck> {
        let variant = challenge::from_key(&self.variant)?;
        let game = variant.game().name().to_owned();
        let link = format!("{game}/?{}#{}", variant.query(), self.content);
        Ok(ClubDeck { id: self.id, title: self.title, game, link, changed: self.changed })
    }
}

fn no_deck() -> Problem {
    Code::NotFound.because("the club has no such deck")
}

/// Newest first.
pub async fn list_decks(db: &Db, player: i64, club: i64) -> Result<Vec<ClubDeck>> {
    let mut db = db.read().await?;
    Seat::of(&mut db, club, player).await?;
    let query = sqlx::query_as("SELECT * FROM decks WHERE club = $1 ORDER BY id DESC").bind(club);
    query.fetch_all(&mut *db).await?.into_iter().map(Row::deck).collect()
}

pub async fn add_deck(
    db: &Db,
    dictionaries: Dictionaries,
    player: i64,
    club: i64,
    new: &NewClubDeck,
) -> Result<ClubDeck> {
    let deck = Checked::new(new, dictionaries)?;
    let mut write = Seat::manage(db, club, player).await?;
    deck.ensure_room(&mut write, club, 0).await?;
    let query = sqlx::query_as(
        "INSERT INTO decks (club, title, variant, content, changed) VALUES ($1, $2, $3, $4, $5)
         RETURNING *",
    );
    let query = query.bind(club).bind(deck.title).bind(deck.variant).bind(deck.content);
    let row: Row = query.bind(clock::now()).fetch_one(&mut *write).await?;
    revise_decks(&mut write, club).await?;
    write.commit().await?;
    row.deck()
}

/// A round that was opened with it keeps the cards that it had.
pub async fn replace_deck(
    db: &Db,
    dictionaries: Dictionaries,
    player: i64,
    (club, id): (i64, i64),
    new: &NewClubDeck,
) -> Result<ClubDeck> {
    let deck = Checked::new(new, dictionaries)?;
    let mut write = Seat::manage(db, club, player).await?;
    let query = sqlx::query_as(
        "UPDATE decks SET title = $3, variant = $4, content = $5, changed = $6
         WHERE club = $1 AND id = $2 RETURNING *",
    );
    let query = query.bind(club).bind(id).bind(&deck.title).bind(&deck.variant).bind(&deck.content);
    let row: Row =
        query.bind(clock::now()).fetch_optional(&mut *write).await?.ok_or_else(no_deck)?;
    deck.ensure_room(&mut write, club, id).await?;
    revise_decks(&mut write, club).await?;
    write.commit().await?;
    row.deck()
}

pub async fn delete_deck(db: &Db, player: i64, club: i64, id: i64) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    let query = sqlx::query("DELETE FROM decks WHERE club = $1 AND id = $2").bind(club).bind(id);
    if query.execute(&mut *write).await?.rows_affected() == 0 {
        return Err(no_deck());
    }
    revise_decks(&mut write, club).await?;
    write.commit().await
}
