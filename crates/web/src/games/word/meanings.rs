//! How the answers' meanings are filed. The build writes the files, and the result sheet reads one.
//!
//! A row is a word, its Korean gloss and its English gloss, parted by tabs.

use crate::text::Lang;

/// The asset that names the parts, one a line. With it a page's HTML names one file, not all.
pub const INDEX: &str = "word-meanings.txt";
pub const PARTS: usize = 16;

/// Which part has that word's row, if any has.
pub fn part_of(word: &str) -> usize {
    word.chars().map(|symbol| symbol as usize % PARTS).sum::<usize>() % PARTS
}

#[derive(Clone)]
pub struct Meaning {
    ko: String,
    en: String,
}

impl Meaning {
    pub fn find(part: &str, word: &str) -> Option<Self> {
        let glosses = part.lines().find_map(|row| row.strip_prefix(word)?.strip_prefix('\t'))?;
        let (ko, en) = glosses.split_once('\t')?;
        Some(Self { ko: ko.into(), en: en.into() })
    }

    pub fn of(&self, lang: Lang) -> &str {
        match lang {
            Lang::Ko => &self.ko,
            Lang::En => &self.en,
        }
    }
}
