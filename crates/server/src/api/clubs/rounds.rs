//! Setting, reading and playing a club's rounds.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use oraksil_rules::pairs::Deck;
use oraksil_rules::{Seed, Variant, link};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Seat;
use super::round::{self, Replays, Round, RoundInfo, RoundView};
use crate::api::challenge::{self, Options};
use crate::api::players::Player;
use crate::api::tickets::{self, Ticket};
use crate::api::{Routes, Shared, ensure_room};
use crate::http::Body;
use crate::problem::{Code, Result};
use crate::{clock, name, secret};

const MOST_ROUNDS: i64 = 500;
const MOST_OPEN: i64 = 5;
/// So that no ticket expires in an open round.
const LONGEST: i64 = tickets::LASTS;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(open_round, list_rounds))
        .routes(routes!(show_round, move_closing, delete_round))
        .routes(routes!(deal_round_ticket))
}

#[derive(Deserialize, ToSchema)]
struct NewRound {
    game: String,
    mode: String,
    /// Until it closes.
    seconds: u32,
    title: Option<String>,
    /// The default is a random one.
    seed: Option<String>,
    /// The link of a deck, for the mode that plays one.
    content: Option<String>,
    #[serde(flatten)]
    #[schema(value_type = std::collections::BTreeMap<String, serde_json::Value>)]
    options: Options,
}

impl NewRound {
    fn variant(&self) -> Result<Variant> {
        let mut variant = challenge::read(&self.game, &self.mode, &self.options)?;
        if variant.mode().is_daily() {
            return Err(Code::BadVariant.because("a daily has its own seed, so it is no round"));
        }
        if let Some(link) = &self.content {
            variant = round::with_content(variant, link)?;
        }
        if variant.mode().content.is_some() && Deck::from_bytes(variant.content()).is_none() {
            return Err(Code::BadVariant.because("the mode needs a deck's link as `content`"));
        }
        Ok(variant)
    }

    fn seed(&self) -> Result<Seed> {
        match self.seed.as_deref() {
            None | Some("") => Ok(secret::seed()),
            Some(text) if text.contains(char::is_control) => {
                Err(Code::BadRequest.because("a seed may hold no control characters"))
            }
            Some(text) => Seed::new(text).map_err(|error| Code::BadRequest.because(error)),
        }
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

/// Opens a round. The mode's options stand beside `game` and `mode`. For the owner.
#[utoipa::path(
    post,
    path = "/clubs/{club}/rounds",
    params(("club" = i64, Path)),
    request_body = NewRound,
    responses((status = 201, description = "The round", body = RoundInfo))
)]
async fn open_round(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(new): Body<NewRound>,
) -> Result<(StatusCode, Json<RoundInfo>)> {
    let (variant, seed) = (new.variant()?, new.seed()?);
    let content = variant.mode().content.map(|prefix| link::to_fragment(prefix, variant.content()));
    let title =
        new.title.as_deref().filter(|title| !title.is_empty()).map(name::title).transpose()?;
    if new.seconds == 0 {
        return Err(Code::BadRequest.because("a round lasts at least a second"));
    }
    let opened = clock::now();
    let closes = closing(opened, new.seconds)?;

    let mut write = Seat::manage(&app.db, club, player).await?;
    let (all, open) = sqlx::query_as(
        "SELECT COUNT(*), COUNT(CASE WHEN closes > $2 THEN 1 END) FROM rounds WHERE club = $1",
    )
    .bind(club)
    .bind(opened)
    .fetch_one(&mut *write)
    .await?;
    ensure_room(all, MOST_ROUNDS, "rounds in a club")?;
    ensure_room(open, MOST_OPEN, "open rounds in a club")?;
    let round: Round = sqlx::query_as(
        "INSERT INTO rounds (club, title, variant, seed, opened, closes, content)
         VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *",
    )
    .bind(club)
    .bind(title)
    .bind(challenge::key(&variant))
    .bind(seed.as_str())
    .bind(opened)
    .bind(closes)
    .bind(content)
    .fetch_one(&mut *write)
    .await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(round.info()?)))
}

