//! The games that were begun and left, each with the way back into it.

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
        let games: Vec<_> = games.get_clone().into_iter().map(chip).collect();
        let strip = (!games.is_empty())
            .then(|| View::from((html::h2().children(TITLE), html::ul().children(games))));
        browser::mount(".unfinished", strip.into());
    });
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
