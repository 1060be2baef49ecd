//! The dialog that adds a game to a lesson.

use oraksil_protocol::ClubDecks;
use oraksil_protocol::rooms::{MatchKind, Plan, Request};
use oraksil_room::{fit, race};
use oraksil_rules::{GameId, Mode, Variant, link};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::room::words;
use oraksil_web::games::school;
use oraksil_web::online::{Problem, form, made};
use oraksil_web::prelude::*;
use oraksil_web::school::Typed;
use oraksil_web::ui::{dialog, fields, picker, settings};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement, StorageEvent};

use super::state::Show;

const TITLE: Text = pixel!("판 넣기", "Add a game");
const ADD: Text = Text::new("수업에 넣기", "Add it to the lesson");
const LIMIT: Text = Text::new("제한 시간", "Time limit");
const LIMITS: [u32; 4] = [60, 180, 300, 600];
const MISSING: Text = Text::new("위의 칸부터 채워 주세요.", "Fill in the field above first.");
const SHELF: Text = Text::new("우리 반 카드", "The club's decks");

/// A game whose words a teacher pastes comes first.
fn first_variant() -> Variant {
    let pasted = |&game: &GameId| {
        let typed = school(game).typed.as_ref().filter(|typed| !typed.is_secret)?;
        Variant::new(game, typed.mode).ok()
    };
    GameId::ALL.iter().find_map(pasted).unwrap_or_else(|| Variant::usual(GameId::ALL[0]))
}

fn usual(game: GameId) -> Variant {
    let first = Some(first_variant()).filter(|first| first.game() == game);
    first.unwrap_or_else(|| Cabinet::of(game).usual(settings::lang()))
}

fn has_a_race(game: GameId, mode: &Mode) -> bool {
    let raced = Variant::new(game, mode.name).ok().and_then(|own| fit(own, MatchKind::Race));
    raced.is_some_and(|own| own.mode() == mode)
}

fn typed(variant: &Variant) -> Option<&'static Typed> {
    school(variant.game()).typed.as_ref().filter(|_| variant.mode().content.is_some())
}

/// The variant with what was typed or linked, and what there is to say of that. Tracked.
fn filled(variant: &Variant, text: &str) -> Result<(Variant, String), String> {
    let Some((typed, prefix)) = typed(variant).zip(variant.mode().content) else {
        return Ok((variant.clone(), String::new()));
    };
    let (content, note) =
        match link::from_fragment(prefix, text).filter(|_| !text.trim().contains('\n')) {
            _ if text.trim().is_empty() => return Err(String::new()),
            Some(bytes) => {
                made::link(variant, text.into())?;
                (bytes.unwrap_or_default(), made::size(variant, text).unwrap_or_default())
            }
            None => (typed.read)(text)?,
        };
    Ok((variant.clone().with_content(content).map_err(|error| error.to_string())?, note))
}

