//! The task that owns one room. It takes what has come, stores the room if it must, and only then
//! lets anyone hear of it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use oraksil_protocol::rooms::{Closing, Frame};
use oraksil_room::{Event, Finished, House, Output, PlayerId, Room, Thought, Time, Wait};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, sleep, sleep_until};

use super::guests;
use super::limits::{Gauges, RoomLimits};
use super::link::{Down, Letter};
use super::store::{Lease, Store};
use crate::challenge::Dictionaries;
use crate::db::Db;
use crate::problem::{Problem, Result};
use crate::{clock, lessons, results, secret};

/// A room with nobody in it and no clock running is put away after this long.
const LINGER: Duration = Duration::from_secs(30);
const BETWEEN_TRIES: Duration = Duration::from_millis(250);
/// A save that takes longer is time away, which does not count against anyone's clock.
const USUAL_SAVE: Duration = Duration::from_secs(1);
const MOST_LETTERS_AT_ONCE: usize = 16;

/// What a node's rooms share.
pub struct Common {
    pub db: Arc<Db>,
    pub store: Store,
    pub limits: RoomLimits,
    pub dictionaries: Dictionaries,
    pub gauges: Gauges,
    /// A permit for each computer that may think at once.
    pub thinkers: Arc<Semaphore>,
}

impl Common {
    pub fn house(&self) -> House {
        House {
            dictionaries: self.dictionaries,
            dice: Box::new(secret::bits),
            limits: self.limits.each,
        }
    }
}

struct Reader {
    link: u64,
    down: mpsc::Sender<Down>,
    /// Until then it is sent nothing, since what was said before it came would not make sense.
    has_whole_view: bool,
}

struct Task {
    common: Arc<Common>,
    room: Room,
    lease: Lease,
    /// When the room's clock read `time`.
    origin: (Instant, Time),
    expires: i64,
    waits: Vec<Wait>,
    links: HashMap<PlayerId, Reader>,
    is_doubted: bool,
    has_club_changed: bool,
    to_itself: mpsc::Sender<Letter>,
}

/// Ends at once if the room cannot be had. Its links then end too, and their sockets try again.
pub async fn run(
    common: Arc<Common>,
    code: &str,
    to_itself: mpsc::Sender<Letter>,
    mut letters: mpsc::Receiver<Letter>,
) {
    let Ok(Some((lease, state, expires))) = common.store.take(code).await else { return };
    let Some(room) = Room::restore(&state, common.house()) else {
        return tracing::error!("a stored room cannot be read");
    };
    drop(state);
    let (origin, waits) = ((Instant::now(), room.now()), room.waits());
    let links = HashMap::new();
    let mut task = Task {
        common,
        room,
        lease,
        origin,
        expires,
        waits,
        links,
        is_doubted: false,
        has_club_changed: true,
        to_itself,
    };
    task.common.gauges.rooms.inc();
    task.serve(&mut letters).await;
    task.common.gauges.rooms.dec();
}

impl Task {
    async fn serve(&mut self, letters: &mut mpsc::Receiver<Letter>) {
        let mut alarm = std::pin::pin!(sleep_until(Instant::now() + LINGER));
        loop {
            tokio::select! {
                Some(letter) = letters.recv() => {
                    self.read(letter);
                    for _ in 1..MOST_LETTERS_AT_ONCE {
                        let Ok(letter) = letters.try_recv() else { break };
                        self.read(letter);
                    }
                }
                () = &mut alarm => match self.room.deadline() {
                    Some(_) => self.step(Event::Woke),
                    None if self.links.is_empty() || self.expires <= clock::now() => return self.close().await,
                    None => {}
                },
            }
            if !self.deliver().await {
                return;
            }
            let due = self.next_alarm();
            if due != alarm.deadline() {
                alarm.as_mut().reset(due);
            }
        }
    }

    fn next_alarm(&self) -> Instant {
        let millis = |millis: i64| Duration::from_millis(millis.try_into().unwrap_or(0));
        match self.room.deadline() {
            Some(due) => self.origin.0 + millis(due - self.origin.1),
            None if self.links.is_empty() => Instant::now() + LINGER,
            None => Instant::now() + millis(self.expires - clock::now()),
        }
    }

    fn step(&mut self, event: Event) {
        self.room.step(self.origin.1 + self.origin.0.elapsed().as_millis() as Time, event);
    }

    fn is_current(&self, player: PlayerId, link: u64) -> bool {
        self.links.get(&player).is_some_and(|own| own.link == link)
    }

