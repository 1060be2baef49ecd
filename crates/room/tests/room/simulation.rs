//! Ten thousand seeded rooms on a bad network: requests come late, twice or never, people come and
//! go, and the server restarts. Every match ends, tells no secret, and is what its record says.

use std::collections::{BTreeMap, BTreeSet};

use oraksil_protocol::rooms::{Ending, Frame, MatchKind, Phase, Refusal, Request, Told};
use oraksil_room::{Event, Limits, Output, PlayerId, Record, Room, Time, standings};
use oraksil_rules::{GameId, Rng};
use serde_json::{Value, json};

use crate::rig::{dictionary, house, peek, secrets};

const ROOMS: usize = 10_000;
const MATCHES: [(GameId, MatchKind); 8] = [
    (GameId::Baseball, MatchKind::Race),
    (GameId::Baseball, MatchKind::Duel),
    (GameId::Word, MatchKind::Race),
    (GameId::Word, MatchKind::Duel),
    (GameId::Pairs, MatchKind::Race),
    (GameId::Pairs, MatchKind::Turns),
    (GameId::Sequence, MatchKind::Race),
    (GameId::Blocks, MatchKind::Race),
];
const PEOPLE: u32 = 4;
/// The last of each is refused.
const NUMBERS: [&str; 5] = ["012", "345", "678", "901", "77"];
const WORDS: [&str; 5] = ["crane", "mould", "pinky", "waltz", "qqqqq"];
const LIMITS: Limits = Limits { seats: 3, watchers: 2, match_millis: 40_000, match_inputs: 3000 };

#[derive(Default)]
struct Person {
    is_there: bool,
    /// The move that is sent until it is answered.
    pending: Option<Request>,
    /// By match, seat and number: the first answer.
    answers: BTreeMap<(u32, u32, u32), Told>,
    phase: Option<Phase>,
    seat: u32,
    number: u32,
    n: u32,
    /// Of a game that runs in the page: its inputs so far, and when its clock read 0.
    inputs: usize,
    began: Time,
    /// The texts that they have sent, and those that they have been told before the end.
    said: BTreeSet<String>,
    told: BTreeSet<String>,
}

struct World {
    seed: String,
    game: GameId,
    kind: MatchKind,
    rng: Rng,
    room: Room,
    now: Time,
    /// Only a world that restarts keeps this, since saving is most of the test's work.
    stored: Option<String>,
    people: BTreeMap<PlayerId, Person>,
    /// With the time at which each arrives.
    under_way: Vec<(Time, Event)>,
    ending: Option<Ending>,
    lately_found: Option<(u32, Vec<String>)>,
}

impl World {
    fn new(number: usize) -> Self {
        let (seed, (game, kind)) = (number.to_string(), MATCHES[number % MATCHES.len()]);
        let mut plan = json!({ "game": game.name(), "mode": "classic", "match": kind, "limit": 12, "turn": 30 });
        if game == GameId::Baseball {
            plan["digits"] = 3.into();
        }
        let room = Room::new(house(&seed, LIMITS), 1, "P1", &serde_json::from_value(plan).unwrap())
            .unwrap();
        Self {
            rng: Rng::new(&seed, "world"),
            stored: number.is_multiple_of(5).then(|| room.save()),
            seed,
            game,
            kind,
            room,
            now: 0,
            people: BTreeMap::new(),
            under_way: Vec::new(),
            ending: None,
            lately_found: None,
        }
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.rng.below(100) < percent
    }

    fn run(&mut self) -> Ending {
        (1..=3).for_each(|player| self.come(player));
        if self.chance(10) {
            self.send(1, Request::AddComputer { level: 1 });
        }
        while self.ending.is_none() {
            assert!(self.now < 1_000_000, "room {} has not ended", self.seed);
            let player = PlayerId::from(1 + self.rng.below(PEOPLE));
            match (self.people.get(&player).is_some_and(|own| own.is_there), self.rng.below(400)) {
                (_, 0 | 399) => self.restart(),
                (true, 1..=2) => self.send(player, Request::Leave),
                (true, 3..=14) => self.go(player),
                (true, _) => self.act(player),
                (false, ..200) => self.come(player),
                (false, _) => {}
            }
            let until = self.now + Time::from(self.rng.below(1000));
            self.pass(until);
        }
        self.ending.take().unwrap()
    }

    fn come(&mut self, player: PlayerId) {
        self.people.entry(player).or_default().is_there = true;
        self.step(Event::Came { player, name: format!("P{player}") });
    }

