//! Word and its puzzle maker. A made puzzle sets the answer wherever a test needs a certain one.

use oraksil_rules::pairs::Deck;
use oraksil_rules::word::{Puzzle, SECOND_EDITION_FROM, Spelling, Word, packed_dictionaries};
use oraksil_rules::{Game, GameId, Seed, Setup, Variant, link};
use serde_json::{Value, json};
use thirtyfour::Key;

use crate::driver::{Browser, PHONE};
use crate::support::play;

const CONTROL: u8 = 2;
const SHIFT: u8 = 8;

pub fn puzzle(word: &str, query: &str) -> String {
    let content = Puzzle::new(word, "").unwrap().to_bytes();
    format!("word/?{query}#{}", link::to_fragment('p', &content))
}

/// The game that the page deals for this mode, language and seed.
fn dealt(mode: &str, words: &str, seed: &str) -> Word {
    let query = |name: &str| match name {
        "mode" => Some(mode.to_owned()),
        _ => (name == "words").then(|| words.to_owned()),
    };
    let variant = Variant::from_query(GameId::Word, &query).unwrap();
    let name = Word::dictionary(&variant).unwrap();
    let (_, packed) = packed_dictionaries().into_iter().find(|(own, _)| *own == name).unwrap();
    Word::new(&Setup::new(variant, Seed::new(seed).unwrap()).unwrap(), &packed).unwrap()
}

fn guess(browser: &Browser, word: &str) {
    browser.keys(word);
    browser.keys(Key::Enter);
}

fn erase_row(browser: &Browser) {
    browser.keys(Key::Backspace.value().to_string().repeat(8));
}

fn key(name: impl std::fmt::Display) -> String {
    format!("[data-key='{name}']")
}

fn stroke(browser: &Browser, key: &str, code: &str, modifiers: u8) {
    let number = if key == "Process" { 229 } else { 0 };
    let event = json!({
        "type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers, "windowsVirtualKeyCode": number
    });
    browser.cdp("Input.dispatchKeyEvent", event);
}

/// Has the browser's input method show a text that is not yet committed.
pub fn compose(browser: &Browser, text: &str) {
    let end = text.encode_utf16().count();
    let composition = json!({ "text": text, "selectionStart": end, "selectionEnd": end });
    browser.cdp("Input.imeSetComposition", composition);
}

fn tiles(browser: &Browser) -> Value {
    browser.eval("$$('[data-tile]').map((tile) => tile.textContent).join('')")
}

/// The first letter of each mark.
fn marks(browser: &Browser) -> Value {
    browser.eval("$$('[data-tile][data-mark]').map((tile) => tile.dataset.mark[0]).join('')")
}

fn colours(browser: &Browser) -> Value {
    browser.eval(
        "['correct', 'present', 'absent'].map((mark) =>
            getComputedStyle($(`[data-tile][data-mark=${mark}]`)).backgroundColor)",
    )
}

fn record_copies(browser: &Browser) {
    browser.eval("navigator.clipboard.writeText = async (text) => { window.copied = text }");
}

#[test]
fn a_bad_guess_costs_nothing_and_a_win_is_shared_without_its_word() {
    let answer = dealt("classic", "en", "one").answer_text();
    let browser = Browser::at("word/?seed=one");
    for (text, message) in [("cat", "Too short"), ("zzzzz", "Not in the dictionary")] {
        guess(&browser, text);
        assert!(browser.status().contains(message));
        assert_eq!((tiles(&browser), marks(&browser)), (json!(text), json!("")));
        erase_row(&browser);
    }
    browser.keys("fjord");
    let shakes = "$('[data-key=Enter]').click(),
        $('[data-row]').getAnimations().map((move) => move.effect.getTiming().duration)";
    assert_eq!(browser.eval(shakes), json!([250]));
    assert_eq!(browser.count("[data-answer]"), 0);

    guess(&browser, &answer);
    assert_eq!(browser.text(".result h2"), "You Won");
    assert_eq!((browser.text("[data-answer]"), browser.count(".confetti")), (answer.clone(), 1));
    assert_eq!(browser.verified()["score"], 2);
    record_copies(&browser);
    browser.act("share");
    let shared = browser.until("window.copied").to_string();
    assert!(shared.contains("2/6") && shared.contains("🟩🟩🟩🟩🟩") && !shared.contains(&answer));
}

