//! The game and the variant that are looked at. The address holds both, so Back returns to them.

use oraksil_rules::GameId;
use oraksil_web::browser::address;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::records::present::Present;
use oraksil_web::records::{Kind, Record};
use oraksil_web::ui::settings;

#[derive(Clone, Copy)]
pub struct Selection {
    game: Signal<Option<GameId>>,
    wanted: Signal<Option<String>>,
    /// The wanted one if it has any games, or else the last one played that has scores.
    variant: ReadSignal<Option<String>>,
}

impl Selection {
    pub fn new(present: Present) -> Self {
        let game = create_signal(address::param("game").and_then(|name| GameId::from_name(&name)));
        let wanted = create_signal(address::param("variant"));
        let variant = ui::select(move || {
            let (contents, game, wanted) = (present.contents(), game.get()?, wanted.get_clone());
            let own = contents.ledger.records().iter().rev().filter(|one| one.kind.game() == game);
            let mut kinds = own.map(|record| &*record.kind);
            let found = kinds.clone().find(|kind| Some(shelf(kind)) == wanted.as_deref());
            let scored = || kinds.clone().find(|kind| kind.measure().is_some());
            found.or_else(scored).or_else(|| kinds.next()).map(|kind| shelf(kind).into())
        });
        Self { game, wanted, variant }
    }

    pub fn game(self) -> Option<GameId> {
        self.game.get()
    }

    pub fn variant(self) -> Option<String> {
        self.variant.get_clone()
    }

    pub fn choose_game(self, game: Option<GameId>) {
        address::set_param("game", game.map(GameId::name));
        address::set_param("variant", None);
        self.game.set(game);
    }

    pub fn choose_variant(self, key: String) {
        address::set_param("variant", Some(&key));
        self.wanted.set(Some(key));
    }

    /// Oldest first.
    pub fn among(self, records: &[Record]) -> Vec<&Record> {
        let variant = self.variant();
        let is_chosen = |one: &&Record| variant.as_ref().is_none_or(|key| key == shelf(&one.kind));
        records.iter().filter(is_chosen).collect()
    }
}

/// The key under which games are shown together. Made puzzles set no records, so they share one.
pub fn shelf(kind: &Kind) -> &str {
    match (kind.measure(), kind.ranked.split_once('#')) {
        (None, Some((plain, _))) => plain,
        _ => &kind.ranked,
    }
}

/// Decks have no names, so the end of a deck's hash tells it from others.
pub fn name(kind: &Kind) -> String {
    let name = Cabinet::of(kind.game()).variant_name(&kind.variant, settings::lang());
    match shelf(kind).split_once('#') {
        Some((_, hash)) => {
            format!("{name} #{}", hash.get(hash.len().saturating_sub(4)..).unwrap_or(hash))
        }
        None => name,
    }
}
