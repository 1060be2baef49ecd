//! What surrounds every page's body: the head, the loader, and the notices that need no program.

use anyhow::Result;
use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use oraksil_rules::GameId;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::text::site as texts;
use oraksil_web::text::{Lang, Text};
use sha2::{Digest, Sha256};

use super::{bilingual, both};
use crate::script;
use crate::site::Site;

const NO_SCRIPT: Text = Text::new(
    "게임을 하려면 JavaScript가 필요해요. 브라우저 설정에서 켜 주세요.",
    "The games need JavaScript. Turn it on in the browser's settings.",
);
const NO_WASM: Text = Text::new(
    "이 브라우저에서는 WebAssembly를 쓸 수 없어서 게임을 열지 못했어요. 브라우저를 업데이트하거나 다른 브라우저로 열어 주세요.",
    "The games need WebAssembly, which this browser cannot run. Update it, or open this page in another.",
);
const FAULT: Text = Text::new(
    "페이지를 다 받지 못했거나 문제가 생겼어요. 다시 불러오면 하던 곳부터 이어져요.",
    "The page did not load whole, or something went wrong. Load it again to go on where you were.",
);

/// What a game's page calls its second program, `GAME-later`.
const LATER: &str = "later";

pub struct Page {
    pub file: String,
    /// The relative way to the site's root.
    pub root: &'static str,
    pub title: Text,
    pub description: Text,
    /// Besides `base`, which a game's own style holds already.
    pub styles: Vec<&'static str>,
    pub program: Option<&'static str>,
    /// The assets that its program asks for by name.
    pub assets: Vec<&'static str>,
    pub has_dictionaries: bool,
    /// It may show any game's board, with that game's style and picture.
    pub has_boards: bool,
    pub game: Option<GameId>,
    pub body: Markup,
}

impl Page {
    pub fn in_folder(folder: &str, title: Text, description: Text, body: Markup) -> Self {
        Self {
            file: format!("{folder}/index.html"),
            root: "../",
            title,
            description,
            styles: Vec::new(),
            program: None,
            assets: Vec::new(),
            has_dictionaries: false,
            has_boards: false,
            game: None,
            body,
        }
    }

    fn title(&self, lang: Lang) -> String {
        match (self.title.of(lang), texts::NAME.of(lang)) {
            (title, name) if title == name => title.to_owned(),
            (title, name) => format!("{title} · {name}"),
        }
    }

    /// Its program and that one's helpers, such as `pairs-maker`, with what those load.
    fn asks_for(&self, asset: &str) -> bool {
        let (stem, extension) = asset.split_once('.').unwrap_or_default();
        match extension {
            _ if self.assets.contains(&asset) => true,
            "js" | "wasm" if stem.ends_with("-room") => self.has_boards,
            "css" if self.has_boards && stem.ends_with("-room") => true,
            _ if matches!(self.program, Some("room" | "lesson")) && stem.ends_with("-tools") => {
                true
            }
            "svg" if self.program == Some("club") => GameId::from_name(stem).is_some(),
            "css" | "svg" if GameId::from_name(stem).is_some() => self.has_boards,
            "css" if stem == "ranking" => self.game.is_some(),
            "js" | "wasm" if matches!(stem, "offline" | "ranking") => self.program.is_some(),
            "words" => self.has_dictionaries,
            "css" if stem == LATER => self.game.is_some(),
            "js" | "wasm" if self.program == Some(stem) => true,
            _ => stem.split_once('-').is_some_and(|(owner, _)| self.program == Some(owner)),
        }
    }

    /// The modes for which the loader starts `GAME-maker`, parted by spaces.
    fn maker_mode(&self) -> Option<String> {
        let game = self.game.filter(|&game| Cabinet::of(game).maker.is_some())?;
        let modes = game.rulebook().modes.iter().filter(|mode| mode.content.is_some());
        Some(modes.map(|mode| mode.name).collect::<Vec<_>>().join(" "))
    }

