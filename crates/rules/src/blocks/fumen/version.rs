use crate::blocks::WIDTH;

/// The versions of fumen differ only in the height of their field.
#[derive(Clone, Copy)]
pub(super) struct Version {
    /// As it stands before the `@`.
    pub number: &'static [u8],
    pub rows: i8,
}

impl Version {
    pub const V115: Self = Self { number: b"115", rows: 23 };
    pub const V110: Self = Self { number: b"110", rows: 21 };

    /// They count from the top left, with one more row below the floor.
    pub const fn cells(self) -> u32 {
        (self.rows as u32 + 1) * WIDTH as u32
    }

    /// A page's flags lie above its piece's kind, facing and place.
    pub const fn first_flag(self) -> u32 {
        8 * 4 * self.cells()
    }

    /// A cell's column and row in the well.
    pub fn place_of(self, cell: u32) -> (i8, i8) {
        ((cell % WIDTH as u32) as i8, self.rows - 1 - (cell / WIDTH as u32) as i8)
    }
}
