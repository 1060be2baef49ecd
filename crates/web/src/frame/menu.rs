//! The menu of modes and their options, drawn from the rulebook. It ends in a plain link.

use oraksil_rules::{Date, Mode, Setting, Values, Variant};

use super::request;
use crate::cabinet::{Cabinet, OptionLabel};
use crate::prelude::*;
use crate::settings;
use crate::ui::{dialog, fields, icon};

pub(super) const TITLE: Text = Text::pixel("모드", "Mode");
const PLAY: Text = Text::new("이 모드로 하기", "Play this mode");
const OTHER_DAYS: Text = Text::new("지난 문제", "Past days");

/// `date` is that of the daily on the page, which a change of options keeps.
pub(super) fn open(cabinet: &'static Cabinet, current: &Variant, date: Option<Date>) {
    dialog::open(TITLE, || {
        let chosen = create_signal(current.clone());
        let mode = ui::select(move || chosen.with(Variant::mode));
        let buttons = cabinet.game.rulebook().modes.iter().map(|own| {
            ui::button("button", cabinet.mode(own).title)
                .attr("data-mode", own.name)
                .state("aria-pressed", move || mode.get().tag == own.tag)
                .on_click(move || chosen.set(carried_over(cabinet, &chosen.get_clone(), own)))
                .into()
        });
        let about = ui::live(move || cabinet.mode(mode.get()).about.into());
        let options = ui::dynamic(move || {
            let fields = mode.get().options.iter().map(|option| field(cabinet, chosen, option));
            fields.collect::<Vec<_>>().into()
        });
        let path = move || match (chosen.with(|chosen| cabinet.path(chosen)), date) {
            (path, Some(date)) if mode.get().is_daily() => format!("{path}&date={date}"),
            (path, _) => path,
        };
        let calendar = || {
            let label = ui::labelled(icon::CALENDAR, OTHER_DAYS);
            ui::link("button", || "#calendar".into(), label).into()
        };
        (
            ui::div("modes", buttons.collect::<Vec<View>>()),
            html::p().class("mode-about").attr("aria-live", "polite").children(about),
            options,
            ui::when(move || mode.get().is_daily(), calendar),
            ui::link("button primary", path, PLAY).attr("data-action", "play"),
        )
            .into()
    });
}

/// Another mode, with the options that the two have in common.
fn carried_over(cabinet: &Cabinet, from: &Variant, mode: &Mode) -> Variant {
    let query = |name: &str| {
        let option = mode.options.iter().find(|option| option.name == name);
        match option {
            None => Some(mode.name.into()),
            Some(option) if from.mode().options.contains(option) => {
                Some(option.spell(from.get(option)))
            }
            Some(option) if cabinet.follows_language == Some(option) => {
                request::param(cabinet, name)
            }
            Some(_) => None,
        }
    };
    Variant::from_query(cabinet.game, &query).unwrap_or_else(|_| from.clone())
}

fn field(cabinet: &Cabinet, chosen: Signal<Variant>, option: &'static Setting) -> View {
    let Some(label) = cabinet.option(option) else { return View::new() };
    let is_offered = move || chosen.with(|chosen| chosen.offers(option));
    ui::when(is_offered, move || control(label, chosen, option))
}

fn control(label: &'static OptionLabel, chosen: Signal<Variant>, option: &'static Setting) -> View {
    let value = move || chosen.with(|chosen| chosen.get(option));
    let set = move |value| {
        if let Ok(changed) = chosen.get_clone().with(option, value) {
            chosen.set(changed);
        }
    };
    match option.values {
        Values::Flag => {
            fields::switch(label.title, label.hint, move || value() == 1, move |on| set(on.into()))
        }
        Values::Range(least, most) => {
            let range = fields::range(least, most, value, set);
            fields::slider(label.title, range, move || value().to_string())
        }
        Values::Among(_) | Values::Named(_) => {
            let name = |choice| ui::live(move || label.value(option, choice, settings::lang()));
            let names = option.choices().into_iter().map(name).collect();
            let at = move || option.choices().iter().position(|&choice| choice == value());
            fields::choice(
                label.title,
                names,
                move || at().unwrap_or(0),
                move |at| {
                    set(option.choices()[at]);
                },
            )
        }
    }
}
