use crc::{CRC_32_ISO_HDLC, Crc};
use oraksil_rules::link::{self, LinkError, MAX_BYTES};
use oraksil_rules::sequence::{SPEED, Sequence};
use oraksil_rules::{GameId, MAX_MILLIS, PlaybackError, Replay, Rng, SetupError};
use serde::Serialize;

use crate::sequence::clear_stage;
use crate::support::{dictionary, start};

/// A replay's payload as `docs/formats.md` lays it out.
#[derive(Clone, Default, Serialize)]
struct Payload {
    game: u8,
    version: u8,
    mode: u8,
    options: Vec<(u8, u32)>,
    content: Vec<u8>,
    seed: String,
    preferences: Vec<(u8, u32)>,
    stream: Vec<u64>,
    end: u32,
}

impl Payload {
    fn of(game: GameId) -> Self {
        let version = game.rulebook().version;
        Self { game: game as u8, version, seed: "a".into(), ..Self::default() }
    }

    fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap()
    }
}

fn read(payload: &[u8]) -> Result<Replay, LinkError> {
    Replay::from_link(&link::to_fragment('r', payload))
}

fn played() -> Replay {
    let mut run = start::<Sequence>("speed=fast", "오락실");
    (0..3).for_each(|_| clear_stage(&mut run));
    run.replay().clone()
}

#[test]
fn a_link_is_read_whole_or_from_its_fragment() {
    let (replay, fragment) = (played(), played().to_fragment());
    for start in ["", "#", "sequence/#", " https://example.org/a/sequence/?lang=ko#"] {
        assert_eq!(Replay::from_link(&format!("{start}{fragment}\r\n")).as_ref(), Ok(&replay));
    }
    assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
    for text in ["", "r", "https://example.org/", "#d=AAAA", "?r=AAAA"] {
        assert_eq!(Replay::from_link(text), Err(LinkError::NotAReplay), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_lengthened_is_damaged() {
    let (fragment, bytes) = (played().to_fragment(), played().to_bytes());
    for length in "r=".len()..fragment.len() {
        assert_eq!(Replay::from_link(&fragment[..length]), Err(LinkError::Damaged), "{length}");
    }
    for length in 0..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..length]), Err(LinkError::Damaged), "{length}");
    }
    for more in ["A", "AAAA", ".", "을"] {
        assert_eq!(Replay::from_link(&format!("{fragment}{more}")), Err(LinkError::Damaged));
    }
}

#[test]
fn any_altered_byte_or_character_is_damage_and_never_another_game() {
    let (fragment, bytes) = (played().to_fragment(), played().to_bytes());
    for at in 0..bytes.len() {
        for flipped in 1..=255 {
            let mut altered = bytes.clone();
            altered[at] ^= flipped;
            assert_eq!(Replay::from_bytes(&altered), Err(LinkError::Damaged), "{at}");
        }
    }
    for at in "r=".len()..fragment.len() {
        for other in ('$'..='~').filter(|&other| !fragment[at..].starts_with(other)) {
            let altered = format!("{}{other}{}", &fragment[..at], &fragment[at + 1..]);
            assert_eq!(Replay::from_link(&altered), Err(LinkError::Damaged), "{altered}");
        }
    }
}

#[test]
fn a_later_format_is_told_from_damage() {
    for (format, expected) in [(0, LinkError::Damaged), (2, LinkError::Newer)] {
        let mut bytes = [vec![format], Payload::of(GameId::Sequence).bytes()].concat();
        bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
        assert_eq!(Replay::from_bytes(&bytes), Err(expected));
    }
}

