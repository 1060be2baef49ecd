//! The versus mode of a live game: orders, the meter, and one round after another.

use oraksil_rules::blocks::versus::{BETWEEN_ROUNDS, Fault, Handicap, Order, VersusView};
use oraksil_rules::blocks::{Action, Blocks, COUNTDOWN, Position, Refusal};
use oraksil_rules::{Game, Input, Phase, Refused, Views};

use super::player;
use super::script::{Play, act, practice_from, send};
use crate::support::start;

fn versus() -> Play {
    start::<Blocks>("mode=versus", "fight")
}

fn obey(run: &mut Play, order: Order) {
    assert_eq!(send(run, order.action()), Ok(()));
}

fn attack(rows: u8) -> Order {
    Order::Attack { rows, from: 1 }
}

fn view(run: &Play) -> VersusView {
    run.game().seat_view().versus.unwrap()
}

fn grey_rows(run: &Play) -> usize {
    run.game().well_text().split('/').filter(|row| row.contains('G')).count()
}

fn top_out(run: &mut Play) {
    while run.game().piece().is_some() {
        act(run, "100 drop");
    }
}

#[test]
fn an_attack_ripens_after_half_a_second_and_then_rises_under_a_piece() {
    let mut run = versus();
    obey(&mut run, attack(10));
    act(&mut run, "499 drop");
    assert_eq!((view(&run).ripe, view(&run).unripe, grey_rows(&run)), (0, 10, 0));
    act(&mut run, "1");
    assert_eq!((view(&run).ripe, view(&run).unripe), (10, 0));
    act(&mut run, "drop");
    assert_eq!(
        (view(&run).ripe, grey_rows(&run), run.game().last_lock().unwrap().risen),
        (2, 8, 8)
    );
}

#[test]
fn garbage_never_touches_the_order_of_pieces() {
    let (mut calm, mut hit) = (versus(), versus());
    for _ in 0..12 {
        obey(&mut hit, attack(1));
        for run in [&mut calm, &mut hit] {
            act(run, "500");
            player::drag(run);
        }
        assert_eq!(calm.game().preview(), hit.game().preview());
    }
    assert!(grey_rows(&hit) > 0);
}

#[test]
fn what_is_cleared_is_counted_as_attack_sent_and_dug() {
    let mut run = versus();
    for piece in 0..300 {
        if piece % 20 == 0 {
            obey(&mut run, attack(1));
        }
        act(&mut run, "100");
        player::drag(&mut run);
    }
    let (fight, bout) = (run.game().fight().unwrap(), view(&run).bout);
    assert_eq!(fight.attacks().iter().map(|&rows| u32::from(rows)).sum::<u32>(), bout.sent);
    assert!(bout.sent > 0 && bout.dug > 0, "{bout:?}");
    let cancelled = bout.attack - bout.sent;
    assert_eq!(bout.received, cancelled + bout.dug + grey_rows(&run) as u32 + view(&run).ripe);
}

#[test]
fn a_handicap_takes_a_share_of_the_rows() {
    let mut run = versus();
    obey(&mut run, Order::Handicap(Handicap::Quarter));
    [3, 3, 3].into_iter().for_each(|rows| obey(&mut run, attack(rows)));
    assert_eq!(view(&run).unripe, 2);
}

#[test]
fn gravity_is_level_one_for_a_minute_and_then_a_level_more_every_twenty_seconds() {
    let mut run = versus();
    for (at, level) in [(59_999, 1), (60_000, 2), (79_999, 2), (80_000, 3), (100_000, 4)] {
        while run.now() + 1000 < at {
            act(&mut run, "900");
            player::drag(&mut run);
        }
        run.advance(at);
        assert_eq!(run.game().level(), level, "at {at}");
    }
    obey(&mut run, Order::RoundOver { is_taken: true });
    run.advance(run.now() + BETWEEN_ROUNDS + COUNTDOWN + 10_000);
    assert_eq!(run.game().level(), 1);
}

#[test]
fn a_seat_that_tops_out_waits_and_the_next_round_has_a_clean_well() {
    let mut run = versus();
    act(&mut run, "hold");
    top_out(&mut run);
    let (out_at, first) = (run.now(), versus().game().preview().to_vec());
    assert_eq!((run.game().phase(), run.deadline()), (Phase::Watch, None));
    assert_eq!(send(&mut run, Action::HardDrop), Err(Refused::Rule(Refusal::NoPiece)));
    act(&mut run, "700");
    obey(&mut run, attack(4));
    obey(&mut run, Order::RoundOver { is_taken: false });
    let over = view(&run).just_over.unwrap();
    assert_eq!((over.lasted, over.is_out, over.received), (Some(out_at), true, 0));

    run.advance(run.now() + BETWEEN_ROUNDS);
    assert_eq!((run.game().countdown(), run.game().well().height()), (Some(3), 0));
    run.advance(run.now() + COUNTDOWN + 250);
    assert_eq!((run.game().phase(), run.game().hold(), view(&run).round), (Phase::Play, None, 2));
    assert_eq!(run.game().clock(run.now()), out_at + 250);
    assert_ne!(run.game().preview(), first);
}

#[test]
fn every_seat_gets_the_same_pieces_in_a_later_round_and_practice_can_take_it_over() {
    let (mut early, mut late) = (versus(), versus());
    top_out(&mut late);
    for run in [&mut early, &mut late] {
        obey(run, Order::RoundOver { is_taken: false });
        run.advance(run.now() + BETWEEN_ROUNDS + COUNTDOWN);
    }
    let position = Position::taken_over(late.replay().clone(), late.now()).unwrap();
    let mut practice = practice_from(&position, "fight");
    for _ in 0..20 {
        [&mut early, &mut late, &mut practice].into_iter().for_each(player::drag);
    }
    assert_eq!(early.game().well_text(), late.game().well_text());
    assert_eq!(practice.game().preview(), late.game().preview());
}

#[test]
fn the_first_cause_of_going_out_stands_and_only_the_room_ends_the_match() {
    let mut run = versus();
    act(&mut run, "300");
    obey(&mut run, Order::Out(Fault::Ahead));
    act(&mut run, "300");
    obey(&mut run, Order::Out(Fault::Silent));
    assert_eq!((view(&run).bout.fault, view(&run).bout.lasted), (Some(Fault::Ahead), Some(300)));
    assert_eq!(send(&mut run, Action::Finish), Err(Refused::Rule(Refusal::NotInThisMode)));
    obey(&mut run, Order::MatchOver { is_won: true });
    assert_eq!((run.summary().outcome(), run.summary().counts), ("won", false));
}

#[test]
fn no_other_mode_takes_an_order() {
    for mode in ["mode=marathon", "mode=practice"] {
        let mut run = start::<Blocks>(mode, "fight");
        assert!(send(&mut run, attack(4).action()).is_err(), "{mode}");
    }
}

#[test]
fn the_codes_of_orders_are_those_of_the_formats() {
    let orders: Vec<_> = (4096..).map_while(|code| Order::of(Action::from_code(code)?)).collect();
    assert!(orders.iter().zip(4096..).all(|(order, code)| order.action().code() == code));
    assert_eq!(orders[2 * 16 + 5], Order::Attack { rows: 5, from: 2 });
    assert_eq!(orders[129], Order::RoundOver { is_taken: true });
    assert_eq!(orders[141..], [Order::Out(Fault::Left)]);
}
