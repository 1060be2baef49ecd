//! A game's word lists come in editions. Each replay keeps its own, and their results rank together.

use crate::{Date, Setting, Variant};

#[derive(Clone, Copy, Debug)]
pub struct Editions {
    /// Counts from 1, which is its default: what names no edition was made with the first.
    pub option: &'static Setting,
    /// The date of the first daily of each later edition.
    pub(crate) first_dailies: &'static [Date],
}

impl Editions {
    /// The variant as a new game is dealt: in the newest edition, or in that of a daily's date.
    pub fn current(self, variant: Variant, daily: Option<Date>) -> Variant {
        let has_come = |first: &&Date| daily.is_none_or(|date| **first <= date);
        self.set(variant, 1 + self.first_dailies.iter().filter(has_come).count() as u32)
    }

    fn set(self, variant: Variant, edition: u32) -> Variant {
        variant.clone().with(self.option, edition).unwrap_or(variant)
    }
}

impl Variant {
    /// See [`Editions::current`]. A game without editions stays as it is.
    pub fn current(&self, daily: Option<Date>) -> Self {
        self.game().editions().map_or_else(|| self.clone(), |own| own.current(self.clone(), daily))
    }

    /// The variant under which its bests, streaks and boards are kept: that of the first edition.
    pub fn ranked_as(&self) -> Self {
        self.game().editions().map_or_else(|| self.clone(), |own| own.set(self.clone(), 1))
    }
}
