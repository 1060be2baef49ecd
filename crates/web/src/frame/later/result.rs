//! The result sheet. It stands beside or below the board, and never over it.

use std::rc::Rc;

use oraksil_rules::{Event, Game, Phase, Replay, Run, Setup};

use crate::browser::message::{self, Message};
use crate::browser::{self, address};
use crate::cabinet::Cabinet;
use crate::frame::messages::{Ending, PlayAgain, SameAgain};
use crate::frame::request::setup_path;
use crate::frame::screen::{Screen, Verdict};
use crate::frame::{shell, spoiler};
use crate::online::RoundId;
use crate::prelude::*;
use crate::text::site;
use crate::ui::{format, icon, settings, share, status};

const AGAIN: Text = Text::new("한 판 더", "Play again");
const PRACTISE: Text = Text::new("연습으로 다시 하기", "Again, for practice");
const SAME_AGAIN: Text = Text::new("같은 판 다시", "Same again");
const STANDINGS: Text = Text::new("클럽에서 순위 보기", "See the standings");
const MAKE: Text = Text::new("새로 만들기", "Make a new one");
const SHARE: Text = Text::new("공유", "Share");
const AS_PRACTICE: Text = Text::new("연습", "Practice");
const WITH_HELP: Text = Text::new("기록 없음", "Unranked");

/// Fills in the empty sheet that the game's page has made.
pub(super) fn show<S: Screen>(run: Run<S::Game>, ending: &Ending) {
    let (run, summary) = (Rc::new(run.clone()), run.summary());
    let (told, shared) = (run.clone(), run.clone());
    let verdict = ui::dynamic(move || told_verdict(S::verdict(told.game(), &summary)));
    let is_helped = run.replay().has(Event::Hint) || run.game().is_aided();
    let caveat = ending.is_practice.then_some(AS_PRACTICE).or(is_helped.then_some(WITH_HELP));
    let share = ui::button("tool", ui::labelled(icon::SHARE, SHARE))
        .attr("data-action", "share")
        .on_click(move || {
            let boast = S::boast(shared.game(), &summary);
            share::share(share_text(S::CABINET, &shared.replay().setup, caveat, &boast));
        });
    let ways_on = ui::div("ways-on", ways_on(&run.replay().setup));
    let tools = ui::div("tools", (replay_tools(run.replay()), share));
    browser::mount(".result .told", (verdict, S::footnote(run.game())).into());
    browser::mount(".result .next", (ways_on, tools).into());
    browser::find(".result").inspect(|sheet| sheet.set_hidden(false));
    shell::mark_stage(summary.phase.into());
    // From here Enter plays again, whichever button made the last move.
    browser::focus(".result");

    if ending.is_fresh {
        status::announce(&S::verdict(run.game(), &summary).line());
        if summary.phase == Phase::Won && !run.replay().setup.variant.is_practice() {
            let stage = browser::find(".stage");
            stage.inspect(|stage| sycamore_web::render_in_scope(ui::confetti, stage));
        }
    }
}

fn ways_on(setup: &Setup) -> View {
    let start = |class, name| {
        ui::button(class, name).attr("data-action", "start").on_click(|| go_on(&PlayAgain))
    };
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

/// Its link is to the same game, for a friend to play; a replay's would give the answer away.
fn share_text(cabinet: &Cabinet, setup: &Setup, caveat: Option<Text>, boast: &str) -> String {
    let variant = cabinet.variant_name(&setup.variant, settings::lang());
    let day = setup
        .date()
        .map(|date| format!(" · {}", format::date(date, browser::clock::today())))
        .unwrap_or_default();
    let caveat = caveat.map(|caveat| format!(" · {}", caveat.get())).unwrap_or_default();
    let link = address::absolute(&setup_path(cabinet, setup));
    format!(
        "{} {} · {variant}{day}{caveat}\n{boast}\n{link}",
        site::NAME.get(),
        cabinet.title.get()
    )
}
