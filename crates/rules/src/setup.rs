//! All that is decided before a game starts. These types hold only what the rulebook allows.

use crate::{Date, GameId, Mode, Rng, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the game has no such mode")]
    UnknownMode,
    #[error("the mode has no such option")]
    UnknownSetting,
    #[error("`{}` takes {}", .0.name, .0.spell_choices())]
    BadValue(&'static Setting),
    #[error("a seed has at most {} characters", Seed::MAX_CHARS)]
    LongSeed,
    #[error("the seed of a daily is its date, such as 2026-03-15")]
    NotADate,
    #[error("its deck, puzzle or position cannot be read")]
    BadContent,
    #[error("its dictionary cannot be read")]
    BadDictionary,
}

/// The settings that differ from their defaults, by tag. Leaving defaults out is what lets a mode
/// gain an option without changing any replay or key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(Vec<(u8, u32)>);

impl Choices {
    pub fn get(&self, setting: &Setting) -> u32 {
        self.0
            .iter()
            .find(|(tag, _)| *tag == setting.tag)
            .map_or(setting.default, |&(_, value)| value)
    }

    pub fn set(&mut self, setting: &'static Setting, value: u32) -> Result<(), SetupError> {
        if !setting.allows(value) {
            return Err(SetupError::BadValue(setting));
        }
        self.reset(setting);
        if value != setting.default {
            let at = self.0.partition_point(|(tag, _)| *tag < setting.tag);
            self.0.insert(at, (setting.tag, value));
        }
        Ok(())
    }

    fn reset(&mut self, setting: &Setting) {
        self.0.retain(|(tag, _)| *tag != setting.tag);
    }

    pub(crate) fn tagged(&self) -> &[(u8, u32)] {
        &self.0
    }

    pub(crate) fn from_tagged(
        table: &'static [Setting],
        tagged: &[(u8, u32)],
    ) -> Result<Self, SetupError> {
        let mut choices = Self::default();
        for &(tag, value) in tagged {
            let setting = table.iter().find(|setting| setting.tag == tag);
            choices.set(setting.ok_or(SetupError::UnknownSetting)?, value)?;
        }
        Ok(choices)
    }
}

/// A mode with everything that changes its challenge. Results compare only within one variant.
///
/// ```
/// use oraksil_rules::{GameId, Variant};
///
/// let short = Variant::parse(GameId::Blocks, "rows=20&mode=sprint")?;
/// assert_eq!(short.key(), "blocks?mode=sprint&rows=20");
/// assert!(Variant::parse(GameId::Blocks, "mode=sprint&rows=7").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    game: GameId,
    mode: &'static Mode,
    options: Choices,
    content: Vec<u8>,
}

impl Variant {
    /// The named mode with its default options.
    pub fn new(game: GameId, mode: &str) -> Result<Self, SetupError> {
        let mode = game.rulebook().mode(mode).ok_or(SetupError::UnknownMode)?;
        Ok(Self::of(game, mode, Choices::default()))
    }

    /// The game's first mode with its default options.
    pub fn usual(game: GameId) -> Self {
        Self::of(game, &game.rulebook().modes[0], Choices::default())
    }

    pub(crate) fn of(game: GameId, mode: &'static Mode, options: Choices) -> Self {
        let mut variant = Self { game, mode, options, content: Vec::new() };
        for option in mode.options {
            if !variant.offers(option) {
                variant.options.reset(option);
            }
        }
        variant
    }

    /// Reads `mode` and that mode's options through `query`. Other names are not asked for.
    pub fn from_query(
        game: GameId,
        query: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, SetupError> {
        let default = game.rulebook().modes[0].name;
        let mut variant = Self::new(game, query("mode").as_deref().unwrap_or(default))?;
        for option in variant.mode.options {
            if let Some(text) = query(option.name) {
                let value = option.parse(&text).ok_or(SetupError::BadValue(option))?;
                variant = variant.with(option, value)?;
            }
        }
        Ok(variant)
    }

    /// Reads what [`query`](Self::query) writes.
    pub fn parse(game: GameId, query: &str) -> Result<Self, SetupError> {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        Self::from_query(game, &|name| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned()))
    }

    /// The same with one option changed. Options that then no longer apply go back to their
    /// defaults, so that one challenge has one variant.
    pub fn with(mut self, option: &Setting, value: u32) -> Result<Self, SetupError> {
        let own = self.mode.options.iter().find(|own| *own == option);
        self.options.set(own.ok_or(SetupError::UnknownSetting)?, value)?;
        Ok(Self { content: self.content, ..Self::of(self.game, self.mode, self.options) })
    }

