use oraksil_rules::link;
use oraksil_web::records::backup::{self, Claim, Form, Line, Reader, Refusal};
use oraksil_web::records::{Ledger, Record, StoredGame, Tally};

use crate::fuzzer::Target;
use crate::samples::{self, dictionary};

const WORDS: &str = ";¦ ¦#r=¦#s=¦\"¦9¦Oraksil backup 1\n¦end 1\n¦end 4294967295\n¦\u{feff}¦가";

fn fixture(name: &str) -> String {
    samples::file(&format!("oraksil/tests/fixtures/records/{name}"))
}

fn read(bytes: &[u8], piece: usize) -> Result<Vec<Line>, Refusal> {
    let (mut reader, mut lines) = (Reader::default(), Vec::new());
    for piece in bytes.chunks(piece) {
        lines.extend(reader.feed(piece)?);
    }
    lines.extend(reader.finish()?);
    Ok(lines)
}

fn is_whole(bytes: &[u8]) -> bool {
    let lines = read(bytes, usize::MAX);
    assert_eq!(lines, read(bytes, 7), "it depends on where the pieces end");
    lines.is_ok()
}

fn stored(claim: &Claim) -> Option<StoredGame> {
    match claim {
        Claim::Replay { replay, .. } => claim.verify(dictionary(&replay.setup.variant)),
        Claim::Result(_) => claim.verify(&[]),
    }
}

/// The games of the first backup, each as its line.
fn sources() -> Vec<String> {
    fixture("backup-1.txt").lines().filter(|line| line.contains("#r=")).map(String::from).collect()
}

/// Of two games each, so that an edit often meets the head or the end.
fn short(form: Form) -> Vec<String> {
    let written = |games: &[String]| {
        let lines: String = games.iter().map(|game| form.line(game)).collect();
        [form.head(true), lines, form.end(games.len())].concat()
    };
    sources().chunks(2).map(written).collect()
}

#[test]
fn backups() {
    let mut samples = samples::bytes(short(Form::File));
    let marked = format!("\u{feff}{}", short(Form::File)[0]);
    samples.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    Target { samples, words: WORDS, cases: 1000 }.fuzz(is_whole);
}

#[test]
fn codes() {
    let whole = ["code-1.txt", "code-2.txt"].map(fixture);
    let samples = samples::bytes(short(Form::Code).into_iter().chain(whole));
    Target { samples, words: WORDS, cases: 1000 }
        .fuzz(|bytes| is_whole(backup::unwrap_code(&String::from_utf8_lossy(bytes)).as_bytes()));
}

/// A line of a backup or a code, as its time, a space and what lies below its link's checksum.
#[test]
fn games_of_backups() {
    let opened = |source: &String| {
        let (time, link) = source.split_once(' ').unwrap();
        [time.as_bytes(), b" ", &link::from_fragment('r', link).unwrap().unwrap()].concat()
    };
    let samples = sources().iter().map(opened).collect();
    Target { samples, words: "9¦ ¦2026-03-15", cases: 1000 }.fuzz(|bytes| {
        let Some(at) = bytes.iter().position(|&byte| byte == b' ') else { return false };
        let (time, link) = (String::from_utf8_lossy(&bytes[..at]), &bytes[at + 1..]);
        let claim = Claim::parse(&format!("{time} #{}", link::to_fragment('r', link)));
        let Some(game) = claim.ok().as_ref().and_then(stored) else { return false };
        assert_eq!(stored(&Claim::parse(&game.source()).unwrap()), Some(game));
        true
    });
}

/// What lies below the checksum of a code's line of results.
#[test]
fn results_of_codes() {
    let code = fixture("code-2.txt");
    let samples = code.split(';').filter_map(|line| link::from_fragment('s', line)?.ok()).collect();
    Target { samples, words: " ¦#¦&¦daily", cases: 1000 }.fuzz(|bytes| {
        let text = format!("Oraksil backup 2\n1 #{}\nend 1", link::to_fragment('s', bytes));
        let claims = read(text.as_bytes(), usize::MAX).into_iter().flatten();
        let games: Vec<_> = claims.filter_map(|line| stored(&line.claim?)).collect();
        for game in &games {
            assert_eq!(stored(&Claim::parse(&game.source()).unwrap()).as_ref(), Some(game));
        }
        !games.is_empty()
    });
}

/// The summaries in a device's database, one a line.
#[test]
fn summaries() {
    let line = |source: &String| stored(&Claim::parse(source).unwrap()).unwrap().line;
    let lines: Vec<_> = sources().iter().map(line).collect();
    let samples = samples::bytes(lines.chunks(3).map(|lines| lines.join("\n")));
    Target { samples, words: " ¦-¦0¦9¦4294967295¦won¦lost¦#¦&", cases: 2000 }.fuzz(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        let records: Option<Vec<_>> = text.lines().map(|line| Record::parse(line, None)).collect();
        let Some(records) = records else { return false };
        let ledger = Ledger::new(records);
        assert!(ledger.bests().all(|best| best.counted_score().is_some()));
        assert!(Tally::of(ledger.records().iter()).percent_won() <= 100);
        true
    });
}
