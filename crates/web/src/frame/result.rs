//! The result sheet. It stands beside or below the board, and never over it.

use std::rc::Rc;

use oraksil_rules::{Phase, Replay, Run, Setup};

use super::{Screen, Verdict, setup_path};
use crate::browser::{self, address};
use crate::cabinet::Cabinet;
use crate::online::RoundId;
use crate::prelude::*;
use crate::text::site;
use crate::ui::{format, icon, settings, share};

const RESULT: Text = Text::new("결과", "Result");
const AGAIN: Text = Text::new("한 판 더", "Play again");
const PRACTISE: Text = Text::new("연습으로 다시 하기", "Again, for practice");
const SAME_AGAIN: Text = Text::new("같은 판 다시", "Same again");
const STANDINGS: Text = Text::new("클럽에서 순위 보기", "See the standings");
const MAKE: Text = Text::new("새로 만들기", "Make a new one");
const SHARE: Text = Text::new("공유", "Share");

pub(super) fn sheet<S: Screen>(
    run: Run<S::Game>,
    again: impl Fn() + 'static,
    same_again: impl Fn() + 'static,
) -> View {
    let (run, summary) = (Rc::new(run.clone()), run.summary());
    let (told, shared) = (run.clone(), run.clone());
    let verdict = ui::dynamic(move || told_verdict(S::verdict(told.game(), &summary)));
    let share = ui::button("tool", ui::labelled(icon::SHARE, SHARE))
        .attr("data-action", "share")
        .on_click(move || {
            let boast = S::boast(shared.game(), &summary);
            share::share(share_text(S::CABINET, &shared.replay().setup, &boast));
        });

    let ways_on = ways_on(&run.replay().setup, Box::new(again), Box::new(same_again));
    let tools = ui::div("tools", (replay_tools(run.replay()), share));
    let sheet = html::section().class("result card").tabindex("-1").attr("aria-label", RESULT);
    // The recorder fills in the first, and the ranking program the second.
    let [standing, ranking] =
        ["standing", "ranking"].map(|class| html::p().class(class).attr("aria-live", "polite"));
    let sheet = sheet.children((verdict, standing, ranking, ui::div("ways-on", ways_on), tools));
    (
        sheet,
        (summary.phase == Phase::Won && !run.replay().setup.variant.is_practice())
            .then(ui::confetti),
    )
        .into()
}

fn ways_on(setup: &Setup, again: Box<dyn Fn()>, same_again: Box<dyn Fn()>) -> View {
    let start = |class, name| ui::button(class, name).attr("data-action", "start").on_click(again);
    let standings = |class, round: RoundId| {
        ui::link(class, move || round.club_page(), STANDINGS).attr("data-action", "standings")
    };
    match RoundId::here() {
        Some(round) if setup.variant.game().is_puzzle() => {
            (standings("button primary", round), start("button", AGAIN)).into()
        }
        Some(round) => (start("button primary", AGAIN), standings("button", round)).into(),
        None if setup.date().is_some() => {
            (start("button primary", PRACTISE), ui::link("button", String::new, site::TODAY)).into()
        }
        // A made puzzle or position comes back the same, whatever the seed.
        None if !setup.variant.content().is_empty() && setup.variant.mode().measure.is_none() => {
            let path =
                format!("{}/?mode={}", setup.variant.game().name(), setup.variant.mode().name);
            (start("button primary", SAME_AGAIN), ui::link("button", move || path.clone(), MAKE))
                .into()
        }
        None => {
            let same = ui::button("button", SAME_AGAIN).attr("data-action", "same");
            (start("button primary", AGAIN), same.on_click(same_again)).into()
        }
    }
}

/// Whether it has only just come up, and takes no tap yet.
pub(super) fn is_rising() -> bool {
    let style = browser::find(".result")
        .and_then(|sheet| browser::window().get_computed_style(&sheet).ok()?);
    style.is_some_and(|style| {
        style.get_property_value("pointer-events").is_ok_and(|own| own == "none")
    })
}

/// From here Enter plays again, whichever button made the last move.
pub(super) fn focus() {
    browser::focus(".result");
}

fn told_verdict(verdict: Verdict) -> View {
    let words = verdict.words();
    let figures = (!verdict.figures.is_empty()).then(|| {
        let figure = |(name, value): (Text, String)| ui::figure(name, None, move || value.clone());
        ui::figures(verdict.figures.into_iter().map(figure).collect::<Vec<_>>())
    });
    (words, figures, verdict.extra).into()
}

fn replay_tools(replay: &Replay) -> View {
    let path = format!("{}/#{}", replay.setup.variant.game().name(), replay.to_fragment());
    let link = address::absolute(&path);
    let watch = ui::link("tool", move || path.clone(), ui::labelled(icon::PLAY, site::WATCH));
    let copy = ui::button("tool", ui::labelled(icon::LINK, site::COPY_LINK))
        .attr("data-action", "copy")
        .on_click(move || share::copy(link.clone()));
    (review_link("tool", replay), watch.attr("data-replay", ""), copy).into()
}

/// The way to the coach's review of a finished game.
pub fn review_link(class: &'static str, replay: &Replay) -> View {
    let path = format!("review/#{}", replay.to_fragment());
    let link = ui::link(class, move || path.clone(), ui::labelled(icon::REVIEW, site::REVIEW));
    link.attr("data-action", "review").into()
}

/// Its link is to the same game, for a friend to play; a replay's would give the answer away.
fn share_text(cabinet: &Cabinet, setup: &Setup, boast: &str) -> String {
    let variant = cabinet.variant_name(&setup.variant, settings::lang());
    let day = setup
        .date()
        .map(|date| format!(" · {}", format::date(date, browser::clock::today())))
        .unwrap_or_default();
    let link = address::absolute(&setup_path(cabinet, setup));
    format!("{} {} · {variant}{day}\n{boast}\n{link}", site::NAME.get(), cabinet.title.get())
}
