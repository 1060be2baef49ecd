//! What a game's program hands to the frame.

use oraksil_rules::{Millis, Replay, Seed, Summary, Variant, Views};

use super::table::Table;
use crate::cabinet::Cabinet;
use crate::prelude::*;

pub type SeatView<S> = <<S as Screen>::Game as Views>::SeatView;

/// A game as it is seen and heard. The same board serves every session. Only what is said
/// of a finished game is given the game itself, with its secret.
pub trait Screen: 'static {
    type Game: Views;
    const CABINET: &'static Cabinet;
    /// It runs against the clock: it waits for Start, hides its board while paused, and stays
    /// paused until the player is ready. Any other game goes on by itself.
    const IS_TIMED: bool;
    const PAUSES_ON_BLUR: bool = false;
    /// Its inputs come so fast that, while its clock shows, [`react`](Self::react) and saving wait
    /// for the frame after.
    const IS_FAST: bool = false;
    /// On a phone on its side, the viewer's bar stands beside its board and not below it.
    const IS_TALL: bool = false;

    /// Made anew for each game, so nothing in it outlives a restart. It must place
    /// [`Table::controls`] and [`Table::cover`], and may mark one element `data-focus`.
    fn board(table: Table<Self::Game>) -> View;

    fn help(variant: &Variant) -> Help;

    /// What the result sheet says. Tracked, so it follows the language.
    fn verdict(game: &Self::Game, summary: &Summary) -> Verdict;

    /// What follows the verdict on the result sheet. It is made once, so it may fetch something.
    fn footnote(_game: &Self::Game) -> View {
        View::new()
    }

    /// A few lines that tell how it went and give nothing away.
    fn boast(game: &Self::Game, summary: &Summary) -> String;

    /// How many moves have been made: what the viewer steps by.
    fn moves(view: &SeatView<Self>) -> usize;

    /// Sounds and announcements for a change. The frame sees to those of the game's end.
    fn react(before: &SeatView<Self>, after: &SeatView<Self>);

    /// For a board that shows a running clock: the step in which [`Table::now`] must move.
    fn tick(_view: &SeatView<Self>) -> Option<Millis> {
        None
    }

    /// If starting again after this replay keeps its seed: the variant to come back to.
    fn repeats(_replay: &Replay) -> Option<Variant> {
        None
    }

    /// The seed of a new game alone, given one that was drawn.
    fn seed(_variant: &Variant, drawn: Seed) -> Seed {
        drawn
    }

    /// A game alone has just ended.
    fn finished(_game: &Self::Game) {}

    /// False for a mode in which a hint would mean nothing, or be unfair.
    fn has_hints(_variant: &Variant) -> bool {
        true
    }

    /// False at a moment in which the coach has nothing to say.
    fn can_hint(_view: &SeatView<Self>) -> bool {
        true
    }

    /// What the marquee calls this game's mode, if that is not the mode's own title.
    fn mode_title(_variant: &Variant) -> Option<Text> {
        None
    }

    /// The game's own part of the settings dialog.
    fn settings() -> View {
        View::new()
    }

    /// More buttons for the viewer's bar. The moment on show is [`Table::now`].
    fn viewer_tools(_table: Table<Self::Game>, _replay: &Replay) -> View {
        View::new()
    }
}

pub struct Help {
    pub lines: [Text; 3],
    /// A worked example. It carries none of the live game's `data-` marks.
    pub picture: View,
    /// The keys, and what each does.
    pub keys: Vec<(String, Text)>,
}

#[derive(Default)]
pub struct Verdict {
    /// In the pixel font, so from a [`pixel!`].
    pub headline: String,
    pub detail: String,
    /// The secret, which follows the detail.
    pub answer: Option<String>,
    pub figures: Vec<(Text, String)>,
    pub extra: View,
}

impl Verdict {
    /// As one line, for the status.
    pub(super) fn line(&self) -> String {
        let answer = self.answer.as_deref().unwrap_or_default();
        format!("{} {}{answer}", self.headline, self.detail)
    }

    pub(super) fn words(&self) -> View {
        let answer = self.answer.clone().map(|answer| {
            View::from(html::b().attr("data-answer", "").attr("translate", "no").children(answer))
        });
        let detail = html::p().children((self.detail.clone(), answer));
        ui::div("verdict", (html::h2().children(self.headline.clone()), " ", detail)).into()
    }
}
