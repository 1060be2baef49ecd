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

const WITH_LIVES: Text = Text::new(
    "맞히면 별을 얻고 한 칸 길어져요. 틀리면 하트가 하나 줄고, 더 천천히 다시 보여 줘요.",
    "Each stage is a star, and one pad longer. A slip costs a heart, and the lights come again more slowly.",
);

pub fn help(variant: &Variant) -> Help {
    let is_gentle = variant.mode().is_gentle();
    let (digits, number_pad) =
        if is_gentle { ("1 – 4", "Num 4 5 1 2") } else { ("1 – 9", "Num 1 – 9") };
    let keys = vec![
        (digits.into(), Text::new("칸 누르기 (왼쪽 위가 1)", "A pad, with 1 at the top left")),
        (
            number_pad.into(),
            Text::new("숫자 키패드는 놓인 자리대로", "The number pad, by position"),
        ),
    ];
    let (is_reverse, mut lines) = (*variant.mode() == REVERSE, HELP);
    if is_reverse {
        lines[1] = BACKWARDS;
    } else if is_gentle {
        lines[2] = WITH_LIVES;
    }
    let (side, flashes) = if is_gentle { (2, [0, 3, 1]) } else { (3, [0, 4, 5]) };
    Help { lines, picture: example(side, flashes, is_reverse), keys }
}

/// Three flashes, and then the three pads in their order.
fn example(side: usize, flashes: [usize; 3], is_reverse: bool) -> View {
    let grid = |face: &dyn Fn(usize) -> View| {
        ui::div("example-pads", (0..side * side).map(face).collect::<Vec<_>>())
            .var("--across", &side.to_string())
    };
    let flash = |lit| grid(&|at| ui::span(if at == lit { "lit" } else { "" }, "").into()).into();
    let answer = grid(&|at| {
        let place = flashes.iter().position(|&flash| flash == at);
        ui::span(
            "",
            place
                .map(|place| if is_reverse { flashes.len() - place } else { place + 1 }.to_string())
                .unwrap_or_default(),
        )
        .into()
    });
    (Vec::<View>::from(flashes.map(flash)), ui::icon::FORWARD, answer).into()
}
