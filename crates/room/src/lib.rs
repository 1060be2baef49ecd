//! Rooms. A [`Room`] is a pure function of timed [`Event`]s: it has no I/O, clock or socket, so a
//! server's task, a page's worker and a simulation all run the same one.
//!
//! ```
//! use oraksil_protocol::rooms::{Frame, Phase, Request};
//! use oraksil_room::{Event, House, Limits, Output, Room};
//!
//! let plan = serde_json::from_str(r#"{"game": "baseball", "mode": "classic"}"#)?;
//! let house = House { dictionaries: |_| &[], dice: Box::new(|| 7), limits: Limits::default() };
//! let mut room = Room::new(house, 1, "Sky", &plan).expect("baseball has races");
//!
//! room.step(0, Event::Came { player: 1, name: "Sky".into() });
//! room.step(10, Event::Said { player: 1, request: Request::Start });
//! let is_counting = |output: &Output| {
//!     matches!(output, Output::To(1, Frame::Room(view)) if view.phase == Phase::Countdown)
//! };
//! assert!(room.take_outputs().iter().any(is_counting));
//! assert_eq!(room.deadline(), Some(3010));
//! # Ok::<(), serde_json::Error>(())
//! ```

mod challenge;
mod contest;
mod games;
mod ghost;
mod house;
mod lesson;
mod page;
mod record;
mod referee;
mod refused;
mod room;
mod standings;
mod terms;

pub use challenge::{Attempt, Challenge};
pub use contest::{Decision, Thought, Work};
pub use games::{Intent, KeptGame, Miss, RoomGame, can_be_sealed, fit, ghost, revision, standings};
pub use ghost::{Ghost, Glimpse};
pub use house::{Dictionaries, House, Limits, PlayerId, Time};
pub use page::{OwnGame, RivalGame};
pub use record::{Record, RecordedSeat};
pub use referee::MOST_LAG;
pub use refused::Refused;
pub use room::{Event, Finished, LessonGame, Mark, Output, Roll, Room, Wait};
pub use standings::{sketches_at, standings_of};
pub use terms::{race, seats_of};
