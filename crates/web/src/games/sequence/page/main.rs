//! The page of sequence.

mod board;

use oraksil_rules::sequence::{Pad, REVERSE, Sequence};
use oraksil_rules::{Game, Phase, Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{self, Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;

/// A pentatonic scale, so that any sequence is a tune.
const PITCHES: [u8; 9] = [60, 62, 64, 67, 69, 72, 74, 76, 79];

const GAME_OVER: Text = pixel!("게임 끝", "Game over");
const SPAN: Text = Text::new("가장 긴 순서", "Longest span");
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

struct Page;

impl Screen for Page {
    type Game = Sequence;
    const CABINET: &'static Cabinet = &games::sequence::CABINET;
    const IS_TIMED: bool = true;
    const IS_TALL: bool = true;

    fn board(table: Table<Sequence>) -> View {
        board::board(table)
    }

    fn help(variant: &Variant) -> Help {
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
        Help { lines, picture: board::example(is_reverse), keys }
    }

    fn verdict(game: &Sequence, summary: &Summary) -> Verdict {
        let score = summary.score.unwrap_or(0);
        Verdict {
            headline: GAME_OVER.into(),
            detail: tr!(
                "{score}점이에요. 눌러야 했던 칸: ",
                "{score} points. The pad that was due: "
            ),
            answer: game.slip().map(|slip| number(slip.due)),
            figures: vec![(SPAN, game.span().to_string())],
            ..Verdict::default()
        }
    }

    fn boast(game: &Sequence, summary: &Summary) -> String {
        let (score, lights) = (summary.score.unwrap_or(0), "🟧".repeat(game.span()));
        tr!("{lights}⬛ {score}점", "{lights}⬛ {score} points")
    }

    fn moves(game: &Sequence) -> usize {
        // Each stage before this one took as many flashes, and then presses, as its number.
        let presses = if game.phase() == Phase::Watch { 0 } else { game.stage() };
        game.stage() * game.span() + presses + game.progress()
    }

    fn react(before: &Sequence, after: &Sequence) {
        if let Some(pad) = after.lit().filter(|_| Self::moves(before) != Self::moves(after)) {
            sound::play(&[Note::soft(PITCHES[pad.index()], 0, 420)]);
            status::announce(&number(pad));
        }
        if let Some((_, pad)) =
            after.last_press().filter(|_| before.last_press() != after.last_press())
        {
            sound::play(&[Note::soft(PITCHES[pad.index()], 0, 220)]);
        }
        if after.stage() > before.stage() {
            let stage = after.stage();
            sound::play(&[Note::bright(84, 160, 70), Note::bright(91, 230, 160)]);
            status::announce(&tr!("맞았어요. {stage}단계", "Right. Stage {stage}"));
        } else if (before.phase(), after.phase()) == (Phase::Watch, Phase::Play) {
            status::announce(board::prompt(after).get());
        }
    }
}

/// As on a telephone.
fn number(pad: Pad) -> String {
    (pad.index() + 1).to_string()
}

fn main() {
    frame::open::<Page>();
}
