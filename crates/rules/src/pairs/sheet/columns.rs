//! Which two columns hold the cards.

use super::Fault;
use super::cells::Record;
use super::names::{aside, meaning};

pub(super) struct Columns {
    /// How many cells most rows have.
    width: usize,
    /// From 0.
    cards: [usize; 2],
    /// The column that numbers the rows.
    numbering: Option<usize>,
    /// The number of the row whose names ruled columns out.
    pub header: Option<usize>,
    /// From 1.
    pub unused: Vec<usize>,
}

impl Columns {
    /// No more of a row's filled cells are weighed.
    const MAX: usize = 32;

    /// `None` if no row has two cells.
    pub fn of(records: &[Record]) -> Option<Self> {
        let mut table: Vec<_> = records.iter().filter(|row| row.filled.len() >= 2).collect();
        let as_wide = |width| table.iter().filter(|row| row.width == width).count();
        let widths = table.iter().map(|row| row.width);
        let width = widths.max_by_key(|&width| (as_wide(width), usize::MAX - width))?;
        table.retain(|row| row.width == width);

        let mut filled = Vec::new();
        for (column, _) in table.iter().flat_map(|row| row.filled.iter().take(Self::MAX)) {
            if let Err(at) = filled.binary_search(column) {
                filled.insert(at, *column);
            }
        }
        let cells = |column| table.iter().filter_map(move |row| row.cell(column));
        let mut usual = filled.clone();
        usual.retain(|&column| cells(column).count() * 2 > table.len());
        if usual.len() < 2 {
            usual.clone_from(&filled);
        }
        let is_numbered = usual.len() > 2 && counts_up(cells(usual[0]));
        let numbering = is_numbered.then(|| usual.remove(0));
        let header = table.iter().take(3).find(|row| names_columns(row, &usual, numbering));
        if let Some(header) = header {
            drop_asides(&mut usual, header);
        }
        let header = header.map(|row| row.number);
        let cards = *usual.first_chunk()?;
        let unused = filled.iter().filter(|column| !cards.contains(column)).map(|it| it + 1);
        Some(Self { width, cards, numbering, header, unused: unused.collect() })
    }

    pub fn cards<'a>(&self, record: &'a Record) -> Result<[&'a str; 2], Fault> {
        match &record.filled[..] {
            // A table that was typed is lined up with as many tabs as it takes.
            [(_, front), (_, back)] if self.unused.is_empty() => Ok([front, back]),
            [_, _, .., (last, _)] if *last >= self.width => Err(Fault::ExtraCells),
            _ => {
                let [front, back] = self.cards.map(|column| record.cell(column));
                front.zip(back).map(Into::into).ok_or(Fault::MissingCard)
            }
        }
    }

    /// Whether each row begins with its two cards.
    pub fn are_first(&self) -> bool {
        self.cards == [0, 1]
    }

    /// Whether the rows are numbered, and this one is not.
    pub fn lacks_number(&self, record: &Record) -> bool {
        self.numbering.is_some_and(|column| record.cell(column).and_then(number).is_none())
    }
}

/// Whether the row is a header that calls one of too many columns something other than a card.
fn names_columns(row: &Record, columns: &[usize], numbering: Option<usize>) -> bool {
    let cells = || columns.iter().filter_map(|&column| row.cell(column));
    // One such name is not enough: "note, 메모, 명사" is a row to learn.
    let is_header = || match numbering {
        Some(column) => row.cell(column).and_then(number).is_none(),
        None => cells().any(|cell| aside(cell).is_none() && meaning(cell).is_some()),
    };
    columns.len() > 2 && cells().any(|cell| aside(cell).is_some()) && is_header()
}

/// Leaves two columns at the least.
fn drop_asides(columns: &mut Vec<usize>, header: &Record) {
    let kind = |&column: &usize| Some((aside(header.cell(column)?)?, column));
    while columns.len() > 2
        && let Some((_, least)) = columns.iter().rev().filter_map(kind).min_by_key(|it| it.0)
    {
        columns.retain(|&column| column != least);
    }
}

fn number(cell: &str) -> Option<u32> {
    cell.trim_end_matches(['.', ')']).parse().ok()
}

/// Whether these are rising numbers, below what may be a title and a header.
fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<_> = cells.map(number).collect();
    let heading = cells.iter().take(2).take_while(|cell| cell.is_none()).count();
    let numbers = &cells[heading..];
    numbers.len() >= 2 && numbers[0].is_some() && numbers.is_sorted_by(|a, b| a < b)
}
