//! The program that a game's page calls for a hint. It asks the coach, says the advice over the
//! marquee, where it hides nothing of the game, and marks it on the board.

use oraksil_coach::any::Stepped;
use oraksil_rules::GameId;
use oraksil_web::browser;
use oraksil_web::browser::clock::Alarm;
use oraksil_web::browser::message;
use oraksil_web::coach::advice::Advice;
use oraksil_web::coach::{self, Silence};
use oraksil_web::frame::messages::{HintWanted, MovesMade};
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::ui::{icon, status};

const THINKING: Text = Text::new("코치가 생각하고 있어요…", "The coach is thinking…");
const NO_RECORD: Text =
    Text::new("힌트를 쓴 판은 기록에서 빠져요.", "With a hint, this game sets no record.");
const MORE: Text = Text::new("더 보기", "More");
const SHOW_MOVE: Text = Text::new("추천 보기", "Show move");
const CLOSE: Text = Text::new("힌트 닫기", "Close the hint");
/// In milliseconds. A second tap this soon is not meant, and would skip a step.
const DOUBLE_TAP: f64 = 400.0;

#[derive(Clone)]
struct Question {
    /// Tells it from an earlier one that is answered later.
    number: u32,
    game: GameId,
    /// How many moves had been made.
    moves: usize,
    has_records: bool,
    answer: Option<Result<Stepped, Silence>>,
    /// How many of the advice's steps the player has gone past.
    step: usize,
}

impl Question {
    fn new(number: u32, HintWanted { moves, replay }: &HintWanted) -> Self {
        Self {
            number,
            game: replay.setup.variant.game(),
            moves: *moves,
            has_records: replay.setup.variant.mode().measure.is_some(),
            answer: None,
            step: 0,
        }
    }

    /// Tracked.
    fn advice(&self) -> Option<Advice> {
        games::advice(self.game, self.answer.as_ref()?.as_ref().ok()?)
    }

    /// Whether the answer is of use once that many moves have been made.
    fn lasts(&self, made: usize) -> bool {
        (self.moves..self.moves + self.advice().map_or(1, |advice| advice.moves)).contains(&made)
    }

    fn words(&self) -> String {
        match &self.answer {
            None => THINKING.into(),
            Some(Ok(_)) => match self.advice() {
                Some(advice) => advice.steps.into_iter().nth(self.step).unwrap_or(advice.words),
                None => Silence::NothingToAdvise.message(),
            },
            Some(Err(silence)) => silence.message(),
        }
    }

    fn has_steps(&self) -> bool {
        self.advice().is_some_and(|advice| !advice.steps.is_empty())
    }

    fn has_more(&self) -> bool {
        self.advice().is_some_and(|advice| self.step < advice.steps.len())
    }

    fn next_label(&self) -> Text {
        let is_last = self.advice().is_some_and(|advice| self.step + 1 == advice.steps.len());
        if is_last { SHOW_MOVE } else { MORE }
    }

    /// What the hint costs is said with its first step.
    fn small_print(&self) -> String {
        if self.step == 0 && self.has_records {
            return NO_RECORD.into();
        }
        let advice = self.advice().filter(|_| !self.has_more());
        advice.and_then(|advice| advice.second_line).unwrap_or_default()
    }

    fn go_further(self, open: Signal<Option<Self>>, just_tapped: Signal<bool>) {
        if !just_tapped.get_untracked() {
            just_tapped.set(true);
            Self { step: self.step + usize::from(self.has_more()), ..self }.tell(open);
        }
    }

    fn tell(self, open: Signal<Option<Self>>) {
        status::announce(&format!("{} {}", self.words(), self.small_print()));
        open.set(Some(self));
    }
}

fn main() {
    ui::start(|| {
        let open = create_signal(None::<Question>);
        message::listen(move |MovesMade(made)| {
            if open.get_clone().is_some_and(|own| !made.is_some_and(|made| own.lasts(made))) {
                open.set(None);
            }
        });
        let just_tapped = create_signal(false);
        let calm = Alarm::new(move || just_tapped.set(false));
        create_effect(move || calm.set(just_tapped.get().then_some(DOUBLE_TAP)));
        show(open, just_tapped);

        let asked = create_signal(0);
        message::listen(move |wanted: HintWanted| {
            // A move would have closed it, so it is still about this position.
            if let Some(question) = open.get_clone().filter(Question::has_steps) {
                return question.go_further(open, just_tapped);
            }
            just_tapped.set(true);
            asked.set(asked.get() + 1);
            let question = Question::new(asked.get(), &wanted);
            open.set(Some(question.clone()));
            browser::spawn(async move {
                let answer = Some(coach::hint(&wanted.replay).await);
                if open.get_clone().is_some_and(|open| open.number == question.number) {
                    Question { answer, ..question }.tell(open);
                }
            });
        });
    });
}

fn show(open: Signal<Option<Question>>, just_tapped: Signal<bool>) {
    let Some(marquee) = browser::find(".marquee") else { return };
    let covered = marquee.clone();
    let strip = move || {
        let question = open.get_clone();
        browser::set_attribute(&covered, "data-advising", question.as_ref().map(|_| ""));
        let Some(question) = question else { return View::new() };
        let is_advice = question.advice().map(|advice| (advice.mark)()).is_some();
        let words = html::b().flag("data-advice", move || is_advice);
        let words =
            (words.children(question.words()), html::small().children(question.small_print()));
        let more = question.has_more().then(|| {
            let button = ui::button("more", question.next_label())
                .attr("data-action", "more-hint")
                .state("aria-disabled", move || just_tapped.get());
            View::from(button.on_click(move || {
                question.clone().go_further(open, just_tapped);
                back_to_the_game();
            }))
        });
        let close = ui::icon_button("plain", icon::CLOSE, CLOSE)
            .attr("data-action", "close-hint")
            .on_click(move || {
                open.set(None);
                back_to_the_game();
            });
        ui::div("advice", (icon::HINT, html::p().children(words), more, close)).into()
    };
    let mut slot = ui::div("advice-slot", ui::dynamic(strip));
    let _ = marquee.append_child(&slot.element());
}

fn back_to_the_game() {
    browser::focus(".board");
    browser::focus("main [data-focus]");
}
