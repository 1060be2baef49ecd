//! The ways in: a new room, a code, or a computer with no server at all.

use std::cell::OnceCell;

use oraksil_protocol::Code;
use oraksil_protocol::rooms::{Closing, Frame, OpenRoom, Plan, Refusal, TOP_LEVEL};
use oraksil_rules::Rng;
use oraksil_web::browser::{self, address, clock};
use oraksil_web::frame::room::{Board, Line, Room, words};
use oraksil_web::frame::together::styles;
use oraksil_web::online::account::NICKNAME;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{Problem, form, roster, signing_in};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use oraksil_web::ui::{fields, links, status};
use web_sys::HtmlInputElement;

use crate::{arena, hall, marquee, planning, podium, reactions};

const MAKE: Text = Text::new("방 만들기", "Make a room");
const NEW_ROOM: Text = Text::new("새 방 만들기", "Make a new room");
const COME_BACK: Text = Text::new("여기서 이어 하기", "Go on here");
const TRY_AGAIN: Text = Text::new("다시 해 보기", "Try again");
const WITH_FRIENDS: Text = Text::new("친구와", "With friends");
const HOW: Text = Text::new(
    "링크를 보내면 친구가 바로 들어와요. 가입은 없어요.",
    "Send a link, and a friend is in. There is no sign-up.",
);
const INVITED: Text = Text::new("방에 초대받았어요", "You are invited to a room");
const WITH_COMPUTER: Text = Text::new("컴퓨터와", "Against the computer");
const NO_SERVER: Text = Text::new(
    "이 사이트에는 서버가 없어서 컴퓨터하고만 할 수 있어요.",
    "This site has no server, so only computers can join you.",
);
const LEVEL: Text = Text::new("단계", "Level");
const BAD_CODE: Text = Text::new("방 코드는 숫자 여섯 개예요.", "A room's code is six digits.");
const BAD_LINK: Text = Text::new(
    "이 링크에 적힌 게임이나 경기, 설정은 여기에 없어요.",
    "This link names a game, a match or an option that is not here.",
);
const YOU: Text = Text::new("플레이어", "Player");
const MOODS: [Text; 6] = [
    Text::new("용감한", "Brave"),
    Text::new("날쌘", "Swift"),
    Text::new("느긋한", "Calm"),
    Text::new("씩씩한", "Bold"),
    Text::new("졸린", "Sleepy"),
    Text::new("영리한", "Clever"),
];
/// No animals, since the room gives each seat a creature of its own.
const SNACKS: [Text; 8] = [
    Text::new("만두", "Dumpling"),
    Text::new("호떡", "Pancake"),
    Text::new("김밥", "Gimbap"),
    Text::new("감자", "Potato"),
    Text::new("땅콩", "Peanut"),
    Text::new("국수", "Noodle"),
    Text::new("수박", "Melon"),
    Text::new("과자", "Cookie"),
];

pub fn open() {
    marquee::settings_alone();
    let fragment = address::fragment();
    let typed = address::param("code")
        .or_else(|| Some(fragment.strip_prefix('#')?.to_owned()).filter(|own| !own.contains('=')));
    let level = address::param("computer").and_then(|level| level.parse().ok());
    match (typed, planning::asked(), level) {
        (Some(typed), ..) if has_server() => browser::spawn(arrive(typed)),
        (_, None, _) => notice(BAD_LINK.into(), None),
        (_, Some(plan), Some(level @ 1..=TOP_LEVEL)) => play_alone(&plan, level),
        _ => fill((has_server().then(with_friends), with_computer()).into()),
    }
}

/// A static export has no ranking program.
fn has_server() -> bool {
    browser::asset_url("ranking.js").is_some()
}

fn fill(cards: View) {
    browser::mount("main .content", ui::div("hall", cards).into());
}

/// A button that loads the page again.
fn come_back(label: Text) -> Option<View> {
    let button = ui::button("button primary", label).attr("data-action", "come-back");
    Some(button.on_click(address::reload).into())
}

/// It loads the page anew, with the code in its query.
fn correct(typed: &str) -> Option<View> {
    let (field, code) = form::field(site::ROOM_CODE, "code", typed);
    browser::set_attribute(&code, "inputmode", Some("numeric"));
    let join = html::button().class("button primary").attr("data-action", "join");
    Some(html::form().attr("action", "./").children((field, join.children(site::JOIN))).into())
}

