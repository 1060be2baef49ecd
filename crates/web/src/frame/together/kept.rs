//! A game that the room keeps. The page has its view, and what the player has noted in that.

use oraksil_protocol::rooms::Own;
use oraksil_room::{Intent, KeptGame};
use oraksil_rules::{Input, Millis, Phase};
use serde::Deserialize;
use serde_json::Value;

use super::way::Way;
use crate::browser::store;
use crate::frame::session::Answer;

/// Each line is a match's id, and the codes of its notes or typed letters.
const NOTED: &str = "room:noted";
/// Slow duels may be under way side by side.
const MOST_NOTED: usize = 20;

pub struct Kept<G: KeptGame> {
    view: G::SeatView,
    id: String,
}

impl<G: KeptGame> Kept<G> {
    fn note(&mut self, inputs: impl IntoIterator<Item = G::Input>) {
        inputs.into_iter().for_each(|input| _ = G::intend(&mut self.view, input));
    }

    fn save(&self) {
        let codes =
            G::noted(&self.view, &self.view).into_iter().map(|input| format!(" {}", input.code()));
        let (old, mut lines) = (store::get(NOTED).unwrap_or_default(), self.id.clone());
        lines.extend(codes);
        let others = old.lines().filter(|line| line.split(' ').next() != Some(&self.id));
        lines.extend(others.take(MOST_NOTED).flat_map(|line| ["\n", line]));
        store::try_set(NOTED, &lines);
    }
}

fn read<G: KeptGame>(own: &Own) -> Option<G::SeatView> {
    G::SeatView::deserialize(own.view.as_ref()?).ok()
}

impl<G: KeptGame> Way<G> for Kept<G> {
    const IS_AHEAD: bool = false;

    fn new(own: &Own, id: &str) -> Option<Self> {
        let mut kept = Self { view: read::<G>(own)?, id: id.into() };
        let lines = store::get(NOTED).unwrap_or_default();
        let codes =
            lines.lines().filter_map(|line| line.split_once(' ')).filter(|line| line.0 == id);
        kept.note(
            codes
                .flat_map(|line| line.1.split(' '))
                .filter_map(|code| G::Input::from_code(code.parse().ok()?)),
        );
        Some(kept)
    }

    fn take(&mut self, own: &Own) {
        let Some(new) = read::<G>(own) else { return };
        let had_notes = !G::noted(&self.view, &self.view).is_empty();
        let noted = G::noted(&self.view, &new);
        self.view = new;
        self.note(noted);
        if had_notes {
            self.save();
        }
    }

    fn view(&self) -> G::SeatView {
        self.view.clone()
    }

    fn phase(&self) -> Phase {
        G::phase_of(&self.view)
    }

    fn play(&mut self, _: Millis, input: G::Input) -> Result<Value, Answer<G::Refusal>> {
        match G::intend(&mut self.view, input).map_err(Answer::Refused)? {
            Intent::Move(made) => Ok(made),
            Intent::Noted => {
                self.save();
                Err(Answer::Taken)
            }
        }
    }

    fn refusal(rule: Value) -> Option<G::Refusal> {
        G::Refusal::deserialize(&rule).ok()
    }
}
