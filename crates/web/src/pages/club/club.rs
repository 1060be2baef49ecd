//! One club on the page, kept up to date. All that reads it is tracked.

use oraksil_web::browser;
use oraksil_web::online::api::{Caller, Result, Server};
use oraksil_web::online::{Code, RoundId, ServerClock, form, roster};
use oraksil_web::prelude::*;
use oraksil_web::ui::links;

use crate::feed::{self, News};
use crate::model::{Member, Round, Seat, State};

const INTERRUPTED: Text =
    Text::new("연결이 끊겼어요. 다시 연결하고 있어요…", "The connection is lost. Trying again…");

#[derive(Clone, Copy)]
pub struct Club {
    pub id: u64,
    /// The reader's id among the members.
    pub me: u64,
    pub is_owner: bool,
    /// The invitation, which only the owner has.
    pub code: Signal<Option<String>>,
    pub server: &'static Server,
    pub clock: ServerClock,
    state: Signal<State>,
    is_live: Signal<bool>,
}

impl Club {
    pub async fn open(id: &str, server: Server) -> Result<Self> {
        let clock = ServerClock::of(&server);
        let id: u64 =
            id.parse().ok().filter(|_| roster::current().is_some()).ok_or(Code::NotFound)?;
        let seat: Seat = Caller::current().get(&format!("clubs/{id}")).await?;
        let club = Self {
            id: seat.id,
            me: seat.me,
            is_owner: seat.owner,
            code: create_signal(seat.code),
            // It lasts as long as the page.
            server: Box::leak(Box::new(server)),
            state: create_signal(seat.state),
            is_live: create_signal(true),
            clock,
        };
        browser::spawn(async move {
            let problem = feed::follow(&club.path("/events"), &|news| club.hear(news)).await;
            ui::dialog::close_all();
            form::notice(problem, crate::way_on());
        });
        // Events do not carry the invitation, which another window may have renewed.
        roster::on_change_elsewhere(move || {
            browser::spawn(async move {
                if let Ok(Seat { code, .. }) = Caller::current().get(&club.path("")).await {
                    club.code.set(code);
                }
            });
        });
        Ok(club)
    }

    fn hear(self, news: News) {
        self.is_live.set(matches!(news, News::Changed(_)));
        if let News::Changed(state) = news {
            self.state.set(state);
        }
    }

    /// Within the API.
    pub fn path(self, rest: &str) -> String {
        format!("clubs/{}{rest}", self.id)
    }

    /// Within the site.
    pub fn page(self, rest: &str) -> String {
        format!("club/?id={}{rest}", self.id)
    }

    pub fn name(self) -> String {
        self.state.with(|state| state.name.clone())
    }

    pub fn members(self) -> Vec<Member> {
        self.state.with(|state| state.members.clone())
    }

    pub fn rounds(self) -> Vec<Round> {
        self.state.with(|state| state.rounds.clone())
    }

    pub fn round_id(self, round: u64) -> RoundId {
        RoundId { club: self.id, round }
    }

    pub fn connection(self) -> View {
        let warning = || html::p().class("warning").children(INTERRUPTED).into();
        ui::div("connection", ui::when(move || !self.is_live.get(), warning))
            .attr("role", "alert")
            .into()
    }

    pub fn countdown(self, round: ReadSignal<Round>) -> View {
        self.clock.countdown(move || round.with(|round| round.open.then_some(round.closes)))
    }

    /// For when the club is gone, or has been left.
    pub fn leave_page() {
        links::replace("club/");
    }
}
