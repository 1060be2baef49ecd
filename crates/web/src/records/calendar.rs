//! A month of dailies, with a lamp for each one that is done.

use std::collections::BTreeSet;

use oraksil_rules::{Date, GameId};

use super::present::Present;
use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::ui::{format, icon};

const EARLIER: Text = Text::new("이전 달", "Month before");
const LATER: Text = Text::new("다음 달", "Month after");
const WEEKDAYS: Text = Text::new("일 월 화 수 목 금 토", "Sun Mon Tue Wed Thu Fri Sat");

/// It opens at the month of `first`. `path` gives where a day leads.
pub fn view(
    present: Present,
    games: Vec<GameId>,
    first: Date,
    path: impl Fn(Date) -> String + 'static,
) -> View {
    let month = create_signal(first.month_start(0).unwrap_or(first));
    let turn = move |icon, name, months| {
        let next = move || month.get().month_start(months).filter(|&next| next <= present.today());
        // Not `disabled`, which would drop the focus at the last month.
        ui::icon_button("plain", icon, name)
            .state("aria-disabled", move || next().is_none())
            .on_click(move || next().into_iter().for_each(|next| month.set(next)))
    };
    let name = html::b()
        .attr("aria-live", "polite")
        .children(ui::live(move || format::month(month.get())));
    let head =
        ui::div("month", (turn(icon::BACK, EARLIER, -1), name, turn(icon::FORWARD, LATER, 1)));
    let days = ui::dynamic(move || days(present, &games, month.get(), &path));
    ui::div("calendar", (head, days)).into()
}

fn days(present: Present, games: &[GameId], month: Date, path: &dyn Fn(Date) -> String) -> View {
    let (contents, today) = (present.contents(), present.today());
    let dailies = contents.ledger.dailies().filter(|(day, _)| day.month_start(0) == Some(month));
    let done: BTreeSet<_> = dailies.map(|(day, record)| (day, record.kind.game())).collect();

    let names = WEEKDAYS.get().split(' ').map(|name| ui::span("weekday", name).into());
    let blanks = (0..month.weekday()).map(|_| html::span().into());
    let dates = (1..).map_while(|day| Date::new(month.year(), month.month(), day));
    let cells = dates.map(|date| {
        if date > today {
            return ui::span("day", date.day().to_string()).into();
        }
        let lamps: Vec<_> =
            games.iter().map(|&game| (game, done.contains(&(date, game)))).collect();
        day(date, &lamps, path(date)).attr("aria-current", (date == today).then_some("date")).into()
    });
    ui::div("days", names.chain(blanks).chain(cells).collect::<Vec<View>>()).into()
}

fn day(date: Date, lamps: &[(GameId, bool)], path: String) -> html::HtmlA {
    let lamp = |&(game, is_done): &(GameId, bool)| {
        html::i().attr("data-cabinet", game.name()).bool_attr("data-on", is_done).into()
    };
    let done = lamps.iter().filter(|(_, is_done)| *is_done);
    let done: Vec<_> = done.map(|&(game, _)| Cabinet::of(game).title.get()).collect();
    let (name, titles) = (format::day(date), done.join(", "));
    let label = if done.is_empty() {
        name
    } else {
        tr!("{name}: {titles} 완료", "{name}: {titles} done")
    };
    let face = (
        ui::span("", date.day().to_string()).attr("aria-hidden", "true"),
        ui::span("unseen", label),
        ui::span("lamps", lamps.iter().map(lamp).collect::<Vec<View>>()),
    );
    ui::link("day", move || path.clone(), face)
        .attr("data-date", date.to_string())
        .attr("data-done", done.len().to_string())
        .bool_attr("data-whole", done.len() == lamps.len())
}
