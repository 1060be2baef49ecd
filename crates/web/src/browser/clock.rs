//! Time and chance, which the rules are never allowed to ask for themselves.

use std::cell::Cell;

use oraksil_rules::{Date, MAX_MILLIS, Millis, Seed};

use super::{callback, window};

/// Milliseconds on the steady clock that also stamps events.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Milliseconds since 1970, by the device's own clock.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}

/// The date on this device's calendar.
pub fn today() -> Date {
    local_date(&js_sys::Date::new_0())
}

/// Milliseconds until this device's date changes, on a day of 23 or 25 hours too.
pub fn until_midnight() -> u64 {
    let midnight = js_sys::Date::new_0();
    let now = midnight.get_time();
    midnight.set_minutes(0);
    midnight.set_seconds(0);
    midnight.set_milliseconds(0);
    (midnight.set_hours(24) - now) as u64
}

/// The date, hour and minute of a [`wall`] time in this device's zone.
pub fn local(time: u64) -> (Date, u32, u32) {
    let time = js_sys::Date::new(&(time as f64).into());
    (local_date(&time), time.get_hours(), time.get_minutes())
}

fn local_date(time: &js_sys::Date) -> Date {
    Date::new(time.get_full_year(), time.get_month() + 1, time.get_date()).unwrap_or(Date::FIRST)
}

/// The latest date anywhere on Earth, 14 hours ahead of UTC. A friend there may send its daily.
pub fn latest_date() -> Date {
    let there = js_sys::Date::new(&(js_sys::Date::now() + 14.0 * 3_600_000.0).into());
    let date =
        Date::new(there.get_utc_full_year(), there.get_utc_month() + 1, there.get_utc_date());
    date.unwrap_or(Date::FIRST)
}

pub fn random_seed() -> Seed {
    Seed::from_bits((js_sys::Math::random() * (1u64 << 50) as f64) as u64)
}

/// Turns the steady clock into game time, which stands still while the watch is stopped.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    held: f64,
    started: Option<f64>,
    speed: f64,
}

impl Stopwatch {
    pub fn stopped(at: Millis) -> Self {
        Self { held: at.into(), started: None, speed: 1.0 }
    }

    pub fn running(from: Millis, speed: f64) -> Self {
        Self { held: from.into(), started: Some(now()), speed }
    }

    pub fn is_running(self) -> bool {
        self.started.is_some()
    }

    /// The game time at a moment of the steady clock.
    pub fn read(self, moment: f64) -> Millis {
        let run = self.started.map_or(0.0, |started| (moment - started).max(0.0) * self.speed);
        ((self.held + run) as Millis).min(MAX_MILLIS)
    }

    /// The real milliseconds until it reads `at`; `None` if it never will.
    pub fn until(self, at: Millis) -> Option<f64> {
        let started = self.started.filter(|_| at <= MAX_MILLIS)?;
        Some(started + (f64::from(at) - self.held) / self.speed - now())
    }
}

/// Rings once, at the last time that it was set for. While it is not set the page does nothing.
pub struct Alarm {
    ring: js_sys::Function,
    timeout: Cell<Option<i32>>,
    frame: Cell<Option<i32>>,
}

impl Alarm {
    /// A wait this short is left to the next frame, which is the soonest that anything can show.
    const FRAME: f64 = 17.0;
    /// The shortest wait that keeps work out of the next frame.
    pub const PAST_NEXT_FRAME: f64 = Self::FRAME + 1.0;

    pub fn new(ring: impl Fn() + 'static) -> Self {
        Self { ring: callback(move |_| ring()), timeout: Cell::default(), frame: Cell::default() }
    }

    /// `wait` is in milliseconds; `None` turns the alarm off.
    pub fn set(&self, wait: Option<f64>) {
        let window = window();
        if let Some(timeout) = self.timeout.take() {
            window.clear_timeout_with_handle(timeout);
        }
        if let Some(frame) = self.frame.take() {
            let _ = window.cancel_animation_frame(frame);
        }
        match wait {
            Some(wait) if wait <= Self::FRAME => {
                self.frame.set(window.request_animation_frame(&self.ring).ok())
            }
            Some(wait) => {
                let timeout = window.set_timeout_with_callback_and_timeout_and_arguments_0(
                    &self.ring,
                    wait as i32 + 1,
                );
                self.timeout.set(timeout.ok());
            }
            None => {}
        }
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.set(None);
    }
}
