mod moving;
mod weeks;

use oraksil_rules::link;
use oraksil_rules::{Date, GameId};

use super::backup::{self, Form, Line, Reader, Refusal};
use super::*;

const FILE: &str = include_str!("../../../../oraksil/tests/fixtures/records/backup-1.txt");
const CODE: &str = include_str!("../../../../oraksil/tests/fixtures/records/code-1.txt");

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

/// Each row is `VARIANT DAY OUTCOME SCORE MILLIS COUNTS`, and they are played in this order.
fn ledger(rows: &[&str]) -> Ledger {
    let record = |(time, row): (usize, &&str)| {
        let (key, rest) = row.split_once(' ').unwrap();
        Record::parse(&format!("{key} {time} check {rest}"), None).expect(row)
    };
    Ledger::new(rows.iter().enumerate().rev().map(record).collect())
}

#[test]
fn a_streak_of_days_lasts_until_today_is_over() {
    let cases = [
        ("", 0, 0),
        ("2026-03-01", 1, 1),
        ("2026-02-27 2026-02-28", 2, 2),
        ("2026-02-26 2026-02-27", 0, 2),
        ("2026-03-01 2026-02-27 2026-02-28 2026-02-28", 3, 3),
        ("2025-12-30 2025-12-31 2026-01-01 2026-03-01", 1, 3),
        // After a flight to the west, the last daily is tomorrow's.
        ("2026-02-28 2026-03-01 2026-03-02", 3, 3),
        ("2026-02-28 2026-03-02", 1, 1),
    ];
    for (days, current, longest) in cases {
        let streak = Streak::of_days(days.split_whitespace().map(date), date("2026-03-01"));
        assert_eq!(streak, Streak { current, longest }, "{days}");
    }
}

#[test]
fn bests_and_streaks_go_on_from_one_edition_to_the_next() {
    let ledger = ledger(&[
        "word?mode=classic - won 2 100 true",
        "word?mode=daily 2027-01-31 won 4 100 true",
        "word?mode=classic&edition=2 - won 3 100 true",
        "word?mode=daily&edition=2 2027-02-01 won 3 100 true",
    ]);
    assert_eq!(ledger.bests().filter_map(Record::counted_score).collect::<Vec<_>>(), [2, 3]);
    let standing = |at: usize| {
        let own = ledger.standing(&ledger.records()[at], date("2027-02-01")).unwrap();
        (own.best_of_others, own.is_new_best, own.streak)
    };
    assert_eq!([standing(2), standing(3)], [(Some(2), false, 2), (Some(4), true, 2)]);
}

#[test]
fn a_daily_counts_once_for_each_dictionary_won_or_lost() {
    let ledger = ledger(&[
        "word?mode=daily 2026-03-15 lost - 900 true",
        "word?mode=daily 2026-03-15 won 1 100 true",
        "word?mode=daily&hard=1 2026-03-15 won 1 100 true",
        "word?mode=daily&words=ko 2026-03-15 won 4 100 true",
        "baseball?mode=daily 2026-03-15 won 5 100 true",
        "word?mode=daily 2026-03-14 won 3 100 true",
    ]);
    let practice: Vec<_> = ledger.records().iter().map(|record| record.is_practice).collect();
    assert_eq!(practice, [false, true, true, false, false, false]);
    assert_eq!(ledger.bests().filter_map(Record::counted_score).collect::<Vec<_>>(), [5, 3, 4]);
    let streak = |game| ledger.daily_streak(game, date("2026-03-15")).current;
    assert_eq!([None, Some(GameId::Baseball), Some(GameId::Pairs)].map(streak), [2, 1, 0]);
}

