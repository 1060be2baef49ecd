//! The games that were begun and left, each with one way back into it.

use oraksil_room::Challenge;
use oraksil_rules::{Date, GameId, Setup, Variant};
use oraksil_web::browser::{self, address, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::challenge::{self, taken_up};
use oraksil_web::frame::saved::{self, Unfinished};
use oraksil_web::frame::setup_path;
use oraksil_web::online::RoundId;
use oraksil_web::prelude::*;
use oraksil_web::records::five::Five;
use oraksil_web::records::present::Present;
use oraksil_web::ui::{format, icon, settings};

const TITLE: Text = Text::new("이어서 하기", "Go on with");
const ROUND: Text = Text::new("클럽 라운드", "Club round");

pub fn fill(present: Present) {
    let looks = create_signal(());
    // The lobby may come Back out of the browser's cache, and another tab may finish a game.
    for event in ["pageshow", "storage"] {
        browser::listen(&browser::window(), event, move |_: web_sys::Event| looks.set(()));
    }
    let games = ui::select(move || {
        looks.track();
        saved::unfinished()
    });
    // With no game the place holds nothing at all, and so takes no room.
    ui::effect(move || {
        // Only its own link leads back to a game with its rival.
        let (challenges, mut games): (Vec<_>, _) =
            games.get_clone().into_iter().partition(|game| challenge_of(game).is_some());
        // The stamps may be those of another day, or of another dictionary.
        let is_todays = address::param("date").or_else(|| address::param("words")).is_none();
        let today = is_todays.then(|| present.today());
        for &game in GameId::ALL {
            let (cabinet, own) = (Cabinet::of(game), format!("[data-cabinet={}]", game.name()));
            let usual = left_last(&games, &cabinet.usual(settings::lang()));
            mark(&format!(".cabinet{own}"), usual, &mut games);
            let gentle = cabinet.gentle().and_then(|gentle| left_last(&games, &gentle));
            mark(&format!(".gentle {own}"), gentle, &mut games);
            let daily = today.and_then(|today| first_daily(&games, game, present, today));
            mark(&format!(".today {own} a"), daily, &mut games);
        }
        let games: Vec<_> = challenges.into_iter().chain(games).map(chip).collect();
        let strip = (!games.is_empty())
            .then(|| View::from((html::h2().children(TITLE), html::ul().children(games))));
        browser::mount(".unfinished", strip.into());
    });
}

fn challenge_of(game: &Unfinished) -> Option<Challenge> {
    taken_up::at(&game.replay.setup).filter(|_| game.round.is_none())
}

/// The game that an address with only the variant leads back into.
fn left_last(games: &[Unfinished], variant: &Variant) -> Option<usize> {
    let own = |at: &usize| &games[*at].replay.setup.variant;
    // A page takes up a game of the first edition before one of a later.
    (0..games.len())
        .filter(|at| games[*at].is_left_last && own(at).ranked_as() == *variant)
        .min_by_key(|at| own(at) != variant)
}

/// The game that a stamp of today's five leads back into. One that is done leads to its result.
fn first_daily(games: &[Unfinished], game: GameId, present: Present, today: Date) -> Option<usize> {
    let five = Five { ledger: &present.contents().ledger, date: today, today, words: None };
    let daily = Cabinet::of(game).variant("daily", settings::lang()).ok()?;
    let is_it = |setup: &Setup| setup.date() == Some(today) && setup.variant.ranked_as() == daily;
    games.iter().position(|own| is_it(&own.replay.setup)).filter(|_| five.result(game).is_none())
}

/// If the lobby's own link leads back into one of the games, it says so, and that game needs no
/// second button.
fn mark(link: &str, taken_up: Option<usize>, games: &mut Vec<Unfinished>) {
    let name = taken_up.map(|at| games.remove(at).replay.setup.variant.game().name());
    browser::find(link).inspect(|link| browser::set_attribute(link, "data-unfinished", name));
}

fn chip(game: Unfinished) -> View {
    let (challenge, round, setup) = (challenge_of(&game), game.round, game.replay.setup);
    let cabinet = Cabinet::of(setup.variant.game());
    let mut path = challenge.as_ref().map_or_else(|| setup_path(cabinet, &setup), challenge::path);
    let rival = challenge.map(|challenge| challenge.sent.name);
    if let Some(round) = round {
        path = path.replacen('?', &format!("?{}={round}&", RoundId::PARAM), 1);
    }
    let detail = ui::live(move || {
        let name = cabinet.variant_name(&setup.variant, settings::lang());
        match (rival.as_deref(), setup.date()) {
            _ if round.is_some() => ROUND.into(),
            (Some(""), _) => tr!("친구의 도전장", "A friend's challenge"),
            (Some(rival), _) => tr!("{rival} 님의 도전장", "Challenge from {rival}"),
            (_, Some(date)) => format!("{name} · {}", format::date(date, clock::today())),
            _ => name,
        }
    });
    let words =
        ui::span("", (html::b().children(cabinet.title), " ", html::small().children(detail)));
    let link = ui::link("button primary", move || path.clone(), (icon::PLAY, words));
    let link = link.attr("data-unfinished", cabinet.game.name());
    html::li().attr("data-cabinet", cabinet.game.name()).children(link).into()
}
