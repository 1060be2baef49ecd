//! The help: three lines, a worked picture, this mode's own rule and the keys.

use crate::cabinet::ModeLabel;
use crate::frame::screen::Help;
use crate::prelude::*;
use crate::text::site;
use crate::ui::dialog;

pub fn open(mode: &'static ModeLabel, help: impl FnOnce() -> Help) {
    dialog::open(site::HELP, || {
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
