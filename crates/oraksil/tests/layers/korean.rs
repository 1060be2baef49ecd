//! Korean that a native would not write, and that a new text easily brings back.

use crate::modules::Modules;

#[test]
fn ordinals_are_spelled_in_one_place_and_no_text_says_seed() {
    let web = Modules::of("web");
    assert_eq!(web.holding("}번째"), ["ui::format"]);
    assert_eq!(web.holding("시드"), [""; 0]);
}
