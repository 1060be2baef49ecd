//! What the programs of the site share, and the list of games. Each module uses only those that
//! stand before it here; `docs/architecture.md` says what each is for.

pub mod text;

pub mod cabinet;

pub mod school;

#[cfg(feature = "browser")]
pub mod browser;

#[cfg(feature = "browser")]
pub mod ui;

#[cfg(feature = "browser")]
pub mod online;
#[cfg(feature = "browser")]
pub mod records;

#[cfg(feature = "browser")]
pub mod frame;

#[cfg(feature = "browser")]
pub mod coach;

pub mod games;

/// Smaller than the standard allocator, by 2 KB on the wire.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What nearly every file of a page needs.
#[cfg(feature = "browser")]
pub mod prelude {
    pub use sycamore_reactive::*;
    pub use sycamore_web::tags::html_attributes::*;
    pub use sycamore_web::{
        GlobalAttributes, GlobalProps, HtmlGlobalAttributes, View, events as ev, on_mount,
        tags as html,
    };

    pub use crate::text::Text;
    pub use crate::ui::{self, Styled as _};
    pub use crate::{pixel, tr};
}
