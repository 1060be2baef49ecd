//! Rooms over their sockets. What a room does with time is tested in its own crate.

mod faults;
mod frames;
mod manual;
mod nodes;
mod playing;
