//! The style sheets: each file or folder in `styles/` becomes one, minified, with its newer syntax
//! spelled out for the oldest browsers that the arcade supports.

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::site::Site;
use crate::{entries_of, file_stem, files_in, read_text, web};

pub fn add(site: &mut Site) -> Result<()> {
    for entry in entries_of(&web("styles"))? {
        let name = format!("{}.css", file_stem(&entry));
        let parts =
            files_in(&entry)?.iter().map(|file| read_text(file)).collect::<Result<Vec<_>>>()?;
        let mut source = parts.concat();
        for (plain, hashed) in site.asset_names() {
            source = source.replace(&format!("url(\"{plain}\")"), &format!("url(\"{hashed}\")"));
        }
        let sheet = compile(&source).map_err(|error| anyhow!("{name}: {error}"))?;
        site.add_asset(&name, sheet.into_bytes());
    }
    Ok(())
}

fn compile(source: &str) -> Result<String, String> {
    let version = |major: u32| Some(major << 16);
    let targets = Targets::from(Browsers {
        chrome: version(100),
        firefox: version(100),
        ios_saf: version(16),
        safari: version(16),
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
