//! What differs between two readings of a club.

use std::collections::{HashMap, HashSet};

use oraksil_protocol::{
    Club, ClubChange, ListChange, Listed, Placed, RoundChange, RoundView, Standing,
};

/// What [`ClubChange::apply`] makes `after` from `before` with.
pub fn between(before: &Club, after: &Club) -> ClubChange {
    let round = |after: &RoundView| {
        let before = before.rounds.iter().find(|round| round.info.id == after.info.id);
        let is_known = before.is_some_and(|round| round.info == after.info);
        RoundChange {
            id: after.info.id,
            info: (!is_known).then(|| after.info.clone()),
            rows: list(before.map_or(&[], |round| &round.rows), &after.rows, is_same_but_for_rank),
        }
    };
    ClubChange {
        name: (before.name != after.name).then(|| after.name.clone()),
        settings: (before.settings != after.settings).then_some(after.settings),
        revisions: (before.revisions != after.revisions).then_some(after.revisions),
        members: list(&before.members, &after.members, PartialEq::eq),
        rounds: after.rounds.iter().map(round).collect(),
        lesson: after.lesson.clone(),
    }
}

/// A new best moves every row below it, which a reader can work out.
fn is_same_but_for_rank(before: &Standing, after: &Standing) -> bool {
    before.rank.is_some() == after.rank.is_some()
        && *after == Standing { rank: after.rank, ..before.clone() }
}

/// An item is kept if it is the same and still follows the last one that was kept.
fn list<T: Listed + Clone>(
    before: &[T],
    after: &[T],
    is_same: fn(&T, &T) -> bool,
) -> Option<ListChange<T>> {
    let places: HashMap<i64, usize> = before.iter().map(T::member).zip(0..).collect();
    let (mut kept, mut insert, mut next) = (HashSet::new(), Vec::new(), 0);
    for (at, item) in after.iter().enumerate() {
        match places.get(&item.member()) {
            Some(&was) if was >= next && is_same(&before[was], item) => {
                kept.insert(item.member());
                next = was + 1;
            }
            _ => insert.push(Placed { at, item: item.clone() }),
        }
    }
    let remove: Vec<_> = before.iter().map(T::member).filter(|it| !kept.contains(it)).collect();
    (!remove.is_empty() || !insert.is_empty()).then_some(ListChange { remove, insert })
}

#[cfg(test)]
mod tests {
    use oraksil_protocol::{
        ClubDoor, ClubSettings, Measure, Member, OpenLesson, Outcome, Revisions, RoundInfo,
    };
    use oraksil_rules::Rng;

    use super::*;

    /// From so few choices that two clubs share much.
    fn any_club(rng: &mut Rng) -> Club {
        let members =
            some_of(rng, 6).into_iter().map(|id| Member { id, name: name(rng), owner: id == 0 });
        let members = members.collect();
        let rounds = some_of(rng, 3).into_iter().map(|id| any_round(rng, id)).collect();
        let door = [ClubDoor::Open, ClubDoor::Locked][rng.below(2) as usize];
        let settings = ClubSettings { door, ..ClubSettings::default() };
        let revisions = Revisions { door: rng.below(2).into(), decks: rng.below(2).into() };
        let lesson = OpenLesson { id: 1, title: None, code: name(rng), played: 0 };
        let lesson = (rng.below(2) == 0).then_some(lesson);
        Club { id: 1, name: name(rng), settings, revisions, members, rounds, lesson }
    }

    fn any_round(rng: &mut Rng, id: i64) -> RoundView {
        let ranked = rng.below(7);
        let rows = some_of(rng, 6).into_iter().zip(1..).map(|(member, place)| Standing {
            rank: (place <= ranked).then_some(place),
            member,
            name: name(rng),
            outcome: Outcome::Won,
            score: None,
            millis: None,
            attempts: 1,
            received: None,
            replay: None,
        });
        let rows = rows.collect();
        let info = RoundInfo {
            id,
            title: Some(name(rng)),
            game: String::new(),
            mode: String::new(),
            query: String::new(),
            measure: Measure::Tries,
            once: true,
            sealed: false,
            opened: 0,
            closes: 0,
            open: true,
        };
        RoundView { info, rows }
    }

    fn some_of(rng: &mut Rng, count: i64) -> Vec<i64> {
        let mut ids: Vec<_> = (0..count).filter(|_| rng.below(4) > 0).collect();
        rng.shuffle(&mut ids);
        ids
    }

    fn name(rng: &mut Rng) -> String {
        if rng.below(4) > 0 { "하늘" } else { "바다" }.to_owned()
    }

    #[test]
    fn the_change_between_any_two_clubs_makes_the_second_of_the_first() {
        let mut rng = Rng::new("clubs", "changes");
        for _ in 0..2000 {
            let (mut club, after) = (any_club(&mut rng), any_club(&mut rng));
            let sent = serde_json::to_string(&between(&club, &after)).unwrap();
            serde_json::from_str::<ClubChange>(&sent).unwrap().apply(&mut club);
            assert_eq!(club, after, "{sent}");
        }
    }
}
