//! The queue in a comment, `#Q=[H](C)NEXT`, which the pages after it use up.

use crate::blocks::Kind;

pub(super) const MARK: &str = "#Q=";

pub(super) struct Quiz {
    pub hold: Option<Kind>,
    /// From the piece in play.
    pub pieces: Vec<Kind>,
    /// What follows a `;`. It becomes the comment once the pieces are used up.
    pub afterwards: String,
}

impl Quiz {
    /// Any of the three parts may be empty.
    pub fn read(comment: &str) -> Option<Self> {
        let text = comment.strip_prefix(MARK)?;
        let (text, afterwards) = text.split_once(';').unwrap_or((text, ""));
        let mut letters = text.chars().filter(|letter| !letter.is_ascii_whitespace());
        let mut between = |open: char, close: char| {
            letters.next().filter(|&letter| letter == open)?;
            let inside = letters.next()?;
            if inside == close {
                return Some(None);
            }
            letters.next().filter(|&letter| letter == close)?;
            Kind::from_letter(inside).map(Some)
        };
        let (hold, current) = (between('[', ']')?, between('(', ')')?);
        let pieces = current.map(Some).into_iter().chain(letters.map(Kind::from_letter));
        Some(Self { hold, pieces: pieces.collect::<Option<_>>()?, afterwards: afterwards.into() })
    }

    /// Takes out a piece that was laid down, with a hold if that is what it takes. A piece that
    /// could not have been played changes nothing.
    pub fn spend(&mut self, kind: Kind) {
        let current = self.pieces.first().copied();
        let spent = if current == Some(kind) {
            1
        } else if self.hold == Some(kind) {
            self.hold = current;
            self.pieces.len().min(1)
        } else if self.hold.is_none() && self.pieces.get(1) == Some(&kind) {
            self.hold = current;
            2
        } else {
            0
        };
        self.pieces.drain(..spent);
        if self.pieces.is_empty() {
            self.pieces.extend(self.hold.take());
        }
    }
}
