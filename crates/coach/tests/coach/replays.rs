//! Games for the reviews to look at.

use oraksil_rules::{Game, Phase, Replay, Run, Seed, Setup, Variant, link};

/// From a query such as `mode=stages&preview=0`.
pub fn start<G: Game>(query: &str, seed: &str, content: Vec<u8>) -> Run<G> {
    let get = |name: &str| {
        query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    let variant = Variant::from_query(G::RULEBOOK.game, &get).unwrap();
    let setup = Setup::new(variant.with_content(content).unwrap(), Seed::new(seed).unwrap());
    Run::new(setup.unwrap(), &[]).unwrap()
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
    (0..payload.len() * 8).filter_map(move |bit| {
        let mut payload = payload.clone();
        payload[bit / 8] ^= 1 << (bit % 8);
        Replay::from_link(&link::to_fragment('r', &payload)).ok()
    })
}
