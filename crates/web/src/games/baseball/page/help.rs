//! The help, for the mode and the number of digits that are in play.

use oraksil_rules::Variant;
use oraksil_rules::baseball::{DIGITS, DUEL};
use oraksil_web::frame::Help;
use oraksil_web::prelude::*;

use super::scoreboard;

const HELP: [Text; 3] = [
    Text::new(
        "서로 다른 숫자로 된 정답을 열 번 안에 맞히세요. 0으로 시작할 수도 있어요.",
        "Find the secret number in ten tries. Its digits all differ, and it may begin with 0.",
    ),
    Text::new(
        "자리까지 맞으면 스트라이크(S), 숫자만 맞으면 볼(B), 하나도 없으면 아웃이에요.",
        "A digit in its place is a strike (S), and one in another place a ball (B). Neither is an out.",
    ),
    Text::new(
        "연필을 켜고 숫자를 누르면 '없음', '아마도', '확실' 표시를 할 수 있어요.",
        "With the pencil on, press a digit to note it as out, maybe or sure.",
    ),
];

const DUEL_HELP: Text = Text::new(
    "내 숫자를 하나 정해 두고, 컴퓨터가 부른 수의 S와 B를 골라 판정하세요. 잘못 판정했으면 그 줄을 눌러 고쳐요.",
    "Think of a number, and call the strikes and balls of each guess of the computer's. Press its row to correct a call.",
);

pub fn help(variant: &Variant) -> Help {
    let mut keys = vec![
        ("0 – 9, Enter".into(), Text::new("숫자를 적고 도전", "Type a guess, and make it")),
        ("↑ ↓".into(), Text::new("연필 켜고 끄기", "The pencil, on and off")),
    ];
    let mut lines = HELP;
    if *variant.mode() == DUEL {
        lines[2] = DUEL_HELP;
        keys.push(("1, 2, Enter".into(), Text::new("1S 2B로 판정", "Call 1 strike, 2 balls")));
    }
    Help { lines, picture: scoreboard::example(variant.get(&DIGITS) as usize), keys }
}
