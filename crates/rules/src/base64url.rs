//! Base64url without padding. The `base64` crate, which the tests hold this against, is built for
//! speed and would add 5 KB of wasm, before compression, to every page.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len().div_ceil(3) * 4);
    for group in bytes.chunks(3) {
        let bits = group.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte));
        let bits = bits << (8 * (3 - group.len()));
        for place in 0..=group.len() {
            text.push(DIGITS[bits >> (18 - 6 * place) & 63].into());
        }
    }
    text
}

/// Takes only what [`encode`] writes: no stray digit or bit at the end.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len() / 4 * 3 + 2);
    let (mut bits, mut count) = (0u32, 0);
    for digit in text.bytes() {
        (bits, count) = (bits << 6 | u32::from(value(digit)?), count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
            bits &= (1 << count) - 1;
        }
    }
    (count < 6 && bits == 0).then_some(bytes)
}

fn value(digit: u8) -> Option<u8> {
    Some(match digit {
        b'A'..=b'Z' => digit - b'A',
        b'a'..=b'z' => digit - b'a' + 26,
        b'0'..=b'9' => digit - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use base64::Engine as _;
    use base64::engine::general_purpose::URL_SAFE_NO_PAD;

    use super::*;
    use crate::Rng;

    #[test]
    fn it_writes_takes_and_refuses_what_the_crate_does() {
        let mut rng = Rng::new("base64url", "cases");
        for length in (0..5000).map(|case| case % 14) {
            let bytes: Vec<u8> = (0..length).map(|_| rng.below(256) as u8).collect();
            assert_eq!(encode(&bytes), URL_SAFE_NO_PAD.encode(&bytes));
            assert_eq!(decode(&encode(&bytes)).as_ref(), Some(&bytes));

            let alphabet = [&DIGITS[..], b"=+/ \xE9"].concat();
            let digit = |&byte: &u8| char::from(alphabet[usize::from(byte) % alphabet.len()]);
            let text: String = bytes.iter().map(digit).collect();
            assert_eq!(decode(&text), URL_SAFE_NO_PAD.decode(&text).ok(), "{text}");
        }
    }
}
