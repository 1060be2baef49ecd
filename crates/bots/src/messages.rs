//! The messages of the protocol, each of which is one line of JSON.

use oraksil_coach::blocks::Placement;
use oraksil_coach::blocks::versus::Outlook;
use oraksil_rules::blocks::versus::Seat;
use oraksil_rules::blocks::{self, Cell, Facing, HEIGHT, Kind, Piece, Streak, WIDTH, Well};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: SevenBag,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Kind,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        version: String,
        author: String,
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

/// The randomizer that the referee names. Our bot looks no further than its queue, so it reads none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SevenBag {
    #[default]
    SevenBag,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Bag {
    #[serde(rename = "type")]
    kind: SevenBag,
    bag_state: Vec<Kind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    hold: Option<Kind>,
    queue: Vec<Kind>,
    combo: u32,
    back_to_back: bool,
    /// From the bottom up.
    board: Vec<[Option<char>; WIDTH as usize]>,
    #[serde(skip_deserializing)]
    randomizer: Bag,
}

impl Start {
    pub fn of(seat: &Seat) -> Self {
        let row = |y| std::array::from_fn(|x| seat.well.cell(x as i8, y).map(Cell::letter));
        Self {
            hold: seat.hold,
            queue: seat.queue(),
            combo: seat.streak.clears,
            back_to_back: seat.streak.difficult,
            board: (0..HEIGHT).map(row).collect(),
            randomizer: Bag { kind: SevenBag::SevenBag, bag_state: seat.bag() },
        }
    }

    /// `None` if the board has more rows than a well.
    pub fn outlook(self) -> Option<Outlook> {
        if self.board.len() > HEIGHT as usize {
            return None;
        }
        let mut well = Well::default();
        for (y, row) in (0..).zip(self.board) {
            for (x, cell) in (0..).zip(row) {
                well.set(x, y, cell.map(|_| Cell::Garbage));
            }
        }
        let mut outlook = Outlook::new(well, self.queue);
        outlook.hold = self.hold;
        outlook.streak = Streak { clears: self.combo, difficult: self.back_to_back };
        Some(outlook)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: Kind,
    orientation: Orientation,
    x: i8,
    y: i8,
}

/// In the order of [`Facing::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Spin {
    None,
    Mini,
    Full,
}

/// The cell by which the protocol places a piece, within the box by which the rules do.
fn centre(kind: Kind, facing: Facing) -> (i8, i8) {
    match kind {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing as usize],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (1, 1),
    }
}

impl Move {
    pub fn of(Placement { piece, spin }: Placement) -> Self {
        use Orientation::{East, North, South, West};
        let (right, up) = centre(piece.kind, piece.facing);
        let orientation = [North, East, South, West][piece.facing as usize];
        Self {
            location: Location {
                kind: piece.kind,
                orientation,
                x: piece.x + right,
                y: piece.y + up,
            },
            spin: match spin {
                None => Spin::None,
                Some(blocks::Spin::Mini) => Spin::Mini,
                Some(blocks::Spin::Full) => Spin::Full,
            },
        }
    }

    /// `None` if its centre is outside the well.
    pub fn placement(self) -> Option<Placement> {
        let Location { kind, orientation, x, y } = self.location;
        let facing = Facing::ALL[orientation as usize];
        let (right, up) = centre(kind, facing);
        let spin = match self.spin {
            Spin::None => None,
            Spin::Mini => Some(blocks::Spin::Mini),
            Spin::Full => Some(blocks::Spin::Full),
        };
        Well::contains(x, y)
            .then(|| Placement { piece: Piece { kind, facing, x: x - right, y: y - up }, spin })
    }
}
