use oraksil_coach::skill::Flaw;

use crate::coach::course::{AGAINST_A_CLUE, Course, Remedy, SKILL, SKILL_ABOUT, WEAK_GUESS};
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
                "낱말을 먼저 정한 다음 힌트와 견주어 보세요",
                "Choose a word, and then compare it with the hint",
            ),
            drill: "mode=classic",
        },
    ],
    next_step: "mode=classic&hard=1",
};
