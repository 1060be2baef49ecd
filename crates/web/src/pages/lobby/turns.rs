//! The slow duels in which it is this player's turn.

use oraksil_protocol::rooms::{MyTurn, MyTurns};
use oraksil_rules::GameId;
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::api::Caller;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon;

const TITLE: Text = Text::new("내 차례예요", "It is your turn");

pub fn fill() {
    let ask = || browser::spawn(ask());
    browser::listen(&browser::document(), "visibilitychange", move |_: web_sys::Event| ask());
    ask();
}

async fn ask() {
    let caller = Caller::current();
    if caller.0.is_some()
        && !browser::document().hidden()
        && let Ok(MyTurns { turns }) = caller.get("rooms").await
    {
        let chips: Vec<_> = turns.into_iter().filter_map(chip).collect();
        let strip = (!chips.is_empty())
            .then(|| View::from((html::h2().children(TITLE), html::ul().children(chips))));
        browser::mount(".my-turns", strip.into());
    }
}

fn chip(MyTurn { code, game, rival }: MyTurn) -> Option<View> {
    let title = html::b().children(Cabinet::of(GameId::from_name(&game)?).title);
    let words = ui::span("", (title, " ", html::small().children(html::bdi().children(rival))));
    let path = format!("room/#{code}");
    let link = ui::link("button primary", move || path.clone(), (icon::PLAYER, words))
        .attr("data-my-turn", code);
    Some(html::li().attr("data-cabinet", game).children(link).into())
}
