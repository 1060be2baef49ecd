//! Skill over the weeks and what to practise next: for each game's usual variant on the first tab,
//! and for the chosen variant on a game's own.

mod ratings;
mod sentences;

use oraksil_coach::skill::Skill;
use oraksil_rules::{Date, GameId, Variant};
use oraksil_web::browser::{address, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::coach::Silence;
use oraksil_web::coach::course::Course;
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::records::weeks::{self, Focus, GAMES_A_WEEK, MOST_WEEKS, Week};
use oraksil_web::records::{Kind, Record};
use oraksil_web::ui::{format, icon, settings};

use crate::{Page, figures, panel};
use ratings::Rating;
pub use ratings::Ratings;

const TITLE: Text = Text::new("주별 실력", "Skill over the weeks");
const NEXT: Text = Text::new("다음에 연습할 것", "Practise next");

/// The games by which one variant's progress is judged.
#[derive(Clone, PartialEq)]
struct Sample {
    variant: Variant,
    ranked: String,
    weeks: Vec<Week<Record>>,
}

#[derive(Clone, Default, PartialEq)]
struct Progress {
    /// Those that are wholly rated, and have a game that shows skill.
    weeks: Vec<Week<Skill>>,
    is_awaited: bool,
    is_unreachable: bool,
    without_replays: u32,
}

impl Sample {
    fn of(records: &[Record], kind: &Kind) -> Self {
        let weeks = weeks::sample(records, &kind.ranked, |time| clock::local(time).0);
        let own = |week: Week<&Record>| Week {
            monday: week.monday,
            games: week.games.into_iter().cloned().collect(),
        };
        let weeks = weeks.into_iter().map(own).collect();
        Self { variant: kind.variant.clone(), ranked: kind.ranked.clone(), weeks }
    }

    fn games(&self) -> impl Iterator<Item = Record> {
        self.weeks.iter().flat_map(|week| week.games.iter().cloned())
    }

    /// Tracked.
    fn progress(&self, ratings: Ratings) -> Progress {
        let mut progress = Progress::default();
        for week in &self.weeks {
            let rated: Vec<_> = week.games.iter().map(|one| ratings.of(one)).collect();
            progress.is_awaited |= rated.contains(&Rating::Awaited);
            progress.is_unreachable |= rated.contains(&Rating::Unreachable);
            progress.without_replays +=
                rated.iter().filter(|&&own| own == Rating::NoReplay).count() as u32;
            let made = |own: &Rating| match own {
                Rating::Made(skill) => Some(*skill),
                Rating::NoReplay => Some(None),
                Rating::Awaited | Rating::Unreachable => None,
            };
            let made: Option<Vec<_>> = rated.iter().map(made).collect();
            let games: Vec<_> = made.into_iter().flatten().flatten().collect();
            if !games.is_empty() {
                progress.weeks.push(Week { monday: week.monday, games });
            }
        }
        progress
    }
}

/// Every game, in the variant that it is mostly played in. Those with nothing to show come last.
pub fn overview(page: Page) -> View {
    let samples = ui::select(move || {
        let contents = page.present.contents();
        let records = contents.ledger.records();
        let sample = |&game| weeks::usual_kind(records, game).map(|kind| Sample::of(records, kind));
        GameId::ALL.iter().map(sample).collect::<Vec<_>>()
    });
    let rows = ui::dynamic(move || {
        let samples = samples.get_clone();
        page.ratings.want(samples.iter().rev().flatten().flat_map(Sample::games).collect());
        let row = |(&game, sample)| untrack(|| row(page, game, sample));
        let mut samples: Vec<_> = GameId::ALL.iter().zip(samples).collect();
        samples.sort_by_key(|(_, sample)| sample.is_none());
        samples.into_iter().map(row).collect::<Vec<_>>().into()
    });
    panel("card wide", TITLE, html::ul().class("skills").children(rows)).into()
}

fn row(page: Page, game: GameId, sample: Option<Sample>) -> View {
    let cabinet = Cabinet::of(game);
    let row = html::li().attr("data-cabinet", game.name()).attr("data-skill", game.name());
    let Some(sample) = sample else {
        let why_not = ui::live(move || {
            let contents = page.present.contents();
            let has_played = contents.ledger.records().iter().any(|one| one.kind.game() == game);
            if has_played { sentences::NO_GAME } else { sentences::NOT_PLAYED }.into()
        });
        let play = ui::dynamic(move || way_to(&cabinet.usual(settings::lang())));
        let parts = (html::h3().children(cabinet.title), html::p().children(why_not));
        return row.children((ui::div("told", parts), ui::div("next", play))).into();
    };
    let path = format!("records/?game={}&variant={}", game.name(), address::escape(&sample.ranked));
    let variant = sample.variant.clone();
    let mode = ui::live(move || cabinet.variant_name(&variant, settings::lang()));
    let name =
        (ui::link("", move || path.clone(), cabinet.title), " ", html::small().children(mode));
    let heading = html::h3().children(name);
    let (told, next) = parts(page, sample);
    row.children((ui::div("told", (heading, told)), next)).into()
}

/// The variant that is chosen.
pub fn of_variant(page: Page, game: GameId) -> View {
    let sample = ui::select(move || {
        let contents = page.present.contents();
        let (records, key) = (contents.ledger.records(), page.selection.variant()?);
        let kind = &records.iter().rev().find(|one| one.kind.ranked == key)?.kind;
        (kind.game() == game && kind.measure().is_some()).then(|| Sample::of(records, kind))
    });
    ui::dynamic(move || {
        let Some(sample) = sample.get_clone() else { return View::new() };
        page.ratings.want(sample.games().collect());
        let (told, next) = untrack(|| parts(page, sample));
        let how = ui::live(move || {
            let about = games::course(game).about.get();
            tr!(
                "{about} 게임을 한 최근 {MOST_WEEKS}주를 보여 주고, 막대는 그 주의 최근 {GAMES_A_WEEK}판 평균이에요.",
                "{about} Each of the last {MOST_WEEKS} weeks that you played shows the average of up to {GAMES_A_WEEK} of its latest games."
            )
        });
        let told = ui::div("told", (told, html::p().class("fine").children(how)));
        panel("card wide skill", TITLE, (told, next)).attr("data-skill", game.name()).into()
    })
}

/// The chart with its sentence, and what to practise.
fn parts(page: Page, sample: Sample) -> (View, View) {
    let (variant, has_games) = (sample.variant.clone(), !sample.weeks.is_empty());
    let course = games::course(variant.game());
    let progress = ui::select(move || sample.progress(page.ratings));
    let told = ui::dynamic(move || {
        let (progress, today) = (progress.get_clone(), page.present.today());
        let trend = match progress {
            _ if !has_games => Err(sentences::NO_GAME.into()),
            Progress { is_awaited: true, .. } => Err(sentences::AWAITED.into()),
            Progress { is_unreachable: true, .. } => Err(Silence::Unreachable.message()),
            _ => sentences::trend(course, &progress.weeks, today)
                .ok_or_else(|| sentences::NOTHING_TO_RATE.into()),
        };
        let trend = match trend {
            Ok(trend) => html::p().attr("data-trend", "").children(trend),
            Err(why_not) => html::p().class("why-not").children(why_not),
        };
        let has_chart = progress.is_awaited || !progress.weeks.is_empty();
        let left_out = (progress.without_replays > 0).then(|| {
            let words = sentences::left_out(progress.without_replays);
            View::from(html::p().class("fine").attr("data-left-out", "").children(words))
        });
        (has_chart.then(|| chart(course, &progress.weeks, today)), trend, left_out).into()
    });
    let next = ui::dynamic(move || {
        let progress = progress.get_clone();
        let focus = Focus::of(&progress.weeks);
        if progress.is_awaited || progress.is_unreachable {
            return View::new();
        }
        let next = sentences::next(course, focus, &variant).filter(|_| focus.games > 0);
        let Some((sentence, drill)) = next else {
            return way_to(&Cabinet::of(variant.game()).usual(settings::lang()));
        };
        let sentence = html::p().attr("data-next", "").children(sentence);
        (html::b().children(NEXT.get()), sentence, way_to(&drill)).into()
    });
    (told, ui::div("next", next).into())
}

fn way_to(variant: &Variant) -> View {
    let cabinet = Cabinet::of(variant.game());
    let (path, name) = (cabinet.path(variant), cabinet.variant_name(variant, settings::lang()));
    let label = (icon::PLAY, format!("{} · {name}", cabinet.title.get()));
    ui::link("button primary", move || path.clone(), label).attr("data-action", "practise").into()
}

/// A column for each week. They rise from 0, so that a small change looks small.
fn chart(course: &Course, weeks: &[Week<Skill>], today: Date) -> View {
    let highest = weeks.iter().filter_map(Week::tenths).fold(1, u32::max);
    let top = u64::from(course.most.map_or(highest, |most| highest.max(most * 10)));
    let column = |week: &Week<Skill>| {
        let (tenths, monday) = (week.tenths()?, week.monday);
        let (day, figure) = (format::date(monday, today), sentences::figure(course, tenths));
        let count = figures::games(week.games.len() as u32);
        let told =
            tr!("{day}부터 한 주: {figure}, {count}", "Week of {day}: {figure}, from {count}");
        let shown = |class, text: String| ui::span(class, text).attr("aria-hidden", "true");
        let parts = (
            ui::span("unseen", told.clone()),
            shown("value", sentences::number(course, tenths)),
            html::i().var("--share", &(u64::from(tenths) * 100 / top).to_string()),
            shown("week", format!("{}/{}", monday.month(), monday.day())),
        );
        Some(html::li().attr("data-week", monday.to_string()).title(told).children(parts).into())
    };
    let columns: Vec<View> = weeks.iter().filter_map(column).collect();
    let caption = html::figcaption().children(course.figure.get());
    html::figure().class("weeks").children((caption, html::ol().children(columns))).into()
}
