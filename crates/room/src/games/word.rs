//! Word: a race for one word, or a duel at each other's.

use oraksil_coach::word::{hint, is_offensive};
use oraksil_protocol::rooms::{MatchKind, Sketch, Told};
use oraksil_rules::word::{
    CUSTOM, EDITION, HARD, Key, Letter, Mark, Marks, Puzzle, RELAXED, Refusal, RivalView, Row,
    SeatView, Spelling, TRIES, Word, ignored_hint, score,
};
use oraksil_rules::{GameId, Millis, Phase, Rng, Setup, Variant};
use serde_json::Value;

use super::{Intent, KeptGame, RoomGame, pick, sketch};
use crate::referee::InRoom;

/// How many of its latest rows a computer minds. At the top level it asks the coach first.
const MINDED: [usize; 5] = [1, 2, 3, TRIES, TRIES];
/// How often it tries letters at random, for a made word that is in no dictionary.
const SPELLINGS_TRIED: usize = 2000;

impl RoomGame for Word {
    type Referee = InRoom;
    type Mind = ();
    const PACE: [Millis; 5] = [38_000, 30_000, 24_000, 17_000, 10_000];
    const TURNS_EACH: usize = TRIES;

    fn fit(variant: Variant, kind: MatchKind) -> Option<Variant> {
        let is_duel = kind == MatchKind::Duel && variant.mode().content.is_none();
        (kind == MatchKind::Race || is_duel).then_some(variant)
    }

    fn progress(view: &RivalView) -> i64 {
        let worth = |marks: &Marks| marks.iter().map(|mark| mark as i64).sum();
        view.marks.iter().map(worth).max().unwrap_or(-1)
    }

    fn sketch(view: &RivalView) -> Sketch {
        sketch(view.length, TRIES, view.marks.iter().map(|marks| marks.text()))
    }

    /// In letters that are in place.
    fn headway(&self) -> (u32, u32) {
        let placed = |row: &Row| row.marks.iter().filter(|&mark| mark == Mark::Correct).count();
        (self.rows().iter().map(placed).max().unwrap_or(0) as u32, self.length() as u32)
    }

    fn guesses(&self) -> Vec<String> {
        self.rows().iter().map(|row| self.text(row.guess)).collect()
    }

    fn secret(&self) -> Option<String> {
        Some(self.answer_text())
    }

    /// The seat's game is a made puzzle.
    fn hide(&self, drawn: &Setup, secret: &str) -> Result<Setup, String> {
        let puzzle = Puzzle::new(secret, "").map_err(|error| error.to_string())?;
        let word = puzzle.answer();
        if (puzzle.alphabet(), word.len()) != (self.alphabet(), self.length()) {
            return Err(format!(
                "the secret has {} letters of this game's alphabet",
                self.length()
            ));
        }
        let is_listed = self.words().is_some_and(|words| words.contains(word));
        if !(is_listed || self.takes_any_letters()) || is_offensive(word) {
            return Err("the secret is no word that can be set".into());
        }
        let made = Variant::new(GameId::Word, CUSTOM.name).and_then(|made| {
            let made = made.with(&HARD, drawn.variant.get(&HARD))?;
            let made = made.with(&EDITION, drawn.variant.get(&EDITION))?;
            made.with(&RELAXED, drawn.variant.get(&RELAXED))?.with_content(puzzle.to_bytes())
        });
        Ok(Setup { variant: made.map_err(|error| error.to_string())?, ..drawn.clone() })
    }

    fn decide(&self, (): &(), level: usize, rng: &mut Rng) -> Vec<Key> {
        let rows = self.rows();
        let minded = &rows[rows.len().saturating_sub(MINDED[level])..];
        let is_allowed = |word| !(self.is_hard() && ignored_hint(rows, word).is_some());
        let is_new = |word| {
            is_allowed(word) && !is_offensive(word) && rows.iter().all(|row| row.guess != word)
        };
        let mut among = |words: &[Spelling], minded: &[Row]| {
            let fitting = words.iter().copied().filter(|&word| fits(word, minded) && is_new(word));
            pick(&fitting.collect::<Vec<_>>(), rng)
        };
        let advised = || Spelling::parse(&hint(self)?.best);
        let listed = (level + 1 == MINDED.len()).then(advised).flatten().or_else(|| {
            let words = self.words()?;
            among(words.answers(), minded).or_else(|| among(words.guesses(), minded))
        });
        let guess = listed
            .or_else(|| {
                self.takes_any_letters()
                    .then(|| spell_out(self, minded, rng))?
                    .filter(|&word| is_new(word))
            })
            // The last guess is always allowed again.
            .or(rows.last().map(|row| row.guess));
        guess.map(|guess| keys(&guess)).unwrap_or_default()
    }
}

fn fits(word: Spelling, rows: &[Row]) -> bool {
    rows.iter().all(|row| score(row.guess, word) == row.marks)
}

/// Letters that keep what is in place, and that fit the rows if such are found.
fn spell_out(game: &Word, rows: &[Row], rng: &mut Rng) -> Option<Spelling> {
    let is_possible = |letter: &Letter| game.key_mark(*letter) != Some(Mark::Absent);
    let letters: Vec<_> = game.alphabet().letters().filter(is_possible).collect();
    let placed =
        |at| rows.iter().filter_map(|row| row.tiles().nth(at)).find(|tile| tile.1 == Mark::Correct);
    let mut draw = || {
        let word = (0..game.length())
            .map(|at| placed(at).map(|tile| tile.0).or_else(|| pick(&letters, rng)));
        Spelling::new(&word.collect::<Option<Vec<_>>>()?)
    };
    (0..SPELLINGS_TRIED).find_map(|_| draw().filter(|&word| fits(word, rows))).or_else(draw)
}

fn keys(guess: &[Letter]) -> Vec<Key> {
    guess.iter().copied().map(Key::Letter).chain([Key::Submit]).collect()
}

impl KeptGame for Word {
    fn inputs(&self, made: &Value) -> Result<Vec<Key>, String> {
        let guess = made.as_str().and_then(|text| Spelling::parse(text.trim()));
        Ok(keys(&guess.ok_or("a guess is text of up to eight letters or jamo")?))
    }

    fn told(view: &SeatView) -> Told {
        Told { clue: view.rows.last().map(|row| row.marks.text()), ..Told::default() }
    }

    fn phase_of(view: &SeatView) -> Phase {
        view.phase
    }

    fn intend(view: &mut SeatView, key: Key) -> Result<Intent, Refusal> {
        view.press(key)?;
        let guess = || view.typed.iter().map(|letter| letter.to_char()).collect::<String>();
        Ok(if key == Key::Submit { Intent::Move(guess().into()) } else { Intent::Noted })
    }

    fn noted(old: &SeatView, new: &SeatView) -> Vec<Key> {
        let is_same_row = old.rows.len() == new.rows.len();
        old.typed.iter().copied().filter(|_| is_same_row).map(Key::Letter).collect()
    }
}
