//! Choosing what a room plays next.

use oraksil_protocol::rooms::{MatchKind, Plan};
use oraksil_room::fit;
use oraksil_rules::{GameId, Mode, Setting, Variant};
use oraksil_web::browser::address;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::room::words;
use oraksil_web::online::{Problem, form, made};
use oraksil_web::prelude::*;
use oraksil_web::text::matches;
use oraksil_web::ui::{dialog, fields, picker, settings};

pub const TITLE: Text = pixel!("게임 고르기", "Choose a game");
const KIND: Text = Text::new("방식", "Match");
const LIMIT: Text = Text::new("제한 시간", "Time limit");
const TURN: Text = Text::new("한 차례", "A turn");
const LIMITS: &[u32] = &[60, 180, 300, 600, 1800];
const USUAL_LIMIT: u32 = 300;

fn plan_of(variant: &Variant, kind: MatchKind) -> Plan {
    let challenge = (&variant.current(None)).into();
    Plan { kind, content: None, limit: None, turn: None, challenge }
}

pub fn usual() -> Plan {
    race(GameId::ALL[0])
}

pub fn race(game: GameId) -> Plan {
    plan_of(&Cabinet::of(game).usual(settings::lang()), MatchKind::Race)
}

/// What the address asks for. A mode that has no race gives its game's usual one.
pub fn asked() -> Option<Plan> {
    let game =
        address::param("game").map_or(Some(GameId::ALL[0]), |name| GameId::from_name(&name))?;
    let needs_a_room =
        |name| game.rulebook().modes.iter().any(|own| own.name == name && own.needs_a_room());
    let kind = match address::param("match") {
        Some(name) => MatchKind::from_name(&name)?,
        None if address::param("mode").is_some_and(needs_a_room) => MatchKind::Versus,
        None => MatchKind::Race,
    };
    let cabinet = Cabinet::of(game);
    let usual = fit(cabinet.usual(settings::lang()), kind)?;
    let asked = |name: &str| {
        picker::asked_for(cabinet, name).or((name == "mode").then(|| usual.mode().name.into()))
    };
    let variant = Variant::from_query(game, &asked).ok()?;
    let playable =
        fit(variant, kind).and_then(|own| Some((made::link(&own, address::fragment()).ok()?, own)));
    let (content, variant) = playable.unwrap_or((None, usual));
    let seconds = |name| address::param(name)?.parse().ok();
    Some(Plan {
        content,
        limit: seconds("limit"),
        turn: seconds("turn"),
        ..plan_of(&variant, kind)
    })
}

/// The path that plays it against a computer.
pub fn path(plan: &Plan, level: usize) -> String {
    let variant = plan.challenge.variant().unwrap_or_else(|_| Variant::usual(GameId::ALL[0]));
    let mut path = format!(
        "{}&match={}&computer={level}",
        Cabinet::of(variant.game()).room_path(&variant),
        plan.kind.name()
    );
    for (name, seconds) in [("limit", plan.limit), ("turn", plan.turn)] {
        path.extend(seconds.map(|seconds| format!("&{name}={seconds}")));
    }
    path.extend(
        plan.content.as_ref().and_then(|link| Some(format!("#{}", link.rsplit('#').next()?))),
    );
    path
}

fn has(game: GameId, mode: &Mode, kind: MatchKind) -> bool {
    Variant::new(game, mode.name)
        .ok()
        .and_then(|own| fit(own, kind))
        .is_some_and(|own| own.mode() == mode)
}

/// Whether such a match lets the option have more than one value.
fn is_free(variant: &Variant, option: &'static Setting, kind: MatchKind) -> bool {
    let fitted = |value| Some(fit(variant.clone().with(option, value).ok()?, kind)?.get(option));
    let mut values = option.choices().into_iter().filter_map(fitted);
    values.next().is_some_and(|first| values.any(|value| value != first))
}

