//! A friend's challenge, from the first move to the comparison.

use oraksil_room::{Attempt, Challenge};
use oraksil_rules::Measure;
use oraksil_web::browser::{self, address, message};
use oraksil_web::frame::challenge::{self, FRIEND};
use oraksil_web::frame::messages::Ending;
use oraksil_web::frame::seen;
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, status};

use crate::invitation::{self, Invitation};
use crate::pace::{self, Pace};
use crate::side::Side;
use crate::{comparison, strip};

const BESIDE_YOU: Text = Text::new("친구의 기록과 나란히 겨뤄요", "Their ghost plays beside you");
const ELSEWHERE: Text = Text::new("지금은 다른 판이에요", "This is another game");
const GO_BACK: Text = Text::new("도전하기", "Take it on");
const COMPARE: Text = Text::new("비교", "Compare");
const BOTH: Text = Text::new("두 판 보기", "See both");
const BOTH_TITLE: Text = pixel!("두 판 보기", "Both games");
const WARNING: Text = Text::new(
    "이 링크에는 두 사람의 판이 들어 있어요. 정답이 보일 수 있고, 보고 나서 하면 기록에 남지 않아요.",
    "This link holds two players' games. They may show the answer, and once you have seen them your own game sets no record.",
);
const PLAY_FIRST: Text = Text::new("먼저 해 보기", "Play it first");
const SHOW_THEM: Text = Text::new("이미 했어요, 볼게요", "I have played it: show them");

/// What the table holds.
#[derive(Clone, Copy, PartialEq)]
enum Table {
    TheGame,
    AnotherGame,
}

pub fn race(invitation: Invitation) {
    let invitation: &'static Invitation = Box::leak(Box::new(invitation));
    let (pace, table) = (Pace::new(), create_signal(Table::TheGame));
    // The player's own game, for as long as it lies finished on the table.
    let own = create_signal(None::<Side>);
    let (is_compared, has_finished) = (create_signal(false), create_signal(false));
    let waits = create_signal(false);
    pace.set_ghost(Some(invitation.sent.clone()));

    pace::on_table(move |replay| {
        if own.get_clone().is_some_and(|own| own.attempt.replay != replay) {
            is_compared.set(false);
            own.set(None);
        }
        let is_the_game = Challenge::is_same_game(&replay.setup, invitation.challenge.setup());
        let now = if is_the_game { Table::TheGame } else { Table::AnotherGame };
        // Undoing a restart brings the game back, and its address.
        if table.get() != now {
            table.set(now);
            pace.set_ghost(is_the_game.then(|| invitation.sent.clone()));
            if !is_the_game {
                invitation::leave(&replay.setup);
            }
        }
        pace.follow(replay);
    });
    message::listen(move |Ending { replay, is_practice, is_fresh }| {
        let is_on_table = table.get() == Table::TheGame && browser::find(".result").is_some();
        let attempt = Attempt { name: String::new(), is_practice, replay };
        if is_on_table && let Ok(side) = Side::new(attempt, &invitation.dictionary) {
            if is_fresh {
                status::mention(&comparison::headline(&side, &invitation.sent));
            }
            has_finished.set(true);
            waits.set(is_fresh);
            own.set(Some(side));
            is_compared.set(true);
        }
    });
    ui::effect(move || {
        if let Some(own) = own.get_clone().filter(|_| is_compared.get()) {
            untrack(|| {
                comparison::lay_over_board(
                    &own,
                    &invitation.sent,
                    waits.replace(false),
                    is_compared,
                )
            });
        }
    });

    let (table, is_finished) =
        (ui::select(move || table.get()), ui::select(move || own.with(Option::is_some)));
    let beside = ui::dynamic(move || match (table.get(), is_finished.get()) {
        (Table::AnotherGame, _) => {
            let path = challenge::path(&invitation.challenge);
            ui::link("button", move || path.clone(), GO_BACK).attr("data-action", "take-on").into()
        }
        (_, true) => {
            let compare = ui::button("button", COMPARE).attr("data-action", "compare");
            let open = move || {
                is_compared.set(true);
                browser::focus("[data-comparison]");
            };
            compare.on_click(open).into()
        }
        (_, false) => (ghost_board(&invitation.sent, pace), both_button(invitation)).into(),
    });
    let course = ui::dynamic(move || match table.get() {
        Table::TheGame => course(&invitation.sent, pace),
        Table::AnotherGame => strip::note(ELSEWHERE),
    });
    let is_done_with = move || has_finished.get() && table.get() == Table::AnotherGame;
    let words = (to_beat(&invitation.sent), course).into();
    strip::mount(words, beside, move || is_compared.get() || is_done_with());
}

fn to_beat(side: &Side) -> View {
    let result = challenge::to_beat(side.called(FRIEND), side.measure, side.summary);
    html::p().attr("data-to-beat", "").children((result, side.caveat())).into()
}

fn course(side: &Side, pace: &'static Pace) -> View {
    match side.measure {
        _ if side.ghost.borrow().after(0).is_some() => strip::latest_guess(pace),
        Measure::Millis => strip::lanes(pace),
        _ => strip::note(BESIDE_YOU),
    }
}

/// A ghost that is ahead would show the pieces that a daily has yet to deal.
fn ghost_board(side: &Side, pace: &'static Pace) -> Option<View> {
    let setup = &side.attempt.replay.setup;
    (setup.variant.game().is_puzzle() || setup.date().is_none())
        .then(|| strip::board(pace, side.measure))
}

/// For one who played in another browser, as in a messenger's, and gets an answer in this one.
fn both_button(invitation: &'static Invitation) -> Option<View> {
    let answered = invitation.answered.as_ref()?;
    let setup = invitation.challenge.setup();
    let open = move || {
        dialog::open(BOTH_TITLE, || {
            let both = move || comparison::of_others(answered, &invitation.sent);
            if !setup.variant.game().is_puzzle() {
                return both();
            }
            let is_shown = create_signal(false);
            // The game on the table is then dealt again, as one that was seen.
            dialog::on_change(move |is_open| {
                if is_shown.get() && !is_open {
                    address::reload();
                }
            });
            let show = ui::button("button", SHOW_THEM).on_click(move || {
                seen::note(setup, setup.variant.dictionary());
                is_shown.set(true);
            });
            let play = ui::button("button primary", PLAY_FIRST).on_click(dialog::close);
            let warning = (html::p().children(WARNING), play, show.attr("data-action", "watch"));
            let warning = ui::div("warning", warning).flag("hidden", move || is_shown.get());
            (warning, ui::when(move || is_shown.get(), both)).into()
        });
    };
    Some(ui::button("button", BOTH).attr("data-action", "both").on_click(open).into())
}
