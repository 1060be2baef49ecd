//! Texts in both languages. A text cannot be made without both, so a missing translation does not
//! compile. The build script shares this file, so it uses nothing of the browser.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ko,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Ko, Self::En];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Ko => "ko",
            Self::En => "en",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    ko: &'static str,
    en: &'static str,
}

impl Text {
    pub const fn new(ko: &'static str, en: &'static str) -> Self {
        Self { ko, en }
    }

    /// A text that is drawn in the pixel font. The build finds these calls, and keeps only their
    /// glyphs and ASCII in the font.
    pub const fn pixel(ko: &'static str, en: &'static str) -> Self {
        Self { ko, en }
    }

    pub const fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ko => self.ko,
            Lang::En => self.en,
        }
    }
}
