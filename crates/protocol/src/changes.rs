//! How a club differs from what a live stream last told of it.

use serde::{Deserialize, Serialize};

use crate::clubs::{Club, Member, Revisions};
use crate::doors::ClubSettings;
use crate::lessons::OpenLesson;
use crate::rounds::{RoundInfo, RoundView, Standing};

/// What is left out is unchanged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClubChange {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<ClubSettings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revisions: Option<Revisions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub members: Option<ListChange<Member>>,
    /// One for each of the club's current rounds, in their order. Any other round is dropped.
    pub rounds: Vec<RoundChange>,
    /// Always there while the club holds one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<OpenLesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoundChange {
    pub id: i64,
    /// Always there for a round that is new to the stream.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub info: Option<RoundInfo>,
    /// A row that only moves is not sent: the rows with a `rank` are numbered again from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<ListChange<Standing>>,
}

/// A change to a list that has one item for each member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ListChange<T> {
    /// The members whose items are taken out first.
    pub remove: Vec<i64>,
    /// Then these are put in, one after another.
    pub insert: Vec<Placed<T>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Placed<T> {
    /// Its index in the list, from 0.
    pub at: usize,
    pub item: T,
}

/// An item of a [`ListChange`].
pub trait Listed {
    fn member(&self) -> i64;
}

impl Listed for Member {
    fn member(&self) -> i64 {
        self.id
    }
}

impl Listed for Standing {
    fn member(&self) -> i64 {
        self.member
    }
}

impl<T: Listed> ListChange<T> {
    fn apply(self, list: &mut Vec<T>) {
        list.retain(|item| !self.remove.contains(&item.member()));
        for Placed { at, item } in self.insert {
            list.insert(at.min(list.len()), item);
        }
    }
}

impl ClubChange {
    /// Brings up to date the club that the stream's earlier events gave.
    pub fn apply(self, club: &mut Club) {
        if let Some(name) = self.name {
            club.name = name;
        }
        club.lesson = self.lesson;
        club.settings = self.settings.unwrap_or(club.settings);
        club.revisions = self.revisions.unwrap_or(club.revisions);
        if let Some(members) = self.members {
            members.apply(&mut club.members);
        }
        let mut known = std::mem::take(&mut club.rounds);
        club.rounds.extend(self.rounds.into_iter().filter_map(|change| {
            let at = known.iter().position(|round| round.info.id == change.id);
            change.apply(at.map(|at| known.swap_remove(at)))
        }));
    }
}

impl RoundChange {
    fn apply(self, known: Option<RoundView>) -> Option<RoundView> {
        let (info, rows) = known.map(|round| (round.info, round.rows)).unzip();
        let mut rows = rows.unwrap_or_default();
        if let Some(change) = self.rows {
            change.apply(&mut rows);
            let ranks = rows.iter_mut().filter_map(|row| row.rank.as_mut());
            ranks.zip(1..).for_each(|(rank, place)| *rank = place);
        }
        Some(RoundView { info: self.info.or(info)?, rows })
    }
}
