//! The review of sequence: the pace of each stage, and the slip that ended the game.

use crate::coach::chart::{Chart, Point};
use crate::coach::lesson::{ALL, Card, Grade, Lesson, facts, seconds};
use crate::coach::svg;
use crate::prelude::*;
use crate::ui::format;
use oraksil_coach::any::{self, Report};
use oraksil_coach::sequence::{Press, Review, Slip, Stage};
use oraksil_rules::{Millis, Replay};

const SPAN: Text = Text::new("가장 긴 순서", "Longest span");
const PACE: Text = Text::new("한 칸에 (초)", "Seconds a pad");
const TIMES: Text = Text::new("누르기까지 걸린 시간 (초)", "Seconds before each press");
const STAGES: Text = pixel!("단계마다 보기", "Stage by stage");
const DUE: Text = Text::new("정답", "Due");
const PRESSED: Text = Text::new("누른 칸", "Pressed");
const NOTE: Text = Text::new(
    "칸은 왼쪽 위가 1번이에요. 그림의 선은 눌러야 했던 순서이고, 고리는 맞는 칸, 가위표는 잘못 누른 칸이에요. 실수의 종류는 그 한 칸으로 짐작한 거예요.",
    "Pads count from 1 at the top left. In a picture the line is the order that was due, a ring the right pad and a cross the wrong one. The kind of slip is a guess from that one press.",
);

/// A pad in the picture, and the step from one to the next.
const PAD: i32 = 30;
const STEP: i32 = 35;
const MARGIN: i32 = 2;

pub fn lesson(replay: &'static Replay, report: &'static Report) -> Option<Lesson> {
    let any::Review::Sequence(review) = &report.review else { return None };
    Some(lesson_of(review, if replay.setup.variant.mode().is_gentle() { 2 } else { 3 }))
}

/// `side` is how many pads a row has.
fn lesson_of(review: &'static Review, side: u8) -> Lesson {
    let presses = || review.stages.iter().flat_map(|stage| &stage.presses);
    let total: u64 = presses().map(|press| u64::from(press.took)).sum();
    let pace = format::ratio(total, presses().count() as u64 * 1000);
    Lesson {
        summary: summary(review),
        figures: vec![(SPAN, review.span.to_string()), (PACE, pace)],
        chart: chart(review),
        note: NOTE.into(),
        findings: None,
        highlights: None,
        title: STAGES,
        lists: vec![(ALL, (0..review.stages.len()).collect())],
        card: Box::new(move |index| card(&review.stages[index], side)),
    }
}

fn summary(review: &Review) -> String {
    let (span, s) = (review.span, format::plural(review.span as u32));
    let reached = match span {
        0 => tr!("첫 단계에서 끝났어요.", "It ended at the first stage."),
        _ => tr!("{span}칸까지 기억했어요.", "You held {span} pad{s} in mind."),
    };
    let slip = review.stages.last().and_then(|stage| stage.slip);
    slip.map_or(reached.clone(), |slip| format!("{reached} {}", kind(slip).1.get()))
}

fn chart(review: &Review) -> Chart {
    let mut points = Vec::new();
    for (index, stage) in review.stages.iter().enumerate() {
        for (count, press) in (1..).zip(&stage.presses) {
            points.push(Point {
                height: press.took,
                value: format::ratio(press.took.into(), 1000),
                name: format!("{}-{count}", stage.due.len()),
                grade: (count == stage.presses.len()).then(|| grade(stage).0),
                index,
            });
        }
    }
    Chart { title: TIMES, points }
}

/// Its name, and what happened.
fn kind(slip: Slip) -> (Text, Text) {
    let text = Text::new;
    match slip {
        Slip::Doubled => (
            text("두 번 누름", "Doubled"),
            text("방금 누른 칸을 한 번 더 눌렀어요.", "The same pad was pressed twice."),
        ),
        Slip::WrongWay => (
            text("방향 착각", "Wrong way"),
            text(
                "거꾸로 눌러야 하는데 앞에서부터 시작했어요.",
                "You began at the start, and it was to go backwards.",
            ),
        ),
        Slip::Skipped => (
            text("건너뜀", "Skipped"),
            text(
                "한 칸을 건너뛰고 그다음 칸을 눌렀어요.",
                "One pad was skipped for the one after it.",
            ),
        ),
        Slip::Swapped => (
            text("순서 바뀜", "Swapped"),
            text(
                "순서의 마지막 칸을 한 차례 먼저 눌렀어요.",
                "The sequence's last pad came one turn early.",
            ),
        ),
        Slip::Neighbour => (
            text("옆 칸", "A neighbour"),
            text("아깝게 바로 옆 칸을 눌렀어요.", "The wrong pad was next to the right one."),
        ),
        Slip::OutOfOrder => (
            text("다른 차례", "Out of order"),
            text(
                "순서의 다른 곳에 있던 칸을 눌렀어요.",
                "The wrong pad belonged elsewhere in the order.",
            ),
        ),
        Slip::Stray => (
            text("없던 칸", "A stray pad"),
            text(
                "그 단계에서 불이 들어오지 않았던 칸을 눌렀어요.",
                "The wrong pad had not flashed in that stage.",
            ),
        ),
    }
}

