//! Clubs. To anyone but a member, a club does not exist.

mod changes;
mod club;
mod feeds;
mod invitations;
mod limits;
mod members;
mod roster;
mod round;
mod rounds;
mod seat;
mod sheet;
mod standings;

pub use club::{create, delete, first_owner, of_player, rename, show};
pub use feeds::{Feeds, Telling};
pub use invitations::{accept_invitation, preview_invitation, renew_invitation, wrong_code};
pub use members::{offer_seat, remove_member, rename_member};
pub use round::Round;
pub use rounds::{deal_ticket, delete_round, list_rounds, move_closing, open_round, show_round};
pub use sheet::{Download, Sheets};
