//! The frame around every game: its clock, pause, recording, saving, the result and the viewer.
//! A game gives it a [`Screen`] and calls [`open`].

mod controls;
mod help;
mod hint;
mod live;
mod menu;
mod opening;
pub mod preferences;
mod request;
mod result;
mod saved;
mod screen;
pub mod shell;
mod table;
mod triggers;
mod viewer;

use oraksil_rules::{Game, Playback, Variant};

use crate::browser::{self, address};
use crate::ui::{self, sound};
pub use hint::HintWanted;
use live::Live;
pub use opening::DONE;
pub use request::{Trouble, setup_path};
pub use screen::{Help, Screen, Verdict};
pub use table::{Answer, Stage, Table};

/// The whole of a game's `main`.
pub fn open<S: Screen>() {
    ui::start(|| {
        sound::wake_on_gestures();
        // Another replay or deck is another page, though only the fragment differs.
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        browser::spawn(async {
            if let Err(trouble) = serve::<S>().await {
                shell::trouble(S::CABINET, &trouble);
            }
        });
    });
}

async fn serve<S: Screen>() -> Result<(), Trouble> {
    let replay = request::replay(S::CABINET)?;
    let (setup, is_named) = match &replay {
        Some(replay) => (replay.setup.clone(), true),
        None => request::setup(S::CABINET)?,
    };
    let dictionary = dictionary::<S::Game>(&setup.variant).await?;
    shell::marquee(
        S::CABINET,
        setup.variant.clone(),
        setup.date(),
        help::of_game::<S>,
        S::settings,
    );
    match replay {
        Some(replay) => viewer::open::<S>(Playback::new(replay, &dictionary)?),
        None => Live::<S>::open(setup, is_named, dictionary)?,
    }
    Ok(())
}

async fn dictionary<G: Game>(variant: &Variant) -> Result<Vec<u8>, Trouble> {
    match G::dictionary(variant) {
        Some(name) => browser::fetch_dictionary(name).await.ok_or(Trouble::NoDictionary),
        None => Ok(Vec::new()),
    }
}