pub fn open(show: Show) {
    dialog::open(TITLE, move || {
        let (variant, limit) = (create_signal(first_variant()), create_signal(2));
        let game = ui::select(move || variant.with(Variant::game));
        let (list, secret) = (show.last_words, create_signal(String::new()));
        let is_secret = move || variant.with(typed).is_some_and(|typed| typed.is_secret);
        let read = ui::select(move || {
            let text = if is_secret() { secret } else { list }.get_clone();
            variant.with(|variant| filled(variant, &text))
        });

        let games = picker::games(
            View::new(),
            move || Some(game.get()),
            move |own| variant.set(usual(own)),
        );
        let modes = ui::dynamic(move || {
            let game = game.get();
            untrack(|| picker::variants(Cabinet::of(game), variant, |mode| has_a_race(game, mode)))
        });
        let asked = ui::select(move || variant.with(typed).map(|_| game.get()));
        let field = ui::dynamic(move || {
            let typed = asked.get().and_then(|game| school(game).typed.as_ref());
            let field = |typed: &'static Typed| match typed.is_secret {
                true => secret_field(typed, secret),
                false => list_field(show, typed, game.get(), list),
            };
            untrack(|| typed.map(field)).into()
        });
        let note = ui::live(move || read.get_clone().map_or_else(|fault| fault, |read| read.1));
        let note = html::p().class("read").attr("aria-live", "polite").children(note);
        let labels = LIMITS.map(|own| ui::live(move || words::seconds(own))).into();
        let limits = fields::choice(LIMIT, labels, move || limit.get(), move |at| limit.set(at));
        let add = move || {
            let added =
                read.get_clone().map_err(|_| Problem::Told(MISSING)).and_then(|(variant, _)| {
                    let is_up = show.room.line.is_up.get();
                    is_up.then_some(variant).ok_or(Problem::Unreachable)
                });
            std::future::ready(added.map(|variant| {
                let plan =
                    Plan { limit: Some(LIMITS[limit.get()]), ..race(&variant.current(None)) };
                show.room.ask(Request::Queue(plan));
                dialog::close_all();
            }))
        };
        let note = note.flag("data-wrong", move || read.with(Result::is_err));
        on_mount(|| browser::focus("dialog textarea"));
        form::form((games, modes, field, note, limits), (ADD, "queue"), add)
            .class("planner")
            .live_attr("data-cabinet", move || Some(game.get().name().into()))
            .into()
    });
}

/// The style hides what is typed. A password field would turn off a Korean keyboard.
fn secret_field(typed: &Typed, text: Signal<String>) -> View {
    let (field, input) = form::field(typed.label, "secret", &text.get_clone());
    browser::set_attribute(&input, "autocapitalize", Some("none"));
    browser::listen(&input.clone(), "input", move |_: Event| text.set(input.value()));
    field
}

/// It also takes a link: from the club's shelf, or from the maker in another tab.
fn list_field(show: Show, typed: &Typed, game: GameId, text: Signal<String>) -> View {
    let mut area =
        html::textarea().attr("data-deck", "").attr("rows", "4").attr("spellcheck", "false");
    let (element, cabinet) =
        (area.element().unchecked_into::<HtmlTextAreaElement>(), Cabinet::of(game));
    let source = element.clone();
    browser::listen(&element, "input", move |_: Event| text.set(source.value()));
    ui::effect(move || {
        text.with(|text| (element.value() != *text).then(|| element.set_value(text))).unwrap_or(())
    });
    browser::listen(&browser::window(), "storage", move |change: StorageEvent| {
        let is_made =
            change.key().zip(cabinet.last_made()).is_some_and(|(key, name)| key.ends_with(&name));
        change.new_value().filter(|_| is_made).into_iter().for_each(|link| text.set(link));
    });
    let label = (ui::span("", typed.label), area.attr("placeholder", typed.example));
    let maker = cabinet.maker.as_ref().map(|maker| {
        let link = ui::link(
            "",
            move || format!("{}/?mode={}", game.name(), maker.mode),
            maker.make_in_a_new_tab,
        );
        let more = Text::new(
            " · 엑셀 파일과 바로 쓰는 카드도 거기 있어요.",
            " · It has ready decks, and reads files.",
        );
        View::from(html::p().class("fine").children((link.attr("target", "_blank"), more)))
    });
    (html::label().class("line").children(label), shelf(show, text), maker).into()
}

fn shelf(show: Show, text: Signal<String>) -> View {
    let decks = show.club.follow::<ClubDecks>("/decks", |now| now.decks);
    let buttons = ui::dynamic(move || {
        let decks = decks.get_clone().map(|shelf| shelf.decks).unwrap_or_default();
        let button = |deck: oraksil_protocol::ClubDeck| {
            let link = deck.link.clone();
            ui::button("button", html::bdi().children(deck.title))
                .attr("data-club-deck", deck.id.to_string())
                .state("aria-pressed", move || text.with(|text| *text == link))
                .on_click(move || text.set(deck.link.clone()))
                .into()
        };
        decks.into_iter().map(button).collect::<Vec<View>>().into()
    });
    ui::div("modes shelved", buttons).attr("role", "group").attr("aria-label", SHELF).into()
}
