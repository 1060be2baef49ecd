//! How a match or a quiz takes an answer, and what can be asked of the answers afterwards.

use super::{Answer, Card, CardState, Change, PENALTY, Pairs, Place, Refusal, Step};
use crate::Millis;

impl Pairs {
    /// Whether it is a match or a quiz, which ask what the cards say and not where they lie.
    pub fn is_study(&self) -> bool {
        self.plan.is_study()
    }

    /// Of a match or a quiz, the oldest first.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The first wrong answer for each pair that had one.
    pub fn misses(&self) -> Vec<Answer> {
        let mut misses: Vec<Answer> = Vec::new();
        for answer in self.answers.iter().filter(|answer| !answer.is_right) {
            if misses.iter().all(|miss| miss.asked.face() != answer.asked.face()) {
                misses.push(*answer);
            }
        }
        misses
    }

    /// In a quiz: where the right answer is among the choices, and how many those are.
    pub fn right_choice(&self) -> Option<(Place, usize)> {
        self.quiz.as_ref().map(|quiz| (quiz.right(), quiz.choices.len()))
    }

    pub(super) fn note_answer(&mut self, now: Millis, [asked, given]: [Card; 2], is_right: bool) {
        let took = now - std::mem::replace(&mut self.asked_at, now);
        self.answers.push(Answer { at: now, took, asked, given, is_right });
        if !is_right {
            self.clock.add(PENALTY);
        }
    }

    pub(super) fn answer_quiz(&mut self, now: Millis, place: Place) -> Result<(), Refusal> {
        let Some(quiz) = &mut self.quiz else { return Err(Refusal::NoSuchCard) };
        let cards = [quiz.prompt, quiz.answer(place).ok_or(Refusal::NoSuchCard)?];
        let right = quiz.right();
        self.turns += 1;
        self.note_answer(now, cards, place == right);
        self.clock.stop(now);
        let next = match place == right {
            true if self.is_cleared() => (Step::Won, Change::Matched(place, place)),
            true => (Step::Cleared, Change::Matched(place, place)),
            false => (Step::Mismatch, Change::Mismatched(place, right)),
        };
        self.enter(now, next);
        Ok(())
    }

    pub(super) fn ask_next(&mut self, now: Millis) -> (Step, Change) {
        if let Some((quiz, deck)) = self.quiz.as_mut().zip(self.plan.deck()) {
            quiz.ask(deck, &mut self.rng);
        }
        self.clock = self.clock.next_round(None);
        self.clock.start(now);
        (Step::First, Change::Dealt)
    }

    /// In a match, the chosen card again or another of its column is a change of mind, and free.
    pub(super) fn change_mind(&mut self, first: Place, place: Place) -> Option<(Step, Change)> {
        let [chosen, other] = [first, place].map(|own| self.cards.get(own.index()).copied());
        let is_of_its_column = chosen?.is_back() == other?.is_back();
        if !is_of_its_column || other?.state == CardState::Matched || self.would_match(first, place)
        {
            return None;
        }
        self.turn_down();
        if place == first {
            return Some((Step::First, Change::TurnedDown));
        }
        self.cards[place.index()].state = CardState::Up;
        Some((Step::Second(place), Change::Turned(place)))
    }
}
