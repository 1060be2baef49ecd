//! The decks that come with the arcade. Each goes into the text box, where it can be changed.

use oraksil_web::prelude::*;

use crate::draft::Draft;
use crate::handout;

const TITLE: Text = Text::new("바로 쓰는 카드", "Ready decks");
const ORIGIN: Text = Text::new(
    "AI 모델이 쓴 카드예요. 수업 전에 한번 읽어 보고, 마음대로 고쳐 쓰세요.",
    "An AI model wrote these. Read one through before a lesson, and change it as you like.",
);

macro_rules! deck {
    ($name:literal, $ko:literal, $en:literal) => {
        ($name, Text::new($ko, $en), include_str!(concat!($name, ".tsv")))
    };
}

const DECKS: &[(&str, Text, &str)] = &[
    deck!("animals", "영어: 동물", "Animals, Korean and English"),
    deck!("food", "영어: 음식", "Food, Korean and English"),
    deck!("school", "영어: 학교", "School, Korean and English"),
    deck!("body", "영어: 몸", "The body, Korean and English"),
    deck!("actions", "영어: 움직임", "Verbs, Korean and English"),
    deck!("days", "영어: 요일과 계절", "Days, Korean and English"),
    deck!("first-korean", "한국어 첫 낱말", "First Korean words"),
    deck!("counting", "하나, 둘, 셋", "Counting in Korean"),
    deck!("times-2-to-5", "구구단 2~5단", "Times tables, 2 to 5"),
    deck!("times-6-to-9", "구구단 6~9단", "Times tables, 6 to 9"),
    deck!("capitals-ko", "나라와 수도", "Capitals, in Korean"),
    deck!("capitals-en", "나라와 수도 (영어)", "Capitals"),
    deck!("animal-pictures", "그림과 한글", "Pictures and Korean"),
    deck!("fruit-pictures", "그림과 영어", "Pictures and English"),
    deck!("who-eats-what", "그림만: 누가 먹을까?", "Pictures only: who eats what?"),
];

pub fn ready(draft: Draft) -> View {
    let button = |&(name, title, text): &(&'static str, Text, &'static str)| {
        let take = move || {
            // A second tap would leave nothing to undo.
            if draft.text() != text {
                draft.replace_titled(text.into(), title.into());
            }
            handout::show();
        };
        ui::button("button", title)
            .attr("data-ready", name)
            .state("aria-pressed", move || draft.text() == text)
            .on_click(take)
            .into()
    };
    let buttons = ui::div("buttons", DECKS.iter().map(button).collect::<Vec<View>>());
    let parts = (html::h3().children(TITLE), buttons, html::p().class("fine").children(ORIGIN));
    html::section().class("ready step").children(parts).into()
}
