//! What stands in a game's column.

use oraksil_protocol::{DailyGame, DailyResult, Measure};
use oraksil_rules::{GameId, Variant};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{format, icon, settings};

const PLAY: Text = Text::new("하기", "Play");
const PLAYED: Text = Text::new("했어요", "Played");
const NOT_PLAYED: Text = Text::new("아직 안 했어요", "Not played");
const LOST: Text = Text::new("실패", "Lost");

/// The game's picture over its name.
pub fn sign(game: GameId) -> View {
    let picture = browser::asset_url(&format!("{}.svg", game.name())).unwrap_or_default();
    let picture = html::img().attr("alt", "").attr("src", picture);
    ui::span("sign", (picture, ui::span("", Cabinet::of(game).title))).into()
}

fn to_daily(class: &'static str, game: GameId, content: View) -> html::HtmlA {
    let path = move || format!("{}/?mode=daily", game.name());
    ui::link(class, path, content).attr("data-action", "play-daily")
}

/// All that a club shows until somebody plays.
pub fn strip() -> View {
    let links = GameId::ALL
        .iter()
        .map(|&game| View::from(to_daily("", game, sign(game)).attr("data-cabinet", game.name())));
    ui::div("strip", links.collect::<Vec<_>>()).into()
}

pub fn unplayed(game: GameId, is_own: bool) -> View {
    if !is_own {
        return ui::span("tile vacant", ui::span("unseen", NOT_PLAYED)).into();
    }
    let name = ui::span("unseen", (Cabinet::of(game).title, " "));
    to_daily("tile play", game, (icon::PLAY, name, PLAY).into()).into()
}

/// Tracked.
pub fn result(game: GameId, column: &DailyGame, result: &DailyResult) -> View {
    if column.hidden {
        let tile = ui::span("tile", (icon::CHECK, ui::span("unseen", PLAYED)));
        return tile.attr("data-daily", "hidden").title(PLAYED).into();
    }
    let score = result.score.map_or_else(|| LOST.into(), |score| spell(column.measure, score));
    let language = other_dictionary(game, result).map(|code| format!(" · {code}"));
    let points = format!("+{}{}", result.points, language.unwrap_or_default());
    let content = (html::b().children(score), " ", html::small().children(points));
    let class = if result.place == Some(1) { "tile best" } else { "tile" };
    match result.replay.clone() {
        Some(path) => ui::link(class, move || path.clone(), content)
            .attr("data-daily", "shown")
            .title(site::WATCH)
            .into(),
        None => ui::span(class, content).attr("data-daily", "shown").into(),
    }
}

/// The code of the dictionary that it was played with, unless that is the page's language.
fn other_dictionary(game: GameId, result: &DailyResult) -> Option<String> {
    let option = Cabinet::of(game).follows_language?;
    let code = option.spell(Variant::parse(game, result.query.as_ref()?).ok()?.get(option));
    (code != settings::lang().code()).then(|| code.to_ascii_uppercase())
}

/// Short enough for a fifth of a phone. A game's own points go bare, to be told from the week's.
fn spell(measure: Measure, score: u32) -> String {
    match measure {
        Measure::Tries => format::score(oraksil_rules::Measure::Tries, score),
        Measure::Millis if score >= 60_000 => {
            format!("{}:{:02}", score / 60_000, score / 1000 % 60)
        }
        Measure::Millis => {
            let (seconds, tenths) = (score / 1000, score / 100 % 10);
            tr!("{seconds}.{tenths}초", "{seconds}.{tenths} s")
        }
        Measure::Points | Measure::Stages => format::thousands(score),
    }
}
