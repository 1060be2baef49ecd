use oraksil_rules::GameId;
use oraksil_rules::pairs::{DECK, Deck, MATCH, QUIZ};

use crate::cabinet::{Cabinet, Maker, ModeLabel, OptionLabel};
use crate::pixel;
use crate::text::{Lang, Text};

/// The modes that play a deck, as they are named side by side.
pub const WAYS: [(&str, Text); 3] = [
    (DECK.name, Text::new("뒤집기", "Memory")),
    (MATCH.name, Text::new("짝 잇기", "Match")),
    (QUIZ.name, Text::new("퀴즈", "Quiz")),
];

pub const CABINET: Cabinet = Cabinet {
    game: GameId::Pairs,
    title: pixel!("카드 뒤집기", "Pairs"),
    blurb: Text::new("잠깐 본 카드의 짝을 찾으세요", "Take one look, then find every pair"),
    modes: &[
        ModeLabel::classic(Text::new(
            "모든 짝을 되도록 빨리 찾아요.",
            "Find every pair as fast as you can.",
        )),
        ModeLabel::daily(Text::new(
            "하루에 한 판, 모두에게 같은 배치예요.",
            "One board a day, the same for everyone.",
        )),
        ModeLabel::gentle(Text::new(
            "시간을 재지 않고 동물 짝을 찾아요.",
            "Find the animals, with no clock.",
        )),
        ModeLabel::new(
            "stages",
            Text::new("단계", "Stages"),
            Text::new(
                "60초 안에 한 판을 끝내요. 단계마다 5초씩 줄어요.",
                "Clear a board in 60 seconds. Each stage has 5 seconds less.",
            ),
        ),
        ModeLabel::new(
            "versus",
            Text::new("둘이서", "Versus"),
            Text::new(
                "한 기기에서 둘이 번갈아 뒤집어요. 짝을 찾으면 한 번 더 해요.",
                "Two players take turns on one device. A pair earns another turn.",
            ),
        ),
        ModeLabel::new(
            "deck",
            pixel!("만든 카드", "Deck"),
            Text::new(
                "'사과'와 'apple'처럼 서로 짝이 되는 카드를 찾아요. 카드는 직접 만들 수 있어요.",
                "Each card has a partner, like 'hot' and 'cold'. Anyone can make a deck.",
            ),
        ),
        ModeLabel::new(
            "match",
            pixel!("짝 잇기", "Match"),
            Text::new(
                "만든 카드를 모두 펼쳐 놓고 짝을 이어요. 틀리면 3초가 늘어요.",
                "Pair a deck's cards, all face up. A wrong pair adds 3 seconds.",
            ),
        ),
        ModeLabel::new(
            "quiz",
            pixel!("퀴즈", "Quiz"),
            Text::new(
                "만든 카드의 짝을 보기에서 골라요. 틀리면 3초가 늘고, 맞힐 때까지 다시 나와요.",
                "Pick each card's partner. A miss adds 3 seconds, and comes back until you know it.",
            ),
        ),
    ],
    options: &[
        OptionLabel::new("board", Text::new("판 크기", "Board")).values(&[
            Text::new("4×3", "4×3"),
            Text::new("4×4", "4×4"),
            Text::new("5×4", "5×4"),
            Text::new("6×4", "6×4"),
            Text::new("6×5", "6×5"),
            Text::new("6×6", "6×6"),
        ]),
        OptionLabel::new("preview", Text::new("미리 보기", "Preview")).values(&[
            Text::new("미리 보기 없음", "No preview"),
            Text::new("미리 보기", "Preview"),
        ]),
        OptionLabel::new("cards", Text::new("카드", "Cards")).unit(Text::new("장", " cards")),
        OptionLabel::new("ask", Text::new("문제", "Ask with")).values(&[
            Text::new("양쪽", "Both"),
            Text::new("앞면", "Fronts"),
            Text::new("뒷면", "Backs"),
        ]),
    ],
    secret: None,
    follows_language: None,
    maker: Some(Maker {
        mode: "deck",
        invitation: Text::new("내 카드 만들기", "Make a deck of cards"),
        link: Text::new("카드 링크", "The deck's link"),
        make_in_a_new_tab: Text::new("새 탭에서 카드 만들기", "Make a deck in a new tab"),
        bad_link: Text::new(
            "카드 링크를 읽을 수 없어요. 카드를 만들고 링크 전체를 붙여 넣어 주세요.",
            "The deck's link cannot be read. Make a deck, and paste its whole link.",
        ),
        size: size_of_deck,
    }),
};

fn size_of_deck(bytes: &[u8], lang: Lang) -> Option<String> {
    let pairs = Deck::from_bytes(bytes)?.pairs().len();
    Some(format!("{pairs}{}", Text::new("쌍", " pairs").of(lang)))
}
