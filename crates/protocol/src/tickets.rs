//! Asking for a game that will count.

use std::collections::BTreeMap;

use oraksil_rules::{GameId, Variant};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A mode's options by name, as text, numbers or booleans.
pub type Options = BTreeMap<String, serde_json::Value>;

/// A game, a mode and its options, which stand side by side in a body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Challenge {
    pub game: String,
    pub mode: String,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, serde_json::Value>))]
    pub options: Options,
}

impl Challenge {
    /// An unknown option is refused, with the cause: a slip would lead to another game.
    pub fn variant(&self) -> Result<Variant, String> {
        let game = GameId::from_name(&self.game).ok_or("there is no such game")?;
        let variant = Variant::from_query(game, &|name| match self.options.get(name) {
            _ if name == "mode" => Some(self.mode.clone()),
            None | Some(Value::Null) => None,
            Some(Value::String(text)) => Some(text.clone()),
            Some(Value::Bool(flag)) => Some(u8::from(*flag).to_string()),
            Some(other) => Some(other.to_string()),
        });
        let variant = variant.map_err(|error| error.to_string())?;
        let is_known = |name: &&String| variant.mode().options.iter().any(|it| it.name == *name);
        match self.options.keys().find(|name| !is_known(name)) {
            Some(name) => Err(format!("the mode has no option `{name:.40}`")),
            None => Ok(variant),
        }
    }
}

impl From<&Variant> for Challenge {
    fn from(variant: &Variant) -> Self {
        // Collecting them would bring a sort into the pages, which is 2 KB.
        let mut options = Options::new();
        for option in variant.mode().options {
            options.insert(option.name.into(), option.spell(variant.get(option)).into());
        }
        Self { game: variant.game().name().into(), mode: variant.mode().name.into(), options }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TicketRequest {
    /// For a daily: the player's own date. The default is the server's.
    pub date: Option<String>,
    #[serde(flatten)]
    pub challenge: Challenge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Dealt {
    pub ticket: String,
    pub seed: String,
    pub expires: i64,
    /// Whether it is a daily that this player has finished, so that a result would be refused.
    pub played: bool,
}
