//! Makes cases by editing sound samples. Edited cases that are still read become samples in turn, so
//! a long run strays far from where it began. A failure is shrunk to the fewest edits.

use std::cell::RefCell;
use std::env;
use std::time::{Duration, Instant, SystemTime};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

const ROUNDS: u32 = 4;
const MOST_BYTES: usize = 1 << 16;
const MOST_OFFSPRING: usize = 200;
/// The edges of bytes and of varints, and what ends lines.
const EDGES: &[&[u8]] = &[
    b"\0",
    b"\x01",
    b"\x7f",
    b"\x80",
    b"\xff",
    b"\xff\xff\xff\xff\x0f",
    b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01",
    b"\n",
    b"\r",
];

pub struct Target {
    /// Each must be read.
    pub samples: Vec<Vec<u8>>,
    /// What means something in the format, with a `¦` between one and the next.
    pub words: &'static str,
    /// Of the short run.
    pub cases: u32,
}

#[derive(Clone, Debug)]
enum Edit {
    Flip(u8),
    Set(u8),
    Insert(Vec<u8>),
    Overwrite(Vec<u8>),
    Remove(usize),
    Repeat {
        length: usize,
        times: usize,
    },
    Cut,
    /// Goes on with the rest of another sample, from a place in it.
    Splice(Index, Index),
}

type Case = (Index, Vec<(Index, Edit)>);

impl Target {
    /// `read` tells whether the parser took the bytes.
    pub fn fuzz(self, read: impl Fn(&[u8]) -> bool) {
        assert!(!self.samples.is_empty());
        for sample in &self.samples {
            assert!(read(sample), "a sample is refused: {}", sample.escape_ascii());
        }
        let seconds = env::var("ORAKSIL_FUZZ_SECONDS").ok().map(|text| text.parse().unwrap());
        let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros() as u64;
        let (first_seed, start) = (seconds.map_or(0, |_| now()), Instant::now());
        let goes_on = |&round: &u32| {
            round < ROUNDS || seconds.is_some_and(|all| start.elapsed() < Duration::from_secs(all))
        };

        let (mut pool, mut cases, mut taken) = (self.samples.clone(), 0, 0);
        for round in (0..).take_while(goes_on) {
            let offspring = self.round(&pool, first_seed + u64::from(round), &read);
            (cases, taken) = (cases + self.cases / ROUNDS, taken + offspring.len() as u32);
            // The samples themselves stay, or the pool would drift to what is easiest to read.
            pool.splice(self.samples.len()..self.samples.len(), offspring.into_iter().take(20));
            pool.truncate(self.samples.len() + MOST_OFFSPRING);
        }
        println!("{cases} cases, of which {taken} were read");
        assert!(0 < taken && taken < cases, "the edits try only one side of the parser");
    }

    /// Gives the edited cases that were read.
    fn round(&self, pool: &[Vec<u8>], seed: u64, read: &impl Fn(&[u8]) -> bool) -> Vec<Vec<u8>> {
        let config = Config {
            cases: self.cases / ROUNDS,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        let offspring = RefCell::new(Vec::new());
        let cases = (any::<Index>(), vec((any::<Index>(), self.any_edit()), 1..4));
        let outcome = TestRunner::new(config).run(&cases, |case| {
            let bytes = edited(pool, &case);
            if read(&bytes) && !pool.contains(&bytes) {
                offspring.borrow_mut().push(bytes);
            }
            Ok(())
        });
        match outcome {
            Ok(()) => offspring.into_inner(),
            Err(TestError::Fail(why, case)) => {
                panic!("{why}\nfor b\"{}\"", edited(pool, &case).escape_ascii())
            }
            Err(error) => panic!("{error}"),
        }
    }

    fn any_edit(&self) -> impl Strategy<Value = Edit> {
        let words = self.words.split('¦').map(str::as_bytes).chain(EDGES.iter().copied());
        let word = select(words.map(<[u8]>::to_vec).collect::<Vec<_>>());
        let times = prop_oneof![5 => 1..4usize, 1 => 4..2000usize];
        prop_oneof![
            2 => (0..8u8).prop_map(Edit::Flip),
            2 => any::<u8>().prop_map(Edit::Set),
            4 => word.clone().prop_map(Edit::Insert),
            2 => word.prop_map(Edit::Overwrite),
            2 => (1..12usize).prop_map(Edit::Remove),
            2 => (1..24usize, times).prop_map(|(length, times)| Edit::Repeat { length, times }),
            1 => Just(Edit::Cut),
            1 => any::<(Index, Index)>().prop_map(|(sample, from)| Edit::Splice(sample, from)),
        ]
    }
}

fn edited(pool: &[Vec<u8>], (sample, edits): &Case) -> Vec<u8> {
    let mut bytes = sample.get(pool).clone();
    for (at, edit) in edits {
        let at = at.index(bytes.len() + 1);
        let rest = &bytes[at..];
        let (removed, inserted) = match edit {
            Edit::Flip(bit) => (1, vec![rest.first().unwrap_or(&0) ^ 1 << bit]),
            Edit::Set(byte) => (1, vec![*byte]),
            Edit::Insert(word) => (0, word.clone()),
            Edit::Overwrite(word) => (word.len(), word.clone()),
            Edit::Remove(length) => (*length, Vec::new()),
            Edit::Repeat { length, times } => (0, rest[..rest.len().min(*length)].repeat(*times)),
            Edit::Cut => (rest.len(), Vec::new()),
            Edit::Splice(other, from) => {
                let other = other.get(pool);
                (rest.len(), other[from.index(other.len() + 1)..].to_vec())
            }
        };
        bytes.splice(at..at + removed.min(rest.len()), inserted);
        bytes.truncate(MOST_BYTES);
    }
    bytes
}
