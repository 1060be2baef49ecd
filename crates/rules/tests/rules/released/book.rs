use std::fmt::Debug;

use oraksil_rules::baseball;
use oraksil_rules::baseball::book::{Entry, is_optimal, look_up, text};

fn use_the_free_items() {
    let _: fn(usize) -> bool = is_optimal;
    let _: fn(usize, &[baseball::Try]) -> Option<Entry> = look_up;
    let _: fn(usize) -> &'static str = text;
}

fn use_entry() {
    implements!(Entry: Clone + Debug + Send + Sync);
    let _ = |Entry { total, .. }: Entry| {
        let _: u32 = total;
    };
    let _: fn(&Entry, [u8; 10]) -> baseball::Number = Entry::guess;
    let _: fn(&Entry, baseball::Number) -> bool = Entry::is;
}
