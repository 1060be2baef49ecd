//! What all games share.

mod dates;
mod links;
mod runs;
mod seeds;
mod variants;
