//! The call for a hint. The advice comes from a program that is loaded on request.

use oraksil_rules::Replay;

use crate::browser::message::Message;

pub struct HintWanted {
    /// How many moves have been made.
    pub moves: usize,
    pub replay: Replay,
}

impl Message for HintWanted {
    const TOPIC: &'static str = "hint";
    const PROGRAM: Option<&'static str> = Some("hint");

    fn write(&self) -> String {
        format!("{}#{}", self.moves, self.replay.to_fragment())
    }

    fn read(text: &str) -> Option<Self> {
        let moves = text.split('#').next()?.parse().ok()?;
        Some(Self { moves, replay: Replay::from_link(text).ok()? })
    }
}
