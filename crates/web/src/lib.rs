//! What the pages share. Each page is a program of its own under `src/bin`; a game's program is a
//! [`frame::Screen`] and one call to [`frame::open`].

pub mod browser;
pub mod cabinet;
pub mod coach;
pub mod frame;
pub mod kit;
pub mod online;
pub mod records;
pub mod settings;
pub mod sound;
pub mod spell;
pub mod text;
pub mod ui;

/// Smaller than the standard allocator, by 2 KB on the wire.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What nearly every file of a page needs.
pub mod prelude {
    pub use sycamore::prelude::*;
    pub use sycamore::web::events as ev;
    pub use sycamore::web::tags as html;

    pub use crate::text::Text;
    pub use crate::tr;
    pub use crate::ui::{self, Styled as _};
}
