//! A club's lessons as they are kept: their games, each pupil's marks, and the report. The room that
//! holds one is in `rooms`. Only the club's owner sees any of it.

mod lesson;
mod marks;
mod report;
mod tables;

pub use lesson::{add, delete, end, list, plan_of, rename};
pub use marks::file;
pub use report::report;
pub use tables::{Part, tables};
