//! The style sheets, minified, with their newer syntax spelled out for the oldest browsers that the
//! arcade supports. The files and folders of one name, in every `styles` folder, become one sheet:
//! so a game adds to `review` from its own folder.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oraksil_rules::GameId;

use crate::site::Site;
use crate::{file_stem, files_in, gathered, read_text};

pub fn add(site: &mut Site) -> Result<()> {
    let mut sheets = BTreeMap::<_, String>::new();
    for entry in gathered("styles")? {
        for file in files_in(&entry)? {
            *sheets.entry(format!("{}.css", file_stem(&entry))).or_default() += &read_text(&file)?;
        }
    }
    // A game's page has one sheet to wait for, which is also 1 KB less than three.
    let frame = sheets.remove("frame.css").context("the frame has no style")?;
    let shared = sheets.get("base.css").context("there is no base style")?.clone() + &frame;
    for game in GameId::ALL {
        sheets.entry(format!("{}.css", game.name())).or_default().insert_str(0, &shared);
    }
    // A room's page has no bytes to spare for another request.
    for (part, pages) in [("creatures", ["room", "club"]), ("sketch", ["room", "challenge"])] {
        let style =
            sheets.remove(&format!("{part}.css")).with_context(|| format!("no {part}.css"))?;
        for page in pages {
            sheets.entry(format!("{page}.css")).or_default().insert_str(0, &style);
        }
    }
    for (name, mut source) in sheets {
        for (plain, hashed) in site.asset_names() {
            source = source.replace(&format!("url(\"{plain}\")"), &format!("url(\"{hashed}\")"));
        }
        let sheet = compile(&source).map_err(|error| anyhow!("{name}: {error}"))?;
        site.add_asset(&name, sheet.into_bytes());
    }
    Ok(())
}

fn compile(source: &str) -> Result<String, String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        chrome: version(100, 0),
        firefox: version(100, 0),
        // Before 16.4, Safari traps on the table of references that wasm-bindgen's glue fills.
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    });
    let mut sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|e| e.to_string())?;
    sheet
        .minify(MinifyOptions { targets, ..MinifyOptions::default() })
        .map_err(|e| e.to_string())?;
    let printed =
        sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() });
    Ok(printed.map_err(|e| e.to_string())?.code)
}