fn notice(message: View, way_on: Option<View>) {
    let look = if way_on.is_some() { "button" } else { "button primary" };
    let new_room = ui::link(look, || "room/".into(), NEW_ROOM);
    let message = html::p().attr("role", "alert").children(message);
    let parts = (
        message,
        way_on,
        new_room.attr("data-action", "new-room"),
        ui::link("button", String::new, site::LOBBY),
    );
    browser::mount("main .content", ui::div("notice card", parts).into());
}

/// Of six digits, however they were spaced or typed.
fn read_code(typed: &str) -> Result<String> {
    let plain = String::from(
        js_sys::JsString::from(typed.rsplit('#').next().unwrap_or(typed)).normalize("NFKC"),
    );
    let digits: String = plain.chars().filter(char::is_ascii_digit).collect();
    Some(digits).filter(|digits| digits.len() == 6).ok_or(Problem::Told(BAD_CODE))
}

async fn find(typed: &str) -> Result<String> {
    match Caller::default().get(&format!("rooms/{}", read_code(typed)?)).await {
        Ok(OpenRoom { code }) => Ok(code),
        Err(problem) if problem.is(Code::WrongPass) => {
            Err(Problem::Told(words::closing(Closing::NoRoom)))
        }
        Err(problem) => Err(problem),
    }
}

async fn arrive(typed: String) {
    let found = match roster::current() {
        // The socket tells of a wrong code, and waits for a server that is away.
        Some(_) => read_code(&typed),
        None => find(&typed).await,
    };
    match found {
        Ok(code) if roster::current().is_some() => enter(code),
        Ok(code) => {
            let (field, name) = nickname();
            let join =
                form::form(field, (site::JOIN, "join"), move || join(name.clone(), code.clone()));
            fill(ui::panel("card", INVITED, join).into());
        }
        Err(problem) => {
            let way_on = if problem.may_pass() { come_back(TRY_AGAIN) } else { correct(&typed) };
            notice(ui::live(move || problem.message()), way_on);
        }
    }
}

/// A device that has a player is asked nothing.
fn nickname() -> (View, Option<HtmlInputElement>) {
    if roster::current().is_some() {
        return (View::new(), None);
    }
    let mut rng = Rng::new(clock::random_seed().as_str(), "nickname");
    let [mood, snack] = [MOODS.len(), SNACKS.len()].map(|count| rng.below(count as u32) as usize);
    let (field, input) = form::field(
        NICKNAME,
        "nickname",
        &format!("{} {}", MOODS[mood].get(), SNACKS[snack].get()),
    );
    let whole = input.clone();
    browser::listen(&input, "focus", move |_: web_sys::Event| whole.select());
    (field, Some(input))
}

async fn sign_up(name: Option<HtmlInputElement>) -> Result<()> {
    match name {
        Some(name) => signing_in::sign_up(name.value()).await,
        None => Ok(()),
    }
}

async fn join(name: Option<HtmlInputElement>, typed: String) -> Result<()> {
    let code = find(&typed).await?;
    sign_up(name).await.map(|()| enter(code))
}

async fn make(name: Option<HtmlInputElement>) -> Result<()> {
    sign_up(name).await?;
    let made =
        Caller::current().post("rooms", &planning::asked().unwrap_or_else(planning::usual)).await;
    if made.as_ref().is_err_and(|problem| problem.is(Code::NoPlayer)) {
        forget_the_player();
    }
    made.map(|OpenRoom { code }| enter(code))
}

/// The server does not know them, as after its database was replaced.
fn forget_the_player() {
    roster::current().inspect(roster::forget);
    address::reload();
}

fn with_friends() -> View {
    let (field, name) = nickname();
    let (code_field, code) = form::field(site::ROOM_CODE, "code", "");
    browser::set_attribute(&code, "inputmode", Some("numeric"));
    let own = name.clone();
    let make = form::form(field, (MAKE, "make-room"), move || make(own.clone()));
    let join =
        form::form(code_field, (site::JOIN, "join"), move || join(name.clone(), code.value()));
    ui::panel(
        "card",
        WITH_FRIENDS,
        (html::p().class("fine").children(HOW), make, join.class("by-code")),
    )
    .into()
}

