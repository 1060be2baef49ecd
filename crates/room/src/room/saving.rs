//! A room as it is stored, and what a store must know of it.

use oraksil_protocol::rooms::{Ending, Plan};
use serde::{Deserialize, Serialize};

use super::errand::Errand;
use super::members::Members;
use super::{Room, Stage};
use crate::contest::SavedMatch;
use crate::games;
use crate::house::{House, PlayerId, Time};
use crate::terms::Terms;

const HOUR: Time = 3_600_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stored {
    V1 {
        now: Time,
        members: Members,
        plan: Plan,
        number: u32,
        stage: Stage,
        #[serde(rename = "match")]
        contest: Option<SavedMatch>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        errand: Option<Errand>,
    },
}

/// A slow duel's wait for one of its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wait {
    pub player: PlayerId,
    pub game: &'static str,
    pub rival: String,
}

impl Room {
    pub fn save(&self) -> String {
        let running = self.contest.as_ref().filter(|contest| !contest.is_over());
        let stored = Stored::V1 {
            now: self.now,
            members: self.members.clone(),
            plan: self.terms.whole_plan(),
            number: self.number,
            stage: self.stage.clone(),
            contest: running.and_then(|contest| contest.save()),
            errand: self.errand.clone(),
        };
        // Its keys are all text or numbers, so this cannot fail.
        serde_json::to_string(&stored).unwrap_or_default()
    }

    /// Its clock goes on from where it was saved, and nobody is there yet.
    pub fn restore(stored: &str, mut house: House) -> Option<Self> {
        let Stored::V1 { now, mut members, plan, number, stage, contest, errand } =
            serde_json::from_str(stored).ok()?;
        let mut terms = Terms::read(&plan, None, &house).ok()?;
        errand.iter().for_each(|errand| errand.amend(&mut terms, &house));
        members.note_all_gone(now);
        let contest = contest.and_then(|saved| games::restore(&terms, saved, &mut house));
        let mut room =
            Self { number, stage, contest, errand, ..Self::of(house, now, members, terms) };
        if room.contest.is_none() && room.check_is_between_matches().is_err() {
            room.enter(Stage::Over(Ending::default()));
        }
        Some(room)
    }

    /// For how long it stays open after it was last saved.
    pub fn patience(&self) -> Time {
        let is_homework = self.errand.as_ref().is_some_and(Errand::is_homework);
        match self.check_is_between_matches() {
            // As long as a round can last, or waiting would give a second attempt.
            Err(_) if is_homework => 30 * 24 * HOUR,
            _ if self.is_slow_duel() => 7 * 24 * HOUR,
            _ => 2 * HOUR,
        }
    }

    fn is_slow_duel(&self) -> bool {
        self.terms.is_slow() && self.check_is_between_matches().is_err()
    }

    pub fn waits(&self) -> Vec<Wait> {
        let Some(contest) = self.contest.as_ref().filter(|_| self.is_slow_duel()) else {
            return Vec::new();
        };
        let seats = contest.seats();
        let wait = |place: usize| {
            let player =
                self.members.iter().find(|member| member.who.seat == seats[place].seat)?.player?;
            Some(Wait {
                player,
                game: self.terms.variant.game().name(),
                rival: seats[1 - place].name.clone(),
            })
        };
        (0..seats.len()).filter(|&place| contest.waits_for(place)).filter_map(wait).collect()
    }
}