/// Whether the page takes a word that only the second edition has.
fn takes_a_new_word(browser: &Browser) -> bool {
    let before = marks(browser);
    guess(browser, "vlogs");
    erase_row(browser);
    marks(browser) != before
}

#[test]
fn a_new_game_has_the_second_edition_and_an_old_address_keeps_the_first() {
    let browser = Browser::new();
    let puzzles = [puzzle("crane", ""), puzzle("crane", "edition=2")];
    for (address, is_second) in [
        ("word/", true),
        ("word/?seed=old", false),
        ("word/?seed=old&edition=2", true),
        (puzzles[0].as_str(), false),
        (puzzles[1].as_str(), true),
    ] {
        browser.play(address);
        assert_eq!(takes_a_new_word(&browser), is_second, "{address}");
    }
}

#[test]
fn a_game_left_in_the_first_edition_is_finished_in_it_and_the_next_has_the_second() {
    let browser = Browser::at("word/?edition=1");
    guess(&browser, "fjord");
    browser.play("word/");
    assert_eq!(tiles(&browser), "fjord");
    assert!(!takes_a_new_word(&browser));
    ["soars", "roams", "pints", "moles", "ducks"]
        .into_iter()
        .for_each(|word| guess(&browser, word));
    browser.find("[data-answer]");
    browser.eval("window.isOld = true");
    browser.act("start");
    browser.until("!window.isOld");
    browser.await_phase("play");
    assert!(takes_a_new_word(&browser));
}

#[test]
fn the_daily_changes_edition_on_its_date_and_its_streak_goes_on() {
    let browser = Browser::new();
    browser.set_clock("Asia/Seoul", "2027-02-01T12:00:00+09:00");
    // The address does not choose a daily's edition.
    for (date, asked, edition) in [("2027-01-31", 2, 1), ("2027-02-01", 1, 2)] {
        browser.play(&format!("word/?mode=daily&date={date}&edition={asked}"));
        assert_eq!(takes_a_new_word(&browser), edition == 2, "{date}");
        let run = play::start::<Word>(&format!("mode=daily&edition={edition}"), date);
        guess(&browser, &run.game().answer_text());
        assert_eq!(browser.text(".result h2"), "You Won");
    }
    browser.until("document.body.textContent.includes('2-day streak')");
    browser.open("?words=en");
    browser.find("a[href*='word/?mode=daily'][href$='done=1']");
}

#[test]
fn marks_count_copies_and_a_key_keeps_its_best_until_the_game_is_lost() {
    let browser = Browser::at(&puzzle("those", "lang=ko"));
    guess(&browser, "geese");
    assert_eq!(marks(&browser), "aaacc");
    assert!(browser.text(".surplus").contains("E 하나만 있어서"));
    guess(&browser, "earth");
    assert_eq!(marks(&browser), "aaaccpaapp");
    assert_eq!(browser.attribute(&key('e'), "data-mark"), "correct");
    let classic = ["rgb(106, 169, 100)", "rgb(201, 180, 88)", "rgb(120, 124, 126)"];
    assert_eq!(colours(&browser), json!(classic));

    browser.act("settings");
    browser.click("dialog [role=switch]:nth-of-type(2)");
    browser.reload();
    browser.await_phase("play");
    assert_eq!(colours(&browser)[0], "rgb(245, 121, 58)");

    ["crane", "mould", "pinky", "fjord"].into_iter().for_each(|word| guess(&browser, word));
    assert_eq!(browser.status(), "You Lost 아쉬워요. 정답: those");
    browser.keys("a");
    assert_eq!(tiles(&browser), "geeseearthcranemouldpinkyfjord");
    browser.verified();
}

