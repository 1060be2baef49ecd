//! Which board is looked at. The address holds it, so it can be sent, and Back returns to it.

use oraksil_rules::{GameId, SetupError, Variant};
use oraksil_web::browser::{address, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::Trouble;
use oraksil_web::online::{api, has_board};
use oraksil_web::prelude::*;
use oraksil_web::ui::{links, picker, settings, status};

pub const PERIODS: [(&str, Text); 3] = [
    ("today", Text::new("오늘", "Today")),
    ("week", Text::new("이번 주", "This week")),
    ("all", Text::new("역대", "All time")),
];
const USUAL_PERIOD: usize = 1;

#[derive(Clone, Copy)]
pub struct Choice {
    pub variant: Signal<Variant>,
    /// In [`PERIODS`].
    pub period: Signal<usize>,
    /// From 1.
    pub page: Signal<u32>,
}

fn asked_variant(cabinet: &Cabinet) -> Variant {
    let asked = Variant::from_query(cabinet.game, &|name| picker::asked_for(cabinet, name))
        .and_then(|own| if has_board(own.mode()) { Ok(own) } else { Err(SetupError::UnknownMode) });
    asked.unwrap_or_else(|error| {
        status::say(&Trouble::Setup(error).message());
        cabinet.usual(settings::lang())
    })
}

impl Choice {
    pub fn from_address() -> Self {
        let game = address::param("game").and_then(|name| GameId::from_name(&name));
        let period = address::param("period");
        let period = PERIODS.iter().position(|own| Some(own.0) == period.as_deref());
        let page = address::param("page").and_then(|page| page.parse().ok());
        let choice = Self {
            variant: create_signal(asked_variant(Cabinet::of(game.unwrap_or(GameId::ALL[0])))),
            period: create_signal(period.unwrap_or(USUAL_PERIOD)),
            page: create_signal(1),
        };
        ui::effect(move || {
            choice.variant.track();
            choice.period.track();
            choice.page.set(1);
        });
        choice.page.set(page.unwrap_or(1).max(1));
        ui::effect(move || {
            let path = choice.variant.with(|own| Cabinet::of(own.game()).board_path(own));
            links::rewrite(&format!("{path}&{}", choice.query()));
        });
        choice
    }

    pub fn game(self) -> GameId {
        self.variant.with(Variant::game)
    }

    pub fn choose_game(self, game: GameId) {
        self.variant.set(Cabinet::of(game).usual(settings::lang()));
    }

    fn query(self) -> String {
        format!("period={}&page={}", PERIODS[self.period.get()].0, self.page.get())
    }

    /// A daily belongs to the player's own date, and any other result to the server's.
    pub fn api_path(self) -> String {
        let variant = self.variant.get_clone();
        let date = variant.mode().is_daily().then(|| format!("&date={}", clock::today()));
        format!("{}{}{}", api::board(&variant), self.query(), date.unwrap_or_default())
    }
}
