use std::time::Duration;

use anyhow::Result;
use oraksil_bots::bot::Bot;
use oraksil_bots::messages::{FromBot, Move, ToBot};
use oraksil_bots::referee::{Entrant, Forfeit, Referee};
use oraksil_coach::blocks::Placement;
use oraksil_coach::blocks::versus::Judge;
use oraksil_rules::blocks::versus::Outcome;
use oraksil_rules::blocks::{Piece, Spin};

const REFEREE: Referee = Referee { thinking: Duration::ZERO };

/// The arcade's bot, which thinks by an amount of work and not by the clock.
struct Steady {
    bot: Bot,
    slices: u32,
    /// What it makes of each placement before it suggests it.
    twist: fn(Placement) -> Vec<Placement>,
    starts: u32,
    /// How often it has no move yet when it is asked.
    late: u32,
}

fn steady(slices: u32) -> Steady {
    Steady { bot: Bot::new(Judge::default()), slices, twist: |own| vec![own], starts: 0, late: 0 }
}

impl Entrant for Steady {
    fn tell(&mut self, message: ToBot) -> Result<()> {
        self.starts += u32::from(matches!(message, ToBot::Start(_)));
        self.bot.hear(message).map(drop)
    }

    fn suggest(&mut self) -> Result<Vec<Move>> {
        if let Some(late) = self.late.checked_sub(1) {
            self.late = late;
            return Ok(Vec::new());
        }
        for _ in 0..self.slices {
            self.bot.think();
        }
        let Some(FromBot::Suggestion { moves }) = self.bot.hear(ToBot::Suggest)? else { panic!() };
        Ok(moves
            .iter()
            .flat_map(|own| (self.twist)(own.placement().unwrap()))
            .map(Move::of)
            .collect())
    }
}

fn floating(own: Placement) -> Placement {
    Placement { piece: Piece { y: 15, ..own.piece }, ..own }
}

#[test]
fn the_bot_that_thinks_longer_wins_from_either_seat() {
    let (outcome, [strong, weak]) = REFEREE.duel([&mut steady(8), &mut steady(0)], "a").unwrap();
    assert_eq!((outcome, strong.out), (Outcome::Won(0), None));
    assert!(strong.attack > weak.attack && weak.out.is_some(), "{strong:?} {weak:?}");
    let swapped = REFEREE.duel([&mut steady(0), &mut steady(8)], "a").unwrap();
    assert_eq!(swapped, (Outcome::Won(1), [weak, strong]));
}

#[test]
fn a_bot_keeps_its_game_until_garbage_rises() {
    let (mut alone, mut attacked) = (steady(2), steady(0));
    assert_eq!(REFEREE.alone(&mut alone, "a", 100).unwrap().pieces, 100);
    REFEREE.duel([&mut steady(8), &mut attacked], "a").unwrap();
    assert!(alone.starts == 1 && attacked.starts > 1, "{} {}", alone.starts, attacked.starts);
}

#[test]
fn the_first_legal_move_is_played_and_a_bot_with_none_is_out() {
    let mut hopeful = Steady { twist: |own| vec![floating(own), own], ..steady(2) };
    let mut hopeless = Steady { twist: |own| vec![floating(own)], ..steady(2) };
    let (outcome, [first, second]) = REFEREE.duel([&mut hopeful, &mut hopeless], "a").unwrap();
    assert_eq!((outcome, first.pieces), (Outcome::Won(0), 1));
    assert_eq!((second.pieces, second.out), (0, Some(Forfeit::NoLegalMove)));
}

#[test]
fn bots_that_go_out_on_the_same_piece_draw() {
    let [mut one, mut other] = [(); 2].map(|()| Steady { twist: |_| Vec::new(), ..steady(0) });
    assert_eq!(REFEREE.duel([&mut one, &mut other], "a").unwrap().0, Outcome::Drawn);
}

#[test]
fn the_referee_works_out_the_spin_itself() {
    let mut boastful =
        Steady { twist: |own| vec![Placement { spin: Some(Spin::Full), ..own }], ..steady(0) };
    let mut modest = Steady { twist: |own| vec![Placement { spin: None, ..own }], ..steady(0) };
    let tally = REFEREE.alone(&mut boastful, "a", 150).unwrap();
    assert!(tally.attack > 0);
    assert_eq!(REFEREE.alone(&mut modest, "a", 150).unwrap(), tally);
}

#[test]
fn digging_ends_with_the_last_row() {
    let (dug, tally) = REFEREE.dig(&mut steady(4), "a", 18).unwrap();
    assert_eq!((dug, tally.out), (18, None));
    assert!((18..300).contains(&tally.pieces), "{tally:?}");
}

#[test]
fn a_bot_that_has_no_move_yet_is_asked_again() {
    let out = |late| REFEREE.alone(&mut Steady { late, ..steady(0) }, "a", 1).unwrap().out;
    assert_eq!([out(10), out(11)], [None, Some(Forfeit::NoLegalMove)]);
}
