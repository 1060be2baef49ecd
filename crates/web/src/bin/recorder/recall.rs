//! Finding the daily that a game's page asks for.

use oraksil_rules::{Replay, Setup};
use oraksil_web::browser::{self, message};
use oraksil_web::records::archive;
use oraksil_web::records::recall::{DailyFound, DailyWanted};

pub fn answer(DailyWanted(wanted): DailyWanted) {
    browser::spawn(async move {
        if let Some(replay) = find(&wanted.setup).await {
            message::send(&DailyFound(replay));
        }
    });
}

async fn find(setup: &Setup) -> Option<Replay> {
    let scope = format!("{}?mode=daily", setup.variant.game().name());
    let ledger = archive::open(&scope, None).await.ledger;
    let (_, record) = ledger.dailies().find(|(day, record)| {
        Some(*day) == setup.date() && record.kind.variant.dictionary() == setup.variant.dictionary()
    })?;
    Replay::from_link(&archive::sources(&[record.id()]).await.ok()?.pop()??).ok()
}
