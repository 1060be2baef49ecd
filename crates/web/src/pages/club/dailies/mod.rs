//! The club's daily five and its week's points, which fill with no one opening a round.

mod cells;
mod table;

use oraksil_protocol::{Code, Dailies};
use oraksil_web::browser::{self, clock, document};
use oraksil_web::online::api::Caller;
use oraksil_web::online::outbox;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::format;

use crate::club::Club;

const NONE_YET: Text = Text::new(
    "멤버가 매일 문제를 하면 이번 주 순위표가 저절로 채워져요.",
    "When members play the dailies, a table of the week fills by itself.",
);
const RULE: Text = Text::new(
    "한 판을 끝내면 1점, 클럽에서 1·2·3등이면 4·3·2점이에요. 기록이 같으면 같은 등수이고, 월요일마다 새로 시작해요.",
    "A finished daily earns 1 point, and the club's best three earn 4, 3 and 2. Equal scores share a place. Each Monday starts afresh.",
);
const HIDDEN: Text = Text::new(
    "내가 아직 안 한 게임은 누가 했는지만 보이고, 1점씩만 더해져 있어요.",
    "Until you play a game, you see only who else has, and it adds 1 point for each.",
);
const WRONG_DATE: Text = Text::new(
    "이 기기의 날짜가 맞지 않아서 순위표를 볼 수 없어요.",
    "This device's date is wrong, so the table cannot be shown.",
);

/// Between two readings, in milliseconds. It grows with the club, so that all its pages together
/// ask at most three times a second.
const SHORTEST_WAIT: u32 = 10_000;
const WAIT_A_MEMBER: u32 = 334;
/// While a game that was just finished is still on its way to the server.
const WAIT_FOR_A_RESULT: u32 = 2000;

/// The table, kept fresh while the page is in sight. All that reads it is tracked.
#[derive(Clone, Copy)]
pub struct Week {
    club: Club,
    /// `None` until it has been read.
    table: Signal<Option<Dailies>>,
    is_date_wrong: Signal<bool>,
}

impl Week {
    /// Waits for the first reading, which decides where on the page the table stands.
    pub async fn open(club: Club) -> Self {
        let week = Self { club, table: create_signal(None), is_date_wrong: create_signal(false) };
        let mut wait = week.read().await;
        browser::spawn(async move {
            loop {
                browser::pause(wait, &["visibilitychange", "pageshow", "online"]).await;
                if !document().hidden() {
                    wait = week.read().await;
                }
            }
        });
        week
    }

    /// Gives the wait until the next reading. A failure leaves the last table, since the page
    /// already tells of a lost connection.
    async fn read(self) -> u32 {
        let is_result_on_its_way = !outbox::waiting().is_empty();
        let path = self.club.path(&format!("/dailies?date={}", clock::today()));
        let read = Caller::current().get::<Dailies>(&path).await;
        self.is_date_wrong.set(read.as_ref().is_err_and(|problem| problem.is(Code::NotToday)));
        let Ok(table) = read else { return SHORTEST_WAIT };
        let usual = SHORTEST_WAIT.max(table.rows.len() as u32 * WAIT_A_MEMBER);
        if self.table.with(|last| last.as_ref() != Some(&table)) {
            self.table.set(Some(table));
        }
        if is_result_on_its_way { WAIT_FOR_A_RESULT } else { usual }
    }

    fn with<T: Default>(self, read: impl FnOnce(&Dailies) -> T) -> T {
        self.table.with(|table| table.as_ref().map(read).unwrap_or_default())
    }

    /// How many members have played this week.
    fn players(self) -> usize {
        self.with(|table| table.rows.iter().filter(|row| row.points > 0).count())
    }

    /// Whether the club lives on its dailies, which then come first on its page.
    pub fn is_lively(self) -> bool {
        self.players() > 1 && self.club.rounds().iter().all(|round| !round.open)
    }

    pub fn card(self) -> View {
        let date = move || {
            self.with(|table| oraksil_rules::Date::parse(&table.date).map(format::day))
                .unwrap_or_default()
        };
        let title = (site::TODAY, " ", html::small().children(ui::live(date)));
        let note = |text: Text| View::from(html::p().class("fine").children(text));
        let is_filled = ui::select(move || self.players() > 0);
        let has_hidden = move || self.with(table::has_hidden_results);
        let body = ui::dynamic(move || match is_filled.get() {
            true => untrack(|| {
                (table::view(self), ui::when(has_hidden, move || note(HIDDEN)), note(RULE)).into()
            }),
            false => {
                let why =
                    move || note(if self.is_date_wrong.get() { WRONG_DATE } else { NONE_YET });
                untrack(|| (cells::strip(), ui::dynamic(why)).into())
            }
        });
        ui::panel("card dailies", title, body)
            .attr("data-dailies", "")
            .flag("data-first", move || self.is_lively())
            .into()
    }
}
