//! What the maker says of a text, a file or a row.

use oraksil_rules::pairs::QUIZ;
use oraksil_rules::pairs::sheet::{Fault, FileKind, Role, Sheet, SheetError};
use oraksil_rules::pairs::{Deck, DeckError};
use oraksil_web::prelude::*;
use oraksil_web::ui::format;
use oraksil_workbook::{self as workbook, Refusal};

use crate::draft::{Draft, Problem};
use crate::files::FileError;

/// How the draft stands, in a line or two.
pub fn outcome(draft: Draft) -> String {
    match (draft.sheet(), draft.deck()) {
        (Ok(sheet), Ok(deck)) => ready(&sheet, &deck, draft.mode.name == QUIZ.name),
        (Ok(sheet), Err(problem)) => format!("{}{}", refusal(problem), unusable(&sheet)),
        (Err(problem), _) => refusal(problem),
    }
}

fn ready(sheet: &Sheet, deck: &Deck, is_a_quiz: bool) -> String {
    let (pairs, rounds, unusable) = (deck.pairs().len(), deck.rounds(), unusable(sheet));
    match rounds == 1 || is_a_quiz {
        true => tr!("{pairs}쌍이 준비됐어요.{unusable}", "{pairs} pairs are ready.{unusable}"),
        false => tr!(
            "{pairs}쌍이 준비됐어요. {rounds}라운드로 나눠서 해요.{unusable}",
            "{pairs} pairs are ready, to play in {rounds} rounds.{unusable}"
        ),
    }
}

fn unusable(sheet: &Sheet) -> String {
    let count = sheet.rows().iter().filter(|row| matches!(row.role, Role::Unusable(_))).count();
    let s = format::plural(count as u32);
    match count {
        0 => String::new(),
        _ => tr!(
            " 쓸 수 없는 행이 {count}개 있어요. 아래에서 확인해 주세요.",
            " {count} row{s} cannot be used: see below."
        ),
    }
}

fn refusal(problem: Problem) -> String {
    let (least, most, chars) = (Deck::MIN_PAIRS, Deck::MAX_PAIRS, Deck::MAX_CHARS);
    match problem {
        Problem::Opening => tr!("파일을 읽고 있어요.", "Reading the file."),
        Problem::WhichSheet => tr!(
            "시트가 여러 개예요. 카드가 든 시트를 골라 주세요.",
            "That workbook has several sheets. Pick the one with the cards."
        ),
        Problem::File(FileError::Text(error)) => refusal(Problem::Sheet(error)),
        Problem::File(FileError::Workbook(refusal)) => of_workbook(refusal),
        Problem::File(FileError::Silence) => tr!(
            "엑셀 파일을 읽지 못했어요. 연결을 확인하고 다시 고르거나, 두 열을 복사해 붙여 넣어 주세요.",
            "The workbook could not be read. Check the connection and pick it again, or copy the two columns and paste them."
        ),
        Problem::File(FileError::Unreadable) => tr!(
            "파일을 열지 못했어요. 다시 고르거나, 내용을 복사해 붙여 넣어 주세요.",
            "That file could not be opened. Pick it again, or copy and paste what it holds."
        ),
        Problem::Sheet(SheetError::Empty) => tr!(
            "아직 비어 있어요. 짝을 넣으면 여기에 링크와 QR 코드가 나와요.",
            "It is empty so far. Put in some pairs, and their link and QR code appear here."
        ),
        Problem::Sheet(SheetError::TooLarge) => tr!(
            "1 MB가 넘어서 읽지 않았어요. 카드로 쓸 두 열만 복사해 붙여 넣어 주세요.",
            "That is larger than 1 MB. Copy just the two columns of cards, and paste them."
        ),
        Problem::Sheet(SheetError::NotText(kind)) => not_text(kind),
        Problem::Sheet(SheetError::OneColumn) => tr!(
            "열이 하나뿐이에요. '사과, apple'처럼 한 줄에 두 카드를 써 주세요.",
            "There is only one column. Put each card's partner beside it, as in 'cat, chat'."
        ),
        Problem::Sheet(SheetError::TooManyPairs) | Problem::Deck(DeckError::TooManyPairs) => tr!(
            "{most}쌍까지만 넣을 수 있어요. 여러 묶음으로 나눠 주세요.",
            "A deck has at most {most} pairs. Split this one into several."
        ),
        Problem::Deck(DeckError::TooFewPairs) => tr!(
            "적어도 {least}쌍이 있어야 해요. 한 줄 더 넣어 주세요.",
            "A deck needs at least {least} pairs. Add another row."
        ),
        Problem::Deck(DeckError::LongCard) => tr!(
            "카드 한 장은 {chars}자까지예요. 긴 카드를 줄여 주세요.",
            "A card has at most {chars} characters. Shorten the long ones."
        ),
        Problem::Deck(DeckError::BadCard) => tr!(
            "글자가 아닌 것이 든 카드가 있어요. 다시 써 주세요.",
            "A card holds something that is not text. Type it again."
        ),
    }
}

