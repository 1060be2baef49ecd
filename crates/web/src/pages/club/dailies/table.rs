//! The table itself. On a phone a row is laid out as a grid, which can cost a table its meaning to
//! a screen reader, so every part names its role.

use oraksil_protocol::{Dailies, DailyRow};
use oraksil_rules::GameId;
use oraksil_web::prelude::*;
use oraksil_web::text::site;

use super::{Week, cells};

const MEMBER: Text = Text::new("멤버", "Member");
const WEEK: Text = Text::new("이번 주", "This week");
const YOU: Text = Text::new("나", "You");

/// A larger club shows at most this many who have played, and the reader, until all are asked for.
const FIRST_ROWS: usize = 8;

pub fn has_hidden_results(table: &Dailies) -> bool {
    let is_played = |at| table.rows.iter().any(|row| matches!(row.results.get(at), Some(Some(_))));
    table.games.iter().enumerate().any(|(at, game)| game.hidden && is_played(at))
}

pub fn view(week: Week) -> View {
    let heading = |class: &'static str, content: View| {
        html::th().class(class).attr("role", "columnheader").attr("scope", "col").children(content)
    };
    let games = GameId::ALL.iter().map(|&game| {
        View::from(heading("game", cells::sign(game)).attr("data-cabinet", game.name()))
    });
    let head = html::tr().attr("role", "row").children((
        heading("who", ui::span("unseen", MEMBER).into()),
        games.collect::<Vec<_>>(),
        heading("points", WEEK.into()),
    ));

    let is_whole = create_signal(false);
    let all = ui::select(move || {
        let members = week.club.members();
        let ids = week.with(|table| table.rows.iter().map(|row| row.member).collect::<Vec<_>>());
        ids.into_iter().filter(|&id| members.iter().any(|it| it.id == id)).collect::<Vec<_>>()
    });
    let shown = ui::select(move || {
        let mut ids = all.get_clone();
        if ids.len() > FIRST_ROWS && !is_whole.get() {
            let rest = ids.split_off(week.players().min(FIRST_ROWS));
            ids.extend(rest.into_iter().find(|&id| id == week.club.me));
        }
        ids
    });
    let rows = ui::keyed(move || shown.get_clone(), move |member| row(week, member));
    let table = html::table().attr("role", "table").attr("aria-label", site::TODAY).children((
        html::thead().attr("role", "rowgroup").children(head),
        html::tbody().attr("role", "rowgroup").children(rows),
    ));

    let toggle = move || {
        let label = ui::live(move || match (is_whole.get(), all.with(Vec::len)) {
            (true, _) => tr!("접기", "Show fewer"),
            (false, count) => tr!("{count}명 모두 보기", "Show all {count}"),
        });
        let button = ui::button("tool", label).attr("data-action", "all-dailies");
        button.on_click(move || is_whole.set(!is_whole.get())).into()
    };
    let has_more = move || is_whole.get() || shown.with(Vec::len) < all.with(Vec::len);
    (table, ui::when(has_more, toggle)).into()
}

/// Each part is made anew only when it changes, so that a link keeps the focus while others play.
fn row(week: Week, member: i64) -> View {
    let find = |table: &Dailies, member| table.rows.iter().find(|it| it.member == member).cloned();
    let row = ui::select(move || week.with(|table| find(table, member)));
    let read = move |part: fn(&DailyRow) -> Option<String>| {
        move || row.with(|row| row.as_ref().and_then(part)).unwrap_or_default()
    };
    let rank = read(|row| row.rank.map(|rank| rank.to_string()));
    let is_own = member == week.club.me;
    let name = html::bdi().children(ui::live(read(|row| Some(row.name.clone()))));
    let who = (
        ui::span("rank", ui::live(rank)),
        " ",
        ui::span("name", (name, " ", is_own.then(|| View::from(ui::span("tag", YOU))))),
    );
    let results = GameId::ALL.iter().map(|&game| {
        let seen = ui::select(move || {
            let (at, column) = week.with(|table| {
                let at = table.games.iter().position(|it| it.game == game.name())?;
                Some((at, table.games[at].clone()))
            })?;
            Some((column, row.with(|row| row.as_ref()?.results.get(at)?.clone())?))
        });
        let content = ui::dynamic(move || match seen.get_clone() {
            Some((column, result)) => cells::result(game, &column, &result),
            None => cells::unplayed(game, is_own),
        });
        let cell = html::td().attr("role", "cell").attr("data-cabinet", game.name());
        View::from(cell.class("game").children(content))
    });
    let points = html::b()
        .attr("data-points", "")
        .children(ui::live(read(|row| Some(row.points.to_string()))));
    let unit = ui::live(move || match row.with(|row| row.as_ref().map(|row| row.points)) {
        Some(1) => tr!("점", " pt"),
        _ => tr!("점", " pts"),
    });
    // A phone has no room for the column's heading.
    let of_week = html::small().attr("aria-hidden", "true").children(WEEK);
    let heading = html::th().class("who").attr("role", "rowheader").attr("scope", "row");
    html::tr()
        .attr("role", "row")
        .attr("data-daily-row", member.to_string())
        .live_attr("data-rank", move || Some(rank()))
        .bool_attr("data-mine", is_own)
        .children((
            heading.children(ui::div("", who)),
            results.collect::<Vec<_>>(),
            html::td().class("points").attr("role", "cell").children((of_week, points, unit)),
        ))
        .into()
}
