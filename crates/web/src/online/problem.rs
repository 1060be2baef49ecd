//! Why the server did not do something, in a player's words.

use oraksil_protocol::{self as protocol, Code, Limit, Limited};

use crate::text::Text;
use crate::tr;

const UNREACHABLE: Text = Text::new(
    "서버에 연결할 수 없어요. 연결을 확인하고 다시 해 보세요.",
    "The server cannot be reached. Check the connection and try again.",
);
const UNSAVED: Text = Text::new(
    "이 브라우저에는 플레이어를 저장할 수 없어요. 사이트 데이터를 허용하거나 저장 공간을 비워 주세요.",
    "This browser cannot keep a player. Allow site data, or free some space.",
);

#[derive(Clone)]
pub enum Problem {
    /// No answer came, or one that is not the API's.
    Unreachable,
    /// This browser cannot keep a token.
    Unsaved,
    /// The page found it by itself, and has these words for it.
    Told(Text),
    Refused(protocol::Problem),
}

/// For what the page knows that the server would answer.
impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        let (title, detail) = Default::default();
        Self::Refused(protocol::Problem {
            status: 0,
            title,
            code,
            detail,
            retry_after: None,
            limit: None,
        })
    }
}

impl Problem {
    pub fn is(&self, code: Code) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == code)
    }

    /// In seconds.
    pub fn retry_after(&self) -> Option<u32> {
        if let Self::Refused(refusal) = self { refusal.retry_after } else { None }
    }

    /// Whether the same request may succeed later.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::Unreachable => true,
            Self::Unsaved | Self::Told(_) => false,
            Self::Refused(refusal) => refusal.retry_after.is_some() || refusal.status >= 500,
        }
    }

    /// Tracked.
    pub fn message(&self) -> String {
        match self {
            Self::Unreachable => UNREACHABLE.into(),
            Self::Unsaved => UNSAVED.into(),
            Self::Told(text) => (*text).into(),
            Self::Refused(protocol::Problem { code, limit, detail, .. }) => {
                let known = limit.and_then(limit_met).or_else(|| Some(cause(*code)?.into()));
                known.unwrap_or_else(|| {
                    tr!("서버가 요청을 거절했어요: {detail}", "The server refused: {detail}")
                })
            }
        }
    }
}

fn limit_met(Limit { of, most }: Limit) -> Option<String> {
    Some(match of {
        Limited::Nickname => tr!(
            "별명은 눈에 보이는 글자 1~{most}자로 써 주세요.",
            "A nickname has 1 to {most} visible characters."
        ),
        Limited::Title => tr!(
            "이름은 눈에 보이는 글자 1~{most}자로 써 주세요.",
            "Give it a name of 1 to {most} visible characters."
        ),
        Limited::Members => tr!(
            "클럽이 가득 찼어요. {most}명까지 들어올 수 있어요.",
            "The club is full: it has {most} members."
        ),
        Limited::Newcomers => tr!(
            "이미 {most}명이 기다리고 있어요. 클럽장에게 물어보세요.",
            "{most} are waiting already. Ask the club's owner."
        ),
        Limited::Decks => tr!(
            "한 클럽의 카드 묶음은 {most}개까지예요. 하나를 먼저 지워 주세요.",
            "A club can have {most} decks. Delete one first."
        ),
        Limited::ShelfKib => tr!(
            "한 클럽의 카드 묶음은 {most} KB까지예요. 하나를 먼저 지워 주세요.",
            "A club can have {most} KB of decks. Delete one first."
        ),
        Limited::OwnedClubs => tr!(
            "클럽은 {most}개까지 만들 수 있어요. 안 쓰는 클럽을 먼저 지워 주세요.",
            "A player can own {most} clubs. Delete one first."
        ),
        Limited::JoinedClubs => tr!(
            "클럽은 {most}개까지 들어갈 수 있어요. 다른 클럽에서 먼저 나와 주세요.",
            "A player can be in {most} clubs. Leave one first."
        ),
        Limited::Rounds => tr!(
            "한 클럽의 라운드는 {most}개까지예요. 지난 라운드를 먼저 지워 주세요.",
            "A club can have {most} rounds. Delete an earlier one first."
        ),
        Limited::OpenRounds => tr!(
            "라운드는 한 번에 {most}개까지 열 수 있어요. 하나를 먼저 끝내 주세요.",
            "Only {most} rounds can be open at once. Close one first."
        ),
        Limited::Attempts => tr!(
            "한 라운드에는 {most}번까지 도전할 수 있어요.",
            "A round takes {most} attempts from each member."
        ),
        Limited::Lessons => tr!(
            "한 클럽의 수업은 {most}개까지예요. 지난 수업을 먼저 지워 주세요.",
            "A club keeps {most} lessons. Delete an earlier one first."
        ),
        Limited::Unknown => return None,
    })
}

