//! All games together: the totals, the progress, the bests and the calendar.

use oraksil_rules::GameId;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::records::{Ledger, Record, calendar};
use oraksil_web::text::site;
use oraksil_web::ui::format;

use crate::figures::{self, figure};
use crate::{Page, panel, progress, selection};

const TOTALS: Text = Text::new("지금까지", "So far");
const TIME: Text = Text::new("게임한 시간", "Time played");
const BESTS: Text = Text::new("최근에 세운 최고 기록", "Latest bests");
/// Of each game's bests, the latest are listed here. Its own tab has them all.
const BESTS_LISTED: usize = 2;

pub fn view(page: Page) -> View {
    let present = page.present;
    let totals = ui::dynamic(move || {
        let ledger = &present.contents().ledger;
        ui::figures((
            figure(figures::PLAYED, "played", &figures::games(ledger.records().len() as u32)),
            figure(TIME, "time", &time_played(ledger.records())),
            figures::days_in_a_row(ledger.daily_streak(None, present.today())),
        ))
    });
    let bests = ui::dynamic(move || bests(&present.contents().ledger));
    let path = |date| format!("?date={date}");
    let calendar = calendar::view(present, GameId::ALL.into(), present.today(), path);
    (
        panel("card wide totals", TOTALS, totals),
        progress::overview(page),
        bests,
        panel("card", site::DAILIES, calendar),
    )
        .into()
}

fn time_played(records: &[Record]) -> String {
    let minutes = records.iter().map(|one| u64::from(one.summary.millis)).sum::<u64>() / 60_000;
    match minutes / 60 {
        0 | 1 => tr!("{minutes}분", "{minutes} min"),
        hours => tr!("{hours}시간", "{hours} hours"),
    }
}

fn bests(ledger: &Ledger) -> View {
    let mut bests: Vec<_> = ledger.bests().collect();
    bests.sort_unstable_by_key(|best| std::cmp::Reverse(best.time));
    let row = |best: &&Record| {
        let score = format::score(best.kind.measure()?, best.summary.score?);
        Some(
            html::dd()
                .children((
                    ui::span("", selection::name(&best.kind)),
                    " ",
                    html::b().children(score),
                ))
                .into(),
        )
    };
    let group = |&game: &GameId| {
        let own = bests.iter().filter(|best| best.kind.game() == game).take(BESTS_LISTED);
        let mut rows: Vec<View> = own.filter_map(row).collect();
        if rows.is_empty() {
            rows.push(
                html::dd().children(ui::span("", Text::new("아직 없어요", "None yet"))).into(),
            );
        }
        let name = html::dt().children(Cabinet::of(game).title);
        html::div().attr("data-cabinet", game.name()).children((name, rows)).into()
    };
    let groups: Vec<View> = GameId::ALL.iter().map(group).collect();
    panel("card", BESTS, html::dl().class("bests").children(groups)).into()
}
