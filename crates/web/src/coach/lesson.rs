//! A review in words and pictures, whatever its game. It is made anew for each language.

use crate::prelude::*;
use crate::ui::icon::{self, Icon};
use crate::ui::links;
use oraksil_rules::{GameId, Millis};

use super::chart::Chart;

pub struct Lesson {
    /// The game in a line.
    pub summary: String,
    pub figures: Vec<(Text, String)>,
    pub chart: Chart,
    /// How to read the review.
    pub note: String,
    /// With these, the list of moves is folded away.
    pub findings: Option<Findings>,
    /// The moves that come first, by their indices, and what they are called.
    pub highlights: Option<(Text, Vec<usize>)>,
    pub title: Text,
    /// Of all other moves. The first is what shows at the start.
    pub lists: Vec<(Text, Vec<usize>)>,
    /// Made only for the moves that show.
    pub card: Box<dyn Fn(usize) -> Card>,
}

/// What is said of a game as a whole, where its moves are too many to learn from.
pub struct Findings {
    /// It heads the review, and the chart of the moves is folded away with them.
    pub chart: Chart,
    /// Whether they come before the highlights.
    pub leads: bool,
    pub view: Box<dyn Fn() -> View>,
}

const MOMENT: Text = Text::new("이 장면 보기", "Watch this");

pub const ALL: Text = Text::new("전체", "All");

pub struct Card {
    pub title: String,
    pub grade: Grade,
    /// The grade in the game's own words.
    pub tag: Text,
    pub at: Millis,
    pub picture: View,
    pub sentence: String,
    pub details: View,
    /// Beside the link to the viewer.
    pub tools: View,
}

/// From the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Plain,
    Slip,
    Mistake,
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["best", "good", "plain", "slip", "mistake"][self as usize]
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Best => {
                Icon("M12 4l2.4 5.2 5.6.7-4.2 3.8 1.1 5.6-4.9-2.8-4.9 2.8 1.1-5.6L4 9.9l5.6-.7z")
            }
            Self::Good => icon::CHECK,
            Self::Plain => Icon("M7 12h10"),
            Self::Slip => icon::HELP,
            Self::Mistake => Icon("M12 4v10M12 19.5v.1"),
        }
    }
}

/// The link to a moment of the replay. `fragment` has its `#`.
pub fn moment(game: GameId, at: Millis, fragment: &str) -> View {
    let page = links::href(&format!("{}/?at={at}", game.name()));
    let link = html::a().class("tool").attr("data-action", "moment").href(page + fragment);
    link.children((icon::PLAY, MOMENT.get())).into()
}

/// Named values, one a line.
pub fn facts(facts: Vec<(Text, View)>) -> View {
    let fact = |(name, value): (Text, View)| {
        View::from((html::dt().children(name.get()), html::dd().children(value)))
    };
    html::dl().class("facts").children(facts.into_iter().map(fact).collect::<Vec<_>>()).into()
}

/// `0.85초`, `0.85 s`
pub fn seconds(millis: Millis) -> String {
    let seconds = crate::ui::format::ratio(millis.into(), 1000);
    tr!("{seconds}초", "{seconds}\u{a0}s")
}
