//! A club's results as a CSV file.

use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Seat;
use super::round::{Replays, Round, RoundInfo, Standing};
use super::view::Member;
use crate::api::players::Player;
use crate::api::{Routes, Shared};
use crate::clock;
use crate::problem::Result;

/// Without it Excel reads the file in the system's code page, and Hangul turns to rubbish.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const COLUMNS: [&str; 12] = [
    "round", "title", "game", "variant", "rank", "name", "outcome", "score", "unit", "seconds",
    "attempts", "received",
];

const KOREAN: [(&str, &str); 25] = [
    ("round", "라운드"),
    ("title", "제목"),
    ("game", "게임"),
    ("variant", "설정"),
    ("rank", "순위"),
    ("name", "이름"),
    ("outcome", "결과"),
    ("score", "기록"),
    ("unit", "단위"),
    ("seconds", "걸린 시간(초)"),
    ("attempts", "도전 횟수"),
    ("received", "제출 시각"),
    ("baseball", "숫자 야구"),
    ("pairs", "카드 뒤집기"),
    ("sequence", "기억력 테스트"),
    ("word", "낱말 맞히기"),
    ("blocks", "블록 쌓기"),
    ("won", "성공"),
    ("lost", "게임 끝"),
    ("unfinished", "미완료"),
    ("absent", "미참여"),
    ("tries", "번"),
    ("s", "초"),
    ("points", "점"),
    ("stages", "단계"),
];

pub fn routes() -> Routes {
    Routes::new().routes(routes!(download_results))
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Language {
    #[default]
    Ko,
    En,
}

impl Language {
    fn say(self, word: &str) -> String {
        let korean = KOREAN.iter().find(|(english, _)| *english == word);
        match (self, korean) {
            (Self::Ko, Some((_, korean))) => (*korean).to_owned(),
            _ => word.to_owned(),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// The default is every round.
    round: Option<i64>,
    /// The default is `ko`.
    #[param(inline)]
    lang: Option<Language>,
}

/// A line for each round and member, those who did not play among them. For the owner.
#[utoipa::path(get, path = "/clubs/{club}/results.csv", params(("club" = i64, Path), Choice),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn download_results(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let mut db = app.db.read().await?;
    Seat::of(&mut db, club, player).await?.ensure_owner()?;
    if let Some(round) = choice.round {
        Round::of_club(&mut db, club, round).await?;
    }
    let language = choice.lang.unwrap_or_default();
    let members = Member::all(&mut db, club).await?;
    let mut file = BYTE_ORDER_MARK.to_owned() + &line(COLUMNS.map(|column| language.say(column)));
    let rounds = (1..).zip(Round::all(&mut db, club).await?.into_iter().rev());
    for (number, round) in rounds.filter(|(_, round)| choice.round.is_none_or(|id| id == round.id))
    {
        let view = round.view(&mut db, Replays::None).await?;
        for row in &view.rows {
            file += &line(cells(language, number, &view.info, &row.name, Some(row)));
        }
        let is_absent = |member: &&Member| view.rows.iter().all(|row| row.member != member.id);
        for member in members.iter().filter(|member| !member.owner).filter(is_absent) {
            file += &line(cells(language, number, &view.info, &member.name, None));
        }
    }
    let name = format!("attachment; filename=\"oraksil-{}.csv\"", clock::today());
    let head = [(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, name.as_str())];
    Ok((head, file).into_response())
}

fn cells(
    language: Language,
    number: u32,
    round: &RoundInfo,
    name: &str,
    row: Option<&Standing>,
) -> [String; COLUMNS.len()] {
    let cell = |field: fn(&Standing) -> Option<i64>, spell: fn(i64) -> String| {
        row.and_then(field).map(spell).unwrap_or_default()
    };
    let figure = |field| cell(field, |number| number.to_string());
    let seconds = |millis| format!("{}.{:03}", millis / 1000, millis % 1000);
    let is_time = round.measure == "millis";
    [
        number.to_string(),
        round.title.clone().unwrap_or_default(),
        language.say(round.game),
        round.query.clone(),
        figure(|row| row.rank),
        name.to_owned(),
        language.say(row.map_or("absent", |row| &row.outcome)),
        if is_time { cell(|row| row.score, seconds) } else { figure(|row| row.score) },
        language.say(if is_time { "s" } else { round.measure }),
        cell(|row| row.millis, seconds),
        row.map_or(0, |row| row.attempts).to_string(),
        cell(|row| row.received, clock::spell),
    ]
}

/// Every cell is quoted, and one that a spreadsheet would run as a formula gets an apostrophe.
fn line(cells: [String; COLUMNS.len()]) -> String {
    let quoted = cells.map(|cell| {
        let is_formula = cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.replace('"', "\"\""))
    });
    quoted.join(",") + "\r\n"
}
