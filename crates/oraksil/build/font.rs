//! The pixel font, cut down to ASCII and the glyphs that the programs show in it.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use font_subset::FontReader;
use oraksil_rules::GameId;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::text::{Lang, site::SIGNS};

use crate::site::Site;
use crate::web;

/// Two files: what a page opens with, and the rest, which a browser fetches when it meets one.
pub fn add(site: &mut Site, glyphs: &str) -> Result<()> {
    let titles = GameId::ALL.iter().map(|&game| &Cabinet::of(game).title).chain(SIGNS);
    let mut first: BTreeSet<_> = titles.flat_map(|title| title.of(Lang::Ko).chars()).collect();
    first.extend((' '..='~').chain("·×–".chars()));
    let mut rest = &glyphs.chars().collect() - &first;
    // A font cannot be empty, as this one would be in a build with no programs.
    rest.insert(' ');
    let whole = fs::read(web("fonts/Galmuri11-Bold.woff2"))?;
    let reader = FontReader::new(&whole)?;
    let font = reader.read()?;
    for (name, glyphs) in [("marquee.woff2", first), ("marquee-rest.woff2", rest)] {
        site.add_asset(name, font.subset(&glyphs)?.to_woff2());
    }
    Ok(())
}
