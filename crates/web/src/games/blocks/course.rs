use oraksil_coach::skill::Flaw;

use crate::coach::course::{Course, Remedy};
use crate::text::Text;

const SHORT_SPRINT: &str = "mode=sprint&rows=20";

pub const COURSE: Course = Course {
    figure: Text::new("1분에 지운 줄", "Rows a minute"),
    lead: Text::new("1분에 ", ""),
    unit: Text::new("줄", " rows a minute"),
    most: None,
    about: Text::new(
        "빠르면서도 빈틈없이 쌓아야 올라가요. 끝까지 못 간 판도 들어가요.",
        "It takes both speed and clean stacking. Games that topped out count too.",
    ),
    remedies: &[
        Remedy {
            flaw: Flaw::Holes,
            slip: Text::new("빈칸을 덮어 구멍을 만든", "covering empty cells"),
            advice: Text::new(
                "블록이 떨어지지 않는 연습에서 구멍 없이 쌓아 보세요",
                "With no gravity, stack without a hole",
            ),
            drill: "mode=practice",
        },
        Remedy {
            flaw: Flaw::SlowChoices,
            slip: Text::new("어떻게 놓을지 오래 고민한", "taking long to decide"),
            advice: Text::new(
                "블록을 내리기 전에 다음 블록의 자리부터 정해 보세요",
                "Decide on the next piece before you drop this one",
            ),
            drill: "mode=practice",
        },
        Remedy {
            flaw: Flaw::WastedKeys,
            slip: Text::new("키를 낭비한", "wasting keys"),
            advice: Text::new(
                "자리마다 가장 짧은 방법을 익혀 보세요",
                "Learn the shortest way to each place",
            ),
            drill: "mode=finesse",
        },
        Remedy {
            flaw: Flaw::SlowDrops,
            slip: Text::new("블록이 내려오기를 기다린", "waiting for pieces to come down"),
            advice: Text::new("자리를 잡으면 바로 내리기를 써 보세요", "Hard drop every piece"),
            drill: SHORT_SPRINT,
        },
        Remedy {
            flaw: Flaw::Leftovers,
            slip: Text::new("필요보다 블록을 많이 쓴", "using more pieces than the rows need"),
            advice: Text::new(
                "끝이 가까우면 낮고 고르게 쌓아 보세요",
                "Keep the stack low near the finish",
            ),
            drill: SHORT_SPRINT,
        },
    ],
    next_step: "mode=dig",
};
