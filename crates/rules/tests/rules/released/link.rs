use std::error::Error;

use oraksil_rules::SetupError;
use oraksil_rules::link::{LinkError, MAX_BYTES, from_fragment, to_fragment};

use super::checks::is;

fn use_the_free_items() {
    const _: usize = MAX_BYTES;
    let _: fn(char, &str) -> Option<Result<Vec<u8>, LinkError>> = from_fragment;
    let _: fn(char, &[u8]) -> String = to_fragment;
}

fn use_link_error() {
    implements!(LinkError: Copy + Eq + Error + Send + Sync);
    let _ = |it: LinkError| match it {
        LinkError::NotAReplay | LinkError::TooLarge | LinkError::Damaged | LinkError::Newer => {}
        LinkError::Setup(a) => is::<SetupError>(a),
    };
}