fn not_text(kind: FileKind) -> String {
    match kind {
        FileKind::Workbook => of_workbook(Refusal::OtherKind),
        FileKind::Picture => tr!(
            "그림 속 글자는 읽을 수 없어요. 짝을 직접 쓰거나 붙여 넣거나, CSV 파일을 골라 주세요.",
            "That is a picture. Type or paste the pairs as text, or pick a CSV file."
        ),
        FileKind::Document => tr!(
            "문서 파일은 바로 읽을 수 없어요. 문서를 열어 표를 복사해 붙여 넣거나, CSV 파일을 골라 주세요.",
            "That is a document. Open it, copy its table and paste it here, or pick a CSV file."
        ),
        FileKind::Other => tr!(
            "글로 된 파일이 아니에요. 두 열을 복사해 붙여 넣거나, CSV 파일을 골라 주세요.",
            "That file is not text. Copy the two columns and paste them, or pick a CSV file."
        ),
    }
}

fn of_workbook(refusal: Refusal) -> String {
    let (packed, unpacked) =
        (workbook::MAX_BYTES / 1_000_000, workbook::MAX_UNPACKED_BYTES / 1_000_000);
    let (sheets, rows, columns) = (workbook::MAX_SHEETS, workbook::MAX_ROWS, workbook::MAX_COLUMNS);
    let paste = tr!(
        "카드로 쓸 두 열만 복사해 붙여 넣어 주세요.",
        "Copy just the two columns of cards, and paste them."
    );
    match refusal {
        Refusal::TooLarge => tr!(
            "파일이 {packed} MB가 넘어서 읽지 않았어요. {paste}",
            "That file is larger than {packed} MB. {paste}"
        ),
        Refusal::UnpacksTooLarge => tr!(
            "압축을 풀면 {unpacked} MB가 넘어서 읽지 않았어요. {paste}",
            "That file unpacks to more than {unpacked} MB. {paste}"
        ),
        Refusal::TooManySheets => tr!(
            "시트가 {sheets}개가 넘어서 읽지 않았어요. {paste}",
            "That workbook has more than {sheets} sheets. {paste}"
        ),
        Refusal::TooMuchText => tr!(
            "시트의 글이 1 MB가 넘어서 읽지 않았어요. {paste}",
            "That sheet has more than 1 MB of text. {paste}"
        ),
        Refusal::FarCell(cell) => tr!(
            "{rows}행, {columns}열까지만 읽는데 {cell} 칸에도 내용이 있어요. {paste}",
            "Cell {cell} is filled, and a sheet may have {rows} rows and {columns} columns. {paste}"
        ),
        Refusal::Uncalculated(cell) => tr!(
            "{cell} 칸의 수식이 계산되지 않은 채로 저장됐어요. 엑셀에서 열어 다시 저장한 뒤 골라 주세요.",
            "The formula in cell {cell} was saved without its result. Open the workbook in a spreadsheet, save it, and pick it again."
        ),
        Refusal::Password => tr!(
            "암호가 걸린 파일이에요. 암호 없이 다시 저장하거나, {paste}",
            "That workbook has a password. Save it without one, or copy the two columns and paste them."
        ),
        Refusal::Old => tr!(
            "옛 엑셀 형식(.xls)은 읽을 수 없어요. .xlsx로 다시 저장하거나, {paste}",
            "That is an old .xls workbook. Save it as .xlsx, or copy the two columns and paste them."
        ),
        Refusal::OtherKind => tr!(
            "이 형식의 스프레드시트는 읽을 수 없어요. .xlsx나 CSV로 저장해서 골라 주세요.",
            "That kind of spreadsheet cannot be read. Save it as .xlsx or as CSV."
        ),
        Refusal::Archive => tr!(
            "엑셀 파일이 아니라 압축 파일이에요. 압축을 풀고 그 안의 파일을 골라 주세요.",
            "That is a zip archive, and not a workbook. Unpack it, and pick the file inside."
        ),
        Refusal::Damaged => tr!(
            "파일이 잘렸거나 망가졌어요. 다시 내려받거나, 엑셀에서 열어 CSV로 저장해 주세요.",
            "That workbook is cut short or damaged. Download it again, or open it and save it as CSV."
        ),
        Refusal::Empty => tr!(
            "이 파일의 시트는 모두 비어 있거나 숨겨져 있어요.",
            "Every sheet of that workbook is empty or hidden."
        ),
    }
}

