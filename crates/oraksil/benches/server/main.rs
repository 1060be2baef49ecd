//! The server under load, on loopback. The load comes from the same machine and shares its cores.
#![allow(clippy::unwrap_used)]

#[path = "../../../room/tests/room/page.rs"]
mod page;
#[path = "../../../rules/tests/rules/blocks/player.rs"]
mod player;
#[path = "../../tests/api/store.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod store;
#[path = "../../tests/support/mod.rs"]
mod support;

mod boards;
mod bystander;
mod files;
mod load;
mod memory;
mod results;
mod rooms;

/// An argument picks the parts whose names hold it.
fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [(&str, fn()); 12] = [
        ("files", files::run),
        ("results", results::run),
        ("boards", boards::run),
        ("memory", memory::run),
        ("bystander", bystander::run),
        ("room-seats", rooms::seats),
        ("room-updates", rooms::updates),
        ("room-versus", rooms::versus),
        ("room-class", rooms::class),
        ("room-lesson", rooms::lesson),
        ("room-nodes", rooms::nodes),
        ("room-failover", rooms::failover),
    ];
    for (name, run) in parts {
        if wanted.as_ref().is_none_or(|wanted| name.contains(wanted)) {
            run();
            println!();
        }
    }
}
