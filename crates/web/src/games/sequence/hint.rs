//! The hint of sequence, which rings the next pad.

use oraksil_coach::any::Hint;

use crate::coach::advice::{Advice, ring};
use crate::tr;

pub fn advice(hint: &Hint) -> Option<Advice> {
    let &Hint::Pad(pad) = hint else { return None };
    let number = pad + 1;
    let words = tr!("다음은 {number}번 칸이에요.", "Pad {number} comes next.");
    Some(Advice::one_move(words, move || ring(&format!("[data-pad='{pad}']"))))
}
