//! The page on which a person makes a word puzzle for a friend.

mod form;

use oraksil_rules::{GameId, Variant};
use oraksil_web::browser::{self, address};
use oraksil_web::frame::{Help, shell};
use oraksil_web::games::word::CABINET;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon;

const HELP: [Text; 3] = [
    Text::new(
        "영어 4~8글자나 자모 4~8개로 된 낱말을 적으세요. 사전에 없는 말도 돼요.",
        "Write a word of 4 to 8 English letters or Korean jamo. It need not be in a dictionary.",
    ),
    Text::new("힌트를 덧붙일 수 있어요.", "Add a hint if you like."),
    Text::new(
        "링크를 보내세요. 문제는 링크 안에만 들어 있고, 그냥 봐서는 읽을 수 없어요.",
        "Send the link. The puzzle is only in the link, and cannot be read at a glance.",
    ),
];

fn help(_: &Variant) -> Help {
    let picture = (ui::div("example", form::tiles("gift")), icon::FORWARD, icon::LINK);
    Help { lines: HELP, picture: picture.into(), keys: Vec::new() }
}

fn main() {
    ui::start(|| {
        // With a puzzle in its fragment, this address is the game's.
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        match Variant::from_query(GameId::Word, &address::param) {
            Ok(variant) => {
                shell::marquee(&CABINET, variant.clone(), help, View::new);
                shell::fill_maker(&CABINET, form::form(variant));
            }
            Err(error) => shell::trouble(&CABINET, &error.into()),
        }
    });
}
