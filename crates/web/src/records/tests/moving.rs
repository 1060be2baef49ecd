//! The records code, and the lines of results that it is made of.

use oraksil_rules::link;

use super::{FILE, claims, games, read};
use crate::records::backup::{Form, Refusal};
use crate::records::{Ledger, Record, StoredGame, code, results};

/// The games of the first backup, three of them with their replays.
const CODE_2: &str = include_str!("../../../../oraksil/tests/fixtures/records/code-2.txt");
/// What a device exports after it has taken that code. Its database holds the same lines.
const FILE_2: &str = include_str!("../../../../oraksil/tests/fixtures/records/backup-2.txt");

fn ledger_of(games: &[StoredGame]) -> Ledger {
    Ledger::new(games.iter().map(|game| game.record.clone()).collect())
}

/// With at most that many replays.
fn code_of(games: &[StoredGame], replays: usize) -> Option<String> {
    let ledger = ledger_of(games);
    let source = |id: String| {
        let source = games.iter().find(|game| game.record.id() == id).unwrap().source();
        (id, source)
    };
    let wanted = code::wanted_replays(&ledger).into_iter().take(replays);
    code::write(&ledger, &wanted.map(source).collect::<Vec<_>>())
}

/// The first backup again and again, a game every quarter of an hour.
fn history(count: usize) -> Vec<StoredGame> {
    let again = |(at, game): (u64, &StoredGame)| {
        let (old, new) = (game.record.time, 1_767_225_600_000 + at * 900_000);
        let line = game.line.replace(&old.to_string(), &new.to_string());
        StoredGame::parse(&format!("{line} {}", game.fragment)).unwrap()
    };
    (0..).zip(games(FILE).iter().cycle()).take(count).map(again).collect()
}

#[test]
fn the_second_code_and_backup_hold_the_games_of_the_first_and_are_written_the_same() {
    let all = games(FILE);
    assert_eq!(code_of(&all, 3).unwrap(), CODE_2.trim_end());
    for text in [CODE_2, FILE_2] {
        assert_eq!(ledger_of(&games(text)), ledger_of(&all));
    }
    let mut taken = games(CODE_2);
    taken.sort_by_key(|game| game.record.time);
    let lines: String = taken.iter().map(|game| Form::File.line(&game.source())).collect();
    assert_eq!([Form::File.head(false), lines, Form::File.end(all.len())].concat(), FILE_2);
}

#[test]
fn a_short_history_keeps_every_replay_in_a_code_of_the_first_version() {
    let expected = FILE.replace(' ', "").replace('\n', ";");
    assert_eq!(code_of(&games(FILE), usize::MAX).unwrap(), expected);
}

#[test]
fn a_long_history_keeps_every_game_and_the_replays_of_its_bests_and_dailies() {
    let all = history(10_000);
    let code = code_of(&all, usize::MAX).unwrap();
    assert!(code.len() <= code::MOST_CHARS, "{}", code.len());
    let (taken, ledger) = (games(&code), ledger_of(&all));
    assert_eq!(ledger_of(&taken), ledger);
    let replayed: Vec<_> = taken.iter().filter(|game| game.has_replay()).collect();
    for record in ledger
        .bests()
        .chain(ledger.dailies().map(|(_, record)| record))
        .chain(ledger.records().last())
    {
        assert!(replayed.iter().any(|game| game.record.id() == record.id()), "{record:?}");
    }
}

#[test]
fn replays_give_way_to_games_up_to_the_limit() {
    let all = history(16_000);
    let code = code_of(&all[..14_000], usize::MAX).unwrap();
    assert!(code.len() <= code::MOST_CHARS, "{}", code.len());
    assert_eq!(code_of(&all, 0), None);
}

#[test]
fn a_damaged_replay_still_brings_its_result() {
    let all = &games(FILE)[..1];
    let sources = [(all[0].record.id(), all[0].source().replace("#r=A", "#r=B"))];
    let code = code::write(&ledger_of(all), &sources).unwrap();
    assert_eq!(ledger_of(&games(&code)), ledger_of(all));
}

#[test]
fn a_line_of_results_that_is_damaged_is_named_and_one_that_is_missing_is_refused() {
    let lines: Vec<_> = CODE_2.split_inclusive(';').collect();
    let at = lines.iter().position(|line| results::count(line) == Some(2)).unwrap();
    let altered = read(CODE_2.replace(lines[at], &lines[at].replace("#s=A", "#s=B")).as_bytes());
    let damaged = altered.unwrap().into_iter().filter(|line| line.claim.is_none());
    assert_eq!(damaged.map(|line| line.number).collect::<Vec<_>>(), [at as u32 + 1]);
    let promised = claims(FILE.as_bytes()).len() as u32;
    let missing = Refusal::Missing { found: promised - 2, promised };
    assert_eq!(read(CODE_2.replace(lines[at], "").as_bytes()).err(), Some(missing));
}

#[test]
fn results_that_no_game_could_have_are_not_read() {
    use link::LinkError::{Damaged, Newer};
    let line = |key: &str, after: u64, check: &str, day: Option<(u32, u32, u32)>, count: usize| {
        let games = vec![(after, check, day, true, Some(3_u32), 900_u32, true); count];
        let payload = postcard::to_allocvec(&(key, games)).unwrap();
        results::read(&format!("{count} #{}", link::to_fragment('s', &payload)))
    };
    let (word, daily) = ("word?mode=classic", "word?mode=daily");
    let expected = Record::parse(&format!("{word} 10 check - won 3 900 true"), None).unwrap();
    assert_eq!(line(word, 5, "check", None, 2).unwrap()[1].record, expected);
    for (result, error) in [
        (line("chess?mode=classic", 5, "check", None, 1), Newer),
        (line(&format!("{word}#{}", "1".repeat(200)), 5, "check", None, 1), Damaged),
        (line(word, u64::MAX, "check", None, 2), Damaged),
        (line(word, 5, "two words", None, 1), Damaged),
        (line(word, 5, "check", None, 0), Damaged),
        (line(word, 5, "check", None, 501), Damaged),
        (line(daily, 5, "check", None, 1), Damaged),
        (line(daily, 5, "check", Some((2026, 2, 30)), 1), Damaged),
    ] {
        assert_eq!(result, Err(error));
    }
}
