//! The review of pairs: what had been seen at each turn, beside a perfect memory.

use crate::coach::chart::{Chart, Point};
use crate::coach::lesson::{ALL, Card, Grade, Lesson, seconds};
use crate::coach::svg;
use crate::games::pairs::faces::{self, Drawing, Face};
use crate::games::pairs::study_review;
use crate::prelude::*;
use crate::ui::format;
use oraksil_coach::any::{self, Report};
use oraksil_coach::pairs::{self, Review, Seen, Tally, Turn, Verdict};
use oraksil_rules::pairs::Pairs;
use oraksil_rules::{Event, Playback, Replay};

const TURNS: Text = Text::new("뒤집기", "Turns");
const PERFECT: Text = Text::new("완벽한 기억", "Perfect memory");
const FORGOTTEN: Text = Text::new("놓친 짝", "Missed");
const FOUND: Text = Text::new("찾은 짝", "Pairs found");
const TURN_BY_TURN: Text = pixel!("차례마다 보기", "Turn by turn");
const PLAYERS: [Text; 2] = [Text::new("분홍", "Pink"), Text::new("파랑", "Blue")];

/// A card in the picture, and the step from one to the next.
const CARD: (i32, i32) = (30, 36);
const STEP: (i32, i32) = (35, 41);
const MARGIN: i32 = 4;

pub fn lesson(replay: &'static Replay, report: &'static Report) -> Option<Lesson> {
    let any::Review::Pairs(review) = &report.review else { return None };
    let game = Playback::<Pairs>::outcome(replay, &[]).ok()?;
    Some(match game.is_study() {
        true => study_review::lesson(game),
        false => lesson_of(review, replay.has(Event::Hint)),
    })
}

/// `is_aided`: with a hint, or on a board that was seen before, a good turn need not be luck.
fn lesson_of(review: &'static Review, is_aided: bool) -> Lesson {
    let indices = || 0..review.turns.len();
    let missed: Vec<_> = indices().filter(|&at| is_missed(&review.turns[at])).collect();
    let mut figures = vec![(TURNS, review.turns.len().to_string())];
    if review.rounds.iter().all(|round| round.is_cleared) && !review.rounds.is_empty() {
        figures.push((PERFECT, perfect_turns(review).to_string()));
    }
    figures.push((FORGOTTEN, missed.len().to_string()));
    Lesson {
        summary: summary(review, is_aided),
        figures,
        chart: chart(review),
        note: note(review),
        findings: None,
        highlights: None,
        title: TURN_BY_TURN,
        lists: vec![(ALL, indices().collect()), (FORGOTTEN, missed)],
        card: Box::new(move |index| card(review, index, is_aided)),
    }
}

fn is_missed(turn: &Turn) -> bool {
    matches!(turn.verdict, Verdict::Forgot | Verdict::ForgotPreview)
}

/// For the rounds that were cleared.
fn perfect_turns(review: &Review) -> u32 {
    let tally = review.tally();
    if review.has_preview { tally.pairs } else { tally.perfect_turns }
}

fn summary(review: &Review, is_aided: bool) -> String {
    let (Tally { pairs, turns, average_thousandths, .. }, perfect) =
        (review.tally(), perfect_turns(review));
    if pairs == 0 {
        return tr!(
            "판을 다 맞히기 전에 시간이 끝났어요.",
            "Time ran out before the board was cleared."
        );
    }
    let played = tr!("{pairs}쌍을 {turns}번 만에 찾았어요.", "{pairs} pairs in {turns} turns.");
    let scope = match review.rounds.iter().all(|round| round.is_cleared) {
        true => "",
        false => Text::new("다 깬 판에서는 ", "On the boards that you cleared: ").get(),
    };
    let average = format::ratio(average_thousandths.into(), 1000);
    let compared = match turns {
        _ if turns == perfect => tr!("완벽한 기억과 똑같아요!", "A perfect memory does no better!"),
        _ if turns < perfect && is_aided => tr!(
            "도움 없이는 완벽한 기억으로도 {perfect}번이 걸려요.",
            "With no help, a perfect memory takes {perfect}."
        ),
        _ if turns < perfect => {
            tr!("운까지 따라서 완벽한 기억보다 빨랐어요!", "With luck, that beat a perfect memory!")
        }
        _ if review.has_preview => tr!(
            "미리 본 카드를 다 기억하면 {perfect}번이면 돼요.",
            "A perfect memory of the preview takes {perfect}."
        ),
        _ => tr!(
            "완벽한 기억으로 같은 순서로 카드를 봤다면 {perfect}번, 평균은 {average}번이에요.",
            "A perfect memory takes {perfect} if it meets the cards in the same order, and {average} on average."
        ),
    };
    format!("{scope}{played} {compared}")
}

fn note(review: &Review) -> String {
    let marks = tr!(
        "그림의 점선은 첫 카드의 짝이 있던 자리예요. 놓친 짝은 이미 본 짝을 두고 다른 카드를 뒤집은 차례예요.",
        "The dashed card in a picture is the first card's partner. A turn is missed if that partner had been seen and another card was turned."
    );
    let Tally { pairs: 1.., average_thousandths, .. } = review.tally() else {
        return marks;
    };
    let average = format::seconds(average_thousandths);
    tr!(
        "{marks} 미리 보기가 없으면 완벽한 기억으로도 이만큼 깨는 데 평균 {average}번이 걸려요.",
        "{marks} With no preview, a perfect memory takes {average} turns on average to clear as much."
    )
}

fn chart(review: &Review) -> Chart {
    let mut found = 0;
    let point = |(index, turn): (usize, &Turn)| {
        found += u32::from(turn.verdict.is_match());
        let (name, grade) = ((index + 1).to_string(), Some(grade(turn.verdict).0));
        Point { height: found, value: found.to_string(), name, grade, index }
    };
    Chart { title: FOUND, points: review.turns.iter().enumerate().map(point).collect() }
}

