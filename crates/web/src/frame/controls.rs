//! Start, pause, resume and hint, as buttons. One `data-action=start` is on the page at a time: on the
//! cover before a game, in the row during it, and on the result sheet after it.

use super::session::Stage;
use crate::prelude::*;
use crate::text::site;
use crate::ui::icon;

const RESTART: Text = Text::new("다시 시작", "Restart");
const PAUSE: Text = Text::new("일시 정지", "Pause");
const RESUME: Text = Text::new("계속하기", "Resume");
const HINT: Text = Text::new("힌트 (기록에서 빠져요)", "Hint (the game then sets no record)");
const PAUSED: Text = pixel!("일시 정지", "Paused");
const FORFEITED: Text =
    Text::new("멈췄던 판은 기록에 오르지 않아요.", "A game that was paused sets no record.");

/// What the frame's buttons work, whatever the game.
pub trait Controls {
    fn stage(&self) -> Stage;
    fn start(&self);
    fn pause(&self);
    fn resume(&self);
    fn hint(&self);
    fn terms(&self) -> Terms;

    fn toggle_pause(&self) {
        if self.stage() == Stage::Paused { self.resume() } else { self.pause() }
    }
}

#[derive(Clone, Copy)]
pub struct Terms {
    /// The mode's rules in a line.
    pub about: Text,
    pub is_timed: bool,
    pub pause_forfeits: bool,
    pub may_restart: bool,
    pub offers_hints: bool,
}

pub(super) fn row(controls: &'static dyn Controls, stage: ReadSignal<Stage>) -> View {
    let is_under_way = move || stage.get().is_running() || stage.get() == Stage::Paused;
    let restart = controls.terms().may_restart.then(|| {
        let button = ui::button("button", ui::labelled(icon::RESTART, RESTART)).title(RESTART);
        View::from(
            button
                .live_attr("data-action", move || is_under_way().then(|| "start".into()))
                .flag("disabled", move || !is_under_way())
                .on_click(|| controls.start()),
        )
    });
    let is_paused = ui::select(move || stage.get() == Stage::Paused);
    let face = move || if is_paused.get() { (icon::PLAY, RESUME) } else { (icon::PAUSE, PAUSE) };
    let pause = ui::button("button", ui::dynamic(move || ui::labelled(face().0, face().1)))
        .live_attr("title", move || Some(face().1.into()))
        .attr("data-action", "pause")
        .flag("disabled", move || !is_under_way())
        .on_click(|| controls.toggle_pause());
    let hint = controls.terms().offers_hints.then(|| {
        let button = ui::icon_button("button square", icon::HINT, HINT)
            .attr("data-action", "hint")
            .flag("disabled", move || !stage.get().is_running());
        View::from(button.on_click(|| controls.hint()))
    });
    ui::div("controls", (restart, pause, hint, ui::preferences::mute_button("button square")))
        .into()
}

/// `name` is the variant's, and tracked.
pub(super) fn cover(
    controls: &'static dyn Controls,
    stage: ReadSignal<Stage>,
    name: impl Fn() -> String + Copy + 'static,
) -> View {
    let terms = controls.terms();
    let ready = move || {
        let start = ui::button("button primary big", ui::labelled(icon::PLAY, site::START));
        let start = start.attr("data-action", "start").on_click(|| controls.start());
        ui::div(
            "cover",
            ui::div(
                "card",
                (html::p().children((html::b().children(ui::live(name)), terms.about)), start),
            ),
        )
        .into()
    };
    let paused = move || {
        let resume = ui::button("button primary big", ui::labelled(icon::PLAY, RESUME));
        let resume = resume.attr("data-action", "resume").on_click(|| controls.resume());
        let warning = terms.pause_forfeits.then(|| View::from(html::p().children(FORFEITED)));
        let card = ui::div("card", (html::h2().children(PAUSED), warning, resume));
        ui::div(if terms.is_timed { "cover opaque" } else { "cover" }, card).into()
    };
    (
        ui::when(move || stage.get() == Stage::Ready, ready),
        ui::when(move || stage.get() == Stage::Paused, paused),
    )
        .into()
}
