//! Why the server did not do something, in a player's words.

use serde::Deserialize;

use crate::text::Text;

/// The API's codes that a page can meet, and two of the page's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Unreachable,
    Unsaved,
    NoPlayer,
    Removed,
    NotFound,
    NoTicket,
    #[serde(rename = "wrong-code")]
    WrongPass,
    AlreadyPlayed,
    TicketSpent,
    RoundClosed,
    OwnersSeat,
    Full,
    TooLarge,
    BadName,
    OtherSetup,
    Aided,
    TooFast,
    NotToday,
    TooMany,
    Unavailable,
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Problem {
    pub code: Code,
    #[serde(default)]
    pub(super) status: u16,
    /// In English, from the server.
    #[serde(default)]
    detail: String,
    /// Seconds.
    pub retry_after: Option<u32>,
}

impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        Self { code, status: 0, detail: String::new(), retry_after: None }
    }
}

impl Problem {
    /// One that the page has found by itself, and has words for.
    pub fn told(text: Text) -> Self {
        Self { detail: text.into(), ..Code::Other.into() }
    }

    /// Whether the same request may succeed later.
    pub fn may_pass(&self) -> bool {
        self.code == Code::Unreachable || self.retry_after.is_some() || self.status >= 500
    }

    /// Tracked.
    pub fn message(&self) -> String {
        let (ko, en) = match self.code {
            Code::Unreachable => (
                "서버에 닿지 않아요. 연결을 확인하고 다시 해 보세요.",
                "The server cannot be reached. Check the connection and try again.",
            ),
            Code::Unsaved => (
                "이 브라우저에는 플레이어를 저장할 수 없어요. 사이트 데이터를 허용하거나 저장 공간을 비워 주세요.",
                "This browser cannot keep a player. Allow site data, or free some space.",
            ),
            Code::NoPlayer => (
                "이 서버에 없는 플레이어예요. 지워졌을 수 있으니 별명을 새로 정해 주세요.",
                "This server does not know this player, who may have been deleted. Choose a new nickname.",
            ),
            Code::Removed => (
                "클럽장이 내보낸 플레이어예요. 새 초대 코드를 받아 주세요.",
                "The owner removed this player. Ask for a new invitation.",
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
            // The server's detail names the limit.
            Code::Full if self.detail.contains("open rounds") => (
                "라운드는 한 번에 5개까지 열 수 있어요. 하나를 먼저 끝내 주세요.",
                "Five rounds can be open at once. Close one first.",
            ),
            Code::Full if self.detail.contains("members") => (
                "클럽이 가득 찼어요. 300명까지 들어올 수 있어요.",
                "The club is full: it has 300 members.",
            ),
            Code::BadName if self.detail.contains("40") => {
                ("이름은 1~40자로 써 주세요.", "Give it a name of 1 to 40 characters.")
            }
            Code::BadName => (
                "별명은 눈에 보이는 글자 1~20자로 써 주세요.",
                "A nickname has 1 to 20 visible characters.",
            ),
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
            Code::Other if self.status == 0 => return self.detail.clone(),
            Code::Full | Code::Other => {
                let detail = &self.detail;
                return crate::tr!(
                    "서버가 받지 않았어요: {detail}",
                    "The server refused: {detail}"
                );
            }
        };
        Text::new(ko, en).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_problem_that_time_can_mend_may_pass() {
        let read = |json| serde_json::from_str::<Problem>(json).unwrap();
        let problems = [
            read(r#"{"status": 422, "code": "too-fast", "retry_after": 3}"#),
            read(r#"{"status": 500, "code": "internal"}"#),
            read(r#"{"status": 404, "code": "wrong-code"}"#),
            read(r#"{"status": 409, "code": "of-a-later-version"}"#),
        ];
        assert_eq!(
            problems.map(|problem| (problem.code, problem.may_pass())),
            [
                (Code::TooFast, true),
                (Code::Other, true),
                (Code::WrongPass, false),
                (Code::Other, false)
            ]
        );
    }
}
