//! A lesson, as scripts hold it.

use oraksil_rules::link;
use oraksil_rules::pairs::Deck;
use serde_json::{Value, json};

use super::api::{Club, text};
use super::seat::Seat;

/// The first begins like a formula.
pub const WORDS: [[&str; 2]; 5] = [
    ["=borrow", "빌리다"],
    ["lend", "빌려주다"],
    ["quiet", "조용한"],
    ["desert", "사막"],
    ["sea", "바다"],
];

pub fn quiz() -> Value {
    let deck = Deck::new(WORDS.map(|pair| pair.map(String::from)).into()).unwrap();
    let content = link::to_fragment('d', &deck.to_bytes());
    json!({ "game": "pairs", "mode": "quiz", "ask": "front", "content": content })
}

impl Club {
    /// The lesson's path, and its room's code.
    pub fn open_lesson(&self, new: Value) -> (String, String) {
        let lessons = format!("{}/lessons", self.path);
        let open = self.owner.post(&lessons, new).is(201);
        (format!("{lessons}/{}", open["id"]), text(&open["code"]).to_owned())
    }
}

impl Seat {
    /// Plays that quiz from its countdown to its end. One who `slips` first misses the first word:
    /// gives the front of the pair that they took it for.
    pub fn answer_the_quiz(&mut self, slips: bool) -> Option<&'static str> {
        self.answer_the_quiz_after(slips, || {})
    }

    /// The same, with a call before each answer.
    pub fn answer_the_quiz_after(
        &mut self,
        slips: bool,
        mut thinking: impl FnMut(),
    ) -> Option<&'static str> {
        let (mut own, mut taken_for) = (self.until_phase("play")["playing"]["own"].take(), None);
        while own["view"]["phase"] != "won" {
            if own["view"]["phase"] == "play" {
                let question = &own["view"]["question"];
                let pair_of =
                    |card: &Value| WORDS.into_iter().find(|own| own.contains(&text(card))).unwrap();
                let asked = pair_of(&question["prompt"]);
                let is_slip = slips && taken_for.is_none() && asked == WORDS[0];
                let mut choices =
                    question["choices"].as_array().unwrap().iter().map(pair_of).enumerate();
                let (at, pair) = choices.find(|choice| (choice.1 == asked) != is_slip).unwrap();
                taken_for = taken_for.or(is_slip.then_some(pair[0]));
                thinking();
                self.send(
                    json!({ "type": "move", "n": own["n"].as_u64().unwrap() + 1, "move": at }),
                );
            }
            own = self.until("view");
        }
        taken_for
    }
}
