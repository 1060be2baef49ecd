use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use oraksil_rules::blocks::{
    ARR, Action, Blocks, CLASSIC, COUNTDOWN, Cell, Clear, DAILY, DAS, DIG, DIG_ROWS, ENDLESS, Edit,
    FINESSE, Facing, Footprint, FumenError, Goal, HEIGHT, INSTANT, Key, Kind, LEVEL, LOCK_DELAY,
    Lock, MARATHON, PRACTICE, PREVIEW, Piece, Placement, Position, RIM, Refusal, SOFT_DROP, SPRINT,
    SPRINT_ROWS, Side, Spin, Stats, Streak, Stroke, Turn, ULTRA, UNDO_STEPS, WIDTH, Well, kicks,
    shortest_keys,
};
use oraksil_rules::{Game, Input, Millis, Mode, Setting, SetupError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checks::is;

fn use_the_free_items() {
    const _: Setting = ARR;
    const _: Mode = CLASSIC;
    const _: Millis = COUNTDOWN;
    const _: Mode = DAILY;
    const _: Setting = DAS;
    const _: Mode = DIG;
    const _: Setting = DIG_ROWS;
    const _: Setting = ENDLESS;
    const _: Mode = FINESSE;
    const _: i8 = HEIGHT;
    const _: u32 = INSTANT;
    const _: Setting = LEVEL;
    const _: Millis = LOCK_DELAY;
    const _: Mode = MARATHON;
    const _: Mode = PRACTICE;
    const _: usize = PREVIEW;
    const _: i8 = RIM;
    const _: Setting = SOFT_DROP;
    const _: Mode = SPRINT;
    const _: Setting = SPRINT_ROWS;
    const _: Mode = ULTRA;
    const _: usize = UNDO_STEPS;
    const _: i8 = WIDTH;
    let _: fn(Kind, Facing, Turn) -> &'static [(i8, i8)] = kicks;
    let _: fn(Piece, bool, &Well) -> Option<Vec<Stroke>> = shortest_keys;
}

fn use_action() {
    implements!(Action: Copy + Debug + Eq + Input + Send + Sync);
    let _ = |it: Action| match it {
        Action::HardDrop | Action::Hold | Action::StepDown | Action::Finish => {}
        Action::Press(a) => is::<Key>(a),
        Action::Release(a) => is::<Key>(a),
        Action::Turn(a) => is::<Turn>(a),
        Action::Step(a) => is::<Side>(a),
        Action::Edit(a) => is::<Edit>(a),
    };
    fn call_choose(pieces: &[Kind]) -> impl Iterator<Item = Action> {
        Action::choose(pieces)
    }
}

fn use_blocks() {
    implements!(Blocks: Clone + Debug + Eq + Game<Input = Action, Refusal = Refusal>);
    let _: fn(&Blocks) -> bool = Blocks::can_undo;
    let _: fn(&Blocks) -> bool = Blocks::can_redo;
    let _: fn(&Blocks) -> &'static Mode = Blocks::mode;
    let _: fn(&Blocks) -> Goal = Blocks::goal;
    let _: fn(&Blocks) -> &Well = Blocks::well;
    let _: fn(&Blocks) -> Option<Piece> = Blocks::piece;
    let _: fn(&Blocks) -> Option<Piece> = Blocks::ghost;
    let _: fn(&Blocks) -> String = Blocks::well_text;
    let _: fn(&Blocks) -> &[Kind] = Blocks::preview;
    let _: fn(&Blocks) -> Option<Kind> = Blocks::hold;
    let _: fn(&Blocks) -> bool = Blocks::can_hold;
    let _: fn(&Blocks, Key) -> bool = Blocks::is_held;
    let _: fn(&Blocks) -> Option<Millis> = Blocks::locks_at;
    let _: fn(&Blocks) -> Option<u32> = Blocks::countdown;
    let _: fn(&Blocks) -> bool = Blocks::is_stuck;
    let _: fn(&Blocks) -> Stats = Blocks::stats;
    let _: fn(&Blocks) -> Streak = Blocks::streak;
    let _: fn(&Blocks) -> u32 = Blocks::level;
    let _: fn(&Blocks) -> bool = Blocks::is_sinking;
    let _: fn(&Blocks) -> Option<u32> = Blocks::rows_left;
    let _: fn(&Blocks, Millis) -> Millis = Blocks::clock;
    let _: fn(&Blocks) -> Option<&Lock> = Blocks::last_lock;
    let _: fn(&Blocks) -> Option<&Placement> = Blocks::given_back;
    let _: fn(&Blocks) -> Position = Blocks::position;
}

fn use_cell() {
    implements!(Cell: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Cell| match it {
        Cell::Garbage => {}
        Cell::Piece(a) => is::<Kind>(a),
    };
    let _: fn(Cell) -> char = Cell::letter;
}

fn use_clear() {
    implements!(Clear: Copy + Debug + Default + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Clear { rows, spin, back_to_back, combo, empty_well }: Clear| {
        let _: u32 = rows;
        let _: Option<Spin> = spin;
        let _: bool = back_to_back;
        let _: u32 = combo;
        let _: bool = empty_well;
    };
    let _: fn(&Clear, u32) -> u32 = Clear::points;
}

fn use_edit() {
    implements!(Edit: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Edit| match it {
        Edit::Undo | Edit::Redo => {}
        Edit::Choose(a) => is::<Kind>(a),
        Edit::Append(a) => is::<Kind>(a),
        Edit::Paint { x, y, cell } => is::<(i8, i8, Option<Cell>)>((x, y, cell)),
    };
}

fn use_facing() {
    implements!(Facing: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
    numbered!(Facing: Up = 0, Right = 1, Down = 2, Left = 3);
    let _: [Facing; 4] = Facing::ALL;
    let _: fn(Facing, Turn) -> Facing = Facing::after;
}

fn use_footprint() {
    implements!(Footprint: Copy + Debug + Eq + Hash + Send + Sync);
    let _ = |Footprint { left, bottom, width, height, rows }: Footprint| {
        let _: i8 = left;
        let _: i8 = bottom;
        let _: i8 = width;
        let _: i8 = height;
        let _: [u8; 4] = rows;
    };
}

fn use_fumen_error() {
    implements!(FumenError: Copy + Eq + Error + Send + Sync);
    let _ = |it: FumenError| match it {
        FumenError::NotAFumen => {}
        FumenError::CutShort(a) => is::<usize>(a),
        FumenError::BadCharacter(a) => is::<usize>(a),
        FumenError::BadField(a) => is::<usize>(a),
        FumenError::BadQueue(a) => is::<usize>(a),
        FumenError::LongQueue(a) => is::<usize>(a),
    };
}

fn use_goal() {
    implements!(Goal: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Goal| match it {
        Goal::Endless => {}
        Goal::Rows(a) => is::<u32>(a),
        Goal::Garbage(a) => is::<u32>(a),
        Goal::Time(a) => is::<Millis>(a),
    };
}

fn use_key() {
    implements!(Key: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Key| match it {
        Key::SoftDrop => {}
        Key::Shift(a) => is::<Side>(a),
    };
}

fn use_kind() {
    implements!(Kind: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
    numbered!(Kind: I = 0, J = 1, L = 2, O = 3, S = 4, T = 5, Z = 6);
    let _: [Kind; 7] = Kind::ALL;
    let _: fn(Kind) -> char = Kind::letter;
    let _: fn(char) -> Option<Kind> = Kind::from_letter;
}

fn use_lock() {
    implements!(Lock: Clone + Debug + Eq + Send + Sync);
    let _ = |Lock { placement, before, cleared, clear, points, dropped, risen }: Lock| {
        let _: Placement = placement;
        let _: Well = before;
        let _: u64 = cleared;
        let _: Clear = clear;
        let _: u32 = points;
        let _: Option<u32> = dropped;
        let _: u32 = risen;
    };
    fn call_cleared_rows(it: &Lock) -> impl Iterator<Item = i8> {
        Lock::cleared_rows(it)
    }
}

fn use_piece() {
    implements!(Piece: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
    let _ = |Piece { kind, facing, x, y }: Piece| {
        let _: Kind = kind;
        let _: Facing = facing;
        let _: i8 = x;
        let _: i8 = y;
    };
    let _: fn(Kind) -> Piece = Piece::new;
    let _: fn(Kind, &Well) -> Option<Piece> = Piece::enter;
    let _: fn(Piece) -> [(i8, i8); 4] = Piece::cells;
    let _: fn(Piece) -> Footprint = Piece::footprint;
    let _: fn(Piece, Side, &Well) -> Option<Piece> = Piece::shifted;
    let _: fn(Piece, &Well) -> Option<Piece> = Piece::lowered;
    let _: fn(Piece, &Well) -> Piece = Piece::dropped;
    let _: fn(Piece, Side, bool, &Well) -> Piece = Piece::slid;
    let _: fn(Piece, Turn, &Well) -> Option<(Piece, usize)> = Piece::turned;
}

fn use_placement() {
    implements!(Placement: Clone + Debug + Eq + Send + Sync);
    let _ = |Placement { at, piece, presses, shortest, faults }: Placement| {
        let _: Millis = at;
        let _: Piece = piece;
        let _: u32 = presses;
        let _: Option<Vec<Stroke>> = shortest;
        let _: u32 = faults;
    };
}

fn use_position() {
    implements!(Position: Clone + Debug + Default + DeserializeOwned + Eq + Send + Serialize + Sync + TryFrom<Vec<u8>, Error = SetupError>);
    implements!(Vec<u8>: From<Position>);
    let _: fn(&str) -> Result<Position, FumenError> = Position::from_fumen;
    let _: fn(&Position) -> Option<String> = Position::to_fumen;
    let _: usize = Position::MAX_PIECES;
    let _: fn(Well, Option<Kind>, Vec<Kind>) -> Option<Position> = Position::new;
    let _: fn(&Position) -> &Well = Position::well;
    let _: fn(&Position) -> Option<Kind> = Position::hold;
    let _: fn(&Position) -> &[Kind] = Position::pieces;
    let _: fn(&Position) -> Vec<u8> = Position::to_bytes;
    let _: fn(&[u8]) -> Result<Position, SetupError> = Position::from_bytes;
}

fn use_refusal() {
    implements!(Refusal: Copy + Eq + Error + Send + Sync);
    numbered!(Refusal: NoPiece = 0, AlreadyHeld = 1, NotHeld = 2, NotInThisMode = 3, NothingToUndo = 4, NothingToRedo = 5, OutsideWell = 6, SamePaint = 7, FullRow = 8, LongQueue = 9);
}

fn use_side() {
    implements!(Side: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
    numbered!(Side: Left = 0, Right = 1);
}

fn use_spin() {
    implements!(Spin: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    numbered!(Spin: Mini = 0, Full = 1);
    let _: fn(Piece, Turn, usize, &Well) -> Option<Spin> = Spin::of;
}

fn use_stats() {
    implements!(Stats: Copy + Debug + Default + Eq + Send + Sync);
    let _ = |Stats { points, rows, pieces, keys, faults }: Stats| {
        let _: u32 = points;
        let _: u32 = rows;
        let _: u32 = pieces;
        let _: u32 = keys;
        let _: u32 = faults;
    };
}

fn use_streak() {
    implements!(Streak: Copy + Debug + Default + Eq + Send + Sync);
    let _ = |Streak { clears, difficult }: Streak| {
        let _: u32 = clears;
        let _: bool = difficult;
    };
    let _: fn(&mut Streak, u32, Option<Spin>, bool) -> Clear = Streak::extend;
}

fn use_stroke() {
    implements!(Stroke: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |it: Stroke| match it {
        Stroke::Tap(a) => is::<Side>(a),
        Stroke::Slide(a) => is::<Side>(a),
        Stroke::Turn(a) => is::<Turn>(a),
    };
}

fn use_turn() {
    implements!(Turn: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
    numbered!(Turn: Clockwise = 1, Half = 2, Counter = 3);
}

fn use_well() {
    implements!(Well: Clone + Debug + Default + Eq + Send + Sync);
    let _: fn(i8, i8) -> bool = Well::contains;
    let _: fn(&Well) -> &[u16; 40] = Well::rows;
    let _: fn(&Well) -> i8 = Well::height;
    let _: fn(&Well, i8, i8) -> Option<Cell> = Well::cell;
    let _: fn(&mut Well, i8, i8, Option<Cell>) = Well::set;
    let _: fn(&Well, Piece) -> bool = Well::fits;
    let _: fn(&Well, Piece) -> bool = Well::overhangs;
    let _: fn(&mut Well, Piece) -> u64 = Well::lock;
    let _: fn(&Well, Option<Piece>) -> String = Well::text;
}
