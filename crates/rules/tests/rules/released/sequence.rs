use std::error::Error;
use std::fmt::Debug;

use oraksil_rules::sequence::{GROWING, PADS, Pad, REVERSE, SPEED, Sequence, Slip, StillShowing};
use oraksil_rules::{Game, Input, Millis, Mode, Setting};

fn use_the_free_items() {
    const _: Mode = GROWING;
    const _: u8 = PADS;
    const _: Mode = REVERSE;
    const _: Setting = SPEED;
}

fn use_pad() {
    implements!(Pad: Copy + Debug + Eq + Input + Send + Sync);
    fn call_all() -> impl Iterator<Item = Pad> {
        Pad::all()
    }
    let _: fn(Pad) -> usize = Pad::index;
}

fn use_sequence() {
    implements!(Sequence: Clone + Debug + Eq + Game<Input = Pad, Refusal = StillShowing> + Send + Sync);
    let _: fn(&Sequence) -> usize = Sequence::stage;
    let _: fn(&Sequence) -> usize = Sequence::span;
    let _: fn(&Sequence) -> &[Pad] = Sequence::pads;
    let _: fn(&Sequence) -> bool = Sequence::is_reverse;
    let _: fn(&Sequence) -> Option<Pad> = Sequence::lit;
    let _: fn(&Sequence) -> usize = Sequence::progress;
    let _: fn(&Sequence) -> Option<Millis> = Sequence::open_since;
    let _: fn(&Sequence) -> Option<Pad> = Sequence::due;
    let _: fn(&Sequence) -> Option<(Millis, Pad)> = Sequence::last_press;
    let _: fn(&Sequence) -> Option<Slip> = Sequence::slip;
}

fn use_slip() {
    implements!(Slip: Copy + Debug + Eq + Send + Sync);
    let _ = |Slip { due, pressed }: Slip| {
        let _: Pad = due;
        let _: Pad = pressed;
    };
}

fn use_still_showing() {
    implements!(StillShowing: Copy + Eq + Error + Send + Sync);
    let _: StillShowing = StillShowing;
}
