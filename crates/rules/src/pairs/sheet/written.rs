//! The way back: from cells and decks to a text that reads as them.

use super::{Deck, Sheet};

/// A row, with tabs between its cells and a line feed at its end.
pub fn line_of<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    // A semicolon may be taken for the end of a row, and `#` for the start of a comment.
    let written = |cell: &str| match cell.contains(['"', ';']) || cell.starts_with('#') {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_owned(),
    };
    let cells = cells.into_iter().map(|cell| written(&super::cells::tidy(cell)));
    cells.collect::<Vec<_>>().join("\t") + "\n"
}

/// A text to edit a deck in. If its rows alone would be read otherwise, as when the first pair looks
/// like a header, a line above them says that they are cards as they stand.
pub fn text_of_deck(deck: &Deck) -> String {
    let lines = deck.pairs().iter().map(|[front, back]| line_of([front.as_str(), back]));
    let rows: String = lines.collect();
    match Sheet::from_text(&rows, &str::to_owned).map(|sheet| sheet.deck()) {
        Ok(Ok(read)) if read == *deck => rows,
        _ => format!("#separator:tab\n{rows}"),
    }
}