fn with_computer() -> View {
    let level = create_signal(2);
    let levels = (1..=TOP_LEVEL).map(|level| level.to_string().into()).collect();
    let levels =
        fields::choice(LEVEL, levels, move || level.get() - 1, move |at| level.set(at + 1));
    let play = move || {
        planning::choose(
            planning::asked().unwrap_or_else(planning::usual),
            site::START,
            move |plan| {
                links::rewrite(&planning::path(&plan, level.get()));
                play_alone(&plan, level.get() as u8);
            },
        );
    };
    let note = (!has_server()).then(|| View::from(html::p().class("fine").children(NO_SERVER)));
    let choose =
        ui::button("button", planning::TITLE).attr("data-action", "computer").on_click(play);
    ui::panel("card", WITH_COMPUTER, (note, levels, choose)).into()
}

fn play_alone(plan: &Plan, level: u8) {
    let name = roster::current().map_or_else(|| YOU.into(), |player| player.name);
    if use_global_scope().run_in(|| attend(None).play_alone(&name, plan, level)).is_none() {
        notice(words::closing(Closing::Unavailable).into(), come_back(TRY_AGAIN));
    }
}

fn enter(code: String) {
    let Some(player) = roster::current() else { return };
    links::rewrite(&format!("room/#{code}"));
    let waiting =
        html::p().attr("role", "status").children(Text::new("방에 들어가는 중…", "Going in…"));
    browser::mount("main .content", ui::div("notice card", waiting).into());
    let code = &*code.leak();
    use_global_scope().run_in(|| attend(Some(code)).connect(code, player.token));
}

/// Builds the page when the room first speaks, and hands it every frame.
fn attend(code: Option<&'static str>) -> &'static Line {
    let (line, page) = (Line::new(), OnceCell::new());
    line.on_club(move |_| links::replace(&["lesson/#", code.unwrap_or_default()].concat()));
    line.on_frame(move |frame| {
        if let Frame::Room(view) = &frame {
            page.get_or_init(|| build(Room::new(code, line, view)));
        }
        match (frame, page.get()) {
            (Frame::Closed { reason: Closing::NoPlayer, .. }, _) => forget_the_player(),
            (Frame::Closed { reason, .. }, page) => {
                page.inspect(|(room, board)| {
                    board.clear();
                    room.phase.set(oraksil_protocol::rooms::Phase::Waiting);
                });
                styles::dress(None);
                marquee::settings_alone();
                let way_on = match reason {
                    Closing::NoRoom => correct(code.unwrap_or_default()),
                    Closing::Removed | Closing::Left => {
                        // Or a reload would go back in.
                        links::rewrite("room/");
                        None
                    }
                    Closing::MembersOnly => {
                        Some(ui::link("button primary", || "club/".into(), site::CLUB).into())
                    }
                    Closing::Replaced => come_back(COME_BACK),
                    _ => come_back(TRY_AGAIN),
                };
                notice(words::closing(reason).into(), way_on);
            }
            // The second half of a double tap, or a tap that the room has overtaken.
            (Frame::Refused { refusal: Refusal::NotNow, .. }, _) => {}
            (Frame::Refused { refusal: Refusal::BadSecret, .. }, Some(&(room, _))) => {
                arena::refuse_secret(room)
            }
            (Frame::Refused { refusal, .. }, _) => status::say(words::refusal(refusal).get()),
            (Frame::Reaction { seat, reaction }, Some(&(room, _))) => {
                reactions::show(room, seat, reaction)
            }
            (frame, Some(&(room, board))) => {
                room.take(&frame);
                if matches!(frame, Frame::Over(_)) {
                    podium::climb_the_ladder(room);
                }
                board.take(frame);
            }
            (_, None) => {}
        }
    });
    line
}

fn build(room: Room) -> (Room, Board) {
    let board = Board::new(room);
    marquee::fill(room, board);
    let away = html::p()
        .class("away")
        .attr("role", "alert")
        .children(ui::when(move || !room.line.is_up.get(), || words::RECONNECTING.into()));
    let parts = (
        away,
        hall::hall(room),
        arena::arena(room, board),
        ui::div("bubbles", ()).attr("aria-hidden", "true"),
    );
    browser::mount(
        "main .content",
        ui::div("in-room", parts).attr("data-room", room.code.unwrap_or_default()).into(),
    );
    (room, board)
}
