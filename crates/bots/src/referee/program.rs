//! A bot that is a program of its own.

use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::Entrant;
use crate::lines;
use crate::messages::{FromBot, Move, SevenBag, ToBot};

pub struct Program {
    /// Its command, until it has introduced itself.
    pub name: String,
    child: Child,
    input: ChildStdin,
    answers: Receiver<Result<FromBot>>,
    patience: Duration,
}

impl Program {
    /// Runs a command, whose words are quoted as in a shell, and agrees on the rules with it. Each
    /// answer must come within `patience`.
    pub fn start(command: &str, patience: Duration) -> Result<Self> {
        let words =
            shlex::split(command).with_context(|| format!("a quote is open in {command}"))?;
        let (program, arguments) = words.split_first().context("a bot's command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let answers = lines::listen(output);
        let mut bot = Self { name: command.to_owned(), child, input, answers, patience };
        let FromBot::Info { name, .. } = bot.answer()? else {
            bail!("{command} did not begin with its info");
        };
        bot.name = name;
        bot.tell(ToBot::Rules { randomizer: SevenBag::SevenBag })?;
        match bot.answer()? {
            FromBot::Ready => Ok(bot),
            _ => bail!("{} did not answer the rules with ready", bot.name),
        }
    }

    /// Its next message of a known type.
    fn answer(&self) -> Result<FromBot> {
        let (name, deadline) = (&self.name, Instant::now() + self.patience);
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.answers.recv_timeout(left) {
                Ok(Ok(FromBot::Unknown)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Ok(FromBot::Error { reason })) => bail!("{name} cannot play: {reason}"),
                Ok(answer) => return answer.with_context(|| format!("cannot read {name}")),
                Err(RecvTimeoutError::Disconnected) => bail!("{name} has ended"),
            }
        }
        bail!("{name} did not answer within {:?}", self.patience)
    }
}

impl Entrant for Program {
    fn tell(&mut self, message: ToBot) -> Result<()> {
        lines::send(&mut self.input, &message).with_context(|| format!("{} has ended", self.name))
    }

    fn suggest(&mut self) -> Result<Vec<Move>> {
        self.tell(ToBot::Suggest)?;
        match self.answer()? {
            FromBot::Suggestion { moves } => Ok(moves),
            _ => bail!("{} did not answer with a suggestion", self.name),
        }
    }
}

impl Drop for Program {
    /// One that hangs would not heed `quit`. There is nothing to do about a failure here.
    fn drop(&mut self) {
        let _ = self.tell(ToBot::Quit);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
