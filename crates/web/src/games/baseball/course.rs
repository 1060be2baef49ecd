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
                "세 자리로 하면서 입력하기 전에 단서를 하나씩 맞춰 보세요",
                "With three digits, check each guess against every clue",
            ),
            drill: "mode=classic&digits=3",
        },
        Remedy {
            flaw: Flaw::WeakGuess,
            slip: WEAK_GUESS,
            advice: Text::new(
                "없다고 밝혀진 숫자는 빼고 모든 단서에 맞는 수를 찾아보세요",
                "Leave out the digits that are ruled out, and find a number that fits every clue",
            ),
            drill: "mode=classic",
        },
        Remedy {
            flaw: Flaw::OneByOne,
            slip: ONE_BY_ONE,
            advice: Text::new(
                "비슷한 수가 여럿 남으면 헷갈리는 숫자를 한 수에 모아 확인해 보세요",
                "When similar numbers are left, put the doubtful digits into one guess",
            ),
            drill: "mode=classic",
        },
    ],
    next_step: "mode=classic&digits=5",
};
