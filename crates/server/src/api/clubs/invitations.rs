//! The codes that lead into a club: its invitation, and the code of a lost seat. They travel in
//! bodies, since a proxy logs addresses.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::view::MyClub;
use super::{Seat, members};
use crate::api::players::{Coded, Player};
use crate::api::{Routes, Shared};
use crate::app::App;
use crate::db::{Connection, row};
use crate::http::{Body, Client};
use crate::problem::{Code, Problem, Result};
use crate::{clock, secret};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(preview_invitation))
        .routes(routes!(accept_invitation))
        .routes(routes!(renew_invitation))
}

pub fn new_code() -> String {
    secret::code::<8>()
}

row! {
    #[derive(Serialize, ToSchema)]
    struct Invitation {
        /// The club's id.
        club: i64,
        /// The club's name.
        name: String,
        /// The member's name, if the code gives a seat back.
        seat: Option<String>,
        #[serde(skip)]
        member: Option<i64>,
        #[serde(skip)]
        owner: i64,
    }
}

impl Invitation {
    async fn find(db: &mut Connection, typed: &str) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "SELECT id AS club, name, NULL AS seat, NULL AS member, owner FROM clubs WHERE code = $1
             UNION ALL
             SELECT clubs.id, clubs.name, seats.name, seats.id, clubs.owner
             FROM members JOIN seats ON seats.id = members.id JOIN clubs ON clubs.id = seats.club
             WHERE members.seat_code = $1 AND members.seat_code_expires > $2",
        );
        Ok(query.bind(secret::read_code(typed)).bind(clock::now()).fetch_optional(db).await?)
    }

    /// Counts a wrong code against the address.
    async fn guess(app: &App, client: Client, typed: &str) -> Result<Self> {
        let found = Self::find(&mut *app.db.read().await?, typed).await?;
        app.rates.code(client, found.is_some())?;
        found.ok_or_else(wrong_code)
    }
}

fn wrong_code() -> Problem {
    Code::WrongPass.because("the code is wrong, or was renewed")
}

/// Tells where a code leads, before anyone is asked for a name.
#[utoipa::path(post, path = "/invitations/preview", security(()), request_body = Coded,
    responses((status = 200, description = "Where it leads", body = Invitation)))]
async fn preview_invitation(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(coded): Body<Coded>,
) -> Result<Json<Invitation>> {
    Invitation::guess(&app, client, &coded.code).await.map(Json)
}

/// Joins a club, or takes a seat back. Joining twice changes nothing.
#[utoipa::path(post, path = "/invitations/accept", request_body = Coded,
    responses((status = 200, description = "The club", body = MyClub)))]
async fn accept_invitation(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Player(player): Player,
    Body(coded): Body<Coded>,
) -> Result<Json<MyClub>> {
    let club = Invitation::guess(&app, client, &coded.code).await?.club;
    let mut write = app.db.write().await?;
    write.change_club(club).await?;
    // It may have been used or renewed before the club was locked.
    let invitation = Invitation::find(&mut write, &coded.code).await?.ok_or_else(wrong_code)?;
    match invitation.member {
        None => members::join(&mut write, club, player).await?,
        Some(_) if invitation.owner == player => {
            return Err(Code::OwnersSeat.because("the owner cannot take a member's seat"));
        }
        Some(member) => members::hand_over(&mut write, club, member, player).await?,
    }
    write.commit().await?;
    MyClub::read(&mut *app.db.read().await?, club, player).await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct Renewed {
    code: String,
}

/// Replaces the club's invitation. The new one also lets removed members back. For the owner.
#[utoipa::path(post, path = "/clubs/{club}/invitation", params(("club" = i64, Path)),
    responses((status = 201, description = "The new code", body = Renewed)))]
async fn renew_invitation(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<(StatusCode, Json<Renewed>)> {
    let mut write = Seat::manage(&app.db, club, player).await?;
    let code = new_code();
    let renew = sqlx::query("UPDATE clubs SET code = $2 WHERE id = $1");
    renew.bind(club).bind(&code).execute(&mut *write).await?;
    let pardon =
        sqlx::query("UPDATE members SET state = 'left' WHERE club = $1 AND state = 'removed'");
    pardon.bind(club).execute(&mut *write).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(Renewed { code })))
}
