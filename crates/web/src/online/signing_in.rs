//! The ways in which this device comes by a player, who is then the one playing.

use std::cell::RefCell;

use oraksil_protocol::{ClassClaim, Coded, Identity, Named};
use serde::Serialize;

use super::api::{Caller, Result};
use super::problem::Problem;
use super::roster::{self, Player};

/// Makes a new one.
pub async fn sign_up(name: String) -> Result<()> {
    thread_local! {
        /// A form whose second step failed is sent again, and must not make a second player.
        static MADE: RefCell<Option<String>> = const { RefCell::new(None) };
    }
    if MADE.with_borrow(|made| made.as_ref() != Some(&name)) {
        adopt(Caller::default(), "players", &Named { name: name.clone() }).await?;
        MADE.set(Some(name));
    }
    Ok(())
}

/// With the code of a link from another device.
pub async fn take_transfer(code: String) -> Result<()> {
    adopt(Caller::default(), "transfers", &Coded { code }).await
}

pub async fn recover(code: String) -> Result<()> {
    adopt(Caller::default(), "recoveries", &Coded { code }).await
}

/// The server is told who is playing here, since that may be its teacher already.
pub async fn become_teacher(claim: &ClassClaim) -> Result<()> {
    adopt(Caller::current(), "teacher", claim).await
}

async fn adopt(caller: Caller, path: &str, body: &impl Serialize) -> Result<()> {
    // Before a code is used up, or a player is made.
    if !roster::has_room() {
        return Err(Problem::Unsaved);
    }
    let Identity { id, name, token } = caller.post(path, body).await?;
    roster::keep(&Player { id: id as u64, token, name }).then_some(()).ok_or(Problem::Unsaved)
}
