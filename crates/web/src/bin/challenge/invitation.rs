//! From a challenge's link to the address at which its game is dealt.

use oraksil_room::Challenge;
use oraksil_rules::link::LinkError;
use oraksil_rules::{GameId, Setup};
use oraksil_web::browser::message::Message;
use oraksil_web::browser::{self, address, clock};
use oraksil_web::cabinet::{self, Cabinet};
use oraksil_web::frame::challenge::{self, VS, taken_up};
use oraksil_web::frame::messages::Ending;
use oraksil_web::frame::{DONE, Trouble, setup_path};
use oraksil_web::ui::links;

use crate::own_games;
use crate::side::Side;

/// A challenge whose games were found true.
pub struct Invitation {
    pub challenge: Challenge,
    pub sent: Side,
    pub answered: Option<Side>,
    pub dictionary: Vec<u8>,
}

/// `None` if the player has gone on to another game since.
pub async fn accept(game: GameId) -> Result<Option<Invitation>, Trouble> {
    // A link as it was sent names no mode. The address does from then on.
    let is_fresh = address::param("mode").is_none();
    let challenge = Challenge::from_link(&address::fragment()).ok_or(LinkError::Damaged)??;
    let setup = challenge.setup();
    if setup.variant.game() != game {
        links::replace(&challenge::path(&challenge));
        // No game is dealt while that page loads.
        std::future::pending::<()>().await;
    }
    if !is_fresh && address::param("seed").or_else(|| address::param("date")).is_none() {
        leave(setup);
        return Ok(None);
    }
    if setup.date().is_some_and(|date| date > clock::latest_date()) {
        return Err(Trouble::DayToCome);
    }
    let dictionary = match setup.variant.dictionary() {
        Some(name) => browser::fetch_dictionary(name).await.ok_or(Trouble::NoDictionary)?,
        None => Vec::new(),
    };
    let sent = Side::new(challenge.sent.clone(), &dictionary)?;
    let answered = challenge.answered.clone().map(|own| Side::new(own, &dictionary)).transpose()?;

    // One who has played it gets that game back, as it ended. A daily's page finds its own.
    if is_fresh
        && setup.date().is_none()
        && let Some(replay) = own_games::attempt_at(&challenge).await
    {
        address::set_state(Some(&Ending { replay, is_practice: false, is_fresh: false }.write()));
    }
    let shows_done = setup.date().is_some() && (is_fresh || address::param(DONE).is_some());
    taken_up::keep(&challenge);
    links::rewrite(&playing_path(&challenge, shows_done));
    Ok(Some(Invitation { challenge, sent, answered, dictionary }))
}

/// The game's own address with the challenge in it, so that a reload or another browser has both.
fn playing_path(challenge: &Challenge, shows_done: bool) -> String {
    let setup = challenge.setup();
    let path = setup_path(Cabinet::of(setup.variant.game()), setup);
    let query = path.split('#').next().unwrap_or_default();
    let done = if shows_done { format!("&{DONE}=1") } else { String::new() };
    format!("{query}{done}&{VS}=1#{}{}", challenge.to_fragment(), cabinet::fragment(&setup.variant))
}

/// Takes the rival out of the address, and leaves the game's deck or puzzle there.
pub fn leave(setup: &Setup) {
    address::set_param(VS, None);
    let whole = address::whole();
    let page = whole.split('#').next().unwrap_or_default();
    address::restore(&[page, &cabinet::fragment(&setup.variant)].concat());
}
