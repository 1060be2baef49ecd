//! Two finished games side by side, and the link that sends them back.

use std::cmp::Ordering;

use oraksil_room::{Attempt, Challenge};
use oraksil_rules::Measure;
use oraksil_web::browser::{self, address};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::challenge::{self, FRIEND, MOST_SHARED_CHARS, name};
use oraksil_web::frame::together::sketch;
use oraksil_web::prelude::*;
use oraksil_web::ui::{format, icon, share};

use crate::chart::chart;
use crate::side::Side;

const COMPARISON: Text = Text::new("두 판 비교", "Both games");
const WON: Text = pixel!("내가 이겼어요!", "You win!");
const LOST: Text = pixel!("친구가 이겼어요", "Your friend wins");
const DRAW: Text = pixel!("비겼어요", "A draw");
const NO_CONTEST: Text = pixel!("승부는 없어요", "No contest");
const OWN_LINK: Text = pixel!("내 도전장이에요", "Your own link");
const BY_TIME: Text = Text::new("결과가 같으면 더 빠른 쪽이 이겨요.", "A tie goes to the faster.");
const YOU: Text = Text::new("나", "You");
const WINNER: Text = Text::new("승리", "Winner");
const CLOSE: Text = Text::new("닫고 내 판 보기", "Close, and see your board");
const SEND_BACK: Text = Text::new("답장 보내기", "Send it back");
const WATCH: Text = Text::new("두 판 다시 보기", "Watch both");
const CHALLENGER: Text = Text::new("먼저 한 사람", "First player");

/// `None` if either knew the answer.
fn order(one: &Side, other: &Side) -> Option<Ordering> {
    let is_fair = !one.knew_the_answer() && !other.knew_the_answer();
    is_fair.then(|| Challenge::compare(one.measure, &one.summary, &other.summary))
}

fn is_own_link(own: &Side, friend: &Side) -> bool {
    own.attempt.replay == friend.attempt.replay
}

/// Tracked.
pub fn headline(own: &Side, friend: &Side) -> String {
    match order(own, friend) {
        _ if is_own_link(own, friend) => OWN_LINK.into(),
        Some(Ordering::Less) => WON.into(),
        Some(Ordering::Equal) => DRAW.into(),
        Some(Ordering::Greater) => LOST.into(),
        None => NO_CONTEST.into(),
    }
}

/// It lies there until the present scope ends, and its button sets `is_open` to false. It `waits`
/// while a game's last move is being shown.
pub fn lay_over_board(own: &Side, friend: &Side, waits: bool, is_open: Signal<bool>) {
    let sides = (own.clone(), friend.clone());
    let headline = html::h2().children(ui::live(move || headline(&sides.0, &sides.1)));
    let close =
        ui::icon_button("plain", icon::CLOSE, CLOSE).attr("data-action", "close-comparison");
    let close = close.on_click(move || {
        browser::focus(".result");
        is_open.set(false);
    });
    let watch = watch_link(own, friend);
    let head = ui::div("head", (headline, watch, close));
    let games = side_by_side([(own, YOU), (friend, FRIEND)]);
    let answer = (!is_own_link(own, friend)).then(|| send_back(own, friend));
    let card = ui::div("card", (head, games, answer));
    let Some(board) = browser::find(".board") else { return };
    let section = html::section().class("comparison").attr("aria-label", COMPARISON);
    let element = section.children(card).element();
    let _ = board.append_child(&element);
    browser::set_attribute(&board, "data-compared", Some(if waits { "late" } else { "" }));
    on_cleanup(move || {
        element.remove();
        browser::set_attribute(&board, "data-compared", None);
    });
}

/// For a reader who played neither of them here.
pub fn of_others(first: &Side, second: &Side) -> View {
    side_by_side([(first, CHALLENGER), (second, FRIEND)])
}

