use crate::blocks::Position;

/// Each number is a place in the text as it was handed in, in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("it is not a fumen of version 115: it has no `v115@`")]
    NotAFumen,
    #[error("it is cut short after character {0}")]
    CutShort(usize),
    #[error("character {0} does not belong in a fumen")]
    BadCharacter(usize),
    #[error("its field is broken at character {0}")]
    BadField(usize),
    #[error("the queue in its comment, from character {0}, is not like `#Q=[H](C)NEXT`")]
    BadQueue(usize),
    #[error("the queue in its comment, from character {0}, has over {most} pieces", most = Position::MAX_PIECES)]
    LongQueue(usize),
}
