//! Choosing a game, a mode and its options, drawn from the rulebooks.

use oraksil_rules::{GameId, Mode, Setting, Values, Variant};

use super::fields;
use crate::browser::address;
use crate::cabinet::{Cabinet, OptionLabel};
use crate::prelude::*;
use crate::ui::settings;

const GAMES: Text = Text::new("게임", "Games");

/// A row of buttons in the games' colours. `first` goes before them.
pub fn games(
    first: View,
    chosen: impl Fn() -> Option<GameId> + Copy + 'static,
    choose: impl Fn(GameId) + Copy + 'static,
) -> View {
    let tab = |&game: &GameId| {
        ui::button("button", Cabinet::of(game).title)
            .attr("data-cabinet", game.name())
            .state("aria-pressed", move || chosen() == Some(game))
            .on_click(move || choose(game))
            .into()
    };
    let tabs: Vec<View> = GameId::ALL.iter().map(tab).collect();
    ui::div("tabs", (first, tabs)).attr("role", "group").attr("aria-label", GAMES).into()
}

/// The cabinet's modes that are `offered`, the chosen one's rules in a line, and its options.
pub fn variants(
    cabinet: &'static Cabinet,
    chosen: Signal<Variant>,
    offered: impl Fn(&Mode) -> bool,
) -> View {
    variants_with(cabinet, chosen, offered, |_, _| true)
}

/// The same, with only those options that are free.
pub fn variants_with(
    cabinet: &'static Cabinet,
    chosen: Signal<Variant>,
    offered: impl Fn(&Mode) -> bool,
    is_free: impl Fn(&Variant, &'static Setting) -> bool + 'static,
) -> View {
    let mode = ui::select(move || chosen.with(Variant::mode));
    let buttons = cabinet.game.rulebook().modes.iter().filter(|own| offered(own)).map(|own| {
        ui::button("button", cabinet.mode(own).title)
            .attr("data-mode", own.name)
            .state("aria-pressed", move || mode.get().tag == own.tag)
            .on_click(move || chosen.set(carried_over(cabinet, &chosen.get_clone(), own)))
            .into()
    });
    let about = ui::live(move || cabinet.mode(mode.get()).about.into());
    let options = ui::dynamic(move || {
        let (options, variant) = (mode.get().options, chosen.get_clone_untracked());
        let fields = options
            .iter()
            .filter(|option| is_free(&variant, option))
            .map(|option| field(cabinet, chosen, option));
        fields.collect::<Vec<_>>().into()
    });
    (
        ui::div("modes", buttons.collect::<Vec<View>>()),
        html::p().class("mode-about").attr("aria-live", "polite").children(about),
        options,
    )
        .into()
}

/// What the address gives for an option, or the interface's language for one that follows it.
pub fn asked_for(cabinet: &Cabinet, name: &str) -> Option<String> {
    let follows = cabinet.follows_language.is_some_and(|option| option.name == name);
    address::param(name).or_else(|| follows.then(|| settings::lang().code().into()))
}

/// Another mode, with the options that the two have in common.
fn carried_over(cabinet: &Cabinet, from: &Variant, mode: &Mode) -> Variant {
    let query = |name: &str| {
        let option = mode.options.iter().find(|option| option.name == name);
        match option {
            None => Some(mode.name.into()),
            // What no menu shows, such as an edition, is not the player's choice.
            Some(option) if cabinet.option(option).is_none() => None,
            Some(option) if from.mode().options.contains(option) => {
                Some(option.spell(from.get(option)))
            }
            Some(option) if cabinet.follows_language == Some(option) => asked_for(cabinet, name),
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
