//! One page after another. Each is written as its changes from the one before.

use super::digits::Digits;
use super::error::FumenError;
use super::field::{Field, kind_of};
use super::quiz::{self, Quiz};
use super::version::Version;
use crate::blocks::{Facing, Kind, Piece, Position, WIDTH};

const RISES: u32 = 1;
const MIRRORS: u32 = 2;
pub(super) const USUAL_COLOURS: u32 = 4;
pub(super) const HAS_COMMENT: u32 = 8;
/// The page only shows its piece: nothing locks, clears, rises or is mirrored.
const STAYS: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FumenPage {
    /// Its pieces and its hold come from a quiz comment; without one, the page's own piece is the
    /// piece in play.
    pub position: Position,
    /// Where the page shows its own piece, above the same cells as in `position`.
    pub piece: Option<Piece>,
    /// Empty during a quiz.
    pub comment: String,
}

pub(super) struct Pages<'a> {
    digits: Digits<'a>,
    version: Version,
    field: Field,
    /// How many more pages are written without a field, since they do not change it.
    unchanged: u32,
    comment: String,
    /// The comment's place in the text.
    comment_at: usize,
    quiz: Option<Quiz>,
    is_first: bool,
}

impl<'a> Pages<'a> {
    pub fn new(digits: Digits<'a>, version: Version) -> Self {
        Self {
            digits,
            version,
            field: Field::new(version),
            unchanged: 0,
            comment: String::new(),
            comment_at: 0,
            quiz: None,
            is_first: true,
        }
    }

    /// Whether the fumen is whole if it has no more pages.
    pub fn may_end(&self) -> bool {
        self.unchanged == 0 && self.digits.is_at_gap()
    }

    pub fn next_page(&mut self) -> Result<FumenPage, FumenError> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
        } else if !self.field.change(&mut self.digits, self.version)? {
            self.unchanged = self.digits.number(1)?;
        }
        let number = self.digits.number(3)?;
        let (piece, flags) = (self.piece(number), number / self.version.first_flag());
        if flags & HAS_COMMENT != 0 {
            self.comment_at = self.digits.place();
            let comment = self.digits.comment()?;
            self.set_comment(comment);
        }
        // Further on, a faulty quiz is a comment like any other, and costs no pages.
        if std::mem::take(&mut self.is_first) && self.comment.starts_with(quiz::MARK) {
            return Err(FumenError::BadQueue(self.comment_at));
        }
        let page = self.page(piece).ok_or(FumenError::LongQueue(self.comment_at))?;
        if flags & STAYS == 0 {
            self.lock(piece, flags);
        }
        Ok(page)
    }

    fn page(&self, piece: Option<Piece>) -> Option<FumenPage> {
        let (hold, pieces) = match &self.quiz {
            Some(quiz) => (quiz.hold, quiz.pieces.clone()),
            None => (None, piece.iter().map(|piece| piece.kind).collect()),
        };
        let well = self.field.well();
        let position = Position::new(well.clone(), hold, pieces)?;
        // A position has no full rows, so the piece comes down with the cells around it.
        let piece = piece.map(|piece| {
            let below = well.rows().iter().take(piece.footprint().bottom.max(0) as usize);
            let full = below.filter(|row| row.count_ones() == WIDTH as u32).count();
            Piece { y: piece.y - full as i8, ..piece }
        });
        Some(FumenPage { position, piece, comment: self.comment.clone() })
    }

    fn set_comment(&mut self, comment: String) {
        self.quiz = Quiz::read(&comment);
        self.comment = if self.quiz.is_some() { String::new() } else { comment };
    }

    fn lock(&mut self, piece: Option<Piece>, flags: u32) {
        if let Some(piece) = piece {
            self.field.fill(piece);
            self.quiz.iter_mut().for_each(|quiz| quiz.spend(piece.kind));
        }
        if let Some(quiz) = self.quiz.take_if(|quiz| quiz.pieces.is_empty() && quiz.hold.is_none())
        {
            self.set_comment(quiz.afterwards);
        }
        self.field.clear_full_rows();
        if flags & RISES != 0 {
            self.field.rise();
        }
        if flags & MIRRORS != 0 {
            self.field.mirror();
        }
    }

    /// A page gives the cell that its piece turns around. A piece that looks the same both ways has
    /// one such cell for both.
    fn piece(&self, number: u32) -> Option<Piece> {
        use Facing::{Down, Left, Right, Up};
        let kind = kind_of(number % 8)?;
        let facing = [Down, Right, Up, Left][(number / 8 % 4) as usize];
        let (x, y) = self.version.place_of(number / 32 % self.version.cells());
        let (facing, left, down) = match (kind, facing) {
            (Kind::O, _) => (Up, 0, 1),
            (Kind::I, Up | Down) => (Up, 1, 2),
            (Kind::I, _) => (Right, 2, 2),
            (Kind::S | Kind::Z, Up | Down) => (Down, 1, 1),
            (Kind::S, _) => (Left, 1, 1),
            (Kind::Z, _) => (Right, 1, 1),
            _ => (facing, 1, 1),
        };
        Some(Piece { kind, facing, x: x - left, y: y - down })
    }
}
