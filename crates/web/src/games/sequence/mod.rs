//! Sequence: what other pages need of it. Its own program is `page`.

mod cabinet;
#[cfg(feature = "browser")]
pub(super) mod hint;
#[cfg(feature = "browser")]
pub(super) mod review;

pub use cabinet::CABINET;
