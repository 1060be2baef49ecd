//! Players: a nickname, and a token for each device.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::app::App;
use crate::db::{Connection, Db, Write};
use crate::http::{Body, Client};
use crate::problem::{Code, Problem, Result};
use crate::{clock, name, secret};

const TRANSFER_LASTS: i64 = clock::HOUR;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_player))
        .routes(routes!(show_me, rename_me, delete_me))
        .routes(routes!(offer_transfer))
        .routes(routes!(take_transfer))
}

/// The id of the player whom a request's token names.
#[derive(Clone, Copy)]
pub struct Player(pub i64);

fn no_player() -> Problem {
    Code::NoPlayer.because("this needs a player's token, as `Authorization: Bearer TOKEN`")
}

impl OptionalFromRequestParts<Arc<App>> for Player {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Option<Self>> {
        let header = request.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        // Another scheme belongs to a proxy in front.
        let token = match header.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ => return Ok(None),
        };
        let player = sqlx::query_scalar("SELECT player FROM tokens WHERE hash = $1")
            .bind(secret::hash(token))
            .fetch_optional(&mut *app.db.read().await?)
            .await?
            .ok_or_else(|| Code::NoPlayer.because("the token names no player here"))?;
        if !request.method.is_safe() {
            app.rates.write(player)?;
        }
        Ok(Some(Self(player)))
    }
}

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self> {
        <Option<Self>>::from_request_parts(request, app).await?.ok_or_else(no_player)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Named {
    pub name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Coded {
    pub code: String,
}

#[derive(Serialize, ToSchema)]
pub struct Pass {
    /// It works once.
    pub code: String,
    pub expires: i64,
}

#[derive(Serialize, ToSchema)]
struct Identity {
    id: i64,
    name: String,
    /// Shown this once: the server keeps only its hash.
    token: String,
}

#[derive(Serialize, ToSchema)]
struct Me {
    id: i64,
    name: String,
    /// Newest first.
    clubs: Vec<OwnClub>,
}

#[derive(Serialize, ToSchema)]
struct OwnClub {
    id: i64,
    name: String,
    owner: bool,
}

/// Makes a player.
#[utoipa::path(post, path = "/players", security(()), request_body = Named,
    responses((status = 201, description = "The player", body = Identity)))]
async fn create_player(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(named): Body<Named>,
) -> Result<(StatusCode, Json<Identity>)> {
    let name = name::nickname(&named.name)?;
    app.rates.new_player(client)?;
    let mut write = app.db.write().await?;
    let id = sqlx::query_scalar("INSERT INTO players (name, created) VALUES ($1, $2) RETURNING id")
        .bind(&name)
        .bind(clock::now())
        .fetch_one(&mut *write)
        .await?;
    add_device(write, id, name).await
}

async fn add_device(
    mut write: Write,
    id: i64,
    name: String,
) -> Result<(StatusCode, Json<Identity>)> {
    let token = secret::token();
    sqlx::query("INSERT INTO tokens (hash, player) VALUES ($1, $2)")
        .bind(secret::hash(&token))
        .bind(id)
        .execute(&mut *write)
        .await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(Identity { id, name, token })))
}

async fn name_of(db: &mut Connection, player: i64) -> Result<String> {
    let query = sqlx::query_scalar("SELECT name FROM players WHERE id = $1");
    Ok(query.bind(player).fetch_one(db).await?)
}

/// The player and their clubs.
#[utoipa::path(get, path = "/me", responses((status = 200, description = "The player", body = Me)))]
async fn show_me(State(app): Shared, Player(id): Player) -> Result<Json<Me>> {
    let mut db = app.db.read().await?;
    let clubs: Vec<(i64, String, i64)> = sqlx::query_as(
        "SELECT clubs.id, clubs.name, clubs.owner FROM seats JOIN clubs ON clubs.id = seats.club
         WHERE seats.player = $1 ORDER BY seats.id DESC",
    )
    .bind(id)
    .fetch_all(&mut *db)
    .await?;
    let own = |(club, name, owner)| OwnClub { id: club, name, owner: id == owner };
    let clubs = clubs.into_iter().map(own).collect();
    Ok(Json(Me { id, name: name_of(&mut db, id).await?, clubs }))
}

/// Renames the player, except in clubs whose owner has named them.
#[utoipa::path(
    patch,
    path = "/me",
    request_body = Named,
    responses((status = 204, description = "Renamed"))
)]
async fn rename_me(
    State(app): Shared,
    Player(id): Player,
    Body(named): Body<Named>,
) -> Result<StatusCode> {
    let name = name::nickname(&named.name)?;
    let mut write = change_player(&app.db, id).await?;
    let query = sqlx::query("UPDATE players SET name = $2 WHERE id = $1");
    query.bind(id).bind(name).execute(&mut *write).await?;
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}

/// Deletes the player, all their results, and the clubs that they own.
#[utoipa::path(delete, path = "/me", responses((status = 204, description = "Deleted")))]
async fn delete_me(State(app): Shared, Player(id): Player) -> Result<StatusCode> {
    erase_player(&app.db, id).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn erase_player(db: &Db, player: i64) -> Result<()> {
    let mut write = change_player(db, player).await?;
    sqlx::query("DELETE FROM players WHERE id = $1").bind(player).execute(&mut *write).await?;
    write.commit().await
}

/// Begins a change that shows in each of the player's clubs.
async fn change_player(db: &Db, player: i64) -> Result<Write> {
    let mut write = db.write().await?;
    // In one order, so that two such changes cannot wait for each other.
    let clubs = sqlx::query_scalar("SELECT club FROM seats WHERE player = $1 ORDER BY club");
    for club in clubs.bind(player).fetch_all(&mut *write).await? {
        write.change_club(club).await?;
    }
    Ok(write)
}

/// Makes the code for a link that carries the player to another device. An earlier one lapses.
#[utoipa::path(
    post,
    path = "/me/transfer",
    responses((status = 201, description = "The code", body = Pass))
)]
async fn offer_transfer(
    State(app): Shared,
    Player(id): Player,
) -> Result<(StatusCode, Json<Pass>)> {
    let pass = Pass { code: secret::token(), expires: clock::now() + TRANSFER_LASTS };
    let mut write = app.db.write().await?;
    sqlx::query(
        "INSERT INTO transfers (player, hash, expires) VALUES ($1, $2, $3)
         ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, expires = excluded.expires",
    )
    .bind(id)
    .bind(secret::hash(&pass.code))
    .bind(pass.expires)
    .execute(&mut *write)
    .await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(pass)))
}

/// Trades that code for a token of the same player. Their other tokens stay good.
#[utoipa::path(post, path = "/transfers", security(()), request_body = Coded,
    responses((status = 201, description = "The player", body = Identity)))]
async fn take_transfer(
    State(app): Shared,
    Body(coded): Body<Coded>,
) -> Result<(StatusCode, Json<Identity>)> {
    let mut write = app.db.write().await?;
    let id = sqlx::query_scalar(
        "DELETE FROM transfers WHERE hash = $1 AND expires > $2 RETURNING player",
    )
    .bind(secret::hash(&coded.code))
    .bind(clock::now())
    .fetch_optional(&mut *write)
    .await?
    .ok_or_else(|| Code::WrongPass.because("the link was used or has expired: make a new one"))?;
    let name = name_of(&mut write, id).await?;
    add_device(write, id, name).await
}
