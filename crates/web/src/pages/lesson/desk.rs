//! What a lesson and homework share: one's own board, a card before it, and a sheet after it.

use oraksil_protocol::rooms::{Phase, Standing};
use oraksil_web::browser;
use oraksil_web::frame::room::{Board, Room, countdown, lesson, words};
use oraksil_web::frame::together::messages::ToBoard;
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{format, icon, preferences};

const ANSWER: Text = Text::new("정답: ", "The answer: ");

pub struct Desk {
    /// For the marquee, while there is no board.
    pub title: Text,
    /// Beside the clock.
    pub tools: View,
    /// While there is no board.
    pub waiting: View,
    /// Under the board, until the game is over for everyone.
    pub meanwhile: View,
    pub sheet: Box<dyn Fn(&Standing) -> View>,
}

pub fn clear_marquee() {
    browser::mount(".marquee .tools", preferences::button("plain", View::new));
}

pub fn fill(room: Room, board: Board, Desk { title, tools, waiting, meanwhile, sheet }: Desk) {
    fill_marquee(room, board, title, tools);
    let own = ui::select(move || room.own_standing());
    let sheet = ui::dynamic(move || {
        let Some(own) = own.get_clone() else { return View::new() };
        on_mount(|| browser::focus(".podium"));
        html::section().class("podium card").tabindex("-1").children(untrack(|| sheet(&own))).into()
    });
    let curtain = ui::when(move || room.phase.get() == Phase::Countdown, move || countdown(room));
    let arena =
        ui::div("arena", ui::div("stage", (ui::div("own-board", ()), curtain, meanwhile, sheet)))
            .attr("data-few", "")
            .flag("data-open", move || room.phase.get() == Phase::Play)
            .flag("hidden", move || !board.is_shown());
    let away = ui::when(move || !room.line.is_up.get(), || words::RECONNECTING.into());
    let parts = (
        html::p().class("away").attr("role", "alert").children(away),
        ui::div("desk card", waiting).flag("hidden", move || board.is_shown()),
        arena,
    );
    let code = room.code.unwrap_or_default();
    browser::mount("main .content", ui::div("in-room", parts).attr("data-room", code).into());
}

fn fill_marquee(room: Room, board: Board, title: Text, tools: View) {
    let game = move || lesson::short_name(&room.plan().challenge).filter(|_| board.is_shown());
    let title = move || game().unwrap_or(title).into();
    browser::mount(".marquee h1", ui::live(title));
    let limit = move || room.plan().limit.filter(|_| room.phase.get() == Phase::Play);
    let left =
        move || limit().map(|limit| format::minutes(1000 * room.seconds_until(1000 * limit)));
    let clock = ui::span("pill", ui::live(move || left().unwrap_or_default()));
    let help = move || {
        let help = ui::icon_button("plain", icon::HELP, site::HELP).attr("data-action", "help");
        help.on_click(move || board.tell(&ToBoard::Help)).into()
    };
    let tools = (
        clock.flag("hidden", move || limit().is_none()),
        tools,
        ui::when(move || board.is_shown(), help),
        preferences::button("plain", move || board.settings()),
    );
    browser::mount(".marquee .tools", tools.into());
}

/// The seat's score, and what it had to find.
pub fn outcome(room: Room, own: &Standing) -> View {
    let (played, outcome, score) = (room.plan().challenge, own.outcome, own.score);
    let result = move || lesson::result(&played, outcome, score);
    let answer = own.answer.clone().map(|answer| {
        let answer = html::b().attr("data-answer", "").attr("translate", "no").children(answer);
        View::from((" · ", ANSWER, answer))
    });
    html::p().children((html::strong().children(ui::live(result)), answer)).into()
}
