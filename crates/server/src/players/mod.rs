//! Players: a nickname, a token for each device, and the ways onto another device.

mod account;
mod devices;
mod recovery;
mod teacher;
mod transfers;

pub use account::{create, describe, erase, rename};
pub use devices::{Device, name_of, sign_in};
pub use recovery::{holder_of_recovery, renew_recovery};
pub use teacher::{ClassCode, sign_in_teacher};
pub use transfers::{offer_transfer, sweep_transfers, take_transfer};
