//! A game's modes and options, as data. Links, menus and replays are all read against these
//! tables. Names and tags are frozen once released; the tables only grow.

use crate::GameId;

#[derive(Debug, PartialEq, Eq)]
pub struct Rulebook {
    pub game: GameId,
    /// Goes up when the same setup and inputs would give another game.
    pub version: u8,
    /// In the order of the menu. The first is the default.
    pub modes: &'static [Mode],
    /// What a player may set without changing the challenge.
    pub preferences: &'static [Setting],
}

impl Rulebook {
    pub fn mode(&self, name: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.name == name)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// Its number in a replay.
    pub tag: u8,
    pub name: &'static str,
    /// An option that [`needs`](Setting::needs) another comes after it.
    pub options: &'static [Setting],
    /// `None` for a mode that sets no records, such as practice.
    pub measure: Option<Measure>,
    /// A game of this mode that was paused sets no record.
    pub pause_forfeits: bool,
    /// For a mode that plays something a person made (a deck, a puzzle, a position): the letter
    /// under which that travels in a link's fragment.
    pub content: Option<char>,
}

impl Mode {
    pub const fn new(tag: u8, name: &'static str, measure: Option<Measure>) -> Self {
        Self { tag, name, options: &[], measure, pause_forfeits: false, content: None }
    }

    pub const fn with_options(self, options: &'static [Setting]) -> Self {
        Self { options, ..self }
    }

    pub const fn with_content(self, prefix: char) -> Self {
        Self { content: Some(prefix), ..self }
    }

    pub const fn forfeited_by_pause(self) -> Self {
        Self { pause_forfeits: true, ..self }
    }

    /// The seed of a daily is its date.
    pub fn is_daily(&self) -> bool {
        self.name == "daily"
    }

    /// For a small child or a grandparent. It is played alone and sets no record, and its first
    /// option is its size.
    pub fn is_gentle(&self) -> bool {
        self.name == "gentle"
    }

    /// Such a game is one side of a match, and cannot be played alone.
    pub fn needs_a_room(&self) -> bool {
        // Not by its name, which a mode of pairs for one device has too.
        *self == crate::blocks::VERSUS
    }
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Tries,
    Millis,
    Points,
    Stages,
}

impl Measure {
    /// A key by which better results sort first. Less time breaks a tie.
    pub fn rank(self, score: u32, millis: u32) -> (u32, u32) {
        match self {
            Self::Tries | Self::Millis => (score, millis),
            Self::Points | Self::Stages => (u32::MAX - score, millis),
        }
    }
}

/// One option of a mode, or one preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its number in a replay.
    pub tag: u8,
    /// Its name in a query.
    pub name: &'static str,
    pub default: u32,
    pub values: Values,
    /// It applies only while that other setting has that value.
    pub needs: Option<(&'static Setting, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// 0 or 1.
    Flag,
    /// Both ends included.
    Range(u32, u32),
    Among(&'static [u32]),
    /// The value is the name's index.
    Named(&'static [&'static str]),
}

impl Setting {
    pub const fn new(tag: u8, name: &'static str, default: u32, values: Values) -> Self {
        Self { tag, name, default, values, needs: None }
    }

    pub const fn only_with(self, other: &'static Setting, value: u32) -> Self {
        Self { needs: Some((other, value)), ..self }
    }

    /// Every value that it takes, in order.
    pub fn choices(&self) -> Vec<u32> {
        match self.values {
            Values::Flag => vec![0, 1],
            Values::Range(least, most) => (least..=most).collect(),
            Values::Among(values) => values.to_vec(),
            Values::Named(names) => (0..names.len() as u32).collect(),
        }
    }

    pub fn allows(&self, value: u32) -> bool {
        match self.values {
            Values::Flag => value <= 1,
            Values::Range(least, most) => (least..=most).contains(&value),
            Values::Among(values) => values.contains(&value),
            Values::Named(names) => (value as usize) < names.len(),
        }
    }

    /// Reads a value as it stands in a query.
    pub fn parse(&self, text: &str) -> Option<u32> {
        match self.values {
            Values::Named(names) => names.iter().position(|&name| name == text).map(|at| at as u32),
            _ => text.parse().ok().filter(|&value| self.allows(value)),
        }
    }

    /// Writes a value as it stands in a query.
    pub fn spell(&self, value: u32) -> String {
        match self.values {
            Values::Named(names) if self.allows(value) => names[value as usize].to_owned(),
            _ => value.to_string(),
        }
    }

    /// What it takes, for a message: `1–15` or `slow, normal, fast`.
    pub fn spell_choices(&self) -> String {
        match self.values {
            Values::Range(least, most) => format!("{least}–{most}"),
            _ => self
                .choices()
                .into_iter()
                .map(|value| self.spell(value))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }
}
