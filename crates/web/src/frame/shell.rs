//! The page around a board: the marquee's buttons and `main`. A maker's page uses it too.

use oraksil_rules::{Date, Variant};

use super::dialogs::Dialogs;
use super::messages::Dialog;
use super::screen::Help;
use super::session::Stage;
use super::trouble::Trouble;
use crate::browser::{self, address, clock};
use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::text::site;
use crate::ui::{format, icon};

const NEW_GAME: Text = Text::new("새 게임 하기", "Play a new game");

/// The mode, the settings, the help, and a place for the round. The way back and the title are in
/// the HTML already. A daily of another day goes by its date.
pub(super) fn tools(mode: Text, date: Option<Date>, open: impl Fn(Dialog) + Clone + 'static) {
    let name = ui::live(move || match date.filter(|&date| date != clock::today()) {
        Some(date) => format::date(date, clock::today()),
        None => mode.into(),
    });
    let opener = |button: html::HtmlButton, action: &'static str, dialog| {
        let open = open.clone();
        button.attr("data-action", action).on_click(move || open(dialog))
    };
    let mode = ui::button("mode", (ui::span("unseen", site::MODE), ui::span("", name), icon::DOWN));
    let tools = (
        ui::span("round", ()),
        opener(mode.attr("aria-haspopup", "dialog"), "modes", Dialog::Menu),
        opener(
            ui::icon_button("plain", icon::SETTINGS, site::SETTINGS),
            "settings",
            Dialog::Settings,
        ),
        opener(ui::icon_button("plain", icon::HELP, site::HELP), "help", Dialog::Help),
    );
    browser::mount(".marquee .tools", tools.into());
}

/// The marquee of a maker, whose dialogs are in its own program.
pub fn marquee(
    cabinet: &'static Cabinet,
    variant: Variant,
    help: fn(&Variant) -> Help,
    settings: fn() -> View,
) {
    let dialogs = Dialogs { cabinet, help, settings };
    tools(cabinet.mode(variant.mode()).title, None, move |own| dialogs.open(own, &variant, None));
}

/// Marks `main` with the game of the page's own board.
pub(super) fn mark_game(variant: &Variant) {
    browser::set_attribute(&browser::main(), "data-game", Some(variant.game().name()));
    browser::set_attribute(&browser::main(), "data-mode", Some(variant.mode().name));
}

pub(super) fn mark_stage(stage: Stage) {
    browser::set_attribute(&browser::main(), "data-phase", Some(stage.name()));
}

/// Puts a view into `main`, in the place of what it held.
pub fn fill(view: View) {
    browser::mount("main .content", view);
}

/// The same for a maker, which has the marks of a game that is not yet started.
pub fn fill_maker(cabinet: &Cabinet, view: View) {
    fill(view);
    browser::set_attribute(&browser::main(), "data-game", Some(cabinet.game.name()));
    mark_stage(Stage::Ready);
}

/// So that the keyboard goes on from the board when the button that had the focus is gone.
pub(super) fn focus_board() {
    if let Some(element) = browser::find("main [data-focus]").or_else(|| browser::find(".board")) {
        let _ = element.focus();
    }
    // With enlarged text the page scrolls, and a game against the clock must be seen at once.
    if browser::matches_media("(max-width: 18rem)") {
        browser::find(".field-of-play").inspect(|field| field.scroll_into_view());
    }
}

/// Says why the page cannot show what was asked for, and offers a way on.
pub fn trouble(cabinet: &'static Cabinet, trouble: &Trouble) {
    let trouble = *trouble;
    let again = trouble
        .may_pass()
        .then(|| View::from(ui::button("button", site::RELOAD).on_click(address::reload)));
    let new_game = ui::link("button primary", || format!("{}/", cabinet.game.name()), NEW_GAME);
    let lobby = ui::link("button", String::new, site::LOBBY);
    let message = html::p().children(ui::live(move || trouble.message()));
    let parts = (html::h2().children(site::CANNOT_OPEN), message, again, new_game, lobby);
    browser::mount(".marquee .tools", View::new());
    fill(ui::div("notice card", parts).into());
    ui::status::announce(&trouble.message());
}