fn grade(verdict: Verdict) -> (Grade, Text) {
    match verdict {
        Verdict::Remembered | Verdict::RememberedPreview => {
            (Grade::Best, Text::new("기억했어요", "Remembered"))
        }
        Verdict::Lucky => (Grade::Good, Text::new("행운", "Lucky")),
        Verdict::LastPair => (Grade::Good, Text::new("마지막 짝", "Last pair")),
        Verdict::Explored => (Grade::Plain, Text::new("새 카드", "New cards")),
        Verdict::Repeated => (Grade::Slip, Text::new("또 본 카드", "Seen before")),
        Verdict::ForgotPreview => (Grade::Slip, FORGOTTEN),
        Verdict::Forgot => (Grade::Mistake, FORGOTTEN),
    }
}

fn card(review: &Review, index: usize, is_aided: bool) -> Card {
    let (turn, number) = (&review.turns[index], format::ordinal(index + 1));
    let (grade, tag) = match turn.verdict {
        Verdict::Lucky if is_aided => (Grade::Good, Text::new("단번에", "First time")),
        verdict => grade(verdict),
    };
    let round = turn.round;
    let about = [
        Some(format!("{} + {}", name(&turn.first), name(&turn.second))),
        turn.player.map(|player| PLAYERS[player].into()),
        (review.rounds.len() > 1).then(|| tr!("{round}판째", "Round {round}")),
        Some(seconds(turn.took)),
    ];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    Card {
        title: tr!("{number} 차례", "Turn {number}"),
        grade,
        tag,
        at: turn.at,
        picture: picture(review, index),
        sentence: sentence(turn, review.rounds[round - 1].columns),
        details: html::p().class("fine").children(about).into(),
        tools: View::new(),
    }
}

fn name(card: &pairs::Card) -> String {
    card.text.clone().unwrap_or_else(|| Face::of(card.face).name.into())
}

fn sentence(turn: &Turn, columns: usize) -> String {
    let place = faces::place(turn.partner.place, columns);
    let when = match turn.partner.seen {
        Seen::InTurn(index) => {
            let number = format::ordinal(index + 1);
            tr!("{number} 차례", "turn {number}")
        }
        Seen::InPreview | Seen::Never => tr!("미리 보기", "the preview"),
    };
    match turn.verdict {
        Verdict::Remembered | Verdict::RememberedPreview => {
            tr!(
                "{when}에서 본 짝을 찾아냈어요.",
                "The partner had shown in {when}, and was found again."
            )
        }
        Verdict::Lucky => {
            tr!(
                "아직 나온 적 없던 카드가 바로 짝이었어요.",
                "A card that had not shown yet was the partner."
            )
        }
        Verdict::LastPair => {
            tr!("남은 두 장으로 판을 끝냈어요.", "The last two cards cleared the board.")
        }
        Verdict::Forgot | Verdict::ForgotPreview => tr!(
            "첫 카드의 짝은 {place}에 있었어요. {when}에서 본 카드예요.",
            "The first card's partner was at {place}. It had shown in {when}."
        ),
        Verdict::Explored => tr!(
            "둘 다 처음 보는 카드였어요. 두 자리를 새로 알았어요.",
            "Both cards were new. No match, but two more are known."
        ),
        Verdict::Repeated => tr!(
            "짝을 아직 못 봤을 때는 새 카드를 뒤집어야 더 많이 알 수 있어요.",
            "The partner had not shown yet. New cards tell more than one you have seen."
        ),
    }
}

/// The table as it lay, with the turn's two cards up.
fn picture(review: &Review, index: usize) -> View {
    let turn = &review.turns[index];
    let round = &review.rounds[turn.round - 1];
    let (columns, rows) = (round.columns as i32, round.rows as i32);
    let corner = |place: u8| {
        let place = i32::from(place);
        (MARGIN + place % columns * STEP.0, MARGIN + place / columns * STEP.1)
    };
    let outline = |place: u8| svg::tile(corner(place), CARD, 5);
    let earlier = review.turns[..index].iter().rev().take_while(|own| own.round == turn.round);
    let found = earlier.filter(|own| own.verdict.is_match());
    let found: Vec<_> = found.flat_map(|own| [own.first.place, own.second.place]).collect();
    let down = (0..(columns * rows) as u8).filter(|place| !found.contains(place));

    let face = |card: &pairs::Card| {
        let (x, y) = corner(card.place);
        let (colour, drawing) = match &card.text {
            Some(text) => ("#fff", svg::text("initial", (12, 18), text.chars().take(1).collect())),
            None => {
                let &Face { colour, drawing, .. } = Face::of(card.face);
                match drawing {
                    Drawing::Shape(shape) => (colour, svg::path("shape", shape.into())),
                    Drawing::Animal(letter) => {
                        (colour, svg::text("initial", (12, 18), letter.into()))
                    }
                }
            }
        };
        View::from((
            svg::filled("up", colour.into(), outline(card.place)),
            svg::moved((x + 3, y + 6), drawing),
        ))
    };
    let shapes = (
        svg::path("found", found.iter().copied().map(outline).collect()),
        svg::path("down", down.map(outline).collect()),
        face(&turn.first),
        face(&turn.second),
        is_missed(turn).then(|| {
            let faded = svg::path("partner", outline(turn.partner.place));
            View::from((face(&turn.partner), faded))
        }),
    );
    let size =
        (2 * MARGIN + (columns - 1) * STEP.0 + CARD.0, 2 * MARGIN + (rows - 1) * STEP.1 + CARD.1);
    svg::picture("table", size, None, shapes)
}
