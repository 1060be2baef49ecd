//! The lobby, which can be read and used before its program arrives.

use anyhow::Result;
use maud::{Markup, PreEscaped, html};
use oraksil_rules::GameId;
use oraksil_web::cabinet::{Cabinet, Maker};
use oraksil_web::text::Text;
use oraksil_web::text::site as texts;

use super::{Page, both, status};
use crate::{Edition, game_folder, read_text};

pub fn page(edition: Edition) -> Result<Page> {
    let cabinets = GameId::ALL.iter().map(|&game| cabinet(game)).collect::<Result<Vec<_>>>()?;
    let body = html! {
        header .sign {
            h1 { (both(texts::NAME)) }
            p { (both(texts::TAGLINE)) }
            .tools {}
            nav {
                (link("button", "records/", both(texts::RECORDS)))
                @if edition == Edition::Served {
                    (link("button", "boards/", both(texts::BOARDS)))
                    (link("button", "club/", both(texts::CLUB)))
                    .playing {}
                }
            }
        }
        main {
            (today())
            section .my-turns {}
            section .unfinished {}
            .advice {}
            (together(edition))
            .cabinets { @for cabinet in cabinets { (cabinet) } }
            .makers { @for &game in GameId::ALL { (maker(game).unwrap_or_default()) } }
            (status())
        }
        footer .fine {
            p .offline {}
            (link("", "about/", both(texts::ABOUT)))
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

fn together(edition: Edition) -> Markup {
    html! {
        section .together.card {
            h2 { (both(texts::TOGETHER)) }
            p { (both(Text::new("친구나 컴퓨터와 다섯 게임을 겨뤄요", "Any of the five, against a friend or the computer"))) }
            a .button.primary href="room/" data-path="room/" data-action="together" {
                span .narrow { (both(texts::TOGETHER)) }
                span .wide { (both(Text::new("방 만들기", "Make a room"))) }
            }
            @if edition == Edition::Served {
                form action="room/" {
                    label { span .fine { (both(texts::ROOM_CODE)) } input type="text" name="code" inputmode="numeric" autocomplete="off" required; }
                    button .button { (both(texts::JOIN)) }
                }
            }
        }
    }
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

fn cabinet(game: GameId) -> Result<Markup> {
    let (name, cabinet) = (game.name(), Cabinet::of(game));
    let picture = read_text(&game_folder(game).join(format!("art/{name}.svg")))?;
    let path = format!("{name}/");
    let named = |action| html! { span .unseen { (both(cabinet.title)) " " } (both(action)) };
    Ok(html! {
        section .cabinet.card data-cabinet=(name) {
            h2 { (both(cabinet.title)) }
            a .screen href=(path) data-path=(path) tabindex="-1" aria-hidden="true" { (PreEscaped(picture)) }
            p { (both(cabinet.blurb)) }
            .buttons {
                (link("button primary", &path, named(texts::START)))
                (link("button classic", &format!("{path}?mode=classic"), named(texts::CLASSIC)))
            }
            p .best {}
        }
    })
}
