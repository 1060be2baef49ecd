//! The strip between the marquee and the board: the result to beat, and its ghost.

use oraksil_protocol::rooms::Sketch;
use oraksil_room::Glimpse;
use oraksil_rules::Measure;
use oraksil_web::browser;
use oraksil_web::frame::together::sketch;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};

use crate::pace::Pace;

const RIVAL: Text = Text::new("겨루는 상대", "Your rival");
const GHOST: Text = Text::new("고스트", "Ghost");
const YOU: Text = Text::new("나", "You");
const TRY_FOR_TRY: Text =
    Text::new("한 번 낼 때마다 친구 것도 열려요", "Each try shows one of theirs");

/// Puts it above `main`'s content, before the board is there to be pushed aside.
pub fn mount(words: View, beside: View, is_hidden: impl Fn() -> bool + 'static) {
    let parts = (icon::GHOST, ui::div("about", words), beside);
    let strip = html::section().class("ghost-strip").attr("aria-label", RIVAL).children(parts);
    let mut strip = strip.attr("data-ghost", "").flag("hidden", is_hidden);
    let _ = browser::main().prepend_with_node_1(&strip.element());
    browser::set_attribute(&browser::main(), "data-has-rival", Some(""));
}

pub fn note(words: impl Into<View>) -> View {
    html::small().children(words).into()
}

/// The ghost's board in small. In a race against the clock its count is left to the [`lanes`].
pub fn board(pace: &'static Pace, measure: Measure) -> View {
    let drawn = ui::select(move || {
        let sketch = pace.ghost.get_clone()?.sketch;
        Some(Sketch { count: sketch.count.filter(|_| measure != Measure::Millis), ..sketch })
    });
    ui::dynamic(move || drawn.get_clone().as_ref().map(sketch::sketch).into())
}

/// The marks of the ghost's latest guess, large enough to read on a phone.
pub fn latest_guess(pace: &'static Pace) -> View {
    let ghost = ui::select(|| pace.ghost.get_clone());
    ui::dynamic(move || match ghost.get_clone().filter(|ghost| ghost.guesses > 0) {
        Some(Glimpse { sketch, guesses, .. }) => {
            let count = tr!("{guesses}차 시도", "Try {guesses}");
            ui::span("latest", (note(count), sketch::row(&sketch, guesses - 1))).into()
        }
        None => note(TRY_FOR_TRY),
    })
}

/// A bar each for the ghost and the player, towards one goal.
pub fn lanes(pace: &'static Pace) -> View {
    (lane("ghost", icon::GHOST, GHOST, pace.ghost), lane("own", icon::PLAYER, YOU, pace.own)).into()
}

fn lane(whose: &'static str, icon: Icon, name: Text, game: Signal<Option<Glimpse>>) -> View {
    let headway =
        ui::select(move || game.with(|own| own.as_ref().map_or((0, 0), |own| own.headway)));
    let mut bar = ui::span("bar", ());
    let element = bar.element();
    ui::effect(move || {
        let (done, all) = headway.get();
        let _ = element.style().set_property("--done", &format!("{}%", done * 100 / all.max(1)));
    });
    let count = ui::live(move || format!("{}/{}", headway.get().0, headway.get().1));
    let parts = (icon, ui::span("unseen", name), bar, ui::span("count-of", count));
    ui::div("lane", parts).attr("data-lane", whose).into()
}
