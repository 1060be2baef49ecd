//! The hint of baseball, which names a guess.

use oraksil_coach::any::Hint;

use crate::coach::advice::Advice;

pub fn advice(hint: &Hint) -> Option<Advice> {
    Advice::of_guess(hint)
}
