//! The player of whoever runs `oraksil class`. The database remembers who that is, so no browser
//! has to.

use std::sync::mpsc;

use oraksil_protocol::{ClassClaim, Identity};
use tokio::sync::Mutex;

use super::account;
use super::devices::{self, Device};
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Result};
use crate::{clubs, name, secret};

/// The code that signs a browser in as the teacher. It works once, and is then replaced.
pub struct ClassCode {
    hash: Mutex<String>,
    codes: mpsc::Sender<String>,
}

impl ClassCode {
    /// The receiver gets the first code at once, and the next whenever one has been used.
    pub fn new() -> (Self, mpsc::Receiver<String>) {
        let (codes, receiver) = mpsc::channel();
        (Self { hash: Mutex::new(deal(&codes)), codes }, receiver)
    }
}

/// Gives the new code's hash.
fn deal(codes: &mpsc::Sender<String>) -> String {
    let code = secret::code::<20>();
    let hash = secret::hash(&code);
    let _ = codes.send(code);
    hash
}

/// `browser` is the token that it holds, if it has one. A failure does not use the code up.
pub async fn sign_in_teacher(
    db: &Db,
    class: &ClassCode,
    claim: &ClassClaim,
    browser: Option<Device>,
) -> Result<Identity> {
    let mut hash = class.hash.lock().await;
    if *hash != secret::hash(&secret::read_code(&claim.code)) {
        return Err(Code::WrongPass.because("the code was used: `oraksil class` shows the next"));
    }
    let mut write = db.write().await?;
    let teacher = match find(&mut write, browser.as_ref().map(|it| it.player)).await? {
        Some(teacher) => teacher,
        None => account::insert(&mut write, &name::nickname(&claim.name)?).await?,
    };
    let remember = sqlx::query(
        "INSERT INTO teacher (one, player) VALUES (1, $1)
         ON CONFLICT (one) DO UPDATE SET player = $1",
    );
    remember.bind(teacher).execute(&mut *write).await?;
    let identity = match browser.filter(|browser| browser.player == teacher) {
        // Or every lesson would add a device, and in the end sign out the teacher's phone.
        Some(browser) => browser.keep(write).await?,
        None => devices::add(write, teacher).await?,
    };
    *hash = deal(&class.codes);
    Ok(identity)
}

/// The one who is remembered, or else the browser's player if they own a club. Version 0.1
/// remembered nobody, but its teacher owns the oldest club, which the command made on its first run.
async fn find(db: &mut Connection, known: Option<i64>) -> Result<Option<i64>> {
    let query = sqlx::query_scalar("SELECT player FROM teacher");
    let remembered: Option<Option<i64>> = query.fetch_optional(&mut *db).await?;
    let is_owner = match known {
        Some(player) => clubs::of_player(db, player).await?.iter().any(|club| club.owner),
        None => false,
    };
    Ok(match remembered {
        Some(Some(teacher)) => Some(teacher),
        None if !is_owner => clubs::first_owner(db).await?.or(known),
        // After a teacher who was deleted, the oldest club is a pupil's.
        _ => known.filter(|_| is_owner),
    })
}