#[test]
fn a_sound_link_with_an_unsound_payload_names_the_cause() {
    use LinkError::{Damaged, Newer, Setup};
    let good = || Payload::of(GameId::Sequence);
    assert_eq!(read(&good().bytes()).as_ref(), Ok(start::<Sequence>("", "a").replay()));
    for (payload, expected) in [
        (Payload { game: 200, ..good() }, Newer),
        (Payload { version: 200, ..good() }, Newer),
        (Payload { mode: 200, ..good() }, Newer),
        (Payload { options: vec![(200, 1)], ..good() }, Newer),
        (Payload { preferences: vec![(200, 1)], ..good() }, Newer),
        (Payload { options: vec![(SPEED.tag, 200)], ..good() }, Newer),
        (Payload { content: vec![1], ..good() }, Setup(SetupError::BadContent)),
        (Payload { seed: "a".repeat(65), ..good() }, Setup(SetupError::LongSeed)),
        (Payload { mode: 1, ..good() }, Setup(SetupError::NotADate)),
        (Payload { version: 0, ..good() }, Damaged),
        (Payload { end: MAX_MILLIS + 1, ..good() }, Damaged),
        (Payload { stream: vec![1 << 4], ..good() }, Damaged),
        (Payload { stream: vec![u64::MAX << 4], ..good() }, Damaged),
        (Payload { stream: vec![15], ..good() }, Damaged),
        (Payload { stream: vec![15, u64::MAX], ..good() }, Damaged),
    ] {
        assert_eq!(read(&payload.bytes()), Err(expected), "{:x?}", payload.bytes());
    }
    let bytes = good().bytes();
    let endless_list = [&bytes[..3], &[0xff; 8], &[1]].concat();
    for payload in [&[], &bytes[..bytes.len() - 1], &[&bytes[..], &[0]].concat(), &endless_list] {
        assert_eq!(read(payload), Err(Damaged), "{payload:x?}");
    }
}

#[test]
fn more_than_a_mebibyte_is_not_decoded() {
    let link = format!("r={}", "A".repeat(MAX_BYTES * 3 / 2));
    assert_eq!(Replay::from_link(&link), Err(LinkError::TooLarge));
    assert_eq!(Replay::from_bytes(&vec![0; MAX_BYTES + 1]), Err(LinkError::TooLarge));
    assert_eq!(Replay::from_bytes(&vec![0; MAX_BYTES]), Err(LinkError::Damaged));
}

#[test]
fn a_replay_that_the_rules_do_not_allow_says_when() {
    // With the seed "a", pad 4 is due from 1600 ms.
    let press = |wait: u64, pad: u64| wait << 4 | (pad + 2);
    for (stream, end, expected) in [
        (vec![press(1599, 4)], 1599, PlaybackError::Refused(1599)),
        (vec![press(1600, 9)], 1600, PlaybackError::UnknownInput(1600)),
        (vec![press(1600, 0)], 1601, PlaybackError::PastTheEnd(1600)),
        (vec![press(1600, 0), press(0, 4)], 1600, PlaybackError::PastTheEnd(1600)),
    ] {
        let replay = read(&Payload { stream, end, ..Payload::of(GameId::Sequence) }.bytes());
        assert_eq!(replay.unwrap().verify(&[]), Err(expected));
    }
    let replay = read(&Payload::of(GameId::Word).bytes()).unwrap();
    assert_eq!(replay.verify(&[]), Err(PlaybackError::Setup(SetupError::BadDictionary)));
}

/// Each case is sound up to a point and random from there, so that all depths are reached.
#[test]
fn no_random_bytes_with_a_right_checksum_panic_or_hang() {
    let mut rng = Rng::new("bytes", "links");
    for &game in GameId::ALL {
        for mode in game.rulebook().modes {
            let mut decoded = 0;
            for case in 0..60 {
                let longest_wait = [1 << 4, 1 << 16, 1 << 26][case % 3];
                let stream = (0..rng.below(20)).map(|_| rng.below(longest_wait).into()).collect();
                let (seed, end) = ("2026-03-15".into(), MAX_MILLIS);
                let mut bytes =
                    Payload { mode: mode.tag, seed, stream, end, ..Payload::of(game) }.bytes();
                let sound = if case < 9 { bytes.len() } else { rng.below(24) as usize };
                bytes.iter_mut().skip(sound).for_each(|byte| *byte = rng.below(256) as u8);
                let Ok(replay) = read(&bytes) else { continue };
                decoded += 1;
                assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
                let summary = replay.verify(dictionary(&replay.setup.variant));
                assert!(summary.ok().is_none_or(|summary| summary.millis == replay.end()));
            }
            assert!(decoded > 0, "no case of {game:?} {} reached the rules", mode.name);
        }
    }
}
