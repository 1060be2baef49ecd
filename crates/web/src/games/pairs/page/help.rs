//! The help, with a picture of the kind of cards that are in play.

use oraksil_rules::Variant;
use oraksil_rules::pairs::DECK;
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

pub fn help(variant: &Variant) -> Help {
    let keys = vec![
        ("← ↑ ↓ →".into(), Text::new("카드 고르기", "Choose a card")),
        ("Enter, Space".into(), Text::new("뒤집기", "Turn it")),
    ];
    Help { lines: HELP, picture: example(*variant.mode() == DECK), keys }
}

/// Two cards that match, among others that are down.
fn example(is_deck: bool) -> View {
    let [one, other] = match is_deck {
        true => [fitted("face", "사과".into()), fitted("face partner", "apple".into())],
        false => [Face::of(0).picture(), Face::of(0).picture()],
    };
    let back = || ui::span("back", ()).into();
    let cards = [one, back(), other, back()].map(|side| ui::span("example-card", side).into());
    (Vec::<View>::from(cards), ui::icon::CHECK).into()
}
