//! The pixel font, cut down to ASCII and the glyphs of every `Text::pixel`.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use font_subset::FontReader;

use crate::site::Site;
use crate::{files_in, read_text, web};

/// Two files: what a page opens with, and the rest, which a browser fetches when it meets one.
pub fn add(site: &mut Site) -> Result<()> {
    let mut first = glyphs_in("src/cabinet")?;
    first.extend((' '..='~').chain("·×–".chars()));
    let rest = &glyphs_in("src")? - &first;
    let whole = fs::read(web("fonts/Galmuri11-Bold.woff2"))?;
    let reader = FontReader::new(&whole)?;
    let font = reader.read()?;
    for (name, glyphs) in [("marquee.woff2", first), ("marquee-rest.woff2", rest)] {
        site.add_asset(name, font.subset(&glyphs)?.to_woff2());
    }
    Ok(())
}

fn glyphs_in(folder: &str) -> Result<BTreeSet<char>> {
    let mut glyphs = BTreeSet::new();
    for file in files_in(&web(folder))? {
        for call in read_text(&file)?.split("Text::pixel(").skip(1) {
            // The first literal is the Korean one.
            glyphs.extend(call.split('"').nth(1).unwrap_or_default().chars());
        }
    }
    Ok(glyphs)
}
