//! Garbage that rises from below.

use oraksil_rules::blocks::{Cell, HEIGHT};

use super::script::well;

#[test]
fn garbage_lifts_the_stack_until_a_cell_would_be_pushed_out() {
    let mut lifted = well("TT........");
    assert_eq!((lifted.raise(2), lifted.raise(10)), (Ok(()), Ok(())));
    assert_eq!(lifted, well("TT......../GG.GGGGGGG/GGGGGGGGG."));

    lifted.set(4, HEIGHT - 2, Some(Cell::Garbage));
    assert_eq!(lifted.raise(0), Ok(()));
    let full = lifted.clone();
    assert!(lifted.raise(0).is_err());
    assert_eq!(lifted, full);
}
