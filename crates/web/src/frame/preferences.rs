//! A game's preferences, such as its handling. They are read again for each new game.

use oraksil_rules::{Choices, Rulebook, Setting};

use crate::browser::{address, store};
use crate::tr;
use crate::ui::status;

fn key(rulebook: &Rulebook, setting: &Setting) -> String {
    format!("{}:{}", rulebook.game.name(), setting.name)
}

/// The address overrules what was saved, and a value that the rules do not take counts as none.
pub fn get(rulebook: &Rulebook, setting: &Setting) -> u32 {
    let asked = address::param(setting.name).and_then(|text| setting.parse(&text));
    let saved = || setting.parse(&store::get(&key(rulebook, setting))?);
    asked.or_else(saved).unwrap_or(setting.default)
}

pub fn set(rulebook: &Rulebook, setting: &Setting, value: u32) {
    store::set(&key(rulebook, setting), &setting.spell(value));
    address::set_param(setting.name, None);
}

pub fn load(rulebook: &'static Rulebook) -> Choices {
    let mut choices = Choices::default();
    for setting in rulebook.preferences {
        // `get` gives only what the setting allows.
        let _ = choices.set(setting, get(rulebook, setting));
    }
    choices
}

/// Says so if the address asks for a value that cannot be used.
pub(super) fn check_address(rulebook: &Rulebook) {
    let mut faults = String::new();
    for setting in rulebook.preferences {
        if address::param(setting.name).is_some_and(|text| setting.parse(&text).is_none()) {
            faults += &format!(" {} ({})", setting.name, setting.spell_choices());
        }
    }
    if !faults.is_empty() {
        status::say(&tr!(
            "링크에서 범위를 벗어난 값은 적용하지 않았어요:{faults}",
            "Out of range in the link, and left out:{faults}"
        ));
    }
}
