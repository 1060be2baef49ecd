//! The latest matches that were played in rooms, each with its place and its replay.

use oraksil_rules::GameId;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::records::matches::{self, PastMatch};
use oraksil_web::text::matches::{kind, ordinal};
use oraksil_web::text::site;
use oraksil_web::ui::{format, icon, panel};

use crate::selection::Selection;

const TITLE: Text = Text::new("최근 경기", "Latest matches");

pub fn view(selection: Selection) -> View {
    ui::dynamic(move || {
        let chosen = selection.game();
        let items: Vec<_> = matches::latest()
            .into_iter()
            .filter_map(|past| Some((GameId::from_name(&past.game)?, past)))
            .filter(|(game, _)| chosen.is_none_or(|chosen| chosen == *game))
            .map(item)
            .collect();
        let has_any = !items.is_empty();
        has_any
            .then(|| View::from(panel("card wide list", TITLE, html::ul().children(items))))
            .into()
    })
}

fn item((game, past): (GameId, PastMatch)) -> View {
    let PastMatch { rank, seats, .. } = past;
    let (title, moment, nth) =
        (Cabinet::of(game).title.get(), format::moment(past.time), ordinal(rank));
    let place = match past.is_rank_shared {
        true => tr!("{seats}명 중 공동 {rank}등", "Joint {nth} of {seats}"),
        false => tr!("{seats}명 중 {rank}등", "{nth} of {seats}"),
    };
    let told = format!("{}: {title}, {place}, {moment}", site::MATCH.get());
    let watch = past.link.map(|link| {
        let watch =
            ui::link("plain", move || link.clone(), icon::PLAY).attr("data-action", "match");
        View::from(watch.attr("aria-label", told).title(site::MATCH))
    });
    let words =
        (html::b().children(title), " ", kind(past.kind), " ", html::small().children(moment));
    let parts = (
        ui::div("what", words),
        " ",
        ui::div("outcome", html::b().children(place)),
        ui::div("actions", watch),
    );
    html::li().attr("data-past-match", "").attr("data-cabinet", game.name()).children(parts).into()
}
