//! The other ways to read the text. Each is asked as a question, with a pair that it would make.

use oraksil_rules::pairs::sheet::Offer;
use oraksil_web::prelude::*;

use crate::draft::{Draft, Reading};
use crate::rows::slips;

const TAKE_BACK: Text = Text::new("원래대로", "Undo");

pub fn offers(draft: Draft) -> View {
    let shown =
        |reading| ui::when(move || draft.offer(reading).is_some(), move || offer(draft, reading));
    Vec::from(Reading::ALL.map(shown)).into()
}

fn offer(draft: Draft, reading: Reading) -> View {
    let is_accepted = move || draft.has_accepted(reading);
    let words = move || draft.offer(reading).map(Words::of).unwrap_or_default();
    let sentence = ui::live(move || if is_accepted() { words().done } else { words().question });
    let example = ui::dynamic(move || {
        let pair = draft.offer(reading).filter(|_| !is_accepted()).and_then(|it| draft.gain(it));
        pair.map(|pair| slips(&pair, true)).into()
    });
    // One button, so that the focus stays where it is.
    let verb = ui::live(move || if is_accepted() { TAKE_BACK.into() } else { words().verb });
    let button = ui::button("button", verb)
        .attr("data-action", reading.name())
        .on_click(move || draft.switch(reading));
    let offer = ui::div("offer", (html::p().children(sentence), example, button));
    offer.flag("data-accepted", is_accepted).into()
}

#[derive(Default)]
struct Words {
    question: String,
    verb: String,
    done: String,
}

impl Words {
    fn of(offer: Offer) -> Self {
        match offer {
            Offer::SplitAtFirst { separator, .. } => Self::of_split(match separator.trim() {
                "," => tr!("쉼표", "comma"),
                mark => tr!("‘{mark}’ 기호", "‘{mark}’"),
            }),
            _ => Self {
                question: tr!(
                    "낱말과 뜻이 한 줄씩 번갈아 있나요?",
                    "Is each word's meaning on the line below it?"
                ),
                verb: tr!("두 줄씩 짝짓기", "Pair the lines"),
                done: tr!("두 줄씩 짝지었어요.", "Each line is paired with the next."),
            },
        }
    }

    fn of_split(mark: String) -> Self {
        Self {
            question: tr!(
                "첫 {mark} 뒤는 모두 카드 한 장인가요?",
                "Is everything after the first {mark} one card?"
            ),
            verb: tr!("첫 {mark}에서 나누기", "Split at the first {mark}"),
            done: tr!("첫 {mark}에서만 나눴어요.", "Each row is split at its first {mark}."),
        }
    }
}
