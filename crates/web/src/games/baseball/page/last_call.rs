//! The question before a call that would lose the duel, since no move is taken back after the end.

use oraksil_rules::baseball::{Duel, MAX_CORRECTIONS};
use oraksil_web::prelude::*;
use oraksil_web::ui::status;

use super::umpire::Umpire;

const CHANGE: Text = Text::new("다시 판정", "Call again");
const CONCEDE: Text = Text::new("네, 끝낼게요", "Yes, end it");

pub fn view(umpire: Umpire) -> html::HtmlDiv {
    let question = ui::select(move || umpire.held().as_ref().map(question));
    ui::effect(move || {
        question.get_clone().inspect(|question| status::announce(question));
    });
    // It has the focus, so that one Enter too many ends nothing.
    let change = ui::button("button", CHANGE)
        .attr("data-action", "call-again")
        .attr("data-first", "")
        .on_click(move || umpire.withdraw());
    let concede = ui::button("button primary", CONCEDE)
        .attr("data-action", "concede")
        .on_click(move || umpire.concede());
    let question = html::p().children(ui::live(move || question.get_clone().unwrap_or_default()));
    ui::div("last-call", (question, change, concede))
}

/// `duel` is as the call would leave it.
fn question(duel: &Duel) -> String {
    match duel.home_run() {
        Some(number) => tr!(
            "정해 둔 숫자가 {number} 맞나요? 맞다면 컴퓨터가 이겨요.",
            "Is your number {number}? Then the computer wins."
        ),
        None => tr!(
            "판정을 벌써 {MAX_CORRECTIONS}번 고쳤어요. 또 고치면 지는데, 고칠까요?",
            "You have corrected {MAX_CORRECTIONS} calls, and one more loses the duel. Go on?"
        ),
    }
}
