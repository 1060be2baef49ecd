//! Clubs. To anyone but a member, a club does not exist.

mod changes;
mod club;
mod dailies;
mod dealing;
mod decks;
mod door;
mod feeds;
mod invitations;
pub mod limits;
mod members;
mod passages;
mod player;
mod revisions;
mod roster;
mod round;
mod rounds;
mod seat;
mod settings;
mod sheet;
mod standings;

pub use club::{change_settings, create, delete, first_owner, of_player, rename, show};
pub use dailies::show_dailies;
pub use decks::{add_deck, delete_deck, list_decks, replace_deck};
pub use door::{answer_newcomers, awaited_by, list_newcomers};
pub use feeds::{Feeds, Telling};
pub use invitations::{
    Accepted, accept_invitation, preview_invitation, renew_invitation, wrong_code,
};
pub use members::{deal_again, offer_seat, remove_member, removed, rename_member};
pub use passages::list_passages;
pub use player::{change_player, see_player_off};
pub use roster::{Roster, member_of};
pub use round::{Round, with_content};
pub use rounds::{
    begin_attempt, deal_ticket, delete_round, list_rounds, move_closing, open_round, show_round,
};
pub use seat::Seat;
pub use settings::takes_guests;
pub use sheet::{Download, Sheets};
