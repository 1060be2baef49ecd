//! What Share sends: a few lines that give nothing away, and a challenge to the same game.

use std::rc::Rc;

use oraksil_room::{Attempt, Challenge};
use oraksil_rules::{Event, Game, Measure, Run, Summary};

use crate::browser::address;
use crate::frame::challenge::{self, FRIEND, MOST_SHARED_CHARS, PRACTICE, UNRANKED, name};
use crate::frame::request::setup_path;
use crate::frame::screen::Screen;
use crate::prelude::*;
use crate::ui::{dialog, icon, share};

const SHARE: Text = Text::new("공유", "Share");
const NAME: Text = Text::new("이름", "Name");
const CHALLENGE: Text = pixel!("도전장", "Challenge");
const AS_SEEN: Text = Text::new(
    "링크를 연 친구는 같은 판에서 이 기록에 도전해요. 정답은 보이지 않아요.",
    "A friend who opens the link plays the same game, with this to beat. No answer is shown.",
);

/// A finished game, ready to be shared.
#[derive(Clone)]
pub(super) struct Sharing {
    /// `None` for a game with no result to beat, such as an exercise.
    result: Option<(Measure, Summary)>,
    name: ReadSignal<String>,
    /// Tracked.
    challenge_link: Rc<dyn Fn() -> String>,
    text: Rc<dyn Fn() -> String>,
}

impl Sharing {
    pub fn of<S: Screen>(run: Rc<Run<S::Game>>, is_practice: bool) -> Self {
        let (name, replay, summary) = (name::own(), run.replay().clone(), run.summary());
        let measure = Challenge::measure(&replay.setup.variant);
        let is_helped = replay.has(Event::Hint) || run.game().is_aided();
        let caveat = is_practice.then_some(PRACTICE).or(is_helped.then_some(UNRANKED));
        let challenge_link = Rc::new(move || {
            let sent = Attempt { name: name.get_clone(), is_practice, replay: replay.clone() };
            address::absolute(&challenge::path(&Challenge { sent, answered: None }))
        });
        let link = challenge_link.clone();
        let text = Rc::new(move || {
            let setup = &run.replay().setup;
            let heading = challenge::heading(S::CABINET, setup);
            let caveat = caveat.map(|own| format!(" · {}", own.get())).unwrap_or_default();
            let ending = match measure.map(|_| link()) {
                Some(link) if link.len() <= MOST_SHARED_CHARS => {
                    format!("{}\n{link}", dare(&name.get_clone(), &summary))
                }
                _ => address::absolute(&setup_path(S::CABINET, setup)),
            };
            format!("{heading}{caveat}\n{}\n{ending}", S::boast(run.game(), &summary))
        });
        Self { result: measure.map(|measure| (measure, summary)), name, challenge_link, text }
    }

    fn send(&self) {
        share::share((self.text)());
    }

    /// Share itself, which asks nothing first. A page has one.
    pub fn button(&self, class: &'static str) -> View {
        let (face, sharing) = (ui::labelled(icon::SHARE, SHARE), self.clone());
        let send = move || sharing.send();
        if self.result.is_none() {
            return ui::button(class, face).attr("data-action", "share").on_click(send).into();
        }
        let link = self.challenge_link.clone();
        let button = challenge::send_button(class, face, move || link(), send);
        button.attr("data-action", "share").attr("data-challenge", "").into()
    }

    /// Shows the name that Share sends, and opens the dialog that changes it.
    pub fn name_tool(&self) -> View {
        let Some((measure, summary)) = self.result else { return View::new() };
        let (name, sharing) = (self.name, self.clone());
        let open = move || {
            let sharing = sharing.clone();
            let send = move || {
                dialog::close();
                sharing.send();
            };
            dialog::open(CHALLENGE, || {
                let called = move || name::or(name.get_clone(), FRIEND);
                let seen = (icon::GHOST, challenge::to_beat(called, measure, summary));
                let share = ui::button("button primary", ui::labelled(icon::SHARE, SHARE));
                (
                    html::p().class("as-seen").children(seen),
                    html::p().class("fine").children(AS_SEEN),
                    name::field(send.clone()),
                    share.attr("data-action", "send").on_click(send),
                )
                    .into()
            });
        };
        let shown = html::bdi().children(ui::live(move || name::or(name.get_clone(), NAME)));
        let tool = ui::button("tool", (icon::PLAYER, shown)).attr("aria-haspopup", "dialog");
        tool.title(NAME).attr("data-action", "name").on_click(open).into()
    }
}

fn dare(name: &str, summary: &Summary) -> String {
    match name {
        _ if summary.score.is_none() => {
            tr!("저는 실패했어요. 한번 해 볼래요?", "It beat me. Can you do it?")
        }
        "" => tr!("같은 판으로 도전해 보세요!", "Can you beat me?"),
        _ => tr!("{name} 님의 기록에 도전해 보세요!", "Can you beat {name}?"),
    }
}
