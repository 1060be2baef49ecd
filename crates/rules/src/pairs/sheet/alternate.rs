//! A list with a word on one line and its meaning on the next.

use super::Sheet;
use super::cells::{Record, lines, tidy};
use super::numbers::without_list_numbers;
use super::script::{Script, script};

pub(super) fn records(text: &str) -> Vec<Record> {
    let unnumbered = without_list_numbers(text);
    let lines: Vec<_> =
        lines(unnumbered.as_deref().unwrap_or(text)).take(2 * (Sheet::MAX_ROWS + 1)).collect();
    // No pair reaches over an empty line, unless there is one after most lines.
    let mut groups: Vec<_> = lines.chunk_by(|above, below| below.0 == above.0 + 1).collect();
    if groups.len() * 3 > lines.len() * 2 {
        groups = vec![&lines];
    }
    let mut records = Vec::new();
    for group in groups {
        let (above, rest) = group.split_at(lone_line(group).unwrap_or(group.len()));
        let (lone, below) = rest.split_at(rest.len().min(1));
        let rows = above.chunks(2).chain(lone.chunks(1)).chain(below.chunks(2));
        records.extend(rows.map(|row| Record::new(row[0].0, row.iter().map(|line| tidy(line.1)))));
    }
    records
}

/// Which of an odd number of lines has no partner: a title, or a word whose meaning is missing.
/// It is the one that leaves the most pairs written alike, so that it shifts none of the others.
fn lone_line(lines: &[(usize, &str)]) -> Option<usize> {
    if lines.len().is_multiple_of(2) {
        return None;
    }
    let scripts: Vec<Script> = lines.iter().map(|(_, line)| script(line)).collect();
    let alike = |&lone: &usize| {
        let mut counts = [[0; Script::COUNT]; Script::COUNT];
        let pairs = scripts[..lone].chunks(2).chain(scripts[lone + 1..].chunks(2));
        for pair in pairs.filter(|pair| pair[0] != pair[1]) {
            counts[pair[0] as usize][pair[1] as usize] += 1;
        }
        counts.into_iter().flatten().max()
    };
    (0..lines.len()).step_by(2).max_by_key(alike)
}
