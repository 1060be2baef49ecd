//! The help, with a picture of the kind of cards that are in play.

use oraksil_rules::Variant;
use oraksil_rules::pairs::{FACES, MATCH, QUIZ};
use oraksil_web::frame::Help;
use oraksil_web::games::pairs::faces::Face;
use oraksil_web::prelude::*;

use super::fit::fitted;

const HELP: [Text; 3] = [
    Text::new("카드를 두 장씩 뒤집어 짝을 찾으세요.", "Turn two cards at a time, to find a pair."),
    Text::new(
        "짝이 맞으면 그대로 남고, 아니면 1초 뒤에 다시 덮여요.",
        "A pair stays up. Any other two turn down after a second.",
    ),
    Text::new(
        "본 카드의 자리를 기억해서 짝을 모두 찾으세요.",
        "Remember where you saw each card, and find every pair.",
    ),
];

const IN_A_MOMENT: Text = Text::new(
    "짝이 맞으면 별이 켜지고, 아니면 잠시 뒤에 다시 덮여요.",
    "A pair lights a star. Any other two turn down in a moment.",
);

const FIRST_AGAIN: Text = Text::new(
    "틀린 카드는 이 기기가 기억했다가 다음에 먼저 물어봐요.",
    "This device remembers what you missed, and asks that first next time.",
);
const OF_A_MATCH: [Text; 3] = [
    Text::new(
        "흰 카드 하나와 그 짝인 노란 카드를 고르세요.",
        "Choose a white card, and the yellow one that goes with it.",
    ),
    Text::new(
        "틀리면 3초가 늘어요. 고른 카드를 다시 누르면 취소돼요.",
        "A wrong pair adds 3 seconds. Press a chosen card again to let it go.",
    ),
    FIRST_AGAIN,
];
const OF_A_QUIZ: [Text; 3] = [
    Text::new(
        "위에 있는 카드의 짝을 보기에서 고르세요.",
        "Pick the partner of the card at the top.",
    ),
    Text::new(
        "틀리면 3초가 늘고, 그 카드는 맞힐 때까지 다시 나와요.",
        "A miss adds 3 seconds, and that card comes back until you know it.",
    ),
    FIRST_AGAIN,
];

pub fn help(variant: &Variant) -> Help {
    let arrows = ("← ↑ ↓ →", Text::new("카드 고르기", "Choose a card"));
    let (lines, keys) = match variant.mode() {
        mode if *mode == QUIZ => (
            OF_A_QUIZ,
            [
                ("1 2 3 4", Text::new("보기 고르기", "Pick a choice")),
                ("S", Text::new("소리로 듣기", "Listen")),
            ],
        ),
        mode if *mode == MATCH => {
            (OF_A_MATCH, [arrows, ("Enter, Space", Text::new("누르기", "Press it"))])
        }
        mode => {
            let mismatch = if mode.is_gentle() { IN_A_MOMENT } else { HELP[1] };
            (
                [HELP[0], mismatch, HELP[2]],
                [arrows, ("Enter, Space", Text::new("뒤집기", "Turn it"))],
            )
        }
    };
    let keys = keys.map(|(key, does)| (key.into(), does)).into();
    Help { lines, picture: example(variant), keys }
}

/// Two cards that match, among others that are down where the mode has any.
fn example(variant: &Variant) -> View {
    let face = Face::of(if variant.mode().is_gentle() { FACES } else { 0 });
    let [one, other] = match variant.mode().content.is_some() {
        true => [fitted("face", "사과".into()), fitted("face partner", "apple".into())],
        false => [face.picture(), face.picture()],
    };
    let back = || ui::span("back", ()).into();
    let is_open = [&MATCH, &QUIZ].contains(&variant.mode());
    let sides = if is_open { vec![one, other] } else { vec![one, back(), other, back()] };
    let cards = sides.into_iter().map(|side| ui::span("example-card", side).into());
    (cards.collect::<Vec<View>>(), ui::icon::CHECK).into()
}
