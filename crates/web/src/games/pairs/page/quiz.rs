//! The quiz on the table: the card that is asked for, and the choices.

use oraksil_rules::pairs::{Pairs, Place, Question};
use oraksil_web::browser;
use oraksil_web::frame::{Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::ui::speech;

use super::fit::fitted;

const CHOICES: Text = Text::new("보기", "Choices");
const MOST_CHOICES: u8 = 4;

type Shown = ReadSignal<Option<Question>>;

/// `over_it` lies on the table with the cover.
pub fn quiz(table: Table<Pairs>, over_it: View) -> View {
    let shown = ui::select(move || table.view().question.clone().filter(|_| !table.is_covered()));
    let asked = ui::select(move || shown.get_clone().map(|own| (own.prompt, own.is_back)));
    let prompt = ui::div("quiz-card", face(asked)).attr("data-prompt", "");
    let listen = speech::button("plain", move || asked.get_clone().unwrap_or_default().0);
    // The same four buttons serve every question, so that the keyboard keeps its place.
    let choices: Vec<_> = (0..MOST_CHOICES).map(|at| choice(table, shown, Place(at))).collect();
    let choices = ui::div("choices", choices).attr("role", "group").attr("aria-label", CHOICES);
    table.on_key(move |key| {
        // By position, so that any layout has the digits.
        let code = key.code();
        let digit = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"));
        match digit.and_then(|digit| digit.parse::<u8>().ok()) {
            Some(digit @ 1..=MOST_CHOICES) if !key.repeat() => {
                table.send_at(key.time_stamp(), Place(digit - 1))
            }
            _ if code == "KeyS" => {
                _ = browser::find(".asked [data-action=speak]").inspect(|own| own.click())
            }
            _ => {}
        }
    });
    let quiz = ui::div("quiz", (ui::div("asked", (prompt, listen)), choices));
    ui::div("field-of-play", (quiz, table.cover(), over_it)).into()
}

/// A text, and whether it is from the deck's second column. With none it is a card's back.
fn face(text: ReadSignal<Option<(String, bool)>>) -> View {
    ui::dynamic(move || match text.get_clone() {
        Some((text, is_back)) => {
            untrack(|| fitted(if is_back { "face partner" } else { "face" }, text))
        }
        None => ui::span("back", ()).into(),
    })
}

fn choice(table: Table<Pairs>, shown: Shown, place: Place) -> View {
    let text = ui::select(move || {
        let question = shown.get_clone()?;
        Some((question.choices.get(place.index())?.clone(), !question.is_back))
    });
    let mark = move || match shown.with(|own| own.as_ref()?.answered)? {
        [_, right] if right == place => Some("right".into()),
        [picked, _] if picked == place => Some("wrong".into()),
        _ => Some("passed".into()),
    };
    ui::button("quiz-card", face(text))
        .live_attr("data-choice", move || text.with(Option::is_some).then(|| place.0.to_string()))
        .live_attr("data-mark", mark)
        .flag("hidden", move || shown.with(Option::is_some) && text.with(Option::is_none))
        .flag("disabled", move || table.is_covered() || !table.is_live())
        .state("aria-disabled", move || table.stage() != Stage::Play)
        .on_press(move |moment| table.send_at(moment, place))
        .into()
}
