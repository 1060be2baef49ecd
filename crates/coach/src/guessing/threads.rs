//! The one place that knows whether there are threads.

/// Runs `job` on each item, starting them in order, until one gives `None`. With `spread` and the
/// `parallel` feature, idle threads take part.
pub fn try_each<T: Sync>(
    items: &[T],
    spread: bool,
    job: impl Fn(usize, &T) -> Option<()> + Sync,
) -> Option<()> {
    #[cfg(feature = "parallel")]
    if spread && rayon::current_num_threads() > 1 {
        use rayon::iter::{ParallelBridge, ParallelIterator};
        return items.iter().enumerate().par_bridge().try_for_each(|(at, item)| job(at, item));
    }
    #[cfg(not(feature = "parallel"))]
    let _ = spread;
    items.iter().enumerate().try_for_each(|(at, item)| job(at, item))
}