pub fn choose(old: Plan, verb: Text, chosen: impl Fn(Plan) + Copy + 'static) {
    dialog::open(TITLE, move || {
        let usual = |game| Cabinet::of(game).usual(settings::lang());
        let variant =
            create_signal(old.challenge.variant().unwrap_or_else(|_| usual(GameId::ALL[0])));
        let (kind, game) =
            (create_signal(old.kind), ui::select(move || variant.with(Variant::game)));
        let (limit, turn) = (
            create_signal(old.limit.unwrap_or(USUAL_LIMIT)),
            create_signal(old.turn.unwrap_or(60)),
        );
        let set = move |own: Variant, wanted: MatchKind| {
            let (plain, wanted) = fit(usual(own.game()), wanted)
                .map_or((usual(own.game()), MatchKind::Race), |plain| (plain, wanted));
            let own = if has(own.game(), own.mode(), wanted) { own } else { plain };
            batch(|| {
                variant.set(own);
                kind.set(wanted);
            });
        };
        let games = picker::games(
            View::new(),
            move || Some(game.get()),
            move |game| set(usual(game), kind.get()),
        );
        let kinds =
            ui::dynamic(move || kinds(game.get(), *kind, move |own| set(variant.get_clone(), own)));
        let about =
            html::p().class("fine").children(ui::live(move || words::about(kind.get()).into()));
        let modes = ui::dynamic(move || {
            let (game, kind) = (game.get(), kind.get());
            let (has_mode, is_free) = (
                |mode: &Mode| has(game, mode, kind),
                move |own: &Variant, option| is_free(own, option, kind),
            );
            untrack(|| picker::variants_with(Cabinet::of(game), variant, has_mode, is_free))
        });
        let times = ui::dynamic(move || match kind.get() {
            MatchKind::Race => seconds(LIMIT, LIMITS, limit),
            MatchKind::Duel => seconds(TURN, &[30, 60, 0], turn),
            MatchKind::Turns => seconds(TURN, &[30, 60], turn),
            MatchKind::Versus => View::new(),
        });
        let (link_field, link) = made::field(variant);
        if let Some(content) = &old.content {
            link.set_value(content);
        }
        let submit = move || {
            let (variant, kind) = (variant.get_clone(), kind.get());
            let (is_race, turn) = (
                kind == MatchKind::Race,
                if kind == MatchKind::Turns { turn.get().max(30) } else { turn.get() },
            );
            let (limit, turn) = (is_race.then(|| limit.get()), kind.has_turns().then_some(turn));
            let done = made::link(&variant, link.value()).map(|content| {
                dialog::close_all();
                chosen(Plan { content, limit, turn, ..plan_of(&variant, kind) });
            });
            std::future::ready(done.map_err(Problem::Told))
        };
        form::form((games, kinds, about, modes, link_field, times), (verb, "plan"), submit)
            .class("planning")
            .live_attr("data-match", move || Some(kind.get().name().into()))
            .live_attr("data-cabinet", move || Some(game.get().name().into()))
            .into()
    });
}

fn kinds(
    game: GameId,
    chosen: ReadSignal<MatchKind>,
    choose: impl Fn(MatchKind) + 'static,
) -> View {
    let kinds: Vec<_> = MatchKind::ALL
        .into_iter()
        .filter(|&kind| fit(Variant::usual(game), kind).is_some())
        .collect();
    let (labels, own) =
        (kinds.iter().map(|&kind| matches::kind(kind).into()).collect(), kinds.clone());
    let at = move || own.iter().position(|&kind| kind == chosen.get()).unwrap_or(0);
    if kinds.len() < 2 {
        View::new()
    } else {
        fields::choice(KIND, labels, at, move |at| choose(kinds[at]))
    }
}

fn seconds(name: Text, choices: &'static [u32], chosen: Signal<u32>) -> View {
    let label = |&own: &u32| {
        ui::live(move || if own == 0 { words::SLOW.into() } else { words::seconds(own) })
    };
    let at = move || choices.iter().position(|&own| own == chosen.get()).unwrap_or(0);
    fields::choice(name, choices.iter().map(label).collect(), at, move |at| chosen.set(choices[at]))
}
