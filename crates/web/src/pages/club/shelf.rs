//! The club's decks: members study them, and the owner keeps them.

use js_sys::JsString;
use oraksil_protocol::{ClubDeck, ClubDecks, NewClubDeck};
use oraksil_rules::{GameId, Variant};
use oraksil_web::browser::{self, address};
use oraksil_web::games::school;
use oraksil_web::online::account::RENAME;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{Problem, form, has_board, made};
use oraksil_web::prelude::*;
use oraksil_web::school::Typed;
use oraksil_web::ui::{dialog, icon};
use web_sys::Event;

use crate::club::Club;
use crate::typing;

/// Of a longer shelf, the rest wait for a tap.
const SHOWN_AT_FIRST: usize = 5;
/// The server's limit.
const TITLE_CHARS: usize = 40;

const SHELF: Text = Text::new("카드 묶음", "Decks");
const EMPTY: Text = Text::new(
    "이번 주 낱말을 올려 두면, 멤버들이 언제든 혼자 공부할 수 있어요.",
    "Keep this week's words here, and members can study them alone at any time.",
);
const ADD: Text = pixel!("카드 묶음 올리기", "Add a deck");
const ADD_IT: Text = Text::new("올리기", "Add it");
const DECK: Text = pixel!("카드 묶음", "Deck");
const TITLE: Text = Text::new("제목", "Title");
const CHANGE: Text = pixel!("카드 바꾸기", "Change the cards");
const CHANGE_HOW: Text = Text::new(
    "새 탭에서 카드를 만들거나 고치면 아래 링크가 그 카드로 바뀌어요.",
    "Make or edit a deck in another tab, and the link below follows it.",
);
const EDIT: Text = Text::new("새 탭에서 이 카드 고치기", "Edit these cards in a new tab");
const SEARCH: Text = Text::new("제목으로 찾기", "Find by title");
const SAVE: Text = Text::new("이 카드로 바꾸기", "Use these cards");
const COPY: Text = Text::new("사본 만들기", "Make a copy");
const DELETE: Text = Text::new("카드 묶음 지우기", "Delete the deck");
const DELETE_MEANS: Text = Text::new(
    "클럽에서 없어져요. 이 카드로 연 라운드는 그대로예요.",
    "It leaves the club's shelf. Rounds that were opened with it stay.",
);

#[derive(Clone, Copy)]
struct Shelf {
    club: Club,
    /// The first that is played on something made, and has a score.
    variant: Signal<Variant>,
    decks: ReadSignal<Vec<ClubDeck>>,
}

/// A member sees it once it holds a deck.
pub fn card(club: Club) -> View {
    let mut variants = GameId::ALL.iter().flat_map(|&game| {
        let modes = game.rulebook().modes.iter();
        let modes = modes.filter(|mode| mode.measure.is_some() && !has_board(mode));
        modes.filter_map(move |mode| Variant::new(game, mode.name).ok())
    });
    let Some(variant) = variants.next().map(create_signal) else { return View::new() };
    let read = club.follow::<ClubDecks>("/decks", |now| now.decks);
    let decks = ui::select(move || read.get_clone().map(|read| read.decks).unwrap_or_default());
    let shelf = Shelf { club, variant, decks };
    let is_shown = move || read.with(Option::is_some) && (club.is_owner || shelf.count() > 0);
    ui::when(is_shown, move || shelf.view())
}

impl Shelf {
    fn count(self) -> usize {
        self.decks.with(Vec::len)
    }

    fn view(self) -> View {
        let (most, sought) = (create_signal(SHOWN_AT_FIRST), create_signal(String::new()));
        let ids = move || {
            let is_sought = |deck: &&ClubDeck| sought.with(|it| folded(&deck.title).contains(it));
            self.decks
                .with(|all| all.iter().filter(is_sought).take(most.get()).map(|it| it.id).collect())
        };
        let search = move || {
            let (field, typed) = form::field(SEARCH, "deck-search", "");
            browser::listen(&typed.clone(), "input", move |_: Event| {
                sought.set(folded(typed.value().trim()))
            });
            field
        };
        let rows = html::ul().children(ui::keyed(ids, move |id| self.row(id)));
        let empty = || html::p().class("fine").children(EMPTY).into();
        let show_all = move || {
            let label = ui::live(move || {
                let count = self.count();
                tr!("{count}개 모두 보기", "Show all {count}")
            });
            let show = move || {
                most.set(usize::MAX);
                browser::focus(&format!(".shelf li:nth-child({}) a", SHOWN_AT_FIRST + 1));
            };
            ui::button("tool", label).attr("data-action", "all-decks").on_click(show).into()
        };
        let add = self.club.is_owner.then(|| {
            let add = ui::button("button", ADD).attr("data-action", "add-deck");
            View::from(add.attr("aria-haspopup", "dialog").on_click(move || self.ask_for_new()))
        });
        let parts = (
            ui::when(move || self.count() == 0, empty),
            ui::when(move || most.get() > SHOWN_AT_FIRST, search),
            rows,
            ui::when(move || self.count() > most.get(), show_all),
            add,
        );
        ui::panel("card shelf", SHELF, parts).into()
    }

