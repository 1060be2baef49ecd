//! The word, the hint and the options, and the link that follows them as they are typed.

use oraksil_rules::word::{CUSTOM, EDITION, HARD, Puzzle, PuzzleError, RELAXED, split_text};
use oraksil_rules::{Setting, Variant, link};
use oraksil_web::browser::{self, address, store};
use oraksil_web::games::word::CABINET;
use oraksil_web::games::word::school::explain;
use oraksil_web::prelude::*;
use oraksil_web::ui::{fields, icon, share};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

const TITLE: Text = pixel!("문제 만들기", "Make a puzzle");
const WORD: Text = Text::new("정답 낱말", "The word");
const HINT: Text = Text::new("힌트 (없어도 돼요)", "A hint, if you like");
const INVITATION: Text =
    Text::new("제가 낸 낱말을 맞혀 보세요!", "I chose a word for you. Can you find it?");
const SHARE: Text = Text::new("공유", "Share");
const COPY: Text = Text::new("링크 복사", "Copy link");

static OPTIONS: [Setting; 2] = [HARD, RELAXED];

pub fn form(variant: Variant) -> View {
    let (word, hint) = (kept("word:draft"), kept("word:draft-hint"));
    let options =
        OPTIONS.each_ref().map(|option| (option, create_signal(variant.get(option) == 1)));
    let puzzle = ui::select(move || Puzzle::new(&word.get_clone(), &hint.get_clone()));
    let error = move || puzzle.get_clone().err();
    let is_about_hint = |error: &PuzzleError| matches!(error, PuzzleError::LongHint(_));

    let word_error = move || error().filter(|error| !is_about_hint(error));
    let word_input = html::input().attr("data-word", "").attr("autocapitalize", "none");
    let word_field =
        field(WORD, "word-note", word_input.attr("spellcheck", "false"), word, word_error);
    let hint_input = html::input().attr("data-hint", "");
    let hint_field =
        field(HINT, "hint-note", hint_input, hint, move || error().filter(is_about_hint));
    let preview = ui::div("example", ui::dynamic(move || tiles(word.get_clone().trim())));

    let switches = options.iter().filter_map(|&(option, on)| {
        let label = CABINET.option(option)?;
        Some(fields::switch(
            label.title,
            label.hint,
            move || on.get(),
            move |to| {
                on.set(to);
                address::set_param(option.name, to.then_some("1"));
            },
        ))
    });
    let path = ui::select(move || path(&puzzle.get_clone().ok()?, &options));
    ui::effect(move || {
        let made = oraksil_web::games::word::CABINET.last_made().zip(path.get_clone());
        made.map(|(name, path)| oraksil_web::browser::store::try_set(&name, &path));
    });
    let parts = (
        html::h2().children(TITLE),
        word_field,
        preview.attr("aria-hidden", "true"),
        hint_field,
        switches.collect::<Vec<_>>(),
        sending(path),
    );
    ui::div("maker card", parts).into()
}

/// A text that stays on the device, as the options stay in the address.
fn kept(name: &'static str) -> Signal<String> {
    let text = create_signal(store::get(name).unwrap_or_default());
    ui::effect(move || {
        text.with(
            |text| if text.is_empty() { store::remove(name) } else { store::set(name, text) },
        );
    });
    text
}

/// The tiles that a word fills, or empty ones until it has enough.
pub fn tiles(word: &str) -> View {
    let letters = split_text(word).unwrap_or_default();
    let count = letters.len().clamp(Puzzle::MIN_LETTERS, Puzzle::MAX_LETTERS);
    let tile = |at: usize| match letters.get(at) {
        Some(letter) => ui::span("correct", String::from(letter.to_char())).into(),
        None => ui::span("", "").into(),
    };
    ui::div("tiles", (0..count).map(tile).collect::<Vec<View>>()).into()
}

/// A text box, with a line below it that says what its text still lacks.
fn field(
    name: Text,
    note_id: &'static str,
    mut input: html::HtmlInput,
    text: Signal<String>,
    error: impl Fn() -> Option<PuzzleError> + Copy + 'static,
) -> View {
    let element: HtmlInputElement = input.element().unchecked_into();
    element.set_value(&text.get_clone());
    browser::listen(&element.clone(), "input", move |_: web_sys::Event| text.set(element.value()));
    // A short word is only unfinished.
    let is_wrong = move || error().is_some_and(|error| !matches!(error, PuzzleError::TooShort(_)));
    let input = input
        .r#type("text")
        .attr("autocomplete", "off")
        .attr("aria-describedby", note_id)
        .state("aria-invalid", is_wrong);
    let note = html::p()
        .id(note_id)
        .class("note")
        .attr("aria-live", "polite")
        .flag("data-wrong", is_wrong)
        .children(ui::live(move || error().map(explain).unwrap_or_default()));
    ui::div("", (html::label().children((name, input)), note)).into()
}

/// The fragment tells the mode, so the query holds only the options that are on.
fn path(puzzle: &Puzzle, options: &[(&Setting, Signal<bool>)]) -> Option<String> {
    // A link that names no edition keeps the first.
    let edition = Variant::usual(CABINET.game).current(None).get(&EDITION);
    let mut path = format!("word/?{}={edition}", EDITION.name);
    for (option, _) in options.iter().filter(|(_, on)| on.get()) {
        path += &format!("&{}=1", option.name);
    }
    Some(format!("{path}#{}", link::to_fragment(CUSTOM.content?, &puzzle.to_bytes())))
}

fn sending(path: ReadSignal<Option<String>>) -> View {
    let own_path = move || path.get_clone().unwrap_or_default();
    let whole = move || address::absolute(&own_path());
    let is_missing = move || path.with(Option::is_none);
    let link =
        move || ui::link("made-link", own_path, ui::live(whole)).attr("data-puzzle-link", "");
    let button = |class, action: &'static str, label| {
        ui::button(class, label).attr("data-action", action).flag("disabled", is_missing)
    };
    let share = button("button primary", "share", ui::labelled(icon::SHARE, SHARE))
        .on_click(move || share::share(format!("{}\n{}", INVITATION.get(), whole())));
    let copy = button("button", "copy", ui::labelled(icon::LINK, COPY))
        .on_click(move || share::copy(whole()));
    (ui::when(move || !is_missing(), move || link().into()), ui::div("ways-on", (share, copy)))
        .into()
}
