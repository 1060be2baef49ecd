//! A lesson's report: the words that the class missed, each pupil, and what to do next.

use oraksil_protocol::{Challenge, GameReport, LessonInfo, Named, NewLesson, PupilReport, Report};
use oraksil_web::browser::{self, clock};
use oraksil_web::frame::room::lesson;
use oraksil_web::online::account::RENAME;
use oraksil_web::online::api::{Backoff, Caller, Result};
use oraksil_web::online::form;
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, format, settings, status};

use crate::club::Club;
use crate::invitation::Door;
use crate::{lessons, missed};

const REVISE: Text = Text::new("틀린 낱말로 수업 열기", "Open a lesson with these");
const PUPILS: Text = Text::new("학생별", "By pupil");
const NOBODY: Text =
    Text::new("끝까지 남은 학생이 없어요.", "No pupil stayed to the end of a game.");
const ABSENT: Text = Text::new("안 함", "Absent");
const TITLE: Text = pixel!("수업 이름", "The lesson's title");
const FILES: Text = pixel!("내려받기", "Download");
/// Each with its `data-action`, its ending and its table.
const KINDS: [(Text, &str, &str, &str); 4] = [
    (Text::new("엑셀 (표 세 개 모두)", "Excel, with all three tables"), "xlsx", "xlsx", "words"),
    (Text::new("CSV: 많이 헷갈린 낱말", "CSV: the missed words"), "csv", "csv", "words"),
    (Text::new("CSV: 학생별 결과", "CSV: each pupil's results"), "csv-results", "csv", "results"),
    (
        Text::new("CSV: 학생별 틀린 낱말", "CSV: each pupil's missed words"),
        "csv-misses",
        "csv",
        "misses",
    ),
];
const DELETE: Text = Text::new("수업 지우기", "Delete the lesson");
const DELETE_MEANS: Text = Text::new(
    "보고서도 함께 지워져요. 되돌릴 수 없어요.",
    "Its report goes too. This cannot be undone.",
);

fn path(club: Club, id: i64, rest: &str) -> String {
    club.path(&format!("/lessons/{id}{rest}"))
}

/// The report, read again whenever `played` changes. It is `None` until it tells of that many games.
pub fn follow(
    club: Club,
    id: i64,
    played: impl Fn() -> usize + 'static,
) -> ReadSignal<Option<Report>> {
    let (report, played) = (create_signal(None::<Report>), ui::select(played));
    ui::effect(move || {
        let wanted = played.get();
        browser::spawn(async move {
            let mut backoff = Backoff::default();
            while wanted > 0 && report.is_alive() && played.get() == wanted {
                match Caller::current().get(&path(club, id, "")).await {
                    Ok(read) if report.is_alive() && played.get() == wanted => {
                        return report.set(Some(read));
                    }
                    Ok(_) => {}
                    Err(problem) if problem.may_pass() => backoff.wait(&problem).await,
                    Err(problem) => return status::say(&problem.message()),
                }
            }
        });
    });
    ui::select(move || report.get_clone().filter(|own| own.info.games.len() >= played.get()))
}

