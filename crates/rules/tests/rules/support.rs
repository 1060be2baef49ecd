use std::sync::LazyLock;

use oraksil_rules::word::packed_dictionaries;
use oraksil_rules::{Game, GameId, Run, Seed, Setup, SetupError, Variant};

fn parameters(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query.split('&').filter_map(|pair| pair.split_once('='))
}

pub fn read_variant(game: GameId, query: &str) -> Result<Variant, SetupError> {
    let get = |name: &str| parameters(query).find(|(key, _)| *key == name).map(|it| it.1.into());
    Variant::from_query(game, &get)
}

/// From a query such as `mode=sprint&rows=20`.
pub fn variant(game: GameId, query: &str) -> Variant {
    let variant = read_variant(game, query).unwrap();
    for (name, _) in parameters(query).filter(|(name, _)| *name != "mode") {
        assert!(
            variant.mode().options.iter().any(|option| option.name == name),
            "no option {name}"
        );
    }
    variant
}

pub fn setup(game: GameId, query: &str, seed: &str) -> Setup {
    Setup::new(variant(game, query), Seed::new(seed).unwrap()).unwrap()
}

/// The packed dictionary that a variant is played with; empty if it needs none.
pub fn dictionary(variant: &Variant) -> &'static [u8] {
    variant.dictionary().map_or(&[], packed)
}

pub fn packed(name: &str) -> &'static [u8] {
    static PACKED: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(packed_dictionaries);
    &PACKED.iter().find(|(own, _)| *own == name).unwrap().1
}

pub fn start<G: Game>(query: &str, seed: &str) -> Run<G> {
    let setup = setup(G::RULEBOOK.game, query, seed);
    let dictionary = dictionary(&setup.variant);
    Run::new(setup, dictionary).unwrap()
}
