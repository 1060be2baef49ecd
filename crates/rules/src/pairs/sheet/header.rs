//! Finds what stands above the pairs. It errs toward keeping a row: a header that is dealt is seen
//! at once, and a pair that is left out may not be.

use super::cells::Record;
use super::columns::Columns;
use super::{Fault, Role, Row};

/// What people call a column. Names of one meaning share a group.
const NAMES: &str = "front 앞 앞면,back 뒤 뒷면,word vocabulary vocab 단어 낱말 어휘,영단어,\
    meaning 뜻 의미,term 용어,definition 정의,description explanation 설명 풀이,\
    question 질문 문제,answer 답 정답,translation 번역 해석,korean ko kr 한국어 한글 국어 우리말,\
    english en 영어,japanese 일본어,chinese 중국어,french français 프랑스어,\
    spanish español 스페인어,german deutsch 독일어,hanja 한자,reading pronunciation 음 발음,훈음,\
    country 나라 국가,capital 수도,name 이름,symbol 기호,element 원소,phrase expression 표현,\
    sentence 문장,card 카드,partner match pair 짝,column col 열,side,source,target";
/// How many rows of two cells a title and a header may have between them.
const MAX_HEADING: usize = 4;

pub(super) fn leave_out(rows: &mut [Row], records: &[Record], columns: &Columns) {
    let top = rows.iter().take_while(|row| is_title(row)).count();
    let last = rows.len().min(top + MAX_HEADING);
    let header = (top..last).rfind(|&at| {
        let is_unnumbered = |at| records.get(at).is_some_and(|record| columns.lacks_number(record));
        is_header(rows, at, top) || is_unnumbered(at) && !is_unnumbered(at + 1) && at == top
    });
    let names = header.map(|at| rows[at].cells.clone());
    for (at, row) in rows.iter_mut().enumerate() {
        // Tables that were pasted one below another repeat their header.
        let role = match Some(&row.cells) == names.as_ref() {
            true => Role::Header,
            false if at < header.unwrap_or(top) => Role::Title,
            false => continue,
        };
        (row.role, row.is_optional, row.is_used) = (role, row.is_used, false);
    }
    if let Some(first) = rows.iter_mut().find(|row| row.is_used) {
        first.is_optional = true;
    }
}

fn is_title(row: &Row) -> bool {
    row.role == Role::Unusable(Fault::MissingCard) || row.cells[0].starts_with("# ")
}

fn is_header(rows: &[Row], at: usize, top: usize) -> bool {
    let (row, below) = (&rows[at], &rows[at + 1..]);
    let [front, back] = &row.cells[..] else { return false };
    let stands_out = (0..2).any(|side| differs(&row.cells[side], side, below));
    let follows = |at: usize| rows.get(at).is_some_and(|it| it.number == rows[at - 1].number + 1);
    match (meaning(front), meaning(back)) {
        // "질문, question" is a pair to learn.
        (Some(one), Some(other)) if one == other && script(front) != script(back) => stands_out,
        // Below other rows, "front, back" may be a pair of opposites.
        (Some(_), Some(_)) => at == top || stands_out || !follows(at) && follows(at + 1),
        // A title that holds the separator, with an empty row below it.
        (None, None) => at == top && stands_out && !follows(at + 1) && follows(at + 2),
        _ => at == top && stands_out,
    }
}

/// The group of a column's name, which may be dressed as in "Words (EN):" or "Side A".
fn meaning(cell: &str) -> Option<usize> {
    let cell = cell.to_ascii_lowercase();
    let parts = cell.split(|it: char| it.is_ascii() && !it.is_ascii_alphabetic());
    let mut groups = parts.filter(|part| !matches!(*part, "" | "a" | "b")).map(|part| {
        let is_it = |name| part == name || part.strip_suffix('s') == Some(name);
        NAMES.split(',').position(|group| group.split(' ').any(is_it))
    });
    let first = groups.next()?;
    first.filter(|_| groups.all(|group| group.is_some()))
}

/// Whether the pairs below have one script on that side, and the cell has another.
fn differs(cell: &str, side: usize, below: &[Row]) -> bool {
    let pairs = below.iter().filter(|row| row.is_used);
    let scripts: Vec<_> = pairs.map(|row| script(&row.cells[side])).collect();
    scripts.len() >= 2 && scripts.iter().all(|&it| it == scripts[0] && it != script(cell))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Script {
    /// Digits and signs.
    None,
    Latin,
    Other,
    Hangul,
}

fn script(cell: &str) -> Script {
    let of = |letter| match letter {
        '가'..='힣' | 'ㄱ'..='ㅣ' => Script::Hangul,
        'a'..='z' | 'A'..='Z' => Script::Latin,
        ..'\u{370}' | '\u{2000}'..'\u{2300}' => Script::None,
        _ => Script::Other,
    };
    cell.chars().map(of).max().unwrap_or(Script::None)
}
