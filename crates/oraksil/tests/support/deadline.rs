//! A limit on each test as a whole, for the waits and loops that have none of their own.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, process, thread};

/// Names another limit, in seconds.
pub const VARIABLE: &str = "ORAKSIL_TEST_SECONDS";
const USUAL_SECONDS: u64 = 600;

struct Deadline {
    at: Instant,
    /// Dropped with the test's thread, which calls the watchdog off.
    _alive: Sender<()>,
}

thread_local! {
    static DEADLINE: Option<Deadline> = Deadline::of_this_test();
}

impl Deadline {
    /// A test's thread has its name. Benchmarks run on `main`, for as long as they need.
    fn of_this_test() -> Option<Self> {
        let test = thread::current().name().filter(|&name| name != "main")?.to_owned();
        let seconds = env::var(VARIABLE).map_or(USUAL_SECONDS, |text| text.parse().unwrap());
        let limit = Duration::from_secs(seconds);
        let (_alive, ended) = mpsc::channel();
        // A thread that is blocked cannot be made to fail, so the whole suite ends, a little later.
        thread::spawn(move || {
            if ended.recv_timeout(limit + limit / 5) == Err(RecvTimeoutError::Timeout) {
                // `eprintln!` would be captured, and lost.
                let _ = writeln!(std::io::stderr(), "{test} is stuck after {seconds} s");
                process::exit(1);
            }
        });
        Some(Self { at: Instant::now() + limit, _alive })
    }
}

/// A test's first call starts its clock, and a call after its time is up fails it.
pub fn check() {
    let is_late = DEADLINE.with(|own| own.as_ref().is_some_and(|own| Instant::now() > own.at));
    assert!(!is_late || thread::panicking(), "the test has run out of time");
}