/// `None` for what only a faulty or an outdated page meets.
fn cause(code: Code) -> Option<Text> {
    let (ko, en) = match code {
        Code::NoPlayer => (
            "등록되지 않은 플레이어예요. 지워졌거나 이 기기의 연결이 풀렸을 수 있어요. 복구 코드를 넣거나 별명을 새로 정해 주세요.",
            "This server does not know this player, who may have been deleted or signed out here. Use a recovery code, or choose a new nickname.",
        ),
        Code::Removed => (
            "클럽장이 내보낸 플레이어예요. 새 초대 코드를 받아 주세요.",
            "The owner removed this player. Ask for a new invitation.",
        ),
        Code::Locked => (
            "클럽이 잠겨 있어요. 클럽장에게 물어보세요.",
            "The club is locked. Ask the club's owner.",
        ),
        Code::BadName => (
            "그 별명은 누군가의 마음을 상하게 할 수 있어요. 다른 별명으로 해 볼까요?",
            "That nickname could hurt someone. How about another?",
        ),
        Code::NotFound => (
            "클럽이나 라운드가 지워졌거나, 이 클럽의 멤버가 아니에요. 클럽장에게 물어보세요.",
            "The club or round was deleted, or is only for members. Ask the club's owner.",
        ),
        Code::WrongPass => (
            "맞지 않거나 이제 쓸 수 없는 코드예요. 다시 확인하거나 새로 받아 주세요.",
            "That code is wrong, or no longer works. Check it, or ask for a new one.",
        ),
        Code::NoTicket | Code::TicketSpent | Code::OtherSetup => {
            ("서버가 나눠 준 판이 아니에요.", "The server did not deal this game.")
        }
        Code::AlreadyPlayed => ("첫 도전만 인정돼요.", "Only the first attempt counts."),
        Code::RoundClosed => ("라운드가 이미 끝났어요.", "The round has closed."),
        Code::OwnersSeat => {
            ("클럽장은 멤버의 자리를 받을 수 없어요.", "The owner cannot take a member's seat.")
        }
        Code::TooLarge => ("너무 길어서 보낼 수 없어요.", "It is too long to send."),
        Code::Aided => (
            "힌트를 썼거나, 이미 봤거나, 도중에 멈춘 판이에요.",
            "It took a hint, had been seen, or was paused.",
        ),
        Code::NotToday => ("오늘의 문제가 아니에요.", "It is not today's daily."),
        Code::TooFast | Code::TooMany => (
            "요청이 너무 많아요. 잠시 뒤에 다시 해 보세요.",
            "That was too many tries. Wait a minute and try again.",
        ),
        Code::Unavailable => (
            "서버가 지금은 순위와 클럽을 열 수 없어요. 게임은 그대로 할 수 있어요.",
            "The server cannot open boards and clubs just now. The games still work.",
        ),
        _ => return None,
    };
    Some(Text::new(ko, en))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_problem_that_time_can_mend_may_pass() {
        let read = |json: &str| {
            let json = format!(r#"{{"title": "", "detail": "", {json}}}"#);
            serde_json::from_str::<protocol::Problem>(&json).unwrap()
        };
        let problems = [
            read(r#""status": 422, "code": "too-fast", "retry_after": 3"#),
            read(r#""status": 500, "code": "internal""#),
            read(r#""status": 404, "code": "wrong-code""#),
            read(r#""status": 409, "code": "of-a-later-version""#),
        ];
        assert_eq!(
            problems.map(|problem| (problem.code, Problem::Refused(problem).may_pass())),
            [
                (Code::TooFast, true),
                (Code::Internal, true),
                (Code::WrongPass, false),
                (Code::Unknown, false)
            ]
        );
    }
}
