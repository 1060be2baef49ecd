//! The routes of a club's shelf of decks.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use oraksil_protocol::{ClubDeck, ClubDecks, NewClubDeck};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created, done};
use crate::clubs;
use crate::http::input::Body;
use crate::problem::Result;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_decks, add_deck)).routes(routes!(replace_deck, delete_deck))
}

/// Every deck of the club.
#[utoipa::path(get, path = "/clubs/{club}/decks", params(("club" = i64, Path)),
    responses((status = 200, description = "The decks", body = ClubDecks)))]
async fn list_decks(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<ClubDecks>> {
    Ok(Json(ClubDecks { decks: clubs::list_decks(&app.db, player, club).await? }))
}

/// Puts a deck on the shelf. For the owner.
#[utoipa::path(post, path = "/clubs/{club}/decks", params(("club" = i64, Path)),
    request_body = NewClubDeck,
    responses((status = 201, description = "The deck", body = ClubDeck)))]
async fn add_deck(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(new): Body<NewClubDeck>,
) -> Result<Created<ClubDeck>> {
    app.rates.store(player, new.link.len())?;
    clubs::add_deck(&app.db, app.config.site.dictionary, player, club, &new).await.map(created)
}

/// Replaces a deck's title and cards. For the owner.
#[utoipa::path(put, path = "/clubs/{club}/decks/{deck}",
    params(("club" = i64, Path), ("deck" = i64, Path)), request_body = NewClubDeck,
    responses((status = 200, description = "The deck", body = ClubDeck)))]
async fn replace_deck(
    State(app): Shared,
    Player(player): Player,
    Path(deck): Path<(i64, i64)>,
    Body(new): Body<NewClubDeck>,
) -> Result<Json<ClubDeck>> {
    app.rates.store(player, new.link.len())?;
    clubs::replace_deck(&app.db, app.config.site.dictionary, player, deck, &new).await.map(Json)
}

/// Takes a deck off the shelf. For the owner.
#[utoipa::path(delete, path = "/clubs/{club}/decks/{deck}",
    params(("club" = i64, Path), ("deck" = i64, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_deck(
    State(app): Shared,
    Player(player): Player,
    Path((club, deck)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    clubs::delete_deck(&app.db, player, club, deck).await.map(done)
}
