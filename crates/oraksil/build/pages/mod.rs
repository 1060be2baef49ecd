//! The HTML of every page.

mod about;
mod document;
mod game;
mod lobby;
mod online;
mod records;
mod review;
mod room;

use anyhow::Result;
use maud::{Markup, html};
use oraksil_rules::GameId;
use oraksil_web::text::site as texts;
use oraksil_web::text::{Lang, Text};

use crate::Edition;
use crate::site::Site;
use document::Page;
pub use document::policy;

pub fn add(site: &mut Site, edition: Edition) -> Result<()> {
    let mut pages = vec![lobby::page(edition)?, records::page(), review::page(), about::page()?];
    pages.extend([room::room(), room::replay()]);
    for &game in GameId::ALL {
        pages.push(game::page(game)?);
    }
    if edition == Edition::Served {
        pages.extend([online::club(), online::boards(), room::lesson()]);
    }
    for page in pages {
        site.add(&page.file, page.render(site)?.into_bytes());
    }
    Ok(())
}

/// It is shown at any depth, so the server fills in the way to the root.
pub fn not_found(site: &Site) -> Result<String> {
    const TITLE: Text = Text::new("404", "404");
    const MESSAGE: Text =
        Text::new("이 주소에는 아무것도 없어요.", "There is nothing at this address.");
    const ROOT: &str = "{root}";
    let body = html! {
        main .article { .notice.card {
            h1 { (both(TITLE)) }
            p { (both(MESSAGE)) }
            a .button.primary href=(ROOT) { (both(texts::LOBBY)) }
        } }
    };
    Page { root: ROOT, ..Page::in_folder("", TITLE, MESSAGE, body) }.render(site)
}

/// For where the reader's language is not known, as in a messenger's preview.
pub fn bilingual(text: Text) -> String {
    Lang::ALL.map(|lang| text.of(lang)).join(" · ")
}

/// A text in both languages, of which the style shows one.
fn both(text: Text) -> Markup {
    html! { @for lang in Lang::ALL { span data-in=(lang.code()) { (text.of(lang)) } } }
}

/// For a program to fill.
fn empty_body(title: Text) -> Markup {
    body(title, Markup::default(), Markup::default())
}

fn body(title: Text, tools: Markup, content: Markup) -> Markup {
    html! { (marquee_with(title, tools)) main { .content { (content) } (status()) } }
}

/// The bar at the top of a page in a folder. Its program fills in the tools.
fn marquee(title: Text) -> Markup {
    marquee_with(title, Markup::default())
}

fn marquee_with(title: Text, tools: Markup) -> Markup {
    html! {
        header .marquee {
            a .plain href="../" data-path="" {
                svg .icon viewBox="0 0 24 24" aria-hidden="true" { path d="M15 5l-7 7 7 7" {} }
                span .unseen { (both(texts::LOBBY)) }
            }
            h1 { (both(title)) }
            .tools { (tools) }
        }
    }
}

/// Where `ui::status` writes.
fn status() -> Markup {
    html! { p .unseen.aside-status aria-live="polite" {} p .status role="status" {} p .unsaved role="alert" {} }
}
