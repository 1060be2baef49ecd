//! What the reviews of sequence and blocks say is true of the game.

use oraksil_rules::blocks::{Action, Blocks, Edit, Side};
use oraksil_rules::sequence::{Pad, Sequence};

use super::games::start;
use super::{of_move, open, play};
use crate::driver::Browser;

#[test]
fn sequence_names_a_pause_among_few_presses() {
    let mut run = start::<Sequence>("", "review");
    for waits in [&[0][..], &[0, 0], &[0, 0, 4000]] {
        for (pad, wait) in run.game().pads().to_vec().into_iter().zip(waits) {
            run.advance(run.now() + wait);
            play(&mut run, pad);
        }
    }
    let wrong = Pad::all().find(|&pad| pad != run.game().pads()[0]).unwrap();
    play(&mut run, wrong);
    let browser = Browser::new();
    open(&browser, run.replay());
    assert!(browser.text(&of_move(3, ".sentence")).ends_with("with a pause before press 3."));
}

#[test]
fn blocks_has_the_figures_of_the_result_and_owns_up_to_what_was_taken_back() {
    let browser = Browser::new();
    let figures = || browser.eval("$$('.figures dd').map((dd) => dd.textContent)");
    let (left, right) = (Action::Step(Side::Left), Action::Step(Side::Right));
    let review = |mode: &str, actions: &[Action]| {
        let mut run = start::<Blocks>(mode, "review");
        actions.iter().chain(&[Action::Finish]).for_each(|&action| play(&mut run, action));
        open(&browser, run.replay());
        run.game().stats()
    };

    review("mode=practice", &[Action::HardDrop, Action::Edit(Edit::Undo), Action::HardDrop]);
    assert!(browser.text(".summary").contains("of 2 well, counting those that you took back."));
    assert_eq!(figures()[0], "1");

    let wasteful = [left, right, Action::HardDrop];
    let stats =
        review("mode=finesse", &[wasteful, wasteful, [left, left, Action::HardDrop]].concat());
    assert_eq!((stats.pieces, stats.faults), (1, 4));
    assert_eq!(figures()[2], "4");
    assert!(browser.text(&of_move(1, "[data-finesse]")).starts_with("An earlier try, with"));
}
