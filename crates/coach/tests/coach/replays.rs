//! Games for the reviews to look at.

use std::sync::LazyLock;

use oraksil_rules::word::packed_dictionaries;
use oraksil_rules::{Game, Phase, Replay, Run, Seed, Setup, Variant, link};

/// From a query such as `mode=stages&preview=0`.
pub fn start<G: Game>(query: &str, seed: &str, content: Vec<u8>) -> Run<G> {
    let variant = Variant::parse(G::RULEBOOK.game, query).unwrap();
    let variant = variant.with_content(content).unwrap();
    let dictionary = dictionary(&variant);
    Run::new(Setup::new(variant, Seed::new(seed).unwrap()).unwrap(), dictionary).unwrap()
}

/// The packed dictionary that a variant is played with; empty if it needs none.
pub fn dictionary(variant: &Variant) -> &'static [u8] {
    static PACKED: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(packed_dictionaries);
    let packed = |name| &PACKED.iter().find(|(own, _)| *own == name).unwrap().1[..];
    variant.dictionary().map_or(&[], packed)
}

/// Makes an input that long after it can be made.
pub fn play<G: Game>(run: &mut Run<G>, wait: u32, input: G::Input) {
    watch(run);
    run.input(run.now() + wait, input).unwrap();
}

pub fn watch<G: Game>(run: &mut Run<G>) {
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
}

/// The replays that differ from this one in one bit, and have a right checksum.
pub fn altered(replay: &Replay) -> impl Iterator<Item = Replay> {
    let payload = link::from_fragment('r', &replay.to_fragment()).unwrap().unwrap();
    let altered = (0..payload.len() * 8).filter_map(move |bit| {
        let mut payload = payload.clone();
        payload[bit / 8] ^= 1 << (bit % 8);
        Replay::from_link(&link::to_fragment('r', &payload)).ok()
    });
    let mut altered = altered.peekable();
    assert!(altered.peek().is_some(), "no altered replay is read");
    altered
}
