//! What a server says of itself.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Server {
    pub version: String,
    /// The server's clock, to count down to a closing time with.
    pub now: i64,
    /// Whether it was started by `oraksil class`.
    pub class: bool,
    /// In a class: the arcade's addresses on the local network, the likeliest first.
    pub addresses: Vec<String>,
}