/// Why a row is not in the deck.
pub fn reason(role: Role) -> String {
    let most = Deck::MAX_CHARS;
    match role {
        Role::Pair => tr!("이 행은 뺐어요.", "You left this out."),
        Role::Header => tr!("머리글 같아서 뺐어요.", "Left out: it looks like a header."),
        Role::Title => tr!("제목 같아서 뺐어요.", "Left out: it looks like a title."),
        Role::Unusable(Fault::MissingCard) => {
            tr!(
                "짝이 없어요. 빠진 카드를 채워 주세요.",
                "Its partner is missing. Add the other card."
            )
        }
        Role::Unusable(Fault::ExtraCells) => tr!(
            "다른 행보다 칸이 많아요. 쉼표가 든 카드는 \"큰따옴표\"로 감싸 주세요.",
            "It has more cells than the other rows. Put \"quotes\" around a card that holds a comma."
        ),
        Role::Unusable(Fault::OpenQuote) => tr!(
            "따옴표가 닫히지 않았어요. 닫거나 지워 주세요.",
            "A quotation mark is never closed. Close it, or take it out."
        ),
        Role::Unusable(Fault::Garbled) => tr!(
            "글자가 깨졌어요. 다시 쓰거나, 파일을 'CSV UTF-8'로 저장해 주세요.",
            "Some characters were lost. Type them again, or save the file as CSV UTF-8."
        ),
        Role::Unusable(Fault::FormulaError) => tr!(
            "수식 오류가 들어 있어요. 스프레드시트에서 고쳐 주세요.",
            "A cell holds a formula's error. Mend it in the spreadsheet."
        ),
        Role::Unusable(Fault::LongCard(length)) => tr!(
            "카드가 {length}자예요. {most}자까지 줄여 주세요.",
            "A card has {length} characters. Shorten it to {most}."
        ),
    }
}

pub fn unused_columns(columns: &[usize]) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let named: Vec<_> = columns.iter().take(MOST_NAMED).map(usize::to_string).collect();
    let (named, more) = (named.join(", "), if columns.len() > MOST_NAMED { "…" } else { "" });
    let s = format::plural(columns.len() as u32);
    (!columns.is_empty()).then(|| {
        tr!(
            "카드는 두 열로만 만들어요. {named}{more}열은 쓰지 않았어요.",
            "The cards come from two columns. Not used: column{s} {named}{more}."
        )
    })
}
