//! Why a room did not do what was asked.

use oraksil_protocol::rooms::{Frame, Refusal, Told};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Refused {
    pub refusal: Refusal,
    /// The cause, in English.
    pub detail: String,
    pub(crate) rule: Option<Value>,
}

pub(crate) trait Because {
    fn because(self, detail: impl ToString) -> Refused;
}

impl Because for Refusal {
    fn because(self, detail: impl ToString) -> Refused {
        Refused { refusal: self, detail: detail.to_string(), rule: None }
    }
}

impl From<Refused> for Told {
    fn from(Refused { refusal, detail, rule }: Refused) -> Self {
        Self { refusal: Some(refusal), detail: Some(detail), rule, ..Self::default() }
    }
}

impl From<Refused> for Frame {
    fn from(Refused { refusal, detail, .. }: Refused) -> Self {
        Self::Refused { refusal, detail }
    }
}
