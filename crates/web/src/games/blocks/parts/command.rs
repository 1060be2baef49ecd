//! What a key or a button of blocks can be bound to.

use oraksil_rules::blocks::{Action, Edit, Key, Side, Turn};

use crate::prelude::*;
use crate::ui::icon::{self, Icon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Counter,
    Half,
    Hold,
    Restart,
    Pause,
    Undo,
    Redo,
}

/// By command: its mark in the page, its name and its icon.
const LABELS: [(&str, Text, Icon); 12] = [
    ("left", Text::new("왼쪽", "Left"), icon::BACK),
    ("right", Text::new("오른쪽", "Right"), icon::FORWARD),
    ("soft-drop", Text::new("천천히 내리기", "Soft drop"), icon::DOWN),
    ("hard-drop", Text::new("바로 내리기", "Hard drop"), Icon("M7 4l5 5 5-5M7 10l5 5 5-5M5 20h14")),
    ("clockwise", Text::new("시계 방향", "Turn right"), Icon("M20 4v5h-5M19.5 9a8 8 0 1 0 0 6")),
    ("counter", Text::new("반시계 방향", "Turn left"), icon::RESTART),
    (
        "half-turn",
        Text::new("반 바퀴", "Half turn"),
        Icon("M5 19v-8a6 6 0 0 1 12 0v8m-4-4l4 4 4-4"),
    ),
    ("hold", Text::new("보관", "Hold"), Icon("M4 13v7h16v-7M12 3v11M8 10l4 4 4-4")),
    ("restart", Text::new("다시 시작", "Restart"), icon::RESTART),
    ("pause", Text::new("일시 정지", "Pause"), icon::PAUSE),
    ("undo", Text::new("되돌리기", "Undo"), Icon("M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H9")),
    ("redo", Text::new("다시 하기", "Redo"), Icon("M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h5")),
];

impl Command {
    /// Saved bindings go by this order.
    pub const ALL: [Self; 12] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Counter,
        Self::Half,
        Self::Hold,
        Self::Restart,
        Self::Pause,
        Self::Undo,
        Self::Redo,
    ];

    pub fn shift(side: Side) -> Self {
        if side == Side::Left { Self::Left } else { Self::Right }
    }

    pub fn turn(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::Counter => Self::Counter,
            Turn::Half => Self::Half,
        }
    }

    pub fn mark(self) -> &'static str {
        LABELS[self as usize].0
    }

    pub fn name(self) -> Text {
        LABELS[self as usize].1
    }

    pub fn icon(self) -> Icon {
        LABELS[self as usize].2
    }

    /// What the rules are told of its press or its release, if anything.
    pub fn action(self, is_down: bool) -> Option<Action> {
        let held = |key| if is_down { Action::Press(key) } else { Action::Release(key) };
        Some(match self {
            Self::Left => held(Key::Shift(Side::Left)),
            Self::Right => held(Key::Shift(Side::Right)),
            Self::SoftDrop => held(Key::SoftDrop),
            _ if !is_down => return None,
            Self::HardDrop => Action::HardDrop,
            Self::Clockwise => Action::Turn(Turn::Clockwise),
            Self::Counter => Action::Turn(Turn::Counter),
            Self::Half => Action::Turn(Turn::Half),
            Self::Hold => Action::Hold,
            Self::Undo => Action::Edit(Edit::Undo),
            Self::Redo => Action::Edit(Edit::Redo),
            Self::Restart | Self::Pause => return None,
        })
    }
}
