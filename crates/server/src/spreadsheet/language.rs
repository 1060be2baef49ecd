//! The words of a file.

use oraksil_protocol::{Measure, Outcome};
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

    /// `None` is of someone who did not play.
    pub fn outcome(self, outcome: Option<Outcome>) -> String {
        self.say(match outcome {
            Some(Outcome::Won) => ("성공", "won"),
            Some(Outcome::Lost) => ("게임 끝", "lost"),
            Some(Outcome::Unfinished) => ("미완료", "unfinished"),
            None => ("미참여", "absent"),
        })
    }

    pub fn unit(self, measure: Measure) -> String {
        self.say(match measure {
            Measure::Tries => ("번", "tries"),
            Measure::Millis => ("초", "s"),
            Measure::Points => ("점", "points"),
            Measure::Stages => ("단계", "stages"),
        })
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
