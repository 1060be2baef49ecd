//! Blocks: what other pages need of it. Its own programs are `main`, `later`, `room` and `tools`.

mod cabinet;
#[cfg(feature = "browser")]
pub(super) mod course;
#[cfg(feature = "browser")]
pub(super) mod hint;
#[cfg(feature = "browser")]
pub mod parts;
#[cfg(feature = "browser")]
pub(super) mod review;
#[cfg(feature = "browser")]
pub(super) mod school;

pub use cabinet::CABINET;
