//! The lobby, which can be read and used before its program arrives.

use std::path::Path;

use anyhow::Result;
use maud::{Markup, PreEscaped, html};
use oraksil_rules::GameId;
use oraksil_web::cabinet::{Cabinet, Maker};
use oraksil_web::text::Text;
use oraksil_web::text::site as texts;

use super::{Page, both, status};
use crate::{Edition, game_folder, read_text, web};

const MENU: Text = Text::new("메뉴", "Menu");
const PLAY: &str = "M8 5v14l11-7z";

pub fn page(edition: Edition) -> Result<Page> {
    let cabinets = GameId::ALL.iter().map(|&game| cabinet(game)).collect::<Result<Vec<_>>>()?;
    let body = html! {
        (sign(edition))
        main .served[edition == Edition::Served] {
            (today())
            section .my-turns {}
            section .unfinished {}
            .advice {}
            .cabinets { @for cabinet in cabinets { (cabinet) } (together()?) }
            (gentle()?)
            @if edition == Edition::Served { (room_code()) }
            (status())
        }
    };
    Ok(Page {
        file: "index.html".into(),
        root: "./",
        styles: vec!["lobby", "calendar"],
        program: Some("lobby"),
        ..Page::in_folder("", texts::NAME, texts::TAGLINE, body)
    })
}

/// A phone has room for the records alone, and keeps the rest behind a button.
fn sign(edition: Edition) -> Markup {
    html! {
        header .sign {
            h1 { (both(texts::NAME)) }
            p .tagline { (both(texts::TAGLINE)) }
            (link("button records", "records/", both(texts::RECORDS)))
            details .menu {
                summary .button.square data-action="menu" {
                    (icon("M4 6h16M4 12h16M4 18h16"))
                    span .unseen { (both(MENU)) }
                }
            }
            .more {
                nav {
                    @if edition == Edition::Served {
                        (link("button", "boards/", both(texts::BOARDS)))
                        (link("button", "club/", both(texts::CLUB)))
                        .playing {}
                    }
                    .tools {}
                }
                .makers { @for &game in GameId::ALL { (maker(game).unwrap_or_default()) } }
                .about.fine {
                    p .offline {}
                    (link("", "about/", both(texts::ABOUT)))
                }
            }
        }
    }
}

fn icon(path: &str) -> Markup {
    html! { svg .icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

fn picture(class: &str, file: &Path) -> Result<Markup> {
    Ok(html! { span class=(class) aria-hidden="true" { (PreEscaped(read_text(file)?)) } })
}

/// It shows while the link that holds it leads back into an unfinished game.
fn go_on() -> Markup {
    html! { span .go-on { (icon(PLAY)) span { (both(texts::GO_ON)) } } }
}

fn link(class: &str, path: &str, content: Markup) -> Markup {
    html! { a class=(class) href=(path) data-path=(path) { (content) } }
}

fn maker(game: GameId) -> Option<Markup> {
    let (Maker { mode, invitation, .. }, game) = (Cabinet::of(game).maker.as_ref()?, game.name());
    let pencil = html! {
        svg .icon data-cabinet=(game) viewBox="0 0 24 24" aria-hidden="true" {
            path d="M4 20l1-5L16 4l4 4L9 19zM13 7l4 4" {}
        }
    };
    Some(link("button", &format!("{game}/?mode={mode}"), html! { (pencil) (both(*invitation)) }))
}

fn together() -> Result<Markup> {
    const BLURB: Text = Text::new(
        "친구나 컴퓨터와 다섯 게임을 겨뤄요",
        "Any of the five, against a friend or the computer",
    );
    Ok(html! {
        a .together.card href="room/" data-path="room/" data-action="together" {
            (picture("creatures", &web("lobby/together.svg"))?)
            h2 { (both(texts::TOGETHER)) }
            p { (both(BLURB)) }
        }
    })
}

fn room_code() -> Markup {
    html! {
        form .room-code action="room/" {
            label {
                span .fine { (both(texts::ROOM_CODE)) }
                input type="text" name="code" inputmode="numeric" autocomplete="off" required;
            }
            button .button { (both(texts::JOIN)) }
        }
    }
}

/// A picture for each game that has a gentle mode.
fn gentle() -> Result<Markup> {
    let door = |game: GameId| {
        let cabinet = Cabinet::of(game);
        let Some(path) = cabinet.gentle().map(|own| cabinet.path(&own)) else {
            return Ok(html! {});
        };
        anyhow::Ok(html! {
            a .button.primary href=(path) data-path=(path) data-cabinet=(game.name()) data-gentle {
                (picture("", &game_folder(game).join("lobby/gentle.svg"))?)
                span .unseen { (both(cabinet.title)) " " (both(texts::GENTLE)) }
                (go_on())
            }
        })
    };
    Ok(html! {
        section .gentle {
            h2 { (both(texts::GENTLE)) }
            @for &game in GameId::ALL { (door(game)?) }
        }
    })
}

fn today() -> Markup {
    html! {
        section .today.card {
            h2 { (both(texts::TODAY)) }
            p {}
            ul {
                @for &game in GameId::ALL {
                    li data-cabinet=(game.name()) {
                        (link("", &format!("{}/?mode=daily", game.name()), both(Cabinet::of(game).title)))
                    }
                }
            }
        }
    }
}

/// The whole cabinet is the one link to its game.
fn cabinet(game: GameId) -> Result<Markup> {
    let (name, cabinet, folder) = (game.name(), Cabinet::of(game), game_folder(game));
    let path = format!("{name}/");
    Ok(html! {
        a .cabinet.card href=(path) data-path=(path) data-cabinet=(name) {
            h2 { (both(cabinet.title)) }
            (picture("screen wide", &folder.join("lobby/wide.svg"))?)
            (picture("screen tall", &folder.join(format!("art/{name}.svg")))?)
            p .blurb { (both(cabinet.blurb)) }
            (go_on())
            p .best {}
        }
    })
}