    /// The same with a deck, puzzle or position, in the game's own bytes.
    pub fn with_content(self, content: Vec<u8>) -> Result<Self, SetupError> {
        if self.mode.content.is_none() && !content.is_empty() {
            return Err(SetupError::BadContent);
        }
        Ok(Self { content, ..self })
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    /// An option's value; its default in a mode that lacks it.
    pub fn get(&self, option: &Setting) -> u32 {
        if self.mode.options.contains(option) { self.options.get(option) } else { option.default }
    }

    /// Whether an option of this mode applies, given the others.
    pub fn offers(&self, option: &Setting) -> bool {
        option.needs.is_none_or(|(other, value)| self.get(other) == value)
    }

    /// Whether it is an exercise, which is neither won nor lost against anyone.
    pub fn is_practice(&self) -> bool {
        let is_for_winning = self.mode.needs_a_room() || self.mode.is_gentle();
        !self.game.is_puzzle() && self.mode.measure.is_none() && !is_for_winning
    }

    pub fn content(&self) -> &[u8] {
        &self.content
    }

    pub(crate) fn options(&self) -> &Choices {
        &self.options
    }

    /// The mode and the options that differ from their defaults: `mode=sprint&rows=20`.
    pub fn query(&self) -> String {
        let mut query = format!("mode={}", self.mode.name);
        for option in self.mode.options.iter().filter(|option| self.get(option) != option.default) {
            query += &format!("&{}={}", option.name, option.spell(self.get(option)));
        }
        query
    }

    /// A short text that is equal for equal variants: `blocks?mode=sprint&rows=20`.
    pub fn key(&self) -> String {
        let key = format!("{}?{}", self.game.name(), self.query());
        if self.content.is_empty() {
            key
        } else {
            format!("{key}#{}", crate::rng::hash(&[&self.content]))
        }
    }
}

/// Any short text. The same seed and variant give the same game everywhere, for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    pub const MAX_CHARS: usize = 64;
    const OF_A_MATCH: &str = "match-";

    pub fn new(text: &str) -> Result<Self, SetupError> {
        if text.chars().count() > Self::MAX_CHARS {
            return Err(SetupError::LongSeed);
        }
        Ok(Self(text.to_owned()))
    }

    /// Ten characters that are easy to read out, made of 50 of the bits handed in.
    pub fn from_bits(bits: u64) -> Self {
        const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
        Self((0..10).map(|at| char::from(ALPHABET[(bits >> (5 * at) & 31) as usize])).collect())
    }

    /// The same for a match, whose seeds all begin alike.
    pub fn for_a_match(bits: u64) -> Self {
        Self([Self::OF_A_MATCH, Self::from_bits(bits).as_str()].concat())
    }

    /// Such a game may stop unfinished, since a match can end before it has.
    pub fn is_of_a_match(&self) -> bool {
        self.0.starts_with(Self::OF_A_MATCH)
    }

    /// One of a match's numbered seeds, among which a duel looks for the secret that a rival chose.
    pub fn numbered(&self, number: u32) -> Result<Self, SetupError> {
        Self::new(&format!("{}-{number}", self.0))
    }

    /// Whether it is [`numbered`](Self::numbered), so that its secret was chosen and not drawn.
    pub fn is_numbered(&self) -> bool {
        self.0.strip_prefix(Self::OF_A_MATCH).is_some_and(|rest| rest.contains('-'))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Date> for Seed {
    fn from(date: Date) -> Self {
        Self(date.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub seed: Seed,
    pub preferences: Choices,
}

impl Setup {
    /// With default preferences.
    pub fn new(variant: Variant, seed: Seed) -> Result<Self, SetupError> {
        let setup = Self { variant, seed, preferences: Choices::default() };
        if setup.variant.mode.is_daily() && setup.date().is_none() {
            return Err(SetupError::NotADate);
        }
        Ok(setup)
    }

    /// The date of a daily.
    pub fn date(&self) -> Option<Date> {
        Date::parse(self.seed.as_str()).filter(|_| self.variant.mode.is_daily())
    }

    /// The seed's generator for one purpose. Draws for one purpose never shift another's.
    pub fn rng(&self, purpose: &str) -> Rng {
        Rng::new(self.seed.as_str(), purpose)
    }
}
