//! The games' own styles, on a page that may show any game.

use oraksil_rules::GameId;

use crate::browser;
use crate::prelude::*;

/// Has the page wear one game's style, or none. The games' styles do not go together.
pub fn dress(game: Option<GameId>) {
    browser::set_attribute(&browser::root(), "data-cabinet", game.map(GameId::name));
    for &own in GameId::ALL {
        let is_worn = game == Some(own);
        let sheet = if is_worn { fetch(own) } else { style(own) };
        sheet.inspect(|sheet| {
            browser::set_attribute(sheet, "media", (!is_worn).then_some("not all"))
        });
    }
}

fn style(game: GameId) -> Option<web_sys::HtmlElement> {
    browser::find(&format!("link[data-style={}]", game.name()))
}

pub fn fetch(game: GameId) -> Option<web_sys::HtmlElement> {
    style(game).or_else(|| {
        let url = browser::asset_url(&format!("{}.css", game.name()))?;
        let mut link =
            html::link().attr("media", "not all").attr("rel", "stylesheet").attr("href", url);
        let element = link.element();
        browser::set_attribute(&element, "data-style", Some(game.name()));
        // After the base style, which it holds again, and before the room's own.
        browser::find("link[rel=stylesheet]")?.after_with_node_1(&element).ok()?;
        Some(element)
    })
}
