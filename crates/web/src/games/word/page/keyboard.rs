//! The on-screen keyboard.

use oraksil_rules::word::{Alphabet, Key, Letter, Word, split};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon;

use super::typing::{Press, Typing};
use super::{layout, messages};

const KEYBOARD: Text = Text::new("자판", "Keyboard");
const ENTER: Text = Text::new("입력", "Enter");
pub const DELETE: Text = Text::new("지우기", "Delete");

pub fn keyboard(table: Table<Word>, typing: Typing) -> View {
    let pressing = |press: Press, button: html::HtmlButton| -> View {
        button
            .flag("disabled", move || !table.is_live() || table.stage().is_over())
            .on_press(move |_| typing.press(press))
            .into()
    };
    let key = |name: String, key: Key, button: html::HtmlButton| {
        pressing(Press::One(key), button.attr("data-key", name))
    };
    let typing_key = |symbol: char| match split(symbol)?[..] {
        [letter] => Some(key(symbol.into(), Key::Letter(letter), face(table, letter))),
        [first, second] => Some(pressing(Press::Two([first, second]), pair(symbol, first, second))),
        _ => None,
    };
    let alphabet = table.view().alphabet;
    let mut lines = Vec::<View>::new();
    for (at, symbols) in layout::rows(alphabet).enumerate() {
        let mut keys: Vec<View> = symbols.chars().filter_map(typing_key).collect();
        if at == 2 {
            let delete = ui::icon_button("key wide", icon::ERASE, DELETE);
            keys.insert(0, key("Enter".into(), Key::Submit, ui::button("key wide", ENTER)));
            keys.push(key("Backspace".into(), Key::Erase, delete));
        }
        lines.push(ui::div("keys", keys).into());
    }
    let class = if alphabet == Alphabet::Korean { "keyboard jamo" } else { "keyboard" };
    ui::div(class, lines).attr("role", "group").attr("aria-label", KEYBOARD).into()
}

fn face(table: Table<Word>, letter: Letter) -> html::HtmlButton {
    let mark = move || table.view().key_mark(letter);
    ui::button("key", String::from(letter.to_char()))
        .attr("translate", "no")
        .live_attr("data-mark", move || Some(mark()?.name().into()))
        .live_attr("aria-label", move || Some(messages::tile(letter, mark()?)))
}

/// The key of ㅐ shows the two tiles that it fills.
fn pair(symbol: char, first: Letter, second: Letter) -> html::HtmlButton {
    let tiles = html::small().children(String::from_iter([first.to_char(), '+', second.to_char()]));
    ui::button("key", (String::from(symbol), tiles))
        .attr("translate", "no")
        .attr("data-pair", String::from(symbol))
}
