//! What must not be guessed: tokens, tickets, seeds and codes.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use oraksil_rules::Seed;
use sha2::{Digest, Sha256};

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    bytes
}

pub fn token() -> String {
    URL_SAFE_NO_PAD.encode(random::<32>())
}

/// A token has 256 random bits, so a slow or salted hash would add nothing.
pub fn hash(token: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(token))
}

pub fn ticket() -> String {
    URL_SAFE_NO_PAD.encode(random::<15>())
}

pub fn bits() -> u64 {
    u64::from_le_bytes(random())
}

pub fn seed() -> Seed {
    Seed::from_bits(bits())
}

/// For reading off a projector: no I, O, 0 or 1.
pub fn code<const LENGTH: usize>() -> String {
    const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    random::<LENGTH>().iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

/// A code as it is stored, whatever case, spaces and hyphens it was typed with.
pub fn read_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase()).collect()
}
