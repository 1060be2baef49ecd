//! The way to the coach, which thinks in a worker so that no page ever waits for it, and the forms
//! in which the games word its answers.

pub mod advice;
pub mod chart;
pub mod course;
pub mod guessing;
pub mod lesson;
pub mod particle;
pub mod sentences;
pub mod svg;

use std::cell::RefCell;

use oraksil_coach::any::{Declined, Explained, Stepped};
use oraksil_coach::skill::Skill;
use oraksil_rules::Replay;
use oraksil_rules::link::LinkError;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use crate::browser::worker::{self, url};
use crate::frame::Trouble;
use crate::tr;

#[derive(Clone, Copy)]
pub enum Silence {
    Trouble(Trouble),
    Unfinished,
    NothingToAdvise,
    Unreachable,
}

impl From<Declined> for Silence {
    fn from(declined: Declined) -> Self {
        match declined {
            Declined::Unfinished => Self::Unfinished,
            Declined::NothingToAdvise => Self::NothingToAdvise,
            Declined::Damaged => Self::Trouble(LinkError::Damaged.into()),
            Declined::Newer => Self::Trouble(LinkError::Newer.into()),
            Declined::AgainstTheRules => Self::Trouble(Trouble::AgainstTheRules),
            Declined::BadDictionary => Self::Trouble(Trouble::NoDictionary),
        }
    }
}

impl Silence {
    /// Whether asking again may mend it.
    pub fn may_pass(self) -> bool {
        match self {
            Self::Trouble(trouble) => trouble.may_pass(),
            Self::Unreachable => true,
            Self::Unfinished | Self::NothingToAdvise => false,
        }
    }

    /// Tracked.
    pub fn message(self) -> String {
        match self {
            Self::Trouble(trouble) => trouble.message(),
            Self::Unfinished => tr!(
                "아직 끝나지 않은 판이에요. 끝까지 하고 나면 복기할 수 있어요.",
                "This game is not finished. Play it to its end, and the coach will review it."
            ),
            Self::NothingToAdvise => {
                tr!("여기서는 알려 줄 힌트가 없어요.", "The coach has no hint to give here.")
            }
            Self::Unreachable => tr!(
                "코치를 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.",
                "The coach did not load. Check the connection and try again."
            ),
        }
    }
}

thread_local! {
    /// A worker that has answered. One that is thinking is not here, so no two questions share it.
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

pub async fn report(replay: &Replay) -> Result<Explained, Silence> {
    unpack(postcard::from_bytes(&ask("report", replay).await?))
}

pub async fn hint(replay: &Replay) -> Result<Stepped, Silence> {
    unpack(postcard::from_bytes(&ask("hint", replay).await?))
}

pub async fn skill(replay: &Replay) -> Result<Option<Skill>, Silence> {
    unpack(postcard::from_bytes(&ask("skill", replay).await?))
}

fn unpack<T>(answer: postcard::Result<Result<T, Declined>>) -> Result<T, Silence> {
    Ok(answer.map_err(|_| Silence::Unreachable)??)
}

async fn ask(question: &str, replay: &Replay) -> Result<Vec<u8>, Silence> {
    let worker = IDLE.take().or_else(|| worker::start("worker.js")).ok_or(Silence::Unreachable)?;
    let words = replay.setup.variant.dictionary().and_then(|name| url(&format!("{name}.words")));
    let [glue, wasm, words] =
        [url("coach.js"), url("coach.wasm"), words].map(Option::unwrap_or_default);
    let parts = [question, &replay.to_fragment(), &glue, &wasm, &words];
    match worker::exchange(&worker, &parts.into_iter().map(JsValue::from).collect()).await {
        Some(answer) => {
            IDLE.replace(Some(worker)).inspect(Worker::terminate);
            Ok(answer.to_vec())
        }
        None => {
            // It would remember an import that failed.
            worker.terminate();
            Err(Silence::Unreachable)
        }
    }
}
