//! The menu of modes and their options. It ends in a plain link.

use oraksil_rules::{Date, Mode, Variant};

use crate::cabinet::{self, Cabinet};
use crate::frame::{challenge, ladder};
use crate::prelude::*;
use crate::text::site;
use crate::ui::{dialog, icon, picker};

const PLAY: Text = Text::new("이 모드로 하기", "Play this mode");
const OTHER_DAYS: Text = Text::new("지난 문제", "Past days");

/// `date` is that of the daily on the page, which a change of options keeps.
pub(super) fn open(cabinet: &'static Cabinet, current: &Variant, date: Option<Date>) {
    dialog::open(site::MODE, || {
        let chosen = create_signal(current.clone());
        let is_daily = move || chosen.with(|chosen| chosen.mode().is_daily());
        let current = create_signal(current.clone());
        // A deck goes along into another mode that plays decks, or to other options.
        let whole = move || {
            let (chosen, current) = (chosen.get_clone(), current.get_clone());
            let is_alike = chosen.mode().content == current.mode().content;
            let content = if is_alike { current.content().to_vec() } else { Vec::new() };
            chosen.clone().with_content(content).unwrap_or(chosen)
        };
        let path = move || match (cabinet.path(&whole()), date) {
            (path, Some(date)) if is_daily() => format!("{path}&date={date}"),
            (path, _) if whole() == current.get_clone() => path,
            (path, _) => path + &cabinet::fragment(&whole()),
        };
        let calendar = || {
            let label = ui::labelled(icon::CALENDAR, OTHER_DAYS);
            ui::link("button", || "#calendar".into(), label).into()
        };
        let has_versus = cabinet.game.rulebook().modes.iter().any(Mode::needs_a_room);
        // Versus is started from the ladder, and its options are chosen in a room.
        let is_alone = |variant: &Variant| !variant.mode().needs_a_room();
        let play =
            move || ui::link("button primary", path, PLAY).attr("data-action", "play").into();
        let can_play = ui::select(move || chosen.with(is_alone));
        (
            picker::variants_with(cabinet, chosen, |_| true, move |variant, _| is_alone(variant)),
            ui::when(is_daily, calendar),
            ui::when(move || can_play.get(), play),
            challenge::race_your_best(cabinet, whole),
            ui::link(
                "button",
                move || cabinet.room_path(&whole()),
                ui::labelled(icon::PLAYER, site::TOGETHER),
            )
            .attr("data-action", "together"),
            has_versus.then(|| ladder::rungs(cabinet.game)),
        )
            .into()
    });
}
