//! Word: what other pages need of it. Its own programs are `main`, `later`, `room` and `maker`.

mod cabinet;
#[cfg(feature = "browser")]
pub(super) mod course;
#[cfg(feature = "browser")]
pub(super) mod hint;
pub mod meanings;
#[cfg(feature = "browser")]
pub(super) mod review;
#[cfg(feature = "browser")]
pub mod school;

pub use cabinet::CABINET;
