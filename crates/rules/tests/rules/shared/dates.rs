use oraksil_rules::Date;

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

#[test]
fn a_date_has_one_spelling() {
    for text in ["1970-01-01", "2000-02-29", "2028-02-29", "9999-12-31"] {
        assert_eq!(date(text).to_string(), text);
    }
    let unreal =
        ["1969-12-31", "2026-02-29", "2100-02-29", "2026-04-31", "2026-13-01", "2026-01-00"];
    let misspelt = ["", "2026-3-15", "2026/03/15", "2026-+3-15", "2026-03-15 ", "2026년03월15일"];
    for text in unreal.into_iter().chain(misspelt) {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}

#[test]
fn days_are_numbered_from_1970_without_a_gap() {
    let months = (0..12 * 140).map(|months| Date::FIRST.month_start(months).unwrap());
    let days = months.flat_map(|first| {
        (1..=31).filter_map(move |day| Date::new(first.year(), first.month(), day))
    });
    for (number, day) in (0..).zip(days) {
        assert_eq!(day.number(), number, "{day}");
    }
    for (text, number, weekday) in
        [("1970-01-01", 0, 4), ("2026-03-15", 20_527, 0), ("9999-12-31", 2_932_896, 5)]
    {
        assert_eq!((date(text).number(), date(text).weekday()), (number, weekday));
    }
}

#[test]
fn months_step_across_years_and_stop_at_the_calendars_ends() {
    for (from, months, expected) in [
        ("2026-03-31", 0, Some("2026-03-01")),
        ("2026-01-31", -1, Some("2025-12-01")),
        ("2026-12-15", 14, Some("2028-02-01")),
        ("1970-01-15", -1, None),
        ("9999-12-01", 1, None),
        ("2026-03-15", i32::MIN, None),
        ("2026-03-15", i32::MAX, None),
    ] {
        assert_eq!(date(from).month_start(months), expected.map(date), "{from} {months}");
    }
}
