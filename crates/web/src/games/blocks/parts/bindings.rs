//! Which key does what. Keys go by their physical position, so no layout or input method moves them.

use crate::browser::store;
use crate::prelude::*;

use super::Command;

const SAVED: &str = "blocks:keys";
/// How many keys a command can have.
pub const SLOTS: usize = 2;

/// As they are saved: the keys of each command, in order, joined by commas.
pub const LAYOUTS: [(Text, &str); 2] = [
    (
        Text::new("방향키", "Arrows"),
        "ArrowLeft,,ArrowRight,,ArrowDown,,Space,,ArrowUp,KeyX,KeyZ,,KeyA,,KeyC,Shift,\
         KeyR,,KeyP,,KeyU,Backspace,KeyY,",
    ),
    (
        Text::new("WASD", "WASD"),
        "KeyA,,KeyD,,KeyS,,KeyW,Space,ArrowRight,KeyL,ArrowLeft,KeyJ,ArrowUp,KeyK,KeyC,Shift,\
         KeyR,,KeyP,,KeyU,Backspace,KeyY,",
    ),
];

/// The key in each slot, or an empty text. No key is in two.
#[derive(Clone, PartialEq)]
pub struct Bindings(Vec<String>);

impl Bindings {
    pub fn load() -> Self {
        Self::read(&store::get(SAVED).unwrap_or_default())
    }

    /// A text that is broken, or binds a key twice, gives the usual keys.
    pub fn read(text: &str) -> Self {
        let split = |text: &str| text.split(',').map(String::from).collect::<Vec<_>>();
        let keys = split(text);
        let is_twice = |at: usize| !keys[at].is_empty() && keys[..at].contains(&keys[at]);
        let is_sound = keys.len() == SLOTS * Command::ALL.len() && !(0..keys.len()).any(is_twice);
        Self(if is_sound { keys } else { split(LAYOUTS[0].1) })
    }

    pub fn save(&self) {
        store::set(SAVED, &self.0.join(","));
    }

    pub fn key(&self, slot: usize) -> &str {
        &self.0[slot]
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = &str> {
        let own = self.0[command as usize * SLOTS..][..SLOTS].iter();
        own.map(String::as_str).filter(|key| !key.is_empty())
    }

    fn slot(&self, code: &str) -> Option<usize> {
        self.0.iter().position(|key| !key.is_empty() && key == either_side(code))
    }

    pub fn command(&self, code: &str) -> Option<Command> {
        self.slot(code).map(|slot| Command::ALL[slot / SLOTS])
    }

    /// An empty code clears the slot. A key that is in use trades places with the slot's own, and
    /// the command that it was taken from is returned.
    pub fn bind(&mut self, slot: usize, code: &str) -> Option<Command> {
        let Some(taken) = self.slot(code) else {
            self.0[slot] = either_side(code).into();
            return None;
        };
        self.0.swap(slot, taken);
        (slot / SLOTS != taken / SLOTS).then(|| Command::ALL[taken / SLOTS])
    }
}

/// The left and the right one of a modifier are one key.
fn either_side(code: &str) -> &str {
    ["Shift", "Control", "Alt"].into_iter().find(|name| code.starts_with(name)).unwrap_or(code)
}

pub fn key_name(code: &str) -> String {
    let name = match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    };
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_text_or_a_key_bound_twice_gives_the_usual_keys() {
        let [(_, usual), (_, other)] = LAYOUTS;
        assert_eq!(Bindings::read(other).0.join(","), other);
        for text in ["", "KeyA,KeyB", &other.replace("KeyD", "KeyA")] {
            assert_eq!(Bindings::read(text).0.join(","), usual, "{text}");
        }
    }

    #[test]
    fn a_key_in_use_trades_places() {
        let mut bindings = Bindings::read("");
        assert!(bindings.bind(0, "ShiftRight") == Some(Command::Hold));
        assert!(bindings.command("ShiftLeft") == Some(Command::Left));
        assert!(bindings.command("ArrowLeft") == Some(Command::Hold));
        assert!(bindings.bind(0, "").is_none() && bindings.keys(Command::Left).count() == 0);
        assert!(bindings.command("").is_none());
    }
}
