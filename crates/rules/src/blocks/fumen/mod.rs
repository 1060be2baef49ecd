//! Positions as fumen, the text in which players share them.
//!
//! The `fumen` crate is not used: its one error cannot say where a text broke, and version 0.1.2
//! panics on a page that locks a piece outside the field.

mod digits;
mod error;
mod field;
mod pages;
mod quiz;
mod version;
mod write;

pub use error::FumenError;
pub use pages::FumenPage;

use super::Position;
use digits::{Digits, Space};
use pages::Pages;
use version::Version;

/// The pages of a fumen, each a position to practise from.
///
/// ```
/// use oraksil_rules::blocks::{Fumen, Kind, Position};
///
/// // Two pages: an I is laid down, and then an O is in play.
/// let fumen = Fumen::read("https://example.org/?D115@vhBRQJTmB")?;
/// let [first, second] = fumen.pages() else { panic!("two pages") };
/// assert_eq!(first.position.pieces(), [Kind::I]);
/// assert_eq!(second.position.well().rows()[0].count_ones(), 4);
///
/// let shared = second.position.to_fumen().expect("a low stack");
/// assert_eq!(Position::from_fumen(&shared)?, second.position);
/// # Ok::<(), oraksil_rules::blocks::FumenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fumen {
    pages: Vec<FumenPage>,
    unread: Option<Unread>,
}

/// Why a fumen's later pages were not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unread {
    Broken(FumenError),
    /// It has more than [`Fumen::MAX_PAGES`].
    TooMany,
}

impl Fumen {
    pub const MAX_PAGES: usize = 2000;

    /// Reads a fumen of version 115 or 110, or an address or a message that holds one. It is an
    /// error only if the first page cannot be read.
    pub fn read(text: &str) -> Result<Self, FumenError> {
        Self::of_versions(text, &[Version::V115, Version::V110])
    }

    /// Never empty.
    pub fn pages(&self) -> &[FumenPage] {
        &self.pages
    }

    /// `None` if those are all its pages.
    pub fn unread(&self) -> Option<Unread> {
        self.unread
    }

    /// A space may be where a line was wrapped, or a `+` that an address has changed. Each digit
    /// decides how the next are read, so only the right guess comes out even at the end.
    fn of_versions(text: &str, versions: &[Version]) -> Result<Self, FumenError> {
        let read = |space| {
            let open = |&version| Some(Pages::new(Digits::open(text, version, space)?, version));
            Self::of_pages(versions.iter().find_map(open).ok_or(FumenError::NotAFumen)?)
        };
        let merit = |fumen: &Result<Self, _>| {
            fumen.as_ref().ok().map(|fumen| (fumen.unread.is_none(), fumen.pages.len()))
        };
        let (wrapped, changed) = (read(Space::Nothing), read(Space::Plus));
        if merit(&changed) > merit(&wrapped) { changed } else { wrapped }
    }

    fn of_pages(mut reader: Pages) -> Result<Self, FumenError> {
        let mut pages = vec![reader.next_page()?];
        let unread = loop {
            let may_end = reader.may_end();
            match reader.next_page() {
                Ok(_) if pages.len() == Self::MAX_PAGES => break Some(Unread::TooMany),
                Ok(page) => pages.push(page),
                Err(error) => break (!may_end).then_some(Unread::Broken(error)),
            }
        };
        Ok(Self { pages, unread })
    }
}

impl Position {
    /// The first page of a fumen of version 115, or of an address that holds one. [`Fumen`] gives
    /// every page, and reads the older version too.
    pub fn from_fumen(text: &str) -> Result<Self, FumenError> {
        Ok(Fumen::of_versions(text, &[Version::V115])?.pages.swap_remove(0).position)
    }
}
