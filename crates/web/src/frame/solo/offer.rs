//! The bar over the marquee that stands between a slip and a loss. It offers to undo a restart, or
//! asks before what cannot be undone. The game goes on under it.

use std::cell::{OnceCell, RefCell};

use oraksil_rules::Game;

use super::Solo;
use super::opening::Dealt;
use crate::browser::address;
use crate::browser::clock::Alarm;
use crate::frame::screen::Screen;
use crate::frame::shell;
use crate::online::ranked;
use crate::prelude::*;
use crate::ui::{icon, status};

/// In milliseconds.
const LASTS: f64 = 10_000.0;
const DISMISS: Text = Text::new("닫기", "Close");

pub(super) enum Offer<G> {
    /// The game that a restart gave up, with what was typed in it and its address.
    Undo(Box<Dealt<G>>, String, String),
    Hint,
    Restart,
}

/// What the bar says, and its button's name and action.
type Wording = (Text, Text, &'static str);

impl<G> Offer<G> {
    fn wording(&self) -> Wording {
        match self {
            Self::Undo(..) => (
                Text::new("새 판을 시작했어요.", "A new game has begun."),
                Text::new("되돌리기", "Undo"),
                "undo-restart",
            ),
            Self::Hint => (
                Text::new("힌트를 쓰면 기록에서 빠져요.", "With a hint it sets no record."),
                Text::new("힌트 보기", "Show hint"),
                "confirm",
            ),
            Self::Restart => (
                Text::new("다시 하면 기록에서 빠져요.", "Begun again, it sets no record."),
                Text::new("다시 시작", "Restart"),
                "confirm",
            ),
        }
    }
}

pub(super) struct Offers<G> {
    open: RefCell<Option<Offer<G>>>,
    shown: Signal<Option<Wording>>,
    alarm: OnceCell<Alarm>,
}

impl<G: Game> Offers<G> {
    pub fn new() -> Self {
        Self { open: RefCell::new(None), shown: create_signal(None), alarm: OnceCell::new() }
    }

    /// Gives back the one that was open.
    fn replace(&self, offer: Option<Offer<G>>) -> Option<Offer<G>> {
        self.alarm.get().inspect(|alarm| alarm.set(offer.as_ref().map(|_| LASTS)));
        self.shown.set(offer.as_ref().map(Offer::wording));
        self.open.replace(offer)
    }
}

impl<S: Screen> Solo<S> {
    pub(super) fn offer(&self, mut offer: Offer<S::Game>) {
        let mut lapsed = self.offers.replace(None);
        // A second slip must not put a game of two keys in the place of a marathon.
        if let (Offer::Undo(new, ..), Some(Offer::Undo(old, ..))) = (&offer, &lapsed)
            && old.run.replay().events().len() > new.run.replay().events().len()
        {
            lapsed.as_mut().into_iter().for_each(|old| std::mem::swap(old, &mut offer));
        }
        self.let_go(lapsed);
        let (words, button, _) = offer.wording();
        status::announce(&[words.get(), button.get()].join(" "));
        self.offers.replace(Some(offer));
    }

    /// A question is about one game, and ends with it.
    pub(super) fn withdraw_question(&self) {
        if matches!(*self.offers.open.borrow(), Some(Offer::Hint | Offer::Restart)) {
            self.offers.replace(None);
        }
    }

    fn let_go(&self, offer: Option<Offer<S::Game>>) {
        if let Some(Offer::Undo(dealt, ..)) = offer
            && dealt.run.replay().setup.seed != self.setup().seed
        {
            ranked::withdraw(&dealt.run.replay().setup);
        }
    }

    fn dismiss(&self) {
        self.let_go(self.offers.replace(None));
    }

    fn accept(&self) {
        match self.offers.replace(None) {
            Some(Offer::Undo(dealt, draft, address)) => {
                self.dealt.borrow().slot.clear();
                address::restore(&address);
                // What the new game left on the shelves is no news from another tab.
                dealt.slot.clear();
                dealt.slot.save(dealt.run.replay());
                dealt.slot.keep_draft(&draft);
                self.bring_back(*dealt, None);
            }
            Some(Offer::Hint) => self.give_hint(),
            Some(Offer::Restart) => self.deal_next(),
            None => {}
        }
    }

    pub(super) fn offer_bar(&'static self) -> View {
        self.offers.alarm.get_or_init(|| Alarm::new(|| self.dismiss()));
        // The buttons outlive the bar, since pressing one takes the bar away.
        let shown = self.offers.shown;
        let text = move |part: fn(Wording) -> Text| {
            ui::live(move || shown.get().map(|own| part(own).into()).unwrap_or_default())
        };
        let accept = ui::button("button primary", text(|own| own.1))
            .live_attr("data-action", move || Some(shown.get()?.2.into()))
            .on_click(|| self.accept());
        let dismiss = ui::icon_button("plain", icon::CLOSE, DISMISS).on_click(|| {
            self.dismiss();
            shell::focus_board();
        });
        ui::div("second-chance", (html::p().children(text(|own| own.0)), accept, dismiss))
            .flag("hidden", move || shown.get().is_none())
            .into()
    }
}
