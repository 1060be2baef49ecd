//! Finished games on their way to the server. One stays here until it has an answer, through lost
//! connections, closed tabs and changes of player.

use oraksil_rules::Replay;

use super::roster::Player;
use super::{RoundId, stored};
use crate::browser::{clock, store};

const OUTBOX: &str = "outbox ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    /// Equal for games of which only the first can count.
    label: String,
    pub token: String,
    pub round: Option<RoundId>,
    pub ticket: Option<String>,
    pub fragment: String,
}

impl Parcel {
    pub fn new(
        player: &Player,
        replay: &Replay,
        round: Option<RoundId>,
        ticket: Option<String>,
    ) -> Self {
        let variant = &replay.setup.variant;
        let game = match round {
            Some(round) if variant.game().is_puzzle() => round.to_string(),
            Some(round) => format!("{round}.{}", clock::wall()),
            None => format!("{}.{}", variant.key(), replay.setup.seed.as_str()),
        };
        let label = format!("{}.{game}", player.id);
        Self { label, token: player.token.clone(), round, ticket, fragment: replay.to_fragment() }
    }

    /// The label comes last, because a seed may hold spaces.
    pub fn text(&self) -> String {
        let Self { label, token, round, ticket, fragment } = self;
        let round = round.map(|round| round.to_string()).unwrap_or_default();
        format!("{token} {round} {} {fragment} {label}", ticket.as_deref().unwrap_or_default())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.splitn(5, ' ').map(String::from);
        Some(Self {
            token: words.next()?,
            round: RoundId::parse(&words.next()?),
            ticket: Some(words.next()?).filter(|ticket| !ticket.is_empty()),
            fragment: words.next()?,
            label: words.next()?,
        })
    }

    fn name(&self) -> String {
        stored(&[OUTBOX, &self.label].concat())
    }

    /// Whether an earlier try at the same game is still waiting.
    pub fn is_second(&self) -> bool {
        let waiting = store::get(&self.name()).and_then(|text| Self::parse(&text));
        waiting.is_some_and(|waiting| waiting.fragment != self.fragment)
    }

    pub fn keep(&self) {
        store::try_set(&self.name(), &self.text());
    }

    pub fn remove(&self) {
        store::remove(&self.name());
    }
}

pub fn waiting() -> Vec<Parcel> {
    let read = |name: String| Parcel::parse(&store::get(&name)?);
    store::names(&stored(OUTBOX)).into_iter().filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parcel_of_the_first_version_reads_and_is_written_the_same() {
        let house = Parcel::parse("token  ticket r=AQ 7.word?mode=classic.a seed").unwrap();
        assert_eq!((house.round, house.ticket.as_deref()), (None, Some("ticket")));
        assert_eq!(house.text(), "token  ticket r=AQ 7.word?mode=classic.a seed");

        let round = Parcel::parse("token 3.12  r=AQ 7.3.12").unwrap();
        assert_eq!((round.round, &round.ticket), (Some(RoundId { club: 3, round: 12 }), &None));
        assert_eq!(round.text(), "token 3.12  r=AQ 7.3.12");
        assert_eq!(Parcel::parse("token 3.12"), None);
    }
}
