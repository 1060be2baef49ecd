//! Buttons on the screen. Each finger is a source of its own, and a held one repeats as a key does.

use crate::browser::{self, document};
use crate::prelude::*;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::Command::{self, Clockwise, Counter, Half, HardDrop, Hold, Left, Right, SoftDrop};
use super::{Hands, Source};

/// Four buttons for each thumb.
pub fn thumbs(hands: &Hands) -> View {
    (
        group("thumb", hands, &[Hold, SoftDrop, Left, Right]),
        group("thumb", hands, &[Half, HardDrop, Counter, Clockwise]),
    )
        .into()
}

pub fn group(class: &'static str, hands: &Hands, commands: &[Command]) -> View {
    let buttons: Vec<View> = commands.iter().map(|&command| button(hands, command)).collect();
    let mut group = ui::div(class, buttons);
    // A long press would open a menu or a magnifier.
    for event in ["contextmenu", "touchstart"] {
        browser::listen(&group.element(), event, |event: Event| event.prevent_default());
    }
    group.into()
}

fn button(hands: &Hands, command: Command) -> View {
    let (lit, pressed, clicked) = (hands.clone(), hands.clone(), hands.clone());
    let mut button = ui::button("button", ui::labelled(command.icon(), command.name()))
        .attr("data-command", command.mark())
        .flag("data-down", move || lit.holds(command));
    browser::listen(&button.element(), "pointerdown", move |press: PointerEvent| {
        if press.button() == 0 {
            pressed.press(press.time_stamp(), Source::Pointer(press.pointer_id()), command);
        }
    });
    if let Left | Right = command {
        let slid = hands.clone();
        browser::listen(&button.element(), "pointermove", move |slide: PointerEvent| {
            follow_thumb(&slid, &slide);
        });
    }
    // A click that no pointer made comes from a key or a screen reader.
    browser::listen(&button.element(), "click", move |click: MouseEvent| {
        if click.detail() == 0 {
            (clicked.obey)(click.time_stamp(), command, true);
            (clicked.obey)(click.time_stamp(), command, false);
        }
    });
    button.into()
}

/// A thumb that slides between Left and Right takes the direction along.
fn follow_thumb(hands: &Hands, slide: &PointerEvent) {
    let source = Source::Pointer(slide.pointer_id());
    let Some(held @ (Left | Right)) = hands.held_by(&source) else { return };
    let other = if held == Left { Right } else { Left };
    if browser::is_over(slide, &format!("[data-command={}]", other.mark())) {
        hands.press(slide.time_stamp(), source, other);
    }
}

/// On the document, because a finger may slide off its button, and a restart replaces the button.
pub(super) fn listen_for_releases(hands: Hands) {
    for event in ["pointerup", "pointercancel"] {
        let hands = hands.clone();
        browser::listen(&document(), event, move |lift: PointerEvent| {
            hands.release(lift.time_stamp(), &Source::Pointer(lift.pointer_id()));
        });
    }
}
