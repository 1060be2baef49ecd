//! Values that are serialized as the text that a person would write.

/// `$write` gives a value's text, and `$read` the value of a text, if it has one.
macro_rules! as_text {
    ($type:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> String = $write;
                out.serialize_str(&write(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn(&str) -> Option<Self> = $read;
                let text = <String as serde::Deserialize>::deserialize(from)?;
                read(&text).ok_or_else(|| serde::de::Error::custom(stringify!($type)))
            }
        }
    };
}

pub(crate) use as_text;
