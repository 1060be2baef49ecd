//! The guesses that the coach keeps from children: slurs, obscenities and sexual words. The list is
//! model-labelled.

use std::sync::LazyLock;

use oraksil_rules::word::Spelling;

static WORDS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let mut words: Vec<_> =
        include_str!("offensive.txt").lines().filter_map(Spelling::parse).collect();
    words.sort_unstable();
    words
});

pub fn is_offensive(word: Spelling) -> bool {
    WORDS.binary_search(&word).is_ok()
}
