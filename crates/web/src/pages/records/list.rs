//! The games themselves, newest first and a page at a time.

use std::cell::Cell;
use std::rc::Rc;

use oraksil_rules::link::LinkError;
use oraksil_rules::{GameId, Replay};
use oraksil_web::browser::{self, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::records::backup::Claim;
use oraksil_web::records::{Record, archive};
use oraksil_web::text::site;
use oraksil_web::ui::icon::{self, Icon};
use oraksil_web::ui::{dialog, format, status};

use crate::{Page, explain, mend, panel, selection};

const TITLE: Text = Text::new("지난 게임", "Past games");
const NEWER: Text = Text::new("이전 페이지", "Newer games");
const OLDER: Text = Text::new("다음 페이지", "Older games");
const WATCH: Text = Text::new("다시 보기", "Watch");
const IN_A_MATCH: Text = Text::new("같이 한 판", "Match");
const NO_REPLAY: Text = Text::new("다시 보기 없음", "No replay");
const WHY_NO_REPLAY: Text = Text::new(
    "코드로 결과만 옮겨 온 판이에요. 백업 파일을 가져오면 다시 볼 수 있어요.",
    "A code brought only this game's result. Import the backup file to watch it.",
);
const DELETE: Text = pixel!("지우기", "Delete");
const KEEP: Text = Text::new("그대로 두기", "Keep it");
const FOR_GOOD: Text = Text::new(
    "이 판을 지우면 되돌릴 수 없어요. 최고 기록과 연속 기록은 남은 판으로 다시 계산해요.",
    "This cannot be undone. Bests and streaks are counted again without this game.",
);
const DELETED: Text = Text::new("지웠어요.", "Deleted.");
const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");

const PAGE_SIZE: usize = 20;

#[derive(Clone, PartialEq)]
struct Row {
    record: Record,
    is_best: bool,
}

pub fn view(page: Page) -> View {
    let Page { present, selection, .. } = page;
    let wanted = create_signal(0);
    ui::effect(move || {
        selection.variant();
        wanted.set(0);
    });
    let pages = ui::select(move || {
        selection.among(present.contents().ledger.records()).len().div_ceil(PAGE_SIZE)
    });
    let at = ui::select(move || wanted.get().min(pages.get().saturating_sub(1)));
    let rows = ui::select(move || {
        let ledger = &present.contents().ledger;
        let bests: Vec<_> = ledger.bests().collect();
        let shown = selection.among(ledger.records()).into_iter().rev().skip(at.get() * PAGE_SIZE);
        let row =
            |record: &Record| Row { record: record.clone(), is_best: bests.contains(&record) };
        shown.take(PAGE_SIZE).map(row).collect::<Vec<_>>()
    });
    let linked = with_links(page, rows);
    let items = ui::dynamic(move || {
        linked
            .get_clone()
            .into_iter()
            .map(|(row, path)| item(page, row, path))
            .collect::<Vec<_>>()
            .into()
    });
    let pager = ui::when(move || pages.get() > 1, move || pager(at, pages, wanted));
    panel("card wide list", TITLE, (pager, html::ul().children(items))).into()
}

/// Each row with the path of its replay, if it has one, once that is read. A game that is damaged
/// is set aside.
fn with_links(page: Page, rows: ReadSignal<Vec<Row>>) -> ReadSignal<Vec<(Row, Option<String>)>> {
    let linked = create_signal(Vec::new());
    ui::effect(move || {
        let rows = rows.get_clone();
        // Emptied when other rows are wanted, or the list is gone.
        let target = Rc::new(Cell::new(Some(linked)));
        let dropped = target.clone();
        on_cleanup(move || dropped.set(None));
        browser::spawn(async move {
            let ids: Vec<_> = rows.iter().map(|row| row.record.id()).collect();
            let sources = match archive::sources(&ids).await {
                Ok(sources) => sources,
                Err(fault) => return status::say(explain(fault).get()),
            };
            let (mut whole, mut damaged) = (Vec::new(), Vec::new());
            for (row, source) in rows.into_iter().zip(sources) {
                let source = source.unwrap_or_default();
                match Claim::parse(&source) {
                    // A replay of a newer version is not damaged: its own page says what to do.
                    Ok(_) | Err(LinkError::Newer) => whole.push((row, replay_path(&source))),
                    Err(_) => damaged.push(row.record.id()),
                }
            }
            target.take().inspect(|linked| linked.set(whole));
            mend::mend(page, damaged).await;
        });
    });
    *linked
}

fn replay_path(source: &str) -> Option<String> {
    let (time_and_game, fragment) = source.split_once("/#")?;
    let game = GameId::from_name(time_and_game.rsplit(' ').next()?)?;
    Some(format!("{}/#{fragment}", game.name()))
}

fn pager(at: ReadSignal<usize>, pages: ReadSignal<usize>, wanted: Signal<usize>) -> View {
    let turn = move |icon, name, action, step| {
        let next = move || at.get().checked_add_signed(step).filter(|&next| next < pages.get());
        ui::icon_button("plain", icon, name)
            .attr("data-action", action)
            .state("aria-disabled", move || next().is_none())
            .on_click(move || next().into_iter().for_each(|next| wanted.set(next)))
    };
    let place = ui::span("", ui::live(move || format!("{} / {}", at.get() + 1, pages.get())));
    let (newer, older) =
        (turn(icon::BACK, NEWER, "newer", -1), turn(icon::FORWARD, OLDER, "older", 1));
    ui::div("pager", (newer, place.attr("aria-live", "polite"), older)).into()
}

fn item(page: Page, Row { record, is_best }: Row, path: Option<String>) -> View {
    let title = Cabinet::of(record.kind.game()).title.get();
    let replay = path.as_deref().and_then(|path| Replay::from_link(path).ok());
    let is_match = replay.is_some_and(|replay| replay.setup.seed.is_of_a_match());
    let (variant, result, moment) =
        (variant(&record), result(&record, is_match), format::moment(record.time));
    let told = format!("{title}, {variant}, {result}, {moment}");
    let tag = match (is_best, record.is_practice, record.summary.counts) {
        (true, ..) => Some(("tag best", site::BEST)),
        (_, true, _) => Some(("tag", Text::new("연습", "Practice"))),
        (.., false) => record.kind.measure().map(|_| ("tag", Text::new("기록 제외", "No record"))),
        _ => None,
    };
    let tag = tag.map(|(class, text)| View::from(ui::span(class, text)));
    let in_a_match =
        is_match.then(|| View::from((ui::span("tag", IN_A_MATCH).attr("data-match", ""), " ")));
    let tag = (in_a_match, tag);
    let delete = ui::button("plain", BIN)
        .attr("data-action", "delete")
        .attr("aria-label", named(DELETE, &told));
    let (id, watch) = (record.id(), ways_to_watch(path, &told));
    let delete = delete.title(DELETE).on_click(move || confirm(page, id.clone(), told.clone()));
    let words = ui::div(
        "what",
        (html::b().children(title), " ", variant, " ", html::small().children(moment)),
    );
    html::li()
        .attr("data-record", "")
        .attr("data-cabinet", record.kind.game().name())
        .children((
            words,
            " ",
            ui::div("outcome", (html::b().children(result), " ", tag)),
            ui::div("actions", (watch, delete)),
        ))
        .into()
}

/// A button's name, for those who do not see which row it is in.
fn named(action: Text, told: &str) -> String {
    format!("{}: {told}", action.get())
}

fn ways_to_watch(path: Option<String>, told: &str) -> View {
    let Some(path) = path else {
        let explain = || status::say(WHY_NO_REPLAY.get());
        return ui::button("plain no-replay", NO_REPLAY).on_click(explain).into();
    };
    let review = format!("review/#{}", path.split_once('#').unwrap_or_default().1);
    let review = ui::link("plain", move || review.clone(), icon::REVIEW)
        .attr("data-action", "review")
        .attr("aria-label", named(site::REVIEW, told))
        .title(site::REVIEW);
    let watch = ui::link("plain", move || path.clone(), icon::PLAY)
        .attr("data-action", "watch")
        .attr("aria-label", named(WATCH, told))
        .title(WATCH);
    (review, watch).into()
}

fn variant(record: &Record) -> String {
    let day = record.day.map(|day| format::date(day, clock::today()).replace(' ', "\u{a0}"));
    let name = selection::name(&record.kind);
    day.map(|day| format!("{name} ({day})")).unwrap_or(name)
}

fn result(record: &Record, is_match: bool) -> String {
    match (record.kind.measure(), record.summary.score) {
        (Some(measure), Some(score)) => format::score(measure, score),
        _ if record.kind.variant.mode().needs_a_room() => match record.is_won() {
            true => tr!("승리", "Won"),
            false => tr!("승리 못 함", "Not won"),
        },
        // An exercise is neither won nor lost, and two who share a device have no "you" to win.
        (None, None) if record.is_won() || record.kind.variant.is_practice() => {
            tr!("완료", "Finished")
        }
        _ if record.is_won() => tr!("성공", "Won"),
        _ if is_match && !record.summary.counts => tr!("못 끝냄", "Not finished"),
        _ => tr!("실패", "Lost"),
    }
}

fn confirm(page: Page, id: String, told: String) {
    let delete = move || {
        let id = id.clone();
        dialog::close();
        // The button that had the focus is about to go.
        browser::focus(".list h2");
        browser::spawn(async move {
            let deleted = archive::delete(&id).await;
            page.present.read().await;
            status::say(deleted.map_or_else(explain, |()| DELETED).get());
        });
    };
    dialog::open(DELETE, || {
        let delete =
            ui::button("button danger", DELETE).attr("data-action", "confirm").on_click(delete);
        let buttons =
            ui::div("buttons", (ui::button("button", KEEP).on_click(dialog::close), delete));
        (html::p().children(html::b().children(told)), html::p().children(FOR_GOOD), buttons).into()
    });
}
