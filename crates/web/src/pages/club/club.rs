//! One club on the page, kept up to date. All that reads it is tracked.

use oraksil_protocol::{
    self as protocol, ClubNames, ClubSettings, Code, Member, MyClub, Newcomer, Newcomers,
    Revisions, RoundView, Server,
};
use oraksil_web::browser;
use oraksil_web::online::api::{Backoff, Caller, Result};
use oraksil_web::online::{RoundId, ServerClock, form, roster};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::links;
use serde::de::DeserializeOwned;

use crate::feed::{self, News};
use crate::round::Round;

const INTERRUPTED: Text =
    Text::new("연결이 끊겼어요. 다시 연결하고 있어요…", "The connection is lost. Trying again…");

#[derive(Clone, Copy)]
pub struct Club {
    pub id: i64,
    /// The reader's id among the members.
    pub me: i64,
    pub is_owner: bool,
    /// The invitation, which only the owner has.
    pub code: Signal<Option<String>>,
    pub server: &'static Server,
    pub clock: ServerClock,
    state: Signal<protocol::Club>,
    is_live: Signal<bool>,
    /// Only the owner has them.
    newcomers: Option<ReadSignal<Option<Newcomers>>>,
}

impl Club {
    pub async fn open(id: &str, server: Server) -> Result<Self> {
        let clock = ServerClock::of(&server);
        let id: i64 =
            id.parse().ok().filter(|_| roster::current().is_some()).ok_or(Code::NotFound)?;
        let seat: MyClub = Caller::current().get(&format!("clubs/{id}")).await?;
        let mut club = Self {
            id,
            me: seat.me,
            is_owner: seat.owner,
            code: create_signal(seat.code),
            // It lasts as long as the page.
            server: Box::leak(Box::new(server)),
            state: create_signal(seat.club),
            is_live: create_signal(true),
            newcomers: None,
            clock,
        };
        club.newcomers = club.is_owner.then(|| club.follow("/newcomers", |now| now.door));
        browser::spawn(async move {
            let problem = feed::follow(&club.path("/changes"), &|news| club.hear(news)).await;
            ui::dialog::close_all();
            form::notice(problem, way_on());
        });
        // Events do not carry the invitation, which another window may have renewed.
        roster::on_change_elsewhere(move || {
            browser::spawn(async move {
                if let Ok(MyClub { code, .. }) = Caller::current().get(&club.path("")).await {
                    club.code.set(code);
                }
            });
        });
        Ok(club)
    }

    fn hear(self, news: News) {
        self.is_live.set(!matches!(news, News::Interrupted));
        match news {
            News::Whole(club) => self.state.set(club),
            News::Changed(change) => self.state.update(|club| change.apply(club)),
            News::Interrupted => {}
        }
    }

    /// A part of the club that its events do not carry. It is read again whenever they tell of a
    /// new revision, and is `None` until it first arrives.
    pub fn follow<T: DeserializeOwned + 'static>(
        self,
        rest: &str,
        revision: fn(&Revisions) -> i64,
    ) -> ReadSignal<Option<T>> {
        let told = ui::select(move || self.state.with(|state| revision(&state.revisions)));
        let (part, shown, path) = (create_signal(None), create_signal(-1), self.path(rest));
        ui::effect(move || {
            let (wanted, path) = (told.get(), path.clone());
            // Answers may overtake each other.
            let is_news = move || shown.is_alive() && shown.get() < wanted;
            browser::spawn(async move {
                let mut backoff = Backoff::default();
                while is_news() && told.get() == wanted {
                    match Caller::current().get(&path).await {
                        Ok(read) if is_news() => {
                            shown.set(wanted);
                            part.set(Some(read));
                        }
                        Err(problem) if problem.may_pass() => backoff.wait(&problem).await,
                        _ => return,
                    }
                }
            });
        });
        *part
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

    pub fn newcomers(self) -> Vec<Newcomer> {
        let read = self.newcomers.and_then(ReadSignal::get_clone);
        read.map(|read| read.newcomers).unwrap_or_default()
    }

    pub fn settings(self) -> ClubSettings {
        self.state.with(|state| state.settings)
    }

    pub fn deals_names(self) -> bool {
        self.settings().names != ClubNames::Own
    }

    pub fn rounds(self) -> Vec<Round> {
        self.state.with(|state| state.rounds.iter().cloned().map(Round::from).collect())
    }

    pub fn round_id(self, round: i64) -> RoundId {
        RoundId { club: self.id as u64, round: round as u64 }
    }

    /// Any of its rounds, with the replays that the reader may see.
    pub async fn fetch_round(self, round: i64) -> Result<Round> {
        Caller::current().get::<RoundView>(&self.round_id(round).path()).await.map(Round::from)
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

/// From a page that cannot be shown.
pub fn way_on() -> View {
    ui::link("button", || "club/".into(), site::CLUB).into()
}
