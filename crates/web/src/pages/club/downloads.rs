//! The buttons that download a club's results.

use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::form;
use oraksil_web::prelude::*;
use oraksil_web::ui::settings;

use crate::club::Club;
use crate::round::Round;

const EXCEL: Text = Text::new("엑셀", "Excel");
const CSV: Text = Text::new("CSV", "CSV");
const ALL_FOR_EXCEL: Text = Text::new("모든 결과 내려받기 (엑셀)", "Download all results (Excel)");
const ALL_AS_CSV: Text = Text::new("모든 결과 내려받기 (CSV)", "Download all results (CSV)");

pub fn of_round(club: Club, round: ReadSignal<Round>) -> View {
    let button = |label, ending| {
        form::button("tool", (label, ending), move || {
            download(club, Some(round.get_clone()), ending)
        })
    };
    (button(EXCEL, "xlsx"), button(CSV, "csv")).into()
}

pub fn of_club(club: Club) -> View {
    let button = |label, ending| {
        form::button("button", (label, ending), move || download(club, None, ending))
    };
    (button(ALL_FOR_EXCEL, "xlsx"), button(ALL_AS_CSV, "csv")).into()
}

/// One round's results, or all.
async fn download(club: Club, round: Option<Round>, ending: &str) -> Result<()> {
    let only = round.as_ref().map(|round| format!("&round={}", round.id)).unwrap_or_default();
    let path = club.path(&format!("/results.{ending}?lang={}{only}", settings::lang().code()));
    let name = [club.name()].into_iter().chain(round.as_ref().map(Round::name)).collect::<Vec<_>>();
    let file = Caller::current().file(&path).await?;
    Ok(ui::download(&format!("{}.{ending}", name.join(" ")), &file)?)
}
