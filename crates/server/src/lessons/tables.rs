//! A lesson's report as the tables of a spreadsheet.

use oraksil_protocol::rooms::Lesson;
use oraksil_protocol::{Challenge, GameReport, Measure, MissedWord, PupilReport, Report};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::challenge;
use crate::problem::{Problem, Result};
use crate::spreadsheet::{Cell, Language, Row, Table, Titles, Words};

const WORD: [Words; 3] = [("낱말", "term"), ("뜻", "meaning"), ("헷갈린 낱말", "taken for")];
const NAME: Words = ("이름", "name");

/// A workbook has a tab for each, and a CSV file holds one.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// A row for each word that the class missed.
    #[default]
    Words,
    /// A row for each pupil and game.
    Results,
    /// A row for each pupil and word that they missed.
    Misses,
}

/// In the order of [`Part`].
pub fn tables(report: &Report, language: Language, titles: Titles) -> Result<[Table; 3]> {
    let headings = [&WORD[..], &[("틀린 학생 수", "pupils who missed it")]].concat();
    let mut words = Table::new(language, ("많이 헷갈린 낱말", "Missed words"), &headings);
    let count = |missed: &MissedWord| [word(missed), vec![missed.pupils.into()]].concat();
    words.rows.extend(report.words.iter().map(count));

    let headings = [&[NAME], &WORD[..]].concat();
    let mut misses = Table::new(language, ("학생별 틀린 낱말", "Missed by each pupil"), &headings);
    let mut results = Table::new(language, ("학생별 결과", "Results"), &RESULT);
    for pupil in &report.pupils {
        let own = |missed| [vec![pupil.name.as_str().into()], word(missed)].concat();
        misses.rows.extend(pupil.words.iter().map(own));
        for (number, game) in (1..).zip(report.info.games.iter().zip(&pupil.games)) {
            results.rows.push(result(pupil, number, game, language, titles)?);
        }
    }
    Ok([words, results, misses])
}

fn word(MissedWord { front, back, taken_for, .. }: &MissedWord) -> Row {
    vec![front.as_str().into(), back.as_str().into(), taken_for.join(", ").into()]
}

const RESULT: [Words; 10] = [
    NAME,
    ("팀", "team"),
    ("판", "number"),
    ("게임", "game"),
    ("방식", "variant"),
    ("결과", "outcome"),
    ("기록", "score"),
    ("단위", "unit"),
    ("점수", "points"),
    ("합계", "total"),
];

fn result(
    pupil: &PupilReport,
    number: u32,
    (played, game): (&Challenge, &Option<GameReport>),
    language: Language,
    titles: Titles,
) -> Result<Row> {
    let variant = played.variant().map_err(Problem::internal)?;
    let (title, measure) = (titles(&variant, language), challenge::measure(&variant));
    let score = game.and_then(|game| game.score);
    Ok(vec![
        pupil.name.as_str().into(),
        pupil.team.map(|team| language.say(Lesson::TEAMS[usize::from(team)])).into(),
        number.into(),
        title.game.into(),
        title.variant.into(),
        language.outcome(game.map(|game| game.outcome)).into(),
        if measure == Measure::Millis { score.map(Cell::Millis).into() } else { score.into() },
        language.unit(measure).into(),
        game.map(|game| game.points).into(),
        pupil.points.into(),
    ])
}
