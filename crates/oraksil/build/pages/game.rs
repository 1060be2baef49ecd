//! A game's page, which holds its empty board and so looks ready before its program arrives.

use anyhow::Result;
use maud::{PreEscaped, html};
use oraksil_rules::{GameId, Variant};
use oraksil_web::cabinet::Cabinet;

use super::{Page, body, review};
use crate::{game_folder, read_text, script};

const CHALLENGE: &[&str] = &["challenge.js", "challenge.wasm", "challenge.css"];

pub fn page(game: GameId) -> Result<Page> {
    let (name, cabinet) = (game.name(), Cabinet::of(game));
    // The real board writes these files, through a test that also holds them true. A new game has
    // none until that has run.
    let empty = |part: &str| {
        let file = game_folder(game).join(format!("empty/{part}.html"));
        let markup = file.exists().then(|| read_text(&file)).transpose()?;
        anyhow::Ok(PreEscaped(markup.unwrap_or_default().replace("\n<", "<")))
    };
    let body = html! {
        (body(cabinet.title, empty("tools")?, empty("board")?))
        script { (PreEscaped(script("early.js")?)) }
    };
    Ok(Page {
        styles: vec![name],
        program: Some(name),
        assets: [&["recorder.js", "recorder.wasm"], CHALLENGE, review::HINTS, review::COACH]
            .concat(),
        has_dictionaries: Variant::usual(game).dictionary().is_some(),
        game: Some(game),
        ..Page::in_folder(name, cabinet.title, cabinet.blurb, body)
    })
}