    fn go(&mut self, player: PlayerId) {
        self.people.entry(player).or_default().is_there = false;
        self.step(Event::Went { player });
    }

    fn restart(&mut self) {
        let Some(stored) = &self.stored else { return };
        let house = house(&format!("{} {}", self.seed, self.now), LIMITS);
        self.room = Room::restore(stored, house).unwrap();
        (self.now, self.under_way) = (self.room.now(), Vec::new());
        self.people.values_mut().for_each(|person| person.is_there = false);
    }

    fn act(&mut self, player: PlayerId) {
        let request = match self.people[&player].phase {
            Some(Phase::Waiting) => Request::Start,
            Some(Phase::Setting) => {
                Request::Secret { secret: self.chance(70).then(|| self.text(player)) }
            }
            Some(Phase::Play) => {
                let made =
                    self.people[&player].pending.clone().unwrap_or_else(|| self.make_move(player));
                self.people.get_mut(&player).unwrap().pending.insert(made).clone()
            }
            _ => return,
        };
        self.send(player, request);
    }

    /// Now and then it is a secret, so that games are also won.
    fn text(&mut self, player: PlayerId) -> String {
        let among = if self.game == GameId::Word { WORDS } else { NUMBERS };
        let mut text = among[self.rng.below(5) as usize].to_owned();
        let Person { phase, number, .. } = self.people[&player];
        if phase == Some(Phase::Play) && self.chance(25) {
            let known = self.lately_found.take().filter(|known| known.0 == number);
            let known = known.or_else(|| Some((number, secrets(&peek(&self.room.save())?))));
            if let Some((_, secrets)) = &known {
                text = secrets[self.rng.below(secrets.len() as u32) as usize].clone();
            }
            self.lately_found = known;
        }
        self.people.get_mut(&player).unwrap().said.insert(text.clone());
        text
    }

    fn make_move(&mut self, player: PlayerId) -> Request {
        let Person { n, number, inputs, began, .. } = self.people[&player];
        let at = (self.now - began).max(0);
        let made = match self.game {
            GameId::Baseball | GameId::Word => self.text(player).into(),
            GameId::Pairs => self.rng.below(13).into(),
            _ => json!({ "after": inputs, "inputs": [[at, self.rng.below(12)]], "to": at }),
        };
        Request::Move { n: n + 1, made, number: Some(number) }
    }

    fn send(&mut self, player: PlayerId, request: Request) {
        let copies = [0, 2].get(self.rng.below(10) as usize).copied().unwrap_or(1);
        for _ in 0..copies {
            let longest = if self.chance(5) { 8000 } else { 300 };
            let arrival = self.now + Time::from(self.rng.below(longest));
            self.under_way.push((arrival, Event::Said { player, request: request.clone() }));
        }
    }

    fn pass(&mut self, until: Time) {
        while self.ending.is_none() {
            let next = (0..self.under_way.len()).map(|at| (self.under_way[at].0, Some(at)));
            let next = next.chain(self.room.deadline().map(|due| (due, None))).min();
            let Some((time, at)) = next.filter(|next| next.0 <= until) else { break };
            self.now = self.now.max(time);
            let event = at.map_or(Event::Woke, |at| self.under_way.swap_remove(at).1);
            self.step(event);
        }
        self.now = until;
    }

    fn step(&mut self, event: Event) {
        self.room.step(self.now, event);
        if self.room.take_unsaved() && self.stored.is_some() {
            self.stored = Some(self.room.save());
        }
        for output in self.room.take_outputs() {
            match output {
                Output::To(player, frame) => self.tell(&[player], &frame),
                Output::ToAll(frame) => {
                    self.tell(&Vec::from_iter(self.people.keys().copied()), &frame)
                }
                Output::Farewell(player, _) => {
                    self.people.get_mut(&player).unwrap().is_there = false
                }
                Output::Think(thought) => {
                    self.under_way.push((self.now + 50, Event::Decided(thought.think())))
                }
            }
        }
    }

    fn tell(&mut self, players: &[PlayerId], frame: &Frame) {
        match frame {
            Frame::Over(ending) => return self.ending = Some(ending.clone()),
            Frame::Room(view) if view.phase == Phase::Over => return,
            _ => {}
        }
        let mut texts = Vec::new();
        if self.is_kept() {
            gather(json!(frame), &mut texts);
        }
        for player in players {
            let is_lost = matches!(frame, Frame::Answer(_)) && self.chance(10);
            let person = self.people.get_mut(player).unwrap();
            person.told.extend(texts.iter().cloned());
            if !is_lost {
                person.hear(frame, self.now);
            }
        }
    }

