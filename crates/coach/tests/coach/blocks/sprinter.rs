//! A player who places every piece as the coach would, and has whatever habits a test gives them.
//! The browser's tests include this file by `#[path]`.

use oraksil_coach::blocks::{WIDE, best};
use oraksil_rules::blocks::{Action, Blocks, Key, Side, Stroke, Turn, shortest_keys};
use oraksil_rules::{Game, Millis, Phase, Rng, Run};

use super::player;

/// From one press to the next.
pub const BEAT: Millis = 150;
/// The seed of [`frozen_sprint`].
pub const FROZEN: &str = "frozen5";

/// How one piece is played. The default is without a fault.
#[derive(Clone, Copy, Default)]
pub struct Way {
    /// Before its first press, on top of the beat.
    pub wait: Millis,
    /// It is tapped to the wall.
    pub taps: bool,
    /// It first goes left and right again.
    pub wavers: bool,
    /// It is first turned all the way round, in three presses.
    pub spins: bool,
    /// If it is to be held, it is first moved twice.
    pub holds_late: bool,
    pub is_soft: bool,
    /// It is left to fall and to lock by itself.
    pub is_left: bool,
    /// It is dropped where it enters.
    pub is_blind: bool,
    /// Its presses take a third of a beat, so that tapping is quicker than a held key.
    pub is_quick: bool,
}

/// Until the game ends or has so many pieces. `way` is given each piece's index.
pub fn play(run: &mut Run<Blocks>, pieces: u32, width: usize, mut way: impl FnMut(u32) -> Way) {
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
    while run.game().phase() == Phase::Play && run.game().stats().pieces < pieces {
        let way = way(run.game().stats().pieces);
        let beat = if way.is_quick { BEAT / 3 } else { BEAT };
        Fingers { due: run.now() + way.wait + beat, beat, run }.place(way, width);
    }
}

/// A 20-row sprint with an 8 s freeze on piece 23, and 71 faults.
pub fn frozen_sprint(run: &mut Run<Blocks>) {
    play(run, u32::MAX, WIDE, |at| Way {
        wait: if at == 22 { 8000 - BEAT } else { 0 },
        wavers: at < 34,
        spins: at == 40,
        ..Way::default()
    });
}

/// Each seed with its query.
pub fn careless_games() -> impl Iterator<Item = (String, &'static str)> {
    let sprint = "mode=sprint&rows=20";
    let queries = [sprint, "mode=dig", sprint, "mode=ultra", sprint, "mode=marathon"];
    (0..24).map(|seed| seed.to_string()).zip(queries.into_iter().cycle())
}

/// By someone with a mix of habits that the seed decides. A long game is thrown away midway.
pub fn careless_game(run: &mut Run<Blocks>, seed: &str) {
    let mut rng = Rng::new(seed, "habits");
    let odds = [12, 2, 1, 3, 3, 1, 4, 20, 7];
    let odds = odds.map(|odds| [odds, 3 * odds, 1000, 1000][rng.below(4) as usize]);
    let is_short = run.game().rows_left().is_some_and(|rows| rows <= 20);
    let hurried = if rng.below(3) == 0 { 44..50 } else { 0..0 };
    play(run, if is_short { 90 } else { 25 }, 2, |at| {
        let [stops, dawdles, taps, wavers, spins, holds_late, is_soft, is_left, is_blind] =
            odds.map(|odds| rng.below(odds) == 0);
        let wait = u32::from(stops) * rng.below(6000) + u32::from(dawdles) * rng.below(700);
        let is_blind = is_blind || hurried.contains(&at);
        Way { wait, taps, wavers, spins, holds_late, is_soft, is_left, is_blind, is_quick: false }
    });
    while run.game().phase() == Phase::Play {
        let _ = run.input(run.now() + BEAT, Action::HardDrop);
    }
}

struct Fingers<'a> {
    run: &'a mut Run<Blocks>,
    /// When the next press can come.
    due: Millis,
    beat: Millis,
}

impl Fingers<'_> {
    fn place(mut self, way: Way, width: usize) {
        let (left, right) = (Stroke::Tap(Side::Left), Stroke::Tap(Side::Right));
        let (game, pieces) = (self.run.game(), self.run.game().stats().pieces);
        let Some(choice) = best(game, width).filter(|_| !way.is_blind) else {
            return self.press(Action::HardDrop);
        };
        let keys = shortest_keys(choice.piece, false, game.well());
        let keys = keys.unwrap_or_else(|| player::taps(choice.piece.kind, game.well()));
        if choice.held {
            [left, left].into_iter().filter(|_| way.holds_late).for_each(|own| self.strike(own));
            self.press(Action::Hold);
        }
        let round = [Turn::Clockwise, Turn::Clockwise, Turn::Half].map(Stroke::Turn);
        let detour = round.into_iter().filter(|_| way.spins);
        for stroke in detour.chain([left, right].into_iter().filter(|_| way.wavers)).chain(keys) {
            match stroke {
                Stroke::Slide(side) if way.taps => {
                    while self.can_shift(side) {
                        self.strike(Stroke::Tap(side));
                    }
                }
                _ => self.strike(stroke),
            }
        }
        if way.is_soft {
            self.press(Action::Press(Key::SoftDrop));
            self.wait_while(|game| game.locks_at().is_none());
            let _ = self.run.input(self.run.now(), Action::Release(Key::SoftDrop));
            self.due = self.run.now();
        }
        match way.is_left {
            true => self.wait_while(|game| game.stats().pieces == pieces),
            false => self.press(Action::HardDrop),
        }
    }

    fn strike(&mut self, stroke: Stroke) {
        let side = match stroke {
            Stroke::Turn(turn) => return self.press(Action::Turn(turn)),
            Stroke::Tap(side) | Stroke::Slide(side) => side,
        };
        self.press(Action::Press(Key::Shift(side)));
        self.wait_while(|game| stroke == Stroke::Slide(side) && can_shift(game, side));
        let _ = self.run.input(self.run.now(), Action::Release(Key::Shift(side)));
    }

    fn can_shift(&self, side: Side) -> bool {
        can_shift(self.run.game(), side)
    }

    fn wait_while(&mut self, holds: impl Fn(&Blocks) -> bool) {
        while let Some(due) = self.run.deadline().filter(|_| holds(self.run.game())) {
            self.run.advance(due);
        }
    }

    fn press(&mut self, action: Action) {
        let taken = self.run.input(self.due, action);
        assert!(taken.is_ok() || self.run.game().phase().is_over(), "{action:?}: {taken:?}");
        self.due = self.run.now() + self.beat;
    }
}

fn can_shift(game: &Blocks, side: Side) -> bool {
    game.piece().is_some_and(|piece| piece.shifted(side, game.well()).is_some())
}
