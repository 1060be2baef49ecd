//! The rooms that clubs open: for a lesson, and for each attempt at a sealed round.

use oraksil_protocol::{NewLesson, OpenLesson};
use oraksil_room::{Refused, Room};
use oraksil_rules::{Seed, Setup};

use super::doors::Rooms;
use super::store::Belongs;
use crate::clubs::{self, Round, Seat};
use crate::problem::{Because, Code, Problem, Result};
use crate::{clock, lessons, players};

fn bad_plan(refused: Refused) -> Problem {
    Code::BadVariant.because(refused.detail)
}

impl Rooms {
    /// It ends any lesson that the club is holding.
    pub async fn open_lesson(&self, player: i64, club: i64, new: &NewLesson) -> Result<OpenLesson> {
        self.join_the_nodes().await?;
        let mut write = Seat::manage(self.db(), club, player).await?;
        let (id, title) = lessons::add(&mut write, club, new).await?;
        let name = players::name_of(&mut write, player).await?;
        let room = Room::for_lesson(self.house(), (player, &name), (club, id), new);
        let code = self.add(&mut write, room.map_err(bad_plan)?, Belongs::Lesson(id)).await?;
        write.commit().await.map(|()| OpenLesson { id, title, code, played: 0 })
    }

    /// Gives the code of the member's own room. Until their game is over, it is the same room.
    pub async fn open_homework(&self, player: i64, club: i64, id: i64) -> Result<String> {
        self.join_the_nodes().await?;
        let (mut write, Seat { member, .. }) = Seat::change(self.db(), club, player).await?;
        let round = Round::of_club(&mut write, club, id).await?;
        if !round.is_sealed() {
            return Err(Code::BadRequest.because("the round is not sealed: ask for its ticket"));
        }
        // Only so that the standings show them as playing. Nobody is told the ticket.
        clubs::begin_attempt(&mut write, &round, player).await?;
        let closed = sqlx::query("DELETE FROM rooms WHERE member = $1 AND expires <= $2");
        closed.bind(member).bind(clock::now()).execute(&mut *write).await?;
        let open = sqlx::query_scalar("SELECT code FROM rooms WHERE member = $1 AND round = $2");
        let code = match open.bind(member).bind(id).fetch_optional(&mut *write).await? {
            Some(code) => code,
            None => {
                let name = players::name_of(&mut write, player).await?;
                let seed = Seed::new(&round.seed).map_err(Problem::internal)?;
                let setup = Setup::new(round.variant()?, seed).map_err(Problem::internal)?;
                let room = Room::for_homework(self.house(), (member, &name), (club, id), &setup);
                let belongs = Belongs::Attempt { round: id, member };
                self.add(&mut write, room.map_err(bad_plan)?, belongs).await?
            }
        };
        write.commit().await.map(|()| code)
    }
}
