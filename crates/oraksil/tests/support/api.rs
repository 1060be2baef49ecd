//! A client of the API.

use std::io::{BufRead, BufReader, Lines};

use reqwest::blocking::{Client, RequestBuilder, Response};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use super::{Arcade, play};

/// Someone who calls one node, with a token or without.
#[derive(Clone)]
pub struct Caller {
    http: Client,
    root: String,
    pub token: Option<String>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Arcade {
    pub fn visitor(&self) -> Caller {
        let http = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        Caller { http: http.build().unwrap(), root: self.url.clone(), token: None }
    }

    pub fn player(&self, name: &str) -> Caller {
        self.visitor().new_player(name)
    }
}

impl Caller {
    pub fn new_player(&self, name: &str) -> Self {
        self.with_token(text(&self.post("players", json!({ "name": name })).is(201)["token"]))
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// The same player, at another node.
    pub fn at(&self, arcade: &Arcade) -> Self {
        Self { root: arcade.url.clone(), ..self.clone() }
    }

    /// A path with a leading slash is below the arcade; any other is below the API.
    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let path = path.strip_prefix('/').map_or_else(|| format!("api/v1/{path}"), str::to_owned);
        let request = self.http.request(method.parse().unwrap(), format!("{}{path}", self.root));
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub fn try_call(&self, method: &str, path: &str, body: &Value) -> reqwest::Result<Reply> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        Reply::to(self.request(method, path).body(body))
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> Reply {
        self.try_call(method, path, &body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.call("GET", path, Value::Null)
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.call("POST", path, body)
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.call("DELETE", path, Value::Null)
    }

    pub fn ticket(&self, game: &str, mode: &str) -> Value {
        self.post("tickets", json!({ "game": game, "mode": mode })).is(201)
    }

    pub fn send(&self, ticket: &Value, replay: &str) -> Reply {
        self.post("results", claim(ticket, replay))
    }

    /// Wins a classic game of baseball on the house board.
    pub fn score(&self, tries: usize) {
        let ticket = self.ticket("baseball", "classic");
        self.send(&ticket, &play::baseball("mode=classic", seed(&ticket), tries)).is(201);
    }

    /// Wins a round of classic baseball.
    pub fn play_round(&self, round: &str, tries: usize) -> Reply {
        let ticket = self.post(&format!("{round}/ticket"), Value::Null).is(201);
        self.send(&ticket, &play::baseball("mode=classic", seed(&ticket), tries))
    }

    pub fn found_club(&self) -> Club {
        let club = self.post("clubs", json!({ "name": "3학년 2반" })).is(201);
        let (path, code) = (format!("clubs/{}", club["id"]), text(&club["code"]).to_owned());
        Club { owner: self.clone(), path, code }
    }

    pub fn accept(&self, code: &str) -> Reply {
        self.post("invitations/accept", json!({ "code": code }))
    }

    pub fn watch(&self, club: &Club) -> Events {
        self.stream(&format!("{}/events", club.path))
    }

    pub fn stream(&self, path: &str) -> Events {
        let response = self.request("GET", path).send().unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Events(BufReader::new(response).lines())
    }
}

pub struct Club {
    pub owner: Caller,
    pub path: String,
    pub code: String,
}

impl Club {
    /// A new player who has joined, and the path of their seat.
    pub fn member(&self, name: &str) -> (Caller, String) {
        let member = self.owner.new_player(name);
        let seat = format!("{}/members/{}", self.path, member.accept(&self.code).is(200)["me"]);
        (member, seat)
    }

    /// The path of a new round.
    pub fn open(&self, round: Value) -> String {
        let rounds = format!("{}/rounds", self.path);
        format!("{rounds}/{}", self.owner.post(&rounds, round).is(201)["id"])
    }

    pub fn open_baseball(&self) -> String {
        self.open(json!({ "game": "baseball", "mode": "classic", "seconds": 600 }))
    }
}

impl Reply {
    pub fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send()?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self { status, headers, text: String::from_utf8(response.bytes()?.into()).unwrap() })
    }

    /// Its JSON, given that it has this status.
    #[track_caller]
    pub fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// Its problem, given that it is this one.
    #[track_caller]
    pub fn refuses(&self, status: u16, code: &str) -> Value {
        let problem = self.is(status);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(problem["code"], code, "{problem}");
        problem
    }
}

pub struct Events(Lines<BufReader<Response>>);

impl Events {
    /// Reads on to the first view of the club that is as wanted.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut clubs = self.filter(|(name, _)| name == "club").map(|(_, club)| club);
        clubs.find(is_wanted).expect("the stream ended")
    }
}

impl Iterator for Events {
    type Item = (String, Value);

    fn next(&mut self) -> Option<Self::Item> {
        // Comments keep a stream open for ever, so only a few are waited through.
        let mut lines = self.0.by_ref().map(Result::unwrap).enumerate().map(|(count, line)| {
            assert!(count < 8, "no event came");
            line
        });
        let name = lines.find_map(|line| Some(line.strip_prefix("event: ")?.to_owned()))?;
        Some((name, serde_json::from_str(lines.next()?.strip_prefix("data: ")?).unwrap()))
    }
}

pub fn claim(ticket: &Value, replay: &str) -> Value {
    json!({ "ticket": ticket["ticket"], "replay": replay })
}

pub fn seed(ticket: &Value) -> &str {
    text(&ticket["seed"])
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// One field of each item of a list.
#[track_caller]
pub fn column(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
