//! The texts that the built HTML and the programs both show.

use super::Text;
use crate::pixel;

pub const NAME: Text = pixel!("오락실", "Oraksil");
pub const TAGLINE: Text =
    Text::new("광고도 가입도 없는 동네 오락실", "A neighbourhood arcade. No ads, no sign-up.");
pub const LOBBY: Text = Text::new("오락실로 가기", "Back to the arcade");
pub const TODAY: Text = pixel!("오늘의 다섯 판", "The daily five");
pub const RECORDS: Text = pixel!("기록", "Records");
pub const CLUB: Text = pixel!("클럽", "Clubs");
pub const BOARDS: Text = pixel!("순위", "Boards");
pub const TOGETHER: Text = pixel!("같이 하기", "Play together");
pub const MATCH: Text = pixel!("경기 다시 보기", "Match replay");
pub const ROOM_CODE: Text = Text::new("받은 방 코드", "Room code");
pub const JOIN: Text = Text::new("들어가기", "Join");
pub const MODE: Text = pixel!("모드", "Mode");
pub const DAILIES: Text = Text::new("매일 문제", "Dailies");
pub const REVIEW: Text = pixel!("복기", "Review");
pub const BEST: Text = Text::new("최고", "Best");
pub const START: Text = Text::new("시작", "Start");
pub const CLASSIC: Text = Text::new("클래식", "Classic");
pub const GENTLE: Text = Text::new("느긋하게", "Gentle");
pub const GO_ON: Text = Text::new("이어서 하기", "Go on");
pub const SETTINGS: Text = pixel!("설정", "Settings");
pub const HELP: Text = pixel!("게임 방법", "How to play");
pub const ABOUT: Text = pixel!("소개와 라이선스", "About and licences");
pub const WATCH: Text = Text::new("다시 보기", "Replay");
pub const COPY_LINK: Text = Text::new("링크 복사", "Copy link");
pub const SCAN: Text = pixel!("카메라로 찍으세요", "Scan this");
pub const SURE: Text = pixel!("정말 할까요?", "Are you sure?");
pub const CANNOT_OPEN: Text = pixel!("열 수 없어요", "That did not open");
pub const RELOAD: Text = Text::new("다시 불러오기", "Load it again");
/// Each language's name for itself.
pub const LANGUAGE: Text = Text::new("한국어", "English");

/// What a page may open with in the pixel font, besides the titles of the games.
pub const SIGNS: &[Text] = &[NAME, TODAY, RECORDS, CLUB, BOARDS, REVIEW, ABOUT, TOGETHER];
