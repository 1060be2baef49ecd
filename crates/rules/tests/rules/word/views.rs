use oraksil_rules::Views;
use oraksil_rules::word::Mark;

use super::{guess, letter, made, spell, write};

#[test]
fn a_seat_sees_its_rows_as_syllables_and_a_rival_their_marks() {
    let mut run = made("", "한글");
    guess(&mut run, "학년").unwrap();
    write(&mut run, "한그");
    let seat = run.game().seat_view();
    assert_eq!(seat.texts, ["학년", "한그"]);
    assert_eq!(seat.key_mark(letter('ㅎ')), Some(Mark::Correct));
    assert_eq!([seat.tried_in(spell("학년")), seat.tried_in(seat.typed)], [Some(0), None]);
    assert_eq!(run.game().rival_view().marks, [seat.rows[0].marks]);
}
