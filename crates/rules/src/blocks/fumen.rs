//! Positions as fumen (v115), the text in which players share them.
//!
//! The `fumen` crate is not used: its one error cannot say where a text broke, and version 0.1.2
//! panics on a page that locks a piece outside the field. Only the first page is needed here.

use super::{Cell, Kind, Position, WIDTH, Well};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The kinds, numbered from 1. Garbage follows them.
const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GARBAGE: u32 = 8;
/// A cell is written as its change from the page before, plus this.
const UNCHANGED: u32 = 8;
const ROWS: i8 = 23;
/// From the top left, with one more row below the floor.
const CELLS: u32 = 240;
/// A page's flags lie above its piece's kind, facing and place.
const FIRST_FLAG: u32 = 8 * 4 * CELLS;
const USUAL_COLOURS: u32 = 4;
const HAS_COMMENT: u32 = 8;
/// A comment is printable ASCII, four characters to five digits.
const COMMENT_BASE: u32 = 96;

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

impl Position {
    /// Reads the first page of a fumen, or of an address that holds one. The pieces and the hold
    /// come from a quiz comment; without one, the page's own piece is the piece in play.
    pub fn from_fumen(text: &str) -> Result<Self, FumenError> {
        let mut reader = Reader::open(text).ok_or(FumenError::NotAFumen)?;
        let well = reader.field()?;
        let page = reader.number(3)?;
        let comment_at = reader.place();
        let has_comment = (page / FIRST_FLAG) & HAS_COMMENT != 0;
        let comment = if has_comment { reader.comment()? } else { Vec::new() };
        let (hold, pieces) = match comment.strip_prefix(b"#Q=") {
            Some(quiz) => read_quiz(quiz).ok_or(FumenError::BadQueue(comment_at))?,
            None => (None, kind_of(page % 8).into_iter().collect()),
        };
        Self::new(well, hold, pieces).ok_or(FumenError::LongQueue(comment_at))
    }

    /// One page with a quiz comment. `None` if the stack is higher than a fumen's 23 rows.
    pub fn to_fumen(&self) -> Option<String> {
        if self.well.height() > ROWS {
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

fn kind_of(number: u32) -> Option<Kind> {
    KINDS.get(number.checked_sub(1)? as usize).copied()
}

fn place_of(cell: u32) -> (i8, i8) {
    ((cell % WIDTH as u32) as i8, ROWS - 1 - (cell / WIDTH as u32) as i8)
}

/// `[H](C)NEXT`, up to a `;`. Any of the three may be empty.
fn read_quiz(quiz: &[u8]) -> Option<(Option<Kind>, Vec<Kind>)> {
    let kind = |letter: &u8| Kind::from_letter(char::from(*letter));
    let mut rest = quiz.iter().take_while(|&&byte| byte != b';');
    let mut next = || rest.find(|byte| !byte.is_ascii_whitespace());
    let mut between = |open: u8, close: u8| {
        next().filter(|&&byte| byte == open)?;
        let inside = next()?;
        if *inside == close {
            return Some(None);
        }
        next().filter(|&&byte| byte == close)?;
        kind(inside).map(Some)
    };
    let hold = between(b'[', b']')?;
    let mut pieces: Vec<Kind> = between(b'(', b')')?.into_iter().collect();
    while let Some(letter) = next() {
        pieces.push(kind(letter)?);
    }
    Some((hold, pieces))
}

/// The first byte, which may be written as `%XX`, and what follows it.
fn unescape(text: &[u8]) -> Option<(u8, &[u8])> {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    if let [b'%', high, low, rest @ ..] = text
        && let (Some(high), Some(low)) = (hex(high), hex(low))
    {
        return Some(((high * 16 + low) as u8, rest));
    }
    text.split_first().map(|(&byte, rest)| (byte, rest))
}

struct Reader<'a> {
    rest: &'a [u8],
    /// Of the whole text, with every character before the fumen's digits counted as one byte.
    length: usize,
}

impl<'a> Reader<'a> {
    /// Stands after `v115@`. Addresses of the other viewers have `m` or `d` for the `v`.
    fn open(text: &'a str) -> Option<Self> {
        text.char_indices().enumerate().find_map(|(before, (at, _))| {
            let from_here = &text.as_bytes()[at..];
            let [b'v' | b'm' | b'd', b'1', b'1', b'5', rest @ ..] = from_here else { return None };
            let (b'@', rest) = unescape(rest)? else { return None };
            Some(Self { rest, length: before + from_here.len() })
        })
    }

    /// Of the next character.
    fn place(&self) -> usize {
        self.length - self.rest.len() + 1
    }

    fn digit(&mut self) -> Result<u32, FumenError> {
        loop {
            let place = self.place();
            // In an address, `&` and `#` end the fumen.
            let next = unescape(self.rest).filter(|(byte, _)| !b"&#".contains(byte));
            let (byte, rest) = next.ok_or(FumenError::CutShort(place - 1))?;
            self.rest = rest;
            if byte != b'?' && !byte.is_ascii_whitespace() {
                let digit = DIGITS.iter().position(|&digit| digit == byte);
                return digit.map(|digit| digit as u32).ok_or(FumenError::BadCharacter(place));
            }
        }
    }

    /// The lowest digit comes first.
    fn number(&mut self, digits: u32) -> Result<u32, FumenError> {
        (0..digits).try_fold(0, |number, at| Ok(number | self.digit()? << (6 * at)))
    }

    fn field(&mut self) -> Result<Well, FumenError> {
        let mut well = Well::default();
        let mut filled = 0;
        while filled < CELLS {
            let broken = FumenError::BadField(self.place());
            let run = self.number(2)?;
            let (paint, length) = ((run / CELLS).wrapping_sub(UNCHANGED), run % CELLS + 1);
            if paint > GARBAGE || filled + length > CELLS {
                return Err(broken);
            }
            let cell = (paint > 0).then(|| kind_of(paint).map_or(Cell::Garbage, Cell::Piece));
            (filled..filled + length).map(place_of).for_each(|(x, y)| well.set(x, y, cell));
            filled += length;
            if paint == 0 && length == CELLS {
                // How many more pages leave the field as it is.
                self.digit()?;
            }
        }
        Ok(well)
    }

    fn comment(&mut self) -> Result<Vec<u8>, FumenError> {
        let mut escaped = vec![0; self.number(2)? as usize];
        for group in escaped.chunks_mut(4) {
            let mut number = self.number(5)?;
            for byte in group {
                *byte = b' ' + (number % COMMENT_BASE) as u8;
                number /= COMMENT_BASE;
            }
        }
        let (mut comment, mut rest) = (Vec::new(), &escaped[..]);
        while let Some((byte, after)) = unescape(rest) {
            comment.push(byte);
            rest = after;
        }
        Ok(comment)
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
            let (x, y) = place_of(cell);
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
