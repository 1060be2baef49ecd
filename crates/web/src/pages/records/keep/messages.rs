use oraksil_web::prelude::*;
use oraksil_web::records::backup::{MOST_BYTES, Refusal};
use oraksil_web::records::code;

use crate::transfer::{Failure, Merged};
use crate::{explain, figures};

pub const TITLE: Text = Text::new("기록 지키기", "Keep your records");
pub const FILE: Text = Text::new("백업 파일", "Backup file");
pub const ABOUT_FILE: Text = Text::new(
    "모든 판을 파일 하나에 담아요. 가져오면 지금 기록에 더해지고, 지워지는 것은 없어요.",
    "Every game in one file. Importing adds to what is here, and removes nothing.",
);
pub const EXPORT: Text = Text::new("내보내기", "Export");
pub const IMPORT: Text = Text::new("가져오기", "Import");
pub const SEND: Text = Text::new("복사·공유", "Copy or share");
pub const BUSY: Text = Text::new(
    "아직 가져오는 중이에요. 끝나면 다시 해 주세요.",
    "An import is still running. Try again when it is done.",
);
pub const NO_DOWNLOAD: Text = Text::new(
    "이 브라우저에서는 파일을 만들 수 없어요. 기록 코드를 써 보세요.",
    "This browser could not make the file. Try the records code.",
);

pub const CODE: Text = pixel!("기록 코드", "Records code");
pub const ABOUT_CODE: Text = Text::new(
    "복사해서 다른 브라우저나 앱에 붙여 넣으면 모든 기록이 옮겨져요. 판이 많으면 오래된 판의 다시 보기는 빠져요.",
    "Every result, to copy and paste into another browser or app. With many games, the older ones go without their replays.",
);
pub const SHOW_CODE: Text = Text::new("코드 만들기", "Make a code");
pub const PASTE_CODE: Text = Text::new("코드 넣기", "Paste a code");
pub const CODE_OUT: Text = Text::new(
    "복사한 다음, 옮길 곳에서 기록 페이지를 열고 '코드 넣기'를 누르세요.",
    "Copy it, open the records page in the other place, and choose 'Paste a code'.",
);
pub const CODE_IN: Text = Text::new(
    "복사한 코드나 백업 내용을 여기에 붙여 넣으세요.",
    "Paste the code or the backup that you copied.",
);
pub const COPY: Text = Text::new("복사하기", "Copy");
pub const TAKE: Text = Text::new("기록에 더하기", "Add to my records");
pub const NOTHING_TO_MOVE: Text =
    Text::new("아직 옮길 기록이 없어요.", "There are no games to move yet.");

pub const STORAGE: Text = Text::new("이 기기의 저장 공간", "This device's storage");
pub const KEPT: Text = Text::new(
    "브라우저가 기록을 자동으로 지우지 않아요.",
    "The browser has agreed not to clear your records by itself.",
);
pub const MAY_BE_CLEARED: Text = Text::new(
    "공간이 모자라면 브라우저가 기록을 지울 수 있어요. 가끔 백업해 두세요.",
    "The browser may clear your records when space runs low. Make a backup now and then.",
);
pub const ASK: Text = Text::new("기록 보호 요청하기", "Ask it to keep them");
pub const DECLINED: Text = Text::new(
    "브라우저가 거절했어요. 오락실을 설치하거나 즐겨찾기에 넣고 다시 해 보세요.",
    "The browser declined. Install or bookmark Oraksil, and ask again.",
);

pub fn too_many_for_a_code(count: u32) -> String {
    let (games, most) = (figures::games(count), code::MOST_CHARS / 1000);
    let most_in_korean = most / 10;
    tr!(
        "코드는 {most_in_korean}만 자까지라서 {games}을 다 담을 수 없어요. 백업 파일로 옮겨 주세요.",
        "A code has at most {most},000 characters, too few for {games}. Move them with the backup file."
    )
}

pub fn success(Merged { added, known, restored, damaged }: &Merged) -> String {
    let games = figures::games(*added);
    let mut report = tr!("{games}을 더했어요.", "Added {games}.");
    if *known > 0 {
        report += &tr!(" {known}판은 이미 있었어요.", " Already here: {known}.");
    }
    if *restored > 0 {
        report += &tr!(" {restored}판은 다시 보기를 되찾았어요.", " Replays restored: {restored}.");
    }
    if let (Some(first), count) = (damaged.first(), damaged.len()) {
        let first = ui::format::ordinal(*first as usize);
        report += &tr!(
            " 손상되었거나 규칙에 맞지 않는 {count}줄은 뺐어요 ({first} 줄 등).",
            " Left out as damaged or against the rules: {count} (the first on line {first})."
        );
    }
    report
}

pub fn failure(failure: Failure) -> String {
    let cause = match failure {
        Failure::Refused(refusal) => refused(refusal),
        Failure::Unreadable => {
            return tr!(
                "파일을 끝까지 읽지 못했어요. 다시 골라 주세요.",
                "The file could not be read to its end. Pick it again."
            );
        }
        Failure::NoDictionary => tr!(
            "낱말 기록을 확인할 사전을 받지 못했어요. 연결을 확인하고 다시 해 주세요.",
            "The dictionary that checks word games did not arrive. Check the connection and try again."
        ),
        Failure::Storage(fault, 0) => explain(fault).into(),
        Failure::Storage(fault, added) => {
            let (cause, games) = (explain(fault).get(), figures::games(added));
            return tr!(
                "{cause} {games}까지 더했고, 다시 가져오면 나머지가 더해져요.",
                "{cause} Added {games} so far. Import it again for the rest."
            );
        }
    };
    tr!("{cause} 기록은 그대로예요.", "{cause} Nothing was changed.")
}

fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::Empty => tr!(
            "비어 있어요. 백업 파일이나 코드를 다시 확인해 주세요.",
            "It is empty. Check the file or the code."
        ),
        Refusal::Foreign => tr!(
            "오락실의 백업이나 기록 코드가 아니에요. 백업은 oraksil-날짜.txt 파일이에요.",
            "That is not an Oraksil backup or records code. A backup is named oraksil-DATE.txt."
        ),
        Refusal::Newer => tr!(
            "더 새로운 버전의 오락실에서 만든 백업이에요. 페이지를 다시 불러온 뒤 해 보세요.",
            "A newer version of Oraksil made this backup. Load the page again, then try once more."
        ),
        Refusal::TooLarge => {
            let most = MOST_BYTES / 1_000_000;
            tr!(
                "{most} MB보다 큰 파일은 가져올 수 없어요.",
                "The file is too large: a backup has at most {most} MB."
            )
        }
        Refusal::NoEnd => tr!(
            "끝이 잘렸어요. 전체를 다시 받거나 복사해 주세요.",
            "It was cut short: its end is missing. Get the whole of it again."
        ),
        Refusal::Missing { found, promised } => tr!(
            "중간이 잘려서 {promised}판 가운데 {found}판만 들어 있어요. 전체를 다시 받거나 복사해 주세요.",
            "Part of it was cut out: it holds {found} of its {promised} games. Get the whole of it again."
        ),
    }
}
