//! The review of a match or a quiz: each answer, what a miss was taken for, and where time went.

use oraksil_rules::Millis;
use oraksil_rules::pairs::{Answer, Pairs};

use crate::coach::chart::{Chart, Point};
use crate::coach::lesson::{ALL, Card, Grade, Lesson, seconds};
use crate::prelude::*;
use crate::ui::{format, speech};

const ANSWERS: Text = Text::new("답한 횟수", "Answers");
const WRONG: Text = Text::new("틀림", "Wrong");
const SLOW: Text = Text::new("망설임", "Slow");
const RIGHT: Text = Text::new("맞힘", "Right");
const USUAL_TIME: Text = Text::new("보통 걸린 시간", "Usual time");
const TIMES: Text = Text::new("답하는 데 걸린 시간", "Time for each answer");
const ONE_BY_ONE: Text = pixel!("하나씩 보기", "Answer by answer");

pub fn lesson(game: Pairs) -> Lesson {
    let answers = game.answers();
    let mut times: Vec<_> = answers.iter().map(|answer| answer.took).collect();
    times.sort_unstable();
    let usual = times.get(times.len() / 2).copied().unwrap_or(0);
    let those = |wanted: Grade| -> Vec<usize> {
        (0..answers.len()).filter(|&at| grade(&answers[at], usual).0 == wanted).collect()
    };
    let (wrong, slow) = (those(Grade::Mistake), those(Grade::Slip));
    let point = |(index, answer): (usize, &Answer)| Point {
        height: answer.took,
        value: seconds(answer.took),
        name: (index + 1).to_string(),
        grade: Some(grade(answer, usual).0),
        index,
    };
    Lesson {
        summary: summary(&game),
        figures: vec![
            (ANSWERS, answers.len().to_string()),
            (WRONG, wrong.len().to_string()),
            (USUAL_TIME, format::ratio(usual.into(), 1000)),
        ],
        chart: Chart { title: TIMES, points: answers.iter().enumerate().map(point).collect() },
        note: tr!(
            "맞혔더라도 보통의 두 배보다 1초 넘게 더 걸린 답은 망설임으로 표시해요. 시간은 초 단위예요.",
            "A right answer is called slow if it took a second more than twice your usual time. Times are in seconds."
        ),
        findings: None,
        highlights: None,
        title: ONE_BY_ONE,
        lists: vec![(ALL, (0..answers.len()).collect()), (WRONG, wrong), (SLOW, slow)],
        card: Box::new(move |index| card(&game, index, usual)),
    }
}

fn grade(answer: &Answer, usual: Millis) -> (Grade, Text) {
    match answer.is_right {
        false => (Grade::Mistake, WRONG),
        true if answer.took > 2 * usual + 1000 => (Grade::Slip, SLOW),
        true => (Grade::Good, RIGHT),
    }
}

fn summary(game: &Pairs) -> String {
    let missed = game.misses().len() as u32;
    let s = format::plural(missed);
    match missed {
        _ if game.answers().is_empty() => tr!("답한 카드가 없어요.", "No card was answered."),
        0 => tr!("하나도 틀리지 않았어요.", "You missed none."),
        _ => {
            tr!("다시 볼 카드가 {missed}장 있어요.", "You have {missed} card{s} to go over again.")
        }
    }
}

fn card(game: &Pairs, index: usize, usual: Millis) -> Card {
    let answer = game.answers()[index];
    let [asked, right, given, its_partner] =
        [answer.asked, answer.asked.partner(), answer.given, answer.given.partner()]
            .map(|card| game.text(card).unwrap_or_default().to_owned());
    let ((grade, tag), took) = (grade(&answer, usual), seconds(answer.took));
    let said = |text: String| speech::button("plain", move || text.clone());
    Card {
        title: format!("{}. {asked}", index + 1),
        grade,
        tag,
        at: answer.at - answer.took,
        picture: ui::div(
            "partner-card",
            (html::bdi().children(right.clone()), said(right.clone())),
        )
        .into(),
        sentence: match answer.is_right {
            true => tr!("{took} 만에 맞혔어요.", "You knew it in {took}."),
            false => tr!(
                "고른 카드: ‘{given}’. 그 카드의 짝: ‘{its_partner}’.",
                "You took it for ‘{given}’, which goes with ‘{its_partner}’."
            ),
        },
        details: View::new(),
        tools: View::new(),
    }
}