#[test]
fn no_key_is_dead_and_enter_and_shortcuts_type_nothing() {
    let browser = Browser::at("word/");
    for letter in 'a'..='z' {
        let typed = format!("$({:?}).click(), $('[data-tile]').textContent", key(letter));
        assert_eq!(browser.eval(&typed), letter.to_string());
        browser.eval("$('[data-key=Backspace]').click()");
    }
    browser.click(&key('e'));
    browser.keys(Key::Enter);
    assert!(browser.status().contains("Too short"));
    let is_left_alone = "document.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'r', code: 'KeyR', ctrlKey: true, cancelable: true }))";
    assert_eq!(browser.eval(is_left_alone), true);
    stroke(&browser, "c", "KeyC", CONTROL);
    assert_eq!(tiles(&browser), "e");

    // AZERTY, and then a system that is set to Korean.
    let strokes = [("a", "KeyQ"), (",", "KeyM"), ("Process", "KeyR"), ("ㅅ", "KeyT")];
    strokes.into_iter().for_each(|(key, code)| stroke(&browser, key, code, 0));
    browser.click(&key('h'));
    assert_eq!(tiles(&browser), "earth");
    stroke(&browser, "Process", "Enter", 0);
    assert_eq!(browser.count("[data-tile][data-mark]"), 5);

    browser.eval("$('[data-action=help]').focus()");
    browser.keys(Key::Enter);
    browser.find("dialog[open]");
    browser.keys(format!("x{}", Key::Escape.value()));
    browser.until("$('dialog') === null");
    assert_eq!(browser.attribute(":focus", "data-action"), "help");
    guess(&browser, "fjord");
    assert_eq!(browser.count("[data-tile][data-mark]"), 10);
}

#[test]
fn korean_is_typed_by_position_with_or_without_an_input_method() {
    let browser = Browser::at(&puzzle("깨물", ""));
    stroke(&browser, "Process", "KeyR", SHIFT);
    stroke(&browser, "Process", "KeyO", 0);
    assert_eq!(tiles(&browser), "ㄱㄱㅏㅣ");
    assert_eq!(browser.text("[data-reading]"), "깨");
    browser.keys("ano");
    assert!(browser.status().contains("two tiles"));
    stroke(&browser, "Process", "Backspace", 0);
    browser.keys("nf");
    stroke(&browser, "Process", "Enter", 0);
    assert_eq!(browser.text("[data-answer]"), "깨물");
}

#[test]
fn the_korean_daily_is_won_by_touch_and_fits_every_screen() {
    let game = dealt("daily", "ko", "2026-03-15");
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.play("word/?mode=daily&date=2026-03-15&lang=ko");
    assert_eq!(browser.count("[data-key]"), 24 + 2);
    game.answer().iter().for_each(|letter| browser.tap(&key(letter.to_char())));
    assert_eq!(browser.text("[data-reading]"), game.answer_text());
    assert!(browser.fits_every_screen());
    browser.tap(&key("Enter"));
    assert_eq!(browser.text("[data-answer]"), game.answer_text());
    assert_eq!(browser.verified()["mode"], "daily");
    assert!(browser.fits_every_screen());
}

#[test]
fn a_first_korean_game_shows_its_length_and_that_a_compound_vowel_takes_two_tiles() {
    let browser = Browser::new();
    for (query, length, word) in [("", 6, "과일"), ("&words=ko&jamo=5", 5, "사과")] {
        browser.play(&format!("word/?lang=ko{query}"));
        let tip = browser.text(".field-of-play .jamo-tip");
        let jamo: String = Spelling::parse(word).unwrap().iter().map(|own| own.to_char()).collect();
        assert_eq!(jamo.chars().count(), length);
        for part in [&format!("자모 {length}개"), &format!("{word} = {jamo}"), "ㅐ = ㅏㅣ"] {
            assert!(tip.contains(part), "{tip}");
        }
    }
    for screen in [(568, 270), (360, 520), PHONE] {
        browser.resize(screen);
        browser.until(&is_above("[data-row='0']", ".jamo-tip"));
    }
    browser.click("[data-pair=ㅐ]");
    assert_eq!(tiles(&browser), "ㅏㅣ");
    erase_row(&browser);
    guess(&browser, "tkrhk");
    browser.until("!$('.jamo-tip').checkVisibility()");
    browser.play("word/?lang=ko&words=en");
    assert_eq!(browser.count(".jamo-tip"), 0);
}

