//! What versus lays over a well, one's own or a rival's: the meter, the rounds taken, what a piece
//! has sent, and a knock-out.

mod news;
mod shots;

use oraksil_rules::blocks::Blocks;
use oraksil_rules::blocks::versus::{Bout, Handicap, VersusView};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;

pub use news::react;

const KNOCK_OUT: Text = pixel!("K.O.", "K.O.");
const ROUND_TAKEN: Text = pixel!("승리!", "Winner!");
const ROUND: Text = pixel!("라운드", "Round");

/// A well as the overlay follows it: its part in the match, and how many pieces it has locked.
pub type Shown = ReadSignal<(VersusView, u32)>;

pub fn own(table: Table<Blocks>) -> View {
    fetch_style();
    let shown = ui::select(move || {
        let view = table.view();
        (view.versus.unwrap_or_default(), view.stats.pieces)
    });
    let is_counting = ui::select(move || table.view().countdown.is_some() && !table.is_covered());
    let round = ui::when(
        move || is_counting.get(),
        move || {
            let round = ui::live(move || format!("{} {}", ROUND.get(), shown.get().0.round));
            ui::span("round-name", round).into()
        },
    );
    (overlay(shown, None, View::new()), round).into()
}

/// A room has it already. The game's own page needs it only to show a replay of versus.
fn fetch_style() {
    let url = browser::asset_url("blocks-room.css")
        .filter(|_| browser::root().get_attribute("data-program").as_deref() == Some("blocks"));
    if let Some((url, last)) = url.zip(browser::find("head > :last-child")) {
        let _ = last
            .after_with_node_1(&html::link().attr("rel", "stylesheet").attr("href", url).element());
    }
}

/// `place` is a rival's among the seats of the match, and `who` its name.
pub fn overlay(shown: Shown, place: Option<usize>, who: View) -> View {
    shots::follow(shown, place);
    let scoreline = ui::div("scoreline", (ui::span("who", who), handicap(shown), stars(shown)));
    (meter(shown), scoreline, sent(shown), banner(shown)).into()
}

fn meter(shown: Shown) -> View {
    let rows = ui::select(move || shown.with(|(view, _)| [view.ripe, view.unripe]));
    let bar = |at: usize, mark| {
        let mut bar = html::i().live_attr(mark, move || Some(rows.get()[at].to_string()));
        let style = bar.element().style();
        ui::effect(move || _ = style.set_property("--rows", &rows.get()[at].to_string()));
        bar
    };
    ui::div("meter", (bar(0, "data-ripe"), bar(1, "data-unripe"))).into()
}

fn handicap(shown: Shown) -> View {
    let share = ui::live(move || match shown.get().0.handicap {
        Handicap::None => String::new(),
        handicap => format!("{}%", 100 / handicap.one_in()),
    });
    html::small().children(share).into()
}

fn stars(shown: Shown) -> View {
    let taken = ui::select(move || shown.get().0.rounds_taken);
    let star = |at| View::from(html::i().flag("data-taken", move || at < taken.get()));
    let stars: Vec<_> = (0..shown.get_untracked().0.first_to).map(star).collect();
    ui::span("stars", stars).live_attr("data-rounds", move || Some(taken.get().to_string())).into()
}

/// It stays through the pieces that follow, until its own fade is over.
fn sent(shown: Shown) -> View {
    let last = ui::select(move || shown.with(|(view, pieces)| (view.exchange.sent, *pieces)));
    let (rows, first) = (create_signal(0), last.get_untracked());
    ui::effect(move || {
        if last.get().0 > 0 && last.get() != first {
            rows.set(last.get().0);
        }
    });
    ui::dynamic(move || {
        (rows.get() > 0).then(|| View::from(ui::span("sent", format!("+{}", rows.get())))).into()
    })
}

/// The round whose end shows on the well.
fn ended(view: &VersusView) -> Option<Bout> {
    view.just_over.or(Some(view.bout)).filter(|bout| bout.is_out || bout.is_taken)
}

fn banner(shown: Shown) -> View {
    let ending = ui::select(move || ended(&shown.get().0).map(|bout| (bout.is_taken, bout.fault)));
    ui::dynamic(move || {
        let Some((is_taken, fault)) = ending.get() else { return View::new() };
        let title = html::b().children(if is_taken { ROUND_TAKEN } else { KNOCK_OUT });
        let cause = fault.map(|fault| View::from(ui::span("", news::cause(fault))));
        let outcome = if is_taken { "taken" } else { "out" };
        ui::div("banner", (title, cause)).attr("data-round", outcome).into()
    })
}
