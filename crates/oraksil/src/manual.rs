//! Shell completions and manual pages, both made from the command line's own definition.

use std::path::Path;

use anyhow::{Context, Result};
use clap_complete::Shell;

use crate::output;

pub fn print_completions(mut cli: clap::Command, shell: Shell) -> Result<()> {
    // By way of memory, because the generator panics at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, env!("CARGO_BIN_NAME"), &mut script);
    output::print(script)
}

pub fn write_pages(cli: clap::Command, dir: &Path) -> Result<()> {
    let written = std::fs::create_dir_all(dir).and_then(|()| clap_mangen::generate_to(cli, dir));
    written.with_context(|| format!("cannot write the manual into {}", dir.display()))
}
