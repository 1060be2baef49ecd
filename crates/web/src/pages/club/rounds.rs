//! A club's rounds: the current ones, live, and the earlier ones on request.

use oraksil_protocol::{Closing, Code, RoundTicket, Rounds};
use oraksil_web::browser::{self, address};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{RoundId, form};
use oraksil_web::prelude::*;
use oraksil_web::ui::{icon, links, status};

use crate::club::Club;
use crate::invitation::Door;
use crate::round::Round;
use crate::{downloads, passages, projector};

const NONE_YET: Text = pixel!("아직 라운드가 없어요", "No round yet");
const SET_ONE: Text = Text::new(
    "라운드를 열면 모두가 같은 판을 하고, 순위가 바로바로 떠요.",
    "Open a round, and everyone plays the same game while the standings update live.",
);
const WAIT: Text = Text::new(
    "클럽장이 라운드를 열면 여기에 바로 떠요.",
    "When the owner opens one, it appears here by itself.",
);
const PLAY: Text = Text::new("도전하기", "Play");
const GO_ON: Text = Text::new("이어서 하기", "Go on");
const AGAIN: Text = Text::new("다시 도전하기", "Try again");
const ONCE: Text = Text::new(
    "첫 도전만 인정돼요. 다시 보기는 라운드가 끝나면 열려요.",
    "Only the first attempt counts. Replays open when the round closes.",
);
const BEST: Text = Text::new(
    "여러 번 할 수 있고, 가장 좋은 기록이 남아요.",
    "Play as often as you like: your best counts.",
);
const NOBODY: Text = Text::new("아직 아무도 하지 않았어요.", "Nobody has played yet.");
const NOBODY_DID: Text = Text::new("아무도 하지 않았어요.", "Nobody played.");
const LONGER: Text = Text::new("5분 더", "+5 min");
const CLOSE: Text = Text::new("지금 끝내기", "Close now");
const CLOSE_MEANS: Text = Text::new(
    "하고 있던 판은 순위에 오르지 못하고, 라운드는 다시 열 수 없어요.",
    "Games that are still under way will not count, and the round cannot be opened again.",
);
const DELETE: Text = Text::new("라운드 지우기", "Delete the round");
const DELETE_MEANS: Text = Text::new(
    "결과도 함께 지워져요. 되돌릴 수 없어요.",
    "Its results go too. This cannot be undone.",
);
const EARLIER: Text = Text::new("지난 라운드", "Earlier rounds");

pub fn view(club: Club, door: Door) -> View {
    let ids = ui::select(move || {
        let (open, closed): (Vec<_>, Vec<_>) =
            club.rounds().into_iter().partition(|round| round.open);
        open.iter().chain(&closed).map(|round| round.id).collect::<Vec<_>>()
    });
    let none_yet = move || {
        let words = html::p().children(if club.is_owner { SET_ONE } else { WAIT });
        ui::panel("card nothing", NONE_YET, words).into()
    };
    let reread = create_signal(());
    let current = ui::keyed(move || ids.get_clone(), move |id| current(club, door, id, reread));
    announce_new(club);
    (ui::when(move || ids.with(Vec::is_empty), none_yet), current, earlier(club, ids, reread))
        .into()
}

fn announce_new(club: Club) {
    let mut newest = untrack(|| club.rounds().first().map(|round| round.id));
    ui::effect(move || {
        if let Some(round) = club.rounds().first().filter(|round| Some(round.id) > newest) {
            newest = Some(round.id);
            let name = round.name();
            status::announce(&tr!("새 라운드: {name}", "A new round: {name}"));
        }
    });
}

/// Follows the club's events, which hold no replays. Those are fetched once it has closed.
fn current(club: Club, door: Door, id: i64, reread: Signal<()>) -> View {
    let told = ui::select(move || club.rounds().into_iter().find(|round| round.id == id));
    let Some(round) = told.get_clone_untracked().map(create_signal) else { return View::new() };
    ui::effect(move || {
        let Some(latest) = told.get_clone() else { return };
        if !latest.open {
            browser::spawn(read_whole(club, id, round));
        }
        round.set(latest);
    });
    let head = ui::div("head", (html::h2().children(name(*round)), club.countdown(*round)));
    let projector = projector::link("tool", club, door, Some(id));
    html::section()
        .class("card cabinet")
        .attr("data-round", id.to_string())
        .attr("data-cabinet", round.with_untracked(Round::cabinet))
        .flag("data-open", move || round.with(|round| round.open))
        .children((head, body(club, *round, projector, reread)))
        .into()
}

async fn read_whole(club: Club, id: i64, round: Signal<Round>) {
    match club.fetch_round(id).await {
        Ok(whole) if round.is_alive() => round.set(whole),
        Err(problem) if !problem.is(Code::NotFound) => status::say(&problem.message()),
        _ => {}
    }
}

fn name(round: ReadSignal<Round>) -> View {
    let about = html::small().children(ui::live(move || round.with(Round::about)));
    (html::bdi().children(ui::live(move || round.with(Round::name))), " ", about).into()
}

