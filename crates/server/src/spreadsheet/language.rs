//! The words of a file.

use oraksil_rules::Variant;
use serde::Deserialize;
use utoipa::ToSchema;

/// A text in Korean and in English.
pub type Words<'a> = (&'a str, &'a str);

/// The language of a file's headings and words.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Ko,
    En,
}

impl Language {
    pub fn say(self, (korean, english): Words) -> String {
        match self {
            Self::Ko => korean.to_owned(),
            Self::En => english.to_owned(),
        }
    }
}

/// Gives the words in which the pages speak of a variant.
pub type Titles = fn(&Variant, Language) -> Title;

pub struct Title {
    /// The name on the cabinet.
    pub game: String,
    /// The mode and its options: `Sprint · 20 rows`.
    pub variant: String,
}
