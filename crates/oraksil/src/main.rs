//! The command line of Oraksil.
// They panic at a closed pipe or a full disk: see `output`.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bot;
mod database;
mod export;
mod manual;
mod output;
mod perft;
mod preview;
mod serve;
mod site;
mod solve;
mod verify;
mod work;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// A neighbourhood arcade for the web. With no command, it serves the arcade.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the arcade, and print its address
    Serve(serve::Options),
    /// Serve on the local network, and open the club page
    Class(serve::ClassOptions),
    /// Copy a SQLite database, also while it is being served
    Backup(database::Backup),
    /// Delete a player, with their results and the clubs that they own
    RemovePlayer(database::RemovePlayer),
    /// Write the arcade as static files that work under any path of any web host
    Export {
        /// A new or empty folder, or an earlier export
        dir: PathBuf,
        #[command(flatten)]
        preview: preview::Options,
    },
    /// Play replays again, and print a line of JSON for each
    Verify {
        /// A link to a replay or a match, a file with one link a line, or - for standard input
        #[arg(required = true, value_name = "REPLAY")]
        replays: Vec<String>,
    },
    /// Find the best next guess after some clues, or a whole strategy
    #[command(subcommand)]
    Solve(solve::Game),
    /// Count the ways to place a queue of pieces on an empty well
    Perft(perft::Options),
    /// Play blocks over the Tetris Bot Protocol, on standard input and output
    Bot,
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Man { dir: PathBuf },
}

fn main() -> ExitCode {
    let done = match Cli::try_parse() {
        Ok(cli) => run(cli.command.unwrap_or(Command::Serve(cli.serve))),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // clap would exit with 0 though the help could not be written.
        Err(help) => output::checked(help.print()),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Serve(options) => serve::run(&options),
        Command::Class(options) => serve::class(&options),
        Command::Backup(backup) => backup.run(),
        Command::RemovePlayer(removal) => removal.run(),
        Command::Export { dir, preview } => export::run(&dir, &preview),
        Command::Bot => bot::run(),
        Command::Perft(options) => perft::run(&options),
        Command::Solve(game) => solve::run(&game),
        Command::Verify { replays } => verify::run(&replays),
        Command::Completions { shell } => manual::print_completions(Cli::command(), shell),
        Command::Man { dir } => manual::write_pages(Cli::command(), &dir),
    }
}