/// Each side with what it is called if it has no name.
fn side_by_side(sides: [(&Side, Text); 2]) -> View {
    let [(one, _), (other, _)] = sides;
    let orders = [order(one, other), order(other, one)];
    let columns = (0..2).map(|at| column(at, sides[at], orders[at] == Some(Ordering::Less)));
    let has_guesses = one.ghost.borrow().after(0).is_some();
    let is_by_time =
        orders[0].is_some_and(Ordering::is_ne) && one.summary.score == other.summary.score;
    let parts = (
        ui::div("both", columns.collect::<Vec<_>>()),
        is_by_time.then(|| View::from(html::small().children(BY_TIME))),
        (!has_guesses).then(|| chart(sides)),
    );
    // It scrolls on a small screen, which the keyboard must be able to do too.
    ui::div("side-by-side", parts).attr("data-comparison", "").tabindex("0").into()
}

fn column(number: usize, (side, unnamed): (&Side, Text), has_won: bool) -> View {
    let Side { measure, summary, .. } = *side;
    let mark = has_won.then(|| View::from((icon::CHECK, ui::span("unseen", WINNER))));
    let result =
        html::p().children((mark, challenge::to_beat(side.called(unnamed), measure, summary)));
    let time = (measure != Measure::Millis).then(|| View::from(format::minutes(summary.millis)));
    let details = html::small().children((time, side.caveat()));
    let ghost = side.ghost.borrow();
    let board = match ghost.revealed() {
        board if board.guesses.is_empty() => sketch::sketch(board),
        board => sketch::lines(board),
    };
    ui::div("one-side", (result, details, board))
        .attr("data-side", number.to_string())
        .bool_attr("data-winner", has_won)
        .into()
}

/// The way to a match's replay, which has both on the game's own board and one clock.
fn watch_link(own: &Side, friend: &Side) -> Option<View> {
    let (own_name, own, friend) = (name::own(), own.attempt.clone(), friend.attempt.clone());
    let race = move || {
        let sent = Attempt { name: name::or(own_name.get_clone(), YOU), ..Attempt::clone(&own) };
        let name = name::or(friend.name.clone(), FRIEND);
        let answered = Some(Attempt { name, ..Attempt::clone(&friend) });
        Some(Challenge { sent, answered }.race()?.link())
    };
    race()?;
    let link = ui::link("plain", move || race().unwrap_or_default(), icon::PLAY);
    Some(link.attr("aria-label", WATCH).title(WATCH).attr("data-action", "watch-both").into())
}

fn send_back(own: &Side, friend: &Side) -> View {
    let (own_name, own, friend) = (name::own(), own.clone(), friend.clone());
    let (sent, answered) = (own.attempt.clone(), friend.attempt.clone());
    let link = ui::select(move || {
        let sent = Attempt { name: own_name.get_clone(), ..Attempt::clone(&sent) };
        let mut challenge = Challenge { sent, answered: Some(Attempt::clone(&answered)) };
        // The friend's own game is in their records too.
        if challenge::path(&challenge).len() > MOST_SHARED_CHARS {
            challenge.answered = None;
        }
        address::absolute(&challenge::path(&challenge))
    });
    let send = move || {
        let setup = &own.attempt.replay.setup;
        let heading = challenge::heading(Cabinet::of(setup.variant.game()), setup);
        // It is read by the friend, so "you" and "I" are the sender's.
        let line = |name, unnamed, side: &Side| {
            let result = format::result(side.measure, side.summary.score);
            let caveat = side.unfairness().map(|own| format!(" ({})", own.get()));
            format!("{}: {result}{}", name::or(name, unnamed), caveat.unwrap_or_default())
        };
        let lines = [
            line(own_name.get_clone(), Text::new("제 기록", "Mine"), &own),
            line(friend.attempt.name.clone(), Text::new("보내 준 기록", "Yours"), &friend),
            match order(&own, &friend) {
                Some(Ordering::Less) => tr!("제가 이겼어요!", "I won!"),
                Some(Ordering::Equal) => tr!("비겼어요!", "We drew!"),
                Some(Ordering::Greater) => tr!("제가 졌어요!", "You won!"),
                None => tr!("두 판을 비교해 보세요.", "See both games."),
            },
        ];
        share::share(format!("{heading}\n{}\n{}", lines.join("\n"), link.get_clone()));
    };
    let face = ui::labelled(icon::SHARE, SEND_BACK);
    let button =
        challenge::send_button("button primary", face, move || link.get_clone(), send.clone());
    ui::div("send-back", (name::field(send), button.attr("data-action", "send-back"))).into()
}
