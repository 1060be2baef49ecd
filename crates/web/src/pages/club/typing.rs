//! The fields in which an owner gives a game its words: for a lesson, a round or the club's shelf.

use oraksil_protocol::{ClubDeck, ClubDecks};
use oraksil_rules::{Variant, link};
use oraksil_web::browser;
use oraksil_web::cabinet::{Cabinet, fragment};
use oraksil_web::games::school;
use oraksil_web::online::{form, made};
use oraksil_web::prelude::*;
use oraksil_web::school::Typed;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlTextAreaElement};

use crate::club::Club;

const SHELF: Text = Text::new("우리 반 카드", "The club's decks");

/// The variant with its content and what there is to say of that, or else what is wrong.
pub type Filled = Result<(Variant, String), String>;

#[derive(Clone, Copy)]
pub struct Typing {
    variant: Signal<Variant>,
    list: Signal<String>,
    secret: Signal<String>,
    pub filled: ReadSignal<Filled>,
}

fn typed(variant: &Variant) -> Option<&'static Typed> {
    school(variant.game()).typed.as_ref().filter(|_| variant.mode().content.is_some())
}

/// The words of a link, as they would be typed.
fn words_of(variant: &Variant, link: &str) -> Option<String> {
    (typed(variant)?.write)(&link::from_fragment(variant.mode().content?, link)?.ok()?)
}

/// Tracked.
fn fill(variant: &Variant, text: &str) -> Filled {
    let Some(typed) = typed(variant) else { return Ok((variant.clone(), String::new())) };
    let (content, note) = match words_of(variant, text) {
        _ if text.trim().is_empty() => return Err(String::new()),
        linked => (typed.read)(linked.as_deref().unwrap_or(text))?,
    };
    Ok((variant.clone().with_content(content).map_err(|error| error.to_string())?, note))
}

impl Typing {
    /// `list` holds a list of words, which may outlast this dialog.
    pub fn new(variant: Signal<Variant>, list: Signal<String>) -> Self {
        let secret = create_signal(String::new());
        let filled = ui::select(move || {
            let variant = variant.get_clone();
            let is_secret = typed(&variant).is_some_and(|typed| typed.is_secret);
            fill(&variant, &if is_secret { secret } else { list }.get_clone())
        });
        Self { variant, list, secret, filled }
    }

    /// Puts the words of a link in the list.
    pub fn take(self, link: &str) {
        words_of(&self.variant.get_clone(), link)
            .into_iter()
            .for_each(|words| self.list.set(words));
    }

    /// Whichever field the variant needs. With a club, its decks are offered under a list.
    pub fn view(self, shelf: Option<Club>) -> View {
        let asked = ui::select(move || self.variant.with(|own| typed(own).map(|_| own.game())));
        ui::dynamic(move || {
            let Some(typed) = asked.get().and_then(|game| school(game).typed.as_ref()) else {
                return View::new();
            };
            let parts = untrack(|| match typed.is_secret {
                true => (self.secret_field(typed), self.note(), None),
                false => (self.list_field(typed), self.note(), shelf.map(|club| self.shelf(club))),
            });
            ui::div("typing", parts).into()
        })
    }

    fn note(self) -> View {
        let note = ui::live(move || self.filled.get_clone().map_or_else(|fault| fault, |it| it.1));
        let note = html::p().class("read").attr("aria-live", "polite").children(note);
        note.flag("data-wrong", move || self.filled.with(Result::is_err)).into()
    }

    /// The style hides what is typed. A password field would turn off a Korean keyboard.
    fn secret_field(self, typed: &Typed) -> View {
        let (field, input) = form::field(typed.label, "secret", &self.secret.get_clone());
        browser::set_attribute(&input, "autocapitalize", Some("none"));
        browser::listen(&input.clone(), "input", move |_: Event| self.secret.set(input.value()));
        field
    }

    fn list_field(self, typed: &Typed) -> View {
        let mut area = html::textarea().attr("data-deck", "").attr("rows", "3");
        let element: HtmlTextAreaElement = area.element().unchecked_into();
        let source = element.clone();
        browser::listen(&element, "input", move |_: Event| self.list.set(source.value()));
        ui::effect(move || {
            if self.list.with(|list| *list != element.value()) {
                element.set_value(&self.list.get_clone());
            }
        });
        let area = area.attr("spellcheck", "false").attr("placeholder", typed.example);
        html::label().class("line").children((ui::span("", typed.label), area)).into()
    }

    fn shelf(self, club: Club) -> View {
        let decks = club.follow::<ClubDecks>("/decks", |now| now.decks);
        let button = move |ClubDeck { id, title, link, .. }| {
            ui::button("button", html::bdi().children(title))
                .attr("data-club-deck", id.to_string())
                .on_click(move || self.take(&link))
                .into()
        };
        let buttons = ui::dynamic(move || {
            let decks = decks.get_clone().map(|shelf| shelf.decks).unwrap_or_default();
            decks.into_iter().map(button).collect::<Vec<View>>().into()
        });
        ui::div("modes shelved", buttons).attr("role", "group").attr("aria-label", SHELF).into()
    }
}

/// [`made::field`] under a list of words. The link follows the list, and is emptied by a faulty one.
pub fn with_link(variant: Signal<Variant>, shelf: Option<Club>) -> (View, HtmlInputElement) {
    let typing = Typing::new(variant, create_signal(String::new()));
    let (field, input) = made::field(variant);
    let link = input.clone();
    ui::effect(move || {
        if typing.list.with(|list| !list.is_empty()) {
            let path =
                |(own, _): (Variant, _)| Cabinet::of(own.game()).path(&own) + &fragment(&own);
            link.set_value(&typing.filled.get_clone().map(path).unwrap_or_default());
            let _ = Event::new("input").map(|typed| link.dispatch_event(&typed));
        }
    });
    ((typing.view(shelf), field).into(), input)
}
