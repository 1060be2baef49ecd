//! The meanings of word's answers, dealt into parts so that a finished game fetches few of them.

use anyhow::{Context, Result};
use oraksil_web::games::word::meanings::{INDEX, PARTS, part_of};

use crate::site::Site;
use crate::{entries_of, read_text, web};

pub fn add(site: &mut Site) -> Result<()> {
    let mut parts = vec![String::new(); PARTS];
    for file in entries_of(&web("meanings"))? {
        for row in read_text(&file)?.lines() {
            let (word, _) = row
                .split_once('\t')
                .with_context(|| format!("{}: {row:?} has no tab", file.display()))?;
            parts[part_of(word)].extend([row, "\n"]);
        }
    }
    let mut index = String::new();
    for (number, part) in parts.into_iter().enumerate() {
        let name = format!("meanings{number}.txt");
        site.add_asset(&name, part.into_bytes());
        index.extend([&site.asset(&name).context("a part was not added")?, "\n"]);
    }
    site.add_asset(INDEX, index.into_bytes());
    Ok(())
}
