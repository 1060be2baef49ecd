//! A small game of practice that plays by the handling as it is set now.

use std::rc::Rc;

use oraksil_rules::blocks::{Action, Blocks, PRACTICE};
use oraksil_rules::{Game, GameId, Run, Setup, Variant, Views};
use oraksil_web::browser::clock::{self, Alarm, Stopwatch};
use oraksil_web::browser::{self};
use oraksil_web::frame::preferences;
use oraksil_web::games::blocks::parts::Command::{HardDrop, Left, Right, SoftDrop};
use oraksil_web::games::blocks::parts::{Hands, Held, buttons, keyboard, well};
use oraksil_web::prelude::*;
use web_sys::KeyboardEvent;

const TRIAL: Text = Text::new("조작감을 시험하는 판", "A well to try the handling in");

fn new_run() -> Option<Run<Blocks>> {
    let variant = Variant::new(GameId::Blocks, PRACTICE.name).ok()?;
    let preferences = preferences::load(Blocks::RULEBOOK);
    Run::new(Setup { variant, seed: clock::random_seed(), preferences }, &[]).ok()
}

/// It begins anew whenever what `track_handling` reads has changed, and when its well is full.
pub fn trial(track_handling: impl Fn() + 'static) -> View {
    let (watch, run) = (Stopwatch::running(0, 1.0), create_signal(None));
    ui::effect(move || {
        track_handling();
        run.set(new_run());
    });
    let play = move |moment: f64, action: Option<Action>| {
        run.update(|run| {
            let Some(playing) = run else { return };
            playing.advance(watch.read(moment));
            if let Some(action) = action {
                let _ = playing.input(playing.now(), action);
            }
            if playing.game().is_stuck() {
                *run = new_run();
            }
        });
    };
    let alarm = Alarm::new(move || play(clock::now(), None));
    ui::effect(move || alarm.set(run.with(|run| watch.until(run.as_ref()?.deadline()?))));

    let hands = Hands::new(create_signal(Held::new()), move |moment, command, is_down| {
        play(moment, command.action(is_down));
    });
    let view = move || run.with(|run| Some(Rc::new(run.as_ref()?.game().seat_view())));
    let mut well = ui::div("well", ui::div("cells", well::picture(view)))
        .tabindex("0")
        .attr("role", "application")
        .attr("aria-label", TRIAL)
        .live_attr("data-trial", move || view().map(|view| view.well.text(view.piece)));
    let buttons = buttons::group("trial-buttons", &hands, &[Left, Right, SoftDrop, HardDrop]);
    browser::listen(&well.element(), "keydown", move |key: KeyboardEvent| {
        keyboard::press(&hands, &key, true);
    });
    (well, buttons).into()
}
