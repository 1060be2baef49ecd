//! The hint of pairs, which rings the cards of a pair.

use oraksil_coach::any::Hint;

use super::faces::place;
use crate::coach::advice::{Advice, ring};
use crate::tr;

pub fn advice(hint: &Hint) -> Option<Advice> {
    let Hint::Cards { places, columns } = hint.clone() else { return None };
    let named: Vec<_> = places.iter().map(|&at| place(at, columns)).collect();
    let words = match &named[..] {
        [one, other] => tr!("{one}과 {other}이 짝이에요.", "Turn {one} and {other}."),
        partner => {
            let place = partner.concat();
            tr!("짝은 {place}에 있어요.", "Its partner is at {place}.")
        }
    };
    let mark = move || places.iter().for_each(|place| ring(&format!("[data-card='{place}']")));
    Some(Advice { moves: named.len(), ..Advice::one_move(words, mark) })
}
