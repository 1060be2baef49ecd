//! New versions of the site, which the service worker fetches in the background.

use super::{message, root};

message::notice! {
    /// `js/offline.js` listens for it.
    TakeUp = "takeup"
}

/// If a new version is waiting, has the page load again with it.
pub fn take_up() -> bool {
    let is_waiting = root().has_attribute("data-update");
    if is_waiting {
        message::send(&TakeUp);
    }
    is_waiting
}
