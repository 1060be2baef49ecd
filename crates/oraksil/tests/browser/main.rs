//! The pages in a real Chromium, against the built binary. A missing browser fails them.
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod backups;
mod driver;
mod host;
mod players;
mod relay;

mod access;
mod badges;
mod baseball;
mod blocks;
mod challenge;
#[cfg(unix)]
mod club;
mod dailies;
mod daily_ending;
mod engines;
mod first_second;
mod frame;
mod gentle;
mod harness;
mod lobby;
mod lobby_layout;
mod meanings;
mod offline;
mod pairs;
mod pairs_maker;
mod pairs_shelf;
mod pairs_workbooks;
mod progress;
mod puzzle_targets;
mod records;
mod records_code;
mod resume;
mod review;
mod rooms;
mod seen;
mod sequence;
mod sharing;
mod slips;
mod study;
mod two_tabs;
mod weight;
mod word;
