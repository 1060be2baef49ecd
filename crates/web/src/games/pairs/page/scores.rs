//! What stands above the cards: the clock and the counts, or the two players.

use oraksil_rules::Millis;
use oraksil_rules::pairs::{PENALTY, Pairs, SeatView, Versus};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::{speech, status};

pub const TURNS: Text = Text::new("뒤집기", "Turns");
pub const FOUND: Text = Text::new("짝", "Pairs");
pub const WRONG: Text = Text::new("틀림", "Wrong");
const KNOWN: Text = Text::new("맞힘", "Known");
const TIME: Text = Text::new("시간", "Time");
const TIME_LEFT: Text = Text::new("남은 시간", "Time left");
const STAGE: Text = Text::new("단계", "Stage");
const ROUND: Text = Text::new("라운드", "Round");
const HURRY: Text = Text::new("10초 남았어요.", "10 seconds left.");
pub const PLAYERS: [Text; 2] = [Text::new("분홍", "Pink"), Text::new("파랑", "Blue")];

/// The finest step of the clock.
pub const TENTH: Millis = 100;
const LITTLE_TIME: Millis = 10_000;

pub fn scores(table: Table<Pairs>) -> View {
    let view = untrack(|| table.view());
    let figures = match view.versus {
        Some(_) => players(table),
        None if table.variant().mode().is_gentle() => super::gentle::stars(table),
        None => figures(table, &view),
    };
    let words = html::p().class("prompt").children(ui::live(move || prompt(&table.view())));
    let is_match = view.wrong.is_some() && view.question.is_none();
    let fuse = view.clock.limit().map(|_| fuse(table));
    let extras = (view.wrong.map(|_| penalty(table)), is_match.then(|| listen(table)));
    ui::div("scores", (figures, fuse, words, extras)).into()
}

/// It rises from the clock at each wrong answer.
fn penalty(table: Table<Pairs>) -> View {
    let wrong = ui::select(move || table.view().wrong);
    let first = wrong.get_untracked();
    let added = || ui::span("penalty", format!("+{}", PENALTY / 1000)).attr("aria-hidden", "true");
    ui::dynamic(move || (wrong.get() > first).then(|| View::from(added())).into())
}

/// For the card that is chosen.
fn listen(table: Table<Pairs>) -> View {
    speech::button("button square", move || {
        let view = table.view();
        let chosen = view.cards.iter().flatten().find(|card| card.is_chosen && !table.is_covered());
        chosen.and_then(|card| card.text.clone()).unwrap_or_default()
    })
}

pub fn prompt(view: &SeatView) -> String {
    match view.versus {
        _ if view.phase.is_over() => String::new(),
        Some(Versus { player, .. }) => {
            let player = PLAYERS[player].get();
            tr!("{player} 차례예요", "{player} to play")
        }
        None if view.is_previewing => tr!("잘 봐 두세요", "Take a good look"),
        None if view.found() == view.pairs() => tr!("다 찾았어요!", "All found!"),
        None if view.question.is_some() => tr!("알맞은 짝을 고르세요", "Pick its partner"),
        None => tr!("짝을 찾으세요", "Find the pairs"),
    }
}

pub fn found(view: &SeatView) -> String {
    format!("{}/{}", view.found(), view.pairs())
}

fn figures(table: Table<Pairs>, view: &SeatView) -> View {
    let name = if view.clock.limit().is_some() { TIME_LEFT } else { TIME };
    let clock = ui::figure(name, Some("data-timer"), move || {
        let (clock, now) = (table.view().clock, table.now());
        // Rounded up, so that it reads zero only when time is up.
        let left = clock.left(now).map(|left| left.next_multiple_of(TENTH));
        tenths(left.unwrap_or_else(|| clock.read(now)))
    });
    let round = move || table.view().round;
    let middle = match view.rounds {
        None => ui::figure(STAGE, Some("data-round"), move || round().to_string()),
        Some(1) if view.wrong.is_some() => ui::figure(WRONG, Some("data-wrong"), move || {
            table.view().wrong.unwrap_or(0).to_string()
        }),
        Some(1) => ui::figure(TURNS, None, move || table.view().turns.to_string()),
        Some(all) => ui::figure(ROUND, Some("data-round"), move || format!("{}/{all}", round())),
    };
    let name = if view.question.is_some() { KNOWN } else { FOUND };
    ui::figures((clock, middle, ui::figure(name, None, move || found(&table.view()))))
}

/// `07.4`, and from 100 seconds on `1:47`.
fn tenths(millis: Millis) -> String {
    match millis / 1000 {
        seconds @ ..100 => format!("{seconds:02}.{}", millis / TENTH % 10),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn players(table: Table<Pairs>) -> View {
    let versus = ui::select(move || table.view().versus.unwrap_or_default());
    let player = |player: usize| {
        let found = ui::live(move || versus.get().found[player].to_string());
        let (name, found) = (html::dt().children(PLAYERS[player]), html::dd().children(found));
        let stands_out = move || match table.stage().is_over() {
            true => versus.get().leader() != Some(1 - player),
            false => versus.get().player == player,
        };
        ui::div("player", (name, found))
            .attr("data-player", player.to_string())
            .flag("data-turn", stands_out)
    };
    ui::figures((player(0), player(1)))
}

/// A bar that shortens with a stage's time.
fn fuse(table: Table<Pairs>) -> View {
    let left = ui::select(move || table.view().clock.left(table.now()).unwrap_or(0));
    let is_short = ui::select(move || left.get() <= LITTLE_TIME);
    let mut bar = html::i().flag("data-short", move || is_short.get());
    let style = bar.element().style();
    ui::effect(move || {
        let thousandths = left.get() * 1000 / table.view().clock.limit().unwrap_or(1);
        let _ = style.set_property("--left", &thousandths.to_string());
    });
    ui::effect(move || {
        if is_short.get() && table.is_live() {
            untrack(|| status::announce(HURRY.get()));
        }
    });
    ui::div("fuse", bar).into()
}
