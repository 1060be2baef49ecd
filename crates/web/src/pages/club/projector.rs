//! The view for a wall: the invitation, and one round's standings as they come in.

use oraksil_web::browser::{self, address, document};
use oraksil_web::online::standings::Row;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};

use crate::club::Club;
use crate::invitation::{self, Door};
use crate::round::Round;
use crate::{members, new_round, rounds};

const PROJECTOR: Text = Text::new("큰 화면", "Projector");
const TO_CLUB: Text = Text::new("클럽으로", "To the club");
const TOP_FIVE: Text = Text::new("5위까지만", "Top five");
const INVITATION: Text = Text::new("초대 코드", "Invitation");
const FULL_SCREEN: Text = Text::new("전체 화면", "Full screen");
const NO_RANKS: Text = Text::new("아직 순위에 오른 사람이 없어요.", "Nobody has a rank yet.");
const SCREEN: Icon = Icon("M3 4h18v12H3zM8 20h8M12 16v4");
const CORNERS: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
const TOP: u32 = 5;
const ROWS_A_COLUMN: usize = 14;
/// In pixels. A narrower column has no room for a name, so the list scrolls instead.
const LEAST_COLUMN: i32 = 270;

/// Without a round, it follows the newest.
pub fn link(class: &'static str, club: Club, door: Door, round: Option<i64>) -> View {
    let round = round.map(|round| format!("&round={round}")).unwrap_or_default();
    let path = move || club.page(&format!("&view=projector{round}{}", door.query()));
    ui::link(class, path, ui::labelled(SCREEN, PROJECTOR)).attr("data-action", "projector").into()
}

/// A choice that the address keeps, so that it outlasts a reload.
fn switch(
    name: Text,
    param: &'static str,
    values: [Option<&'static str>; 2],
) -> (View, Signal<bool>) {
    let is_on = create_signal(address::param(param).as_deref() == values[1]);
    let button = ui::button("tool", name)
        .attr("data-action", param)
        .state("aria-pressed", move || is_on.get())
        .on_click(move || {
            is_on.set(!is_on.get());
            address::set_param(param, values[usize::from(is_on.get())]);
        });
    (button.into(), is_on)
}

pub fn full_screen(class: &'static str) -> Option<View> {
    browser::has(&document(), "fullscreenEnabled").then(|| {
        let toggle = || match document().fullscreen_element() {
            Some(_) => document().exit_fullscreen(),
            None => drop(browser::root().request_fullscreen()),
        };
        ui::button(class, ui::labelled(CORNERS, FULL_SCREEN)).on_click(toggle).into()
    })
}

pub fn view(club: Club) -> View {
    browser::set_attribute(&browser::root(), "data-projector", Some(""));
    let door = Door::new(club.server);
    let (top_five, is_top_five) = switch(TOP_FIVE, "top", [None, Some("5")]);
    let (invite, is_inviting) = switch(INVITATION, "invite", [Some("0"), None]);
    let shown = shown_round(club);
    let id = ui::select(move || shown.with(|round| round.as_ref().map(|round| round.id)));
    let stage = ui::dynamic(move || {
        id.track();
        untrack(|| match shown.get_clone() {
            Some(first) => round(
                club,
                ui::select(move || shown.get_clone().unwrap_or(first.clone())),
                is_top_five,
            ),
            None => gathering(club, door),
        })
    });
    let poster = ui::when(
        move || club.is_owner && is_inviting.get(),
        move || invitation::poster(club, door),
    );
    let back =
        ui::link("tool", move || club.page(&door.query()), ui::labelled(icon::BACK, TO_CLUB));
    let name = html::h1().children(html::bdi().children(ui::live(move || club.name())));
    let tools =
        (top_five, club.is_owner.then_some(invite), full_screen("tool"), new_round::button(club));
    let bar = ui::div("bar", (back, name, ui::div("switches", tools)));
    (bar, club.connection(), ui::div("wall", (stage, poster))).into()
}

/// The newest, or the one that the address names until a newer one opens.
fn shown_round(club: Club) -> ReadSignal<Option<Round>> {
    let newest = move || club.rounds().into_iter().next();
    let newest_at_first = newest().map(|round| round.id);
    let named: Option<i64> = address::param("round").and_then(|round| round.parse().ok());
    let told = ui::select(move || club.rounds().into_iter().find(|round| Some(round.id) == named));
    let kept = create_signal(None);
    ui::effect(move || match (told.get_clone(), named) {
        // Events tell of an older round only while it is open.
        (None, Some(id)) => browser::spawn(async move {
            kept.set(club.fetch_round(id).await.ok());
        }),
        (told, _) => kept.set(told),
    });
    ui::select(move || {
        let is_overtaken = newest().map(|round| round.id) > newest_at_first;
        kept.get_clone().filter(|round: &Round| round.open || !is_overtaken).or_else(newest)
    })
}

/// Before the first round: those who have come.
fn gathering(club: Club, door: Door) -> View {
    let head = ui::div("head", html::h2().children(members::count(club)));
    let trouble = club.is_owner.then(|| invitation::while_alone(club, door));
    let screen = ui::div("screen", (members::list(club, None), trouble)).tabindex("0");
    html::section().class("card cabinet").children((head, screen)).into()
}

fn round(club: Club, round: ReadSignal<Round>, is_top_five: Signal<bool>) -> View {
    let about = html::small().children(ui::live(move || round.with(Round::about)));
    let name = html::h2().children((
        html::bdi().children(ui::live(move || round.with(Round::name))),
        " ",
        about,
    ));
    let room = create_signal(1);
    let standings = ui::dynamic(move || {
        let round = round.get_clone();
        let is_shown = |row: &&Row| !is_top_five.get() || row.rank.is_some_and(|rank| rank <= TOP);
        let rows: Vec<_> = round.rows.iter().filter(is_shown).collect();
        let Some(legend) = round.legend(None).filter(|_| !rows.is_empty()) else {
            return html::p().class("empty").children(NO_RANKS).into();
        };
        let columns = rows.len().div_ceil(ROWS_A_COLUMN).min(room.get());
        let down = rows.len().div_ceil(columns).max(TOP as usize);
        legend
            .list(rows)
            .var("--columns", &columns.to_string())
            .var("--rows", &down.to_string())
            .into()
    });
    let mut screen = ui::div("screen", standings).tabindex("0").measured();
    let element = screen.element();
    ui::on_resize(&element.clone(), move || {
        room.set((element.client_width() / LEAST_COLUMN).max(1) as usize)
    });
    let finished = ui::live(move || {
        let members = club.members();
        let is_done = |id| round.with(|round| round.has_finished(id));
        let done = members.iter().filter(|member| is_done(member.id)).count();
        // An owner who does not play is not waited for.
        let all = members.iter().filter(|member| !member.owner || is_done(member.id)).count();
        tr!("{all}명 중 {done}명이 끝냈어요", "{done} of {all} finished")
    });
    let is_owners = move || club.is_owner && round.with(|round| round.open);
    let closing = ui::when(is_owners, move || rounds::closing_tools(club, round));
    html::section()
        .class("card cabinet")
        .attr("data-round", round.with(|round| round.id.to_string()))
        .attr("data-cabinet", round.with(Round::cabinet))
        .children((
            ui::div("head", (name, club.countdown(round))),
            screen,
            ui::div("foot", (html::p().attr("aria-live", "polite").children(finished), closing)),
        ))
        .into()
}
