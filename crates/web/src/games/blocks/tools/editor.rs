//! The dialog in which a queue is chosen, and a position goes in or out as fumen.

use oraksil_rules::blocks::{Kind, Position};
use oraksil_web::browser::{self, clock};
use oraksil_web::games::blocks::parts::messages::Edited;
use oraksil_web::games::blocks::parts::{EDITOR, letters};
use oraksil_web::prelude::*;
use oraksil_web::ui::dialog;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::fumen;

const QUEUE: Text = Text::new("블록 순서 (지금 블록부터)", "Queue, from this piece");
const SET: Text = Text::new("정하기", "Set");
const IMPORT: Text = Text::new("불러올 fumen이나 그 주소", "A fumen, or its address");
const LOAD: Text = Text::new("불러오기", "Load");
const EXPORT: Text = Text::new("지금 판의 fumen", "This position");
const COPY: Text = Text::new("복사", "Copy");
const EMPTY: Text = Text::new("빈 판에서 새로 하기", "Start from an empty well");
const TOO_HIGH: Text =
    Text::new("23줄보다 높은 판은 fumen에 담을 수 없어요.", "A fumen holds no stack over 23 rows.");

pub fn open(position: Position) {
    dialog::open(EDITOR, move || {
        on_cleanup(|| browser::message::send(&Edited(Vec::new())));
        let choose = |text: &str| {
            let pieces = read_queue(text)?;
            dialog::close();
            browser::message::send(&Edited(pieces));
            Ok(())
        };
        let copy = |text: &str| {
            dialog::close();
            ui::share::copy(text.into());
            Ok(())
        };
        let export = match position.to_fumen() {
            Some(fumen) => form("export", EXPORT, &fumen, COPY, Box::new(copy)),
            None => html::p().children(TOO_HIGH).into(),
        };
        let queue = form("queue", QUEUE, &letters(position.pieces()), SET, Box::new(choose));
        let empty = format!("blocks/?mode=practice&seed={}", clock::random_seed().as_str());
        let empty = ui::link("button", move || empty.clone(), EMPTY);
        (queue, form("fumen", IMPORT, "", LOAD, Box::new(fumen::load)), export, empty).into()
    });
}

/// Takes a field's text, or says what is wrong with it.
type Submit = Box<dyn Fn(&str) -> Result<(), String>>;

fn form(name: &'static str, label: Text, value: &str, verb: Text, submit: Submit) -> View {
    let fault = create_signal(String::new());
    let mut field = html::input()
        .r#type("text")
        .attr("name", name)
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .state("aria-invalid", move || fault.with(|fault| !fault.is_empty()));
    let element: HtmlInputElement = field.element().unchecked_into();
    element.set_value(value);
    let remark = ui::live(move || fault.get_clone());
    let mut form = html::form().class("entry").children((
        html::label().children((label, field)),
        html::button().class("button").children(verb),
        html::p().class("remark").attr("role", "alert").children(remark),
    ));
    browser::listen(&form.element(), "submit", move |event: Event| {
        event.prevent_default();
        if let Err(message) = submit(&element.value()) {
            fault.set(message);
        }
    });
    form.into()
}

/// Spaces and commas may part the letters.
fn read_queue(text: &str) -> Result<Vec<Kind>, String> {
    let mut pieces = Vec::new();
    for (at, letter) in (1usize..).zip(text.chars()).filter(|(_, own)| !matches!(own, ' ' | ',')) {
        pieces.push(Kind::from_letter(letter).ok_or_else(|| {
            let at = ui::format::ordinal(at);
            tr!(
                "{at} 글자는 블록이 아니에요. I, J, L, O, S, T, Z만 써 주세요.",
                "Character {at} is not a piece. Use only I, J, L, O, S, T and Z."
            )
        })?);
    }
    let most = Position::MAX_PIECES;
    if (1..=most).contains(&pieces.len()) {
        return Ok(pieces);
    }
    Err(tr!("블록을 1개에서 {most}개까지 적어 주세요.", "Give 1 to {most} pieces."))
}
