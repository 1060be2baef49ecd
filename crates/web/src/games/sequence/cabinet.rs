use oraksil_rules::GameId;

use crate::cabinet::{Cabinet, ModeLabel, OptionLabel};
use crate::pixel;
use crate::text::Text;

pub const CABINET: Cabinet = Cabinet {
    game: GameId::Sequence,
    title: pixel!("기억력 테스트", "Sequence"),
    blurb: Text::new("불이 들어온 순서를 따라 누르세요", "Watch the lights, then repeat them"),
    modes: &[
        ModeLabel::classic(Text::new(
            "단계마다 새로운 순서가 한 칸 더 길게 나와요.",
            "Each stage shows a new sequence, one pad longer.",
        )),
        ModeLabel::daily(Text::new(
            "하루에 한 판, 모두에게 같은 순서예요.",
            "One game a day, the same for everyone.",
        )),
        ModeLabel::gentle(Text::new(
            "네 칸, 기회는 세 번이에요.",
            "Four pads and three lives, at your pace.",
        )),
        ModeLabel::new(
            "growing",
            Text::new("늘리기", "Growing"),
            Text::new(
                "같은 순서 끝에 한 칸씩 덧붙어요.",
                "The same sequence each time, with one more pad at its end.",
            ),
        ),
        ModeLabel::new(
            "reverse",
            Text::new("거꾸로", "Reverse"),
            Text::new("마지막 칸부터 거꾸로 눌러요.", "Press the pads from last to first."),
        ),
    ],
    options: &[
        OptionLabel::new("speed", Text::new("빠르기", "Speed")).values(&[
            Text::new("느리게", "Slow"),
            Text::new("보통", "Normal"),
            Text::new("빠르게", "Fast"),
        ]),
        OptionLabel::new("stars", Text::new("단계", "Stages")).unit(Text::new("단계", " stages")),
    ],
    secret: None,
    follows_language: None,
    maker: None,
};
