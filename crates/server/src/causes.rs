//! An error in words.

/// The error and its causes, joined by colons. Many errors quote their cause and also hand it on, so
/// a cause that has just been said is left out.
pub fn explain(error: &anyhow::Error) -> String {
    let mut causes: Vec<_> = error.chain().map(ToString::to_string).collect();
    causes.dedup_by(|cause, said| said.ends_with(cause.as_str()));
    causes.join(": ")
}