#[test]
fn the_last_game_stands_among_the_others_of_its_variant() {
    const FOUR: &str = "baseball?mode=classic - won 4 500 true";
    const FORTY: &str = "sequence?mode=classic - lost 40 500 true";
    // Whether it is a new best, the best of the others, and the streak.
    let cases: [(&[&str], _); 10] = [
        (&[FOUR], (true, None, 1)),
        (&[FOUR, "baseball?mode=classic - won 3 900 true"], (true, Some(4), 2)),
        (&[FOUR, "baseball?mode=classic - won 4 499 true"], (true, Some(4), 2)),
        (&[FOUR, FOUR], (false, Some(4), 2)),
        (&[FOUR, "baseball?mode=classic - won 1 100 false"], (false, Some(4), 1)),
        (&[FOUR, "baseball?mode=classic - lost - 100 true"], (false, Some(4), 0)),
        (&[FOUR, "baseball?mode=classic&digits=5 - won 9 100 true"], (true, None, 1)),
        (&[FORTY, "sequence?mode=classic - lost 50 900 true"], (true, Some(40), 0)),
        (&[FORTY, "sequence?mode=classic - lost 30 100 true"], (false, Some(40), 0)),
        (&["sequence?mode=classic - lost 0 100 true"], (false, None, 0)),
    ];
    for (rows, expected) in cases {
        let ledger = ledger(rows);
        let standing = ledger.standing(ledger.records().last().unwrap(), Date::FIRST).unwrap();
        assert_eq!(
            (standing.is_new_best, standing.best_of_others, standing.streak),
            expected,
            "{rows:?}"
        );
    }
}

#[test]
fn a_tally_gives_the_rate_the_spread_and_the_progress() {
    let rows = ["won 5", "won 3", "won 3", "lost -", "won 4", "won 2"];
    let rows = rows.map(|result| format!("word?mode=classic - {result} 100 true"));
    let ledger = ledger(&rows.each_ref().map(String::as_str));
    let tally = Tally::of(ledger.records().iter());
    assert_eq!((tally.played, tally.percent_won()), (6, 83));
    assert_eq!(tally.wins_in_a_row, Streak { current: 2, longest: 3 });
    assert_eq!(tally.mean(), Some(Mean { hundredths: 340 }));
    assert_eq!([tally.spread(6), tally.spread(2)], [&[0, 1, 2, 1, 1, 0][..], &[0, 1, 2, 1, 1]]);
    let points = |most| -> Vec<_> {
        tally.progress(most).iter().map(|point| (point.mean.hundredths, point.best)).collect()
    };
    assert_eq!(points(9), [(500, 5), (300, 3), (300, 3), (400, 3), (200, 2)]);
    assert_eq!(points(2), [(400, 3), (300, 2)]);
}

#[test]
fn a_damaged_summary_is_not_read() {
    for line in [
        "",
        "chess?mode=classic 1 check - won 1 1 true",
        "word?mode=classic 1 check - won 1 1",
        "word?mode=classic 1 check - won 1 1 true more",
        "word?mode=classic 1 check - unfinished 1 1 true",
        "word?mode=classic 999999999999999999 check - won 1 1 true",
        "word?mode=daily 1 check - won 1 1 true",
        "word?mode=daily 1 check 2026-02-30 won 1 1 true",
    ] {
        assert_eq!(Record::parse(line, None), None, "{line}");
    }
}

/// In pieces that cut through lines, line ends and UTF-16 units.
fn read(bytes: &[u8]) -> Result<Vec<Line>, Refusal> {
    let (mut reader, mut lines) = (Reader::default(), Vec::new());
    for piece in bytes.chunks(7) {
        lines.extend(reader.feed(piece)?);
    }
    lines.extend(reader.finish()?);
    Ok(lines)
}

fn claims(bytes: &[u8]) -> Vec<backup::Claim> {
    read(bytes).unwrap().into_iter().map(|line| line.claim.unwrap()).collect()
}

fn games(text: &str) -> Vec<StoredGame> {
    let dictionaries = oraksil_rules::word::packed_dictionaries();
    let game = |claim: backup::Claim| {
        let found = dictionaries.iter().find(|(own, _)| Some(*own) == claim.dictionary());
        claim.verify(found.map_or(&[], |(_, bytes)| bytes)).unwrap()
    };
    claims(text.as_bytes()).into_iter().map(game).collect()
}

#[test]
fn the_first_backup_is_played_again_and_written_the_same() {
    for (text, form) in [(FILE, Form::File), (CODE.trim_end(), Form::Code)] {
        let games = games(text);
        let lines: String = games.iter().map(|game| form.line(&game.source())).collect();
        assert_eq!([form.head(true), lines, form.end(games.len())].concat(), text);
    }
}

