//! The page of a review: the overview, and the moves a page at a time.

use std::rc::Rc;

use oraksil_rules::Replay;
use oraksil_web::browser::{self, address, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::coach::lesson::{Card, Lesson, moment};
use oraksil_web::frame::spoiler;
use oraksil_web::prelude::*;
use oraksil_web::ui::{fields, format, icon, settings};

const WATCH: Text = Text::new("다시 보기", "Replay");
const AGAIN: Text = Text::new("한 판 더", "Play again");
const COPY_LINK: Text = Text::new("링크 복사", "Copy link");
const HOW: Text = Text::new("읽는 법", "How to read this");
const SHOW: Text = Text::new("골라 보기", "Show");
const EARLIER: Text = Text::new("이전", "Earlier");
const LATER: Text = Text::new("다음", "Later");
const NONE: Text = Text::new("여기에 해당하는 수는 없어요.", "There is no such move in this game.");

/// So many moves are in the page at a time, which keeps a long game as light as a sprint.
const PAGE: usize = 120;

#[derive(Clone, Copy)]
struct Layout {
    replay: &'static Replay,
    /// With its `#`.
    fragment: &'static str,
    /// Which list shows, and from which of its moves. It outlasts a change of language.
    shown: Signal<(usize, usize)>,
}

/// `lesson` is tracked.
pub fn review(replay: &'static Replay, lesson: impl Fn() -> Option<Lesson> + 'static) -> View {
    let layout =
        Layout { replay, fragment: address::fragment().leak(), shown: create_signal((0, 0)) };
    ui::dynamic(move || {
        let Some(lesson) = lesson().map(Rc::new) else { return View::new() };
        let parts = untrack(|| (layout.overview(&lesson), layout.moves(lesson)));
        ui::div("review", parts).attr("data-review", replay.setup.variant.game().name()).into()
    })
}

impl Layout {
    fn cabinet(self) -> &'static Cabinet {
        Cabinet::of(self.replay.setup.variant.game())
    }

    fn overview(self, lesson: &Rc<Lesson>) -> View {
        let variant = &self.replay.setup.variant;
        let day = self.replay.setup.date().map(|day| format::date(day, clock::today()));
        let mode = [Some(self.cabinet().variant_name(variant, settings::lang())), day];
        let mode = mode.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let name = (html::h2().children(self.cabinet().title.get()), ui::span("fine", mode));

        let figure = |(name, value): (Text, String)| ui::figure(name, None, move || value.clone());
        let figures: Vec<_> = lesson.figures.iter().cloned().map(figure).collect();
        let charted = lesson.clone();
        let chart = lesson.findings.as_ref().map_or(&lesson.chart, |findings| &findings.chart);
        let how = (html::summary().children(HOW), html::p().children(lesson.note.clone()));
        let parts = (
            ui::div("name", name),
            html::p().class("summary").children(lesson.summary.clone()),
            (!figures.is_empty()).then(|| ui::figures(figures)),
            chart.view(move |index| self.go_to(&charted, index)),
            html::details().class("fine").children(how),
            self.ways_on(),
        );
        html::section().class("overview card").children(parts).into()
    }

    fn ways_on(self) -> View {
        let variant = &self.replay.setup.variant;
        let name = variant.game().name();
        // Today's daily is done, and a deck or a puzzle does not travel in a query.
        let is_repeatable = !variant.mode().is_daily() && variant.content().is_empty();
        let again = if is_repeatable { self.cabinet().path(variant) } else { format!("{name}/") };
        let watch = format!("{name}/{}", self.fragment);
        let ways = (
            ui::link("button primary", move || again.clone(), AGAIN).attr("data-action", "play"),
            ui::link("button", move || watch.clone(), ui::labelled(icon::PLAY, WATCH))
                .attr("data-replay", ""),
            ui::icon_button("button square", icon::LINK, COPY_LINK)
                .attr("data-action", "copy")
                .on_click(move || spoiler::copy(&self.replay.setup, address::absolute_here())),
        );
        ui::div("ways-on", ways).into()
    }

    fn go_to(self, lesson: &Lesson, index: usize) {
        let selector = format!("[data-move='{}']", index + 1);
        let listed = lesson.lists.first().and_then(|(_, all)| all.binary_search(&index).ok());
        if let Some(at) = listed.filter(|_| browser::find(&selector).is_none()) {
            self.shown.set((0, at - at % PAGE));
        }
        if let Some(fold) = browser::find(".fold").filter(|_| listed.is_some()) {
            browser::set_attribute(&fold, "open", Some(""));
        }
        browser::focus(&selector);
    }

    fn moves(self, lesson: Rc<Lesson>) -> View {
        let highlights = lesson.highlights.as_ref().map(|(title, indices)| {
            let parts = (html::h2().children(title.get()), self.cards(&lesson, indices));
            View::from(html::section().class("highlights").children(parts))
        });
        let labels: Vec<View> = (lesson.lists.iter())
            .map(|(name, indices)| format!("{} {}", name.get(), indices.len()).into())
            .collect();
        let choice = (labels.len() > 1).then(|| {
            let choose = move |list| self.shown.set((list, 0));
            fields::choice(SHOW, labels, move || self.shown.get().0, choose)
        });
        let title = html::h2().attr("id", "moves").tabindex("-1").children(lesson.title.get());
        let paged = lesson.clone();
        let page = ui::dynamic(move || {
            let (list, from) = self.shown.get();
            untrack(|| self.page(&paged, list, from))
        });
        let all = html::section().children((ui::div("heading", (title, choice)), page));
        let Some(findings) = &lesson.findings else {
            return ui::div("moves", (highlights, all)).into();
        };
        let (found, fold) = ((findings.view)(), self.fold(&lesson, all.into()));
        match findings.leads {
            true => ui::div("moves", (found, highlights, fold)).into(),
            false => ui::div("moves", (highlights, found, fold)).into(),
        }
    }

    fn fold(self, lesson: &Rc<Lesson>, moves: View) -> View {
        let (count, charted) = (lesson.lists.first().map_or(0, |all| all.1.len()), lesson.clone());
        let name = (icon::DOWN, format!("{} ({count})", lesson.title.get()));
        let summary = html::summary().class("button").attr("data-action", "unfold").children(name);
        let chart = lesson.chart.view(move |index| self.go_to(&charted, index));
        html::details().class("fold").children((summary, chart, moves)).into()
    }

    fn page(self, lesson: &Lesson, list: usize, from: usize) -> View {
        let indices = &lesson.lists[list].1;
        if indices.is_empty() {
            return html::p().class("fine").children(NONE).into();
        }
        let to = indices.len().min(from + PAGE);
        let turn = |name: Text, action: &'static str, start: Option<usize>| {
            let button = ui::button("button", name).attr("data-action", action);
            button.bool_attr("disabled", start.is_none()).on_click(move || {
                browser::focus("#moves");
                self.shown.set((list, start.unwrap_or(from)));
            })
        };
        let pager = (indices.len() > PAGE).then(|| {
            let parts = (
                turn(EARLIER, "earlier", from.checked_sub(PAGE)),
                ui::span("", format!("{}–{to} / {}", from + 1, indices.len())),
                turn(LATER, "later", (to < indices.len()).then_some(to)),
            );
            View::from(ui::div("pager", parts))
        });
        (self.cards(lesson, &indices[from..to]), pager).into()
    }

    fn cards(self, lesson: &Lesson, indices: &[usize]) -> View {
        let cards = indices.iter().map(|&index| self.card(index, (lesson.card)(index)));
        html::ol().children(cards.collect::<Vec<_>>()).into()
    }

    fn card(self, index: usize, card: Card) -> View {
        let Card { title, grade, tag, at, picture, sentence, details, tools } = card;
        let head = (html::h3().children(title), ui::span("tag", (grade.icon(), tag.get())));
        let words = (
            html::p().class("sentence").children(sentence),
            details,
            ui::div("tools", (moment(self.cabinet().game, at, self.fragment), tools)),
        );
        let parts = (ui::div("head", head), ui::div("picture", picture), ui::div("words", words));
        let card = html::li().class("move card").tabindex("-1").children(parts);
        card.attr("data-move", (index + 1).to_string()).attr("data-grade", grade.name()).into()
    }
}
