//! One variant of one game: its figures, its charts and, for a daily, its calendar.

use std::collections::BTreeMap;

use oraksil_rules::{GameId, Measure};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::records::{Kind, Tally, calendar};
use oraksil_web::text::site;
use oraksil_web::ui::format;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement};

use crate::figures::{self, figure};
use crate::selection::{self, shelf};
use crate::{Page, charts, panel, progress};

const MODE: Text = Text::new("모드", "Mode");
const WON: Text = Text::new("승률", "Won");
const MEAN: Text = Text::new("평균", "Average");

pub fn view(page: Page, game: GameId) -> View {
    let Page { present, selection, .. } = page;
    let with_tally = move |draw: fn(Page, &Kind, &Tally) -> View| {
        ui::dynamic(move || {
            let contents = present.contents();
            let records = selection.among(contents.ledger.records());
            records
                .first()
                .map(|one| draw(page, &one.kind, &Tally::of(records.iter().copied())))
                .into()
        })
    };
    let head = (html::h2().children(Cabinet::of(game).title), menu(page, game));
    let card =
        html::section().class("card wide").children((ui::div("head", head), with_tally(numbers)));
    (card, progress::of_variant(page, game), with_tally(pictures)).into()
}

/// Every variant that has been played, in the order of the game's own menu.
fn menu(Page { present, selection, .. }: Page, game: GameId) -> View {
    let options = ui::dynamic(move || {
        let contents = present.contents();
        let mut kinds = BTreeMap::new();
        for record in contents.ledger.records().iter().filter(|one| one.kind.game() == game) {
            let tag = record.kind.variant.mode().tag;
            let place = game.rulebook().modes.iter().position(|mode| mode.tag == tag);
            kinds.insert((place, shelf(&record.kind)), &record.kind);
        }
        let chosen = selection.variant();
        let option = |kind: &Kind| {
            html::option()
                .attr("value", shelf(kind).to_owned())
                .bool_attr("selected", chosen.as_deref() == Some(shelf(kind)))
                .children(selection::name(kind))
                .into()
        };
        kinds.into_values().map(|kind| option(kind)).collect::<Vec<View>>().into()
    });
    let mut menu =
        html::select().attr("data-variant", "").attr("aria-label", MODE).children(options);
    let element: HtmlSelectElement = menu.element().unchecked_into();
    browser::listen(&element.clone(), "change", move |_: Event| {
        selection.choose_variant(element.value())
    });
    menu.into()
}

fn numbers(Page { present, .. }: Page, kind: &Kind, tally: &Tally) -> View {
    let records = present.contents();
    let all_of_kind =
        || records.ledger.records().iter().filter(|one| shelf(&one.kind) == shelf(kind));
    let played =
        if kind.variant.is_practice() { all_of_kind().count() as u32 } else { tally.played };
    let mut all = vec![figure(figures::PLAYED, "played", &figures::games(played))];
    // Some modes go on until they are lost.
    let has_wins = kind.measure().is_some_and(|measure| measure == Measure::Tries || tally.won > 0);
    if has_wins {
        all.push(figure(WON, "won", &format!("{}%", tally.percent_won())));
    }
    if let Some(measure) = kind.measure() {
        let best =
            tally.best.and_then(|best| best.summary.score).map(|best| format::score(measure, best));
        let mean = tally.mean().map(|mean| figures::mean(measure, mean));
        all.push(figure(site::BEST, "best", best.as_deref().unwrap_or("–")));
        all.push(figure(MEAN, "mean", mean.as_deref().unwrap_or("–")));
    }
    if kind.variant.mode().is_daily() {
        let streak = present.contents().ledger.daily_streak(Some(kind.game()), present.today());
        all.push(figures::days_in_a_row(streak));
    } else if has_wins {
        all.push(figures::wins_in_a_row(tally.wins_in_a_row));
    }
    ui::figures(all)
}

fn pictures(Page { present, .. }: Page, kind: &Kind, tally: &Tally) -> View {
    let Some(measure) = kind.measure() else { return View::new() };
    let spread = (measure == Measure::Tries).then(|| charts::spread(tally));
    let calendar = kind.variant.mode().is_daily().then(|| {
        let path = Cabinet::of(kind.game()).path(&kind.variant);
        let path = move |date| format!("{path}&date={date}");
        let calendar = calendar::view(present, vec![kind.game()], present.today(), path);
        View::from(panel("card", site::DAILIES, calendar))
    });
    (charts::progress(measure, tally), spread, calendar).into()
}
