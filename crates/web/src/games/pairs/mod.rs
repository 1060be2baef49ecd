//! Pairs: what other pages need of it. Its own programs are `main`, `later`, `room`, `maker`
//! and `workbook`.

mod cabinet;
#[cfg(feature = "browser")]
pub(super) mod course;
#[cfg(feature = "browser")]
pub mod faces;
#[cfg(feature = "browser")]
pub(super) mod hint;
#[cfg(feature = "browser")]
pub(super) mod review;
#[cfg(feature = "browser")]
pub(super) mod school;
#[cfg(feature = "browser")]
pub mod shelf;
#[cfg(feature = "browser")]
mod study_review;

pub use cabinet::{CABINET, WAYS};
