use oraksil_rules::GameId;

use crate::cabinet::{Cabinet, ModeLabel, OptionLabel};
use crate::pixel;
use crate::text::Text;

pub const CABINET: Cabinet = Cabinet {
    game: GameId::Blocks,
    title: pixel!("블록 쌓기", "Blocks"),
    blurb: Text::new("빈틈없이 쌓아 줄을 지우세요", "Leave no gaps, and clear the rows"),
    modes: &[
        ModeLabel::new(
            "marathon",
            Text::new("마라톤", "Marathon"),
            Text::new(
                "10줄마다 빨라져요. 150줄까지, 무한 모드에서는 끝없이 점수를 모아요.",
                "It speeds up every ten rows. Score all you can, to row 150 unless endless.",
            ),
        ),
        ModeLabel::classic(Text::new(
            "한 줄에 10점. 천천히 빨라지고, 끝은 없어요.",
            "Ten points a row. It speeds up slowly, and has no end.",
        )),
        ModeLabel::daily(Text::new(
            "하루에 한 판, 모두가 같은 순서로 40줄을 달려요.",
            "One 40-row sprint a day, with the same pieces for everyone.",
        )),
        ModeLabel::gentle(Text::new("끝까지 빨라지지 않아요.", "It never speeds up.")),
        ModeLabel::new(
            "sprint",
            Text::new("스프린트", "Sprint"),
            Text::new("목표한 줄 수를 되도록 빨리 지워요.", "Clear the rows as fast as you can."),
        ),
        ModeLabel::new(
            "ultra",
            Text::new("울트라", "Ultra"),
            Text::new("2분 동안 점수를 모아요.", "Score all you can in two minutes."),
        ),
        ModeLabel::new(
            "dig",
            Text::new("파내기", "Dig"),
            Text::new(
                "구멍 난 회색 줄을 되도록 빨리 파내요.",
                "Dig through the grey rows as fast as you can.",
            ),
        ),
        ModeLabel::new(
            "practice",
            Text::new("연습", "Practice"),
            Text::new(
                "블록이 떨어지지 않아요. 되돌리고, 칠하고, 순서를 정할 수 있어요.",
                "No gravity. Undo, paint cells and choose the queue.",
            ),
        ),
        ModeLabel::new(
            "finesse",
            Text::new("키 연습", "Finesse"),
            Text::new(
                "키를 낭비하면 블록을 돌려주고 가장 짧은 방법을 알려 줘요.",
                "Waste a key, and the piece comes back with the shortest way.",
            ),
        ),
        ModeLabel::new(
            "versus",
            Text::new("대전", "Versus"),
            Text::new(
                "두 줄 이상 지우면 내게 올 회색 줄을 막고, 남는 만큼 상대에게 보내요. 끝까지 남으면 이겨요.",
                "Clearing two rows or more cancels the grey rows that wait for you, and sends the rest. The last one standing wins.",
            ),
        ),
    ],
    options: &[
        OptionLabel::new("level", Text::new("시작 레벨", "Level")),
        OptionLabel::new("endless", Text::new("무한 모드", "Endless")),
        OptionLabel::new("rows", Text::new("줄", "Rows")).unit(Text::new("줄", " rows")),
        OptionLabel::new("wins", Text::new("먼저 이길 판 수", "Rounds to win"))
            .unit(Text::new("선승", " to win")),
    ],
    secret: None,
    follows_language: None,
    maker: None,
};
