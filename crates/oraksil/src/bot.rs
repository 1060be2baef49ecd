//! The search for versus, offered over the Tetris Bot Protocol.

use std::io;

use anyhow::Result;
use oraksil_coach::blocks::versus::Judge;

use crate::output;

pub fn run() -> Result<()> {
    let complain = |cause| output::complain(&cause);
    output::checked(oraksil_bots::bot::run(
        Judge::default(),
        io::stdin(),
        &mut io::stdout(),
        complain,
    ))
}
