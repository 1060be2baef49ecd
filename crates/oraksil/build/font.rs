//! The pixel font, cut down to ASCII and the glyphs of every `Text::pixel`.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use font_subset::FontReader;

use crate::{files_in, read_text, web};

pub fn subset() -> Result<Vec<u8>> {
    let mut glyphs: BTreeSet<char> = (' '..='~').chain("·×–".chars()).collect();
    for file in files_in(&web("src"))? {
        for call in read_text(&file)?.split("Text::pixel(").skip(1) {
            // The first literal is the Korean one.
            glyphs.extend(call.split('"').nth(1).unwrap_or_default().chars());
        }
    }
    let whole = fs::read(web("fonts/Galmuri11-Bold.woff2"))?;
    Ok(FontReader::new(&whole)?.read()?.subset(&glyphs)?.to_woff2())
}
