//! The program that a game's page calls when a game has ended. It files the game, and says on the
//! result sheet where it stands. One recorder serves all games, so none carries the database's code.

mod recall;
mod standing;

use oraksil_web::browser::{self, clock, message};
use oraksil_web::prelude::*;
use oraksil_web::records::{Standing, StoredGame, archive, device, inbox};
use oraksil_web::ui::status;

/// Files the game with all that waits in the inbox.
async fn file(entry: &StoredGame) -> Option<Standing> {
    let variant = &entry.record.kind.variant;
    // The whole mode, because all variants of a daily share one streak.
    let scope = format!("{}?mode={}", variant.game().name(), variant.mode().name);
    let contents = archive::open(&scope, Some(entry)).await;
    if contents.fault.is_some() {
        // With older games out of reach, any result would pass for a best.
        status::warn_unsaved();
        return None;
    }
    browser::spawn(device::ask_once_to_keep());
    contents.ledger.standing(&entry.record, clock::today())
}

fn main() {
    ui::start(|| {
        // The game on the sheet, which may have changed by the time that one is filed.
        let latest = create_signal(String::new());
        let shown = create_signal(None);
        ui::effect(move || {
            if let Some((standing, entry)) = shown.get_clone() {
                browser::mount(".result .standing", untrack(|| standing::view(standing, &entry)));
            }
        });
        message::listen(recall::answer);
        message::listen(move |finished: inbox::Finished| {
            let Some(entry) = finished.game() else { return };
            latest.set(entry.record.id());
            browser::spawn(async move {
                let standing = file(&entry).await;
                if latest.get_clone() == entry.record.id() {
                    shown.set(standing.map(|standing| (standing, entry)));
                }
            });
        });
    });
}
