//! A round, in the words that the page shows it with.

use std::ops::Deref;

use oraksil_protocol::{RoundInfo, RoundView};
use oraksil_rules::{GameId, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::standings::{Legend, Row};
use oraksil_web::ui::settings;

/// It reads as its [`RoundInfo`].
#[derive(Clone, PartialEq)]
pub struct Round {
    info: RoundInfo,
    pub rows: Vec<Row>,
}

impl From<RoundView> for Round {
    fn from(RoundView { info, rows }: RoundView) -> Self {
        Self { info, rows: rows.into_iter().map(Row::from).collect() }
    }
}

/// Its standings are still to be fetched.
impl From<RoundInfo> for Round {
    fn from(info: RoundInfo) -> Self {
        Self { info, rows: Vec::new() }
    }
}

impl Deref for Round {
    type Target = RoundInfo;

    fn deref(&self) -> &RoundInfo {
        &self.info
    }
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

    pub fn legend(&self, reader: Option<i64>) -> Option<Legend> {
        Some(Legend { measure: self.variant()?.mode().measure?, reader, is_open: self.open })
    }

    pub fn has_finished(&self, member: i64) -> bool {
        self.rows.iter().any(|row| row.who == member && row.millis.is_some())
    }
}
