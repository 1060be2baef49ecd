//! The frame around every game. A game gives it a [`Screen`], and is two programs: [`open`] is all
//! that the first move needs, and [`later::open`] is the rest.

pub mod challenge;
mod controls;
pub mod dialogs;
pub mod ladder;
pub mod later;
pub mod messages;
pub mod own_settings;
pub mod preferences;
mod request;
pub mod room;
pub mod saved;
mod screen;
pub mod seen;
mod session;
pub mod shell;
mod solo;
pub mod spoiler;
mod table;
pub mod together;
mod trouble;

pub use controls::{Controls, Terms};
pub use request::{ANEW, setup_path};
pub use screen::{Help, Screen, SeatView, Verdict};
pub use session::{Answer, Session, Stage};
pub use solo::open;
pub use table::Table;
pub use trouble::Trouble;

pub use crate::records::five::DONE;
