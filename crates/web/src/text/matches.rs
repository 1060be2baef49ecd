//! What a room and the records both say of a match.

use oraksil_protocol::rooms::MatchKind;

use super::Text;

pub fn kind(kind: MatchKind) -> Text {
    match kind {
        MatchKind::Race => Text::new("경주", "Race"),
        MatchKind::Duel => Text::new("맞대결", "Duel"),
        MatchKind::Turns => Text::new("번갈아", "In turns"),
        MatchKind::Versus => Text::new("대전", "Versus"),
    }
}

/// `1st`, `12th`, `22nd`
pub fn ordinal(rank: u32) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending}")
}

#[test]
fn the_teens_end_in_th() {
    let said = [1, 2, 3, 4, 11, 12, 13, 21, 22, 53].map(ordinal).join(" ");
    assert_eq!(said, "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 53rd");
}
