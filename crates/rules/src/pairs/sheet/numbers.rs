//! The numbers of a typed list, which are no part of its cards.

use super::cells::LINE_ENDS;

/// The text without them, if most of its lines have one and they run on.
pub(super) fn without_list_numbers(text: &str) -> Option<String> {
    let lines = || text.split_inclusive(LINE_ENDS);
    let numbers: Vec<_> = lines().filter_map(numbered).map(|(number, _)| number).collect();
    let steps = numbers.windows(2).filter(|two| two[1] == two[0] + 1).count();
    let filled = lines().filter(|line| !line.trim().is_empty()).count();
    let is_list = steps > 0 && (steps + 1) * 2 > numbers.len() && numbers.len() * 2 >= filled;
    is_list.then(|| lines().map(|line| numbered(line).map_or(line, |(_, rest)| rest)).collect())
}

/// The number of a line that begins as "1.", "1)", "(1)" or "①", and what follows it.
fn numbered(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches([' ', '\u{a0}', '\u{3000}']);
    let (number, rest) = match line.chars().next()? {
        circled @ '①'..='⑳' => (circled as u32 - '①' as u32 + 1, line.strip_prefix(circled)?),
        _ => {
            let line = line.strip_prefix('(').unwrap_or(line);
            let (digits, rest) = line.split_at(line.find(|it: char| !it.is_ascii_digit())?);
            let is_whole = |rest: &&str| !rest.starts_with(|it: char| it.is_ascii_digit());
            let rest = rest.strip_prefix(')').or(rest.strip_prefix('.').filter(is_whole))?;
            (digits.parse::<u16>().ok()?.into(), rest)
        }
    };
    // A word processor puts a tab after the number. With more tabs, it is a column of a table.
    let is_column = rest.starts_with('\t') && rest.trim().contains('\t');
    let card = rest.trim_start();
    let is_cell = card.is_empty() || card.starts_with([',', ';', '|', '=', ':', '→']);
    (!is_column && !is_cell).then_some((number, card))
}
