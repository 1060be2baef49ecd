//! The coach's ratings of past games. They are asked for one at a time, away from the page, and
//! kept on this device, so that a game is rated once.

use std::cell::{Cell, RefCell};

use oraksil_coach::skill::Skill;
use oraksil_rules::{GameId, link};
use oraksil_web::browser::{self, store};
use oraksil_web::coach;
use oraksil_web::prelude::*;
use oraksil_web::records::backup::Claim;
use oraksil_web::records::{Record, archive};

/// The number changes with the meaning of a figure, so that old ratings are made again.
const NAME: &str = "skills:1";
const PREFIX: char = 'k';
const MOST_KEPT: usize = 1000;

/// A game's time and checksum, and its rating if it shows any skill.
type Kept = Vec<(String, Option<Skill>)>;

#[derive(Clone, Copy, PartialEq)]
pub enum Rating {
    Awaited,
    Made(Option<Skill>),
    /// The game came in a code that had no room for its replay.
    NoReplay,
    /// The coach or its dictionary did not load.
    Unreachable,
}

#[derive(Default)]
struct Desk {
    kept: RefCell<Kept>,
    /// What may come out otherwise at the next visit: a replay can arrive with a backup.
    unkept: RefCell<Vec<(String, Rating)>>,
    /// The last is rated first.
    wanted: RefCell<Vec<Record>>,
    is_busy: Cell<bool>,
}

#[derive(Clone, Copy)]
pub struct Ratings {
    desk: &'static Desk,
    changed: Signal<()>,
}

impl Ratings {
    /// It lasts as long as the page.
    pub fn new() -> Self {
        let kept = RefCell::new(load().unwrap_or_default());
        let desk = Box::leak(Box::new(Desk { kept, ..Desk::default() }));
        Self { desk, changed: create_signal(()) }
    }

    /// Tracked.
    pub fn of(self, record: &Record) -> Rating {
        self.changed.track();
        self.known(&record.short_id()).unwrap_or(Rating::Awaited)
    }

    fn known(self, id: &str) -> Option<Rating> {
        let (kept, unkept) = (self.desk.kept.borrow(), self.desk.unkept.borrow());
        let made = kept.iter().find(|own| own.0 == id).map(|own| Rating::Made(own.1));
        made.or_else(|| unkept.iter().find(|own| own.0 == id).map(|own| own.1))
    }

    /// In the place of those that were wanted before, and from the last.
    pub fn want(self, records: Vec<Record>) {
        self.desk.wanted.replace(records);
        self.desk.unkept.borrow_mut().clear();
        if !self.desk.is_busy.replace(true) {
            browser::spawn(self.work());
        }
    }

    async fn work(self) {
        let next = || self.desk.wanted.borrow_mut().pop();
        while let Some(record) = next() {
            let id = record.short_id();
            if self.known(&id).is_some() {
                continue;
            }
            match rate(&record).await {
                Ok(skill) => self.keep(id, skill),
                Err(Rating::Unreachable) => self.give_up(id, record.kind.game()),
                Err(rating) => self.desk.unkept.borrow_mut().push((id, rating)),
            }
            self.changed.set(());
        }
        self.desk.is_busy.set(false);
    }

    /// The others of that game would fail in the same way.
    fn give_up(self, id: String, game: GameId) {
        let wanted = self.desk.wanted.borrow();
        let others = wanted.iter().filter(|own| own.kind.game() == game).map(Record::short_id);
        self.desk
            .unkept
            .borrow_mut()
            .extend(others.chain([id]).map(|id| (id, Rating::Unreachable)));
    }

    fn keep(self, id: String, skill: Option<Skill>) {
        let mut kept = self.desk.kept.borrow_mut();
        kept.push((id, skill));
        let latest = &kept[kept.len().saturating_sub(MOST_KEPT)..];
        if let Ok(bytes) = postcard::to_allocvec(latest) {
            store::try_set(NAME, &link::to_fragment(PREFIX, &bytes));
        }
    }
}

fn load() -> Option<Kept> {
    postcard::from_bytes(&link::from_fragment(PREFIX, &store::get(NAME)?)?.ok()?).ok()
}

/// An error is a rating that is not to be kept.
async fn rate(record: &Record) -> Result<Option<Skill>, Rating> {
    let mut sources = archive::sources(&[record.id()]).await.map_err(|_| Rating::Unreachable)?;
    let source = sources.pop().flatten().unwrap_or_default();
    let Ok(Claim::Replay { replay, .. }) = Claim::parse(&source) else {
        return Err(Rating::NoReplay);
    };
    coach::skill(&replay).await.map_err(|silence| match silence.may_pass() {
        true => Rating::Unreachable,
        false => Rating::Made(None),
    })
}
