//! The clue of every guess for every answer, laid out to weigh many guesses at once.
//!
//! Guesses are numbered with the answers first, so a guess wins where the two numbers are equal.

use std::sync::OnceLock;

use multiversion::multiversion;

use super::cost::{Counter, STRAIGHT_UP_TO, Split, straight_crowding};
use super::{Riddle, Shape};

pub type Answer = u16;
pub type Guess = u32;

/// Guesses come in blocks of this many: a bit each in a word of a pool.
pub const LANES: usize = u64::BITS as usize;

/// Pages are built without vector instructions, for old tablets. There one guess at a time is faster.
const HAS_VECTORS: bool = cfg!(not(target_arch = "wasm32"));

trait Code: Copy + Default + Eq + Into<usize> {
    fn of(code: u16) -> Self;
}

impl Code for u8 {
    fn of(code: u16) -> Self {
        code as u8
    }
}

impl Code for u16 {
    fn of(code: u16) -> Self {
        code
    }
}

/// For each answer, the clues of all guesses. A column is filled when it is first read.
type Columns<C> = Vec<OnceLock<Box<[[C; LANES]]>>>;

enum Codes {
    Narrow(Columns<u8>),
    Wide(Columns<u16>),
}

pub struct Table<P: Riddle> {
    guesses: Vec<P::Guess>,
    /// For each block, a row of symbols for each place.
    places: OnceLock<Vec<Vec<[u8; LANES]>>>,
    codes: Codes,
    shape: Shape,
}

impl<P: Riddle> Table<P> {
    /// `answers` is in rising order.
    pub fn new(answers: &[P::Guess], guesses: &[P::Guess], shape: Shape) -> Self {
        let others = guesses.iter().filter(|guess| answers.binary_search(guess).is_err());
        let codes = if shape.codes <= 1 << u8::BITS {
            Codes::Narrow(vec![OnceLock::new(); answers.len()])
        } else {
            Codes::Wide(vec![OnceLock::new(); answers.len()])
        };
        let guesses = answers.iter().chain(others).copied().collect();
        Self { guesses, places: OnceLock::new(), codes, shape }
    }

    pub fn guesses(&self) -> &[P::Guess] {
        &self.guesses
    }

    /// The answers ordered by their clue for a guess, and how many there are of each clue.
    pub fn sort(&self, answers: &[Answer], guess: Guess) -> (Vec<Answer>, Vec<usize>) {
        let guess = self.guesses[guess as usize];
        let code = |answer: Answer| P::code(P::clue(guess, self.guesses[usize::from(answer)]));
        let mut keys: Vec<u32> =
            answers.iter().map(|&answer| (code(answer) as u32) << 16 | u32::from(answer)).collect();
        keys.sort_unstable();
        let sizes = keys.chunk_by(|one, other| one >> 16 == other >> 16).map(<[u32]>::len);
        (keys.iter().map(|&key| key as Answer).collect(), sizes.collect())
    }

    /// Shows `visit` how guesses split the answers, in the order of their numbers. It sees those
    /// of the pool that make at least `parts` parts, and returns how many it wants from then on.
    /// `can_win` is left to it, and `crowding` is only worked out if asked for.
    pub fn scan<const CROWDING: bool>(
        &self,
        answers: &[Answer],
        pool: &[u64],
        parts: u32,
        visit: impl FnMut(Guess, Split) -> u32,
    ) {
        match &self.codes {
            Codes::Narrow(all) => {
                scan::<_, CROWDING>(&self.columns(all, answers), self.shape, pool, parts, visit);
            }
            Codes::Wide(all) => {
                scan::<_, CROWDING>(&self.columns(all, answers), self.shape, pool, parts, visit);
            }
        }
    }

    /// Of the answers themselves, the first that makes the most parts, and how many.
    pub fn best_answer(&self, answers: &[Answer]) -> (Guess, u32) {
        match &self.codes {
            Codes::Narrow(all) => best_answer(&self.columns(all, answers), self.shape, answers),
            Codes::Wide(all) => best_answer(&self.columns(all, answers), self.shape, answers),
        }
    }

