//! A plan that was found good.

use std::ops::RangeInclusive;

use oraksil_protocol::rooms::{MatchKind, Plan, Refusal};
use oraksil_rules::{Millis, Seed, Setup, Variant, link};

use crate::games;
use crate::house::House;
use crate::refused::{Because, Refused};

const USUAL_LIMIT: Millis = 300_000;
const SHORTEST_LIMIT: Millis = 10_000;
const SLOW: u32 = 0;

/// How many may play one such match, as far as a room has seats.
pub fn seats_of(kind: MatchKind) -> RangeInclusive<usize> {
    match kind {
        MatchKind::Race => 1..=usize::MAX,
        MatchKind::Duel => 2..=2,
        MatchKind::Turns => 2..=4,
        MatchKind::Versus => 2..=8,
    }
}

/// The plan of a race in that variant, with its deck or puzzle.
pub fn race(variant: &Variant) -> Plan {
    let content = variant.mode().content.map(|prefix| link::to_fragment(prefix, variant.content()));
    Plan { kind: MatchKind::Race, content, limit: None, turn: None, challenge: variant.into() }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub variant: Variant,
    pub kind: MatchKind,
    /// Only a slow duel and homework have none.
    pub limit: Option<Millis>,
    /// Of one turn.
    pub turn: Option<Millis>,
    /// A round's, which is the same for every member. Any other match draws its own.
    pub seed: Option<Seed>,
}

impl Terms {
    /// A plan that names no deck or puzzle keeps that of the terms `before`, if its mode plays such.
    pub fn read(plan: &Plan, before: Option<&Self>, house: &House) -> Result<Self, Refused> {
        let bad = |cause: &str| Refusal::BadPlan.because(cause);
        let asked = plan.challenge.variant().map_err(|cause| bad(&cause))?;
        let variant =
            games::fit(asked, plan.kind).ok_or_else(|| bad("that mode has no such match"))?;
        let variant =
            with_content(variant, plan.content.as_deref(), before).map_err(|cause| bad(&cause))?;
        let setup = Setup::new(variant.clone(), Seed::from_bits(0));
        let checked = setup.and_then(|setup| setup.check((house.dictionaries)(&variant)));
        checked.map_err(|error| bad(&error.to_string()))?;

        let turn = match (plan.kind, plan.turn) {
            (MatchKind::Race | MatchKind::Versus, _) | (MatchKind::Duel, Some(SLOW)) => None,
            (MatchKind::Duel, None) | (_, Some(60)) => Some(60_000),
            (_, None | Some(30)) => Some(30_000),
            _ => return Err(bad("a turn has 30 or 60 seconds, or 0 in a slow duel")),
        };
        let longest = house.limits.match_millis;
        let limit = match (plan.kind, plan.limit.map(|seconds| seconds.saturating_mul(1000))) {
            (MatchKind::Race, None) => Some(USUAL_LIMIT.min(longest)),
            (MatchKind::Race, Some(limit)) if limit >= SHORTEST_LIMIT => Some(limit.min(longest)),
            (MatchKind::Race, _) => return Err(bad("a race's limit is 10 seconds or more")),
            (MatchKind::Versus, _) => Some(longest),
            _ => turn.map(|_| longest),
        };
        Ok(Self { variant, kind: plan.kind, limit, turn, seed: None })
    }

    /// As every member is told it, and so without a deck or a puzzle.
    pub fn plan(&self) -> Plan {
        Plan {
            kind: self.kind,
            content: None,
            limit: self.limit.filter(|_| self.kind == MatchKind::Race).map(|limit| limit / 1000),
            turn: self.kind.has_turns().then(|| self.turn.map_or(SLOW, |turn| turn / 1000)),
            challenge: (&self.variant).into(),
        }
    }

    /// All of it, for storing.
    pub fn whole_plan(&self) -> Plan {
        Plan { content: race(&self.variant).content, ..self.plan() }
    }

    pub fn is_slow(&self) -> bool {
        self.kind == MatchKind::Duel && self.limit.is_none()
    }
}

fn with_content(
    variant: Variant,
    link: Option<&str>,
    before: Option<&Terms>,
) -> Result<Variant, String> {
    let is_same = |old: &&Variant| old.mode().content == variant.mode().content;
    let content = match (variant.mode().content, link) {
        (None, None) => return Ok(variant),
        (None, Some(_)) => return Err("that mode plays no deck or puzzle".into()),
        (Some(prefix), Some(link)) => link::from_fragment(prefix, link)
            .ok_or(format!("`content` is a link with `#{prefix}=`"))?
            .map_err(|error| format!("`content` cannot be read: {error}"))?,
        (Some(_), None) => {
            let kept = before.map(|terms| &terms.variant).filter(is_same);
            kept.ok_or("that mode needs the link of a deck or puzzle as `content`")?
                .content()
                .to_vec()
        }
    };
    variant.with_content(content).map_err(|error| error.to_string())
}
