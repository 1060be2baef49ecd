//! A club as the API tells it.

use oraksil_rules::{GameId, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::standings::{Legend, Row};
use oraksil_web::ui::settings;
use serde::Deserialize;

/// The same for every member.
#[derive(Clone, PartialEq, Deserialize)]
pub struct State {
    pub name: String,
    pub members: Vec<Member>,
    /// The open ones and the newest, newest first.
    pub rounds: Vec<Round>,
}

/// The reader's own place.
#[derive(Clone, Deserialize)]
pub struct Seat {
    pub id: u64,
    pub me: u64,
    pub owner: bool,
    pub code: Option<String>,
    #[serde(flatten)]
    pub state: State,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Member {
    pub id: u64,
    pub name: String,
    pub owner: bool,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Round {
    pub id: u64,
    pub title: Option<String>,
    game: String,
    query: String,
    pub once: bool,
    /// By the server's clock.
    pub closes: u64,
    pub open: bool,
    #[serde(default)]
    pub rows: Vec<Row>,
}

impl Round {
    /// `None` for one that only a newer version knows.
    pub fn variant(&self) -> Option<Variant> {
        Variant::parse(GameId::from_name(&self.game)?, &self.query).ok()
    }

    /// Its own title, or else its game's. Tracked.
    pub fn name(&self) -> String {
        let game = || Some(Cabinet::of(self.variant()?.game()).title.into());
        self.title.clone().or_else(game).unwrap_or_default()
    }

    /// What its name does not say of its game. Tracked.
    pub fn about(&self) -> String {
        let Some(variant) = self.variant() else { return String::new() };
        let cabinet = Cabinet::of(variant.game());
        let about = cabinet.variant_name(&variant, settings::lang());
        if self.title.is_some() { format!("{} · {about}", cabinet.title.get()) } else { about }
    }

    pub fn cabinet(&self) -> String {
        self.game.clone()
    }

    pub fn legend(&self, reader: Option<u64>) -> Option<Legend> {
        Some(Legend { measure: self.variant()?.mode().measure?, reader, is_open: self.open })
    }

    pub fn has_finished(&self, member: u64) -> bool {
        self.rows.iter().any(|row| row.who == member && row.millis.is_some())
    }
}