    fn row(self, id: i64) -> View {
        let deck =
            ui::select(move || self.decks.with(|all| all.iter().find(|it| it.id == id).cloned()));
        let link = move || deck.get_clone().map(|deck| deck.link).unwrap_or_default();
        let title = move || deck.get_clone().map(|deck| deck.title).unwrap_or_default();
        let size = move || self.variant.with(|own| made::size(own, &link())).unwrap_or_default();
        let words =
            (html::bdi().children(ui::live(title)), " ", html::small().children(ui::live(size)));
        let study = ui::link(
            "button",
            move || made::with_title(&self.to_study(&link()), &title()),
            (icon::PLAY, ui::span("", words)),
        );
        let manage = self.club.is_owner.then(|| {
            let name = move || {
                let title = title();
                Some(tr!("{title} 관리", "Manage {title}"))
            };
            ui::button("plain", icon::SETTINGS)
                .live_attr("aria-label", name)
                .attr("data-action", "manage-deck")
                .attr("aria-haspopup", "dialog")
                .on_click(move || deck.get_clone().into_iter().for_each(|deck| self.manage(deck)))
                .into()
        });
        let manage: Option<View> = manage;
        html::li().attr("data-club-deck", id.to_string()).children((study, manage)).into()
    }

    /// The same deck, in the mode that a lesson begins with.
    fn to_study(self, link: &str) -> String {
        let game = self.variant.with(Variant::game);
        let parts = school(game).typed.as_ref().zip(link.split_once('#'));
        let study = |(typed, (_, deck)): (&Typed, _)| {
            format!("{}/?mode={}#{deck}", game.name(), typed.mode)
        };
        parts.map_or_else(|| link.into(), study)
    }

    /// What was typed, if it is a deck's link.
    fn link(self, typed: String) -> Result<String> {
        let link = self.variant.with(|variant| made::link(variant, typed));
        Ok(link.map_err(Problem::Told)?.unwrap_or_default())
    }

    fn ask_for_new(self) {
        dialog::open(ADD, || {
            let (title_field, title) = form::field(TITLE, "title", "");
            let (link_field, link) = typing::with_link(self.variant, None);
            // The deck's own title stands in, and follows the link as that follows the maker.
            let (titled, linked) = (title.clone(), link.clone());
            let suggest = move || {
                let own = made::title(&linked.value()).unwrap_or_default();
                titled.set_placeholder(&own.chars().take(TITLE_CHARS).collect::<String>());
            };
            suggest();
            for event in ["input", "storage"] {
                let suggest = suggest.clone();
                browser::listen(&browser::window(), event, move |_: Event| suggest());
            }
            let add = move || {
                let typed = Some(title.value()).filter(|typed| !typed.trim().is_empty());
                let title = typed.unwrap_or_else(|| title.placeholder());
                let link = self.link(link.value());
                async move { self.add(NewClubDeck { title, link: link? }).await }
            };
            form::form((title_field, link_field), (ADD_IT, "save-deck"), add).into()
        });
    }

    fn manage(self, ClubDeck { id, title, link, .. }: ClubDeck) {
        dialog::open(DECK, || {
            let (field, typed) = form::field(TITLE, "title", &title);
            let deck = NewClubDeck { title, link };
            let (renamed, changed, copied) = (deck.clone(), deck.clone(), deck.clone());
            let rename = form::form(field, (RENAME, "rename"), move || {
                self.replace(id, NewClubDeck { title: typed.value(), ..renamed.clone() })
            });
            let change = ui::button("button", CHANGE)
                .attr("data-action", "change-deck")
                .on_click(move || self.ask_for_cards(id, changed.clone()));
            let copy = form::button("button", (COPY, "copy-deck"), move || {
                let title = self.decks.with(|all| copy_title(&copied.title, all));
                self.add(NewClubDeck { title, ..copied.clone() })
            });
            let delete = move || async move { Caller::current().delete(&self.path(id)).await };
            let delete = ui::button("tool", DELETE)
                .attr("data-action", "delete-deck")
                .on_click(move || form::confirm(DELETE, deck.title.clone(), DELETE_MEANS, delete));
            let tools = (ui::div("buttons", (change, copy)), ui::div("grave-tools", delete));
            (rename.class("inline"), tools).into()
        });
    }

    fn ask_for_cards(self, id: i64, deck: NewClubDeck) {
        dialog::open(CHANGE, || {
            let (field, link) = made::field(self.variant);
            // Not what this device made last, which one tap would put in this deck's place.
            link.set_value(&address::absolute(&deck.link));
            let _ = Event::new("input").map(|typed| link.dispatch_event(&typed));
            let name = html::p().children(html::b().children(deck.title.clone()));
            let whole = address::absolute(&made::with_title(&deck.link, &deck.title));
            let edit = made::edit(&self.variant.get_clone(), whole, EDIT);
            let save = move || {
                let (title, link) = (deck.title.clone(), self.link(link.value()));
                async move { self.replace(id, NewClubDeck { title, link: link? }).await }
            };
            let how = html::p().class("fine").children(CHANGE_HOW);
            form::form((name, edit, how, field), (SAVE, "save-deck"), save).into()
        });
    }

    fn path(self, id: i64) -> String {
        self.club.path(&format!("/decks/{id}"))
    }

    async fn add(self, deck: NewClubDeck) -> Result<()> {
        let _: ClubDeck = Caller::current().post(&self.club.path("/decks"), &deck).await?;
        dialog::close_all();
        Ok(())
    }

    async fn replace(self, id: i64, deck: NewClubDeck) -> Result<()> {
        Caller::current().put(&self.path(id), &deck).await.map(|()| dialog::close_all())
    }
}

/// By the browser, whose tables of case the page need not carry.
fn folded(text: &str) -> String {
    JsString::from(text).to_lower_case().into()
}

/// With the first number that no deck has.
fn copy_title(title: &str, decks: &[ClubDeck]) -> String {
    let stem: String = title.chars().take(TITLE_CHARS - " (200)".len()).collect();
    let mut titles = (2..).map(|number| format!("{} ({number})", stem.trim_end()));
    titles.find(|title| decks.iter().all(|deck| deck.title != *title)).unwrap_or(stem)
}
