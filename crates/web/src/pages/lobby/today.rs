//! The daily five of today, or of the day that the address names.

use oraksil_rules::{Date, GameId, SetupError};
use oraksil_web::browser::{self, address, clock};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{DONE, Trouble};
use oraksil_web::prelude::*;
use oraksil_web::records::present::Present;
use oraksil_web::records::{Record, calendar};
use oraksil_web::text::{Lang, site};
use oraksil_web::ui::{dialog, format, icon, settings, share, status};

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

    /// The game that counts. Any dictionary will do, unless the address names one.
    fn result(self, game: GameId) -> Option<Record> {
        let (contents, date) = (self.present.contents(), self.date());
        let wanted = Cabinet::of(game)
            .variant("daily", named_words().unwrap_or_else(settings::lang))
            .ok()?;
        let is_wanted =
            |one: &&Record| one.kind.variant.ranked_as().dictionary() == wanted.dictionary();
        let own =
            contents.ledger.dailies().filter(|(day, one)| (*day, one.kind.game()) == (date, game));
        let own: Vec<_> = own.map(|(_, one)| one).collect();
        let other = own.first().copied().filter(|_| named_words().is_none());
        own.into_iter().find(is_wanted).or(other).cloned()
    }

    fn done(self) -> usize {
        GameId::ALL.iter().filter_map(|&game| self.result(game)).count()
    }

    /// The dictionary in which the day's word was played, or else will be.
    fn words(self) -> String {
        let played = GameId::ALL.iter().find_map(|&game| {
            let option = Cabinet::of(game).follows_language?;
            Some(option.spell(self.result(game)?.kind.variant.get(option)))
        });
        played.unwrap_or_else(|| named_words().unwrap_or_else(settings::lang).code().into())
    }

    fn path(self, game: GameId) -> String {
        let date = self.named.map(|date| format!("&date={date}"));
        let words = Cabinet::of(game)
            .follows_language
            .filter(|_| self.words() != settings::lang().code())
            .map(|option| format!("&{}={}", option.name, self.words()));
        let done = self.result(game).map(|_| format!("&{DONE}=1"));
        format!(
            "{}/?mode=daily{}{}{}",
            game.name(),
            date.unwrap_or_default(),
            words.unwrap_or_default(),
            done.unwrap_or_default()
        )
    }

    /// `Mar 15 · 2/5 · 12-day streak`
    fn progress(self) -> String {
        let (date, today) = (self.date(), self.present.today());
        let mut line =
            format!("{} · {}/{}", format::date(date, today), self.done(), GameId::ALL.len());
        if let days @ 1.. = self.present.contents().ledger.daily_streak(None, today).current {
            line += &format!(" · {}", format::days_in_a_row(days));
        }
        line
    }

    /// Scores only, which give no answer away.
    fn share_text(self) -> String {
        let mut text = format!("{} · {}\n", site::NAME.get(), self.progress());
        for &game in GameId::ALL {
            let title = Cabinet::of(game).title.get();
            let score = |one: &Record| one.kind.measure().zip(one.summary.score);
            text += &match self.result(game).as_ref().map(score) {
                Some(Some((measure, score))) => {
                    let square = if score == 0 { '🟥' } else { '🟩' };
                    format!("{square} {title} {}\n", format::score(measure, score))
                }
                Some(None) => format!("🟥 {title} X\n"),
                None => format!("⬜ {title}\n"),
            };
        }
        text + &address::absolute(&format!("?date={}&words={}", self.date(), self.words()))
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
    let progress = html::p()
        .flag("data-progress", move || present.is_read())
        .children((ui::live(move || day.progress()), ui::when(move || !day.is_today(), back)));
    let calendar = ui::icon_button("plain", icon::CALENDAR, CALENDAR)
        .attr("data-action", "calendar")
        .attr("aria-haspopup", "dialog")
        .on_click(move || open_calendar(day));
    let share = ui::icon_button("plain", icon::SHARE, SHARE)
        .attr("data-action", "share")
        .on_click(move || share::share(day.share_text()));
    let chips: Vec<_> = GameId::ALL.iter().map(|&game| chip(day, game)).collect();
    let tools = ui::div("tools", (calendar, share));
    (html::h2().children(title), progress, html::ul().children(chips), tools).into()
}

fn chip(day: Day, game: GameId) -> View {
    let is_done = ui::select(move || day.result(game).is_some());
    let tick =
        ui::when(move || is_done.get(), || (icon::CHECK, ui::span("unseen", IS_DONE)).into());
    let link = ui::link("", move || day.path(game), (ui::span("", Cabinet::of(game).title), tick));
    let link = link.flag("data-done", move || is_done.get());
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
