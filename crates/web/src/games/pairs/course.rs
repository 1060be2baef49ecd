use oraksil_coach::skill::Flaw;

use crate::coach::course::{Course, Remedy};
use crate::text::Text;

pub const COURSE: Course = Course {
    figure: Text::new("기억한 짝", "Recall"),
    lead: Text::new("", ""),
    unit: Text::new("%", "%"),
    most: Some(100),
    about: Text::new(
        "짝을 이미 본 차례 가운데 그 짝을 찾아낸 비율이에요. 운으로 맞힌 짝은 세지 않아요.",
        "How often you found a partner that you had seen. Lucky pairs do not count.",
    ),
    remedies: &[
        Remedy {
            flaw: Flaw::ForgotCards,
            slip: Text::new("뒤집어 본 짝을 놓친", "missing a partner that you had turned up"),
            advice: Text::new(
                "작은 판에서 그림과 자리를 소리 내어 말하며 뒤집어 보세요",
                "On a small board, say each card and its place aloud",
            ),
            drill: "mode=classic&preview=0",
        },
        Remedy {
            flaw: Flaw::ForgotPreview,
            slip: Text::new("미리 본 짝을 놓친", "missing a partner that the preview had shown"),
            advice: Text::new(
                "미리 보기에서 욕심내지 말고 두세 쌍만 확실히 외워 보세요",
                "In the preview, learn just two or three pairs for sure",
            ),
            drill: "mode=classic",
        },
        Remedy {
            flaw: Flaw::RepeatedCards,
            slip: Text::new("이미 본 카드를 괜히 또 뒤집은", "turning a known card for nothing"),
            advice: Text::new(
                "짝을 모를 때는 안 본 카드부터 뒤집어 보세요",
                "When you know no pair, turn cards that you have not seen",
            ),
            drill: "mode=classic&preview=0",
        },
    ],
    next_step: "mode=stages&preview=0",
};
