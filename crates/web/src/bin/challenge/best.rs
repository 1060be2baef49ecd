//! A race against the ghost of one's own best. Each game is dealt anew, so it can set a record.

use oraksil_room::Attempt;
use oraksil_rules::{Measure, Replay};
use oraksil_web::browser::{self, address, message};
use oraksil_web::frame::challenge::{self, VS};
use oraksil_web::frame::messages::Ending;
use oraksil_web::prelude::*;
use oraksil_web::ui::{format, icon};

use crate::pace::{self, Pace};
use crate::side::Side;
use crate::{own_games, strip};

const OWN_GHOST: Text = Text::new("내 고스트", "Your ghost");
const NONE_YET: Text = Text::new(
    "기록을 하나 세우면 다음 판부터 같이 달려요",
    "Set a time, and it races you from the next game",
);
const DISMISS: Text = Text::new("고스트 끄기", "Turn the ghost off");

/// A race against the clock has no dictionary.
fn side(replay: Replay) -> Option<Side> {
    Side::new(Attempt { name: String::new(), is_practice: false, replay }, &[]).ok()
}

pub fn race() {
    let (pace, is_on) = (Pace::new(), create_signal(true));
    // `None` until the records are read.
    let best = create_signal(None::<Option<Side>>);
    let (ended, is_asked) = (create_signal(None::<Side>), create_signal(false));
    let score = |side: &Side| side.summary.score.filter(|_| side.summary.counts);
    ui::effect(move || {
        let ghost = best.get_clone().flatten().filter(|_| is_on.get());
        untrack(|| pace.set_ghost(ghost));
    });
    let turn_off = move || {
        address::set_param(VS, None);
        is_on.set(false);
    };

    pace::on_table(move |replay| {
        let variant = replay.setup.variant.clone();
        if !challenge::has_own_ghost(&variant) {
            return turn_off();
        }
        if !is_asked.replace(true) {
            browser::spawn(async move {
                best.set(Some(own_games::best(&variant).await.and_then(side)))
            });
        }
        // A new best takes the ghost's place once the next game is dealt.
        if let Some(last) = ended.get_clone().filter(|last| last.attempt.replay != replay) {
            ended.set(None);
            let to_beat = best.get_clone().flatten().as_ref().and_then(score);
            if score(&last).is_some_and(|own| to_beat.is_none_or(|best| own < best)) {
                best.set(Some(Some(last)));
            }
        }
        pace.follow(replay);
    });
    message::listen(move |Ending { replay, .. }| ended.set(side(replay)));

    let words = ui::dynamic(move || match best.get_clone() {
        Some(Some(best)) => {
            let to_beat = challenge::to_beat(|| OWN_GHOST.into(), best.measure, best.summary);
            let margin = ended.get_clone().and_then(|own| margin(&own, &best));
            let course = margin.map_or_else(|| strip::lanes(pace), strip::note);
            (html::p().attr("data-to-beat", "").children(to_beat), course).into()
        }
        Some(None) => (html::b().children(OWN_GHOST), strip::note(NONE_YET)).into(),
        None => html::b().children(OWN_GHOST).into(),
    });
    let dismiss = ui::icon_button("plain", icon::CLOSE, DISMISS).attr("data-action", "no-ghost");
    strip::mount(
        words,
        (strip::board(pace, Measure::Millis), dismiss.on_click(turn_off)).into(),
        move || !is_on.get(),
    );
}

/// Tracked.
fn margin(own: &Side, ghost: &Side) -> Option<String> {
    let (own, ghost) = (own.summary.score?, ghost.summary.score?);
    let gap = format::score(Measure::Millis, own.abs_diff(ghost));
    (own != ghost).then(|| match own < ghost {
        true => tr!("고스트보다 {gap} 빨랐어요!", "You were {gap} faster!"),
        false => tr!("고스트보다 {gap} 늦었어요", "You were {gap} slower"),
    })
}
