//! Sequence: what other pages need of it. Its own programs are `main`, `later` and `room`.

mod cabinet;
#[cfg(feature = "browser")]
pub(super) mod course;
#[cfg(feature = "browser")]
pub(super) mod hint;
#[cfg(feature = "browser")]
pub(super) mod review;
#[cfg(feature = "browser")]
pub(super) mod school;

pub use cabinet::CABINET;
