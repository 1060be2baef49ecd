//! The daily five of today, or of the day that the address names.

use oraksil_rules::{Date, GameId, SetupError};
use oraksil_web::browser::{self, address, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::Trouble;
use oraksil_web::prelude::*;
use oraksil_web::records::calendar;
use oraksil_web::records::five::Five;
use oraksil_web::records::present::Present;
use oraksil_web::text::{Lang, site};
use oraksil_web::ui::{dialog, icon, share, status};

const THAT_DAY: Text = pixel!("그날의 다섯 판", "That day's five");
const CALENDAR: Text = pixel!("지난 문제", "Past days");
const SHARE: Text = Text::new("하루 결과 공유", "Share the day");
const TO_TODAY: Text = Text::new("오늘로", "Today");
const IS_DONE: Text = Text::new(" 완료", " done");
const MAKE_UP: Text = Text::new(
    "하루에 한 판만 해도 연속 기록이 이어져요. 놓친 날은 나중에 채워도 돼요.",
    "One daily a day keeps your streak. A day that you missed can be made up.",
);
const CALENDAR_FRAGMENT: &str = "#calendar";

#[derive(Clone, Copy)]
struct Day {
    present: Present,
    /// Without it, the day moves on at midnight.
    named: Option<Date>,
}

impl Day {
    fn date(self) -> Date {
        self.named.unwrap_or_else(|| self.present.today())
    }

    fn is_today(self) -> bool {
        self.date() == self.present.today()
    }

    fn read<T>(self, read: impl FnOnce(Five) -> T) -> T {
        let (ledger, today) = (&self.present.contents().ledger, self.present.today());
        read(Five { ledger, date: self.date(), today, words: named_words() })
    }
}

fn named_words() -> Option<Lang> {
    let code = address::param("words")?;
    Lang::ALL.into_iter().find(|lang| lang.code() == code)
}

fn named_date() -> Result<Option<Date>, Trouble> {
    let Some(text) = address::param("date") else { return Ok(None) };
    let date = Date::parse(&text).ok_or(SetupError::NotADate)?;
    if date > clock::latest_date() { Err(Trouble::DayToCome) } else { Ok(Some(date)) }
}

/// This page's path within the site, with its query.
pub fn path_here() -> String {
    browser::window().location().search().unwrap_or_default()
}

pub fn strip(present: Present) -> View {
    let named = named_date().inspect_err(|trouble| status::say(&trouble.message()));
    let day = Day { present, named: named.unwrap_or(None) };
    let open_if_asked = move || {
        if address::fragment() == CALENDAR_FRAGMENT && !dialog::is_open() {
            open_calendar(day);
        }
    };
    open_if_asked();
    browser::listen(&browser::window(), "hashchange", move |_: web_sys::Event| open_if_asked());

    let title = ui::live(move || if day.is_today() { site::TODAY } else { THAT_DAY }.into());
    let back = || (" ", ui::link("", String::new, TO_TODAY)).into();
    let progress = html::p().flag("data-progress", move || present.is_read()).children((
        ui::live(move || day.read(|five| five.progress())),
        ui::when(move || !day.is_today(), back),
    ));
    let calendar = ui::icon_button("plain", icon::CALENDAR, CALENDAR)
        .attr("data-action", "calendar")
        .attr("aria-haspopup", "dialog")
        .on_click(move || open_calendar(day));
    let share = ui::icon_button("plain", icon::SHARE, SHARE)
        .attr("data-action", "share")
        .on_click(move || share::share(day.read(|five| five.card())));
    let chips: Vec<_> = GameId::ALL.iter().map(|&game| chip(day, game)).collect();
    let tools = ui::div("tools", (calendar, share));
    (html::h2().children(title), progress, html::ul().children(chips), tools).into()
}

fn chip(day: Day, game: GameId) -> View {
    let is_done = ui::select(move || day.read(|five| five.result(game).is_some()));
    let tick =
        ui::when(move || is_done.get(), || (icon::CHECK, ui::span("unseen", IS_DONE)).into());
    let link = ui::link(
        "",
        move || day.read(|five| five.path(game)),
        (ui::span("", Cabinet::of(game).title), tick),
    );
    let link = link.title(Cabinet::of(game).title).flag("data-done", move || is_done.get());
    html::li().attr("data-cabinet", game.name()).children(link).into()
}

fn open_calendar(day: Day) {
    let words = named_words().map(|lang| format!("&words={}", lang.code())).unwrap_or_default();
    dialog::open(CALENDAR, || {
        let path = move |date| format!("?date={date}{words}");
        let month = calendar::view(day.present, GameId::ALL.into(), day.date(), path);
        (month, html::p().class("fine").children(MAKE_UP)).into()
    });
}
