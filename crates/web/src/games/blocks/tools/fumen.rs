//! Loading a fumen, and the dialog in which one of its pages is picked.

use std::rc::Rc;

use oraksil_rules::blocks::{Fumen, FumenError, FumenPage, Position, Unread, WIDTH};
use oraksil_web::browser::{self, clock};
use oraksil_web::games::blocks::parts::canvas::{Pen, Tile, canvas};
use oraksil_web::games::blocks::parts::{letters, practice_path};
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, fields, format, icon, links};

const TITLE: Text = pixel!("페이지 고르기", "Pick a page");
const PAGE: Text = Text::new("페이지", "Page");
const EARLIER: Text = Text::new("이전 페이지", "Previous page");
const LATER: Text = Text::new("다음 페이지", "Next page");
const HOLD: Text = Text::new("보관", "Hold");
const QUEUE: Text = Text::new("블록 순서", "Queue");
const ANY: Text = Text::new("무작위", "Random");
const START: Text = Text::new("이 페이지로 연습하기", "Practise from this page");
const FEWEST_ROWS: i8 = 8;

/// A whole fumen of one page leaves nothing to pick.
pub fn load(text: &str) -> Result<(), String> {
    let fumen = Fumen::read(text).map_err(explain)?;
    match (fumen.pages(), fumen.unread()) {
        ([only], None) => practise(only),
        _ => dialog::open(TITLE, || picker(fumen)),
    }
    Ok(())
}

fn practise(page: &FumenPage) {
    practice_path(&page.position, clock::random_seed()).inspect(|path| links::go(path));
}

/// The editor stays open below the picker, to come back to, but must not stick out around it.
fn cover_editor() {
    if let Some(editor) = browser::find("dialog[open]") {
        let _ = editor.set_attribute("data-covered", "");
        on_cleanup(move || drop(editor.remove_attribute("data-covered")));
    }
}

fn picker(fumen: Fumen) -> View {
    cover_editor();
    let count = fumen.pages().len() as u32;
    // One height for all pages, so that the buttons stay under the finger.
    let rows = fumen.pages().iter().map(height).fold(FEWEST_ROWS, i8::max);
    let unread = fumen.unread().map(|why| html::p().class("remark").children(unread(why, count)));
    let number = create_signal(1);
    let page = ui::select(move || Rc::new(fumen.pages()[number.get() as usize - 1].clone()));

    let well =
        ui::div("page-well", canvas(WIDTH, rows, move |pen| draw(pen, &page.get_clone(), rows)));
    let facts = ui::div("page-facts", ui::dynamic(move || facts(&page.get_clone()))).tabindex("0");
    let start = ui::button("button primary", ui::labelled(icon::PLAY, START))
        .attr("data-action", "load-page")
        .on_click(move || practise(&page.get_clone()));
    let turner = (count > 1).then(|| turner(number, count));
    (ui::div("fumen-page", (well, facts)), turner, unread.map(View::from), start).into()
}

fn turner(number: Signal<u32>, count: u32) -> View {
    let step = |icon, name, action, by: i32| {
        let next = move || number.get().saturating_add_signed(by).clamp(1, count);
        ui::icon_button("button", icon, name)
            .attr("data-action", action)
            .state("aria-disabled", move || next() == number.get())
            .on_click(move || number.set(next()))
    };
    let range = fields::range(1, count, move || number.get(), move |to| number.set(to));
    let slider = fields::slider(PAGE, range, move || format!("{} / {count}", number.get()));
    let earlier = step(icon::BACK, EARLIER, "previous-page", -1);
    ui::div("page-turner", (earlier, slider, step(icon::FORWARD, LATER, "next-page", 1))).into()
}

/// The rows that show its stack and its piece, with one to spare.
fn height(page: &FumenPage) -> i8 {
    let piece = page.piece.map_or(0, |piece| piece.footprint().bottom + piece.footprint().height);
    page.position.well().height().max(piece) + 1
}

/// The page's own piece is a ghost, since it is the player's to place.
fn draw(pen: &mut Pen, page: &FumenPage, rows: i8) {
    for (x, y) in (0..rows).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let tile = page.position.well().cell(x, y).map_or(Tile::Empty, Tile::Filled);
        pen.tile(tile, x.into(), y.into());
    }
    if let Some(piece) = page.piece {
        pen.piece(Tile::Ghost(piece.kind), piece);
    }
}

fn facts(page: &FumenPage) -> View {
    let fact = |name: Text, value: String| {
        View::from((html::dt().children(name), html::dd().children(value)))
    };
    let queue = match page.position.pieces() {
        [] => ANY.into(),
        pieces => letters(pieces),
    };
    let hold = page.position.hold().map(|kind| fact(HOLD, letters(&[kind])));
    let comment = html::p().attr("dir", "auto").children(page.comment.clone());
    (html::dl().children((fact(QUEUE, queue), hold)), comment).into()
}

fn unread(why: Unread, pages: u32) -> String {
    let cause = match why {
        Unread::Broken(error) => explain(error),
        _ => tr!(
            "그 뒤의 페이지는 fumen을 나눠서 불러와 주세요.",
            "Split the fumen to load a later one."
        ),
    };
    tr!("{pages}페이지까지만 읽었어요. {cause}", "It was read only as far as page {pages}. {cause}")
}

fn explain(error: FumenError) -> String {
    let most = Position::MAX_PIECES;
    let cause = match error {
        FumenError::NotAFumen => tr!("v115@로 시작하는 부분이 없어요.", "It has no v115@ in it."),
        FumenError::CutShort(at) => {
            let at = format::ordinal(at);
            tr!("{at} 글자 뒤에서 끊겼어요.", "It is cut short after character {at}.")
        }
        FumenError::BadCharacter(at) => {
            let at = format::ordinal(at);
            tr!("{at} 글자는 fumen에 쓰이지 않아요.", "Character {at} does not belong in it.")
        }
        FumenError::BadField(at) => {
            let at = format::ordinal(at);
            tr!("{at} 글자에서 판이 깨졌어요.", "Its field is broken at character {at}.")
        }
        FumenError::BadQueue(at) => {
            let at = format::ordinal(at);
            tr!(
                "{at} 글자부터 블록 순서를 읽을 수 없어요.",
                "Its queue, from character {at}, cannot be read."
            )
        }
        FumenError::LongQueue(at) => {
            let at = format::ordinal(at);
            tr!(
                "{at} 글자에서 시작하는 블록 순서가 {most}개를 넘어요.",
                "Its queue, from character {at}, has over {most} pieces."
            )
        }
    };
    tr!("{cause} fumen 전체를 다시 복사해 보세요.", "{cause} Copy the whole fumen again.")
}
