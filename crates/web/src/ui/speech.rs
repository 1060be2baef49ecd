//! Reading a text aloud, where the browser has a voice for its language.

use wasm_bindgen::JsCast;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{icon, settings};
use crate::browser::{self, window};
use crate::prelude::*;

const LISTEN: Text = Text::new("소리로 듣기", "Listen");

/// By its letters. Accents could be of many languages, and a wrong voice would teach wrongly.
fn language(text: &str, of_figures: &'static str) -> Option<&'static str> {
    let has = |from, to| text.chars().any(|letter| (from..=to).contains(&letter));
    let scripts =
        [("ko", '가', '힣'), ("ko", 'ㄱ', 'ㅣ'), ("ja", 'ぁ', 'ヿ'), ("zh", '一', '\u{9fff}')];
    match scripts.into_iter().find(|&(_, from, to)| has(from, to)) {
        Some((language, ..)) => Some(language),
        None if has('À', 'Ö') || has('Ø', 'ö') || has('ø', '\u{1fff}') => None,
        None if has('a', 'z') || has('A', 'Z') => Some("en"),
        None => has('0', '9').then_some(of_figures),
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|_| browser::has(&window(), "speechSynthesis"))
}

/// One on the device comes first, since that works offline.
fn voice(text: &str) -> Option<SpeechSynthesisVoice> {
    let language = language(text, settings::lang().code())?;
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into);
    let fitting = voices
        .filter(|own: &SpeechSynthesisVoice| own.lang().split(['-', '_']).next() == Some(language));
    fitting.min_by_key(|own| (!own.local_service(), !own.default()))
}

fn say(text: &str) -> Option<()> {
    let (synthesis, voice) = synthesis().zip(voice(text))?;
    let utterance = SpeechSynthesisUtterance::new_with_text(text).ok()?;
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis.cancel();
    synthesis.speak(&utterance);
    Some(())
}

/// A button that says the text, and is hidden while no voice can. `text` is tracked.
pub fn button(class: &'static str, text: impl Fn() -> String + 'static) -> View {
    let (text, voices) = (ui::select(text), create_signal(()));
    // A browser may find its voices only after the page has asked.
    synthesis()
        .inspect(|own| browser::listen(own, "voiceschanged", move |_: Event| voices.set(())));
    ui::icon_button(class, icon::SOUND, LISTEN)
        .attr("data-action", "speak")
        .flag("hidden", move || {
            voices.track();
            text.with(|text| voice(text).is_none())
        })
        .on_click(move || _ = text.with(|text| say(text)))
        .into()
}

#[test]
fn a_text_s_language_is_told_by_its_letters() {
    let texts =
        ["사과", "ㅏ", "go to bed", "TV 보기", "食べる", "山", "7 × 8", "Größe", "школа", "🍎"];
    let told = texts.map(|text| language(text, "own").unwrap_or("-")).join(" ");
    assert_eq!(told, "ko ko en ko ja zh own - - -");
}
