//! The help, for the alphabet and the colours that are in play.

use oraksil_rules::Variant;
use oraksil_rules::word::{Alphabet, KOREAN, Mark, Puzzle, Row, Spelling, WORDS};
use oraksil_web::frame::Help;
use oraksil_web::prelude::*;

use super::{keyboard, messages, palette};

const TYPE_LETTERS: Text = Text::new(
    "영어 낱말로 한 줄을 채우고 입력을 누르세요. 기회는 여섯 번이에요.",
    "Fill a row with a word and press Enter. You have six tries.",
);
const TYPE_JAMO: Text = Text::new(
    "낱말을 자모로 풀어 한 줄을 채우세요. ㄲ은 ㄱㄱ, ㅐ는 ㅏㅣ, ㅘ는 ㅗㅏ 두 칸이에요.",
    "Fill a row with a Korean word, one jamo a tile. ㄲ is ㄱㄱ, ㅐ is ㅏㅣ, and ㅘ is ㅗㅏ.",
);
const CLASSIC_COLOURS: Text = Text::new(
    "초록은 제자리, 노랑은 다른 자리에 있는 글자예요. 회색은 정답에 없거나, 정답에 든 것보다 많이 쓴 글자예요.",
    "A green letter is in its place, and a yellow one belongs elsewhere. A grey one is not in the word, or not that many times.",
);
const CONTRAST_COLOURS: Text = Text::new(
    "주황은 제자리, 파랑은 다른 자리에 있는 글자예요. 회색은 정답에 없거나, 정답에 든 것보다 많이 쓴 글자예요.",
    "An orange letter is in its place, and a blue one belongs elsewhere. A grey one is not in the word, or not that many times.",
);
const MEANINGS: Text = Text::new(
    "끝나고 나오는 정답의 뜻풀이는 AI 모델이 쓴 것이라 틀릴 수도 있어요.",
    "The meaning shown at the end is model-written, by an AI, and may be wrong.",
);

pub fn help(variant: &Variant) -> Help {
    let is_korean = match Puzzle::from_bytes(variant.content()) {
        Ok(puzzle) => puzzle.alphabet() == Alphabet::Korean,
        Err(_) => variant.get(&WORDS) == KOREAN,
    };
    let mut keys = vec![
        ("Enter".into(), Text::new("낱말 입력", "Make the guess")),
        ("Backspace".into(), keyboard::DELETE),
    ];
    if is_korean {
        let two_set =
            Text::new("한/영과 상관없이 두벌식 자리대로", "Jamo, as on a two-set keyboard");
        keys.push(("A – Z".into(), two_set));
        keys.push(("Shift".into(), Text::new("쌍자음", "A doubled consonant")));
    }
    let colours = if palette::is_high_contrast() { CONTRAST_COLOURS } else { CLASSIC_COLOURS };
    let (typing, words) = if is_korean {
        (TYPE_JAMO, ["학년", "한글"])
    } else {
        (TYPE_LETTERS, ["crane", "chair"])
    };
    Help { lines: [typing, colours, MEANINGS], picture: example(words), keys }
}

/// A guess over its answer, and what the colours mean.
fn example(words: [&str; 2]) -> View {
    let [guess, answer] = words.map(|word| Spelling::parse(word).unwrap_or_default());
    let row = |guess| {
        let row = Row::new(guess, answer);
        let tiles = row
            .tiles()
            .map(|(letter, mark)| ui::span(mark.name(), String::from(letter.to_char())).into());
        ui::div("tiles", tiles.collect::<Vec<View>>())
    };
    let legend = [Mark::Correct, Mark::Present, Mark::Absent]
        .map(|mark| ui::span("", (ui::span(mark.name(), ""), messages::meaning(mark))).into());
    let [tried, hidden] = words.map(str::to_ascii_uppercase);
    let parts = (
        html::b().children(tr!("입력: {tried}", "Guess: {tried}")),
        row(guess),
        html::b().children(tr!("정답: {hidden}", "Answer: {hidden}")),
        row(answer),
        ui::div("legend", Vec::<View>::from(legend)),
    );
    ui::div("example", parts).into()
}
