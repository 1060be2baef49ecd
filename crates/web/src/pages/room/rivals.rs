//! The other seats in small, live.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{MatchKind, SeatId};
use oraksil_web::browser;
use oraksil_web::frame::room::{Room, words};
use oraksil_web::frame::together::{creature, sketch};
use oraksil_web::prelude::*;
use oraksil_web::ui::{sound, status};

use web_sys::HtmlElement;

use crate::seat_list;

const RIVALS: Text = Text::new("다른 사람들", "The others");
/// As the style lays them out: in a row above the board, or in a column beside it.
const IS_WIDE: &str = "(min-aspect-ratio: 5/4) and (min-width: 56rem)";

/// The leaders, and then those just ahead of `you` and just behind.
fn nearest(order: &[SeatId], you: SeatId, most: usize) -> Vec<SeatId> {
    let Some(own) = order.iter().position(|&seat| seat == you) else { return order.to_vec() };
    let others: Vec<_> = order.iter().copied().filter(|&seat| seat != you).collect();
    let (leaders, rest) = others.split_at(others.len().min(most / 2));
    let wanted = most - leaders.len();
    let from =
        own.saturating_sub(leaders.len() + wanted / 2).min(rest.len().saturating_sub(wanted));
    leaders.iter().chain(rest[from..].iter().take(wanted)).copied().collect()
}

pub fn rivals(room: Room) -> View {
    let shown = move || {
        let (most, you) = (if browser::matches_media(IS_WIDE) { 8 } else { 4 }, room.you.get());
        let seats = room.of_match(|playing| {
            let seats = playing.seats.iter().map(|who| who.seat);
            Some(match playing.plan.kind {
                MatchKind::Turns => seats.collect(),
                // The game's own program draws those.
                MatchKind::Versus => Vec::new(),
                // A few keep their places, which is easier to follow than a changing order.
                _ if playing.seats.len() <= most + 1 => seats.filter(|&seat| seat != you).collect(),
                _ => nearest(&playing.course.order, you, most),
            })
        });
        seats.unwrap_or_default()
    };
    let mut cards = html::section().class("rivals").attr("aria-label", RIVALS);
    seat_list::fill(cards.element(), Box::new(shown), Box::new(move |seat| rival(room, seat)));
    cards.into()
}

fn rival(room: Room, seat: SeatId) -> Option<HtmlElement> {
    let who = room.entrant(seat)?;
    let (kind, is_own) = (room.kind().unwrap_or_default(), seat == room.you.get());
    let drawn = ui::select(move || room.progress(seat).map(|own| own.sketch).unwrap_or_default());
    let picture = ui::dynamic(move || {
        drawn.with(if kind == MatchKind::Duel { sketch::lines } else { sketch::sketch })
    });
    let outcome =
        ui::select(move || room.progress(seat).map_or(Outcome::Unfinished, |own| own.outcome));
    let rank = ui::live(move || {
        let at = room.of_match(|playing| {
            playing
                .course
                .order
                .iter()
                .position(|&own| own == seat)
                .filter(|_| playing.seats.len() > 2)
        });
        at.filter(|_| kind == MatchKind::Race).map(|at| (at + 1).to_string()).unwrap_or_default()
    });
    // What this player has set for that one to find.
    let secret = ui::live(move || {
        let secret = room.of_match(|playing| playing.own.as_ref()?.secret.clone());
        secret
            .map(|secret| tr!("내가 낸 정답 {secret}", "Your secret: {secret}"))
            .unwrap_or_default()
    });
    let (named, mut before) = (who.clone(), outcome.get());
    ui::effect(move || {
        if std::mem::replace(&mut before, outcome.get()) != outcome.get() && kind == MatchKind::Race
        {
            let name = untrack(|| creature::name(&named));
            sound::play(sound::CLICK);
            status::mention(&untrack(|| tr!("{name} 님이 끝냈어요.", "{name} has finished.")));
        }
    });
    let name = ui::span("who", (creature::badge(&who), html::small().children(secret)));
    let absence = ui::live(move || match room.member(seat) {
        None => words::LEFT.into(),
        // In a duel with no clock it is usual to be away.
        Some(member) if member.away && room.plan().turn != Some(0) => words::RECONNECTING.into(),
        Some(_) => String::new(),
    });
    let mut card =
        ui::div("rival", (ui::span("rank", rank), picture, name, ui::span("absence", absence)))
            .attr(if is_own { "data-own" } else { "data-rival" }, seat.to_string())
            .live_attr("data-outcome", move || {
                serde_json::to_value(outcome.get()).ok()?.as_str().map(String::from)
            })
            .flag("data-turn", move || room.whose_turn() == Some(seat))
            .flag("data-away", move || room.member(seat).is_none_or(|member| member.away));
    Some(card.element())
}
