//! A position as a fumen of version 115.

use super::digits::{COMMENT_BASE, DIGITS};
use super::field::{KINDS, UNCHANGED};
use super::pages::{HAS_COMMENT, USUAL_COLOURS};
use super::version::Version;
use crate::blocks::{Cell, Position, Well};

const VERSION: Version = Version::V115;
const CELLS: u32 = VERSION.cells();
const FIRST_FLAG: u32 = VERSION.first_flag();

impl Position {
    /// One page with a quiz comment. `None` if the stack is higher than a fumen's 23 rows.
    pub fn to_fumen(&self) -> Option<String> {
        if self.well.height() > VERSION.rows {
            return None;
        }
        let mut writer = Writer { text: "v115@".to_owned() };
        writer.field(&self.well);
        if self.hold.is_none() && self.pieces.is_empty() {
            writer.number(USUAL_COLOURS * FIRST_FLAG, 3);
        } else {
            writer.number((USUAL_COLOURS | HAS_COMMENT) * FIRST_FLAG, 3);
            writer.comment(self.escaped_quiz().as_bytes());
        }
        Some(writer.text)
    }

    /// `#Q=[H](C)NEXT`, as JavaScript's `escape` leaves it.
    fn escaped_quiz(&self) -> String {
        let (current, next) = self.pieces.split_at(self.pieces.len().min(1));
        let parts = [("%23Q%3D%5B", self.hold.as_slice()), ("%5D%28", current), ("%29", next)];
        let mut quiz = String::new();
        for (marks, kinds) in parts {
            quiz.push_str(marks);
            kinds.iter().for_each(|kind| quiz.push(kind.letter()));
        }
        quiz
    }
}

struct Writer {
    text: String,
}

impl Writer {
    fn number(&mut self, number: u32, digits: u32) {
        for at in 0..digits {
            // The editor breaks its text with a `?` after every 47 characters.
            if self.text.len() % 48 == 47 {
                self.text.push('?');
            }
            self.text.push(char::from(DIGITS[(number >> (6 * at) & 63) as usize]));
        }
    }

    fn field(&mut self, well: &Well) {
        let paint = |cell: u32| {
            let (x, y) = VERSION.place_of(cell);
            well.cell(x, y).map_or(0, |cell| {
                1 + KINDS.iter().take_while(|&&kind| Cell::Piece(kind) != cell).count() as u32
            })
        };
        let mut start = 0;
        for cell in 1..=CELLS {
            if cell == CELLS || paint(cell) != paint(start) {
                self.number((paint(start) + UNCHANGED) * CELLS + cell - start - 1, 2);
                start = cell;
            }
        }
        if well.height() == 0 {
            self.number(0, 1);
        }
    }

    fn comment(&mut self, escaped: &[u8]) {
        self.number(escaped.len() as u32, 2);
        for group in escaped.chunks(4) {
            let pack = |number, byte: &u8| number * COMMENT_BASE + u32::from(byte - b' ');
            self.number(group.iter().rfold(0, pack), 5);
        }
    }
}
