use oraksil_coach::skill::Flaw;

use crate::coach::course::{Course, Remedy};
use crate::text::Text;

pub const COURSE: Course = Course {
    figure: Text::new("기억한 길이", "Span"),
    lead: Text::new("", ""),
    unit: Text::new("칸", " pads"),
    most: None,
    about: Text::new(
        "한 판에서 끝까지 따라 누른 가장 긴 순서예요.",
        "The longest sequence that you repeated whole in a game.",
    ),
    remedies: &[
        Remedy {
            flaw: Flaw::NearMiss,
            slip: Text::new(
                "옆 칸이나 방금 누른 칸을 누른",
                "pressing a pad twice, or the one beside it",
            ),
            advice: Text::new(
                "느린 빠르기로 한 칸씩 또박또박 눌러 보세요",
                "At the slow speed, take your time over each press",
            ),
            drill: "mode=classic&speed=slow",
        },
        Remedy {
            flaw: Flaw::LostOrder,
            slip: Text::new("순서를 헷갈린", "a pad out of its order"),
            advice: Text::new(
                "늘리기에서 세 칸씩 묶어 외워 보세요",
                "In Growing, learn the pads in groups of three",
            ),
            drill: "mode=growing",
        },
        Remedy {
            flaw: Flaw::StrayPad,
            slip: Text::new("불이 안 들어온 칸을 누른", "a pad that had not flashed"),
            advice: Text::new(
                "느린 빠르기로 불이 지나간 길을 그림처럼 외워 보세요",
                "At the slow speed, follow the lights as one shape",
            ),
            drill: "mode=classic&speed=slow",
        },
    ],
    next_step: "mode=reverse",
};
