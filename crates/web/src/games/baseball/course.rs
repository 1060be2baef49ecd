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
                "세 자리로 하면서 내기 전에 단서를 하나씩 맞춰 보세요",
                "With three digits, check each guess against every clue",
            ),
            drill: "mode=classic&digits=3",
        },
        Remedy {
            flaw: Flaw::WeakGuess,
            slip: WEAK_GUESS,
            advice: Text::new(
                "수를 먼저 정한 다음 힌트와 견주어 보세요",
                "Choose a guess, and then compare it with the hint",
            ),
            drill: "mode=classic",
        },
    ],
    next_step: "mode=classic&digits=5",
};
