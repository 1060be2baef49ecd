//! How broad a search to run, decided before it starts.

use anyhow::{Result, ensure};
use indicatif::{DecimalBytes, ProgressBar};
use oraksil_coach::guessing::{Breadth, Estimate};

use super::Common;
use crate::{output, work};

/// In seconds on one core, so that a command gives the same result on every machine.
const QUICK_PROOF: f64 = 180.0;
const QUICK_SEARCH: f64 = 10.0;
const BREADTHS: [usize; 4] = [256, 64, 16, 4];
const MOST_BYTES: u64 = 2_000_000_000;

pub fn choose(
    options: &Common,
    estimate: &dyn Fn(Breadth) -> Estimate,
) -> Result<(Breadth, ProgressBar)> {
    let proof = estimate(Breadth::All);
    ensure!(
        proof.bytes <= MOST_BYTES || options.work.force,
        "this would take {} of memory. Give shorter lists or more clues, or add --force to start it anyway",
        DecimalBytes(proof.bytes)
    );
    let breadth = match options.breadth {
        Some(count) => Breadth::Best(count.get()),
        None if options.prove || proof.seconds <= QUICK_PROOF => Breadth::All,
        None => {
            let is_quick = |&count: &usize| estimate(Breadth::Best(count)).seconds <= QUICK_SEARCH;
            let count = BREADTHS.into_iter().find(is_quick).unwrap_or(1);
            output::note(format!(
                "A proof would take {}, so this search has --breadth {count}. Add --prove for the proof.",
                work::roughly(work::on_all_threads(proof.seconds))
            ));
            Breadth::Best(count)
        }
    };
    let instead = "Narrow it with --breadth, --first or more clues";
    Ok((breadth, options.work.begin(estimate(breadth).seconds, instead)?))
}