fn is_above(upper: &str, lower: &str) -> String {
    format!(
        "$({upper:?}).getBoundingClientRect().bottom <= $({lower:?}).getBoundingClientRect().top"
    )
}

#[test]
fn a_long_message_stays_above_the_keyboard_of_a_small_phone_on_its_side() {
    let browser = Browser::new();
    browser.resize((568, 220));
    browser.play(&puzzle("한글", ""));
    guess(&browser, "dkssud");
    assert!(browser.text(".surplus").contains("only one ㄴ"));
    assert_eq!(browser.eval(&is_above(".surplus", ".keyboard")), true);
}

#[test]
fn a_word_that_is_longer_than_the_row_is_not_played_by_the_first_enter() {
    let browser = Browser::new();
    // 생각 loses its last key, and the ㅐ of 고구매 has no room.
    for (answer, keys, length) in [
        ("한글", "todrkr", "6 jamo"),
        ("한글", "rhrnaod", "6 jamo"),
        ("those", "planet", "5 letters"),
    ] {
        browser.play(&puzzle(answer, "relaxed=1"));
        let before = marks(&browser);
        guess(&browser, keys);
        assert!(browser.status().contains(&format!("longer than {length}")), "{keys}");
        assert_eq!(marks(&browser), before, "{keys}");
        browser.keys(Key::Enter);
        assert_ne!(marks(&browser), before, "{keys}");
    }

    // Whoever mends the row has seen it.
    browser.keys(format!("cranes{}k", Key::Backspace.value()));
    browser.keys(Key::Enter);
    assert_eq!(browser.count("[data-tile][data-mark]"), 10);

    // An input method's two Enters are one.
    browser.keys("mouldy");
    browser.eval(
        "document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Process', code: 'Enter', isComposing: true }))",
    );
    browser.keys(Key::Enter);
    assert!(browser.status().contains("longer than"));
    assert_eq!(browser.count("[data-tile][data-mark]"), 10);
}

#[test]
fn a_refusal_in_the_first_edition_names_the_older_list_and_a_dailys_says_until_when() {
    let browser = Browser::new();
    browser.set_clock("UTC", "2027-02-01T12:00:00Z");
    let from = SECOND_EDITION_FROM;
    let day = format!("{}년 {}월 {}일", from.year(), from.month(), from.day());
    assert_eq!(from.to_string(), "2027-02-01");
    for (query, is_older, has_day) in [
        ("seed=old", true, false),
        ("seed=new&edition=2", false, false),
        ("mode=daily&date=2027-01-31", true, true),
        ("mode=daily&date=2027-02-01", false, false),
    ] {
        for (lang, older, day) in [("ko", "예전 사전", &day[..]), ("en", "older", "Feb 1, 2027")]
        {
            browser.play(&format!("word/?{query}&words=en&lang={lang}"));
            erase_row(&browser);
            guess(&browser, "zzzzz");
            let said = browser.status();
            assert_eq!((said.contains(older), said.contains(day)), (is_older, has_day), "{said}");
        }
    }
}

#[test]
fn the_help_labels_its_example_and_says_who_wrote_the_meanings() {
    let browser = Browser::new();
    for (lang, labels, writer) in [
        ("ko", ["입력: 학년", "정답: 한글"], "AI 모델"),
        ("en", ["Guess: CRANE", "Answer: CHAIR"], "model-written"),
    ] {
        browser.play(&format!("word/?lang={lang}&words={lang}"));
        browser.act("help");
        assert!(browser.text(".help-lines").contains(writer));
        assert_eq!(browser.eval("$$('.example > b').map((own) => own.textContent)"), json!(labels));
    }
}

