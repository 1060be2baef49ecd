//! Texts in both languages. A text cannot be made without both, so a missing translation does not
//! compile.

#[cfg(feature = "browser")]
pub mod matches;
pub mod site;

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

    pub const fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ko => self.ko,
            Lang::En => self.en,
        }
    }
}

/// A [`Text`] that is drawn in the pixel font. It notes its Korean in the section `glyphs` of the
/// program, from which the build learns what the font must keep besides ASCII.
#[macro_export]
macro_rules! pixel {
    ($ko:literal, $en:literal) => {{
        #[cfg(target_family = "wasm")]
        #[allow(unsafe_code, reason = "a custom section of wasm is never loaded")]
        #[unsafe(link_section = "glyphs")]
        static _GLYPHS: [u8; $ko.len()] = *$ko.as_bytes().first_chunk().expect("its own length");
        $crate::text::Text::new($ko, $en)
    }};
}
