//! The result sheet. It stands beside or below the board, and never over it.

use std::rc::Rc;

use oraksil_rules::{Phase, Replay, Run, Setup};

use super::sharing::Sharing;
use crate::browser::message::{self, Message};
use crate::browser::{self, address};
use crate::frame::messages::{Ending, PlayAgain, SameAgain, SheetShown};
use crate::frame::screen::{Screen, Verdict};
use crate::frame::{shell, spoiler};
use crate::online::RoundId;
use crate::prelude::*;
use crate::records::recall::Revisited;
use crate::text::site;
use crate::ui::{icon, status};

const AGAIN: Text = Text::new("한 판 더", "Play again");
const PRACTISE: Text = Text::new("연습하기", "Practise");
const SAME_AGAIN: Text = Text::new("같은 판 다시", "Same again");
const STANDINGS: Text = Text::new("클럽에서 순위 보기", "See the standings");
const MAKE: Text = Text::new("새로 만들기", "Make a new one");

/// Fills in the empty sheet that the game's page has made.
pub(super) fn show<S: Screen>(run: Run<S::Game>, ending: &Ending) {
    let (run, summary) = (Rc::new(run.clone()), run.summary());
    let told = run.clone();
    let verdict = ui::dynamic(move || told_verdict(S::verdict(told.game(), &summary)));
    let sharing = Sharing::of::<S>(run.clone(), ending.is_practice);
    let (ways_on, last_tool) = match run.replay().setup.date() {
        Some(_) => {
            let practise = start("tool", ui::labelled(icon::RESTART, PRACTISE));
            (after_a_daily(sharing.button("button primary")), practise.into())
        }
        None => (ui::div("ways-on", ways_on(&run.replay().setup)).into(), sharing.button("tool")),
    };
    let tools = ui::div("tools", (replay_tools(run.replay()), sharing.name_tool(), last_tool));
    browser::mount(".result .told", (verdict, S::footnote(run.game())).into());
    browser::mount(".result .next", (ways_on, tools).into());
    browser::find(".result").inspect(|sheet| sheet.set_hidden(false));
    message::send(&SheetShown);
    shell::mark_stage(summary.phase.into());
    // From here Enter plays again, whichever button made the last move.
    browser::focus(".result");

    if !ending.is_fresh {
        return message::send(&Revisited::of(run.replay(), &summary));
    }
    let variant = &run.replay().setup.variant;
    status::announce(&S::verdict(run.game(), &summary).line());
    if summary.phase == Phase::Won && !variant.is_practice() {
        let stage = browser::find(".stage");
        stage.inspect(|stage| sycamore_web::render_in_scope(ui::confetti, stage));
    }
    if variant.mode().is_gentle() {
        super::gentle::wait_for_still_hands();
    }
}

fn start(class: &'static str, name: impl Into<View>) -> html::HtmlButton {
    ui::button(class, name).attr("data-action", "start").on_click(|| go_on(&PlayAgain))
}

/// The recorder fills in the first part, and puts the next of the five in place of the lobby.
fn after_a_daily(share: View) -> View {
    let onward = ui::div("onward", ui::link("button", String::new, site::TODAY));
    (ui::div("daily", ()), ui::div("ways-on", (share, onward))).into()
}

fn ways_on(setup: &Setup) -> View {
    let standings = |class, round: RoundId| {
        ui::link(class, move || round.club_page(), STANDINGS).attr("data-action", "standings")
    };
    match RoundId::here() {
        Some(round) if setup.variant.game().is_puzzle() => {
            (standings("button primary", round), start("button", AGAIN)).into()
        }
        Some(round) => (start("button primary", AGAIN), standings("button", round)).into(),
        None if setup.variant.mode().is_gentle() => {
            super::gentle::ways_on(&setup.variant, start("button primary", AGAIN))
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
            (start("button primary", AGAIN), same.on_click(|| go_on(&SameAgain))).into()
        }
    }
}

/// The next board comes under the finger, and must not take the second half of a double tap.
fn go_on(wish: &impl Message) {
    message::send(wish);
    browser::find(".board").inspect(|board| browser::set_attribute(board, "data-dealt", Some("")));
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
    let (link, setup) = (address::absolute(&path), replay.setup.clone());
    let watch = ui::link("tool", move || path.clone(), ui::labelled(icon::PLAY, site::WATCH));
    let copy = ui::button("tool", ui::labelled(icon::LINK, site::COPY_LINK))
        .attr("data-action", "copy")
        .on_click(move || spoiler::copy(&setup, link.clone()));
    (review_link("tool", replay), watch.attr("data-replay", ""), copy).into()
}

/// The way to the coach's review of a finished game.
pub(super) fn review_link(class: &'static str, replay: &Replay) -> View {
    let path = format!("review/#{}", replay.to_fragment());
    let link = ui::link(class, move || path.clone(), ui::labelled(icon::REVIEW, site::REVIEW));
    link.attr("data-action", "review").into()
}