    fn columns<'a, C: Code>(
        &self,
        all: &'a Columns<C>,
        answers: &[Answer],
    ) -> Vec<&'a [[C; LANES]]> {
        let column = |answer: usize| &**all[answer].get_or_init(|| self.fill(self.guesses[answer]));
        answers.iter().map(|&answer| column(answer.into())).collect()
    }

    fn fill<C: Code>(&self, answer: P::Guess) -> Box<[[C; LANES]]> {
        if HAS_VECTORS {
            let blocks = || self.guesses.chunks(LANES).map(by_place::<P>).collect();
            let answer: Vec<u8> = P::symbols(answer).collect();
            let codes = |places: &Vec<_>| P::codes(places, &answer).map(C::of);
            return self.places.get_or_init(blocks).iter().map(codes).collect();
        }
        let mut column = vec![[C::default(); LANES]; self.guesses.len().div_ceil(LANES)];
        for (code, &guess) in column.as_flattened_mut().iter_mut().zip(&self.guesses) {
            *code = C::of(P::code(P::clue(guess, answer)) as u16);
        }
        column.into()
    }
}

fn by_place<P: Riddle>(block: &[P::Guess]) -> Vec<[u8; LANES]> {
    let mut places = vec![[0; LANES]; P::symbols(block[0]).count()];
    for (lane, &guess) in block.iter().enumerate() {
        for (place, symbol) in places.iter_mut().zip(P::symbols(guess)) {
            place[lane] = symbol;
        }
    }
    places
}

fn best_answer<C: Code>(
    columns: &[&[[C; LANES]]],
    shape: Shape,
    answers: &[Answer],
) -> (Guess, u32) {
    let mut counter = Counter::new(answers.len(), shape);
    let mut best = (0, 0);
    for &guess in answers {
        let codes = columns.iter().map(|column| column.as_flattened()[usize::from(guess)].into());
        let parts = counter.count(codes).parts;
        if parts > best.1 {
            best = (guess.into(), parts);
        }
        if parts as usize == answers.len() {
            break;
        }
    }
    best
}

fn scan<C: Code, const CROWDING: bool>(
    columns: &[&[[C; LANES]]],
    shape: Shape,
    pool: &[u64],
    mut wanted: u32,
    mut visit: impl FnMut(Guess, Split) -> u32,
) {
    let answers = columns.len();
    let mut counter = Counter::new(answers, shape);
    let mut rows = Vec::with_capacity(answers);
    for (block, &admitted) in pool.iter().enumerate().filter(|&(_, &admitted)| admitted != 0) {
        if wanted as usize > answers.min(shape.clues) {
            return;
        }
        let counts = admitted.count_ones() as usize;
        // Comparing two whole rows takes about as long as counting one clue.
        let compare = HAS_VECTORS && answers <= STRAIGHT_UP_TO && answers / 2 < counts;
        let compared = compare.then(|| {
            rows.clear();
            rows.extend(columns.iter().map(|column| column[block]));
            compare_pairs::<C, CROWDING>(&rows)
        });
        let most = |(parts, _): &Compared| parts.iter().fold(0, |most, &own| most.max(own));
        if compared.as_ref().is_some_and(|compared| u32::from(most(compared)) < wanted) {
            continue;
        }
        for lane in lanes(admitted) {
            let split = match &compared {
                Some((parts, crowding)) => Split {
                    parts: parts[lane].into(),
                    crowding: crowding[lane].into(),
                    can_win: false,
                },
                None => counter.count(columns.iter().map(|column| column[block][lane].into())),
            };
            if split.parts >= wanted {
                wanted = visit((block * LANES + lane) as Guess, split);
            }
        }
    }
}

/// The parts and the crowding of each guess in a block.
type Compared = ([u8; LANES], [u16; LANES]);

/// Compares each answer's clues with those of every earlier one. That is quadratic, but the loops
/// over lanes become vector instructions, which counting into a table cannot.
#[multiversion(targets("x86_64+avx2"))]
fn compare_pairs<C: Code, const CROWDING: bool>(rows: &[[C; LANES]]) -> Compared {
    let (mut parts, mut crowding) = ([1; LANES], [0; LANES]);
    for (at, row) in rows.iter().enumerate().skip(1) {
        let mut alike = [0u8; LANES];
        for earlier in &rows[..at] {
            for lane in 0..LANES {
                alike[lane] = alike[lane].wrapping_add(u8::from(row[lane] == earlier[lane]));
            }
        }
        for lane in 0..LANES {
            parts[lane] = u8::wrapping_add(parts[lane], u8::from(alike[lane] == 0));
            if CROWDING {
                crowding[lane] = u16::wrapping_add(crowding[lane], straight_crowding(alike[lane]));
            }
        }
    }
    (parts, crowding)
}

fn lanes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}
