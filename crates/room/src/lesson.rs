//! A lesson: races in a row, its teams, and the points so far.

use std::collections::BTreeMap;

use oraksil_protocol::rooms::{self, MatchKind, Plan, Pupil, Refusal, SeatId};
use serde::{Deserialize, Serialize};

use crate::contest::Work;
use crate::house::{House, PlayerId};
use crate::refused::{Because, Refused};
use crate::terms::Terms;

/// What any game with a score is worth. The best gets as much again, and the others their share.
const FINISHED: u32 = 500;
/// What any move is worth.
const TRIED: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Lesson {
    pub id: i64,
    /// With their decks and puzzles.
    pub games: Vec<Plan>,
    pub played: usize,
    /// The points of each.
    pub teams: Vec<u32>,
    /// By player, so that one who leaves and comes back has their team and points still.
    accounts: BTreeMap<PlayerId, Account>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Account {
    pub team: Option<u8>,
    points: u32,
    pub gained: Option<u32>,
}

/// For a game of that rank among so many.
pub fn points(work: &Work, rank: u32, seats: u32) -> u32 {
    let (done, all) = work.headway;
    match work.summary.score {
        _ if work.replay.events().is_empty() => 0,
        Some(_) => 2 * FINISHED - FINISHED * (rank - 1) / (seats - 1).max(1),
        None => TRIED + (FINISHED - TRIED) * done / all,
    }
}

impl Lesson {
    pub fn new(id: i64, games: &[Plan], teams: u8, house: &House) -> Result<Self, Refused> {
        let mut lesson =
            Self { id, games: Vec::new(), played: 0, teams: Vec::new(), accounts: BTreeMap::new() };
        games.iter().try_for_each(|plan| lesson.insert(lesson.games.len(), plan, house))?;
        lesson.set_teams(teams).map(|()| lesson)
    }

    pub fn next(&self) -> Option<&Plan> {
        self.games.get(self.played)
    }

    pub fn insert(&mut self, at: usize, plan: &Plan, house: &House) -> Result<(), Refused> {
        let most = rooms::Lesson::MOST_GAMES;
        if self.games.len() >= most {
            return Err(Refusal::Full.because(format!("a lesson has at most {most} games")));
        }
        let terms = Terms::read(plan, None, house)?;
        if terms.kind != MatchKind::Race {
            return Err(Refusal::BadPlan.because("a lesson's games are races"));
        }
        self.games.insert(at, terms.whole_plan());
        Ok(())
    }

    pub fn remove(&mut self, at: usize) -> Result<(), Refused> {
        if !(self.played..self.games.len()).contains(&at) {
            return Err(Refusal::NotNow.because("no such game is still to come"));
        }
        self.games.remove(at);
        Ok(())
    }

    pub fn set_teams(&mut self, teams: u8) -> Result<(), Refused> {
        let most = rooms::Lesson::TEAMS.len() as u8;
        if teams == 1 || teams > most {
            return Err(Refusal::Malformed.because(format!("teams are 2 to {most}, or 0 for none")));
        } else if self.played > 0 {
            return Err(Refusal::NotNow.because("the teams have points already"));
        }
        self.teams = vec![0; teams.into()];
        self.accounts.clear();
        Ok(())
    }

    pub fn account(&self, player: PlayerId) -> Account {
        self.accounts.get(&player).copied().unwrap_or_default()
    }

    /// A newcomer joins the smallest team of those who are there. Until there are points, the
    /// latest to come also move to even out the teams that others have left.
    pub fn deal_teams(&mut self, pupils: &[PlayerId]) {
        let mut teams = vec![Vec::new(); self.teams.len()];
        let mut undealt = Vec::new();
        for &player in pupils {
            let team = self.account(player).team.and_then(|team| teams.get_mut(usize::from(team)));
            team.unwrap_or(&mut undealt).push(player);
        }
        let mut undealt = undealt.into_iter();
        while let Some(smallest) = (0..teams.len()).min_by_key(|&team| teams[team].len()) {
            let enough = teams[smallest].len() + 1;
            let largest = teams.iter_mut().max_by_key(|team| team.len());
            let spare = || largest.filter(|team| self.played == 0 && team.len() > enough)?.pop();
            let Some(player) = undealt.next().or_else(spare) else { return };
            teams[smallest].push(player);
            self.accounts.entry(player).or_default().team = Some(smallest as u8);
        }
    }

    /// Ends a game. A team gets the mean of those who played, so that its size is no edge.
    pub fn add(&mut self, gains: &[(PlayerId, u32)]) {
        self.played += 1;
        self.accounts.values_mut().for_each(|account| account.gained = None);
        for &(player, points) in gains {
            let account = self.accounts.entry(player).or_default();
            (account.points, account.gained) = (account.points + points, Some(points));
        }
        for (team, points) in (0..).zip(&mut self.teams) {
            let own = self.accounts.values().filter(|account| account.team == Some(team));
            let gains: Vec<_> = own.filter_map(|account| account.gained).collect();
            *points += gains.iter().sum::<u32>() / gains.len().max(1) as u32;
        }
    }

    pub fn told(&self, pupils: impl Iterator<Item = (PlayerId, SeatId)>) -> rooms::Lesson {
        let pupil = |(player, seat)| {
            let Account { team, points, gained } = self.account(player);
            Pupil { seat, team, points, gained }
        };
        let outline = |plan: &Plan| Plan { content: None, ..plan.clone() };
        rooms::Lesson {
            id: self.id,
            games: self.games.iter().map(outline).collect(),
            played: self.played,
            teams: self.teams.clone(),
            pupils: pupils.map(pupil).collect(),
        }
    }
}
