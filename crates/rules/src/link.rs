//! How bytes travel in a link's fragment: `PREFIX=` and base64url of a format version, the payload
//! and a CRC-32 of both. The checksum is read first, so a damaged link is never taken for another
//! game or for a newer one.
//!
//! ```
//! use oraksil_rules::link::{self, LinkError};
//!
//! let address = format!("https://example.org/pairs/#{}", link::to_fragment('d', b"any bytes"));
//! assert_eq!(link::from_fragment('d', &address), Some(Ok(b"any bytes".to_vec())));
//! assert_eq!(link::from_fragment('r', &address), None);
//!
//! let cut = &address[..address.len() - 2];
//! assert_eq!(link::from_fragment('d', cut), Some(Err(LinkError::Damaged)));
//! ```

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::{SetupError, base64url};

/// The most that is decoded.
pub const MAX_BYTES: usize = 1 << 20;

const FORMAT_VERSION: u8 = 1;
// A table would add 1 KB that does not compress to every page.
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("it is not a replay link: it has no `#r=`")]
    NotAReplay,
    #[error("it is larger than 1 MiB")]
    TooLarge,
    #[error("it was cut short or altered: copy the whole link again")]
    Damaged,
    #[error("it was made by a newer version of Oraksil")]
    Newer,
    #[error("its setup is invalid: {0}")]
    Setup(SetupError),
}

/// `prefix=...`, without the `#`.
pub fn to_fragment(prefix: char, payload: &[u8]) -> String {
    format!("{prefix}={}", base64url::encode(&seal(payload)))
}

/// The payload of a link's fragment, if it has that prefix. `link` may be a whole address or begin
/// at the fragment, with or without its `#`.
pub fn from_fragment(prefix: char, link: &str) -> Option<Result<Vec<u8>, LinkError>> {
    let fragment = link.rsplit('#').next().unwrap_or(link);
    let text = fragment.trim().strip_prefix(prefix)?.strip_prefix('=')?;
    if text.len() > MAX_BYTES.div_ceil(3) * 4 {
        return Some(Err(LinkError::TooLarge));
    }
    let sealed = base64url::decode(text).ok_or(LinkError::Damaged);
    Some(sealed.and_then(|sealed| open(&sealed).map(<[u8]>::to_vec)))
}

pub(crate) fn seal(payload: &[u8]) -> Vec<u8> {
    let mut sealed = [&[FORMAT_VERSION], payload].concat();
    sealed.extend(CRC.checksum(&sealed).to_le_bytes());
    sealed
}

pub(crate) fn open(sealed: &[u8]) -> Result<&[u8], LinkError> {
    if sealed.len() > MAX_BYTES {
        return Err(LinkError::TooLarge);
    }
    match sealed.split_last_chunk() {
        Some((covered, sum)) if CRC.checksum(covered).to_le_bytes() == *sum => match covered {
            [FORMAT_VERSION, payload @ ..] => Ok(payload),
            [version, ..] if *version > FORMAT_VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        },
        _ => Err(LinkError::Damaged),
    }
}
