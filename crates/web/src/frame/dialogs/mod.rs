//! What the marquee's buttons open.

pub(super) mod help;
mod menu;

use oraksil_rules::{Date, Variant};

use super::messages::Dialog;
use super::screen::Help;
use crate::cabinet::Cabinet;
use crate::prelude::*;

/// What the dialogs say of one game or maker.
#[derive(Clone, Copy)]
pub struct Dialogs {
    pub cabinet: &'static Cabinet,
    pub help: fn(&Variant) -> Help,
    /// Its own part of the settings.
    pub settings: fn() -> View,
}

impl Dialogs {
    /// `date` is that of the daily on the page.
    pub fn open(self, dialog: Dialog, variant: &Variant, date: Option<Date>) {
        match dialog {
            Dialog::Menu => menu::open(self.cabinet, variant, date),
            Dialog::Settings => ui::preferences::open(&self.settings),
            Dialog::Help => help::open(self.cabinet.mode(variant.mode()), || (self.help)(variant)),
        }
    }
}
