use oraksil_coach::skill::Flaw;

use crate::coach::course::{
    AGAINST_A_CLUE, Course, ONE_BY_ONE, Remedy, SKILL, SKILL_ABOUT, WEAK_GUESS,
};
use crate::text::Text;

pub const COURSE: Course = Course {
    figure: SKILL,
    lead: Text::new("", ""),
    unit: Text::new("점", ""),
    most: Some(100),
    about: SKILL_ABOUT,
    remedies: &[
        Remedy {
            flaw: Flaw::AgainstAClue,
            slip: AGAINST_A_CLUE,
            advice: Text::new(
                "알아낸 글자를 꼭 다시 써야 하는 '어렵게'로 연습해 보세요",
                "Play hard mode, which makes you use every letter found",
            ),
            drill: "mode=classic&hard=1",
        },
        Remedy {
            flaw: Flaw::WeakGuess,
            slip: WEAK_GUESS,
            advice: Text::new(
                "자리가 틀린 글자는 다른 칸으로 옮기고 남은 칸은 아직 안 써 본 글자로 채워 보세요",
                "Move each misplaced letter, and fill the other tiles with letters that you have not tried",
            ),
            drill: "mode=classic",
        },
        Remedy {
            flaw: Flaw::WeakOpening,
            slip: Text::new("첫 낱말로 알아낸 게 적었던", "a first word that tells little"),
            advice: Text::new(
                "자주 쓰는 글자가 겹치지 않고 든 낱말로 시작해 보세요",
                "Open with a word of common letters, all different",
            ),
            drill: "mode=classic",
        },
        Remedy {
            flaw: Flaw::OneByOne,
            slip: ONE_BY_ONE,
            advice: Text::new(
                "비슷한 낱말이 여럿 남으면 서로 다른 글자만 모은 낱말로 한꺼번에 확인해 보세요",
                "When similar words are left, play one word with the letters in which they differ",
            ),
            drill: "mode=classic",
        },
    ],
    next_step: "mode=classic&hard=1",
};
