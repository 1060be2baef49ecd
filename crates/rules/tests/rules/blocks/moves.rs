//! The building blocks: shapes, entry, kicks and clearing.

use oraksil_rules::blocks::{Cell, Facing, Footprint, Kind, Piece, Side, Turn, Well, kicks};

use super::script::{act, after, dealt, kinds, piece, place, practice, table, well};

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

/// Every cell is filled but those of the piece and of one of its kicks.
#[test]
fn a_turn_takes_the_first_offset_that_fits() {
    let turns = [Turn::Clockwise, Turn::Half, Turn::Counter];
    let ways = Facing::ALL.into_iter().flat_map(|facing| turns.map(|turn| (facing, turn)));
    for (kind, (facing, turn)) in ways.flat_map(|way| Kind::ALL.map(|kind| (kind, way))) {
        let from = Piece { kind, facing, x: 3, y: 5 };
        let to = |&(x, y)| Piece { kind, facing: facing.after(turn), x: 3 + x, y: 5 + y };
        let tries: Vec<Piece> = kicks(kind, facing, turn).iter().map(to).collect();
        assert!(!tries.is_empty(), "{from:?} {turn:?}");
        for opened in &tries {
            let open = [from.cells(), opened.cells()].concat();
            let mut well = Well::default();
            for cell in (0..150).map(|at: u8| ((at % 10) as i8, (at / 10) as i8)) {
                well.set(cell.0, cell.1, (!open.contains(&cell)).then_some(Cell::Garbage));
            }
            let fits = |own: &Piece| own.cells().iter().all(|cell| open.contains(cell));
            let first = tries.iter().position(fits).unwrap();
            assert_eq!(from.turned(turn, &well), Some((tries[first], first)), "{from:?} {turn:?}");
        }
    }
}

#[test]
fn a_piece_enters_flat_side_down_and_falls_one_row_at_once() {
    for (letter, rows_20_and_19) in [
        ("I", "........../...iiii..."),
        ("J", "...j....../...jjj...."),
        ("L", ".....l..../...lll...."),
        ("O", "....oo..../....oo...."),
        ("S", "....ss..../...ss....."),
        ("T", "....t...../...ttt...."),
        ("Z", "...zz...../....zz...."),
    ] {
        let empty = |rows| "........../".repeat(rows);
        let text = format!("{}{rows_20_and_19}/{}G.........", empty(3), empty(18));
        assert_eq!(practice("G.........", letter).game().well_text(), text);
    }
    assert_eq!(place(&practice(&["....G....."; 20].join("/"), "T")), (3, 20));
}

#[test]
fn an_o_never_moves_when_turned() {
    for script in ["cw", "ccw", "half", "cw cw cw"] {
        assert_eq!(place(&after(practice("", "O"), script)), (4, 19));
    }
}

#[test]
fn the_ghost_is_where_a_hard_drop_lands() {
    let mut run = after(practice("....G...../....G.....", "S"), "cw");
    let ghost = run.game().ghost();
    act(&mut run, "drop");
    let lock = run.game().last_lock().unwrap();
    assert_eq!((Some(lock.placement.piece), lock.dropped), (ghost, Some(17)));
    assert_eq!(run.game().well(), &well("....S...../....SS..../....GS..../....G....."));
}

#[test]
fn no_full_row_is_left_behind() {
    let before = ".JJ......./.GGGGGGGGG/.SS......./.GGGGGGGGG/.GGGGGGGGG";
    let run = after(practice(before, "I"), "ccw L L L L drop");
    assert_eq!(run.game().well(), &well(".JJ......./ISS......."));
    let lock = run.game().last_lock().unwrap();
    assert_eq!((Vec::from_iter(lock.cleared_rows()), &lock.before), (vec![0, 1, 3], &well(before)));
}

#[test]
fn the_top_row_moves_down_too() {
    for top in [19, 39] {
        let mut stack = well("GGG....GGG");
        stack.set(0, top, Some(Cell::Garbage));
        assert_eq!(stack.lock(Piece { y: -2, ..Piece::new(Kind::I) }), 1);
        assert_eq!((stack.height(), stack.cell(0, top - 1)), (top, Some(Cell::Garbage)));
    }
}

#[test]
fn pieces_come_in_bags_of_seven_as_the_preview_shows() {
    let mut run = dealt("mode=practice", "");
    let (mut came, mut previews) = (Vec::new(), Vec::new());
    for _ in 0..14 {
        came.push(piece(&run).kind);
        previews.push(run.game().preview().to_vec());
        act(&mut run, if came.len() % 2 == 0 { "L L L drop" } else { "R R R drop" });
    }
    assert!(came.chunks(7).all(|bag| Kind::ALL.iter().all(|kind| bag.contains(kind))));
    assert_ne!(came[..7], came[7..]);
    assert!(came[1..].windows(5).zip(&previews).all(|(came, shown)| came == shown));
}

#[test]
fn hold_swaps_once_until_a_lock_and_the_piece_enters_afresh() {
    for (script, falling, held, can_hold) in [
        ("hold", Kind::I, Kind::T, false),
        ("hold hold", Kind::I, Kind::T, false),
        ("hold drop", Kind::O, Kind::T, true),
        ("cw L v hold drop R hold", Kind::T, Kind::O, false),
    ] {
        let run = after(practice("", "TIO"), script);
        assert_eq!(Some(piece(&run)), Piece::enter(falling, &Well::default()), "{script}");
        assert_eq!((run.game().hold(), run.game().can_hold()), (Some(held), can_hold), "{script}");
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
