use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Deref;

use oraksil_rules::word::{
    Alphabet, CUSTOM, Dictionary, EDITION, HARD, IgnoredHint, JAMO, KOREAN, Key, Letter, Mark,
    Marks, Puzzle, PuzzleError, RELAXED, Refusal, Row, Spelling, Surplus, TRIES, WORDS, Word,
    compose, daily_answers, ignored_hint, normalized, packed_dictionaries, score, split,
    split_text,
};
use oraksil_rules::{Date, Game, Input, Mode, Setting, SetupError};

use super::checks::is;

fn use_the_free_items() {
    const _: Mode = CUSTOM;
    const _: Setting = EDITION;
    const _: Setting = HARD;
    const _: Setting = JAMO;
    const _: u32 = KOREAN;
    const _: Setting = RELAXED;
    const _: usize = TRIES;
    const _: Setting = WORDS;
    let _: fn(&[Letter]) -> String = compose;
    fn call_daily_answers(words: &Dictionary) -> impl Fn(Date) -> Spelling {
        daily_answers(words)
    }
    let _: fn(&[Row], Spelling) -> Option<IgnoredHint> = ignored_hint;
    let _: fn(&str) -> String = normalized;
    let _: fn() -> Vec<(&'static str, Vec<u8>)> = packed_dictionaries;
    let _: fn(Spelling, Spelling) -> Marks = score;
    let _: fn(char) -> Option<Vec<Letter>> = split;
    let _: fn(&str) -> Result<Vec<Letter>, char> = split_text;
}

fn use_alphabet() {
    implements!(Alphabet: Copy + Debug + Eq + Send + Sync);
    numbered!(Alphabet: English = 0, Korean = 1);
    fn call_letters(it: Alphabet) -> impl Iterator<Item = Letter> {
        Alphabet::letters(it)
    }
}

fn use_dictionary() {
    implements!(Dictionary: Clone + Debug + Eq + Send + Sync);
    let _: fn(&[u8]) -> Result<Dictionary, SetupError> = Dictionary::unpack;
    let _: fn(&Dictionary) -> Alphabet = Dictionary::alphabet;
    let _: fn(&Dictionary) -> usize = Dictionary::length;
    let _: fn(&Dictionary) -> &[Spelling] = Dictionary::guesses;
    let _: fn(&Dictionary) -> &[Spelling] = Dictionary::answers;
    let _: fn(&Dictionary, Spelling) -> bool = Dictionary::contains;
    let _: fn(&Dictionary, Spelling) -> String = Dictionary::text;
}

fn use_ignored_hint() {
    implements!(IgnoredHint: Copy + Eq + Error + Send + Sync);
    let _ = |it: IgnoredHint| match it {
        IgnoredHint::Place { letter, position } => is::<(Letter, usize)>((letter, position)),
        IgnoredHint::Count { letter, count } => is::<(Letter, usize)>((letter, count)),
    };
}

fn use_key() {
    implements!(Key: Copy + Debug + Eq + Input + Send + Sync);
    let _ = |it: Key| match it {
        Key::Erase | Key::Submit => {}
        Key::Letter(a) => is::<Letter>(a),
    };
}

fn use_letter() {
    implements!(Letter: Copy + Debug + Default + Hash + Ord + Send + Sync);
    let _: usize = Letter::COUNT;
    let _: fn(char) -> Option<Letter> = Letter::from_char;
    let _: fn(Letter) -> char = Letter::to_char;
    let _: fn(Letter) -> Alphabet = Letter::alphabet;
    let _: fn(Letter) -> usize = Letter::index;
}

fn use_mark() {
    implements!(Mark: Copy + Debug + Hash + Ord + Send + Sync);
    numbered!(Mark: Absent = 0, Present = 1, Correct = 2);
    let _: fn(Mark) -> &'static str = Mark::name;
}

fn use_marks() {
    implements!(Marks: Copy + Debug + Eq + Hash + Send + Sync);
    let _: fn(&[Mark]) -> Option<Marks> = Marks::new;
    let _: fn(Marks) -> u16 = Marks::number;
    fn call_iter(it: Marks) -> impl Iterator<Item = Mark> {
        Marks::iter(it)
    }
    let _: fn(Marks) -> bool = Marks::all_correct;
}

fn use_puzzle() {
    implements!(Puzzle: Clone + Debug + Eq + Send + Sync);
    let _: usize = Puzzle::MIN_LETTERS;
    let _: usize = Puzzle::MAX_LETTERS;
    let _: usize = Puzzle::MAX_HINT_CHARS;
    let _: fn(&str, &str) -> Result<Puzzle, PuzzleError> = Puzzle::new;
    let _: fn(&Puzzle) -> Spelling = Puzzle::answer;
    let _: fn(&Puzzle) -> &str = Puzzle::text;
    let _: fn(&Puzzle) -> Option<&str> = Puzzle::hint;
    let _: fn(&Puzzle) -> Alphabet = Puzzle::alphabet;
    let _: fn(&Puzzle) -> Vec<u8> = Puzzle::to_bytes;
    let _: fn(&[u8]) -> Result<Puzzle, SetupError> = Puzzle::from_bytes;
}

fn use_puzzle_error() {
    implements!(PuzzleError: Copy + Eq + Error + Send + Sync);
    let _ = |it: PuzzleError| match it {
        PuzzleError::MixedAlphabets => {}
        PuzzleError::NotALetter(a) => is::<char>(a),
        PuzzleError::TooShort(a) => is::<usize>(a),
        PuzzleError::TooLong(a) => is::<usize>(a),
        PuzzleError::LongHint(a) => is::<usize>(a),
    };
}

fn use_refusal() {
    implements!(Refusal: Copy + Eq + Error + Send + Sync);
    let _ = |it: Refusal| match it {
        Refusal::OtherAlphabet
        | Refusal::RowFull
        | Refusal::NothingToErase
        | Refusal::TooShort
        | Refusal::NotAWord => {}
        Refusal::Ignored(a) => is::<IgnoredHint>(a),
    };
}

fn use_row() {
    implements!(Row: Copy + Debug + Eq + Send + Sync);
    let _ = |Row { guess, marks }: Row| {
        let _: Spelling = guess;
        let _: Marks = marks;
    };
    let _: fn(Spelling, Spelling) -> Row = Row::new;
    fn call_tiles(it: &Row) -> impl Iterator<Item = (Letter, Mark)> {
        Row::tiles(it)
    }
    let _: fn(&Row, Letter) -> usize = Row::found;
    fn call_surplus(it: &Row) -> impl Iterator<Item = Surplus> {
        Row::surplus(it)
    }
}

fn use_spelling() {
    implements!(Spelling: Copy + Debug + Default + Deref<Target = [Letter]> + Hash + Ord + Send + Sync);
    let _: usize = Spelling::MAX;
    let _: fn(&[Letter]) -> Option<Spelling> = Spelling::new;
    let _: fn(&str) -> Option<Spelling> = Spelling::parse;
    let _: fn(Spelling, Letter) -> Option<Spelling> = Spelling::with;
    let _: fn(&Spelling, Letter) -> usize = Spelling::count;
    let _: fn(Spelling) -> u64 = Spelling::bytes;
}

fn use_surplus() {
    implements!(Surplus: Copy + Debug + Eq + Send + Sync);
    let _ = |Surplus { letter, copies }: Surplus| {
        let _: Letter = letter;
        let _: usize = copies;
    };
}

fn use_word() {
    implements!(Word: Clone + Debug + Eq + Game<Input = Key, Refusal = Refusal>);
    let _: fn(&Word) -> Alphabet = Word::alphabet;
    let _: fn(&Word) -> usize = Word::length;
    let _: fn(&Word) -> &[Row] = Word::rows;
    let _: fn(&Word) -> Spelling = Word::typed;
    let _: fn(&Word, Letter) -> Option<Mark> = Word::key_mark;
    let _: fn(&Word) -> Spelling = Word::answer;
    let _: fn(&Word) -> String = Word::answer_text;
    let _: fn(&Word, Spelling) -> String = Word::text;
    let _: fn(&Word) -> bool = Word::is_made;
    let _: fn(&Word) -> Option<&str> = Word::hint;
    let _: fn(&Word) -> Option<&Dictionary> = Word::words;
    let _: fn(&Word) -> bool = Word::is_hard;
    let _: fn(&Word) -> bool = Word::takes_any_letters;
}
