//! After a match: the standings with every board in small, and the ways on.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{Ending, MatchKind, Request, Standing, TOP_LEVEL};
use oraksil_rules::{GameId, Variant};
use oraksil_web::browser::clock::{self, Alarm};
use oraksil_web::browser::{self, message};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::ladder;
use oraksil_web::frame::room::{Room, words};
use oraksil_web::frame::together::messages::Filed;
use oraksil_web::frame::together::{creature, sketch};
use oraksil_web::prelude::*;
use oraksil_web::text::matches::ordinal;
use oraksil_web::text::site;
use oraksil_web::ui::{icon, sound, status};

use crate::{hall, planning};

/// In milliseconds.
const RISES_IN: f64 = 900.0;
const BETWEEN_TAPS: f64 = 450.0;

const WON: Text = pixel!("이겼어요!", "You won!");
const SHARED: Text = pixel!("공동 1등!", "Joint first!");
const DRAWN: Text = pixel!("비겼어요", "A draw");
const OVER: Text = pixel!("경기 끝", "Match over");
const LOST: Text = pixel!("졌어요", "You lost");
const PLACE: Text = pixel!("등", " place");
const VOID: Text = Text::new(
    "서버가 다시 켜져서 이번 경기는 무효예요.",
    "The server restarted, so this match is void.",
);
const RELOADED: Text = Text::new(
    "페이지를 다시 불러와서 이번 경기는 무효예요.",
    "The page was loaded again, so this match is void.",
);
const NEXT_LEVEL: Text = Text::new("다음 단계", "Next level");
const AGAIN: Text = Text::new("한 판 더", "Play again");
const TO_THE_HALL: Text = Text::new("방으로", "To the room");
const OTHER_GAMES: Text = Text::new("다른 게임 바로 시작", "Start another game");
const STANDINGS: Text = Text::new("순위", "Standings");
const ANSWER: Text = Text::new("정답: ", "The answer: ");

pub fn climb_the_ladder(room: Room) {
    level_beaten(room).inspect(|&level| ladder::note_win(room.game(), level));
}

/// In versus: the best computer that this seat has beaten, with no handicap.
fn level_beaten(room: Room) -> Option<u8> {
    let is_fair =
        room.plan().kind == MatchKind::Versus && room.member(room.you.get())?.handicap.is_none();
    let ending = room.ending.get_clone()?;
    let stayed = ending.standings.iter().filter(|other| !other.left);
    let level = stayed.filter_map(|other| other.who.computer).max();
    level.filter(|_| is_fair && room.own_standing().is_some_and(|own| own.outcome == Outcome::Won))
}

/// The first time that this device hears of the end.
fn proclaim(room: Room) {
    let (Some(own), Some(ending)) = (room.own_standing(), room.ending.get_clone()) else { return };
    sound::play(if ending.is_won_by(&own) { sound::WON } else { sound::CLEAR });
    status::set_aside();
    status::announce(&headline(Some(&own), &ending));
}

fn headline(own: Option<&Standing>, ending: &Ending) -> String {
    let is_shared = ending.is_first_place_shared();
    match own.filter(|_| ending.standings.len() > 1) {
        Some(own) if ending.is_won_by(own) && is_shared => SHARED.into(),
        Some(own) if ending.is_won_by(own) => WON.into(),
        Some(Standing { rank: 1, .. }) => DRAWN.into(),
        Some(_) if ending.standings.len() == 2 => LOST.into(),
        Some(&Standing { rank, .. }) => {
            let (place, nth) = (PLACE.get(), ordinal(rank));
            tr!("{rank}{place}", "{nth}{place}")
        }
        None => OVER.into(),
    }
}

pub fn podium(room: Room) -> View {
    message::listen(move |Filed { is_new, fragment }| {
        room.own_replay.set(fragment);
        if is_new {
            proclaim(room);
        }
    });
    let ending = ui::select(move || room.ending.get_clone().filter(|_| !room.shows_the_hall()));
    let is_unready = is_unready(ui::select(move || room.ending.with(Option::is_some)));
    ui::dynamic(move || {
        ending.get_clone().map(|ending| untrack(|| sheet(room, &ending, is_unready))).into()
    })
}

/// The standings rise under a thumb that may still be playing. They take no tap until it has stopped.
fn is_unready(is_over: ReadSignal<bool>) -> Signal<bool> {
    let (is_unready, taps) = (create_signal(true), create_signal(()));
    let alarm = Alarm::new(move || is_unready.set(false));
    browser::listen(&browser::window(), "pointerdown", move |_: web_sys::Event| taps.set(()));
    let mut rises = 0.0;
    ui::effect(move || {
        taps.track();
        if !is_over.get() {
            rises = 0.0;
            is_unready.set(true);
        } else if rises == 0.0 {
            rises = clock::now() + RISES_IN;
        }
        let wait = (rises - clock::now()).max(BETWEEN_TAPS);
        alarm.set(is_over.get().then_some(wait));
    });
    is_unready
}

