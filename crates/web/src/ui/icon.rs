//! Line icons on a grid of 24.

use crate::prelude::*;

/// The `d` of one stroked path.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

pub const BACK: Icon = Icon("M15 5l-7 7 7 7");
pub const FORWARD: Icon = Icon("M9 5l7 7-7 7");
pub const DOWN: Icon = Icon("M6 9l6 6 6-6");
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const HELP: Icon = Icon("M8 9a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 2.6M12 19.5v.1");
pub const SETTINGS: Icon =
    Icon("M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 1 0 .1M7 17a2.5 2.5 0 1 1 0 .1");
pub const PLAY: Icon = Icon("M8 5v14l11-7z");
pub const PAUSE: Icon = Icon("M8 5v14M16 5v14");
pub const RESTART: Icon = Icon("M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15");
pub const REPEAT: Icon = Icon("M4 11V7h15l-3-3M20 13v4H5l3 3");
pub const STEP_BACK: Icon = Icon("M6 6v12M18 6l-8 6 8 6z");
pub const STEP_FORWARD: Icon = Icon("M18 6v12M6 6l8 6-8 6z");
pub const SOUND: Icon = Icon("M3 9v6h4l5 4V5L7 9zM16 9.5a4 4 0 0 1 0 5M19 6.5a8 8 0 0 1 0 11");
pub const MUTED: Icon = Icon("M3 9v6h4l5 4V5L7 9zM16 9.5l5 5m0-5l-5 5");
pub const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
pub const LINK: Icon = Icon("M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1");
pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
pub const ERASE: Icon = Icon("M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5l-5 5");
pub const CHECK: Icon = Icon("M5 13l4 4L19 7");
pub const HINT: Icon = Icon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
pub const REVIEW: Icon = Icon("M4 4v16h16M8 15l4-5 3 3 5-7");
pub const GHOST: Icon =
    Icon("M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1.5M14.5 10v1.5");
pub const PLAYER: Icon = Icon("M8 8a4 4 0 1 1 0 .1M4 21c0-4 3-6 8-6s8 2 8 6");

impl From<Icon> for View {
    fn from(icon: Icon) -> Self {
        let svg = html::svg()
            .attr("class", "icon")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", "true");
        svg.children(html::path().attr("d", icon.0)).into()
    }
}
