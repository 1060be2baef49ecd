//! The games that were begun and left, each with one way back into it.

use oraksil_rules::{GameId, Variant};
use oraksil_web::browser::{self, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::saved::{self, Unfinished};
use oraksil_web::frame::setup_path;
use oraksil_web::online::RoundId;
use oraksil_web::prelude::*;
use oraksil_web::ui::{format, icon, settings};

const TITLE: Text = Text::new("이어서 하기", "Go on with");
const ROUND: Text = Text::new("클럽 라운드", "Club round");

pub fn fill() {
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
        let mut games = games.get_clone();
        for &game in GameId::ALL {
            let (cabinet, own) = (Cabinet::of(game), format!("[data-cabinet={}]", game.name()));
            mark(&format!(".cabinet{own}"), &cabinet.usual(settings::lang()), &mut games);
            if let Some(gentle) = cabinet.gentle() {
                mark(&format!(".gentle {own}"), &gentle, &mut games);
            }
        }
        let games: Vec<_> = games.into_iter().map(chip).collect();
        let strip = (!games.is_empty())
            .then(|| View::from((html::h2().children(TITLE), html::ul().children(games))));
        browser::mount(".unfinished", strip.into());
    });
}

/// If the lobby's own link to a variant leads back into one of the games, it says so, and that game
/// needs no second button.
fn mark(link: &str, variant: &Variant, games: &mut Vec<Unfinished>) {
    let own = |at: &usize| &games[*at].replay.setup.variant;
    // A page takes up a game of the first edition before one of a later.
    let taken_up = (0..games.len())
        .filter(|at| games[*at].is_left_last && own(at).ranked_as() == *variant)
        .min_by_key(|at| own(at) != variant);
    let name = taken_up.map(|at| games.remove(at)).map(|_| variant.game().name());
    browser::find(link).inspect(|link| browser::set_attribute(link, "data-unfinished", name));
}

fn chip(Unfinished { replay, round, .. }: Unfinished) -> View {
    let setup = replay.setup;
    let cabinet = Cabinet::of(setup.variant.game());
    let mut path = setup_path(cabinet, &setup);
    if let Some(round) = round {
        path = path.replacen('?', &format!("?{}={round}&", RoundId::PARAM), 1);
    }
    let detail = ui::live(move || {
        let name = cabinet.variant_name(&setup.variant, settings::lang());
        match (round, setup.date()) {
            (Some(_), _) => ROUND.into(),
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
