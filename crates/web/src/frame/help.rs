//! The help: three lines, a worked picture, this mode's own rule and the keys.

use oraksil_rules::Variant;

use super::{Help, Screen};
use crate::cabinet::ModeLabel;
use crate::prelude::*;
use crate::ui::dialog;

pub(super) const TITLE: Text = pixel!("하는 방법", "How to play");
const PAUSE: Text = Text::new("일시 정지", "Pause");

/// A game's own help, with the key that the frame adds. A maker has no pause.
pub(super) fn of_game<S: Screen>(variant: &Variant) -> Help {
    let mut help = S::help(variant);
    help.keys.push(("Esc".into(), PAUSE));
    help
}

pub(super) fn open(mode: &'static ModeLabel, help: impl FnOnce() -> Help) {
    dialog::open(TITLE, || {
        let Help { lines, picture, keys } = help();
        let lines = lines.map(|line| View::from(html::li().children(line)));
        let keys = keys.into_iter().map(|(key, action)| {
            let key = html::dt().children(html::kbd().children(key));
            View::from(ui::div("", (key, html::dd().children(action))))
        });
        (
            ui::div("help-picture", picture).attr("aria-hidden", "true"),
            html::ol().class("help-lines").children(Vec::from(lines)),
            html::p().class("help-mode").children((html::b().children(mode.title), mode.about)),
            html::dl().class("help-keys").children(keys.collect::<Vec<_>>()),
        )
            .into()
    });
}
