use oraksil_coach::blocks::versus::{Incoming, Judge, Outlook, Search, Tuner, Unplayable};
use oraksil_coach::blocks::{Movement, Placement, placements};
use oraksil_rules::blocks::versus::{Seat, attack};
use oraksil_rules::blocks::{Kind, Piece, Spin};

use super::player::read_well;
use super::{kinds, rows};

fn outlook(well: &str, queue: &str) -> Outlook {
    Outlook::new(read_well(well).0, kinds(queue))
}

fn best(outlook: &Outlook) -> Placement {
    let mut search = Search::new(outlook);
    search.think(600);
    search.best().unwrap()
}

/// One search for the whole game, begun anew only when garbage rises. Gives the attack that it made.
fn play(seed: &str, pieces: u32, garbage: impl Fn(u32) -> u32) -> u32 {
    let mut seat = Seat::new(seed);
    let (mut search, mut sum) = (Search::new(&Outlook::of(&seat)), 0);
    for piece in 0..pieces {
        seat.meter.receive(garbage(piece), piece);
        search.expect(&Outlook::of(&seat).incoming);
        search.think(300);
        let best = search.best().unwrap();
        let start = Piece::enter(best.piece.kind, &seat.well).unwrap();
        assert!(placements(&seat.well, start, Movement::QUARTER_TURNS).contains(&best));
        let locked = seat.place(best.piece, best.spin).unwrap();
        sum += attack(&locked.clear);
        search.play(best).unwrap();
        seat.queue()[search.queued()..].iter().for_each(|&kind| search.reveal(kind));
        if locked.exchange.risen > 0 {
            search = Search::new(&Outlook::of(&seat));
        }
    }
    sum
}

#[test]
fn it_attacks_harder_than_quads_alone_can() {
    // Back to back quads give 5 rows for every 10 pieces.
    let attack = play("alone", 400, |_| 0);
    assert!(attack > 240, "{attack}");
}

#[test]
fn it_digs_through_a_steady_rain_of_garbage() {
    let attack = play("rain", 400, |piece| if piece % 10 == 0 { 4 } else { 0 });
    assert!(attack > 200, "{attack}");
}

#[test]
fn it_spins_a_t_into_its_slot() {
    let best = best(&outlook("GGG......./GG...GGGGG/GGG.GGGGGG", "TOSZ"));
    assert_eq!((best.piece.kind, best.spin), (Kind::T, Some(Spin::Full)));
}

#[test]
fn it_clears_whatever_it_can_when_ripe_garbage_would_put_it_out() {
    // Alone it would keep the shaft open for the I.
    let mut seat = outlook(&format!("GGGGGGGG../{}", rows("GGGGGGGGG.", 12)), "OOI");
    seat.hold = Some(Kind::O);
    let cleared = |seat: &Outlook| seat.well.clone().lock(best(seat).piece).count_ones();
    assert_eq!(cleared(&seat), 0);
    seat.incoming = vec![Incoming::new(8, 0)];
    assert_eq!(cleared(&seat), 1);
}

#[test]
fn the_tree_is_kept_from_piece_to_piece_until_the_meter_has_news() {
    let mut search = Search::new(&outlook("", "TIOLJS"));
    search.think(2000);
    let best = search.best().unwrap();
    search.play(best).unwrap();
    search.expect(&[]);
    assert!(search.nodes() > 20, "{}", search.nodes());
    search.expect(&[Incoming::new(2, 1)]);
    assert_eq!(search.nodes(), 0);
}

#[test]
fn slices_of_work_add_up_to_the_same_search() {
    let [mut whole, mut sliced] = [(); 2].map(|()| Search::new(&outlook("GG.GGGGGGG", "SZTLJO")));
    whole.think(700);
    assert!((0..175).all(|_| sliced.think(4)));
    // What is kept below the best placement tells the shape of a tree.
    let kept = |search: &mut Search| {
        let best = search.best().unwrap();
        search.play(best).unwrap();
        (best, search.nodes())
    };
    assert_eq!(kept(&mut whole), kept(&mut sliced));
}

#[test]
fn its_choices_are_every_placement_of_both_pieces_at_hand() {
    let mut search = Search::new(&outlook("", "OIT"));
    search.think(50);
    let choices = search.choices();
    assert_eq!((choices.len(), choices.first().copied()), (9 + 17, search.best()));
    assert_eq!(Search::new(&outlook(&rows("GGGGGGGGG.", 22), "OIT")).choices(), []);
}

#[test]
fn an_impossible_placement_is_refused() {
    let mut search = Search::new(&outlook("GGGGGGGGG.", "OIT"));
    let at = |kind, y| Placement { piece: Piece { y, ..Piece::new(kind) }, spin: None };
    assert_eq!(search.play(at(Kind::T, 0)), Err(Unplayable::NotAtHand));
    assert_eq!(search.play(at(Kind::O, 0)), Err(Unplayable::DoesNotFit));
    assert_eq!(search.play(at(Kind::O, 10)), Err(Unplayable::InTheAir));
    assert_eq!(search.play(at(Kind::O, 1)), Ok(()));
}

#[test]
fn tuning_repeats_with_its_seed_and_teaches_random_weights_to_last() {
    let tuned = |steps| {
        let mut tuner = Tuner::new(Judge::untrained("a"), "a");
        tuner.tune(steps, 12, 0.004);
        tuner.judge().clone()
    };
    // At a rate of 0 the weights stay as they are.
    let top_outs = |judge| Tuner::new(judge, "b").tune(100, 12, 0.0).top_outs;
    assert_eq!(tuned(5), tuned(5));
    let judge = tuned(300);
    let (weights, before, after) = (judge.to_bytes(), top_outs(tuned(0)), top_outs(judge));
    assert!(2 * after < before, "{before} top-outs, then {after}");
    assert_eq!(Judge::from_bytes(&weights).unwrap().to_bytes(), weights);
    assert!(Judge::from_bytes(&weights[1..]).is_err());
}

#[test]
fn following_a_seat_keeps_the_tree_unless_something_else_has_happened() {
    for rows in [0, 3] {
        let mut seat = Seat::new("follow");
        let mut search = Search::new(&Outlook::of(&seat));
        search.think(200);
        let best = search.best().unwrap();
        seat.place(best.piece, best.spin).unwrap();
        (0..rows).for_each(|_| seat.well.raise(4).unwrap());
        search.follow(best, &Outlook::of(&seat));
        assert_eq!((search.nodes() > 1, search.queued()), (rows == 0, 6));
        let next = search.best().unwrap();
        assert!(
            next.piece.lowered(&seat.well).is_none() && seat.place(next.piece, next.spin).is_ok()
        );
    }
}
