//! Why a page cannot show what its address asks for.

use oraksil_rules::link::LinkError;
use oraksil_rules::{PlaybackError, Seed, SetupError};

use crate::browser::address;
use crate::tr;

#[derive(Clone, Copy)]
pub enum Trouble {
    Link(LinkError),
    Setup(SetupError),
    AgainstTheRules,
    DayToCome,
    NoDictionary,
}

impl From<SetupError> for Trouble {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<LinkError> for Trouble {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl From<PlaybackError> for Trouble {
    fn from(error: PlaybackError) -> Self {
        match error {
            PlaybackError::Setup(error) => Self::Setup(error),
            PlaybackError::UnknownInput(_) => Self::Link(LinkError::Newer),
            _ => Self::AgainstTheRules,
        }
    }
}

impl Trouble {
    /// Whether loading the page again may mend it.
    pub fn may_pass(self) -> bool {
        use {LinkError::Newer, SetupError::BadDictionary};
        matches!(self, Self::NoDictionary | Self::Setup(BadDictionary) | Self::Link(Newer))
    }

    /// Tracked.
    pub fn message(self) -> String {
        match self {
            Self::Link(LinkError::Setup(error)) => Self::Setup(error).message(),
            Self::Link(LinkError::Newer) => tr!(
                "더 새로운 버전의 오락실에서 만든 링크예요. 다시 불러오거나, 링크를 만든 곳에서 열어 보세요.",
                "A newer version of Oraksil made this link. Load the page again, or open the link where it was made."
            ),
            Self::Link(_) | Self::Setup(SetupError::BadContent) => tr!(
                "링크가 잘렸거나 바뀌었어요. 링크 전체를 다시 복사해서 열어 보세요.",
                "This link was cut short or altered. Copy the whole link and try again."
            ),
            Self::AgainstTheRules => tr!(
                "규칙에 맞지 않는 수가 들어 있어서 이 판은 다시 볼 수 없어요.",
                "This replay holds a move that the rules do not allow, so it cannot be shown."
            ),
            Self::Setup(SetupError::UnknownMode | SetupError::UnknownSetting) => {
                let mode = address::param("mode").unwrap_or_default();
                tr!("이 게임에는 '{mode}' 모드가 없어요.", "This game has no mode called '{mode}'.")
            }
            Self::Setup(SetupError::BadValue(setting)) => {
                let (name, choices) = (setting.name, setting.spell_choices());
                tr!(
                    "링크의 '{name}' 값이 잘못됐어요. 가능한 값: {choices}",
                    "The link has a wrong value for '{name}'. It takes {choices}."
                )
            }
            Self::Setup(SetupError::LongSeed) => {
                let most = Seed::MAX_CHARS;
                tr!(
                    "링크의 판 코드는 {most}자까지 쓸 수 있어요.",
                    "A seed has at most {most} characters."
                )
            }
            Self::Setup(SetupError::NotADate) => tr!(
                "링크의 날짜를 읽을 수 없어요. 2026-03-15처럼 써 주세요.",
                "The link's date cannot be read. Write it like 2026-03-15."
            ),
            Self::DayToCome => tr!(
                "아직 오지 않은 날의 문제예요. 그날 다시 만나요.",
                "That day has not come yet. Come back then."
            ),
            Self::NoDictionary | Self::Setup(SetupError::BadDictionary) => tr!(
                "사전을 받지 못했어요. 연결을 확인하고 다시 불러와 주세요.",
                "The dictionary did not arrive. Check the connection and load the page again."
            ),
        }
    }
}
