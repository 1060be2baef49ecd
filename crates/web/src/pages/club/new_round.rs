//! The owner's dialog that opens a round.

use oraksil_protocol::{NewRound, RoundInfo};
use oraksil_room::can_be_sealed;
use oraksil_rules::{GameId, Mode, Seed, Variant};
use oraksil_web::browser::clock;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::api::{Caller, Result};
use oraksil_web::online::{Problem, form, made};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::Icon;
use oraksil_web::ui::{dialog, fields, picker, settings};
use web_sys::HtmlInputElement;

use crate::club::Club;
use crate::typing;

const TITLE: Text = pixel!("새 라운드", "New round");
const OPEN: Text = Text::new("라운드 열기", "Open the round");
const LASTS: Text = Text::new("끝나는 때", "Closes in");
/// In minutes. The last has its time typed in.
const LENGTHS: [(Option<u32>, Text); 6] = [
    (Some(5), Text::new("5분", "5 min")),
    (Some(10), Text::new("10분", "10 min")),
    (Some(40), Text::new("40분", "40 min")),
    (Some(24 * 60), Text::new("하루", "A day")),
    (Some(7 * 24 * 60), Text::new("일주일", "A week")),
    (None, Text::new("직접", "Other")),
];
const LONGEST_SECONDS: f64 = 30.0 * 86_400.0;
const CLOSING: Text = Text::new("끝나는 날짜와 시각", "The closing date and time");
const BAD_CLOSING: Text = Text::new(
    "끝나는 때는 지금부터 30일 안으로 정해 주세요.",
    "Choose a closing time within the next 30 days.",
);
const MORE: Text = Text::new("이름과 판 코드", "Title and seed");
const NAME: Text = Text::new("라운드 이름 (없어도 돼요)", "Title (optional)");
const SEED: Text = Text::new(
    "판 코드 (같은 코드는 같은 판, 비우면 새 판)",
    "Seed (the same gives the same game; empty gives a new one)",
);
const BAD_SEED: Text =
    Text::new("판 코드는 64자까지 쓸 수 있어요.", "A seed has at most 64 characters.");
const SEAL: Text = Text::new("엿보기 막기", "Seal it");
const SEAL_MEANS: Text = Text::new(
    "정답을 서버에만 둬요. 하는 동안 연결돼 있어야 해요.",
    "The answer stays on the server, so each move needs a connection.",
);
const PLUS: Icon = Icon("M12 5v14M5 12h14");

/// For the owner alone.
pub fn button(club: Club) -> Option<View> {
    club.is_owner.then(|| {
        ui::button("button primary", ui::labelled(PLUS, TITLE))
            .attr("data-action", "new-round")
            .attr("aria-haspopup", "dialog")
            .on_click(move || dialog::open(TITLE, || content(club)))
            .into()
    })
}

/// A daily has its own seed, and a mode with no score has no standings.
fn can_be_round(mode: &Mode) -> bool {
    mode.measure.is_some() && !mode.is_daily()
}

struct Draft {
    variant: Signal<Variant>,
    length: Signal<usize>,
    is_sealed: Signal<bool>,
    closing: HtmlInputElement,
    deck: HtmlInputElement,
    title: HtmlInputElement,
    seed: HtmlInputElement,
}

impl Draft {
    fn seconds(&self) -> Option<u32> {
        LENGTHS[self.length.get()].0.map(|minutes| minutes * 60).or_else(|| {
            let seconds =
                (js_sys::Date::parse(&self.closing.value()) - clock::wall() as f64) / 1000.0;
            (1.0..=LONGEST_SECONDS).contains(&seconds).then_some(seconds as u32)
        })
    }

    fn body(&self) -> Result<NewRound> {
        let variant = self.variant.get_clone();
        let content = made::link(&variant, self.deck.value()).map_err(Problem::Told)?;
        let seconds = self.seconds().ok_or(Problem::Told(BAD_CLOSING))?;
        let seed = Seed::new(self.seed.value().trim()).map_err(|_| Problem::Told(BAD_SEED))?;
        Ok(NewRound {
            challenge: (&variant.current(None)).into(),
            content,
            seconds,
            sealed: self.is_sealed.get() && can_be_sealed(&variant),
            title: Some(self.title.value().trim().into()),
            seed: Some(seed.as_str().into()),
        })
    }
}

fn content(club: Club) -> View {
    let usual = |game| Cabinet::of(game).usual(settings::lang());
    let last = club.rounds().first().and_then(|round| round.variant());
    let (variant, length) =
        (create_signal(last.unwrap_or_else(|| usual(GameId::ALL[0]))), create_signal(1));
    let game = ui::select(move || variant.with(Variant::game));
    let games =
        picker::games(View::new(), move || Some(game.get()), move |game| variant.set(usual(game)));
    let modes = ui::dynamic(move || {
        let cabinet = Cabinet::of(game.get());
        untrack(|| picker::variants(cabinet, variant, can_be_round))
    });
    let (deck_field, deck) = typing::with_link(variant, Some(club));
    let labels = LENGTHS.map(|(_, label)| label.into()).into();
    let lengths = fields::choice(LASTS, labels, move || length.get(), move |at| length.set(at));
    let (closing_field, closing) = form::field(CLOSING, "closing", "");
    closing.set_type("datetime-local");
    let closing_field =
        ui::div("", closing_field).flag("hidden", move || LENGTHS[length.get()].0.is_some());
    let ((title_field, title), (seed_field, seed)) =
        (form::field(NAME, "title", ""), form::field(SEED, "seed", ""));
    let more = html::details().children((html::summary().children(MORE), title_field, seed_field));

    let is_sealed = create_signal(true);
    let seal = fields::switch(
        SEAL,
        Some(SEAL_MEANS),
        move || is_sealed.get(),
        move |is_on| is_sealed.set(is_on),
    );
    let seal = ui::div("", seal)
        .attr("data-seal", "")
        .flag("hidden", move || !variant.with(can_be_sealed));
    let draft = Draft { variant, length, is_sealed, closing, deck, title, seed };
    let open = move || {
        let body = draft.body();
        async move {
            let _: RoundInfo = Caller::current().post(&club.path("/rounds"), &body?).await?;
            dialog::close_all();
            Ok(())
        }
    };
    form::form(
        (games, modes, deck_field, lengths, closing_field, seal, more),
        (OPEN, "open-round"),
        open,
    )
    .live_attr("data-cabinet", move || Some(game.get().name().into()))
    .into()
}
