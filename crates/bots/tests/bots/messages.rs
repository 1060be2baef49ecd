use oraksil_bots::messages::{Move, Start, ToBot};
use oraksil_rules::blocks::versus::Seat;
use serde_json::{Value, json};

#[test]
fn a_piece_is_placed_by_the_centre_that_the_protocol_names() {
    for (kind, orientation, cells) in [
        ("I", "north", [(3, 9), (4, 9), (5, 9), (6, 9)]),
        ("I", "east", [(4, 7), (4, 8), (4, 9), (4, 10)]),
        ("I", "south", [(2, 9), (3, 9), (4, 9), (5, 9)]),
        ("I", "west", [(4, 8), (4, 9), (4, 10), (4, 11)]),
        ("O", "north", [(4, 9), (4, 10), (5, 9), (5, 10)]),
        ("O", "east", [(4, 8), (4, 9), (5, 8), (5, 9)]),
        ("O", "south", [(3, 8), (3, 9), (4, 8), (4, 9)]),
        ("O", "west", [(3, 9), (3, 10), (4, 9), (4, 10)]),
        ("T", "east", [(4, 8), (4, 9), (4, 10), (5, 9)]),
        ("S", "north", [(3, 9), (4, 9), (4, 10), (5, 10)]),
        ("L", "south", [(3, 8), (3, 9), (4, 9), (5, 9)]),
    ] {
        let location = json!({ "type": kind, "orientation": orientation, "x": 4, "y": 9 });
        let sent: Move =
            serde_json::from_value(json!({ "location": location, "spin": "mini" })).unwrap();
        let placement = sent.placement().unwrap();
        let mut covered = placement.piece.cells();
        covered.sort();
        assert_eq!((covered, Move::of(placement)), (cells, sent), "{location}");
    }
}

#[test]
fn a_start_has_forty_rows_six_pieces_and_the_rest_of_their_bag() {
    let mut seat = Seat::new("a");
    seat.well.raise(1).unwrap();
    let start = serde_json::to_value(ToBot::Start(Start::of(&seat))).unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    assert_eq!((list(&start["board"]).len(), list(&start["queue"]).len()), (40, 6));
    assert_eq!(list(&start["board"][0])[..3], [json!("G"), Value::Null, json!("G")]);
    assert_eq!(start["randomizer"]["type"], "seven_bag");
    let bag = list(&start["randomizer"]["bag_state"]);
    assert!(bag.len() == 1 && !list(&start["queue"]).contains(&bag[0]), "{bag:?}");
}
