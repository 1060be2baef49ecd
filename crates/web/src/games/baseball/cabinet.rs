use oraksil_rules::GameId;

use crate::cabinet::{Cabinet, ModeLabel, OptionLabel, Secret};
use crate::pixel;
use crate::text::Text;

pub const CABINET: Cabinet = Cabinet {
    game: GameId::Baseball,
    title: pixel!("숫자 야구", "Baseball"),
    blurb: Text::new("열 번 안에 숫자 네 개를 맞히세요", "Find four hidden digits in ten tries"),
    modes: &[
        ModeLabel::classic(Text::new(
            "숨은 숫자를 열 번 안에 맞혀요.",
            "Find the hidden number in ten tries.",
        )),
        ModeLabel::daily(Text::new(
            "하루에 하나, 모두에게 같은 숫자예요.",
            "One number a day, the same for everyone.",
        )),
        ModeLabel::new(
            "duel",
            Text::new("대결", "Duel"),
            Text::new(
                "숫자를 하나 정해 두고, 컴퓨터와 번갈아 서로의 숫자를 맞혀요.",
                "Think of a number. You and the computer take turns at each other's.",
            ),
        ),
    ],
    options: &[
        OptionLabel::new("digits", Text::new("자릿수", "Digits")).values(&[
            Text::new("3자리", "3 digits"),
            Text::new("4자리", "4 digits"),
            Text::new("5자리", "5 digits"),
        ]),
        OptionLabel::new("level", Text::new("컴퓨터", "Computer")).values(&[
            Text::new("쉬움", "Easy"),
            Text::new("보통", "Normal"),
            Text::new("어려움", "Hard"),
        ]),
    ],
    secret: Some(Secret {
        rule: Text::new(
            "서로 다른 숫자로 칸을 채워요.",
            "Fill every place with a different digit.",
        ),
        input_mode: "numeric",
    }),
    follows_language: None,
    maker: None,
};
