//! A game's second program: all that the first move does not need. Beside the first program it
//! gives the dialogs and the result sheet. At a replay's address it runs alone, as the viewer.

mod gentle;
mod result;
mod sharing;
pub(super) mod viewer;

use std::cell::RefCell;
use std::rc::Rc;

use oraksil_rules::{Game, Playback, Replay, Run, Variant};

use super::dialogs::Dialogs;
use super::messages::{CannotOpen, DialogWanted, Ending};
use super::screen::{Help, Screen};
use super::trouble::Trouble;
use super::{request, saved, seen, shell, spoiler};
use crate::browser::{self, message};
use crate::prelude::*;
use crate::ui::sound;

const PAUSE: Text = Text::new("일시 정지", "Pause");

/// The whole of that program's `main`.
pub fn open<S: Screen>() {
    ui::start(|| match request::replay(S::CABINET).transpose() {
        Some(replay) => {
            sound::wake_on_gestures();
            request::follow_fragment();
            browser::spawn(async {
                if let Err(trouble) = async { watch::<S>(replay?).await }.await {
                    shell::trouble(S::CABINET, &trouble);
                }
            });
        }
        None => serve_the_page::<S>(),
    });
}

fn dialogs<S: Screen>() -> Dialogs {
    /// With the key that the frame adds.
    fn help<S: Screen>(variant: &Variant) -> Help {
        let mut help = S::help(variant);
        help.keys.push(("Esc".into(), PAUSE));
        help
    }
    Dialogs { cabinet: S::CABINET, help: help::<S>, settings: S::settings }
}

fn serve_the_page<S: Screen>() {
    message::listen(|DialogWanted(dialog, Replay { setup, .. })| {
        // A second tap may have come while this program was on its way.
        if !ui::dialog::is_open() {
            dialogs::<S>().open(dialog, &setup.variant, setup.date());
        }
    });
    message::listen(|CannotOpen| {
        browser::spawn(async {
            // If nothing is wrong now, it was the network.
            let trouble = try_again::<S>().await.err().unwrap_or(Trouble::NoDictionary);
            shell::trouble(S::CABINET, &trouble);
        });
    });

    let sheets = Rc::new(Sheets::default());
    message::listen(move |ending| browser::spawn(sheets.clone().show::<S>(ending)));
}

#[derive(Default)]
struct Sheets {
    /// A page plays one dictionary, which is fetched once.
    dictionary: RefCell<Option<Vec<u8>>>,
    latest: RefCell<Option<Replay>>,
    scope: RefCell<Option<NodeHandle>>,
}

impl Sheets {
    async fn show<S: Screen>(self: Rc<Self>, ending: Ending) {
        self.latest.replace(Some(ending.replay.clone()));
        if self.dictionary.borrow().is_none() {
            match request::dictionary::<S::Game>(&ending.replay.setup.variant).await {
                Ok(dictionary) => self.dictionary.replace(Some(dictionary)),
                Err(trouble) => return shell::trouble(S::CABINET, &trouble),
            };
        }
        let is_latest = self.latest.borrow().as_ref() == Some(&ending.replay);
        let dictionary = self.dictionary.borrow();
        if is_latest
            && browser::find(".result[hidden]").is_some()
            && let Ok(run) =
                Run::resume(ending.replay.clone(), dictionary.as_deref().unwrap_or(&[]))
        {
            let scope = create_child_scope(|| result::show::<S>(run, &ending));
            self.scope.replace(Some(scope)).into_iter().for_each(NodeHandle::dispose);
        }
    }
}

async fn try_again<S: Screen>() -> Result<(), Trouble> {
    let (setup, _) = request::setup::<S::Game>(S::CABINET)?;
    let dictionary = request::dictionary::<S::Game>(&setup.variant).await?;
    Ok(Run::<S::Game>::new(setup, &dictionary).map(drop)?)
}

async fn watch<S: Screen>(replay: Replay) -> Result<(), Trouble> {
    let setup = replay.setup.clone();
    let dictionary = request::dictionary::<S::Game>(&setup.variant).await?;
    let (variant, date) = (setup.variant.clone(), setup.date());
    let mode = S::mode_title(&variant).unwrap_or(S::CABINET.mode(variant.mode()).title);
    shell::tools(mode, date, move |dialog| dialogs::<S>().open(dialog, &variant, date));

    let playback = RefCell::new(Some(Playback::new(replay, &dictionary)?));
    let name = S::Game::dictionary(&setup.variant);
    let is_known = saved::is_done::<S::Game>(&setup) || seen::has(&setup, name);
    let is_spoiler = spoiler::is_spoiler(&setup) && !is_known;
    let watched = setup.clone();
    let watch = move || {
        seen::note(&watched, name);
        playback.take().into_iter().for_each(viewer::open::<S>);
    };
    if is_spoiler {
        shell::fill(spoiler::notice(&setup, watch));
    } else {
        watch();
    }
    Ok(())
}
