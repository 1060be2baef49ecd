use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use oraksil_rules::baseball::{
    BadGuess, Baseball, Clue, DIGITS, DUEL, Duel, LEVEL, Level, MAX_CORRECTIONS, MAX_TRIES, Move,
    Note, Number, Refusal, Renaming, Try, Turn, choose,
};
use oraksil_rules::{Game, Input, Mode, Rng, Setting};

use super::checks::is;

fn use_the_free_items() {
    const _: Setting = DIGITS;
    const _: Mode = DUEL;
    const _: Setting = LEVEL;
    const _: usize = MAX_CORRECTIONS;
    const _: usize = MAX_TRIES;
    let _: fn(Level, usize, &[Try], &mut Rng) -> Option<Number> = choose;
}

fn use_bad_guess() {
    implements!(BadGuess: Copy + Eq + Error + Send + Sync);
    let _ = |it: BadGuess| match it {
        BadGuess::NotDigits => {}
        BadGuess::WrongLength { wanted, found } => is::<(usize, usize)>((wanted, found)),
        BadGuess::Repeats(a) => is::<u8>(a),
    };
}

fn use_baseball() {
    implements!(Baseball: Clone + Debug + Eq + Game<Input = Move, Refusal = Refusal> + Send + Sync);
    let _: fn(&Baseball) -> usize = Baseball::length;
    let _: fn(&Baseball) -> Option<Number> = Baseball::answer;
    let _: fn(&Baseball) -> &[Try] = Baseball::tries;
    let _: fn(&Baseball) -> usize = Baseball::tries_left;
    let _: fn(&Baseball) -> &[Note; 10] = Baseball::notes;
    let _: fn(&Baseball) -> Option<&Duel> = Baseball::duel;
    let _: fn(&Baseball) -> Option<Turn> = Baseball::turn;
}

fn use_clue() {
    implements!(Clue: Copy + Debug + Eq + Hash + Send + Sync);
    let _ = |Clue { strikes, balls }: Clue| {
        let _: u8 = strikes;
        let _: u8 = balls;
    };
    let _: usize = Clue::INDICES;
    let _: Clue = Clue::OUT;
    fn call_all(length: usize) -> impl Iterator<Item = Clue> {
        Clue::all(length)
    }
    let _: fn(Clue, usize) -> bool = Clue::is_possible;
    let _: fn(Clue) -> bool = Clue::is_out;
    let _: fn(Clue, usize) -> bool = Clue::is_home_run;
    let _: fn(Clue) -> usize = Clue::index;
}

fn use_duel() {
    implements!(Duel: Clone + Debug + Eq + Send + Sync);
    let _: fn(&Duel) -> Level = Duel::level;
    let _: fn(&Duel) -> &[Try] = Duel::tries;
    let _: fn(&Duel) -> Option<Number> = Duel::asked;
    let _: fn(&Duel) -> usize = Duel::fitting;
    let _: fn(&Duel) -> bool = Duel::is_contradicted;
    let _: fn(&Duel, usize) -> bool = Duel::is_suspect;
    let _: fn(&Duel) -> Option<Number> = Duel::home_run;
    let _: fn(&Duel) -> bool = Duel::is_forfeited;
}

fn use_level() {
    implements!(Level: Copy + Debug + Eq + Send + Sync);
    numbered!(Level: Easy = 0, Normal = 1, Hard = 2);
}

fn use_move() {
    implements!(Move: Copy + Debug + Eq + Input + Send + Sync);
    let _ = |it: Move| match it {
        Move::Guess(a) => is::<Number>(a),
        Move::Note { digit, note } => is::<(u8, Note)>((digit, note)),
        Move::ComputerGuess(a) => is::<Number>(a),
        Move::Answer(a) => is::<Clue>(a),
        Move::Correct { index, clue } => is::<(u8, Clue)>((index, clue)),
    };
}

fn use_note() {
    implements!(Note: Copy + Debug + Default + Eq + Send + Sync);
    numbered!(Note: Blank = 0, Out = 1, Maybe = 2, Sure = 3);
    let _: [Note; 4] = Note::ALL;
    let _: fn(Note) -> Note = Note::next;
}

fn use_number() {
    implements!(Number: Copy + Debug + Display + Hash + Ord + Send + Sync);
    let _: fn(&[u8]) -> Result<Number, BadGuess> = Number::new;
    let _: fn(&str, usize) -> Result<Number, BadGuess> = Number::parse;
    let _: fn(usize) -> Vec<Number> = Number::all;
    let _: fn(Number) -> usize = Number::length;
    fn call_digits(it: Number) -> impl Iterator<Item = u8> {
        Number::digits(it)
    }
    let _: fn(Number, u8) -> bool = Number::has;
    let _: fn(Number) -> u16 = Number::digit_set;
    let _: fn(Number, Number) -> Clue = Number::score;
    let _: fn(Number, &[Try]) -> bool = Number::fits;
}

fn use_refusal() {
    implements!(Refusal: Copy + Eq + Error + Send + Sync);
    numbered!(Refusal: WrongLength = 0, OutOfTurn = 1, ImpossibleClue = 2, OutOfRange = 3);
}

fn use_renaming() {
    implements!(Renaming: Copy + Debug + Send + Sync);
    fn call_of_places(length: usize) -> impl Iterator<Item = Renaming> {
        Renaming::of_places(length)
    }
    let _: fn(Renaming, Number, Number) -> Option<Renaming> = Renaming::turning;
    let _: fn(Renaming, [u8; 10]) -> Renaming = Renaming::completed;
    fn call_digits(it: Renaming, number: Number) -> impl Iterator<Item = u8> {
        Renaming::digits(it, number)
    }
}

fn use_try() {
    implements!(Try: Copy + Debug + Eq + Send + Sync);
    let _ = |Try { guess, clue }: Try| {
        let _: Number = guess;
        let _: Clue = clue;
    };
    let _: fn(&Try) -> bool = Try::is_home_run;
}

fn use_turn() {
    implements!(Turn: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Turn| match it {
        Turn::Guess | Turn::Computer | Turn::Correct => {}
        Turn::Answer(a) => is::<Number>(a),
    };
}
