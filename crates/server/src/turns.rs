//! Work that may come in crowds takes turns, and leaves the machine to others in between.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::Instant;

/// Work as short as this is in nobody's way.
const LIGHT: Duration = Duration::from_millis(5);
/// So a crowd of heavy work gets about a quarter of a core for each of its turns.
const REST_FACTOR: u32 = 3;
const LONGEST_REST: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Turns(Arc<Semaphore>);

impl Turns {
    pub fn new(at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(at_once)))
    }

    /// Work that had to wait and proved heavy is answered at once, but the next waits a while more.
    pub async fn take<T>(&self, work: impl Future<Output = T>) -> T {
        let is_crowded = self.0.available_permits() == 0;
        let turn = self.0.clone().acquire_owned().await;
        let since = Instant::now();
        let done = work.await;
        let rest = rest_after(since.elapsed());
        if is_crowded && !rest.is_zero() {
            tokio::spawn(async move {
                tokio::time::sleep(rest).await;
                drop(turn);
            });
        }
        done
    }
}

fn rest_after(work: Duration) -> Duration {
    (work.saturating_sub(LIGHT) * REST_FACTOR).min(LONGEST_REST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_heavy_work_is_followed_by_a_rest_and_never_by_a_long_one() {
        let rests = [5, 105, 2000].map(|work| rest_after(Duration::from_millis(work)).as_millis());
        assert_eq!(rests, [0, 300, 1000]);
    }
}
