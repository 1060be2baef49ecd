//! The move generator, against published counts and against a plain search.

use std::collections::HashMap;

use oraksil_coach::blocks::{Movement, perft, perft_estimate, placements};
use oraksil_rules::Rng;
use oraksil_rules::blocks::{Cell, Facing, Kind, Piece, Spin, Well};

use super::kinds;
use super::plain::ways;

/// The deepest count takes seconds, so the benchmark checks that one.
fn quick_counts() -> Vec<(Vec<Kind>, u64)> {
    let table = include_str!("../../../../rules/tests/rules/blocks/perft.tsv");
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let counts =
        rows.map(|row| (kinds(&row[0][..row[1].parse().unwrap()]), row[2].parse().unwrap()));
    counts.filter(|(queue, _)| queue.len() < 7).chain([(Vec::new(), 1)]).collect()
}

#[test]
fn perft_gives_the_published_counts() {
    assert_eq!(quick_counts().len(), 8);
    for (queue, leaves) in quick_counts() {
        assert_eq!(perft(&queue), leaves, "{queue:?}");
        assert!((leaves / 2..=leaves).contains(&perft_estimate(&queue)), "{queue:?}");
    }
    assert_eq!(perft_estimate(&[Kind::T; 100]), u64::MAX);
}

#[cfg(feature = "parallel")]
#[test]
fn perft_on_every_core_gives_them_too_and_tells_its_progress() {
    for (queue, leaves) in quick_counts() {
        let told = std::sync::Mutex::new(Vec::new());
        let tell = |done, parts| told.lock().unwrap().push((done, parts));
        assert_eq!(oraksil_coach::blocks::perft_parallel(&queue, tell), leaves, "{queue:?}");
        let told = told.into_inner().unwrap();
        assert_eq!(told.iter().max(), Some(&(told.len(), told.len())));
    }
}

/// Either scattered cells, or pieces that were dropped anywhere. Some reach far above the rim.
fn any_well(rng: &mut Rng) -> Well {
    let mut well = Well::default();
    let size = [4, 10, 22, 41][rng.below(4) as usize];
    let (size, density) = (rng.below(size), rng.below(7));
    for at in 0..10 * size {
        if density > 0 && rng.below(12) < density {
            well.set((at % 10) as i8, (at / 10) as i8, Some(Cell::Garbage));
        } else if density == 0 && at % 10 == 0 {
            let piece = Piece { y: 36, ..any_piece(rng) };
            if well.fits(piece) {
                well.lock(piece.dropped(&well));
            }
        }
    }
    well
}

fn any_piece(rng: &mut Rng) -> Piece {
    let (kind, facing) = (Kind::ALL[rng.below(7) as usize], Facing::ALL[rng.below(4) as usize]);
    Piece { kind, facing, x: rng.below(11) as i8 - 2, y: rng.below(41) as i8 - 2 }
}

fn rank(spin: Option<Spin>) -> u8 {
    spin.map_or(0, |spin| spin as u8 + 1)
}

#[test]
fn the_generator_agrees_with_a_plain_search_on_random_wells() {
    let mut rng = Rng::new("wells", "generator");
    let mut by_spin = [0; 3];
    for _ in 0..400 {
        let well = any_well(&mut rng);
        let entries = [Kind::T, any_piece(&mut rng).kind].map(Piece::new);
        let starts = entries.into_iter().chain([any_piece(&mut rng), any_piece(&mut rng)]);
        for start in starts.filter(|&start| well.fits(start)) {
            let sinking = Movement { sinking: true, ..Movement::FREE };
            let movement =
                [Movement::FREE, Movement::QUARTER_TURNS, sinking][rng.below(3) as usize];
            let mut expected = HashMap::new();
            for way in ways(&well, start, movement).filter(|way| way.piece.lowered(&well).is_none())
            {
                let best = expected.entry(way.piece.footprint()).or_insert(0);
                *best = rank(way.spin).max(*best);
            }
            let found = placements(&well, start, movement);
            let ranked = found.iter().map(|own| (own.piece.footprint(), rank(own.spin)));
            let case = format!("{start:?} by {movement:?} in {:?}", well.rows());
            assert_eq!(ranked.collect::<HashMap<_, _>>(), expected, "{case}");
            assert_eq!(found.len(), expected.len(), "{case}");
            found.iter().for_each(|own| by_spin[usize::from(rank(own.spin))] += 1);
        }
    }
    assert!(by_spin.iter().all(|&placements| placements > 50), "{by_spin:?}");
}

#[test]
fn a_piece_with_no_room_has_no_placement() {
    let outside = Piece { x: 100, y: -100, ..Piece::new(Kind::T) };
    assert_eq!(placements(&Well::default(), outside, Movement::FREE), []);
}
