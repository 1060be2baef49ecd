//! What the address asks for.

use oraksil_rules::link::{self, LinkError};
use oraksil_rules::{Date, Game, Replay, Seed, Setup, SetupError, Variant};

use super::preferences;
use super::trouble::Trouble;
use crate::browser::{self, address, clock};
use crate::cabinet::{self, Cabinet};
use crate::ui::{links, picker};

/// In an address: begin that game, although an attempt at it was left unfinished.
pub const ANEW: &str = "anew";

/// The replay in the fragment, if there is one. One of another game is sent on to its own page.
pub(super) fn replay(cabinet: &Cabinet) -> Result<Option<Replay>, Trouble> {
    let fragment = address::fragment();
    match Replay::from_link(&fragment) {
        // Cut before its `=`, it is still a replay's link.
        Err(LinkError::NotAReplay) if fragment != "#r" => Ok(None),
        Ok(replay) if replay.setup.variant.game() != cabinet.game => {
            links::replace(&format!("{}/{fragment}", replay.setup.variant.game().name()));
            Ok(None)
        }
        replay => Ok(Some(replay?)),
    }
}

/// The page's first game, and whether the address names it by a seed or a date.
pub(super) fn setup<G: Game>(cabinet: &Cabinet) -> Result<(Setup, bool), Trouble> {
    let variant = variant(cabinet)?;
    let seed = if variant.mode().is_daily() {
        Some(date()?.into())
    } else {
        address::param("seed").map(|seed| Seed::new(&seed)).transpose()?
    };
    let is_named = seed.is_some();
    let rulebook = cabinet.game.rulebook();
    preferences::check_address(rulebook);
    let mut setup = Setup::new(variant, seed.unwrap_or_else(clock::random_seed))?;
    if let Some(editions) = G::EDITIONS
        && (setup.date().is_some() || !is_named && leaves_edition_open::<G>(&setup.variant))
    {
        setup.variant = editions.current(setup.variant.clone(), setup.date());
    }
    Ok((Setup { preferences: preferences::load(rulebook), ..setup }, is_named))
}

/// Whether a game with a new seed takes the newest edition. A made puzzle keeps that of its link.
pub(super) fn leaves_edition_open<G: Game>(variant: &Variant) -> bool {
    G::EDITIONS.is_some_and(|editions| {
        variant.content().is_empty() && address::param(editions.option.name).is_none()
    })
}

fn variant(cabinet: &Cabinet) -> Result<Variant, Trouble> {
    // A deck, puzzle or position tells its mode by its prefix, which keeps its link short. Of
    // several modes that play it, the query can name one.
    let (fragment, rulebook) = (address::fragment(), cabinet.game.rulebook());
    let asked = address::param("mode").and_then(|name| rulebook.mode(&name));
    let content = asked.into_iter().chain(rulebook.modes).find_map(|mode| {
        link::from_fragment(mode.content?, &fragment).map(|content| (mode.name, content))
    });
    let variant = Variant::from_query(cabinet.game, &|name| match &content {
        Some((mode, _)) if name == "mode" => Some((*mode).into()),
        _ => picker::asked_for(cabinet, name),
    })?;
    match content {
        Some((_, content)) => Ok(variant.with_content(content?)?),
        // It was cut before its `=`, or belongs to another game's page.
        None if matches!(
            fragment.as_bytes(),
            [b'#', b'd' | b'p' | b'f'] | [b'#', b'd' | b'p' | b'f', b'=', ..]
        ) =>
        {
            Err(LinkError::Damaged.into())
        }
        None => Ok(variant),
    }
}

fn date() -> Result<Date, Trouble> {
    let date = match address::param("date") {
        Some(date) => Date::parse(&date).ok_or(SetupError::NotADate)?,
        None => {
            let begun = address::param("seed").or_else(address::state);
            begun.and_then(|text| Date::parse(&text)).unwrap_or(clock::today())
        }
    };
    if date > clock::latest_date() { Err(Trouble::DayToCome) } else { Ok(date) }
}

/// Keeps a reload on the daily that is under way, although midnight may pass first. Until then
/// the address stays that of any day's, which is the one to bookmark.
pub(super) fn stay_on(date: Date) {
    if date < clock::today() {
        address::set_param("date", Some(&date.to_string()));
    } else {
        address::set_state(Some(&date.to_string()));
    }
}

pub(super) async fn dictionary<G: Game>(variant: &Variant) -> Result<Vec<u8>, Trouble> {
    match G::dictionary(variant) {
        Some(name) => browser::fetch_dictionary(name).await.ok_or(Trouble::NoDictionary),
        None => Ok(Vec::new()),
    }
}

/// Another replay or deck is another page, though only the fragment differs.
pub(super) fn follow_fragment() {
    browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
}

/// The path within the site at which that very game can be played.
pub fn setup_path(cabinet: &Cabinet, setup: &Setup) -> String {
    let Setup { variant, seed, .. } = setup;
    let name = if variant.mode().is_daily() { "date" } else { "seed" };
    let (path, seed) = (cabinet.path(variant), address::escape(seed.as_str()));
    format!("{path}&{name}={seed}{}", cabinet::fragment(variant))
}