pub fn view(
    club: Club,
    door: Door,
    id: i64,
    info: ReadSignal<Option<LessonInfo>>,
    reread: Signal<()>,
) -> View {
    let report =
        follow(club, id, move || info.with(|own| own.as_ref().map_or(0, |it| it.games.len())));
    let content = ui::dynamic(move || {
        report.get_clone().map(|report| untrack(|| content(club, door, &report))).into()
    });
    let name = move || info.with(|info| info.as_ref().map(lessons::name)).unwrap_or_default();
    let delete = move || async move {
        Caller::current().delete(&path(club, id, "")).await.map(|()| reread.set(()))
    };
    let tool = |class, label: Text, action| ui::button(class, label).attr("data-action", action);
    let title = move || info.with(|info| info.as_ref()?.title.clone());
    let file_name = move || {
        let day = info.with(|info| Some(format::day(clock::local(info.as_ref()?.began as u64).0)));
        [Some(club.name()), day, title()].into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let tools = (
        tool("tool", FILES, "download").on_click(move || offer_files(club, id, file_name())),
        tool("tool", RENAME, "rename-lesson")
            .on_click(move || rename(club, id, title(), move || reread.set(()))),
        tool("tool grave", DELETE, "delete-lesson")
            .on_click(move || form::confirm(DELETE, name(), DELETE_MEANS, delete)),
    );
    (ui::div("round-tools", tools), content).into()
}

pub fn rename(club: Club, id: i64, old: Option<String>, renamed: impl Fn() + Copy + 'static) {
    dialog::open(TITLE, || {
        let (field, typed) = form::field(TITLE, "title", &old.unwrap_or_default());
        let rename = move || {
            let body = Named { name: typed.value() };
            async move {
                Caller::current().patch(&path(club, id, ""), &body).await?;
                dialog::close_all();
                renamed();
                Ok(())
            }
        };
        form::form(field, (RENAME, "rename"), rename).into()
    });
}

fn offer_files(club: Club, id: i64, name: String) {
    let button =
        |(label, action, ending, table): (Text, &'static str, &'static str, &'static str)| {
            let part = label.get().strip_prefix("CSV:").unwrap_or_default();
            let name = format!("{name}{part}.{ending}");
            form::button("button", (label, action), move || {
                let rest =
                    format!("/report.{ending}?table={table}&lang={}", settings::lang().code());
                download(path(club, id, &rest), name.clone())
            })
        };
    dialog::open(FILES, || Vec::from(KINDS.map(button)).into());
}

async fn download(path: String, name: String) -> Result<()> {
    Ok(ui::download(&name, &Caller::current().file(&path).await?)?)
}

fn content(club: Club, door: Door, report: &Report) -> View {
    let words = match report.again.clone() {
        None => html::p().class("fine").children(missed::NONE).into(),
        Some(again) => {
            let LessonInfo { title, teams, .. } = report.info.clone();
            let new = NewLesson { title, games: vec![again], teams };
            let look = ("button primary", REVISE, "revise");
            let revise = lessons::opener((club, door), look, "/lessons".into(), Some(new));
            View::from((missed::list(&report.words), revise))
        }
    };
    let pupils: Vec<_> = report.pupils.iter().map(|own| pupil(own, &report.info)).collect();
    let nobody = pupils.is_empty().then(|| View::from(html::p().class("fine").children(NOBODY)));
    // Folded, since this page opens in the window that was on the projector.
    let summary = html::summary().attr("data-action", "by-pupil").children(ui::span("", PUPILS));
    let pupils =
        html::details().children((summary, nobody, html::ul().class("pupils").children(pupils)));
    (html::h3().children(missed::TITLE), words, pupils).into()
}

fn pupil(pupil: &PupilReport, info: &LessonInfo) -> View {
    let (games, played, points) = (pupil.games.clone(), info.games.clone(), pupil.points);
    let results = ui::live(move || {
        let result = |(game, played): (&Option<GameReport>, &Challenge)| {
            let result = game.map(|game| lesson::result(played, game.outcome, game.score));
            let name = lesson::short_name(played).map_or("", |name| name.get());
            format!("{name}: {}", result.unwrap_or_else(|| ABSENT.into()))
        };
        games.iter().zip(&played).map(result).collect::<Vec<_>>().join(" · ")
    });
    let team = pupil.team.map(|team| {
        View::from(ui::span("team", lesson::team(team)).attr("data-team", team.to_string()))
    });
    let words: Vec<_> = pupil.words.iter().map(missed::word).collect();
    let parts = (
        html::bdi().attr("translate", "no").children(pupil.name.clone()),
        team,
        html::b().children(ui::live(move || lesson::points(points))),
        html::small().children(results),
        ui::div("words", words),
    );
    html::li().attr("data-pupil", "").children(parts).into()
}