    fn read(&mut self, letter: Letter) {
        match letter {
            Letter::Came { link, guest, down } => {
                let replaced = Closing::Replaced.because("this player has come by another socket");
                self.part(guest.player, Down::encode(&replaced));
                self.links.insert(guest.player, Reader { link, down, has_whole_view: false });
                self.step(Event::Came { player: guest.player, name: guest.name });
            }
            Letter::Said { link, player, request } if self.is_current(player, link) => {
                self.step(Event::Said { player, request });
            }
            Letter::Went { link, player } if self.is_current(player, link) => {
                self.drop_link(player)
            }
            Letter::Said { .. } | Letter::Went { .. } => {}
            Letter::Decided(decision) => self.step(Event::Decided(decision)),
            Letter::Doubt => self.is_doubted = true,
            // A save finds out whether the room is still there.
            Letter::ClubChanged => (self.has_club_changed, self.is_doubted) = (true, true),
        }
    }

    fn drop_link(&mut self, player: PlayerId) {
        self.links.remove(&player);
        self.step(Event::Went { player });
    }

    fn part(&mut self, player: PlayerId, text: Bytes) {
        if let Some(Reader { down, .. }) = self.links.remove(&player) {
            let _ = down.try_send(Down { text, is_last: true });
        }
    }

    /// False once the room is another node's.
    async fn deliver(&mut self) -> bool {
        if let Some(club) = self.room.club().filter(|_| self.has_club_changed)
            && let Ok(roll) = guests::roll(&self.common.db, club).await
        {
            self.has_club_changed = false;
            self.step(Event::Called(roll));
        }
        loop {
            if (self.room.take_unsaved() | std::mem::take(&mut self.is_doubted))
                && !self.save().await
            {
                return false;
            }
            let mut behind = Vec::new();
            for output in self.room.take_outputs() {
                self.send(output, &mut behind);
            }
            if behind.is_empty() {
                return true;
            }
            behind.into_iter().for_each(|player| self.drop_link(player));
        }
    }

    fn send(&mut self, output: Output, behind: &mut Vec<PlayerId>) {
        let mut offer = |player: PlayerId, reader: &Reader, text: Bytes| {
            if reader.has_whole_view
                && let Err(refusal) = reader.down.try_send(Down { text, is_last: false })
                && !behind.contains(&player)
            {
                let is_full = matches!(refusal, mpsc::error::TrySendError::Full(_));
                self.common.gauges.drops.inc_by(is_full.into());
                behind.push(player);
            }
        };
        match output {
            Output::To(player, frame) => {
                if let Some(reader) = self.links.get_mut(&player) {
                    reader.has_whole_view |= matches!(frame, Frame::Room(_));
                    offer(player, reader, Down::encode(&frame));
                }
            }
            Output::ToAll(frame) => {
                let text = Down::encode(&frame);
                self.links.iter().for_each(|(&player, reader)| offer(player, reader, text.clone()));
            }
            Output::Farewell(player, frame) => self.part(player, Down::encode(&frame)),
            Output::Think(thought) => self.think(thought),
        }
    }

    fn think(&self, thought: Thought) {
        let (thinkers, room) = (self.common.thinkers.clone(), self.to_itself.clone());
        tokio::spawn(async move {
            let _permit = thinkers.acquire().await;
            if let Ok(decision) = tokio::task::spawn_blocking(|| thought.think()).await {
                let _ = room.send(Letter::Decided(decision)).await;
            }
        });
    }

    /// Tries for as long as the database is away.
    async fn save(&mut self) -> bool {
        let (began, waits) = (Instant::now(), self.room.waits());
        self.expires = clock::now() + self.room.patience();
        let changed = (waits != self.waits).then_some(&waits);
        if let Some((club, finished)) = self.room.club().zip(self.room.take_finished()) {
            while hand_in(&self.common.db, club, &finished).await.is_err_and(may_pass) {
                sleep(BETWEEN_TRIES).await;
            }
        }
        let is_held = loop {
            match self
                .common
                .store
                .save(&self.lease, self.room.save(), self.expires, changed.cloned())
                .await
            {
                Ok(is_held) => break is_held,
                Err(_) => sleep(BETWEEN_TRIES).await,
            }
        };
        self.waits = waits;
        self.origin.0 += began.elapsed().saturating_sub(USUAL_SAVE);
        is_held
    }

    async fn close(&mut self) {
        let closed = Down::encode(&Closing::NoRoom.because("the room was idle, and has closed"));
        Vec::from_iter(self.links.keys().copied())
            .into_iter()
            .for_each(|player| self.part(player, closed.clone()));
        let _ = self.common.store.release(&self.lease).await;
    }
}

async fn hand_in(db: &Db, club: i64, finished: &Finished) -> Result<()> {
    match finished {
        Finished::Lesson(game) => lessons::file(db, club, game).await,
        Finished::Homework { round, member, work } => {
            results::hand_in(db, club, *round, *member, work).await
        }
    }
}

/// Any other is a refusal, such as of a round that has closed.
fn may_pass(problem: Problem) -> bool {
    problem.wait.is_some()
}
