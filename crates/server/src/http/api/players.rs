//! The routes of players, and of the ways onto another device.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use oraksil_protocol::{ClassClaim, Coded, Identity, Me, Named, Pass};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created, done};
use crate::http::client::Client;
use crate::http::input::Body;
use crate::players::{self, Device};
use crate::problem::{Because, Code, Result};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_player))
        .routes(routes!(show_me, rename_me, delete_me))
        .routes(routes!(offer_transfer))
        .routes(routes!(take_transfer))
        .routes(routes!(renew_recovery))
        .routes(routes!(recover))
        .routes(routes!(sign_in_teacher))
}

/// Makes a player.
#[utoipa::path(post, path = "/players", security(()), request_body = Named,
    responses((status = 201, description = "The player", body = Identity)))]
async fn create_player(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(named): Body<Named>,
) -> Result<Created<Identity>> {
    players::create(&app.db, &named.name, || app.rates.new_player(client)).await.map(created)
}

/// The player and their clubs.
#[utoipa::path(get, path = "/me", responses((status = 200, description = "The player", body = Me)))]
async fn show_me(State(app): Shared, Player(player): Player) -> Result<Json<Me>> {
    players::describe(&app.db, player).await.map(Json)
}

/// Renames the player, except in clubs whose owner has named them.
#[utoipa::path(patch, path = "/me", request_body = Named,
    responses((status = 204, description = "Renamed")))]
async fn rename_me(
    State(app): Shared,
    Player(player): Player,
    Body(named): Body<Named>,
) -> Result<StatusCode> {
    players::rename(&app.db, player, &named.name).await.map(done)
}

/// Deletes the player, all their results, and the clubs that they own.
#[utoipa::path(delete, path = "/me", responses((status = 204, description = "Deleted")))]
async fn delete_me(State(app): Shared, Player(player): Player) -> Result<StatusCode> {
    players::erase(&app.db, player).await.map(done)
}

/// Makes the code for a link that carries the player to another device. An earlier one lapses.
#[utoipa::path(post, path = "/me/transfer",
    responses((status = 201, description = "The code", body = Pass)))]
async fn offer_transfer(State(app): Shared, device: Device) -> Result<Created<Pass>> {
    players::offer_transfer(&app.db, &device).await.map(created)
}

/// Trades that code for another token of the same player.
#[utoipa::path(post, path = "/transfers", security(()), request_body = Coded,
    responses((status = 201, description = "The player", body = Identity)))]
async fn take_transfer(State(app): Shared, Body(coded): Body<Coded>) -> Result<Created<Identity>> {
    players::take_transfer(&app.db, &coded.code).await.map(created)
}

/// Makes the player's recovery code, which is shown this once. An earlier one lapses.
#[utoipa::path(post, path = "/me/recovery",
    responses((status = 201, description = "The code", body = Coded)))]
async fn renew_recovery(State(app): Shared, Player(player): Player) -> Result<Created<Coded>> {
    Ok(created(Coded { code: players::renew_recovery(&app.db, player).await? }))
}

/// Gives another token of the player whose recovery code it is. The code goes on working.
#[utoipa::path(post, path = "/recoveries", security(()), request_body = Coded,
    responses((status = 201, description = "The player", body = Identity)))]
async fn recover(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(coded): Body<Coded>,
) -> Result<Created<Identity>> {
    let holder = players::holder_of_recovery(&app.db, &coded.code).await?;
    app.rates.code(client, holder.is_some())?;
    let wrong = || Code::WrongPass.because("the code is wrong, or a newer one was made");
    let player = holder.ok_or_else(wrong)?;
    app.rates.write(player)?;
    players::sign_in(&app.db, player).await.map(created)
}

/// Trades the code that `oraksil class` shows for a token of its teacher, on that machine only.
#[utoipa::path(post, path = "/teacher", security((), ("token" = [])), request_body = ClassClaim,
    responses((status = 201, description = "The teacher", body = Identity)))]
async fn sign_in_teacher(
    State(app): Shared,
    Extension(client): Extension<Client>,
    browser: Result<Device>,
    Body(claim): Body<ClassClaim>,
) -> Result<Created<Identity>> {
    // The code may be on a projector, with the window that shows it.
    let class = app.config.class.as_ref().filter(|_| client.is_local(app.address.ip()));
    let elsewhere = || Code::NotFound.because("this is for the machine that runs `oraksil class`");
    // A token that this database does not know must not keep its teacher out.
    let browser = browser.ok();
    players::sign_in_teacher(&app.db, class.ok_or_else(elsewhere)?, &claim, browser)
        .await
        .map(created)
}
