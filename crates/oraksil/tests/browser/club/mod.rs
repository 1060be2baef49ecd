//! Players, ranked games, boards and clubs, as people meet them.

mod classroom;
mod crowds;
mod dailies;
mod doors;
mod lesson;
mod players;
mod ranking;
mod rounds;
mod shelf;
#[path = "../../api/store.rs"]
#[expect(dead_code, reason = "the tests of the API use more of it")]
mod store;
mod ways_back;

use serde_json::Value;

use crate::baseball::{guess, misses, secret};
use crate::driver::Browser;
use crate::support::api::{Caller, Club};

const NAMES: &str = "$$('[data-standing] bdi').map((name) => name.textContent)";

impl Browser {
    /// The API, as the player who is playing here.
    fn caller(&self) -> Caller {
        let token = self
            .until("Object.entries(localStorage).find(([key]) => key.endsWith(' playing'))?.[1]");
        self.arcade.as_ref().unwrap().visitor().with_token(token.as_str().unwrap())
    }

    fn sign_up(&self, name: &str) {
        self.open("boards/");
        self.act("nickname");
        self.fill("dialog [name=nickname]", name);
        self.act("sign-up");
        self.await_player(name);
    }

    #[track_caller]
    fn await_player(&self, name: &str) {
        self.until(&format!("$('[data-action=player]')?.textContent.endsWith({name:?})"));
    }

    /// From an invitation's page to the club's.
    fn join(&self, name: &str) {
        self.fill(".letter [name=nickname]", name);
        self.act("join");
        self.find("[data-member][data-own]");
    }

    /// Joins a club whose owner is played through the API.
    pub fn join_new_club(&self, name: &str) -> Club {
        let club = self.arcade.as_ref().unwrap().player("선생님").found_club();
        self.open(&format!("club/#join={}", club.code));
        self.join(name);
        club
    }

    pub fn make_club(&self, name: &str) {
        self.open("club/");
        self.fill("[name=club]", name);
        self.fill("[name=nickname]", "선생님");
        self.act("make-club");
        self.find("[data-link]");
    }

    /// From the dialog of a new round: one that is played with a ticket.
    fn open_unsealed(&self) {
        self.click("[data-seal] button");
        self.act("open-round");
    }

    /// Opens the newest round's game, and gives its seed.
    pub fn enter_round(&self) -> String {
        self.click("[data-round] [data-action=play]");
        self.find("main[data-phase]");
        self.eval("new URLSearchParams(location.search).get('seed')").as_str().unwrap().to_owned()
    }

    /// Wins the classic baseball on the page at that try, if none was made yet.
    pub fn win(&self, seed: &str, tries: usize) {
        let secret = secret(seed, 4);
        misses(secret).take(tries - 1).chain([secret]).for_each(|number| guess(self, number));
        self.await_phase("won");
    }

    /// The ranking program's line, once it has come to that.
    #[track_caller]
    fn ranking(&self, mark: &str) -> String {
        self.text(&format!("[data-ranking={mark}]"))
    }

    #[track_caller]
    fn await_standings(&self, names: Value) {
        self.until(&format!("JSON.stringify({NAMES}) === JSON.stringify({names})"));
    }
}