#[test]
fn a_backup_that_an_editor_saved_holds_the_same_games() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FILE}").replace('\n', "\r\n").encode_utf16().flat_map(unit).collect()
    };
    let texts = [
        format!("\u{feff}{FILE}"),
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace('\n', " \t\n\n  "),
        FILE.replace(' ', "\u{a0}"),
        FILE.lines().map(|line| format!("\"{line}\",\n")).collect(),
        FILE.trim_end().into(),
        format!("내 기록, from the old phone\n{FILE}\nKeep this!\u{1a}"),
    ];
    let saved = texts.map(String::into_bytes).into_iter();
    for (case, bytes) in saved.chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]).enumerate()
    {
        assert_eq!(claims(&bytes), claims(FILE.as_bytes()), "case {case}");
    }
    assert_eq!(claims(FILE.repeat(2).as_bytes()).len(), 2 * claims(FILE.as_bytes()).len());
}

#[test]
fn lines_are_numbered_alike_in_any_encoding() {
    // In UTF-16, 갊 has the byte of a line end in it.
    let text = format!("상 갊\n{FILE}").replace('\n', "\r\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let expected = read(text.as_bytes()).unwrap();
    assert_eq!(expected[0].number, 3);
    let korean = encoding_rs::EUC_KR.encode(&text).0.to_vec();
    for bytes in [utf16(&format!("\u{feff}{text}")), utf16(&text.replace("상 갊", "note")), korean]
    {
        assert_eq!(read(&bytes).unwrap(), expected);
    }
}

#[test]
fn a_code_survives_a_messenger() {
    let wrapped: Vec<_> = CODE.as_bytes().chunks(50).map(String::from_utf8_lossy).collect();
    for pasted in [wrapped.join("\n"), format!("[나] 오후 3:10 {CODE} thanks")] {
        assert_eq!(claims(backup::unwrap_code(&pasted).as_bytes()), claims(CODE.as_bytes()));
    }
    assert_eq!(backup::unwrap_code(FILE), FILE);
}

#[test]
fn a_backup_that_is_not_whole_is_refused_with_the_cause() {
    let lines: Vec<_> = FILE.lines().collect();
    let promised = lines.len() as u32 - 2;
    let sixth_game = format!("1 chess/#{}", link::to_fragment('r', &[99, 1]));
    let cases = [
        (String::new(), Refusal::Empty),
        ("\u{feff}\r\n".into(), Refusal::Empty),
        ("{\"games\": []}".into(), Refusal::Foreign),
        (lines[1..].join("\n"), Refusal::Foreign),
        ("x".repeat(10_000) + "\n" + FILE, Refusal::Foreign),
        (FILE.replace("backup 1", "backup 3"), Refusal::Newer),
        (FILE.replace(lines[1], &sixth_game), Refusal::Newer),
        (FILE[..FILE.len() / 2].into(), Refusal::NoEnd),
        (FILE.replace(lines[1], ""), Refusal::Missing { found: promised - 1, promised }),
    ];
    for (text, refusal) in cases {
        assert_eq!(read(text.as_bytes()).err(), Some(refusal));
    }
}

#[test]
fn a_damaged_line_is_named_and_a_game_against_the_rules_is_not_believed() {
    let third = FILE.lines().nth(2).unwrap();
    let altered = FILE.replace(third, &third[..third.len() - 3]).replace('\n', "\r\n");
    let lines = read(altered.as_bytes()).unwrap();
    let damaged = lines.iter().filter(|line| line.claim.is_none()).map(|line| line.number);
    assert_eq!(damaged.collect::<Vec<_>>(), [3]);

    // Games of sequence with good checksums: one unfinished, and one with a press in the flashes.
    for events in [&[0, 0][..], &[1, 2, 0]] {
        let payload = [&[2, 1, 0, 0, 0, 0, 0], events].concat();
        let claim = backup::Claim::parse(&format!("1 #{}", link::to_fragment('r', &payload)));
        assert_eq!(claim.unwrap().verify(&[]), None);
    }
}