#[test]
fn hard_mode_names_the_hint_and_relaxed_takes_any_letters() {
    let browser = Browser::at(&puzzle("cycle", "hard=1&relaxed=1"));
    guess(&browser, "zcczz");
    assert_eq!(marks(&browser), "apcaa");
    for (text, message) in [("crane", "Letter 3 must be C."), ("lucky", "must contain 2 Cs.")] {
        guess(&browser, text);
        assert!(browser.status().ends_with(message), "{text}");
        erase_row(&browser);
    }
    guess(&browser, "cycle");
    assert_eq!(marks(&browser), "apcaaccccc");
}

#[test]
fn the_timer_passes_the_hour_in_any_time_zone_and_stops_at_the_end() {
    let browser = Browser::new();
    browser.cdp("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Kathmandu" }));
    browser.before_load("window.moment = 0; performance.now = () => moment;");
    browser.play(&puzzle("those", ""));
    assert_eq!(browser.text("[data-timer]"), "00:00");
    browser.eval("moment = 3_725_000");
    browser.until("$('[data-timer]').textContent === '62:05'");
    guess(&browser, "those");
    browser.eval("moment += 60_000");
    browser.set_hidden(false);
    assert_eq!(browser.text("[data-timer]"), "62:05");
    assert_eq!(browser.verified()["millis"], 3_725_000);
}

#[test]
fn the_maker_names_what_is_wrong_and_its_link_plays_with_the_hint_as_text() {
    const HINT: &str = "<img src=x> & a <b>friend</b>";
    let browser = Browser::new();
    browser.open("word/?mode=custom&hard=1");
    browser.click("[data-word]");
    let cases = [
        ("cat", "4 to 8"),
        ("wonderful", "9 tiles"),
        ("ice tea", "no spaces"),
        ("r2d2", "'2' cannot"),
        ("abc한글", "not both"),
    ];
    for (word, message) in cases {
        browser.cdp("Input.insertText", json!({ "text": word }));
        assert!(browser.text("#word-note").contains(message), "{word}");
        assert_eq!(browser.count("[data-puzzle-link]"), 0);
        browser.eval("$('[data-word]').select()");
    }
    browser.keys("Oraksil");
    browser.click("[data-hint]");
    browser.keys(HINT);
    record_copies(&browser);
    browser.act("copy");
    let link = browser.until("window.copied").as_str().unwrap().to_owned();
    assert!(link.contains("/word/?edition=2&hard=1#p=") && !link.contains("friend"));

    browser.click("[data-puzzle-link]");
    browser.await_phase("play");
    assert_eq!(browser.eval("location.href"), link);
    assert_eq!((browser.text("[data-hint]"), browser.count("main img")), (HINT.into(), 0));
    ["zzzzzzz", "oraksil"].into_iter().for_each(|word| guess(&browser, word));
    assert_eq!(browser.verified()["score"], 2);

    browser.open(&link[..link.len() - 2]);
    assert!(browser.text("main .notice").contains("cut short"));
}

#[test]
fn a_word_that_was_tried_is_refused_and_costs_no_try() {
    let browser = Browser::at(&puzzle("those", ""));
    ["mould", "crane", "crane"].into_iter().for_each(|word| guess(&browser, word));
    assert_eq!(browser.status(), "You tried this in row 2. Try another word.");
    assert_eq!(browser.count("[data-tile][data-mark]"), 10);
    erase_row(&browser);
    guess(&browser, "those");
    assert_eq!(browser.verified()["score"], 3);
}