    /// The mode that needs a room, for which the loader starts the second program alone.
    fn room_mode(&self) -> Option<&'static str> {
        Some(self.game?.rulebook().modes.iter().find(|mode| mode.needs_a_room())?.name)
    }

    pub fn render(&self, site: &Site) -> Result<String> {
        let document = html! {
            (DOCTYPE)
            html lang="ko" data-root=(self.root) data-program=[self.program]
                data-maker-mode=[self.maker_mode()] data-room-mode=[self.room_mode()]
                data-cabinet=[self.game.map(GameId::name)]
                data-title-ko=(self.title(Lang::Ko)) data-title-en=(self.title(Lang::En))
            {
                head { (self.head(site)?) }
                body { @if self.program.is_some() { (notices(self)) } (self.body) }
            }
        };
        Ok(document.into_string())
    }

    fn head(&self, site: &Site) -> Result<Markup> {
        let url = |name: &str| site.asset(name).map(|path| format!("{}{path}", self.root));
        let base = self.game.is_none().then_some("base");
        let styles = base.iter().chain(&self.styles).filter_map(|name| url(&format!("{name}.css")));
        Ok(html! {
            meta charset="utf-8";
            // For static hosts, which send no such header.
            meta http-equiv="Content-Security-Policy" content=(policy()?);
            meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
            title { (self.title(Lang::Ko)) }
            meta name="description" content=(bilingual(self.description));
            meta property="og:type" content="website";
            meta property="og:site_name" content=(bilingual(texts::NAME));
            meta property="og:title" content=(bilingual(self.title));
            meta property="og:description" content=(bilingual(self.description));
            // `src/preview.rs` finds this tag, to make it whole for `--public-url`.
            meta property="og:image" content={ (self.root) "preview.png" };
            meta property="og:image:width" content="1200";
            meta property="og:image:height" content="600";
            meta name="twitter:card" content="summary_large_image";
            @for (name, _) in site.asset_names().filter(|(name, _)| self.asks_for(name)) {
                meta name={ "asset:" (own_name(name)) } content=[url(name)];
            }
            // Before the styles, or it would wait for them.
            script { (PreEscaped(script("boot.js")?)) }
            @for style in styles { link rel="stylesheet" href=(style); }
            link rel="preload" href=[url("marquee.woff2")] as="font" type="font/woff2" crossorigin;
            link rel="icon" href=[url("icon.svg")];
            link rel="apple-touch-icon" href=[url("icon-192.png")];
            link rel="manifest" href={ (self.root) "manifest.webmanifest" };
        })
    }
}

fn own_name(asset: &str) -> &str {
    asset
        .split_once('-')
        .map(|(_, rest)| rest)
        .filter(|rest| rest.starts_with(LATER))
        .unwrap_or(asset)
}

/// The Content-Security-Policy, whose inline scripts are the loader and a game's stand-in.
pub fn policy() -> Result<String> {
    let hash = |name| anyhow::Ok(STANDARD.encode(Sha256::digest(script(name)?)));
    let (loader, early) = (hash("boot.js")?, hash("early.js")?);
    Ok(format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{loader}' \
         'sha256-{early}'; \
         object-src 'none'; base-uri 'none'; form-action 'self'"
    ))
}

fn notices(page: &Page) -> Markup {
    let notice = |message: Text| {
        html! {
            p { (both(message)) }
            button .button.primary type="button" data-reload { (both(texts::RELOAD)) }
            a .button href=(page.root) { (both(texts::LOBBY)) }
        }
    };
    html! {
        noscript { .notice.card { @for lang in Lang::ALL { p lang=(lang.code()) { (NO_SCRIPT.of(lang)) } } } }
        #no-wasm .notice.card role="alert" hidden { (notice(NO_WASM)) }
        #fault .notice.card role="alert" hidden { (notice(FAULT)) }
    }
}
