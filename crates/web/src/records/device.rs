//! How well this browser keeps things, and what a person can do about it.

use crate::browser::{self, address, store, window};
use crate::prelude::*;

const ASKED: &str = "asked-to-keep";

/// The places on a phone that each have a storage of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    KakaoTalk,
    /// Or any other browser on an iPhone or iPad, since all are Safari within.
    Safari,
    /// Installed on the home screen of an iPhone or iPad.
    HomeScreen,
}

impl Place {
    pub fn here() -> Option<Self> {
        let navigator = window().navigator();
        let agent = navigator.user_agent().unwrap_or_default();
        // An iPad calls itself a Mac, but no Mac is touched.
        let is_ios = ["iPhone", "iPad"].iter().any(|name| agent.contains(name))
            || agent.contains("Macintosh") && navigator.max_touch_points() > 1;
        if agent.contains("KAKAOTALK") {
            Some(Self::KakaoTalk)
        } else if is_ios && browser::has(&navigator, "standalone") {
            Some(Self::HomeScreen)
        } else {
            is_ios.then_some(Self::Safari)
        }
    }

    pub fn advice(self) -> Text {
        match self {
            Self::KakaoTalk => Text::new(
                "카카오톡 안에서는 기록이 카카오톡에만 남아요. 기록 코드를 복사한 다음, 평소 쓰는 브라우저로 열어서 붙여 넣으세요.",
                "Inside KakaoTalk, records stay in KakaoTalk. Copy your records code, open your usual browser, and paste it there.",
            ),
            Self::Safari => Text::new(
                "Safari는 일주일 동안 들르지 않으면 기록을 지워요. 공유 메뉴에서 홈 화면에 추가하면 지워지지 않아요. Safari, 카카오톡, 홈 화면 앱은 기록을 따로 두니 기록 코드로 옮기세요.",
                "Safari clears your records after a week away. Add Oraksil to the Home Screen from the Share menu, and they stay. Safari, KakaoTalk and the Home Screen app each keep their own, so move them with the records code.",
            ),
            Self::HomeScreen => Text::new(
                "홈 화면 앱은 Safari, 카카오톡과 기록을 따로 둬요. 거기서 하던 기록은 기록 코드로 가져오세요.",
                "The Home Screen app keeps its records apart from Safari's and KakaoTalk's. Bring those here with the records code.",
            ),
        }
    }
}

/// KakaoTalk's own way to open a path of the site in the phone's real browser.
pub fn way_out(path: &str) -> View {
    let link = address::escape(&address::absolute(path));
    html::a()
        .class("button")
        .attr("data-action", "way-out")
        .attr("href", format!("kakaotalk://web/openExternal?url={link}"))
        .children(Text::new("다른 브라우저로 열기", "Open in your browser"))
        .into()
}

/// Whether the browser has promised not to clear the storage by itself; `None` if it cannot be
/// asked, as over plain HTTP.
pub async fn is_kept(ask: bool) -> Option<bool> {
    let navigator = window().navigator();
    let storage = browser::has(&navigator, "storage").then(|| navigator.storage())?;
    let answer = if ask { storage.persist() } else { storage.persisted() };
    browser::settle(answer.ok()?).await.ok()?.as_bool()
}

/// Only once, because Firefox puts the question to the person.
pub async fn ask_once_to_keep() {
    if store::get(ASKED).is_none() && store::try_set(ASKED, "1") {
        is_kept(true).await;
    }
}
