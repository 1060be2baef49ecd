//! What the lobby, the menus and the records know of a game. Each game fills one in, and
//! [`Cabinet::of`] finds it in the list of games.

use oraksil_rules::{GameId, Mode, Setting, SetupError, Values, Variant, link};

use crate::text::{Lang, Text, site};

pub struct Cabinet {
    pub game: GameId,
    pub title: Text,
    pub blurb: Text,
    pub modes: &'static [ModeLabel],
    /// An option that has no label is in no menu.
    pub options: &'static [OptionLabel],
    /// An option whose values are language codes, and whose default is the interface's language.
    pub follows_language: Option<&'static Setting>,
    pub maker: Option<Maker>,
    /// For a game that has duels.
    pub secret: Option<Secret>,
}

/// How a player is asked for what the other must find.
pub struct Secret {
    pub rule: Text,
    /// Which keys a phone shows.
    pub input_mode: &'static str,
}

/// The page on which a person makes something to play, such as a deck. Its program is `GAME-maker`.
pub struct Maker {
    /// The mode that plays what is made.
    pub mode: &'static str,
    /// The lobby's link to it.
    pub invitation: Text,
    /// The name of a field for its link.
    pub link: Text,
    pub make_in_a_new_tab: Text,
    pub bad_link: Text,
    pub size: Size,
}

/// How big a made thing is, such as `12 pairs`. `None` if these bytes are no such thing.
pub type Size = fn(&[u8], Lang) -> Option<String>;

pub struct ModeLabel {
    pub name: &'static str,
    pub title: Text,
    /// Its rules in a line or two, for the menu and the help.
    pub about: Text,
}

impl ModeLabel {
    pub const fn new(name: &'static str, title: Text, about: Text) -> Self {
        Self { name, title, about }
    }

    pub const fn classic(about: Text) -> Self {
        Self::new("classic", site::CLASSIC, about)
    }

    pub const fn daily(about: Text) -> Self {
        Self::new("daily", Text::new("매일 문제", "Daily"), about)
    }

    pub const fn gentle(about: Text) -> Self {
        Self::new("gentle", site::GENTLE, about)
    }
}

pub struct OptionLabel {
    pub name: &'static str,
    pub title: Text,
    pub hint: Option<Text>,
    /// In the order of [`Setting::choices`]. With none, a value reads as it does in a query.
    pub values: &'static [Text],
    /// What a value counts, if that is the goal and so always worth saying.
    pub unit: Option<Text>,
}

impl OptionLabel {
    pub const fn new(name: &'static str, title: Text) -> Self {
        Self { name, title, hint: None, values: &[], unit: None }
    }

    pub const fn hint(self, hint: Text) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub const fn values(self, values: &'static [Text]) -> Self {
        Self { values, ..self }
    }

    pub const fn unit(self, unit: Text) -> Self {
        Self { unit: Some(unit), ..self }
    }

    fn named(&self, option: &Setting, value: u32) -> Option<Text> {
        self.values.get(option.choices().iter().position(|&choice| choice == value)?).copied()
    }

    pub fn value(&self, option: &Setting, value: u32, lang: Lang) -> String {
        self.named(option, value).map_or_else(|| option.spell(value), |text| text.of(lang).into())
    }

    /// A value that is understood away from its menu: `Level 5`, `No preview`.
    fn phrase(&self, option: &Setting, value: u32, lang: Lang) -> String {
        let title = self.title.of(lang);
        match (self.named(option, value), option.values) {
            (Some(text), _) => text.of(lang).into(),
            (None, Values::Flag) if value == 1 => title.into(),
            (None, _) => match self.unit {
                Some(unit) => format!("{value}{}", unit.of(lang)),
                None => format!("{title} {}", option.spell(value)),
            },
        }
    }
}

impl Cabinet {
    pub fn mode(&self, mode: &Mode) -> &'static ModeLabel {
        self.modes.iter().find(|label| label.name == mode.name).unwrap_or(&self.modes[0])
    }

    pub fn option(&self, option: &Setting) -> Option<&'static OptionLabel> {
        self.options.iter().find(|label| label.name == option.name)
    }

    /// The mode and the options that set it apart: `Sprint · 20 rows`.
    pub fn variant_name(&self, variant: &Variant, lang: Lang) -> String {
        let mut name = self.mode(variant.mode()).title.of(lang).to_owned();
        for option in variant.mode().options {
            let value = variant.get(option);
            let is_telling = value != option.default || self.follows_language == Some(option);
            if let Some(label) = self.option(option).filter(|own| is_telling || own.unit.is_some())
            {
                name += " · ";
                name += &label.phrase(option, value, lang);
            }
        }
        name
    }

    /// The name in the store of the path of what was made last, which a round can be set with.
    pub fn last_made(&self) -> Option<String> {
        Some(format!("{}:{}", self.game.name(), self.maker.as_ref()?.mode))
    }

    /// What Start opens for someone who reads that language.
    pub fn usual(&self, lang: Lang) -> Variant {
        let mode = self.game.rulebook().modes[0].name;
        self.variant(mode, lang).unwrap_or_else(|_| Variant::usual(self.game))
    }

    /// The smallest of its gentle games, if it has any.
    pub fn gentle(&self) -> Option<Variant> {
        let mode = self.game.rulebook().modes.iter().find(|mode| mode.is_gentle())?;
        Variant::new(self.game, mode.name).ok()
    }

    /// A mode with its defaults, as someone who reads that language gets it.
    pub fn variant(&self, mode: &str, lang: Lang) -> Result<Variant, SetupError> {
        let follows = self.follows_language.map(|option| option.name);
        Variant::from_query(self.game, &|name| match name {
            "mode" => Some(mode.into()),
            _ => (follows == Some(name)).then(|| lang.code().into()),
        })
    }

    /// The path and query that open this variant, whatever the visitor's language.
    pub fn path(&self, variant: &Variant) -> String {
        format!("{}/?{}", self.game.name(), self.query(variant))
    }

    /// The same for its house board.
    pub fn board_path(&self, variant: &Variant) -> String {
        format!("boards/?game={}&{}", self.game.name(), self.query(variant))
    }

    /// The same for a new room that plays it.
    pub fn room_path(&self, variant: &Variant) -> String {
        format!("room/?game={}&{}{}", self.game.name(), self.query(variant), fragment(variant))
    }

    fn query(&self, variant: &Variant) -> String {
        let query = variant.query();
        match self.follows_language.filter(|option| variant.mode().options.contains(option)) {
            Some(option) if variant.get(option) == option.default => {
                format!("{query}&{}={}", option.name, option.spell(option.default))
            }
            _ => query,
        }
    }
}

/// The end of a link that carries the variant's deck, puzzle or position, if it has one.
pub fn fragment(variant: &Variant) -> String {
    let prefix = variant.mode().content.filter(|_| !variant.content().is_empty());
    prefix.map(|own| ["#", &link::to_fragment(own, variant.content())].concat()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_and_value_has_its_label() {
        for &game in GameId::ALL {
            let cabinet = Cabinet::of(game);
            for mode in game.rulebook().modes {
                assert_eq!(cabinet.mode(mode).name, mode.name);
                let edition = game.editions().map(|editions| editions.option);
                let is_chosen = |own: &&Setting| own.choices().len() > 1 && Some(*own) != edition;
                for option in mode.options.iter().filter(is_chosen) {
                    let values = cabinet.option(option).expect(option.name).values.len();
                    assert!([0, option.choices().len()].contains(&values), "{}", option.name);
                }
            }
        }
    }
}