    fn is_kept(&self) -> bool {
        !matches!(self.game, GameId::Sequence | GameId::Blocks)
    }

    /// Gives the seats that won, or `None` for a match that a restart made void.
    fn check(&self, ending: &Ending) -> Option<usize> {
        let seed = &self.seed;
        assert!(ending.replay.is_some() || !self.is_kept(), "room {seed} is void");
        let record = Record::from_link(ending.replay.as_ref()?).unwrap().unwrap();
        assert_eq!(standings(&record, dictionary).unwrap(), ending.standings, "room {seed}");

        let guessed =
            |secret| ending.standings.iter().any(|own| own.sketch.guesses.contains(secret));
        for person in self.people.values() {
            let own = ending.standings.iter().find(|own| own.who.seat == person.seat);
            let is_seed = |text: &String| text.contains("match-") || text.contains("r=");
            assert!(!person.told.iter().any(is_seed), "room {seed} told a seed");
            for (finder, secret) in
                ending.standings.iter().filter_map(|own| Some((own, own.answer.as_ref()?)))
            {
                // In a duel each knows what they set, and guesses at the other's secret lie open.
                let has_played =
                    person.answers.keys().any(|key| key.1 != person.seat) || own.is_some();
                let is_open = self.kind == MatchKind::Duel
                    && (has_played && finder.who.seat != person.seat || guessed(secret));
                let may_know = is_open || person.said.contains(secret);
                assert!(may_know || !person.told.contains(secret), "room {seed} told {secret}");
            }
            // Each guess that was answered is in the record, once.
            if let Some(own) = own.filter(|own| own.answer.is_some()) {
                let answered = person
                    .answers
                    .iter()
                    .filter(|(key, told)| key.0 == person.number && told.clue.is_some());
                let (answered, unheard) =
                    (answered.count(), usize::from(person.n > 0 || person.pending.is_some()));
                let tries = own.sketch.guesses.len();
                assert!(answered <= tries && tries <= person.n as usize + unheard, "room {seed}");
            }
        }
        Some(ending.standings.iter().filter(|own| own.score.is_some()).count())
    }
}

impl Person {
    fn hear(&mut self, frame: &Frame, now: Time) {
        match frame {
            Frame::Room(view) => {
                let playing = view.playing.as_ref();
                let number = playing.map_or(0, |own| own.number);
                if (self.number, self.seat) != (number, view.you) {
                    (self.n, self.pending, self.inputs) = (0, None, 0);
                }
                (self.phase, self.seat, self.number) = (Some(view.phase), view.you, number);
                self.began = now - playing.map_or(0, |own| own.course.elapsed.into());
            }
            Frame::View(own) => {
                let replay =
                    own.replay.as_ref().map(|link| oraksil_rules::Replay::from_link(link).unwrap());
                self.inputs = replay.map_or(0, |replay| replay.events().len());
            }
            Frame::Answer(answer) => {
                if matches!(answer.told.refusal, Some(Refusal::OutOfOrder | Refusal::Watching)) {
                    return self.pending = None;
                }
                let first = self.answers.entry((self.number, self.seat, answer.n));
                assert_eq!(first.or_insert_with(|| answer.told.clone()), &answer.told);
                if answer.n == self.n + 1 {
                    (self.n, self.pending) = (answer.n, None);
                    self.inputs += usize::from(answer.told.refusal.is_none());
                }
            }
            _ => {}
        }
    }
}

/// Every text in a frame.
fn gather(value: Value, texts: &mut Vec<String>) {
    match value {
        Value::String(text) => texts.push(text),
        Value::Array(items) => items.into_iter().for_each(|item| gather(item, texts)),
        Value::Object(fields) => fields.into_iter().for_each(|field| gather(field.1, texts)),
        _ => {}
    }
}

#[test]
fn every_match_ends_tells_no_secret_and_is_what_its_record_says() {
    let play = |number| {
        let mut world = World::new(number);
        let ending = world.run();
        world.check(&ending)
    };
    let halves = std::thread::scope(|scope| {
        let halves = [0..ROOMS / 2, ROOMS / 2..ROOMS];
        halves
            .map(|half| scope.spawn(|| Vec::from_iter(half.map(play))))
            .map(|own| own.join().unwrap())
    });
    let scored = halves.concat();
    assert!(scored.contains(&None), "no match was cut by a restart");
    assert!(scored.iter().filter(|own| own.is_some_and(|seats| seats > 0)).count() > ROOMS / 3);
}
