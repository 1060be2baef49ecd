use oraksil_rules::GameId;
use oraksil_rules::word::{Puzzle, WORDS};

use crate::cabinet::{Cabinet, Maker, ModeLabel, OptionLabel, Secret};
use crate::pixel;
use crate::text::{Lang, Text};

pub const CABINET: Cabinet = Cabinet {
    game: GameId::Word,
    title: pixel!("낱말 맞히기", "Word"),
    blurb: Text::new("여섯 번 안에 낱말을 맞혀 보세요", "Find the hidden word in six tries"),
    modes: &[
        ModeLabel::classic(Text::new(
            "숨은 낱말을 여섯 번 안에 맞혀요.",
            "Find the hidden word in six tries.",
        )),
        ModeLabel::daily(Text::new(
            "하루에 하나, 모두에게 같은 낱말이에요.",
            "One word a day, the same for everyone.",
        )),
        ModeLabel::new(
            "custom",
            Text::new("만든 문제", "Puzzle"),
            Text::new(
                "사람이 고른 낱말을 맞혀요. 문제는 누구나 만들어 링크로 보낼 수 있어요.",
                "A word that a person chose. Anyone can make a puzzle and send its link.",
            ),
        ),
    ],
    options: &[
        OptionLabel::new("words", Text::new("사전", "Words"))
            .values(&[Text::new("영어", "English"), Text::new("한국어", "Korean")]),
        OptionLabel::new("jamo", Text::new("길이", "Length"))
            .values(&[Text::new("자모 6개", "6 jamo"), Text::new("자모 5개", "5 jamo")]),
        OptionLabel::new("hard", Text::new("어렵게", "Hard")).hint(Text::new(
            "알아낸 글자를 꼭 다시 써야 해요.",
            "Every letter found must be used.",
        )),
        OptionLabel::new("relaxed", Text::new("아무 글자나", "Relaxed"))
            .hint(Text::new("사전에 없는 말도 낼 수 있어요.", "Any letters count as a guess.")),
    ],
    secret: Some(Secret {
        rule: Text::new(
            "칸에 꼭 맞는, 사전에 있는 낱말이어야 해요. 한글은 자모 하나가 한 칸이에요.",
            "It must be a dictionary word that fills them. In Korean, each jamo takes one.",
        ),
        input_mode: "text",
    }),
    follows_language: Some(&WORDS),
    maker: Some(Maker {
        mode: "custom",
        invitation: Text::new("낱말 문제 만들기", "Make a word puzzle"),
        link: Text::new("문제 링크", "The puzzle's link"),
        make_in_a_new_tab: Text::new("새 탭에서 문제 만들기", "Make a puzzle in a new tab"),
        bad_link: Text::new(
            "문제 링크를 읽을 수 없어요. 문제를 만들고 링크 전체를 붙여 넣어 주세요.",
            "The puzzle's link cannot be read. Make a puzzle, and paste its whole link.",
        ),
        size: size_of_puzzle,
    }),
};

fn size_of_puzzle(bytes: &[u8], lang: Lang) -> Option<String> {
    let tiles = Puzzle::from_bytes(bytes).ok()?.answer().len();
    Some(format!("{tiles}{}", Text::new("칸", " tiles").of(lang)))
}

#[cfg(test)]
mod tests {
    use oraksil_rules::Variant;

    use super::*;

    #[test]
    fn a_link_to_a_word_game_always_names_its_dictionary() {
        let variant = Variant::new(GameId::Word, "daily").unwrap();
        assert_eq!(CABINET.path(&variant), "word/?mode=daily&words=en");
    }
}
