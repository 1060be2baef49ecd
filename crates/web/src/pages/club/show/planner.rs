//! The dialog that adds a game to a lesson.

use oraksil_protocol::rooms::{MatchKind, Plan, Request};
use oraksil_room::{fit, race};
use oraksil_rules::{GameId, Mode, Variant};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::room::words;
use oraksil_web::games::school;
use oraksil_web::online::{Problem, form};
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, fields, picker, settings};
use web_sys::StorageEvent;

use super::state::Show;
use crate::typing::Typing;

const TITLE: Text = pixel!("게임 추가", "Add a game");
const ADD: Text = Text::new("수업에 넣기", "Add it to the lesson");
const LIMIT: Text = Text::new("제한 시간", "Time limit");
const LIMITS: [u32; 4] = [60, 180, 300, 600];
const MISSING: Text = Text::new("위의 낱말 칸을 확인해 주세요.", "Check the words above.");
const MORE: Text =
    Text::new("엑셀 파일과 바로 쓰는 카드도 거기 있어요.", "It has ready decks, and reads files.");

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

pub fn open(show: Show) {
    dialog::open(TITLE, move || {
        let (variant, limit) = (create_signal(first_variant()), create_signal(2));
        let game = ui::select(move || variant.with(Variant::game));
        let typing = Typing::new(variant, show.last_words);
        let choose = move |own| variant.set(usual(own));
        let games = picker::games(View::new(), move || Some(game.get()), choose);
        let modes = ui::dynamic(move || {
            let game = game.get();
            untrack(|| picker::variants(Cabinet::of(game), variant, |mode| has_a_race(game, mode)))
        });
        let labels = LIMITS.map(|own| ui::live(move || words::seconds(own))).into();
        let limits = fields::choice(LIMIT, labels, move || limit.get(), move |at| limit.set(at));
        let add = move || {
            let (variant, _) = typing.filled.get_clone().map_err(|_| Problem::Told(MISSING))?;
            if !show.room.line.is_up.get() {
                return Err(Problem::Unreachable);
            }
            let plan = Plan { limit: Some(LIMITS[limit.get()]), ..race(&variant.current(None)) };
            show.room.ask(Request::Queue(plan));
            dialog::close_all();
            Ok(())
        };
        on_mount(|| browser::focus("dialog textarea"));
        let fields = (games, modes, typing.view(Some(show.club)), maker(variant, typing), limits);
        form::form(fields, (ADD, "queue"), move || std::future::ready(add()))
            .class("planner")
            .live_attr("data-cabinet", move || Some(game.get().name().into()))
            .into()
    });
}

/// The way to the deck maker, whose words come back into the list.
fn maker(variant: Signal<Variant>, typing: Typing) -> View {
    let cabinet = Cabinet::of(first_variant().game());
    let Some(maker) = &cabinet.maker else { return View::new() };
    browser::listen(&browser::window(), "storage", move |change: StorageEvent| {
        if change.key().zip(cabinet.last_made()).is_some_and(|(key, name)| key.ends_with(&name)) {
            typing.take(&change.new_value().unwrap_or_default());
        }
    });
    let path = move || format!("{}/?mode={}", cabinet.game.name(), maker.mode);
    let link = ui::link("", path, maker.make_in_a_new_tab).attr("target", "_blank");
    let is_of_use =
        move || variant.with(|own| own.game() == cabinet.game && own.mode().content.is_some());
    html::p()
        .class("fine")
        .flag("hidden", move || !is_of_use())
        .children((link, " · ", MORE))
        .into()
}
