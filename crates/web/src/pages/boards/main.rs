//! The house boards: each player's best in a variant, today, this week and of all time.

mod choice;

use oraksil_protocol::{Board, Code};
use oraksil_rules::Variant;
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::standings::{Legend, Row};
use oraksil_web::online::{account, has_board, ranked, roster};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{dialog, fields, icon, picker, settings, status};

use choice::{Choice, PERIODS};

const PERIOD: Text = Text::new("기간", "Period");
const SHOW: Text = Text::new("이 순위 보기", "Show this board");
const PLAY: Text = Text::new("도전하기", "Play");
const EMPTY: Text =
    Text::new("아직 아무도 없어요. 1위에 도전해 보세요!", "Nobody yet. First place is free!");
const HIDDEN: Text = Text::new(
    "오늘 문제의 다시 보기는 직접 푼 뒤에 열려요.",
    "Replays of today's daily open once you have played it.",
);
const INVITATION: Text = Text::new(
    "별명을 정하면 다음 판부터 순위에 올라요.",
    "Choose a nickname, and the games that you play from then on are ranked.",
);
const SIGN_UP: Text = Text::new("별명 정하기", "Choose a nickname");
const PAGES: [Text; 2] =
    [Text::new("이전 페이지", "Page before"), Text::new("다음 페이지", "Next page")];

/// A board, with the variant that it was asked for: the choice may have moved on.
type Shown = Option<(Variant, Result<Board>)>;

/// `is_stranger` is set if the server does not know the device's player, who may look all the same.
async fn fetch(path: &str, is_stranger: Signal<bool>) -> Result<Board> {
    match Caller::current().get(path).await {
        Err(problem) if problem.is(Code::NoPlayer) => {
            is_stranger.set(true);
            Caller::default().get(path).await
        }
        answer => answer,
    }
}

fn follow(choice: Choice, is_stranger: Signal<bool>) -> Signal<Shown> {
    let (shown, asked) = (create_signal(None), create_signal(()));
    ui::effect(move || {
        asked.track();
        let (variant, path) = (choice.variant.get_clone(), choice.api_path());
        browser::spawn(async move {
            let board = fetch(&path, is_stranger).await;
            if path == choice.api_path() {
                shown.set(Some((variant, board)));
            }
        });
    });
    // A game may have been played meanwhile.
    for event in ["online", "visibilitychange"] {
        browser::listen(&browser::window(), event, move |_: web_sys::Event| asked.set(()));
    }
    shown
}

fn rows(variant: &Variant, board: &Board) -> View {
    let Some(measure) = variant.mode().measure.filter(|_| !board.rows.is_empty()) else {
        return html::p().class("empty").children(EMPTY).into();
    };
    let rows: Vec<_> = board.rows.iter().cloned().map(Row::from).collect();
    let me = board.me.clone().map(Row::from);
    let legend = Legend { measure, reader: me.as_ref().map(|me| me.who), is_open: false };
    let elsewhere = me.filter(|me| rows.iter().all(|row| row.who != me.who));
    let own = elsewhere.map(|me| View::from(ui::div("own", legend.list([&me]))));
    let is_hidden = rows.iter().any(|row| row.replay.is_none());
    let hidden = is_hidden.then(|| View::from(html::p().class("fine").children(HIDDEN)));
    (legend.list(&rows), own, hidden).into()
}

fn pager(choice: Choice, shown: Signal<Shown>) -> View {
    let more = ui::select(move || {
        shown.with(|shown| matches!(shown, Some((_, Ok(Board { more: true, .. })))))
    });
    let page = choice.page;
    let turn = move |icon, name, action, step: i32| {
        let next = move || {
            page.get().checked_add_signed(step).filter(|&next| next > 0 && (step < 0 || more.get()))
        };
        ui::icon_button("plain", icon, name)
            .attr("data-action", action)
            .state("aria-disabled", move || next().is_none())
            .on_click(move || next().into_iter().for_each(|next| page.set(next)))
    };
    ui::when(
        move || page.get() > 1 || more.get(),
        move || {
            let place =
                ui::span("", ui::live(move || page.get().to_string())).attr("aria-live", "polite");
            let turns = (
                turn(icon::BACK, PAGES[0], "back", -1),
                place,
                turn(icon::FORWARD, PAGES[1], "next", 1),
            );
            ui::div("pager", turns).into()
        },
    )
}

fn head(choice: Choice) -> View {
    let cabinet = move || Cabinet::of(choice.game());
    let name =
        ui::live(move || choice.variant.with(|own| cabinet().variant_name(own, settings::lang())));
    let modes =
        ui::button("chip", (ui::span("unseen", (site::MODE, " ")), ui::span("", name), icon::DOWN))
            .attr("data-action", "modes")
            .attr("aria-haspopup", "dialog")
            .on_click(move || {
                dialog::open(site::MODE, || {
                    let done = ui::button("button primary", SHOW).on_click(dialog::close);
                    (picker::variants(cabinet(), choice.variant, has_board), done).into()
                });
            });
    ui::div("head", (html::h2().children(ui::live(move || cabinet().title.into())), modes)).into()
}

fn page() -> View {
    let choice = Choice::from_address();
    let is_stranger = create_signal(roster::current().is_none());
    let shown = follow(choice, is_stranger);
    let list = ui::dynamic(move || match shown.get_clone() {
        None => View::new(),
        Some((variant, Ok(board))) => rows(&variant, &board),
        Some((_, Err(problem))) => {
            status::announce(&problem.message());
            html::p().class("warning").children(problem.message()).into()
        }
    });
    let labels = PERIODS.map(|(_, label)| label.into()).into();
    let period = fields::choice(
        PERIOD,
        labels,
        move || choice.period.get(),
        move |at| choice.period.set(at),
    );
    let path = move || choice.variant.with(|own| Cabinet::of(own.game()).path(own));
    let play = ui::link("button primary", path, ui::labelled(icon::PLAY, PLAY))
        .attr("data-action", "play");
    let board = html::section()
        .class("card cabinet")
        .attr("data-board", "")
        .live_attr("data-cabinet", move || Some(choice.game().name().into()))
        .children((head(choice), period, list, pager(choice, shown), play));
    let invitation = ui::when(
        move || is_stranger.get(),
        || {
            let button = ui::button("button", SIGN_UP)
                .attr("data-action", "nickname")
                .on_click(|| account::ask_nickname(browser::address::reload));
            ui::div("invitation", (html::p().children(INVITATION), button)).into()
        },
    );
    let tabs = picker::games(
        View::new(),
        move || Some(choice.game()),
        move |game| choice.choose_game(game),
    );
    (tabs, invitation, board).into()
}

fn main() {
    ui::start(|| {
        account::mount_tools();
        ranked::send_waiting();
        browser::mount("main .content", page());
    });
}