fn body(club: Club, round: ReadSignal<Round>, projector: View, reread: Signal<()>) -> View {
    let (id, once) = round.with_untracked(|round| (round.id, round.once));
    let is_open = ui::select(move || round.with(|round| round.open));
    let is_done = ui::select(move || round.with(|round| round.has_finished(club.me)));
    let play = move || {
        let has_begun = move || round.with(|round| round.rows.iter().any(|row| row.who == club.me));
        let label = ui::live(move || {
            if is_done.get() {
                AGAIN
            } else if has_begun() {
                GO_ON
            } else {
                PLAY
            }
            .into()
        });
        let class = if club.is_owner { "button" } else { "button primary big" };
        form::button(class, ((icon::PLAY, label), "play"), move || play(club, round.get_clone()))
    };
    let rule = move || html::p().class("fine").children(if once { ONCE } else { BEST }).into();
    let standings = ui::dynamic(move || {
        let round = round.get_clone();
        match round.legend(Some(club.me)).filter(|_| !round.rows.is_empty()) {
            Some(legend) => legend.list(&round.rows).into(),
            None => html::p()
                .class("empty")
                .children(if round.open { NOBODY } else { NOBODY_DID })
                .into(),
        }
    });
    let tools = club.is_owner.then(|| {
        let closing = ui::when(move || is_open.get(), move || closing_tools(club, round));
        let sheet = downloads::of_round(club, round);
        let delete = move || async move {
            Caller::current().delete(&club.round_id(id).path()).await.map(|()| reread.set(()))
        };
        let delete = ui::button("tool grave", DELETE)
            .attr("data-action", "delete-round")
            .on_click(move || form::confirm(DELETE, round.with(Round::name), DELETE_MEANS, delete));
        View::from((closing, sheet, delete))
    });
    (
        club.is_owner.then(|| View::from(ui::div("round-tools", (projector, tools)))),
        ui::when(move || is_open.get() && !(once && is_done.get()), play),
        ui::when(move || is_open.get(), rule),
        standings,
        club.is_owner.then(|| passages::view(club, id)),
    )
        .into()
}

pub fn closing_tools(club: Club, round: ReadSignal<Round>) -> View {
    let id = club.round_id(round.with_untracked(|round| round.id));
    let close_in = move |seconds: u32| async move {
        Caller::current().patch(&id.path(), &Closing { seconds }).await
    };
    let left = move || round.with(|round| ((round.closes - club.clock.now()).max(0) / 1000) as u32);
    let close = ui::button("tool", CLOSE).attr("data-action", "close-round").on_click(move || {
        form::confirm(CLOSE, round.with(Round::name), CLOSE_MEANS, move || close_in(0))
    });
    (form::button("tool", (LONGER, "extend"), move || close_in(left() + 300)), close).into()
}

async fn play(club: Club, round: Round) -> Result<()> {
    let (id, variant) = (club.round_id(round.id), round.variant().ok_or(Code::NotFound)?);
    let RoundTicket { seed, content, .. } =
        Caller::current().ask(&format!("{}/ticket", id.path())).await?;
    let page = Cabinet::of(variant.game()).path(&variant);
    let deck = content.map(|content| format!("#{content}")).unwrap_or_default();
    links::go(&format!("{page}&seed={}&{}={id}{deck}", address::escape(&seed), RoundId::PARAM));
    Ok(())
}

fn earlier(club: Club, current: ReadSignal<Vec<i64>>, reread: Signal<()>) -> View {
    let all = create_signal(Vec::<Round>::new());
    ui::effect(move || {
        current.track();
        reread.track();
        browser::spawn(async move {
            if let Ok(Rounds { rounds }) = Caller::current().get(&club.path("/rounds")).await {
                all.set(rounds.into_iter().map(Round::from).collect());
            }
        });
    });
    let ids = ui::select(move || {
        let ids = all.with(|all| {
            all.iter().filter(|round| !round.open).map(|round| round.id).collect::<Vec<_>>()
        });
        current
            .with(|current| ids.into_iter().filter(|id| !current.contains(id)).collect::<Vec<_>>())
    });
    let item = move |id| {
        let round = all.with_untracked(|all| all.iter().find(|round| round.id == id).cloned());
        round.map(|round| folded(club, round, reread)).into()
    };
    ui::when(
        move || ids.with(|ids| !ids.is_empty()),
        move || ui::panel("card earlier", EARLIER, ui::keyed(move || ids.get_clone(), item)).into(),
    )
}

/// Its standings are fetched when it is unfolded.
fn folded(club: Club, round: Round, reread: Signal<()>) -> View {
    let (id, cabinet) = (round.id, round.cabinet());
    let (round, is_read) = (create_signal(round), create_signal(false));
    let time = ui::live(move || club.clock.spell(round.with(|round| round.closes)));
    let summary =
        html::summary().children((ui::span("", name(*round)), html::small().children(time)));
    let body = ui::when(move || is_read.get(), move || body(club, *round, View::new(), reread));
    let mut details =
        html::details().attr("data-round", id.to_string()).attr("data-cabinet", cabinet);
    browser::listen(&details.element(), "toggle", move |_: web_sys::Event| {
        browser::spawn(async move {
            read_whole(club, id, round).await;
            if is_read.is_alive() {
                is_read.set(true);
            }
        });
    });
    details.children((summary, ui::div("unfolded", body))).into()
}
