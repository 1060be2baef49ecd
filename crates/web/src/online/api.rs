//! Calls to the server. `docs/api.md` describes them.

use std::cell::Cell;

use js_sys::{Function, Reflect};
use oraksil_rules::Variant;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, Blob, Headers, RequestInit, Response};

use super::problem::Problem;
use super::roster;
use crate::browser::{self, address, window};

pub type Result<T> = std::result::Result<T, Problem>;

/// For a whole answer. A connection that has silently died would otherwise hold a call for minutes.
const PATIENCE: i32 = 20_000;
/// The results of the largest club are some 20 MB.
const PATIENCE_FOR_A_FILE: i32 = 300_000;

/// Someone with a token, or a visitor without.
#[derive(Clone, Default)]
pub struct Caller(pub Option<String>);

/// Cuts a request off when its time is up, or when it is dropped.
pub struct Fuse {
    controller: AbortController,
    timeout: Cell<Option<i32>>,
}

impl Fuse {
    pub fn new(millis: i32) -> Result<Self> {
        let fuse = Self { controller: AbortController::new()?, timeout: Cell::default() };
        fuse.reset(millis);
        Ok(fuse)
    }

    /// Gives it that long again from now.
    pub fn reset(&self, millis: i32) {
        self.stop();
        if let Ok(abort) = Reflect::get(&self.controller, &"abort".into()) {
            let abort: Function =
                abort.unchecked_into::<Function>().bind0(&self.controller).unchecked_into();
            let timeout =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(&abort, millis);
            self.timeout.set(timeout.ok());
        }
    }

    fn stop(&self) {
        self.timeout.take().inspect(|&timeout| window().clear_timeout_with_handle(timeout));
    }
}

impl Drop for Fuse {
    fn drop(&mut self) {
        self.stop();
        self.controller.abort();
    }
}

impl From<JsValue> for Problem {
    fn from(_: JsValue) -> Self {
        Self::Unreachable
    }
}

impl Caller {
    /// The one who is playing on this device, if anyone is.
    pub fn current() -> Self {
        Self(roster::current().map(|player| player.token))
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        parse(&self.text("GET", path, None).await?)
    }

    pub async fn post<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> Result<T> {
        parse(&self.text("POST", path, serde_json::to_string(body).ok()).await?)
    }

    /// A post that has no body.
    pub async fn ask<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        parse(&self.text("POST", path, None).await?)
    }

    pub async fn patch(&self, path: &str, body: &impl Serialize) -> Result<()> {
        self.text("PATCH", path, serde_json::to_string(body).ok()).await.map(drop)
    }

    pub async fn put(&self, path: &str, body: &impl Serialize) -> Result<()> {
        self.text("PUT", path, serde_json::to_string(body).ok()).await.map(drop)
    }

    pub async fn delete(&self, path: &str) -> Result<()> {
        self.text("DELETE", path, None).await.map(drop)
    }

    /// The bytes as they came: reading them as text would drop a byte-order mark.
    pub async fn file(&self, path: &str) -> Result<Blob> {
        let fuse = Fuse::new(PATIENCE_FOR_A_FILE)?;
        let response = self.open("GET", path, None, &fuse).await?;
        Ok(browser::settle(response.blob()?).await?.unchecked_into())
    }

    async fn text(&self, method: &str, path: &str, body: Option<String>) -> Result<String> {
        let fuse = Fuse::new(PATIENCE)?;
        read(&self.open(method, path, body, &fuse).await?).await
    }

    /// A good answer, whose body is still to be read.
    pub async fn open(
        &self,
        method: &str,
        path: &str,
        body: Option<String>,
        fuse: &Fuse,
    ) -> Result<Response> {
        let (request, headers) = (RequestInit::new(), Headers::new()?);
        if let Some(token) = &self.0 {
            headers.set("Authorization", &format!("Bearer {token}"))?;
        }
        if let Some(body) = body {
            headers.set("Content-Type", "application/json")?;
            request.set_body(&body.into());
        }
        request.set_method(method);
        request.set_headers(&headers);
        request.set_signal(Some(&fuse.controller.signal()));
        let url = address::relative(&format!("api/v1/{path}"));
        let answer = browser::settle(window().fetch_with_str_and_init(&url, &request)).await?;
        let response: Response = answer.unchecked_into();
        if !response.ok() {
            return Err(Problem::Refused(parse(&read(&response).await?)?));
        }
        Ok(response)
    }
}

async fn read(response: &Response) -> Result<String> {
    Ok(browser::settle(response.text()?).await?.as_string().unwrap_or_default())
}

/// What is not the API's JSON is from something in between, such as a proxy or a hotel's sign-in.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| Problem::Unreachable)
}

/// Waits longer after each failure, up to half a minute, or until the network or the tab is back.
#[derive(Default)]
pub struct Backoff(u32);

impl Backoff {
    pub async fn wait(&mut self, problem: &Problem) {
        self.0 = (self.0 * 2).clamp(1, 30);
        let seconds = problem.retry_after().unwrap_or(0).max(self.0);
        browser::pause(seconds.saturating_mul(1000), &["online", "visibilitychange"]).await;
    }
}

/// The path of a variant's house board, to which more of a query can be added.
pub fn board(variant: &Variant) -> String {
    let mut path = format!("boards/{}/{}?", variant.game().name(), variant.mode().name);
    for option in variant.mode().options {
        path += &format!("{}={}&", option.name, option.spell(variant.get(option)));
    }
    path
}
