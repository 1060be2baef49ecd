//! A page's end of a room: the line to it, what it has said, and the page's own board. A room's
//! page, a pupil's and a projector share these.

mod countdown;
mod known;
pub mod lesson;
mod line;
mod seating;
pub mod words;

pub use countdown::countdown;
pub use known::Room;
pub use line::Line;
pub use seating::Board;
