//! The API as a client sees it, through the built binary, on SQLite and on a real PostgreSQL.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

/// Makes two tests of each function that takes a [`store::Store`].
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::store::Store::sqlite()) })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::store::Store::postgres()) })*
        }
    };
}

mod access;
mod backups;
mod boards;
mod changes;
mod clubs;
#[cfg(target_os = "linux")]
mod connections;
mod dailies;
mod dealt_names;
mod decks;
mod devices;
mod disk;
mod doors;
mod downloads;
mod faults;
mod fixtures;
mod homework;
mod hosting;
mod lessons;
mod limits;
mod live;
mod names;
mod players;
mod ranks;
mod remote;
mod replays;
mod results;
mod rooms;
mod rounds;
mod store;
mod upkeep;