#[derive(Serialize, ToSchema)]
struct Rounds {
    /// Newest first.
    rounds: Vec<RoundInfo>,
}

/// Every round of the club.
#[utoipa::path(get, path = "/clubs/{club}/rounds", params(("club" = i64, Path)),
    responses((status = 200, description = "The rounds", body = Rounds)))]
async fn list_rounds(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<Rounds>> {
    let mut db = app.db.read().await?;
    Seat::of(&mut db, club, player).await?;
    let rounds = Round::all(&mut db, club).await?.iter().map(Round::info).collect::<Result<_>>()?;
    Ok(Json(Rounds { rounds }))
}

/// A round with its standings, and with their replays once it has closed.
#[utoipa::path(
    get,
    path = "/clubs/{club}/rounds/{round}",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 200, description = "The round", body = RoundView))
)]
async fn show_round(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<Json<RoundView>> {
    let mut db = app.db.read().await?;
    Seat::of(&mut db, club, player).await?;
    let round = Round::of_club(&mut db, club, round).await?;
    round.view(&mut db, Replays::For(player)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Closing {
    /// From now. 0 closes the round at once.
    seconds: u32,
}

/// Closes an open round sooner or later. For the owner.
#[utoipa::path(
    patch,
    path = "/clubs/{club}/rounds/{round}",
    params(("club" = i64, Path), ("round" = i64, Path)),
    request_body = Closing,
    responses((status = 204, description = "Moved"))
)]
async fn move_closing(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
    Body(asked): Body<Closing>,
) -> Result<StatusCode> {
    let mut write = Seat::manage(&app.db, club, player).await?;
    let round = Round::of_club(&mut write, club, round).await?;
    // A closed round has shown its replays.
    round.ensure_open()?;
    let query = sqlx::query("UPDATE rounds SET closes = $2 WHERE id = $1").bind(round.id);
    query.bind(closing(round.opened, asked.seconds)?).execute(&mut *write).await?;
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}

/// Deletes a round with its results. For the owner.
#[utoipa::path(
    delete,
    path = "/clubs/{club}/rounds/{round}",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 204, description = "Deleted"))
)]
async fn delete_round(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    let mut write = Seat::manage(&app.db, club, player).await?;
    let round = Round::of_club(&mut write, club, round).await?;
    sqlx::query("DELETE FROM rounds WHERE id = $1").bind(round.id).execute(&mut *write).await?;
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct RoundTicket {
    ticket: String,
    seed: String,
    /// The fragment of the deck's link, without its `#`.
    content: Option<String>,
    round: RoundInfo,
}

/// Begins an attempt, and tells the seed. Until it is spent, asking again gives the same ticket.
#[utoipa::path(
    post,
    path = "/clubs/{club}/rounds/{round}/ticket",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 201, description = "The ticket", body = RoundTicket))
)]
async fn deal_round_ticket(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<(StatusCode, Json<RoundTicket>)> {
    let (mut write, _) = Seat::change(&app.db, club, player).await?;
    let round = Round::of_club(&mut write, club, round).await?;
    round.admit(&mut write, player).await?;
    let held = sqlx::query_scalar("SELECT id FROM tickets WHERE round = $1 AND player = $2");
    let ticket = match held.bind(round.id).bind(player).fetch_optional(&mut *write).await? {
        Some(ticket) => ticket,
        None => {
            let ticket = Ticket::new(player, &round.variant()?, &round.seed);
            let ticket = Ticket { round: Some(round.id), ..ticket };
            ticket.insert(&mut write).await?;
            ticket.id
        }
    };
    write.commit().await?;
    let info = round.info()?;
    let dealt = RoundTicket { ticket, seed: round.seed, content: round.content, round: info };
    Ok((StatusCode::CREATED, Json(dealt)))
}
