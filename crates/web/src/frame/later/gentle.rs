//! The ways on from a gentle game, as pictures: a size down, again, and a size up. They wait until
//! the player has stopped tapping.

use oraksil_rules::Variant;

use crate::browser::clock::Alarm;
use crate::browser::{self, window};
use crate::prelude::*;
use crate::ui::icon::{self, Icon};

const SMALLER: Text = Text::new("더 쉽게", "Easier");
const LARGER: Text = Text::new("더 많이", "More");
const FEWER: Icon = Icon("M4 4h6v6H4zM4 14h6v6H4zM14 12h7");
const MORE: Icon = Icon("M4 4h6v6H4zM4 14h6v6H4zM14 4h6v6h-6zM13.5 17h7M17 13.5v7");
/// So many milliseconds without a tap show that the end was noticed.
const STILL: f64 = 800.0;

/// A child goes on tapping where the game's button was, which is where the next game starts.
pub(super) fn wait_for_still_hands() {
    let Some(sheet) = browser::find(".result") else { return };
    browser::set_attribute(&sheet, "data-waiting", Some(""));
    let alarm = Alarm::new(move || browser::set_attribute(&sheet, "data-waiting", None));
    alarm.set(Some(STILL));
    browser::listen(&window(), "pointerdown", move |_: web_sys::Event| alarm.set(Some(STILL)));
}

/// `again` is the button that starts the next game of this size.
pub(super) fn ways_on(variant: &Variant, again: html::HtmlButton) -> View {
    let way = |step, action, icon, name| {
        let path = format!("{}/?{}", variant.game().name(), resized(variant, step)?.query());
        let link = ui::link("button", move || path.clone(), ui::labelled(icon, name));
        Some(View::from(link.attr("data-action", action)))
    };
    let again = again.children(icon::RESTART);
    (way(-1, "smaller", FEWER, SMALLER), again, way(1, "larger", MORE, LARGER)).into()
}

/// `None` past the smallest size and the largest.
fn resized(variant: &Variant, step: isize) -> Option<Variant> {
    let size = variant.mode().options.first()?;
    let sizes = size.choices();
    let own = sizes.iter().position(|&own| own == variant.get(size))?;
    variant.clone().with(size, *sizes.get(own.checked_add_signed(step)?)?).ok()
}
