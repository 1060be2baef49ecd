//! Every body of the HTTP API, typed once for the server and the pages. `docs/api.md` says which
//! call takes which. Times are milliseconds since 1970.

mod boards;
mod changes;
mod clubs;
mod dailies;
mod decks;
mod doors;
mod lessons;
mod players;
mod problem;
mod results;
pub mod rooms;
mod rounds;
mod server;
mod tickets;

pub use boards::{Board, BoardRow, Period};
pub use changes::{ClubChange, ListChange, Listed, Placed, RoundChange};
pub use clubs::{Club, Invitation, Member, MyClub, Revisions};
pub use dailies::{Dailies, DailyGame, DailyResult, DailyRow};
pub use decks::{ClubDeck, ClubDecks, NewClubDeck};
pub use doors::{
    Approval, Arrival, ClubDoor, ClubNames, ClubSettings, Newcomer, Newcomers, Passage, Passages,
    SettingsChange, Way,
};
pub use lessons::{
    GameReport, LessonInfo, Lessons, MissedWord, NewLesson, OpenLesson, PupilReport, Report,
};
pub use players::{ClassClaim, Coded, Identity, Me, Named, OwnClub, Pass};
pub use problem::{Code, Limit, Limited, Problem};
pub use results::{Checked, Claim, Measure, Outcome, StoredReplay};
pub use rounds::{Closing, NewRound, RoundInfo, RoundTicket, RoundView, Rounds, Standing};
pub use server::Server;
pub use tickets::{Challenge, Dealt, Options, TicketRequest};