#[test]
fn an_input_method_that_composes_types_each_jamo_once() {
    let browser = Browser::at(&puzzle("한글", ""));
    // The events of a two-set input method, in the order in which browsers send them.
    let send = |kind: &str, name: &str, fields: Value| {
        browser.eval(&format!(
            "document.activeElement.dispatchEvent(
                new {kind}('{name}', {{ bubbles: true, cancelable: true, ...{fields} }}))"
        ));
    };
    let press = |code: &str, is_composing: bool| {
        let fields =
            json!({ "key": "Process", "code": code, "keyCode": 229, "isComposing": is_composing });
        send("KeyboardEvent", "keydown", fields);
    };
    let tell = |name: &str, text: &str| send("CompositionEvent", name, json!({ "data": text }));
    press("KeyG", false);
    tell("compositionstart", "");
    for (code, text) in [("KeyK", "하"), ("KeyS", "한"), ("KeyR", "ㄱ"), ("KeyM", "그")] {
        press(code, true);
        if text == "ㄱ" {
            tell("compositionend", "한");
            tell("compositionstart", "");
        }
        tell("compositionupdate", text);
        send("InputEvent", "input", json!({ "data": text, "inputType": "insertCompositionText" }));
    }
    assert_eq!(tiles(&browser), "ㅎㅏㄴㄱㅡ");
    press("Backspace", true);
    assert_eq!(tiles(&browser), "ㅎㅏㄴㄱ");
    ["KeyM", "KeyA"].into_iter().for_each(|code| press(code, true));
    assert_eq!(browser.text("[data-reading]"), "한금");

    // A Mac sends the Enter that ends a composition twice.
    press("Enter", true);
    tell("compositionend", "금");
    let told = browser.status();
    stroke(&browser, "Enter", "Enter", 0);
    assert_eq!(browser.status(), told);

    browser.play("word/?mode=custom");
    browser.click("[data-word]");
    browser.cdp("Input.insertText", json!({ "text": "한" }));
    ["ㄱ", "그", "글"].into_iter().for_each(|text| compose(&browser, text));
    assert_eq!(browser.text(".maker .tiles"), "ㅎㅏㄴㄱㅡㄹ");
    browser.click("[data-puzzle-link]");
    browser.await_phase("play");
    guess(&browser, "gksrmf");
    assert_eq!(browser.text("[data-answer]"), "한글");
}

#[test]
fn the_makers_draft_outlasts_back_and_a_reload() {
    let browser = Browser::at("word/?mode=custom");
    browser.fill("[data-word]", "oraksil");
    browser.fill("[data-hint]", "here");
    browser.click("[role=switch]");
    let link = browser.attribute("[data-puzzle-link]", "href");
    browser.click("[data-puzzle-link]");
    browser.await_phase("play");
    for leave in [Browser::back, Browser::reload] {
        leave(&browser);
        browser.await_phase("ready");
        let draft = browser.eval("$$('.maker input[type=text]').map((field) => field.value)");
        assert_eq!(draft, json!(["oraksil", "here"]));
        assert_eq!(browser.attribute("[data-puzzle-link]", "href"), link);
    }
}

#[test]
fn a_friends_puzzle_is_not_called_mine_and_has_a_hint_only_if_the_coach_has_one() {
    let deck = Deck::new(vec![["a".into(), "b".into()]; 2]).unwrap().to_bytes();
    let browser = Browser::new();
    for (page, title, hints) in [
        (puzzle("oraksil", "lang=ko"), "만든 문제", 0),
        (puzzle("those", "lang=ko"), "만든 문제", 1),
        (format!("pairs/?lang=ko#{}", link::to_fragment('d', &deck)), "만든 카드", 1),
    ] {
        browser.play(&page);
        assert!(browser.text("[data-action=modes]").ends_with(title), "{page}");
        assert_eq!(browser.count("[data-action=hint]"), hints, "{page}");
    }
}

#[test]
fn a_key_that_is_ruled_out_is_dimmer_than_an_untried_one_in_every_theme() {
    let browser = Browser::new();
    let brightness = |name: char| {
        let sum = format!(
            "getComputedStyle($({:?})).backgroundColor.match(/\\d+/g).reduce((sum, part) => +sum + +part)",
            key(name)
        );
        browser.eval(&sum).as_u64().unwrap()
    };
    for (scheme, contrast) in [("dark", "more"), ("dark", "less"), ("light", "less")] {
        let features = json!([
            { "name": "prefers-color-scheme", "value": scheme },
            { "name": "prefers-contrast", "value": contrast },
        ]);
        browser.cdp("Emulation.setEmulatedMedia", json!({ "features": features }));
        browser.play(&puzzle("those", ""));
        guess(&browser, "crane");
        assert!(brightness('c') + 100 < brightness('q'), "{scheme}, {contrast} contrast");
    }
}

#[test]
fn the_golden_replays_play_in_wasm() {
    crate::driver::goldens_play_in_wasm("word");
}