fn grade(stage: &Stage) -> (Grade, Text) {
    match stage.slip {
        Some(slip) => (Grade::Mistake, kind(slip).0),
        None => (Grade::Good, Text::new("통과", "Cleared")),
    }
}

/// The pad that was due and the one that was pressed, where they differ.
fn slipped(stage: &Stage) -> Option<(u8, u8)> {
    stage.slip?;
    Some((*stage.due.get(stage.presses.len().checked_sub(1)?)?, stage.presses.last()?.pad))
}

fn card(stage: &Stage, side: u8) -> Card {
    let (number, (grade, tag)) = (stage.due.len(), grade(stage));
    let wrong = slipped(stage).map(|_| stage.presses.len() - 1);
    let pressed: Vec<_> = stage.presses.iter().map(|press| press.pad).collect();
    let mut lines = vec![(DUE, pads(&stage.due, wrong, "due"))];
    lines.extend(wrong.map(|_| (PRESSED, pads(&pressed, wrong, "wrong"))));
    Card {
        title: tr!("{number}단계", "Stage {number}"),
        grade,
        tag,
        at: stage.at,
        picture: picture(stage, side),
        sentence: sentence(stage),
        details: facts(lines),
        tools: View::new(),
    }
}

fn sentence(stage: &Stage) -> String {
    if let Some((slip, (due, pressed))) = stage.slip.zip(slipped(stage)) {
        let (due, pressed, what) = (due + 1, pressed + 1, kind(slip).1.get());
        return tr!(
            "{due}번 칸을 누를 차례였는데 {pressed}번 칸이었어요. {what}",
            "Pad {due} was due, and you pressed {pressed}. {what}"
        );
    }
    let Some(pace) = stage.pace() else {
        let took = seconds(stage.presses.first().map_or(0, |press| press.took));
        return tr!("{took} 만에 맞게 눌렀어요.", "The right pad, after {took}.");
    };
    let each = seconds(pace);
    match hesitation(&stage.presses).map(format::ordinal) {
        Some(count) => tr!(
            "한 칸에 {each}씩 눌렀고, {count}에서 망설였어요.",
            "All right, at {each} a pad, with a pause before press {count}."
        ),
        None => tr!("한 칸에 {each}씩 눌렀어요.", "All right, at {each} a pad."),
    }
}

/// Which press, from 1, took over twice as long as the others do. The first is left out: it
/// includes getting ready.
fn hesitation(presses: &[Press]) -> Option<usize> {
    let (count, slowest) = (1..).zip(presses).skip(1).max_by_key(|(_, press)| press.took)?;
    let others = presses[1..].iter().map(|press| press.took).sum::<Millis>() - slowest.took;
    (slowest.took > 2 * others.checked_div(presses.len() as Millis - 2)?).then_some(count)
}

fn pads(pads: &[u8], marked: Option<usize>, mark: &'static str) -> View {
    let pad = |(at, pad): (usize, &u8)| {
        View::from((
            ui::span(if marked == Some(at) { mark } else { "" }, (pad + 1).to_string()),
            " ",
        ))
    };
    ui::span("order", pads.iter().enumerate().map(pad).collect::<Vec<_>>()).into()
}

fn picture(stage: &Stage, side: u8) -> View {
    let corner =
        |pad: u8| (MARGIN + i32::from(pad % side) * STEP, MARGIN + i32::from(pad / side) * STEP);
    let middle = |pad: u8| (corner(pad).0 + PAD / 2, corner(pad).1 + PAD / 2);
    let outline = |pad: u8| svg::tile(corner(pad), (PAD, PAD), 7);
    let slip = slipped(stage).map(|(due, pressed)| {
        let cross = svg::moved(middle(pressed), svg::path("cross", "M-8-8L8 8M8-8L-8 8".into()));
        View::from((svg::path("ring", svg::circle(middle(due), 9)), cross))
    });
    let shapes = (
        svg::path("pad", (0..side * side).map(outline).collect()),
        svg::path(
            "pad lit",
            (0..side * side).filter(|pad| stage.due.contains(pad)).map(outline).collect(),
        ),
        svg::path("way", svg::line(stage.due.iter().copied().map(middle))),
        stage.due.first().map(|&first| svg::path("start", svg::circle(middle(first), 5))),
        slip,
    );
    let size = 2 * MARGIN + i32::from(side - 1) * STEP + PAD;
    svg::picture("pads", (size, size), None, shapes)
}
