//! What follows a daily: the spread of tries, the time to the next, and the rest of the five.

use std::rc::Rc;

use oraksil_rules::{Date, GameId, Measure};
use oraksil_web::browser::clock::{self, Alarm};
use oraksil_web::browser::{self, document};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::records::five::Five;
use oraksil_web::records::{Ledger, Record, Tally};
use oraksil_web::ui::{format, icon, share};

const SPREAD: Text = Text::new("몇 번 만에 맞혔나", "Tries to win");
const LOST: Text = Text::new("실패", "Lost");
const DAYS: Text = Text::new("도전한 날", "Days played");
const LONGEST: Text = Text::new("최장 연속", "Longest streak");
const NEXT_IN: Text = Text::new("다음 문제까지", "Next daily in");
const TODAYS: Text = Text::new("오늘 문제 하기", "Play today's");
const SHARE_ALL: Text = Text::new("다섯 판 공유", "Share all five");

const LEAST_COLUMNS: u32 = 6;
const MINUTE: u64 = 60_000;

/// `ledger` has the dailies of every game.
pub fn show(ledger: &Rc<Ledger>, game: &Record) {
    let Some(date) = game.day else { return };
    let (now, id) = (follow_minutes(), game.kind.game());
    let (for_wait, for_onward) = (ledger.clone(), ledger.clone());
    let wait = ui::dynamic(move || {
        let (today, minutes) = now.get();
        wait(five(&for_wait, today, today), id, minutes)
    });
    let today = ui::select(move || now.get().0);
    let onward = ui::dynamic(move || onward(&for_onward, date, today.get(), id));
    let (ledger, game) = (ledger.clone(), game.clone());
    let so_far = ui::dynamic(move || so_far(&ledger, &game));
    browser::mount(".result .daily", (so_far, wait).into());
    browser::mount(".result .onward", onward);
}

fn five(ledger: &Ledger, date: Date, today: Date) -> Five<'_> {
    Five { ledger, date, today, words: None }
}

/// Today's date, and the minutes that are left of it.
fn follow_minutes() -> Signal<(Date, u64)> {
    let read = || (clock::today(), clock::until_midnight().div_ceil(MINUTE));
    let now = create_signal(read());
    let alarm = Alarm::new(move || now.set(read()));
    ui::effect(move || {
        now.track();
        alarm.set(Some((MINUTE - clock::wall() % MINUTE) as f64));
    });
    // A sleeping phone rings no alarm.
    browser::listen(&document(), "visibilitychange", move |_: web_sys::Event| now.set(read()));
    now
}

fn so_far(ledger: &Ledger, game: &Record) -> View {
    let id = game.kind.game();
    let tally = Tally::of(ledger.dailies().map(|(_, one)| one).filter(|one| one.kind.game() == id));
    if game.kind.measure() == Some(Measure::Tries) {
        return spread(&tally, game);
    }
    let longest = ledger.daily_streak(Some(id), clock::today()).longest;
    let figure = |name, count: u32| ui::figure(name, None, move || format::thousands(count));
    ui::figures((figure(DAYS, tally.played), figure(LONGEST, longest)))
}

/// A column for each number of tries and one for the losses, with that of this game lit.
fn spread(tally: &Tally, game: &Record) -> View {
    let wins = (1..).zip(tally.spread(LEAST_COLUMNS)).map(|(tries, count)| {
        let name = format::score(Measure::Tries, tries);
        (tries.to_string(), name, count, game.counted_score() == Some(tries))
    });
    let is_loss = !game.is_won() && !game.is_practice;
    let losses = (LOST.into(), LOST.into(), tally.played - tally.won, is_loss);
    let columns: Vec<_> = wins.chain([losses]).collect();
    let most = columns.iter().map(|column| column.2).fold(1, u32::max);
    let column = |(foot, name, count, is_lit): (String, String, u32, bool)| {
        let bar = html::i().var("--share", &format::ratio(count.into(), most.into()));
        let count = ui::span("count", (count > 0).then(|| View::from(count.to_string())));
        let foot = ui::span("", foot).attr("aria-hidden", "true");
        html::li()
            .attr("aria-current", is_lit.then_some("true"))
            .children((ui::span("unseen", name + " "), count, bar, foot))
            .into()
    };
    let columns: Vec<View> = columns.into_iter().map(column).collect();
    html::ol().attr("data-spread", "").attr("aria-label", SPREAD).children(columns).into()
}

/// After a past day's daily, or after midnight, the next one is there already.
fn wait(today: Five, game: GameId, minutes: u64) -> View {
    if today.result(game).is_none() {
        let path = today.path(game);
        return ui::link("", move || path.clone(), TODAYS).attr("data-action", "today").into();
    }
    let time = match (minutes / 60, minutes % 60) {
        (0, minutes) => tr!("{minutes}분", "{minutes} min"),
        (hours, 0) => tr!("{hours}시간", "{hours} h"),
        (hours, minutes) => tr!("{hours}시간 {minutes}분", "{hours} h {minutes} min"),
    };
    ui::figures(ui::figure(NEXT_IN, Some("data-next-in"), move || time.clone()))
}

fn onward(ledger: &Ledger, date: Date, today: Date, game: GameId) -> View {
    let day = five(ledger, date, today);
    let Some(next) = day.next_after(game) else {
        let card = day.card();
        let button = ui::button("button", SHARE_ALL).attr("data-action", "share-five");
        return button.on_click(move || share::share(card.clone())).into();
    };
    let (path, title) = (day.path(next), Cabinet::of(next).title.get());
    let name = ui::span("", tr!("다음: {title}", "Next: {title}"));
    let link = ui::link("button", move || path.clone(), (name, icon::FORWARD));
    link.attr("data-action", "next-daily").attr("data-cabinet", next.name()).into()
}
