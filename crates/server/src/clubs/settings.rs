//! What the owner has chosen for a club, as it is stored.

use oraksil_protocol::{ClubDoor, ClubNames, ClubSettings};

use crate::db::Connection;
use crate::problem::Result;

pub async fn read(db: &mut Connection, club: i64) -> Result<ClubSettings> {
    let query = sqlx::query_as("SELECT door, names FROM clubs WHERE id = $1").bind(club);
    let (door, names): (String, String) = query.fetch_one(db).await?;
    Ok(parse(&door, &names))
}

pub fn parse(door: &str, names: &str) -> ClubSettings {
    let door = match door {
        "open" => ClubDoor::Open,
        "approval" => ClubDoor::Approval,
        _ => ClubDoor::Locked,
    };
    let names = match names {
        "ko" => ClubNames::Ko,
        "en" => ClubNames::En,
        _ => ClubNames::Own,
    };
    ClubSettings { door, names }
}

pub async fn write(db: &mut Connection, club: i64, settings: ClubSettings) -> Result<()> {
    let door = match settings.door {
        ClubDoor::Open => "open",
        ClubDoor::Approval => "approval",
        ClubDoor::Locked => "locked",
    };
    let names = match settings.names {
        ClubNames::Own => "own",
        ClubNames::Ko => "ko",
        ClubNames::En => "en",
    };
    let query = sqlx::query("UPDATE clubs SET door = $2, names = $3 WHERE id = $1");
    query.bind(club).bind(door).bind(names).execute(db).await?;
    Ok(())
}

pub async fn takes_guests(db: &mut Connection, club: i64) -> Result<bool> {
    read(db, club).await.map(ClubSettings::takes_guests)
}