fn sheet(room: Room, ending: &Ending, is_unready: Signal<bool>) -> View {
    let own = room.own_standing();
    let (told, told_of) = (own.clone(), ending.clone());
    let title = html::h2().children(ui::live(move || headline(told.as_ref(), &told_of)));
    let is_duel = room.kind() == Some(MatchKind::Duel);
    // A watcher of a duel is told both.
    let asked = match &own {
        Some(own) => std::slice::from_ref(own),
        None if is_duel => &ending.standings,
        None => ending.standings.get(..1).unwrap_or_default(),
    };
    let answers: Option<Vec<_>> = asked.iter().map(|own| own.answer.as_deref()).collect();
    let answer = answers.filter(|all| !all.is_empty()).map(|all| all.join(", ")).map(|answer| {
        View::from(html::p().children((
            ANSWER,
            html::b().attr("data-answer", "").attr("translate", "no").children(answer),
        )))
    });
    let told: View = match ending.replay.as_ref().and(room.plan().challenge.variant().ok()) {
        Some(variant) => {
            let rows: Vec<_> = ending
                .standings
                .iter()
                .map(|standing| row(room, standing, variant.clone()))
                .collect();
            html::ol().attr("aria-label", STANDINGS).tabindex("0").children(rows).into()
        }
        None => html::p().children(if room.code.is_some() { VOID } else { RELOADED }).into(),
    };
    let confetti = own.is_some_and(|own| ending.is_won_by(&own)).then(ui::confetti);
    let tools = ending.replay.clone().map(|link| tools(room, link));
    on_mount(|| browser::focus(".podium"));
    let parts = (ui::div("verdict", (title, answer)), told, ways_on(room), tools);
    let card = html::section().class("podium card").flag("data-unready", move || is_unready.get());
    (card.tabindex("-1").children(parts), confetti).into()
}

fn row(room: Room, standing: &Standing, variant: Variant) -> View {
    let (own, kind) = (standing.clone(), room.plan().kind);
    let seat = standing.who.seat;
    let result = ui::live(move || words::result(&own, kind, &variant));
    let tally = ui::live(move || {
        let wins = room.member(seat).and_then(|member| words::wins(member.wins));
        // Beside the rounds of versus, a bare count of wins would be taken for those.
        let in_all = |wins| {
            if kind == MatchKind::Versus { tr!("누적 {wins}", "{wins} in all") } else { wins }
        };
        wins.map(in_all).unwrap_or_default()
    });
    let picture = match kind {
        MatchKind::Race | MatchKind::Versus => sketch::sketch(&standing.sketch),
        MatchKind::Duel => sketch::lines(&standing.sketch),
        MatchKind::Turns => View::new(),
    };
    html::li()
        .attr("data-standing", standing.rank.to_string())
        .flag("data-own", move || seat == room.you.get())
        .children((
            ui::span("rank", standing.rank.to_string()),
            ui::span("who", (creature::badge(&standing.who), html::small().children(tally))),
            html::b().children(result),
            picture,
        ))
        .into()
}

fn ways_on(room: Room) -> View {
    let to_the_hall = move || {
        ui::button("button", TO_THE_HALL)
            .attr("data-action", "hall")
            .on_click(move || room.is_in_hall.set(true))
    };
    let is_host = ui::select(move || room.is_host());
    ui::dynamic(move || {
        if !is_host.get() {
            return ui::div(
                "two-buttons",
                (html::p().class("fine").children(hall::HOST_STARTS), to_the_hall()),
            )
            .into();
        }
        let others =
            GameId::ALL.iter().filter(|&&game| game != untrack(|| room.game())).map(|&game| {
                let start = move || {
                    [Request::Plan(planning::race(game)), Request::Start]
                        .into_iter()
                        .for_each(|own| room.ask(own))
                };
                ui::button("button primary", Cabinet::of(game).title)
                    .attr("data-cabinet", game.name())
                    .on_click(start)
                    .into()
            });
        let others = ui::div("other-games", others.collect::<Vec<View>>())
            .attr("role", "group")
            .attr("aria-label", OTHER_GAMES);
        let beaten = untrack(|| level_beaten(room)).filter(|&own| own < TOP_LEVEL);
        let next = beaten.filter(|_| room.code.is_none()).map(|level| {
            let path = move || planning::path(&room.plan(), usize::from(level) + 1);
            View::from(
                ui::link("button primary", path, NEXT_LEVEL).attr("data-action", "next-level"),
            )
        });
        let again = ui::button(if next.is_some() { "button" } else { "button primary" }, AGAIN)
            .attr("data-action", "start")
            .on_click(move || room.ask(Request::Start));
        (ui::div("two-buttons", (next, again, to_the_hall())), others).into()
    })
}

/// They open beside the room, which goes on.
fn tools(room: Room, link: String) -> View {
    let tool = |path: String, icon, name| {
        ui::link("tool", move || path.clone(), ui::labelled(icon, name)).attr("target", "_blank")
    };
    let game = room.game().name();
    let own = ui::dynamic(move || {
        let Some(fragment) = room.own_replay.get_clone() else { return View::new() };
        let review = tool(format!("review/#{fragment}"), icon::REVIEW, site::REVIEW)
            .attr("data-action", "review");
        View::from((
            review,
            tool(format!("{game}/#{fragment}"), icon::PLAYER, Text::new("내 판", "My game"))
                .attr("data-replay", ""),
        ))
    });
    ui::div("afterwards", (own, tool(link, icon::PLAY, site::MATCH).attr("data-action", "match")))
        .into()
}
