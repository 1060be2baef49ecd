//! What the page of blocks and the program of its dialogs tell each other.

use oraksil_rules::blocks::{Kind, Position};
use oraksil_rules::link;

use super::letters;
use crate::browser::message::Message;

const TOOLS: &str = "blocks-tools";
const POSITION: char = 'f';

/// Opens the editor on that position.
pub struct EditPosition(pub Position);

impl Message for EditPosition {
    const TOPIC: &'static str = "blocks-edit";
    const PROGRAM: Option<&'static str> = Some(TOOLS);

    fn write(&self) -> String {
        link::to_fragment(POSITION, &self.0.to_bytes())
    }

    fn read(text: &str) -> Option<Self> {
        Position::from_bytes(&link::from_fragment(POSITION, text)?.ok()?).ok().map(Self)
    }
}

/// The editor has closed, with the queue that was chosen, if one was.
pub struct Edited(pub Vec<Kind>);

impl Message for Edited {
    const TOPIC: &'static str = "blocks-edited";

    fn write(&self) -> String {
        letters(&self.0)
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.chars().filter_map(Kind::from_letter).collect()))
    }
}
