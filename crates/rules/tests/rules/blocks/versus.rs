use oraksil_rules::Rng;
use oraksil_rules::blocks::versus::{
    Handicap, Match, Meter, Out, Outcome, RIPE_AFTER_MILLIS, Round, Seat, attack,
};
use oraksil_rules::blocks::{Clear, HEIGHT, Kind, Piece, Spin, Well};

fn meter(handicap: Handicap) -> Meter {
    Meter::new(Rng::new("a", "holes"), RIPE_AFTER_MILLIS, handicap)
}

fn clear(rows: u32) -> Clear {
    Clear { rows, ..Clear::default() }
}

fn waiting(meter: &Meter) -> Vec<u32> {
    meter.waiting().map(|attack| attack.rows).collect()
}

fn seat(holes: &str) -> Seat {
    let mut seat = Seat::new("a");
    seat.meter = Seat::new(holes).meter;
    seat
}

fn drop_piece(seat: &mut Seat, kind: Kind) -> Result<u32, Out> {
    Ok(seat.place(Piece::new(kind).dropped(&seat.well), None)?.exchange.risen)
}

#[test]
fn the_attack_table_holds() {
    let lines: Vec<_> = include_str!("attack.tsv").lines().skip(1).collect();
    assert!(lines.len() > 30);
    for line in lines {
        let cells: Vec<_> = line.split('\t').collect();
        let spins = [("none", None), ("mini", Some(Spin::Mini)), ("full", Some(Spin::Full))];
        let clear = Clear {
            rows: cells[0].parse().unwrap(),
            spin: spins.iter().find(|(name, _)| *name == cells[1]).unwrap().1,
            back_to_back: cells[2] == "yes",
            combo: cells[3].parse().unwrap(),
            empty_well: cells[4] == "yes",
        };
        assert_eq!(attack(&clear).to_string(), cells[5], "{line}");
    }
}

#[test]
fn an_attack_cancels_the_oldest_rows_ripe_or_not_and_sends_the_rest() {
    let (mut meter, mut well) = (meter(Handicap::None), Well::default());
    meter.receive(3, 0);
    meter.receive(2, 900);
    let first = meter.settle(&clear(4), 1000, &mut well).unwrap();
    assert_eq!((first.cancelled, first.sent, waiting(&meter)), (4, 0, vec![1]));
    assert_eq!(meter.waiting().next().unwrap().ripe_at, 1400);
    let second = meter.settle(&clear(4), 1100, &mut well).unwrap();
    assert_eq!((second.cancelled, second.sent, well.height()), (1, 3, 0));
}

#[test]
fn up_to_eight_ripe_rows_rise_under_a_piece_that_clears_nothing() {
    let (mut meter, mut well) = (meter(Handicap::None), Well::default());
    meter.receive(11, 100);
    meter.receive(2, 700);
    let mut risen = |rows, now| meter.settle(&clear(rows), now, &mut well).unwrap().risen;
    assert_eq!([risen(0, 599), risen(1, 600), risen(0, 600), risen(0, 700)], [0, 0, 8, 3]);
    assert_eq!((waiting(&meter), well.height()), (vec![2], 11));
    let rows = &well.rows()[..11];
    assert!(rows.iter().all(|&row| row == rows[0] && row.count_ones() == 9), "{rows:?}");
}

#[test]
fn each_attack_draws_a_hole_of_its_own() {
    let (mut meter, mut holes) = (meter(Handicap::None), 0);
    for _ in 0..100 {
        let mut well = Well::default();
        meter.receive(1, 0);
        meter.settle(&clear(0), 500, &mut well).unwrap();
        holes |= !well.rows()[0];
    }
    assert_eq!(holes, u16::MAX);
}

#[test]
fn a_handicap_lets_small_attacks_add_up() {
    for (handicap, taken) in [(Handicap::Half, vec![1, 2, 1]), (Handicap::Quarter, vec![1, 1])] {
        let mut meter = meter(handicap);
        [1, 1, 5, 1].into_iter().for_each(|rows| meter.receive(rows, 0));
        assert_eq!(waiting(&meter), taken);
    }
}

#[test]
fn garbage_that_pushes_a_cell_over_the_top_is_an_overflow() {
    let (mut meter, mut well) = (meter(Handicap::None), Well::default());
    (1..HEIGHT).for_each(|_| well.raise(0).unwrap());
    meter.receive(1, 0);
    assert!(meter.settle(&clear(0), 500, &mut well).is_ok());
    meter.receive(1, 500);
    assert!(meter.settle(&clear(0), 1000, &mut well).is_err());
}

#[test]
fn attacks_go_to_each_living_rival_in_turn() {
    let mut round = Round::new(4);
    assert_eq!([(); 4].map(|()| round.target(2).unwrap()), [3, 0, 1, 3]);
    round.knock_out(0, 10);
    assert_eq!([(); 3].map(|()| round.target(2).unwrap()), [1, 3, 1]);
    round.knock_out(1, 20);
    assert_eq!(round.outcome(), None);
    round.knock_out(3, 30);
    assert_eq!((round.target(2), round.outcome()), (None, Some(Outcome::Won(2))));
}

#[test]
fn the_later_of_two_knock_outs_wins_and_the_same_millisecond_draws() {
    for (second, outcome) in [(99, Outcome::Won(0)), (100, Outcome::Drawn), (101, Outcome::Won(1))]
    {
        let mut round = Round::new(2);
        round.knock_out(0, 100);
        round.knock_out(1, second);
        round.knock_out(0, 500);
        assert_eq!(round.outcome(), Some(outcome));
    }
}

#[test]
fn the_first_to_so_many_rounds_takes_the_match() {
    let mut game = Match::new(2, 2);
    [Outcome::Won(1), Outcome::Drawn, Outcome::Won(0)].into_iter().for_each(|own| game.record(own));
    assert_eq!(game.winner(), None);
    [Outcome::Won(1), Outcome::Won(0)].into_iter().for_each(|own| game.record(own));
    assert_eq!((game.winner(), game.rounds_taken()), (Some(1), &[1, 2][..]));
}

#[test]
fn piece_for_piece_an_attack_rises_under_the_second_piece_and_leaves_the_queue_alone() {
    let (mut hit, mut spared) = (seat("one"), seat("another"));
    hit.meter.receive(3, hit.placed);
    for risen in [0, 3, 0] {
        let kind = hit.queue()[0];
        assert_eq!([drop_piece(&mut hit, kind), drop_piece(&mut spared, kind)], [Ok(risen), Ok(0)]);
        assert_eq!(hit.queue(), spared.queue());
    }
}

#[test]
fn a_seat_holds_by_placing_the_other_piece_at_hand() {
    let mut seat = seat("a");
    let queue = seat.queue();
    assert_eq!(drop_piece(&mut seat, queue[2]), Err(Out::Illegal));
    drop_piece(&mut seat, queue[1]).unwrap();
    assert_eq!((seat.hold, seat.queue()[0]), (Some(queue[0]), queue[2]));
    drop_piece(&mut seat, queue[0]).unwrap();
    assert_eq!((seat.hold, seat.queue()[0]), (Some(queue[2]), queue[3]));
    // Nine pieces have come into view: a whole bag, and two of the next.
    assert_eq!(seat.bag().len(), 5);
}
