//! The program that a game's page calls when a game has ended. It files the game, and says on the
//! result sheet where it stands. One recorder serves all games, so none carries the database's code.

mod daily;
mod recall;
mod standing;

use std::rc::Rc;

use oraksil_rules::GameId;
use oraksil_web::browser::{self, clock, message};
use oraksil_web::frame::messages::SheetShown;
use oraksil_web::prelude::*;
use oraksil_web::records::recall::Revisited;
use oraksil_web::records::{Ledger, Record, Standing, StoredGame, archive, device, inbox};
use oraksil_web::ui::status;

/// The whole mode, because all variants of a daily share one streak.
fn scope_of(record: &Record) -> String {
    let variant = &record.kind.variant;
    format!("{}?mode={}", variant.game().name(), variant.mode().name)
}

/// Files the game with all that waits in the inbox.
async fn file(entry: &StoredGame) -> Option<Standing> {
    let contents = archive::open(&scope_of(&entry.record), Some(entry)).await;
    if contents.fault.is_some() {
        // With older games out of reach, any result would pass for a best.
        status::warn_unsaved();
        return None;
    }
    browser::spawn(device::ask_once_to_keep());
    contents.ledger.standing(&entry.record, clock::today())
}

/// Where a game that was filed before stands now.
async fn look_up(game: &Record) -> Option<Standing> {
    let contents = archive::open(&scope_of(game), None).await;
    let ledger = contents.fault.is_none().then_some(contents.ledger)?;
    ledger.standing(ledger.records().iter().find(|own| own.has_same_moves(game))?, clock::today())
}

async fn all_dailies() -> Ledger {
    let mut records = Vec::new();
    for game in GameId::ALL {
        let contents = archive::open(&format!("{}?mode=daily", game.name()), None).await;
        records.extend_from_slice(contents.ledger.records());
    }
    Ledger::new(records)
}

fn main() {
    ui::start(|| {
        // The game on the sheet, which may have changed by the time that one is filed.
        let latest = create_signal(String::new());
        let shown = create_signal(None);
        ui::effect(move || {
            if let Some((standing, entry, is_fresh)) = shown.get_clone() {
                let line = untrack(|| standing::view(standing, &entry, is_fresh));
                browser::mount(".result .standing", line);
            }
        });
        // The sheet may be filled in before or after the dailies are read.
        let (ending, sheets) = (create_signal(None::<(Rc<Ledger>, Record)>), create_signal(()));
        ui::effect(move || {
            sheets.track();
            if let Some((dailies, game)) = ending.get_clone() {
                untrack(|| daily::show(&dailies, &game));
            }
        });
        message::listen(move |SheetShown| sheets.set(()));
        message::listen(recall::answer);
        let tell = move |entry: Option<StoredGame>, is_fresh: bool| {
            let Some(entry) = entry else { return };
            latest.set(entry.record.id());
            ending.set(None);
            browser::spawn(async move {
                let standing =
                    if is_fresh { file(&entry).await } else { look_up(&entry.record).await };
                let daily = match standing.as_ref().filter(|own| own.record.day.is_some()) {
                    Some(own) => Some((Rc::new(all_dailies().await), own.record.clone())),
                    None => None,
                };
                if latest.get_clone() == entry.record.id() {
                    ending.set(daily);
                    shown.set(standing.map(|standing| (standing, entry, is_fresh)));
                }
            });
        };
        message::listen(move |finished: inbox::Finished| tell(finished.game(), true));
        message::listen(move |revisited: Revisited| tell(revisited.game(), false));
    });
}
