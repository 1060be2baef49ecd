//! The help: three lines, three flashes and the keys.

use oraksil_rules::Variant;
use oraksil_rules::sequence::REVERSE;
use oraksil_web::frame::Help;
use oraksil_web::prelude::*;

const HELP: [Text; 3] = [
    Text::new(
        "불이 들어오는 칸과 그 순서를 잘 보세요.",
        "Watch which pads light up, and in what order.",
    ),
    Text::new(
        "다 끝나면 기억한 대로 누르세요.",
        "When the lights stop, press those pads from memory.",
    ),
    Text::new(
        "맞히면 10점을 얻고 한 칸 길어져요. 하나라도 틀리면 끝이에요.",
        "Each stage is 10 points, and one pad longer. One wrong pad ends the game.",
    ),
];

const BACKWARDS: Text = Text::new(
    "다 끝나면 마지막 칸부터 거꾸로 누르세요.",
    "When the lights stop, press those pads from last to first.",
);

pub fn help(variant: &Variant) -> Help {
    let keys = vec![
        ("1 – 9".into(), Text::new("칸 누르기 (왼쪽 위가 1)", "A pad, with 1 at the top left")),
        (
            "Num 1 – 9".into(),
            Text::new("숫자 키패드는 놓인 자리대로", "The number pad, by position"),
        ),
    ];
    let (is_reverse, mut lines) = (*variant.mode() == REVERSE, HELP);
    if is_reverse {
        lines[1] = BACKWARDS;
    }
    Help { lines, picture: example(is_reverse), keys }
}

/// Three flashes, and then the three pads in their order.
fn example(is_reverse: bool) -> View {
    const FLASHES: [usize; 3] = [0, 4, 5];
    let grid = |face: &dyn Fn(usize) -> View| {
        ui::div("example-pads", (0..9).map(face).collect::<Vec<_>>())
    };
    let flash = |lit| grid(&|at| ui::span(if at == lit { "lit" } else { "" }, "").into()).into();
    let answer = grid(&|at| {
        let place = FLASHES.iter().position(|&flash| flash == at);
        ui::span(
            "",
            place
                .map(|place| if is_reverse { FLASHES.len() - place } else { place + 1 }.to_string())
                .unwrap_or_default(),
        )
        .into()
    });
    (Vec::<View>::from(FLASHES.map(flash)), ui::icon::FORWARD, answer).into()
}
