//! The building blocks: shapes, entry, kicks and clearing.

use oraksil_rules::blocks::{Facing, Footprint, Kind, Piece, Side, Turn, Well, kicks};

fn table(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

#[test]
fn all_24_kick_rows_are_those_of_the_table() {
    let facing = |name| Facing::ALL["0R2L".find(name).unwrap()];
    let rows = table(include_str!("kicks.tsv"));
    assert_eq!(rows.len(), 24);
    for row in rows {
        let (from, to) = (facing(row[1]), facing(row[2]));
        let turns = [Turn::Clockwise, Turn::Half, Turn::Counter];
        let turn = turns.into_iter().find(|&turn| from.after(turn) == to).unwrap();
        for kind in kinds(row[0]) {
            let own: Vec<_> =
                kicks(kind, from, turn).iter().map(|(x, y)| format!("{x},{y}")).collect();
            assert_eq!(own.join(" "), row[3], "{kind:?} from {from:?} to {to:?}");
        }
    }
}

/// Every placement, by a plain search from row 19.
fn placements(kind: Kind, well: &Well) -> Vec<Piece> {
    let mut reached: Vec<_> = Piece::new(kind).lowered(well).into_iter().collect();
    let mut seen = [[[false; 16]; 48]; 4];
    let mut resting: Vec<(Footprint, Piece)> = Vec::new();
    while let Some(piece) = reached.pop() {
        let place =
            &mut seen[piece.facing as usize][(piece.y + 4) as usize][(piece.x + 4) as usize];
        if std::mem::replace(place, true) {
            continue;
        }
        match piece.lowered(well) {
            Some(lower) => reached.push(lower),
            None if resting.iter().any(|(cells, _)| *cells == piece.footprint()) => {}
            None => resting.push((piece.footprint(), piece)),
        }
        for (side, turn) in [(Side::Left, Turn::Counter), (Side::Right, Turn::Clockwise)] {
            reached.extend(piece.shifted(side, well));
            reached.extend(piece.turned(turn, well).map(|(turned, _)| turned));
        }
    }
    resting.into_iter().map(|(_, piece)| piece).collect()
}

fn perft(queue: &[Kind], well: &Well) -> usize {
    let below = |piece| {
        let mut well = well.clone();
        well.lock(piece);
        perft(&queue[1..], &well)
    };
    let placements = placements(queue[0], well);
    if queue.len() == 1 { placements.len() } else { placements.into_iter().map(below).sum() }
}

#[test]
fn a_plain_search_gives_the_published_move_counts() {
    for row in &table(include_str!("perft.tsv"))[..3] {
        let queue = kinds(&row[0][..row[1].parse().unwrap()]);
        assert_eq!(perft(&queue, &Well::default()).to_string(), row[2], "{queue:?}");
    }
}
